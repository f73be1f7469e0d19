"""The chance that each seat holds each unseen card, from its calls and from the cards that it has played."""

import numpy as np

from bidsys.forecast.pack import LANES, SHIFTS, WIDTH, Pack
from bidsys.play.bridgeote.evidence import denied, holding_odds, shown_by_seat
from bidsys.play.view import View
from bidsys.sampling.bits import Cards

_HOLDINGS = np.arange(1 << WIDTH)
_HAS = (_HOLDINGS[:, None] >> np.arange(WIDTH) & 1).astype(float)
_MISBID = 1e-4 * np.where(_HAS, 1 / 4, 3 / 4).prod(axis=1)  # the odds of a holding, whatever was bid
_TRACE = 1e-4  # keeps the odds of a sure card finite
_ROUNDS = 4


def chances(view: View, pack: Pack) -> dict[str, dict[int, float]]:
    """For each other seat, the chance of each unseen card's bit."""
    seats, shown = [seat for seat in view.game.seats if seat != view.seat], shown_by_seat(view)
    unseen, played = pack.bits(view.unseen()), dict.fromkeys(view.game.seats, 0)
    for seat, card in view.played:
        played[seat] |= pack.bit(card)
    gone = _by_suit([played[seat] for seat in seats])
    possible = _by_suit([unseen & ~denied(view, seat, pack) for seat in seats])
    odds = np.zeros((len(seats), len(LANES), len(_HOLDINGS))) + _MISBID
    for row, seat in enumerate(seats):
        if seat in shown:
            odds[row] += holding_odds(shown[seat], pack)
    odds *= _HOLDINGS & ~possible == gone
    held = (odds @ _HAS / odds.sum(axis=2, keepdims=True)).reshape(len(seats), -1)
    places = [place for place in range(len(pack.cards)) if unseen >> place & 1]
    table = held[:, places] / (1 + _TRACE - held[:, places]) + _TRACE**3
    sizes = np.array([[view.game.deck.hand_size - played[seat].bit_count()] for seat in seats])
    table /= table.sum(axis=0)
    for _ in range(_ROUNDS):  # each hand has its number of cards, and each card is in one hand
        table *= sizes / (table.sum(axis=1, keepdims=True) + _TRACE)
        table /= table.sum(axis=0)
    cards = [1 << place for place in places]
    return {
        seat: dict(zip(cards, row, strict=True))
        for seat, row in zip(seats, table.round(3).tolist(), strict=True)
    }


def _by_suit(hands: list[int]) -> Cards:
    """The four holdings of each of some hands, shaped to be compared with every holding."""
    holdings: Cards = np.array(hands)[:, None, None] >> np.array(SHIFTS)[:, None] & LANES[0]
    return holdings
