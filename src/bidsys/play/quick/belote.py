"""The quick Bridgeote player, which looks only at the points in the current trick."""

from bidsys.games import Card
from bidsys.games.bridgeote import card_points
from bidsys.games.bridgeote_tricks import winner
from bidsys.play.view import View


def greedy_card(view: View) -> Card:
    """A card that nobody can beat in its suit, or points for partner's trick, or else the cheapest."""
    strain, unseen = view.contract.strain, view.unseen()
    last = len(view.trick) == len(view.game.seats) - 1
    sides = view._sides()

    def worth(card: Card) -> tuple[bool, int]:
        trick = (*view.trick, card)
        index = winner(trick, strain)
        rivals = [] if last else [other for other in unseen if other.suit == trick[index].suit]
        ours = sides[index] == sides[len(view.trick)]
        holds = ours and all(winner((trick[index], other), strain) == 0 for other in rivals)
        return holds, card_points(card, strain) * (1 if holds and card.suit != strain else -1)

    return max(view.legal_cards(), key=worth)
