"""What is asked of one seat: cards, a condition, and the calls that its hand must make."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from bidsys.deals.batch import Batch
from bidsys.deals.bits import Flags
from bidsys.deals.given import Given, seat_name
from bidsys.errors import BidsysError, DealError
from bidsys.games import Auction, Call, Hand
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.language.nodes import TRUTH
from bidsys.rules.logic.formula import Condition, Context, on_shape
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.variables import Holding, MeasuredHand, Sum
from bidsys.text import quoted


class Choice:
    """A call that a hand must make in a position."""

    def __init__(self, position: AuctionState, call: Call) -> None:
        self._position, self.call = position, call
        before = position.known
        self._rules = [
            (candidate.condition, candidate.call is call)
            for candidate in position.candidates.each(position)
            if before.may(candidate.condition, position.context)
        ]
        while self._rules and self._rules[-1][1] == (call is position.default):
            self._rules.pop()

    def made_by(self, batch: Batch, asked: Flags) -> Flags:
        """Those of some hands that make the call, given that they made the player's earlier calls."""
        made = np.zeros_like(asked)
        for condition, wanted in self._rules:
            met = batch.meets(condition, asked, self._position.context)
            asked = asked ^ met
            if wanted:
                made |= met
        return made | asked if self.call is self._position.default else made

    def confirmed(self, hand: Hand) -> bool:
        """Whether the bidding engine itself makes the call with a hand."""
        position = self._position
        chosen = position.candidates.choose(position, MeasuredHand(position.books[0].space, hand))
        return (chosen.call if chosen else position.default) is self.call


@dataclass
class Wish:
    """All that one seat's hand must fit.

    Attributes:
        known: A set that holds every such hand, and perhaps others.
        context: What the condition needs if it compares estimates.
        wording: The condition as it was typed.
        outlined: Whether `known` is itself what is asked, there being no choices.
    """

    seat: str
    given: Given
    known: HandSet
    condition: Condition = True
    context: Context = None
    wording: str = ""
    choices: list[Choice] = field(default_factory=list)
    outlined: bool = False

    @property
    def name(self) -> str:
        """The seat, as a message names it."""
        return seat_name(self.seat, self.known.space.deck)

    def add_call(self, position: AuctionState, auction: Auction, turn: int) -> AuctionState:
        """Ask for one call of an auction in its position, and give the next position."""
        call = position.after(auction.calls[turn]).last_turn.call  # with its address, if that was left out
        reading = position.after(call).last_turn.reading
        if reading.outside:
            earlier = " ".join(map(str, auction.calls[:turn]))
            where = f"after {quoted(earlier, 200)}" if turn else "as the first call"
            raise DealError(
                f"{self.name}'s {call} {where} is outside the system: no hand would make that "
                "call there, so no deal fits the auction"
            )
        self.known = reading.known
        self.choices.append(Choice(position, call))
        return position.after(call)

    def add_condition(self, text: str, opening: AuctionState) -> None:
        """Ask for a condition, once the calls are in. Definitions are read in the position `opening`."""
        self.condition, self.wording = _read_condition(text, self.name, opening), text
        known = self.known.narrowed(self.condition)
        if known is None:
            raise self.impossible()
        self.known = known

    def outline(self, batch: Batch) -> Flags:
        """A quick first test, which keeps every hand that fits."""
        kept = batch.meets(on_shape(batch.space, self.known.shapes), np.ones(len(batch.cards), np.bool_))
        for mask in self.known.masks:
            if isinstance(mask.variable, Holding | Sum) and not getattr(mask.variable, "bonus", None):
                kept = batch.within(mask, kept)
        return kept

    def fitting(self, batch: Batch) -> Flags:
        """The hands that meet the condition and make the calls."""
        kept = batch.meets(self.condition, np.ones(len(batch.cards), np.bool_), self.context)
        for choice in self.choices:
            kept = choice.made_by(batch, kept)
        return kept

    def impossible(self, given_elsewhere: bool = False) -> DealError:
        """The error for a wish that no hand fits."""
        beside = " without the cards that the others are given" * given_elsewhere
        return DealError(f"no hand for {self.name} can {self}{beside}")

    def _parts(self) -> Iterator[str]:
        if self.given.size:
            yield f"hold {quoted(self.given.text)}"
        if self.wording:
            yield f"meet {quoted(self.wording, 200)}"
        if self.choices:
            yield f"call {' then '.join(str(choice.call) for choice in self.choices)}"

    def __str__(self) -> str:
        return " and ".join(self._parts()) or "be dealt"


def _read_condition(text: str, name: str, position: AuctionState) -> Condition:
    book, whose = position.books[0], f"{name}'s condition"
    if not isinstance(text, str):
        raise BidsysError(f"{whose} is a text such as 'hcp >= 12', not {quoted(text)}")
    node = book.checked(text.strip(), TRUTH, f"{whose} ")
    if node.estimated:
        raise BidsysError(f"{whose} speaks of the hand alone, but an estimate needs an auction")
    if node.auction:
        for word in re.findall(r"\w+", text):
            if word in book.program.scope.dialect.words and word not in book.program.scope.definitions:
                raise BidsysError(f"{whose} speaks of the hand alone, but '{word}' belongs to the auction")
    condition: Condition = book.functions.condition(node, ())(position)
    return condition
