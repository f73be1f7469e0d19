"""An auction as the player to call sees it. Positions are made once and shared by all deals."""

from collections.abc import Callable
from typing import Any

from bidsys.games import PASS, Auction, Call, Card
from bidsys.rules.engine.candidates import Candidate, Candidates, first_possible, generate
from bidsys.rules.engine.records import Player, Record, Table
from bidsys.rules.engine.rungs import RUNGS
from bidsys.rules.engine.turn import Turn
from bidsys.rules.engine.views import Applied, Entry, View, applying, with_aliases
from bidsys.rules.engine.visited import cache_for
from bidsys.rules.judgement.estimates import Contest
from bidsys.rules.judgement.sight import Sight
from bidsys.rules.language.automaton import Automaton
from bidsys.rules.logic.formula import Condition
from bidsys.rules.logic.gauges import Gauge
from bidsys.rules.logic.knowledge import anything
from bidsys.rules.logic.memo import BUDGET
from bidsys.rules.logic.situated import Situated
from bidsys.rules.sheets.index import Fit
from bidsys.rules.sheets.rulebook import Rulebook

Start = tuple[tuple[Rulebook, ...], tuple[bool, ...], bool]
"""Each side's book, whether it is vulnerable, and whether the auction is only imagined."""


class Position:
    """The state that conditions read. Pairs and `players` start with the side and the player to call.

    The seats have no names here: `auction` always has the first seat as its dealer.

    Attributes:
        shared: The values of the definitions that have been needed here.
        default: The call of a hand that no rule covers.
        addressing: Whether the rules are being tried for bids addressed to one player.
        addressed: Whether the last bid is addressed to the player to call.
    """

    default = PASS
    addressing = addressed = False

    __slots__ = (
        "_candidates",
        "_sight",
        "_views",
        "auction",
        "balancing",
        "books",
        "cache",
        "forced",
        "imagined",
        "legal",
        "ours",
        "partner",
        "players",
        "rung",
        "shared",
        "sides",
        "visits",
        "vulnerable",
    )

    def __init__(
        self,
        auction: Auction,
        books: tuple[Rulebook, ...],
        vulnerable: tuple[bool, ...],
        players: tuple[Player, ...],
        sides: tuple[Record, Record],
        views: tuple[tuple[View, ...], tuple[View, ...]],
        imagined: bool,
    ) -> None:
        self.auction = auction
        self.books = books
        self.cache = cache_for(books)
        self.vulnerable = vulnerable
        self.players = players
        self.partner = players[2] if len(players) < 6 else max(players[4], players[2], key=_latest_bid)
        self.sides = sides
        self.imagined = imagined
        self.visits = 0
        self.ours = auction.bid_turn >= 0 and (len(auction.calls) - auction.bid_turn) % 2 == 0
        self.balancing = auction.passes_left == 1
        self.rung = RUNGS[auction.game, auction.last_bid.rank]
        self.forced = self._is_forced()
        self._views = views
        self.shared: dict[object, Any] = {}
        self.legal = auction.game.legal(auction)
        self._candidates: Candidates | None = None
        self._sight: Sight | None = None

    def _is_forced(self) -> bool:
        auction, side, partner = self.auction, self.sides[0], self.players[-2].turn
        bid = auction.last_bid
        if bid is auction.game.bids[-1]:
            return False
        if partner and partner.forcing and auction.passes:
            return True
        below_game = side.game_forced and bid.rank < self.rung.goals["game"][bid.strain].rank
        if auction.doubled or not (below_game or bid.rank < side.forced_to):
            return False
        return self.ours or self.balancing

    def after(self, call: Call) -> "Position":
        """The position after a call.

        Raises:
            IllegalCallError: If the laws forbid it.
        """
        position = self.cache.after[self, call.text]
        position.visits += 1
        return position

    def _after(self, text: str) -> "Position":
        call = self.auction.game.calls[text]
        auction = self.auction.then(call)
        self._find_aliases()
        turn = Turn(self, call)
        entry, (ours, theirs) = turn.entry, self._views
        our_patterns, their_patterns = self.books[0].index.automaton, self.books[1].index.automaton
        views = _following(theirs, entry, their_patterns), _following(ours, entry, our_patterns)
        players = (*self.players[1:], Player(self.players[0], turn))
        sides = self.sides[1], Record(self.sides[0], turn)
        books, vulnerable = self.books[::-1], self.vulnerable[::-1]
        return Position(auction, books, vulnerable, players, sides, views, self.imagined)

    @property
    def has_acted(self) -> bool:
        """Whether the side to call has done anything but pass."""
        return self.sides[0].acted

    @property
    def asked(self) -> Turn | None:
        """Partner's latest call, which the player has yet to answer."""
        return self.players[-2].turn

    @property
    def last_turn(self) -> Turn:
        """The call that led here."""
        turn = self.players[-1].turn
        assert turn is not None
        return turn

    @property
    def candidates(self) -> Candidates:
        """The rules by which the player bids here."""
        if self._candidates is None:
            self._candidates = Candidates(*self._applying(reads_only=False))
        return self._candidates

    def _applying(self, reads_only: bool) -> tuple[list[Fit], list[View]]:
        self._find_aliases()
        return applying(self.books[0], self._views[0], reads_only)

    def forget_definitions(self) -> None:
        """Free the values of the definitions, once all the candidates are known."""
        self.shared.clear()

    def asking(self, call: Call) -> tuple["Position", Call]:
        """The position and the call as the rule that makes a call is given them."""
        return self, call

    def _find_aliases(self) -> None:
        if self.books[0].aliases and not self.imagined and self._candidates is None:
            ours, theirs = self._views
            self._views = with_aliases(self, ours, self.books[0], self._imagine), theirs

    @property
    def histories(self) -> list[tuple["Position", tuple[Entry, ...]]]:
        """The auction as the side to call reads it: as it is, and as its `as` sections rewrite it."""
        self._find_aliases()
        return [(self, view.entries) for view in self._views[0]]

    def blocks(self, *, reads_only: bool) -> list[Applied]:
        """The blocks that apply here: those that bid, or those that only read."""
        fits, views = self._applying(reads_only)
        return [(block, view, bound) for (block, bound, _), view in zip(fits, views, strict=True)]

    def plain_reading(self, call: Call) -> Candidate | None:
        """How to read a call that no rule makes."""
        found = [each for each in generate(self, self.blocks(reads_only=True)) if each.call is call]
        return (first_possible(self, found) or found[0]) if found else None

    def _imagine(self, calls: list[Call]) -> tuple[Entry, ...] | None:
        """How both sides would read an auction that did not take place, if it is a legal one."""
        turned = slice(None, None, -1 if len(calls) % 2 else 1)
        position = _first((self.books[turned], self.vulnerable[turned], True))
        for call in calls:
            if call.text not in position.legal:
                return None
            position = position.after(call)
        return position._views[0][0].entries

    def __reduce__(self) -> tuple[Any, ...]:
        """A position pickles as the way to it."""
        turned = slice(None, None, -1 if len(self.auction.calls) % 2 else 1)
        return replay, (
            _first,
            (self.books[turned], self.vulnerable[turned], self.imagined),
            str(self.auction),
        )

    # What follows is called by compiled conditions: see `vocabulary`.

    @property
    def seat(self) -> int:
        return len(self.auction.calls) % len(self.players) + 1

    @property
    def other_partner(self) -> Player:
        others = [player for player in self.players[2::2] if player is not self.partner]
        return others[0] if others else Player(anything(self.books[0].space))

    def face_up(self, rank: str, suit: str) -> bool:
        return Card(suit, rank) in self.auction.exposed

    def face_up_length(self, suit: str) -> int:
        return sum(card.suit == suit for card in self.auction.exposed)

    @property
    def contest(self) -> Contest:
        auction = self.auction
        return auction.last_bid.rank, auction.doubled, self.ours, self.vulnerable

    def situate(self, condition: Condition) -> Condition:
        """A folded condition, with the sight of this position if it needs one."""
        if condition is True or condition is False or not condition.scenic:
            return condition
        return Situated(condition, self._sight or self.sight)

    @property
    def sight(self) -> Sight:
        if self._sight is None:
            self._sight = Sight(self)
        return self._sight

    @property
    def table(self) -> Table:
        if Table not in self.shared:
            self.shared[Table] = Table(*self.sides)
        table: Table = self.shared[Table]
        return table

    def shown(self, who: Record, gauge: Gauge, statistic: str) -> Any:
        """What a side has shown in all, or the player who has shown the most."""
        if isinstance(who, Table):
            return max(gauge.read(player.known, statistic) for player in self.players)
        figures = [gauge.read(player.known, statistic) for player in self.players[who is self.sides[1] :: 2]]
        return max(figures) if gauge.boolean else sum(figures)


def _latest_bid(player: Player) -> int:
    return player.last_bid.rank


def _following(views: tuple[View, ...], entry: Entry, automaton: Automaton) -> tuple[View, ...]:
    if len(views) == 1:
        return (views[0].then(entry, automaton),)
    return tuple([view.then(entry, automaton) for view in views])


def _start(key: Start) -> Position:
    books, vulnerable, imagined = key
    game = books[0].game
    players = (Player(anything(books[0].space)),) * len(game.seats)
    auction = Auction(game, game.seats[0], "None")
    ours, theirs = (View(book.index.automaton.start(theirs=side == 1)) for side, book in enumerate(books))
    return Position(auction, books, vulnerable, players, (Record(), Record()), ((ours,), (theirs,)), imagined)


def _first(key: Start) -> Position:
    return cache_for(key[0]).starts[_start, key]


def replay(first: Callable[[Any], Position], key: object, calls: str) -> Position:
    """The position after some calls, from the first one for a key."""
    with BUDGET.working():
        position = first(key)
        for text in calls.split():
            position = position.after(position.auction.game.calls[text])
    return position


def start(auction: Auction, north_south: Rulebook, east_west: Rulebook) -> Position:
    """The position before the first call of an auction."""
    if not auction.game.fixed_sides:
        from bidsys.rules.engine import pairings

        return pairings.start(auction, (north_south, east_west))
    seats = auction.seat_at(0), auction.seat_at(1)
    books = tuple((north_south, east_west)[auction.game.seats.index(seat) % 2] for seat in seats)
    return _first((books, tuple(map(auction.is_vulnerable, seats)), False))
