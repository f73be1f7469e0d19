"""The quick Bridgeote player: the first maxim that names a card is followed.

`chances` places the unseen cards, `knowledge` answers a player's questions from them, and `leading` and
`following` hold the maxims.
"""

from typing import NamedTuple

from bidsys.games import Card
from bidsys.play.quick.belote import following, leading
from bidsys.play.quick.belote.knowledge import Knowledge
from bidsys.play.view import View


class Choice(NamedTuple):
    """A card, and the name of the maxim that chose it."""

    card: Card
    maxim: str


def maxim_for(view: View) -> Choice:
    """The card for a seat that is to play. The last maxim of each list always names one."""
    known = Knowledge(view)
    maxims = following.MAXIMS if view.trick else leading.MAXIMS
    return next(Choice(known.pack.card(card), maxim.__name__) for maxim in maxims if (card := maxim(known)))
