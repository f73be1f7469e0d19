"""What a rule's `call` may say: a call, a call with a variable, or a step from the last bid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bidsys.errors import CallError
from bidsys.games import Call, Game
from bidsys.messages import Message
from bidsys.rules.language.checker import check_public
from bidsys.rules.language.checking import Variables
from bidsys.rules.language.nodes import NUMBER, SUIT, Node
from bidsys.rules.language.scope import Scope
from bidsys.rules.source import Source

_JUMPS = {"cheapest": 0, "jump": 1, "double jump": 2, "triple jump": 3}
_STEP = re.compile(r"\s*step\s+(.+?)(?:\s+skipping\s+(.+))?", re.DOTALL)
_WORDED = re.compile(r"\s*(\+\d|\d+|(?:double |triple )?[a-z]+\b)\s*(\S.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Step:
    """A way to find calls from the last bid.

    Attributes:
        kind: `calls`, for the given `calls`; `step`, for so many bids up; `any`, for all that are left in a
            strain; `jump`, for the one that skips `skipped` levels; or `among`, for a strain's among `calls`.
        own_args: The public expressions for its strain, or for its number and the strain that it skips.
        ceiling: A step above which it may not go.
    """

    kind: str
    own_args: tuple[Node, ...] = ()
    calls: tuple[Call, ...] = ()
    skipped: int = 0
    ceiling: "Step | None" = None

    @property
    def args(self) -> tuple[Node, ...]:
        """The expressions whose values `find` takes."""
        return self.own_args + (self.ceiling.args if self.ceiling else ())

    def find(self, game: Game, last: Call, *args: Any) -> Sequence[Call]:
        """The calls after a bid."""
        calls = self._own(game, last, *args[: len(self.own_args)])
        if self.ceiling is None:
            return calls
        tops = self.ceiling.find(game, last, *args[len(self.own_args) :])
        return [call for top in tops[:1] for call in calls if call.rank <= top.rank]

    def _own(self, game: Game, last: Call, first: Any = None, skipping: str = "") -> Sequence[Call]:
        if self.kind == "step":
            ladder = [bid for bid in game.bids[last.rank + 1 :] if bid.strain != skipping]
            return [ladder[int(first) - 1]] if 1 <= first <= len(ladder) else []
        if self.kind == "any":
            return game.above(last, first)
        if self.kind == "jump":
            return game.above(last, first)[self.skipped : self.skipped + 1]
        return [call for call in self.calls if self.kind == "calls" or call.strain == first]


def parse(source: Source, scope: Scope, variables: Variables) -> Step:
    """The step that a text describes."""
    game = scope.dialect.game
    if found := _STEP.fullmatch(source.within(500, Message("a call")).text):
        args = [check_public(source.part(*found.span(1)), scope, variables, NUMBER)]
        if found[2]:
            args.append(check_public(source.part(*found.span(2)), scope, variables, SUIT))
        return Step("step", tuple(args))
    if (word := source.text.strip()) in ("CALL", "ALONE"):  # these are never legal where the sides are fixed
        return Step("calls", calls=tuple(call for call in game.closings if call.text.startswith(word)))
    found = _WORDED.fullmatch(source.text)
    try:
        if not (found and found[2] in variables):
            return Step("calls", calls=(game.call(source.text),))
    except CallError:
        pass
    step = _in_a_strain(game, found[1]) if found else None
    if not found or not step:
        hint = Message(
            "Write a call (1NT, P, X), a level and a suit (4M), or a step: cheapest x, jump x, step 2."
        )
        raise source.fault(Message("cannot read the call '{}'", source.text), hint)
    return replace(step, own_args=(check_public(source.part(*found.span(2)), scope, variables, SUIT),))


def _in_a_strain(game: Game, word: str) -> Step | None:
    """The step that the word before a strain names."""
    if word == "any":
        return Step("any")
    if word in _JUMPS or word.startswith("+"):
        return Step("jump", skipped=_JUMPS[word] if word in _JUMPS else int(word) - 1)
    if word in game.goals:
        calls = tuple(goal for strain in game.strains if (goal := game.goal(word, strain)))
    else:
        calls = tuple(bid for bid in game.bids if str(bid.level) == word)
    return Step("among", calls=calls) if calls else None
