"""A defender's cards as the sheet wants them: the card to lead from a suit, and the signal among equals."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Card
from bidsys.play.view import View
from bidsys.text import quoted

if TYPE_CHECKING:
    from bidsys.system import System

_RANKS = BRIDGE.deck.ranks
_SMALL = BRIDGE.deck.small


def system_of(view: View, seat: str) -> "System":
    """A seat's system. Where none is known, SAYC's leads and signals are assumed."""
    return view.systems.get(seat) or _standard()


@cache
def _standard() -> "System":
    from bidsys.system import load

    return load("sayc")


def conventional_card(view: View, suit: str) -> Card:
    """The card that the sheet leads from what the hand on turn has left in a suit.

    Raises:
        BidsysError: If the view is not of the chooser in bridge, or the hand has no such suit.
    """
    if not (holding := _holding(view, suit)):
        raise BidsysError(f"{view.turn} has no card of the suit {quoted(suit)}")
    return Card(suit, system_of(view, view.turn).program.carding.lead(holding, view.contract.strain)[0])


def signal_card(view: View, cards: Iterable[Card]) -> Card:
    """The one to play of some legal cards that would all do as well. They should be of one suit.

    A defender leads the conventional card of a new suit, or the top of touching honours, and otherwise
    signals with the first small card. Any other choice is the lowest.

    Raises:
        BidsysError: If there is no card, one is not legal, or the game is not bridge.
    """
    rising = sorted(cards, key=lambda card: -_RANKS.find(card.rank))
    if not rising or not set(rising) <= set(view.legal_cards()):
        raise BidsysError(
            f"a signal is chosen from the legal cards of the chooser, not from {quoted(rising)}"
        )
    lowest, strain = rising[0], view.contract.strain
    holding = _holding(view, lowest.suit)
    rising = [card for card in rising if card.suit == lowest.suit]
    if view.seat == view.declarer or len(rising) == 1:
        return lowest
    fresh = all(card.suit != lowest.suit for seat, card in view.played if seat == view.turn)
    small = [card for card in rising if card.rank in _SMALL] or [lowest]
    occasion = _occasion(view, lowest.suit)
    if occasion is None:
        agreed = conventional_card(view, lowest.suit)
        if agreed in rising and (fresh or len(holding) == 2):
            return agreed
        return lowest if lowest.rank in _SMALL else rising[-1]
    if lowest.suit == strain or not (fresh or occasion == "giving_a_ruff"):
        return lowest
    carding = system_of(view, view.turn).program.carding
    return small[-1] if carding.signals_high(occasion, holding, strain, _entry(view, lowest.suit)) else lowest


def _holding(view: View, suit: str) -> str:
    if view.game is not BRIDGE or view.seat != view.chooser:
        raise BidsysError(
            "leads and signals are for the view of the seat that is to choose a card, in bridge"
        )
    return "".join(card.rank for card in view.hands[view.turn] if card.suit == suit)


def _occasion(view: View, suit: str) -> str | None:
    """What a sheet calls this turn, or None if it is a plain lead."""
    if view.trick:
        if view.trick[0].suit != suit:
            return "discard"
        return "partners_lead" if len(view.trick) == 2 else "declarers_lead"
    if view.contract.strain in (suit, "NT"):
        return None
    partner = BRIDGE.seats[BRIDGE.seats.index(view.turn) - 2]
    rounds = [trick for trick in view.tricks if trick.cards[0].suit == suit]
    void = any(trick.cards[trick.seats.index(partner)].suit != suit for trick in rounds)
    return "giving_a_ruff" if void or all(card.suit != suit for card in view.unseen()) else None


def _entry(view: View, suit: str) -> str | None:
    """Whether the hand has the better top card in the higher or in the lower of the two other side suits."""
    others = [_holding(view, each) for each in SUITS if each not in (suit, view.contract.strain)]
    higher, lower = (min(_RANKS.index(holding[0]), 2) if holding else 2 for holding in others[:2])
    return None if higher == lower else "higher" if higher < lower else "lower"
