"""Whether the computer accepts a claim."""

from bidsys import solver
from bidsys.errors import BidsysError
from bidsys.games import SUITS
from bidsys.play import Play, play_out


def claimable(play: Play) -> int:
    """The most of the tricks that are left which the side to play may claim.

    It is what that side takes double dummy or, without the solver, when the quick player finishes for all.
    """
    try:
        solver.require("judging a claim")
    except BidsysError:
        return play_out(play, "quick").won(play.turn) - play.won(play.turn)
    hands = [
        ["".join(card.rank for card in play.hands[seat] if card.suit == suit) for suit in SUITS]
        for seat in play.game.seats
    ]
    return solver.best_tricks([solver.Problem(hands, play.contract.strain, play.leader, play.trick)])[0]
