"""Follows the play of a bridge deal from one seat, where nobody has the other hands.

`Play.view` hides cards that it knows. Here a `View` is built from the cards as they appear, and each is
checked against all that the seat has seen.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from bidsys.errors import HandError, IllegalCardError
from bidsys.games import Auction, Card, Hand
from bidsys.games.cards import shown
from bidsys.games.suits import SUIT_WORDS
from bidsys.play.laws import laws_of
from bidsys.play.view import View
from bidsys.system import System


def first_view(auction: Auction, seat: str, hand: Hand, systems: Mapping[str, System]) -> View:
    """What a seat knows before the opening lead, after an auction that ended in a contract."""
    laws, contract = laws_of(auction.game), auction.contract
    assert contract is not None
    public = auction, contract, auction.game.declarer(auction), laws.dummy(auction), (), ()
    return View(*public, laws.leader(auction), seat, {seat: hand.cards}, systems)


def with_dummy(view: View, hand: Hand) -> View:
    """The view once dummy's cards are down.

    Raises:
        HandError: If one of them has been seen elsewhere.
    """
    unseen = view.unseen()
    if twice := [card for card in hand if card not in unseen]:
        raise HandError(f"{shown(twice)} cannot be in two hands")
    seats = [seat for seat in view.game.seats if seat in view.hands or seat == view.dummy]
    return replace(
        view, hands={seat: hand.cards if seat == view.dummy else view.hands[seat] for seat in seats}
    )


def with_card(view: View, card: Card) -> View:
    """The view after the next card.

    Raises:
        IllegalCardError: If the seat can tell that its player does not hold it, or has not followed suit.
    """
    turn = view.turn
    if turn in view.hands:
        view.check_card(card, view.hands[turn])
        left = tuple(held for held in view.hands[turn] if held != card)
        return replace(view.after_unchecked(card), hands={**view.hands, turn: left})
    if card not in view.unseen():
        holder = next((seat for seat, held in view.hands.items() if card in held), None)
        place = f"is in {holder}'s hand" if holder else "has been played already"
        raise IllegalCardError(f"{shown([card])} {place}")
    if (turn, card.suit) in _voids(view):
        raise IllegalCardError(f"{turn} has revoked: earlier, it did not follow to {SUIT_WORDS[card.suit]}")
    after = view.after_unchecked(card)
    if not _can_be_dealt(after):
        raise IllegalCardError("somebody has revoked: no deal fits the cards that have been played")
    return after


def _voids(view: View) -> set[tuple[str, str]]:
    """Each seat that has failed to follow, with the suit."""
    cards, size = view.cards, len(view.game.seats)
    led = (cards[turn - turn % size].suit for turn in range(len(cards)))
    return {(seat, suit) for (seat, card), suit in zip(view.played, led, strict=True) if card.suit != suit}


def _can_be_dealt(view: View) -> bool:
    """Whether the hidden hands have room for the unseen cards, given the voids that they have shown."""
    voids, unseen, players = _voids(view), view.unseen(), [seat for seat, _ in view.played]
    hidden = [seat for seat in view.game.seats if seat not in view.hands]
    holders = [{seat for seat in hidden if (seat, card.suit) not in voids} for card in unseen]
    return all(
        sum(each.issubset(group) for each in holders)
        <= sum(view.game.deck.hand_size - players.count(seat) for seat in group)
        for size in range(len(hidden))
        for group in combinations(hidden, size)
    )
