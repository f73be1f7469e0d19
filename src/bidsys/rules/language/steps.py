"""What a rule's `call` may say: a call, a call with a variable, or a step from the last bid."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bidsys.errors import CallError
from bidsys.games import Call, Game
from bidsys.rules.language.checker import Variables, check_public
from bidsys.rules.language.nodes import NUMBER, SUIT, Node
from bidsys.rules.language.scope import Scope
from bidsys.rules.language.source import Source

_JUMPS = {"cheapest": 0, "jump": 1, "double jump": 2, "triple jump": 3}
_STEP = re.compile(r"\s*step\s+(.+?)(?:\s+skipping\s+(.+))?", re.DOTALL)
_WORDED = re.compile(r"\s*(\+\d|\d+|(?:double |triple )?[a-z]+\b)\s*(\S.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Step:
    """A way to find calls: `find(last_bid, *args)`, where the arguments are public expressions."""

    find: Callable[..., Sequence[Call]]
    args: tuple[Node, ...] = ()

    def up_to(self, ceiling: "Step") -> "Step":
        """This step, but no higher than another."""

        def find(last: Call, *args: object) -> Sequence[Call]:
            calls, tops = (
                self.find(last, *args[: len(self.args)]),
                ceiling.find(last, *args[len(self.args) :]),
            )
            return [call for top in tops[:1] for call in calls if call.rank <= top.rank]

        return Step(find, self.args + ceiling.args)


def parse(source: Source, scope: Scope, variables: Variables) -> Step:
    """The step that a text describes."""
    game = scope.dialect.game
    if found := _STEP.fullmatch(source.within(500, "a call").text):
        args = [check_public(source.part(*found.span(1)), scope, variables, NUMBER)]
        if found[2]:
            args.append(check_public(source.part(*found.span(2)), scope, variables, SUIT))
        return Step(lambda last, number, skipped="": _nth(game, last, number, skipped), tuple(args))
    if (word := source.text.strip()) in ("CALL", "ALONE"):  # these are never legal where the sides are fixed
        closings = [call for call in game.closings if call.text.startswith(word)]
        return Step(lambda last: closings)
    found = _WORDED.fullmatch(source.text)
    try:
        if not (found and found[2] in variables):
            literal = (game.call(source.text),)
            return Step(lambda last: literal)
    except CallError:
        pass
    find = _finder(game, found[1]) if found else None
    if not found or not find:
        hint = "Write a call (1NT, P, X), a level and a suit (4M), or a step: cheapest x, jump x, step 2."
        raise source.fault(f"cannot read the call '{source.text}'", hint)
    return Step(find, (check_public(source.part(*found.span(2)), scope, variables, SUIT),))


def _finder(game: Game, word: str) -> Callable[[Call, str], Sequence[Call]] | None:
    if word == "any":
        return game.above
    if word in _JUMPS or word.startswith("+"):
        skipped = _JUMPS[word] if word in _JUMPS else int(word) - 1
        return lambda last, strain: game.above(last, strain)[skipped : skipped + 1]
    if word in game.goals:
        by_strain = {strain: (goal,) for strain in game.strains if (goal := game.goal(word, strain))}
    else:
        by_strain = {bid.strain: (bid,) for bid in game.bids if str(bid.level) == word}
    return (lambda last, strain: by_strain.get(strain, ())) if by_strain else None


def _nth(game: Game, last: Call, number: float, skipped: str) -> Sequence[Call]:
    ladder = [bid for bid in game.bids[last.rank + 1 :] if bid.strain != skipped]
    return [ladder[int(number) - 1]] if 1 <= number <= len(ladder) else []
