"""Composed deals, and deals that fit conditions or an auction."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self, TypeVar

from bidsys.deals.face_up import with_any_face_up
from bidsys.deals.starts import Start, read_start
from bidsys.errors import BidsysError, DealError
from bidsys.games import BRIDGE, Auction, Call, Card, Deal, Game, Hand
from bidsys.games.game import CallsLike, CardsLike
from bidsys.rules import Position, RuleRef, any_hand
from bidsys.sampling.dealer import Dealer
from bidsys.sampling.given import face_up_count, read_cards, seat_name
from bidsys.sampling.mixture import Mixture
from bidsys.sampling.seat_requests import SeatRequest
from bidsys.sampling.shuffle import branch, random_deals, seed_or_new
from bidsys.sampling.together import Together
from bidsys.system import BidAuction, System, auction_of, opposing, require_system
from bidsys.text import quoted

_T = TypeVar("_T")
_OF_A_SEAT = re.compile(r"(?i)\b(?!(?:ns|ew|eo)\b)[^\W\d]+\W*\.")
RuleTest = Callable[[RuleRef], bool]


def composed_deals(
    cards: Mapping[str, Hand | str],
    seed: int | None = None,
    game: Game = BRIDGE,
    *,
    exposed: CardsLike | None = None,
) -> Iterator[Deal]:
    """Endless random deals in which some seats hold given cards. An `x` is any free small card.

    `exposed` are the face-up cards of Bridgeote for three or five players, which are otherwise random.

    >>> deal = next(composed_deals({"S": "AKxxx.Qx.Jxx.xxx", "W": "QJ..."}))
    >>> deal["S"].shape, deal["W"]["S"][:2]
    ((5, 2, 3, 3), 'QJ')

    Raises:
        HandError: If a hand is unreadable or too long, a card is given twice, or small cards run out.
    """
    face_up = game.exposed(exposed)
    return Dealer(list(_requests(cards, game, face_up).values()), game, seed_or_new(seed), face_up).deals()


def fitting_deals(
    system: System,
    auction: Auction | CallsLike = "",
    dealer: str = "N",
    vulnerable: str = "None",
    *,
    where: Mapping[str, str] | None = None,
    cards: Mapping[str, Hand | str] | None = None,
    opponents: System | None = None,
    seed: int | None = None,
    exposed: CardsLike | None = None,
    together: str | None = None,
) -> Iterator[Deal]:
    """Endless random deals on which a system makes given calls. All that fit are equally likely.

    >>> import bidsys
    >>> nice = bidsys.load("nice_ideas")
    >>> deal = next(fitting_deals(nice, "1NT P 2C", where={"S": "spades == 4"}, seed=1))
    >>> str(nice.auction(deal))[:8], deal["S"].shape[0]
    ('1NT P 2C', 4)

    Args:
        auction: How the auction starts, with every pass. It may be empty, or have wildcards: `1M P 2M`.
        where: A condition for some seats, in the language of the sheets.
        cards: Whole or partial hands for some seats, as for `composed_deals`.
        opponents: The system of East and West, or of B, D and F.
        exposed: The face-up cards of Bridgeote for three or five players, on which the calls may depend.
            If calls are given and these are not, they are drawn first, afresh for each deal.
        together: A condition on several hands, such as `north.hcp + south.hcp >= 25`.

    Raises:
        DealError: If no deal can fit, or, while iterating, if they are too rare to find.
        BidsysError: If the auction, a condition or a hand cannot be read.
    """
    request = Request.of(system, opponents, cards, where, together, exposed)
    if isinstance(auction, str):
        start, table = (
            read_start(auction, system, request.opponents),
            system.game.auction((), dealer, vulnerable),
        )
    else:
        table = auction_of(system.game, auction, dealer, vulnerable, exposed)
        start, request = Start(table.calls), replace(request, exposed=table.exposed)
    return request.deals(start, table.dealer, table.vulnerable, seed_or_new(seed))


@dataclass(frozen=True, slots=True)
class Request:
    """Who bids, and all that is asked of the hands apart from their calls. See `fitting_deals`."""

    system: System
    opponents: System
    cards: Mapping[str, Hand | str] = field(default_factory=dict)
    where: Mapping[str, str] = field(default_factory=dict)
    together: str | None = None
    exposed: tuple[Card, ...] = ()

    @classmethod
    def of(
        cls,
        system: System,
        opponents: System | None,
        cards: Mapping[str, Hand | str] | None,
        where: Mapping[str, str] | None,
        together: str | None,
        exposed: CardsLike | None,
    ) -> Self:
        """The request for what a caller gave."""
        require_system(system)
        game = system.game
        by_seat = _by_seat(cards, "cards", game), _by_seat(where, "where", game)
        return cls(system, opposing(system, opponents), *by_seat, together, game.exposed(exposed))

    @property
    def names_seats(self) -> bool:
        """Whether anything is asked of a particular seat or side."""
        return bool(self.cards or self.where or self.together is not None)

    @property
    def tells_partners_apart(self) -> bool:
        """Whether it asks anything of a seat, and not just of a side."""
        return bool(self.cards or self.where or _OF_A_SEAT.search(self.together or ""))

    def is_ours(self, seat: str) -> bool:
        """Whether a seat is on North's side. Without fixed sides, it is any seat that plays the system."""
        game = self.system.game
        return game.seats.index(seat) % 2 == 0 or (not game.fixed_sides and self.opponents is self.system)

    def first(self, dealer: str, vulnerable: str, exposed: Sequence[Card] = ()) -> Position:
        """The position before the first call."""
        seat = self.system.game.seats[0]
        return self.system.position(
            (), dealer, vulnerable, self.opponents, exposed=exposed or None, seat=seat
        )

    def bid(self, deal: Deal, dealer: str, vulnerable: str) -> BidAuction:
        """A deal's whole auction."""
        return self.system.auction(deal, dealer, vulnerable, opponents=self.opponents)

    def deals(
        self,
        start: Start,
        dealer: str,
        vulnerable: str,
        seed: int,
        by: RuleTest | None = None,
        patience: int | None = None,
    ) -> Iterator[Deal]:
        """Endless deals whose auction has a start. With `by`, its last call fits one of those rules."""
        game = self.system.game
        if not (start or self.names_seats or self.exposed):
            return random_deals(seed, game)

        def dealer_for(exposed: tuple[Card, ...], seed: int) -> Dealer | Mixture:
            first = self.first(dealer, vulnerable, exposed)
            dealers, errors = [], []
            for place, calls in enumerate(start.beginnings(first)):
                try:
                    dealers.append(self.dealer(first, calls, branch(seed, place) if place else seed, by))
                except DealError as error:
                    errors.append(error)
            if not dealers:
                raise errors[0]
            return Mixture(dealers, branch(seed, 0)) if dealers[1:] else dealers[0]

        if start and face_up_count(game) and not self.exposed:
            placed = sum(each.named for each in read_cards(self.cards, game).values())
            deals = with_any_face_up(dealer_for, placed, game, seed)
        else:
            deals = dealer_for(self.exposed, seed).deals(patience)
        return start.among(deals, partial(self.first, dealer, vulnerable))

    def dealer(self, first: Position, calls: Sequence[Call], seed: int, by: RuleTest | None = None) -> Dealer:
        """The dealer for some calls from the first position.

        Raises:
            DealError: If it is plain that no deal fits.
        """
        game, table = self.system.game, first.auction
        requests = _requests(self.cards, game, table.exposed)
        before = position = first
        for call in calls:
            before, position = position, requests[position.auction.turn].add_call(position, call)
        if by:
            requests[before.auction.turn].add_rules(before, position.auction.calls[-1], by)
        dealers = {seat: game.seats[place - game.first_turn] for place, seat in enumerate(game.seats)}
        for seat, text in self.where.items():
            requests[seat].add_condition(text, self.first(dealers[seat], table.vulnerable, table.exposed))
        seats, together = list(requests.values()), None
        if self.together is not None:
            opening = partial(self.system.position, (), vulnerable=table.vulnerable, exposed=table.exposed)
            openings = {seat: opening(dealers[seat]) for seat in game.seats}
            term = openings[game.seats[0]].joint_condition(self.together, openings)
            together = Together(term, self.together, seats, game)
        return Dealer(seats, game, seed, table.exposed, together=together)


def _requests(
    cards: Mapping[str, Hand | str] | None, game: Game, exposed: Sequence[Card]
) -> dict[str, SeatRequest]:
    given = read_cards(_by_seat(cards, "cards", game), game, exposed)
    return {seat: SeatRequest(seat, given[seat], any_hand(game)) for seat in game.seats}


def _by_seat(values: Mapping[str, _T] | None, name: str, game: Game) -> dict[str, _T]:
    if not isinstance(values, Mapping | None):
        raise BidsysError(f"{name} is a mapping of seats to texts, not {quoted(values)}")
    found: dict[str, _T] = {}
    for key, value in (values or {}).items():
        if (seat := game.seat(key)) in found:
            raise BidsysError(f"{name} names {seat_name(seat, game.deck)} twice")
        found[seat] = value
    return found
