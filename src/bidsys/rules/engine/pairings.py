"""States of a game without fixed sides, where each player looks for a partner.

The sheet is tried once with each other player as partner, for bids addressed to that player, and once with
nobody, for public calls. Each of these *pairings* looks to the rules like a state of four players.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from typing import Any

from bidsys.games import PASS, Auction, Call
from bidsys.games.calls import ALONE
from bidsys.rules.codegen.code import Function
from bidsys.rules.engine.index import BlockCode, MatchedBlock
from bidsys.rules.engine.records import Everybody, Player, Record
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.state import AuctionState, Turn, replay
from bidsys.rules.engine.states import StateCache
from bidsys.rules.engine.views import Entry, View
from bidsys.rules.logic.hand_set import anything
from bidsys.rules.program import Values
from bidsys.threads import cached_property


class OpenState(AuctionState):
    """The state itself. `players` has everybody, and `books` each one's sheet, from the player to call.

    Unlike other states it has the real dealer, since bids name seats.
    """

    def __init__(
        self,
        auction: Auction,
        cache: StateCache,
        books: tuple[Rulebook, ...],
        players: tuple[Player[Turn], ...],
        turns: tuple[Turn, ...],
    ) -> None:
        self.turns = turns
        self.default = ALONE if auction.is_closing else PASS
        everybody = Record()
        for turn in turns:
            everybody = Record(everybody, turn)
        super().__init__(auction, cache, books, (False, False), players, (everybody, Record()), ((), ()))

    def _is_forced(self) -> bool:
        auction, asked = self.auction, self.asked
        return (
            bool(asked and asked.effects.forcing)
            and not auction.doubled
            and auction.last_bid is not auction.game.bids[-1]
        )

    @property
    def asked(self) -> Turn | None:
        """The last bid, if it is addressed to the player to call."""
        bid = self.turns[self.auction.bid_turn] if self.auction.bid_turn >= 0 else None
        return bid if bid and bid.call.to == self.auction.turn else None

    def make_next(self, text: str) -> AuctionState:
        seats, call = self.auction.game.seats, self.auction.game.calls[text]
        auction = self.auction.then(call)
        turn = self._meant(call)
        players = Player(self.players[0], turn), *self.players[1:]
        moves = (seats.index(auction.turn) - seats.index(self.auction.turn)) % len(seats)
        books = self.books[moves:] + self.books[:moves]
        return OpenState(auction, self.cache, books, players[moves:] + players[:moves], (*self.turns, turn))

    def _meant(self, call: Call) -> Turn:
        """A bid that no rule makes is read with the address that it lacks, or without the one that it has."""
        if call.is_bid:
            plain = self.auction.game.bids[call.rank]
            others = [plain] if call.to else [pairing.address(plain) for pairing in self.pairings.values()]
            for each in (call, *others):
                if each and not (turn := Turn(self, each)).reading.outside:
                    return turn
        return Turn(self, call)

    @property
    def last_turn(self) -> Turn:
        return self.turns[-1]

    @cached_property
    def pairings(self) -> dict[str, "Pairing"]:
        """By partner: the pair that holds the bid first, then the latest to have bid. Nobody comes last."""
        now = len(self.turns)
        others = [Pairing(self, self.auction.seat_at(now + step)) for step in range(1, len(self.players))]
        others.sort(key=lambda pairing: (not pairing.ours, -pairing.partner.last_bid.rank))
        self.books[0].code.of_auctions.size += len(self.players)  # each is as large as a state
        return {pairing.to: pairing for pairing in (*others, Pairing(self, ""))}

    def forget_definitions(self) -> None:
        for pairing in self.pairings.values():
            pairing.forget_definitions()

    def as_rules_see(self, call: Call) -> tuple[AuctionState, Call]:
        return self.pairings[call.to], self.auction.game.bids[call.rank] if call.is_bid else call

    def applying(self, reads_only: bool) -> tuple[list[MatchedBlock], list[View]]:
        found: list[tuple[MatchedBlock, View]] = [
            ((self.cache.made[_Addressed, code, pairing.to], bound), view)
            for pairing in self.pairings.values()
            for (code, bound), view in zip(*pairing.applying(reads_only), strict=True)
        ]
        found.sort(key=lambda item: item[0][0].block.order)
        return [fit for fit, _ in found], [view for _, view in found]

    @property
    def histories(self) -> list[tuple[AuctionState, tuple[Entry, ...]]]:
        return [history for pairing in self.pairings.values() for history in pairing.histories]

    def __reduce__(self) -> tuple[Any, ...]:
        first = self.turns[0].state if self.turns else self
        return replay, (_first, (first.books, first.auction), str(self.auction))


class Pairing(AuctionState):
    """The auction as the player to call sees it with one other player as partner, or with none.

    The pair's calls are the bids that they addressed to each other, and the public bids that those answered.
    Partner's latest public bid is one of them too, since the next call may answer it.

    Attributes:
        to: Partner's seat, or nothing.
    """

    def __init__(self, whole: OpenState, to: str) -> None:
        self.to, self.addressing = to, bool(to)
        self._everybody, self._calls = whole.players, whole.sides[0]
        auction, book = whole.auction, whole.books[0]
        seats = [auction.seat_at(turn) for turn in range(len(whole.turns))]
        ours, theirs = _share_out(whole.turns, seats, auction.turn, to)
        table = auction.game.seats
        start = table.index(auction.turn)
        by_seat = dict(zip(table[start:] + table[:start], whole.players, strict=True))
        nobody: Player[Turn] = Player(anything(book.space))

        def in_pair(seat: str) -> Player[Turn]:
            own = [
                i
                for i, turn in enumerate(whole.turns)
                if seats[i] == seat and (i in ours or not turn.call.is_bid)
            ]
            player = nobody
            for index in own:
                player = Player(player, whole.turns[index])
            return copy(player).with_hand_of(by_seat[seat])

        me, partner = in_pair(auction.turn), in_pair(to) if to else nobody
        self._opponents = [player for seat, player in by_seat.items() if seat not in (auction.turn, to)]
        acted = [
            seats[i] for i in theirs if seats[i] not in (auction.turn, to) and whole.turns[i].call is not PASS
        ]
        rho = next(
            (by_seat[seat] for seat in acted[::-1] if by_seat[seat].last is not PASS), self._opponents[-1]
        )
        sides = _record(whole.turns, ours), _record(whole.turns, theirs)
        entries = tuple(_history(whole.turns, seats, auction.turn, ours, theirs))
        view = View(book.index.automaton.read(entries), entries, auction.last_bid)
        players = me, self._opponents[0], partner, rho
        super().__init__(auction, whole.cache, whole.books, whole.vulnerable, players, sides, ((view,), ()))
        self.ours, self.forced = auction.bid_turn in ours, whole.forced
        self.addressed = whole.asked is not None

    def address(self, call: Call) -> Call | None:
        """The call that a rule's call becomes here. Passes and doubles are only made in public."""
        if call.is_bid and self.to and not call.to:
            return self.auction.game.calls[f"{call}@{self.to}"]
        return call if call.to == self.to else None

    def _is_forced(self) -> bool:
        return False

    def _imagine(self, calls: list[Call]) -> None:
        return None

    @property
    def seat(self) -> int:
        seats = self.auction.game.seats
        return (seats.index(self.auction.turn) - seats.index(self.auction.seat_at(0))) % len(seats) + 1

    @property
    def everybody(self) -> Everybody:
        if Everybody not in self.shared:
            self.shared[Everybody] = Everybody(self._calls, Record())
        return super().everybody

    def _players_of(self, who: Record) -> Sequence[Player[Turn]]:
        if isinstance(who, Everybody):
            return self._everybody
        return self._opponents if who is self.sides[1] else self.players[: 4 if self.to else 1 : 2]


class _Addressed(BlockCode):
    """A block as it is tried with one partner, from the whole state."""

    def __init__(self, code: BlockCode, to: str) -> None:
        self.block, self.bindings, self._code, self._to = code.block, None, code, to

    @cached_property
    def offers(self) -> Function:
        return partial(self._offers, False)

    @cached_property
    def all_offers(self) -> Function:
        return partial(self._offers, True)

    def _offers(
        self, every: bool, whole: OpenState, view: View, legal: Sequence[str], rows: Sequence[Values]
    ) -> list[Any]:
        code, pairing = self._code, whole.pairings[self._to]
        if code.bindings:
            rows = [row for bound in rows for row in code.bindings(pairing, bound)]
        found = (
            (code.all_offers if every else code.offers)(pairing, view, pairing.legal, rows) if rows else ()
        )
        return [
            (rule, addressed, *rest)
            for rule, call, *rest in found
            if (addressed := pairing.address(call)) and addressed.text in legal
        ]


def _share_out(turns: Sequence[Turn], seats: Sequence[str], me: str, to: str) -> tuple[list[int], list[int]]:
    """The turns of a pair and those against it. A public bid of the pair that has no answer is neither."""
    ours, theirs = [], []
    unanswered: dict[str, int] = {}
    for index, (seat, turn) in enumerate(zip(seats, turns, strict=True)):
        call = turn.call
        if seat == me and (not to or not call.is_bid):
            ours.append(index)
        elif seat not in (me, to) or call.to not in ("", me, to):
            theirs.append(index)
        elif call.to:
            ours += [index, unanswered.get(call.to, index)]
            unanswered.clear()
        elif call.is_bid:
            unanswered[seat] = index
        else:
            (ours if call is PASS else theirs).append(index)
    return sorted({*ours, *(index for seat, index in unanswered.items() if seat == to)}), theirs


def _record(turns: Sequence[Turn], indexes: Sequence[int]) -> Record:
    record = Record()
    for index in indexes:
        record = Record(record, turns[index])
    return record


def _history(
    turns: Sequence[Turn], seats: Sequence[str], me: str, ours: Sequence[int], theirs: Sequence[int]
) -> Iterator[Entry]:
    """The calls as if four sat at the table: between two of the pair's, the opponents' latest action."""
    passed = opposing = Entry(PASS)
    my_turn = True
    for index in sorted([*ours, *theirs, len(turns)]):
        entry = turns[index].effects.entry if index < len(turns) else None
        if entry and index in theirs:
            opposing = opposing if entry.call is PASS else entry
            continue
        if my_turn != (entry is None or seats[index] == me):
            yield from (passed, passed)
            my_turn = not my_turn
        yield opposing
        if entry:
            yield entry
        opposing, my_turn = passed, not my_turn


def _first(cache: StateCache, books: tuple[Rulebook, ...], auction: Auction) -> AuctionState:
    players: tuple[Player[Turn], ...] = (Player(anything(books[0].space)),) * len(books)
    return OpenState(auction, cache, books, players, ())


def first_state(auction: Auction, books: Sequence[Rulebook]) -> AuctionState:
    """The state before the first call. The books go to the seats alternately, from the first seat."""
    game = auction.game
    seated = tuple(books[game.seats.index(seat) % 2] for seat in game.seats)
    empty = game.auction((), auction.dealer, exposed=auction.exposed)
    first = game.seats.index(empty.turn)
    state: AuctionState = StateCache.of(books).first[_first, seated[first:] + seated[:first], empty]
    return state
