"""The agreements that the card's usual questions miss. Each is found by bidding its section's `after`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from bidsys.authoring.card.calls import is_shipped
from bidsys.authoring.card.model import Line
from bidsys.authoring.card.survey import Survey
from bidsys.games import PASS
from bidsys.rules import Block, CompiledRule, Pattern, Position, Token

_STEPS = 60  # the positions that are tried for one pattern from one start
_BRANCHES = 4  # the calls that are tried for a gap or a wildcard
_MOST_POSITIONS = 4000  # for all the searches together
_STARTS = (("", "None"), ("P P", "None"), ("", "All"), ("P P P", "None"))


class Gadgets:
    """The search for a user's own rules, and for the shipped conventions, that have yet to be told."""

    def __init__(self, survey: Survey) -> None:
        self._survey, self._left = survey, _MOST_POSITIONS
        self._program = survey.system.program
        self._leads = sorted(survey.calls, key=lambda call: _oddity(call.position))
        self._met: dict[Block, list[Position]] = {}
        for position in sorted(survey.met, key=_oddity):
            for block in position.blocks(gated=True):
                self._met.setdefault(block, []).append(position)

    def lines(self) -> Iterator[Line]:
        """A line for each auction that was found, those with a user's alerted calls first."""
        survey = self._survey
        blocks = [
            block for block in self._program.blocks if self._program.is_own(block) and not block.reads_only
        ]
        blocks.sort(
            key=lambda block: (is_shipped(block.rules[0]), not any(rule.alert for rule in block.rules))
        )
        for block in blocks:
            for position in self._positions(block) if self._untold(block) else ():
                yield from self._tell(block, position)
                if not self._untold(block):
                    break
        for call in survey.calls:  # the list grows by each call that is told
            if not is_shipped(call.rule) and call.rule in survey.told and (position := call.answering):
                for block in filter(self._untold, call.rule.then):
                    yield from self._tell(block, position)

    def _untold(self, block: Block) -> list[CompiledRule]:
        """Of a user's rules, all those that say something. Of a shipped section, one alerted call is enough."""
        told = self._survey.told
        if not is_shipped(block.rules[0]):
            return [rule for rule in block.rules if rule not in told and (rule.says or rule.alert)]
        if not told.isdisjoint(block.rules):
            return []
        return [rule for rule in block.rules if rule.alert]

    def _tell(self, block: Block, position: Position) -> list[Line]:
        survey, untold = self._survey, self._untold(block)
        if not (offered := {each.call for each in position.candidates if each.rule in untold}):
            return []
        shipped = is_shipped(block.rules[0])
        if shipped and any(each.artificial for each in position.meanings[-2::-2]):
            return []  # the notes have the continuations of a convention
        calls = [call for call in survey.offered(position) if call.call in offered and call.is_made]
        calls = [call for call in calls if call.rule in untold and (call.call is not PASS or call.is_alerted)]
        return survey.line(survey.label(position), calls, 1 if shipped else 2)

    def _positions(self, block: Block) -> Iterator[Position]:
        """Turns of ours at which a section may apply: those that were met, then those that its patterns give."""
        yield from self._met.get(block, ())
        for pattern in block.gate.patterns if block.gate else ():
            for steps in self._searches(pattern, thorough=not is_shipped(block.rules[0])):
                for position in islice(steps, min(_STEPS, self._left)):
                    self._left -= 1
                    if position is not None:
                        yield position

    def _searches(self, pattern: Pattern, *, thorough: bool) -> Iterator[Iterator[Position | None]]:
        survey, tokens = self._survey, pattern.tokens
        if pattern.open_start and tokens and not tokens[0].theirs:
            yield (
                found
                for call in self._leads
                if thorough or not call.meaning.artificial
                for binding in tokens[0].bindings(call.meaning, {})
                for found in _follow(call.position.after(call.call), False, tokens[1:], binding)
            )
        ours = not tokens or not tokens[0].theirs
        for opponents in (*survey.opponents.values(), survey.system)[: 3 if thorough else 1]:
            for passes, vulnerable in _STARTS[: len(_STARTS) if thorough else 1]:
                seat = "NE"[len(passes.split()) % 2 == ours]
                start = survey.system.position(passes, "N", vulnerable, opponents, seat=seat)
                yield _follow(start, ours, (Token("..."), *tokens) if pattern.open_start else tokens, {})


def _oddity(position: Position) -> tuple[int, int]:
    """Short auctions in which the opponents are silent make the best samples."""
    calls = position.auction.calls
    return sum(call is not PASS for call in calls[::-2]), len(calls)


def _follow(
    position: Position, ours: bool, tokens: Sequence[Token], binding: Mapping[str, str]
) -> Iterator[Position | None]:
    """The turns of ours that the rest of a pattern leads to, with None for each step on the way."""
    if position.auction.is_over:
        return
    yield position if ours and not tokens else None
    token = tokens[0] if tokens else None
    if token and not token.forms:
        yield from _follow(position, ours, tokens[1:], binding)
    if not ours and not (token and token.theirs):
        yield from _follow(position.after(PASS), True, tokens, binding)
    elif token and not token.forms:
        for call in [call for call in position.calls if call.is_bid and call.level < 3][:_BRANCHES]:
            yield from _follow(position.after(call), False, tokens, binding)
    elif token and token.theirs != ours:
        legal = [call for call in position.auction.legal_calls() if any(call in f.calls for f in token.forms)]
        if ours or len(legal) > _BRANCHES:
            offered = {position.default, *(each.call for each in position.candidates)}
            legal = [call for call in legal if call in offered]
        for meaning in map(position.meaning, legal):
            for bound in islice(token.bindings(meaning, binding), 1):
                if not meaning.outside or (token.theirs and len(legal) <= _BRANCHES):
                    yield from _follow(position.after(meaning.call), not ours, tokens[1:], bound)
