"""What is known of a hand: a set of hands that holds it, and the ways to narrow and join such sets."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import and_, or_

from bidsys.games import Game
from bidsys.rules.logic.cache import LOCK, interned
from bidsys.rules.logic.formula import Condition, Formula, OnShape, assuming, on_variable
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.long_sums import denied_beside
from bidsys.rules.logic.masks import Mask, implied_mask, left_in, mask_of
from bidsys.rules.logic.space import Space, space_of
from bidsys.rules.logic.variables import MeasuredHand, Variable

_ROUNDS = 2
_OpenChoice = tuple[Sequence[Formula], Shapes]
"""The arguments of `NarrowingStep.one_of`."""


class HandSet(dict[Variable, Mask]):
    """The shapes that a hand may have and, within each, the values left to the variables.

    Indexing it gives the mask of any variable, with what the rest of its family implies. Equal sets
    are one object, so that whatever is worked out for one auction serves all that show the same.
    A comparison of estimates rules out no hand, whether it is met or denied.

    Attributes:
        masks: The masks of the variables that were narrowed themselves.
    """

    __slots__ = ("__weakref__", "masks", "shapes", "space")
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, space: Space, shapes: Shapes, masks: frozenset[Mask]) -> None:
        self.space = space
        self.shapes = shapes
        self.masks = masks
        for mask in masks:
            if mask.variable.alone:
                self[mask.variable] = mask

    def __bool__(self) -> bool:
        return True

    def __missing__(self, variable: Variable) -> Mask:
        with LOCK:
            mask = self[variable] = implied_mask(
                variable, () if variable.alone else self.masks_near(variable)
            )
        return mask

    def masks_near(self, variable: Variable) -> list[Mask]:
        """The masks that bear on a variable."""
        family = variable.family
        return [mask for mask in self.masks if mask.variable.family is family]

    def is_independent(self, variable: Variable) -> bool:
        """Whether, in this set, no other variable of its family bounds a variable."""
        return variable.alone or self[variable] in self.masks or not self.masks_near(variable)

    def allows(self, hand: MeasuredHand) -> bool:
        """Whether a hand lies in the set."""
        fits = self.shapes & hand.shape_bit != 0
        return fits and all(mask.allows(hand) for mask in self.masks)

    def may(self, condition: Condition) -> bool:
        """A quick test: False if no hand of the set meets a condition."""
        with LOCK:
            plain = assuming(condition, True)
            return plain if isinstance(plain, bool) else plain.possible(NarrowingStep(self), self.shapes) != 0

    def narrowed(self, wanted: Condition, denied: Iterable[Condition] = ()) -> "HandSet | None":
        """The hands that meet one condition and none of some others (and a few more), if any."""
        with LOCK:
            known = self.meeting(wanted)
            return known and known.failing(denied_beside(wanted, denied))

    def meeting(self, wanted: Condition) -> "HandSet | None":
        """The hands that meet a condition (and a few more), if any. The caller holds the lock."""
        if isinstance(plain := assuming(wanted, True), bool):
            return self if plain else None
        return _imposed(self, plain)

    def failing(self, denied: Iterable[Condition]) -> "HandSet | None":
        """The hands that meet none of some conditions (and a few more), if any. The caller holds the lock."""
        narrowing, shapes = NarrowingStep(self), self.shapes
        plain: dict[Variable, list[Formula]] = {}
        mixed = []
        for each in denied:
            condition = assuming(each, False)
            if condition is True:
                return None
            if condition is False or not condition.shapes & shapes:
                continue
            if (only_variable := condition.only_variable) and only_variable in plain:
                plain[only_variable].append(condition)
            elif only_variable and self.is_independent(only_variable):
                plain[only_variable] = [condition]
            else:
                mixed.append(condition)
        for variable, formulas in plain.items():
            narrowing.deny(variable, formulas)
        for formula in mixed:
            formula.deny(narrowing)
        return narrowing.settle()


_hand_set = interned(HandSet)


def anything(space: Space, shapes: Shapes | None = None) -> HandSet:
    """All hands, or all of some shapes."""
    return _hand_set(space, space.every_shape if shapes is None else shapes, frozenset())


def any_hand(game: Game) -> HandSet:
    """All the hands of a game."""
    return anything(space_of(game.deck))


def union(sets: Sequence[HandSet]) -> HandSet:
    """The smallest set that holds all of these."""
    return sets[0] if len(set(sets)) == 1 else _union(tuple(sets))


@lru_cache(1024)
def _union(sets: tuple[HandSet, ...]) -> HandSet:
    space = sets[0].space
    common = reduce(and_, (known.masks for known in sets))
    others = {mask.variable for known in sets for mask in known.masks - common}
    masks = [mask for mask in common if mask.variable not in others]
    shapes = reduce(or_, [known.shapes for known in sets])
    for variable in others:
        if variable.family is variable and _is_open(variable, sets, shapes):
            continue
        masks.append(
            mask_of(variable, reduce(or_, [left_in(known[variable], known.shapes) for known in sets]))
        )
    return _hand_set(space, shapes, frozenset(masks))


def _is_open(variable: Variable, sets: Iterable[HandSet], shapes: Shapes) -> bool:
    """Whether in each of some shapes, one of some sets leaves a variable all its values."""
    for known in sets:
        shapes &= ~known.shapes | known[variable].narrowed_shapes
    return not shapes


class NarrowingStep:
    """One round of narrowing. Formulas all look at the set as it was, and their cuts are made together."""

    __slots__ = ("_cuts", "_undecided", "shapes", "start")

    def __init__(self, start: HandSet) -> None:
        self.start = start
        self.shapes = start.shapes
        self._cuts: dict[Variable, Cells] = {}
        self._undecided: list[_OpenChoice] = []

    def _own(self, variable: Variable) -> Mask:
        """What was left to a variable itself, whatever its family implies."""
        if variable.alone:
            return self.start[variable]
        return implied_mask(variable, [mask for mask in self.start.masks if mask.variable is variable])

    def cut(self, variable: Variable, formulas: Sequence[Formula], within: Shapes) -> None:
        """Keep a variable to what any of some formulas allows, in some shapes."""
        lost = cells = self._cuts[variable] if variable in self._cuts else self._own(variable).cells
        if within != self.start.space.every_shape:
            lost = variable.grid.within(cells, within)
        for formula in formulas:
            lost ^= formula.cells_possible_for(self, variable, lost)
        self._cuts[variable] = cells ^ lost

    def deny(self, variable: Variable, formulas: Iterable[Formula]) -> None:
        """Before any other cut, keep an independent variable to what fails some formulas on it alone."""
        kept = cells = left_in(self.start[variable], self.start.shapes)
        for formula in formulas:
            kept ^= formula.cells_meeting(self, kept)
        if kept != cells:
            self.shapes &= variable.grid.shapes(kept)
            self._cuts[variable] = kept

    def one_of(self, parts: Sequence[Formula], within: Shapes) -> None:
        """Require at least one of some parts.

        In a shape where only one part is possible, that part is imposed. In the other shapes, whatever any
        of the parts allows is kept.
        """
        within &= self.shapes
        if type(parts[0]) is OnShape:
            within, parts = within ^ within & parts[0].shapes, parts[1:]
        if not within:
            return
        ways = []
        once = twice = 0
        everywhere = None
        for part in parts:
            if way := part.possible(self, within):
                if way == within and part.only_variable:
                    if (
                        everywhere and everywhere is not part.only_variable.family
                    ):  # two ways that share nothing
                        self._undecided.append((parts, within))
                        return
                    everywhere = part.only_variable.family
                ways.append((part, way))
                once, twice = once | way, twice | (once & way)
        self.shapes ^= within ^ once
        for part, way in ways:
            if alone := way ^ way & twice:
                part.impose(self, alone)
        if twice:
            self._undecided.append((parts, twice))
            self._keep_shared([part for part, way in ways if way & twice], twice)

    def _keep_shared(self, parts: list[Formula], within: Shapes) -> None:
        only_variable, families = parts[0].only_variable, parts[0].families
        for part in parts[1:]:
            if not (families := families & part.families):
                return
            if part.only_variable is not only_variable:
                only_variable = None
        if only_variable:
            self.cut(only_variable, parts, within)
            return
        for limit in _limits(self.start.space, tuple(parts)):
            limit.impose(self, within)

    def settle(self, rounds: int = _ROUNDS) -> HandSet | None:
        """The set that is left. The formulas that were still open are tried on it in a further round."""
        known = self._result()
        if known is None or known is self.start or rounds == 1 or not (self._cuts and self._undecided):
            return known
        again = NarrowingStep(known)
        for parts, within in self._undecided:
            again.one_of(parts, within)
        return again.settle(rounds - 1)

    def _result(self) -> HandSet | None:
        start, shapes = self.start, self.shapes
        masks, families = start.masks, {}
        for variable, cells in self._cuts.items():
            old = self._own(variable)
            if cells != old.cells or old not in masks:
                new = mask_of(variable, cells)
                masks, shapes = masks.difference((old,)).union((new,)), shapes & new.shapes
            if not variable.alone:
                families[variable.family] = variable
        for family, variable in families.items():
            shapes &= implied_mask(
                variable, [mask for mask in masks if mask.variable.family is family]
            ).shapes
        if shapes == start.shapes and masks is start.masks:
            return start
        return _hand_set(start.space, shapes, masks) if shapes else None


@lru_cache(4096)
def _imposed(known: HandSet, formula: Formula) -> HandSet | None:
    narrowing = NarrowingStep(known)
    formula.impose(narrowing, known.space.every_shape)
    return narrowing.settle()


@lru_cache(1024)
def _limits(space: Space, parts: tuple[Formula, ...]) -> list[Formula]:
    """The conditions on single variables that hold whichever of some formulas does."""
    sets = [known for part in parts if (known := anything(space).meeting(part))]
    limits = (on_variable(mask.variable, mask.cells) for mask in (union(sets).masks if sets else ()))
    return [limit for limit in limits if isinstance(limit, Formula)]
