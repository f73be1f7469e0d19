"""What is asked of one seat: cards, a condition, and the calls that its hand must make."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from bidsys.errors import DealError
from bidsys.games import Call, Hand
from bidsys.games.mentions import mention_auction, mention_call
from bidsys.messages import Message, joined
from bidsys.rules import Condition, Context, HandSet, Position, RuleRef
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.formula import negate, on_shape
from bidsys.rules.logic.junctions import all_of, any_of
from bidsys.rules.logic.variables import Holding, Sum
from bidsys.sampling.batch import Batch
from bidsys.sampling.bits import Flags
from bidsys.sampling.given import Given, seat_name
from bidsys.text import quoted


class Choice:
    """A call that a hand must make in a position."""

    def __init__(self, position: Position, call: Call) -> None:
        self._position, self.call = position, call
        before, self._context = position.hands, position.context
        self._rules = [
            (candidate.condition, candidate.call is call)
            for candidate in position.candidates
            if before.may(candidate.condition)
        ]
        while self._rules and self._rules[-1][1] == (call is position.default):
            self._rules.pop()

    def made_by(self, batch: Batch, asked: Flags) -> Flags:
        """Those of some hands that make the call, given that they made the player's earlier calls."""
        made = np.zeros_like(asked)
        for condition, wanted in self._rules:
            met = batch.meets(condition, asked, self._context)
            asked = asked ^ met
            if wanted:
                made |= met
        return made | asked if self.call is self._position.default else made

    def confirmed(self, hand: Hand) -> bool:
        """Whether the bidding engine itself makes the call with a hand."""
        return self._position.bid(hand).call is self.call


@dataclass
class SeatRequest:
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

    @property
    def is_limited(self) -> bool:
        """Whether anything is asked of the hand."""
        return any(self._parts())

    def add_call(self, position: Position, call: Call) -> Position:
        """Ask for a call in a position, and give the next position."""
        call = position.meaning(call).read_as
        meaning, earlier = position.meaning(call), position.auction
        if meaning.outside:
            made = mention_call(call)
            if not earlier.calls:
                raise DealError(
                    Message(
                        "{}'s {} as the first call is outside the system: no hand would make that call "
                        "there, so no deal fits the auction",
                        self.name,
                        made,
                    )
                )
            raise DealError(
                Message(
                    "{}'s {} after {} is outside the system: no hand would make that call there, so no deal"
                    " fits the auction",
                    self.name,
                    made,
                    mention_auction(earlier.calls),
                )
            )
        self.known = meaning.hands
        self.choices.append(Choice(position, call))
        return position.after(call)

    def add_rules(self, position: Position, call: Call, wanted: Callable[[RuleRef], bool]) -> None:
        """Ask for a hand that fits one of some rules for its latest call."""
        rules = [
            each.condition for each in position.candidates if each.call is call and wanted(each.rule.ref)
        ]
        with LOCK:
            condition = any_of(rules)
        self.require(condition, context=position.context)

    def add_condition(self, text: str, opening: Position) -> None:
        """Ask for a typed condition, once the calls are in. Definitions are read at `opening`."""
        self.wording = text
        self.require(opening.condition(text, Message("{}'s condition", self.name)))

    def require(self, wanted: Condition, denied: Sequence[Condition] = (), context: Context = None) -> None:
        """Ask for a hand that meets one condition and none of some others, once the calls are in."""
        known = self.known.narrowed(wanted, denied)
        if known is None:
            raise self.impossible()
        self.known, self.context = known, context or self.context
        with LOCK:
            self.condition = all_of([self.condition, wanted, *map(negate, denied)])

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
        """The error for a request that no hand fits."""
        if given_elsewhere:
            return DealError(
                Message("no hand for {} can {} without the cards that the others are given", self.name, self)
            )
        return DealError(Message("no hand for {} can {}", self.name, self))

    def _parts(self) -> Iterator[str]:
        if self.given.size:
            yield Message("hold {}", quoted(self.given.text))
        if self.wording:
            yield Message("meet {}", quoted(self.wording, 200))
        if self.choices:
            calls = (mention_call(choice.call) for choice in self.choices)
            yield Message("call {}", joined(Message(" then "), calls))

    def __str__(self) -> str:
        return joined(Message(" and "), self._parts()) or Message("be dealt")
