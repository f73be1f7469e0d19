"""Explains a hinted Bridgeote card, and why other cards are illegal, using only what its player can see."""

from bidsys.games import Card
from bidsys.games.bridgeote import card_points
from bidsys.games.bridgeote_tricks import winner
from bidsys.play import View
from bidsys.translations import N_


def obligation(view: View) -> str:
    """The law that bars some of the cards of the seat to play, in English. It is empty if none does."""
    held, legal, strain = view.hands[view.turn], view.legal_cards(), view.contract.strain
    if len(legal) == len(held):
        return ""
    led, master = view.trick[0].suit, view.trick[winner(view.trick, strain)]
    if legal[0].suit == led:
        if len(legal) < sum(card.suit == led for card in held):
            return N_("You must follow suit, and go higher than the best card.")
        return N_("You must follow suit.")
    if master.suit != strain:
        return N_("You must ruff: you have none of the suit, and your side is not master.")
    if winner((master, legal[0]), strain):
        return N_("You must overruff: your side is not master.")
    return N_("You must play a trump, even a lower one: your side is not master.")


def card_reason(view: View, card: Card) -> str:
    """The reason for a card, in English."""
    if len(view.legal_cards()) == 1:
        return N_("It is the only card that you may play.")
    return _following(view, card) if view.trick else _leading(view, card)


def _is_highest(view: View, card: Card) -> bool:
    """Whether no other hand can hold a higher card of the suit."""
    rivals = (other for other in view.unseen() if other.suit == card.suit)
    return not any(winner((card, other), view.contract.strain) for other in rivals)


def _leading(view: View, card: Card) -> str:
    trumps, held = view.contract.strain, [each.suit for each in view.hands[view.seat]]
    if card.suit == trumps and any(other.suit == trumps for other in view.unseen()):
        return N_("It takes a round of trumps.")
    if _is_highest(view, card):
        return N_("It is master: no higher card of the suit is left.")
    if held.count(card.suit) == 1 and trumps in held:
        return N_("It empties the suit, so that this hand can ruff it later.")
    if card_points(card, trumps) < 10:
        return N_("It gives up the lead for few points.")
    return N_("It drives out their higher cards, to set up the suit.")


def _following(view: View, card: Card) -> str:
    strain, trick, seats = view.contract.strain, (*view.trick, card), view.game.seats
    best = winner(trick, strain)
    if best == len(view.trick):
        if card.suit != trick[0].suit:
            return N_("You have none of the suit, and ruff.")
        if len(trick) == len(seats):
            return N_("It wins the trick.")
        if _is_highest(view, card):
            return N_("It is master: no higher card of the suit is left.")
        return N_("It takes the trick, or forces out a higher card.")
    master = seats[(seats.index(view.leader) + best) % len(seats)]
    cheapest = card_points(card, strain) == min(card_points(each, strain) for each in view.legal_cards())
    if (master in view.takers) == (view.seat in view.takers):
        if cheapest:
            return N_("Partner's card is winning so far: you let it run.")
        return N_("Your side is master so far: you add points to the trick.")
    if cheapest:
        return N_("The other side is master: you give as few points as you can.")
    return N_("It costs some points now, but keeps the cards that matter later.")
