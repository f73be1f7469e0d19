"""Puts the questions of a card to a system, and remembers which of its rules have been told."""

from collections.abc import Iterable, Sequence

from bidsys.authoring.card.calls import OurCall, is_shipped
from bidsys.authoring.card.entries import entries, sense
from bidsys.authoring.card.model import Entry, Line
from bidsys.authoring.card.plan import FOLDER, Question
from bidsys.authoring.card.wording import CardWords
from bidsys.games import BRIDGE, PASS
from bidsys.rules import CompiledRule, Position
from bidsys.system import System, load

_HIGHEST = 4  # above this level, a natural bid of a shipped sheet only places the contract
_HIGHEST_JUDGED = 2  # and above this one, so does a bid that is left to natural judgement
_NOTABLE = 0.7  # a difference in the average of the points


class Survey:
    """A system that is being asked what its calls mean.

    Attributes:
        opponents: The other side, by the name of its style.
        met: For each position that was looked at, our calls there.
        calls: The calls that are on the card.
        told: Their rules.
    """

    def __init__(self, system: System) -> None:
        self.system, self.words = system, CardWords(system)
        self.opponents = {
            style: load(FOLDER / "opponents.yaml", {"style": style}) for style in ("usual", "other")
        }
        self.met: dict[Position, list[OurCall]] = {}
        self.calls: list[OurCall] = []
        self.told: set[CompiledRule] = set()
        self._positions: dict[tuple[str, str, str], Position] = {}

    def position(self, auction: str, against: str = "usual", vulnerable: str = "None") -> Position | None:
        """Our turn after an auction, unless it is illegal or no hand of ours would have bid so."""
        key = " ".join(auction.split()), against, vulnerable
        if key not in self._positions:
            calls = auction.split()
            position = self.system.position(
                "", "N", vulnerable, self.opponents[against], seat="NE"[len(calls) % 2]
            )
            for left, text in zip(range(len(calls), 0, -1), calls, strict=True):
                call = BRIDGE.call(text)
                if call not in position.auction.legal_calls():
                    return None
                if left % 2 == 0 and position.meaning(call).outside:
                    return None
                position = position.after(call)
            self._positions[key] = position
        return self._positions[key]

    def offered(self, position: Position | None) -> list[OurCall]:
        """The calls that our rules offer in a position, in the order of the bidding box."""
        if position is None:
            return []
        if position not in self.met:
            calls = {
                call: OurCall(self.system, position, call, self.words)
                for call in position.auction.legal_calls()
            }
            for candidate in position.candidates:
                calls[candidate.call].offering.append(candidate.rule)
            self.met[position] = [call for call in calls.values() if call.offering]
        return self.met[position]

    def line(
        self, label: str, calls: Sequence[OurCall], detail: int = 0, positions: Iterable[Position] = ()
    ) -> list[Line]:
        """The line that tells some calls, if there are any. `positions` are any others that it is about."""
        self.note(calls)
        about = dict.fromkeys([*(call.position for call in calls), *positions])
        among = [
            call
            for each in about
            for call in self.offered(each)
            if call.call.level <= _HIGHEST or call in calls
        ]
        return [Line(label, entries(calls, among, self.words, detail))] if calls else []

    def note(self, calls: Sequence[OurCall]) -> None:
        """Remember that some calls are on the card."""
        self.calls += calls
        self.told.update(each.rule for call in calls for each in call.meaning.candidates)

    def label(self, position: Position) -> str:
        """The auction that leads to a turn of ours."""
        return self.words.sequence(position.auction.calls, ours_last=False)

    def wanted(self, question: Question, position: Position | None) -> list[OurCall]:
        """The calls in a position that a question is about."""
        return [call for call in self.offered(position) if _is_wanted(call, question)]

    def ask(self, questions: Sequence[Question]) -> tuple[Line, ...]:
        """The lines of a box."""
        lines: list[Line] = []
        usual: list[OurCall] = []
        for question in questions:
            positions = self._positions_of(question)
            found = [self.wanted(question, position) for position in positions]
            calls = (
                max(found, key=len, default=[])
                if question.either
                else [call for each in found for call in each]
            )
            label = self.words.of_plan(question.label)
            if question.either and calls:
                label, positions = ", ".join(filter(None, [label, self.label(calls[0].position)])), []
            if question.compare:
                lines += self._compared(question, calls, usual, positions)
            else:
                lines += self.line(label, usual := calls, question.detail, positions)
            for call in calls if question.answers else ():
                lines += self.answers(call, Question(), question.detail) if call.meaning.artificial else []
        return tuple(lines)

    def answers(self, asking: OurCall, question: Question, detail: int) -> list[Line]:
        """Partner's agreed answers to a call. They matter less if the same rules have been told before."""
        found = [each for each in self.wanted(question, asking.answering) if each.is_agreed]
        again = self.told.issuperset(each.rule for each in found)
        return self.line(self.label(found[0].position), found, detail + again) if found else []

    def _positions_of(self, question: Question) -> list[Position]:
        found = (self.position(each, question.against, question.vulnerable) for each in question.after)
        return [each for each in found if each and not (question.natural and has_artificial_call(each))]

    def _compared(
        self, question: Question, calls: list[OurCall], usual: list[OurCall], positions: list[Position]
    ) -> list[Line]:
        """A line for the calls that differ from the usual ones."""

        def is_alike(one: OurCall, other: OurCall) -> bool:
            if one.call is not other.call or (sense(one), one.long_suits) != (sense(other), other.long_suits):
                return False
            lowest = abs(one.meaning.range("hcp")[0] - other.meaning.range("hcp")[0])
            return not lowest or abs(one.meaning.mean("hcp") - other.meaning.mean("hcp")) < _NOTABLE

        label, detail = self.words.of_plan(question.label), question.detail
        differing = [call for call in calls if not any(is_alike(call, other) for other in usual)]
        self.note([call for call in calls if call not in differing])
        lines = self.line(label, differing, detail, positions)
        if question.alerted:
            return lines
        if usual and not calls:
            return [Line(label, (Entry("", self.words("not used"), detail=detail),))]
        if len(differing) == len(calls):
            return lines
        same = Entry("", self.words("others the same" if differing else "the same"), detail=detail)
        return [Line(label, (*(lines[0].entries if lines else ()), same))]


def has_artificial_call(position: Position) -> bool:
    """Whether the side to call has made an artificial call."""
    return any(each.artificial for each in position.meanings[-2::-2])


def _is_wanted(call: OurCall, question: Question) -> bool:
    """The tests that need no meaning come first, since working one out is slow."""
    names = {call.call.text, call.kind}
    is_named = not names.isdisjoint(question.calls) if question.calls else not question.alerted
    if not names.isdisjoint(question.but):
        return False
    rules = call.offering
    if call.call.level > _HIGHEST + any(rule.alert for rule in rules) and all(map(is_shipped, rules)):
        return False
    if question.alerted or not is_named:
        may_be = (is_named or question.or_alerted or not question.calls) and any(
            rule.alert or rule.announce for rule in rules
        )
        return may_be and call.is_made and call.is_alerted
    if not call.is_made:
        return False
    if call.is_alerted:
        return True
    if question.either and question.calls:
        return call.is_agreed
    if call.call is PASS:
        return False
    return call.is_agreed or call.call.level <= _HIGHEST_JUDGED or call.kind in ("raise", "jump_raise")
