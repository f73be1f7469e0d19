"""The agreements that the card's usual questions miss. Each is found by bidding its section's `after`."""

from collections.abc import Iterator
from itertools import islice

from bidsys.authoring.card.calls import is_shipped
from bidsys.authoring.card.model import Entry, Line
from bidsys.authoring.card.patterns import follow
from bidsys.authoring.card.survey import Survey, has_artificial_call
from bidsys.authoring.card.wording import one_line
from bidsys.games import BRIDGE, PASS
from bidsys.rules import Block, CompiledRule, Pattern, Position, Token

_STEPS = 60  # the positions that are tried for one pattern from one start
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
            if not is_shipped(call.rule) and call.rule in survey.told and (answering := call.answering):
                for block in filter(self._untold, call.rule.then):
                    yield from self._tell(block, answering)
        for block in blocks:
            yield from self._as_written(block)

    def _as_written(self, block: Block) -> Iterator[Line]:
        """A user's defence to a method that our opponents do not play, under the title of its section."""
        survey, ref = self._survey, block.rules[0].ref
        tokens = [
            token for pattern in (block.gate.patterns if block.gate else ()) for token in pattern.tokens
        ]
        if is_shipped(block.rules[0]) or not any(token.showing for token in tokens):
            return
        sections = survey.system.sheets[ref.file].sections
        if any(each.if_ for each in sections if each.title == ref.section) or not survey.told.isdisjoint(
            block.rules
        ):
            return  # it may be switched off, or it has been reached
        plain = [
            rule for rule in block.rules if rule.ref.written.call in BRIDGE.calls and "{" not in rule.says
        ]
        entries = []
        for rule in plain:
            text = survey.words.shortened(survey.words.of_sheet(rule.says), verbatim=True)
            call = survey.words.symbol(BRIDGE.calls[rule.ref.written.call])
            entries += [Entry(call, text, rule.alert)] * bool(text)
        if entries and ref.section:
            survey.told.update(rule for rule in plain if rule.says)
            yield Line(survey.words.of_sheet(ref.section), tuple(entries))

    @property
    def unreached(self) -> tuple[str, ...]:
        """The user's sections with an alerted call that has not been told."""
        rules = (rule for block, rule in self._program.rules() if rule.alert and not block.reads_only)
        untold = (rule.ref for rule in rules if not is_shipped(rule) and rule not in self._survey.told)
        return tuple(dict.fromkeys(one_line(ref.section) or f"line {ref.line}" for ref in untold))

    def _untold(self, block: Block) -> list[CompiledRule]:
        """A user's rules that say something. Of a shipped section, one alerted call is enough."""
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
        if shipped and has_artificial_call(position):
            return []  # the notes have the continuations of a convention
        calls = [call for call in survey.offered(position) if call.call in offered and call.is_made]
        calls = [call for call in calls if call.rule in untold and (call.call is not PASS or call.is_alerted)]
        return survey.line(survey.label(position), calls, 1 if shipped else 2)

    def _positions(self, block: Block) -> Iterator[Position]:
        """The turns at which a section may apply: those that were met, then those of its patterns."""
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
                for found in follow(call.position.after(call.call), False, tokens[1:], binding)
            )
        ours = not tokens or not tokens[0].theirs
        for opponents in (*survey.opponents.values(), survey.system)[: 3 if thorough else 1]:
            for passes, vulnerable in _STARTS[: len(_STARTS) if thorough else 1]:
                seat = "NE"[len(passes.split()) % 2 == ours]
                start = survey.system.position(passes, "N", vulnerable, opponents, seat=seat)
                yield follow(start, ours, (Token("..."), *tokens) if pattern.open_start else tokens, {})


def _oddity(position: Position) -> tuple[int, int]:
    """Short auctions in which the opponents are silent make the best samples."""
    calls = position.auction.calls
    return sum(call is not PASS for call in calls[::-2]), len(calls)
