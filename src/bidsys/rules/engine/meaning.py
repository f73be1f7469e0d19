"""What a call means."""

from typing import Any

from bidsys.errors import BidsysError
from bidsys.games import Call, Hand
from bidsys.games.names import names
from bidsys.rules.engine import words
from bidsys.rules.engine.candidates import Candidate
from bidsys.rules.engine.facts import facts_of
from bidsys.rules.engine.state import AuctionState, Turn
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.rules.program import RuleRef
from bidsys.text import quoted


class Meaning:
    """One call of an auction, and all that its player has shown up to and with it.

    A *measure* below is any expression on the hand that a sheet could write: `"hcp"`, `"hearts"`,
    `"support_points(S)"`, `"has(ace, D)"`, or one of the sheet's definitions. A yes counts as 1.

    Attributes:
        call: The call.
        seat: Who made it.
    """

    __slots__ = ("_language", "_turn", "call", "seat")

    def __init__(self, turn: Turn, seat: str, language: str | None, call: Call | None = None) -> None:
        self.call: Call = call or turn.call
        self.seat = seat
        self._turn = turn
        self._language = language

    @property
    def says(self) -> str:
        """The words of the rules that make this call here, as alternatives if they differ."""
        with LOCK:
            return words.says(self._turn, self._language)

    @property
    def rules(self) -> tuple[RuleRef, ...]:
        """The rules that make this call here, in order. A pass may have none."""
        return tuple(dict.fromkeys(source.rule.ref for source in self._turn.reading.sources))

    @property
    def outside(self) -> bool:
        """Whether the call is outside the system: no hand would make it here."""
        return self._turn.reading.outside

    @property
    def tags(self) -> frozenset[str]:
        """The call's tags."""
        return self._turn.effects.entry.tags

    @property
    def artificial(self) -> bool:
        """Whether the call is artificial."""
        return self._turn.effects.artificial

    @property
    def alert(self) -> bool:
        """Whether the call is alerted."""
        with LOCK:
            defining = self._turn.state.defining(self._turn.call)
        return defining is not None and defining.rule.alert

    @property
    def announcement(self) -> str:
        """What is announced at the table, if anything."""
        turn = self._turn
        with LOCK:
            defining = turn.state.defining(turn.call)
            if defining is None or not defining.rule.announce:
                return ""
            return words.filled(defining.rule.announce, defining, turn, self._language)

    @property
    def forcing(self) -> str | None:
        """`round`, `game`, the bid up to which the call forces, or None."""
        effects = self._turn.effects
        return str(effects.forced_to) if effects.forcing == "bid" else effects.forcing or None

    @property
    def agrees(self) -> str | None:
        """The strain that the call agrees, if any."""
        return self._turn.effects.agrees or None

    @property
    def shows(self) -> tuple[str, ...]:
        """The main facts, such as `('15-17 HCP', 'balanced', '4-5 hearts')`."""
        with LOCK:
            return tuple(fact.text for fact in facts_of(self._turn, names(self._language)))

    def range(self, measure: str) -> tuple[float, float]:
        """The least and the most that a measure can be. Whole numbers come as `int`."""
        values = self.values(measure)
        return values[0], values[-1]

    def values(self, measure: str) -> tuple[float, ...]:
        """All the values that a measure can have, rising."""
        return tuple(sorted(self._read(measure, "values")))

    def mean(self, measure: str) -> float:
        """A measure's average, by the odds of shapes and cards."""
        return float(self._read(measure, "mean"))

    def _read(self, measure: str, statistic: str) -> Any:
        if not isinstance(measure, str):
            raise BidsysError(f"a measure is named by a text such as 'hcp', not {quoted(measure)}")
        self._turn.state.books[0].trim()
        with LOCK:
            query = self._turn.state.books[0].queries[measure]
            return query.read(self._turn.reading.known, statistic)

    def allows(self, hand: Hand | str) -> bool:
        """Whether a hand lies within the meaning. Every hand that would make these calls does."""
        book = self._turn.state.books[0]
        measured = MeasuredHand(book.space, book.game.hand(hand))
        with LOCK:
            return self._turn.allows(measured)

    # The rest is for the project's own tools.

    def misfits(self, hand: Hand) -> list[str]:
        """The main facts that are not true of a hand."""
        measured = MeasuredHand(self._turn.state.books[0].space, hand)
        with LOCK:
            return [
                fact.text for fact in facts_of(self._turn, names(self._language)) if not fact.fits(measured)
            ]

    def typed_words(self, candidate: Candidate) -> str:
        """A candidate's words as its author typed them: with its suits, but `?` for a gap such as `{hcp}`."""
        with LOCK:
            return words.filled(candidate.rule.says, candidate, self._turn, None, ranges=False)

    @property
    def hands(self) -> HandSet:
        """A set that holds every hand which would make the player's calls."""
        return self._turn.reading.known

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The candidates that may have made the call."""
        return self._turn.reading.sources

    @property
    def read_as(self) -> Call:
        """The call as the rules make it: where bids name a player, with that name if it was left out."""
        return self._turn.call

    def __reduce__(self) -> tuple[Any, ...]:
        return _read_again, (self._turn.state, self.call.text, self.seat, self._language)

    def __repr__(self) -> str:
        return f"<Meaning of {self.call} by {self.seat}: {', '.join(self.shows) or 'nothing shown'}>"


def _read_again(state: AuctionState, text: str, seat: str, language: str | None) -> Meaning:
    call = state.auction.game.calls[text]
    with LOCK:
        return Meaning(state.after(call).last_turn, seat, language, call)
