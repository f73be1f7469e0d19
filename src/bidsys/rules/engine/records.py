"""What a player, or a side, has done so far: all that conditions can ask about them."""

from functools import cached_property
from typing import TYPE_CHECKING, Self

from bidsys.games import PASS, SUITS, Call
from bidsys.rules.logic.knowledge import Knowledge

if TYPE_CHECKING:
    from bidsys.rules.engine.turn import Turn


class Record:
    """The calls of a side. The attributes are the words of `vocabulary.OF_A_SIDE`.

    Attributes:
        forced_to: The rank of the bid up to which the side is forced.
    """

    opened = acted = game_forced = False
    bids: tuple[Call, ...] = ()
    passes = 0
    first_bid = last_bid = PASS
    named: tuple[str, ...] = ()
    first_suit = last_suit = trump = ""
    tags: frozenset[str] = frozenset()
    forced_to = -1

    def after(self, turn: "Turn") -> Self:
        """The record with one more call."""
        new, call = object.__new__(type(self)), turn.call
        new.__dict__.update(self.__dict__)
        if call is PASS:
            new.passes += 1
        else:
            new.acted = True
        if call.rank >= 0:
            new.opened = self.opened or turn.position.auction.bid_turn < 0
            new.bids += (call,)
            new.first_bid, new.last_bid = new.bids[0], call
            if not turn.artificial:
                new.named += (call.strain,)
                if call.strain in SUITS:
                    new.first_suit, new.last_suit = self.first_suit or call.strain, call.strain
        if turn.tags:
            new.tags |= turn.tags
        if turn.agrees is not None:
            new.trump = turn.agrees
        if turn.forcing:
            new.game_forced = self.game_forced or turn.forcing == "game"
            new.forced_to = max(self.forced_to, turn.forced_to.rank)
        return new


class Player(Record):
    """The calls of one player, and through them what is known of the hand."""

    turn: "Turn | None" = None
    last = PASS
    last_tags: frozenset[str] = frozenset()
    artificial = passed_hand = False
    jumped = 0
    introduced: tuple[str, ...] = ()

    def __init__(self, unknown: Knowledge) -> None:
        self._unknown = unknown

    @cached_property
    def known(self) -> Knowledge:
        """The hands that the player may hold. It is worked out only when someone asks."""
        return self.turn.reading.known if self.turn else self._unknown

    def after(self, turn: "Turn") -> Self:
        new, call, position = super().after(turn), turn.call, turn.position
        new.__dict__.pop("known", None)
        new.turn, new.last, new.last_tags, new.artificial = turn, call, turn.tags, turn.artificial
        if call.rank >= 0:
            new.jumped = position.jump(call)
            if not turn.artificial and call.strain not in position.sides[0].named:
                new.introduced += (call.strain,)
        elif position.auction.bid_turn < 0:
            new.passed_hand = True
        return new


class Table(Record):
    """The calls of both sides together."""

    def __init__(self, we: Record, they: Record) -> None:
        first, second = (we, they) if we.opened else (they, we)
        self.opened, self.acted = first.opened, we.acted or they.acted
        self.bids = tuple(sorted(we.bids + they.bids, key=lambda bid: bid.rank))
        self.first_bid, self.last_bid = (self.bids[0], self.bids[-1]) if self.bids else (PASS, PASS)
        self.passes, self.named, self.tags = (
            we.passes + they.passes,
            we.named + they.named,
            we.tags | they.tags,
        )
        self.first_suit = first.first_suit or second.first_suit
        latest, other = (we, they) if we.last_bid is self.last_bid else (they, we)
        self.last_suit, self.trump = latest.last_suit or other.last_suit, latest.trump or other.trump
