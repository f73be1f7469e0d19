"""Explains a hinted bridge card by what it does in its trick, using only what its player can see."""

from bidsys.games import Card
from bidsys.play import View
from bidsys.play.laws import laws_of
from bidsys.translations import N_


def card_reason(view: View, card: Card) -> str:
    """The reason for a card, in English."""
    if len(view.legal_cards()) == 1:
        return N_("It is the only card that you may play.")
    return _following(view, card) if view.trick else _leading(view, card)


def _beaten_by(view: View, card: Card, others: list[Card]) -> bool:
    winner, strain = laws_of(view.game).winner, view.contract.strain
    return any(winner((card, other), strain) for other in others if other.suit == card.suit)


def _theirs(view: View) -> list[Card]:
    """The cards that the other side may hold."""
    seats = view.game.seats
    opponents = seats[1 - seats.index(view.seat) % 2 :: 2]
    return [*view.unseen(), *(card for seat in opponents for card in view.hands.get(seat, ()))]


def _leading(view: View, card: Card) -> str:
    theirs, trumps = _theirs(view), view.contract.strain
    declaring = view.seat == view.declarer
    if card.suit == trumps and declaring and any(other.suit == trumps for other in theirs):
        return N_("It draws trumps: the defenders still have some.")
    if not _beaten_by(view, card, theirs):
        return N_("It is a winner: they hold no higher card in the suit.")
    if declaring:
        (other,) = (cards for seat, cards in view.hands.items() if seat != view.turn)
        across = [each for each in other if each.suit == card.suit]
        if not across and any(each.suit == trumps for each in other):
            return N_("The other hand has none of the suit, and can ruff.")
        if any(not _beaten_by(view, each, theirs) for each in across):
            return N_("It leads toward a winner in the other hand.")
        if any(each.rank in "KQJ" for each in across) and _beaten_by(view, card, across):
            return N_("It leads toward an honour in the other hand.")
    else:
        led = (trick for trick in view.tricks if trick.seats[0] not in (view.seat, view.declarer, view.dummy))
        if any(trick.cards[0].suit == card.suit for trick in led):
            return N_("It returns partner's suit.")
    held = [each.suit for each in view.hands[view.turn]]
    if card.suit == trumps:
        return N_("It takes a round of trumps.")
    if held.count(card.suit) == 1 and trumps in held:
        return N_("It empties the suit, so that this hand can ruff it later.")
    if held.count(card.suit) >= 4 or card.rank in "KQJ":
        return N_("It drives out their higher cards, to set up the suit.")
    return N_("It gives up the lead with a card that is no winner.")


def _following(view: View, card: Card) -> str:
    winner, strain, trick = laws_of(view.game).winner, view.contract.strain, view.trick
    partner_ahead = winner(trick, strain) == len(trick) - 2
    if winner((*trick, card), strain) < len(trick):
        lower = any(_beaten_by(view, other, [card]) for other in view.legal_cards())
        if lower and view.seat != view.declarer and card.rank in view.game.deck.small:
            return N_("It is a signal to partner: a higher card than you need play.")
        if card.suit != trick[0].suit:
            return (
                N_("Partner is winning, so you discard.")
                if partner_ahead
                else N_("A discard: this card is the least needed.")
            )
        if partner_ahead:
            return N_("Partner's card is winning so far: you let it run.")
        if all(winner((*trick, other), strain) < len(trick) for other in view.legal_cards()):
            return N_("You cannot win this trick, so you only follow suit.")
        return N_("It keeps your higher cards for a later trick.")
    if card.suit != trick[0].suit:
        return N_("You have none of the suit, and ruff.")
    if len(trick) == len(view.game.seats) - 1:
        return (
            N_("It overtakes, to have the lead in this hand.") if partner_ahead else N_("It wins the trick.")
        )
    if not _beaten_by(view, card, _theirs(view)):
        return N_("It is a winner: they hold no higher card in the suit.")
    if card == view.legal_cards()[-1]:
        return N_("It keeps your higher cards for a later trick.")
    if any(not _beaten_by(view, other, _theirs(view)) for other in view.legal_cards()):
        return N_("It keeps your winner, and may take the trick if their higher card lies well.")
    return N_("It takes the trick, or forces out a higher card.")
