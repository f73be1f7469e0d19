"""What a player, or a side, has done so far: all that conditions can ask about them."""

from typing import Generic, Protocol, TypeVar

from bidsys.games import PASS, SUITS, Call
from bidsys.rules.engine.reading import Effects
from bidsys.rules.logic.hand_set import HandSet


class MadeCall(Protocol):
    """What is needed here of a `Turn`."""

    effects: Effects
    before_any_bid: bool
    jumps: int
    introduces: bool

    @property
    def known(self) -> HandSet: ...

    @property
    def step(self) -> int: ...


_Made = TypeVar("_Made", bound=MadeCall)


class Record:
    """The calls of a side. Its attributes hold what the words of `vocabulary.OF_A_SIDE` read.

    It is made empty, or from the record before a turn and that turn.

    Attributes:
        forced_to: The rank of the bid up to which the side is forced.
    """

    __slots__ = (
        *("opened", "acted", "bids", "passes", "first_bid", "last_bid"),
        *("named", "first_suit", "last_suit", "trump", "tags", "game_forced", "forced_to"),
    )

    def __init__(self, before: "Record | None" = None, turn: MadeCall | None = None) -> None:
        if before is None or turn is None:
            self.opened = self.acted = self.game_forced = False
            self.bids: tuple[Call, ...] = ()
            self.named: tuple[str, ...] = ()
            self.tags: frozenset[str] = frozenset()
            self.first_bid = self.last_bid = PASS
            self.first_suit = self.last_suit = self.trump = ""
            self.passes, self.forced_to = 0, -1
            return
        (call, tags, _, _), artificial, agrees, forcing, forced_to = turn.effects
        self.acted = before.acted or call is not PASS
        self.passes = before.passes + (call is PASS)
        self.tags = before.tags | tags if tags else before.tags
        self.trump = before.trump if agrees is None else agrees
        self.game_forced = before.game_forced or forcing == "game"
        self.forced_to = max(before.forced_to, forced_to.rank) if forcing else before.forced_to
        self.opened, self.bids, self.named = before.opened, before.bids, before.named
        self.first_bid, self.last_bid = before.first_bid, before.last_bid
        self.first_suit, self.last_suit = before.first_suit, before.last_suit
        if call.rank >= 0:
            self.opened = before.opened or turn.before_any_bid
            self.bids += (call,)
            self.first_bid, self.last_bid = self.bids[0], call
            if not artificial:
                self.named += (call.strain,)
                if call.strain in SUITS:
                    self.first_suit, self.last_suit = before.first_suit or call.strain, call.strain


class Player(Record, Generic[_Made]):
    """The calls of one player, and through them what is known of the hand."""

    __slots__ = ("_known", "artificial", "introduced", "jumped", "last", "last_tags", "passed_hand", "turn")

    def __init__(self, before: "Player[_Made] | HandSet", turn: _Made | None = None) -> None:
        self.turn = turn
        self._known: HandSet | None = None
        if isinstance(before, HandSet):
            Record.__init__(self)
            self._known = before
            self.last, self.last_tags, self.artificial = PASS, self.tags, False
            self.passed_hand, self.jumped, self.introduced = False, 0, self.named
            return
        assert turn is not None
        Record.__init__(self, before, turn)
        (call, tags, _, _), artificial = turn.effects[:2]
        self.last, self.last_tags, self.artificial = call, tags, artificial
        self.passed_hand, self.jumped, self.introduced = before.passed_hand, before.jumped, before.introduced
        if call.rank >= 0:
            self.jumped = turn.jumps
            if turn.introduces:
                self.introduced += (call.strain,)
        elif turn.before_any_bid:
            self.passed_hand = True

    def with_hand_of(self, other: "Player[_Made]") -> "Player[_Made]":
        """This record of some of a player's calls, changed to know the hand from all of them."""
        self.turn, self._known = other.turn, other._known
        return self

    @property
    def step(self) -> int:
        """How many steps above the bid before it the latest call was."""
        return self.turn.step if self.turn else 0

    @property
    def known(self) -> HandSet:
        """The hands that the player may hold. It is worked out only when someone asks."""
        if self._known is None:
            assert self.turn is not None
            self._known = self.turn.known
        return self._known


class Everybody(Record):
    """The calls of both sides together."""

    __slots__ = ()

    def __init__(self, we: Record, they: Record) -> None:
        super().__init__()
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
