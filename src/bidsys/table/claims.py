"""Which claims can be made, and whether the computer accepts one."""

from bidsys import solver
from bidsys.errors import BidsysError
from bidsys.forecast.pack import pack_of
from bidsys.games import BRIDGE, SUITS
from bidsys.play import Play, play_out
from bidsys.play.bridgeote.solver import Solver


def claims(play: Play) -> list[int]:
    """The numbers of tricks that can be claimed, from the most. In Bridgeote it is all or none."""
    return [*range(play.tricks_left, -1, -1)] if play.game is BRIDGE else [play.tricks_left, 0]


def claimable(play: Play) -> int:
    """The most tricks that the side to play can claim and be sure to win, with all the hands seen.

    In bridge without the solver, it is what that side takes when the quick player finishes for all.
    """
    if play.game is not BRIDGE:
        return play.tricks_left * _takes_the_rest(play)
    try:
        solver.require("judging a claim")
    except BidsysError:
        return play_out(play, "quick").won(play.turn) - play.won(play.turn)
    hands = [
        ["".join(card.rank for card in play.hands[seat] if card.suit == suit) for suit in SUITS]
        for seat in play.game.seats
    ]
    return solver.best_tricks([solver.Problem(hands, play.contract.strain, play.leader, play.trick)])[0]


def _takes_the_rest(play: Play) -> bool:
    pack, seats = pack_of(play.contract.strain), play.game.seats
    gone = pack.bits(card for trick in play.tricks for card in trick.cards)
    hands = [pack.bits(hand) & ~gone for hand in play.deal]
    claimers = [(seat in play.takers) == (play.turn in play.takers) for seat in seats]
    search = Solver(pack, hands, claimers, capot=True)
    return bool(search.value(seats.index(play.leader), list(map(pack.bit, play.trick))))
