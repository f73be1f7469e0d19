"""Rules that claim the same call in the same auction, and do not agree on what it is."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.walk import Spot, Walk
from bidsys.eval.registry import measures
from bidsys.games import PASS, SUITS
from bidsys.games.names import Names
from bidsys.rules import Candidate, CompiledRule, Effects, HandSet, Kind, Position, Verdict

_COMMONEST, _LOOKS = 2500, 6
_APART = 4  # points between two ranges that have nothing to do with each other


class Clashes:
    """Compares the rules for each call, two by two."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.findings: list[Finding] = []
        self._looks: Counter[tuple[CompiledRule, CompiledRule]] = Counter()

    def search(self) -> Iterator[None]:
        """Look at the commonest spots, and at those of the deals made to order. It pauses after each."""
        spots = self.walk.by_frequency()
        for spot in (*spots[:_COMMONEST], *(spot for spot in spots[_COMMONEST:] if not spot.count)):
            if any(self.walk.is_own(made.rule) for made in spot.outcomes) and self.walk.is_changed(spot):
                self._look_at(spot)
            yield

    def _look_at(self, spot: Spot) -> None:
        position = self.walk.position(spot)
        offers = position.offers
        candidates = [each for each, verdict in offers if not verdict]
        barred = [each for each, verdict in offers if verdict and verdict != Verdict.FAILED]
        by_call: dict[str, list[Candidate]] = {}
        for candidate in (*candidates, *barred):
            by_call.setdefault(candidate.call.text, []).append(candidate)
        by_call.pop(PASS.text, None)
        for first, second in (pair for same in by_call.values() for pair in combinations(same, 2)):
            if first.rule is second.rule or self._looks[first.rule, second.rule] >= _LOOKS:
                continue
            if not any(self.walk.changes.changed(each.rule) for each in (first, second)):
                continue
            if second in barred and first.rule.layer == second.rule.layer:
                continue
            self._looks[first.rule, second.rule] += 1
            if found := self._compare(position, candidates, first, second):
                self._looks[first.rule, second.rule] = _LOOKS
                hands = {
                    made.rule: outcome.hand
                    for made, outcome in spot.outcomes.items()
                    if made.call is first.call
                }
                hand = hands.get(second.rule) or hands.get(first.rule)
                is_second = self.walk.changes.changed(second.rule) or found[0] != "conflict"
                ref = (second if is_second else first).rule.ref
                self.findings.append(self.walk.finding(*found, ref, spot.auction, proved=True, hand=hand))

    def _compare(
        self, position: Position, candidates: list[Candidate], first: Candidate, second: Candidate
    ) -> tuple[str, str] | None:
        known, words = position.hands, self.walk.words
        call, other = words.call(first.call), words.cite(first.rule.ref, second.rule.ref.file)
        layers = [self.walk.system.layers[each.rule.layer] for each in (first, second)]
        effects = [position.effects(each) for each in (first, second)]
        if layers[0] is not layers[1]:
            rivals = all(layer.kind == Kind.CONVENTION for layer in layers) and any(
                e.artificial for e in effects
            )
            rivals = rivals and _priority(position, first) == _priority(position, second)
            rivals = rivals and not first.rule.shares_call_with(second.rule)
            if rivals and known.narrowed(first.condition) and known.narrowed(second.condition):
                later, earlier = (self._name(each) for each in (second, first))
                return "conflict", words("{} and {} ({}) both claim {} here", later, earlier, other, call)
            return None
        one, two = (
            known.narrowed(
                each.condition,
                [earlier.condition for earlier in candidates[: candidates.index(each)]],
            )
            for each in (first, second)
        )
        if one is None or two is None:
            return None
        if difference := _disagreement(words, *effects):
            return (
                "two_meanings",
                words(
                    "this rule and the one at {} disagree on whether {} {}; that one stands",
                    other,
                    call,
                    difference,
                ),
            )
        worded_alike = first.rule.says and first.rule.says == second.rule.says
        if not worded_alike and (difference := self._unrelated(two, one, first.call.strain)):
            return (
                "two_meanings",
                words(
                    "{} shows {} at {}. If that is meant, give both the same 'says'", call, difference, other
                ),
            )
        return None

    def _name(self, candidate: Candidate) -> str:
        """The name of a candidate's convention: as it is shown, or as a sheet includes it."""
        layer = self.walk.system.layers[candidate.rule.layer]
        return (self.walk.words.plain and layer.files[0].sheet.name) or layer.name

    def _unrelated(self, here: HandSet, there: HandSet, strain: str) -> str:
        """How two meanings differ, if their strengths lie far apart or they promise different long suits."""
        game, statistic, words = self.walk.system.game, self.walk.system.statistic, self.walk.words
        for name in measures(game.name).headline[:1]:
            low, high, other_low, other_high = (
                statistic(hands, name, end) for hands in (here, there) for end in ("low", "high")
            )
            if max(low - other_high, other_low - high) > _APART:
                return words("{} here, but {}", f"{name} {low:g}-{high:g}", f"{other_low:g}-{other_high:g}")
        long = game.deck.hand_size // len(SUITS) + 1
        mine, theirs = (
            [suit for suit in SUITS if statistic(hands, f"length({suit})", "min") >= long]
            for hands in (here, there)
        )
        length = f"length({strain or 'none'})"
        natural = all(statistic(hands, length, "min") >= long - 1 for hands in (here, there))
        if mine and theirs and not natural and not set(mine) & set(theirs):
            return words("{} here, but {}", words.strains[mine[0]], words.strains[theirs[0]])
        return ""


def _priority(position: Position, candidate: Candidate) -> int:
    """A convention that gives its rule a higher priority takes the call from another on purpose."""
    return next(block.priority for block in position.blocks() if candidate.rule in block.rules)


def _disagreement(words: Names, first: Effects, second: Effects) -> str:
    """What the later rule does that the one which stands does not, or the other way round."""
    if first.artificial != second.artificial:
        return words("is artificial")
    if (first.forcing, first.forced_to) != (second.forcing, second.forced_to):
        return words("is forcing, or how far")
    if second.agrees is not None and first.agrees != second.agrees:
        return words("agrees a strain")
    if lost := second.entry.tags - first.entry.tags:
        return words("has the tag {}", min(lost))
    return words("has a 'then'") if second.entry.then else ""
