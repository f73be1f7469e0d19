"""`load`, and the `System` that it gives, which bids hands and reads auctions."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from types import MappingProxyType
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from bidsys.errors import BidsysError
from bidsys.games import PASS, Auction, Call, Contract, Deal, Game, Hand
from bidsys.games.game import CallsLike, CardsLike, DealLike
from bidsys.loading import LIBRARY as LIBRARY
from bidsys.loading import Loaded, Recipe, find, unpack
from bidsys.messages import Message
from bidsys.rules import Decision, HandSet, Meaning, OptionValue, Position, Thought
from bidsys.rules.engine.position import first_state
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.engine.states import StateCache
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.text import quoted
from bidsys.threads import cached_property

if TYPE_CHECKING:
    from bidsys.lookahead import Weighed
    from bidsys.rules.compile.layers import Layer, LayerStack
    from bidsys.rules.sheet.models import Sheet


@dataclass(frozen=True, slots=True)
class BidAuction:
    """A deal that has been bid.

    Attributes:
        auction: The calls with their dealer and vulnerability.
        decisions: For each call, the rule that made it and its meaning.
    """

    deal: Deal
    auction: Auction
    decisions: tuple[Decision, ...]

    @property
    def calls(self) -> tuple[Call, ...]:
        """The calls, from the first to speak."""
        return self.auction.calls

    @property
    def contract(self) -> Contract | None:
        """The contract, or None if the deal was passed out."""
        return self.auction.contract

    @property
    def declarer(self) -> str | None:
        """The seat that plays it, or None."""
        return self.auction.declarer

    def __str__(self) -> str:
        return str(self.auction)


class System:
    """A loaded sheet. `load` makes one. It never changes, can serve several threads, and pickles.

    Attributes:
        name: The sheet's name.
        game: Its game.
        options: The value of each option.
        lang: The language that was asked for, if any.
        path: The whole path of the top sheet.
        program: The compiled rules, for the project's own tools.
    """

    def __init__(self, book: Loaded) -> None:
        self.name = book.program.name
        self.game = book.game
        self.options: Mapping[str, OptionValue] = MappingProxyType(book.program.options)
        self._book = book
        self.program = book.program
        self._recipe = book.recipe
        self.path = book.recipe.path
        self.lang = book.recipe.lang
        # The states met against each other system are kept until either of the two is dropped.
        self._states: WeakKeyDictionary[System, StateCache] = WeakKeyDictionary()

    @cached_property
    def _stack(self) -> "LayerStack":
        """The sheets as data. Bidding does not need them, so they are read again when they are asked for."""
        return self._book.layers()

    @property
    def layers(self) -> "Sequence[Layer]":
        """The layers of sheets, from the highest, for the project's own tools."""
        return self._stack.layers

    @property
    def sheet(self) -> "Sheet":
        """The top sheet, as data."""
        return self._stack.chain[0].sheet

    @cached_property
    def sheets(self) -> "Mapping[str, Sheet]":
        """Every file that the system uses, in the order in which their rules are tried."""
        files = (file.sheet for layer in self._stack.layers for file in layer.files)
        return MappingProxyType(dict(zip(self.program.files, files, strict=True)))

    def position(
        self,
        auction: Auction | CallsLike = "",
        dealer: str = "N",
        vulnerable: str = "None",
        opponents: "System | None" = None,
        *,
        exposed: CardsLike | None = None,
        seat: str | None = None,
    ) -> Position:
        """An auction in progress, from which to bid, to read calls and to go on.

        Args:
            auction: The calls so far. An `Auction` brings its own dealer, vulnerability and face-up cards.
            opponents: The other side's system.
            exposed: The face-up cards of Bridgeote for three or five players.
            seat: A seat of the side that plays this system. By default it is the side whose turn it is.
        """
        calls = auction_of(self.game, auction, dealer, vulnerable, exposed)
        with LOCK:
            state = self._start(calls, opponents, calls.turn if seat is None else self.game.seat(seat))
            for call in calls.calls:
                state = state.after(call)
        return Position(state, calls, self.lang, _look_ahead)

    def bid(
        self,
        hand: Hand | str,
        auction: Auction | CallsLike = "",
        dealer: str = "N",
        vulnerable: str = "None",
        *,
        opponents: "System | None" = None,
        exposed: CardsLike | None = None,
        think: bool = False,
    ) -> Decision:
        """The call that a hand makes when it is its turn. `opponents` is the other side's system.

        `exposed` are the face-up cards of Bridgeote for three or five players. An `Auction` brings its own,
        and its dealer and vulnerability. With `think`, look-ahead settles a close decision.
        """
        cards = self.game.hand(hand)
        return self.position(auction, dealer, vulnerable, opponents, exposed=exposed).bid(cards, think=think)

    def read(
        self,
        auction: Auction | CallsLike,
        dealer: str = "N",
        vulnerable: str = "None",
        *,
        opponents: "System | None" = None,
        exposed: CardsLike | None = None,
    ) -> list[Meaning]:
        """The meaning of each call. `opponents` is the system of East and West."""
        position = self.position(
            auction, dealer, vulnerable, opponents, exposed=exposed, seat=self.game.seats[0]
        )
        return position.meanings

    def auction(
        self,
        deal: DealLike,
        dealer: str = "N",
        vulnerable: str = "None",
        *,
        opponents: "System | None" = None,
        exposed: CardsLike | None = None,
        think: bool = False,
    ) -> BidAuction:
        """Bid a whole deal. `opponents` is the system of East and West. With `think`, all look ahead."""
        cards = self.game.deal(deal)
        self.game.check_exposed(self.game.exposed(exposed), cards)
        calls = self.game.auction((), dealer, vulnerable, exposed=cards.exposed or None)
        if think:
            return _think_out(self.position(calls, opponents=opponents, seat=self.game.seats[0]), cards)
        if not self.game.fixed_sides:
            return self._bid_for_partners(cards, calls, opponents)
        seats = [calls.seat_at(turn) for turn in range(len(cards.seats))]
        turns = cycle([(seat, MeasuredHand(self._book.space, cards[seat])) for seat in seats])
        decisions = []
        with LOCK:
            state = self._start(calls, opponents)
            while True:
                seat, hand = next(turns)
                decisions.append(decision := Decision(state, hand, seat, self.lang))
                if decision.call is PASS and state.balancing:
                    return BidAuction(cards, _closed(state.auction, calls), tuple(decisions))
                state = state.after_if_common(decision.call)

    def _bid_for_partners(self, deal: Deal, start: Auction, opponents: "System | None") -> BidAuction:
        """Bid a deal without fixed sides, where the turn does not just go round."""
        hands, decisions = {seat: MeasuredHand(self._book.space, deal[seat]) for seat in deal.seats}, []
        with LOCK:
            state = self._start(start, opponents)
            while not (auction := state.auction).is_over:
                decisions.append(decision := Decision(state, hands[auction.turn], auction.turn, self.lang))
                state = state.after_if_common(decision.call)
        return BidAuction(deal, auction, tuple(decisions))

    def weigh(
        self,
        hand: Hand | str,
        auction: Auction | CallsLike = "",
        dealer: str = "N",
        vulnerable: str = "None",
        *,
        calls: Iterable[Call | str] | None = None,
        opponents: "System | None" = None,
        exposed: CardsLike | None = None,
        layouts: int | None = None,
        seed: int = 1,
    ) -> "list[Weighed]":
        """What some calls would gain over this system's own, by looking ahead. The best comes first.

        Args:
            calls: By default the system's own, and any others that look better at first sight.
            opponents: The other side's system.
            exposed: The face-up cards of Bridgeote for three or five players.
            layouts: On how many layouts a call is bid out at most. One that is plainly worse gets fewer.

        Raises:
            BidsysError: If the auction is over, or a call is illegal.
        """
        from bidsys.lookahead import LAYOUTS, weigh  # bidding alone does not need it

        position = self.position(auction, dealer, vulnerable, opponents, exposed=exposed)
        return weigh(position, hand, calls, LAYOUTS if layouts is None else layouts, seed)

    def empty_caches(self, *, keep_rules: bool = False) -> None:
        """Give back the memory of this system's caches. No result changes.

        With `keep_rules`, only what was worked out about auctions goes, and the rules stay ready to use.
        """
        self._book.empty(rules_too=not keep_rules)

    def keep_more_auctions(self, times: int) -> None:
        """Make the cache of auctions some times larger. The check meets each auction at every stage."""
        self._book.code.of_auctions.limit *= times

    def statistic(self, hands: HandSet, measure: str, name: str) -> float:
        """A measure's `min`, `max`, `low`, `high` or `mean` in a set of hands, for the check."""
        with LOCK:
            found: float = self._book.queries[measure].read(hands, name)
        return found

    def _start(self, calls: Auction, opponents: "System | None", seat: str | None = None) -> AuctionState:
        """The state before the first call, with this system in a given seat or else in the first."""
        theirs = opposing(self, opponents)
        books = self._book, theirs._book
        state = first_state(calls, *(books[::-1] if seat and self.game.seats.index(seat) % 2 else books))
        self._states[theirs] = state.cache
        return state

    def reloaded(self, options: Mapping[str, OptionValue] | None = None) -> "System":
        """The same system with whole paths. Given `options`, it has those and no other settings."""
        written = self._recipe._replace(options=dict(options or {}), add=(), drop=())
        return System(Loaded(self._recipe if options is None else written))

    def with_options(self, options: Mapping[str, OptionValue]) -> "System":
        """The system with all its settings, but for some options, from its files as they are now."""
        return System(Loaded(self._recipe._replace(options={**self._recipe.options, **options}, files=())))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, self._recipe.packed()

    def __repr__(self) -> str:
        return f"<System {self.name}>"


def auction_of(
    game: Game, auction: Auction | CallsLike, dealer: str, vulnerable: str, exposed: CardsLike | None = None
) -> Auction:
    """The auction that a caller gave. An `Auction` brings its own dealer, vulnerability and face-up cards."""
    if isinstance(auction, Auction):
        exposed = auction.exposed or exposed
        return game.auction(auction.calls, auction.dealer, auction.vulnerable, exposed=exposed)
    return game.auction(auction, dealer, vulnerable, exposed=exposed)


def require_system(system: object) -> None:
    """Refuse an argument `system` that is not a `System`."""
    if not isinstance(system, System):
        raise BidsysError(f"system is a System from load(), not {quoted(system)}")


def opposing(system: System, opponents: System | None) -> System:
    """The other side's system, which by default is the same.

    Raises:
        BidsysError: If it is no system for the same game.
    """
    if opponents is None:
        return system
    if not isinstance(opponents, System):
        raise BidsysError(f"opponents is a System from load(), not {quoted(opponents)}")
    if opponents.game is not system.game:
        if opponents.game.name == system.game.name:
            raise BidsysError(
                Message(
                    "{} and {} are not systems for the same number of players", system.name, opponents.name
                )
            )
        raise BidsysError(Message("{} and {} are not systems for the same game", system.name, opponents.name))
    return opponents


def _look_ahead(position: Position, hand: Hand, calls: list[Call]) -> Thought:
    from bidsys.lookahead import think  # bidding alone does not need it

    return think(position, hand, calls)


def _think_out(position: Position, deal: Deal) -> BidAuction:
    """Bid a deal with look-ahead, a position at a time."""
    decisions = []
    while not position.auction.is_over:
        decisions.append(decision := position.bid(deal[position.auction.turn], think=True))
        position = position.after(decision.call)
    return BidAuction(deal, position.auction, tuple(decisions))


def _unpacked(*packed: Any) -> System:
    return System(unpack(*packed))


def _closed(auction: Auction, start: Auction) -> Auction:
    """An auction with its last pass, and with the dealer and the vulnerability of another."""
    state = auction.last_bid, auction.bid_turn, auction.doubled, auction.passes + 1
    return Auction(start.game, start.dealer, start.vulnerable, (*auction.calls, PASS), *state)


def load(
    name: str | os.PathLike[str],
    options: Mapping[str, OptionValue] | None = None,
    add: Iterable[str] = (),
    drop: Iterable[str] = (),
    *,
    lang: str | None = None,
) -> System:
    """Load a shipped system by its name, or a sheet by its path.

    Args:
        options: Values for the sheet's options.
        add: Conventions to add, from the catalogue or by path.
        drop: Conventions, chapters or titles of sections to leave out.
        lang: The language of the explanations, where the sheet has it.

    Raises:
        SheetError: With every fault in the sheet.
        BidsysError: If the sheet, an option or a convention is unknown.
    """
    if not isinstance(options, Mapping | None):
        raise BidsysError(f"options is a mapping of names to values, not {quoted(options)}")
    if not isinstance(lang, str | None):
        raise BidsysError(f"lang is a text such as 'fr', not {quoted(lang)}")
    return System(Loaded(Recipe(find(name), dict(options or {}), _names(add), _names(drop), lang)))


def _names(names: Iterable[str] | None) -> tuple[str, ...]:
    if names is None:
        return ()
    return tuple(map(str, names if isinstance(names, Iterable) and not isinstance(names, str) else [names]))
