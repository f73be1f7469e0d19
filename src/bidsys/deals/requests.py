"""Composed deals, and deals that fit conditions or an auction."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from bidsys.deals.face_up import with_any_face_up
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Auction, Card, Deal, Game, Hand
from bidsys.games.game import CallsLike, CardsLike
from bidsys.rules import Position, any_hand
from bidsys.sampling.dealer import Dealer
from bidsys.sampling.given import face_up_count, read_cards, seat_name
from bidsys.sampling.seat_requests import SeatRequest
from bidsys.sampling.shuffle import random_deals, seed_or_new
from bidsys.system import System, auction_of, opposing
from bidsys.text import quoted

_T = TypeVar("_T")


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
) -> Iterator[Deal]:
    """Endless random deals on which a system makes given calls. All that fit are equally likely.

    >>> import bidsys
    >>> nice = bidsys.load("nice_ideas")
    >>> deal = next(fitting_deals(nice, "1NT P 2C", where={"S": "spades == 4"}, seed=1))
    >>> str(nice.auction(deal))[:8], deal["S"].shape[0]
    ('1NT P 2C', 4)

    Args:
        auction: How the auction starts, with every pass. It may be empty.
        where: A condition for some seats, in the language of the sheets.
        cards: Whole or partial hands for some seats, as for `composed_deals`.
        opponents: The system of East and West, or of B, D and F.
        exposed: The face-up cards of Bridgeote for three or five players, on which the calls may depend.
            If calls are given and these are not, they are drawn first, afresh for each deal.

    Raises:
        DealError: If no deal can fit, or, while iterating, if they are too rare to find.
        BidsysError: If the auction, a condition or a hand cannot be read.
    """
    if not isinstance(system, System):
        raise BidsysError(f"system is a System from load(), not {quoted(system)}")
    game, start = system.game, seed_or_new(seed)
    calls = auction_of(system.game, auction, dealer, vulnerable, exposed)
    conditions, theirs = _by_seat(where, "where", game), opposing(system, opponents)
    if not (calls.calls or conditions or cards or calls.exposed):
        return random_deals(start, game)
    dealer_for = partial(_dealer, system, theirs, calls, conditions, cards)
    if calls.calls and face_up_count(game) and not calls.exposed:
        given = read_cards(_by_seat(cards, "cards", game), game)
        return with_any_face_up(dealer_for, sum(each.named for each in given.values()), game, start)
    return dealer_for(calls.exposed, start).deals()


def _dealer(
    system: System,
    opponents: System,
    calls: Auction,
    conditions: Mapping[str, str],
    cards: Mapping[str, Hand | str] | None,
    exposed: tuple[Card, ...],
    seed: int,
) -> Dealer:
    game = system.game

    def start(dealer: str) -> Position:
        return system.position((), dealer, calls.vulnerable, opponents, exposed=exposed, seat=game.seats[0])

    requests = _requests(cards, game, exposed)
    position = start(calls.dealer)
    for call in calls.calls:
        position = requests[position.auction.turn].add_call(position, call)
    for seat, text in conditions.items():
        its_dealer = game.seats[game.seats.index(seat) - game.first_turn]
        requests[seat].add_condition(text, start(its_dealer))
    return Dealer(list(requests.values()), game, seed, exposed)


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
