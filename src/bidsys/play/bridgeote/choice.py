"""Chooses a Bridgeote card by what it does for the contract, and then for the points, over many layouts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from bidsys.deals.bits import Cards
from bidsys.deals.lessons import branch
from bidsys.games import Card
from bidsys.games.bridgeote import belote, bid_value, is_capot
from bidsys.play.bridgeote.layouts import layouts_for
from bidsys.play.bridgeote.pack import LANE_OF, Pack, pack_of
from bidsys.play.bridgeote.playouts import Playouts
from bidsys.play.bridgeote.solver import OutOfNodesError, Solver, distinct
from bidsys.play.view import View

_DEALT = 4  # layouts are played out for each one that the setting counts
_ENDING = 18  # the cards left with which layouts are solved for points
_NODES, _CAPOT_NODES = 160, 400  # that may be searched for each layout of the setting
_TRUST, _CAPOT_TRUST = 12, 2  # so many solved layouts count as much as all the play-outs
_HABIT = 1  # the points that a habit is worth in a play-out
_CAPOT_HABIT = 8  # or one part in so many of a capot
_DOUBT = 2  # the points by which a play-out may be wrong, for each trick left

_playouts = cache(Playouts)


def best_card(view: View, seed: int, layouts: int) -> Card:
    """The card that does best for a seat that is to play."""
    pack, legal = pack_of(view.contract.strain), view.legal_cards()
    live = pack.bits((*view.unseen(), *view.hands[view.seat], *view.trick))
    cards = sorted(distinct(pack, pack.bits(legal), live), key=pack.points.__getitem__)
    if len(cards) == 1:
        return pack.card(cards[0])
    dealt = layouts_for(view, pack, branch(seed, len(view.cards)), _DEALT * layouts)
    worths = _Trial(view, pack, dealt, cards).worths(layouts)
    return pack.card(cards[worths.index(max(worths))])


class _Trial:
    """Some cards, tried on some layouts. Results have a row for each card and a column for each layout."""

    def __init__(self, view: View, pack: Pack, dealt: Cards, cards: Sequence[int]) -> None:
        bid, takers = view.contract.bid, view.takers
        self._pack, self._cards, self._seat = pack, cards, view.game.seats.index(view.seat)
        self._takers = np.array([seat in takers for seat in view.game.seats])
        self._leader, self._trick = view.game.seats.index(view.leader), list(map(pack.bit, view.trick))
        self._hands = dealt & ~pack.bits(card for trick in view.tricks for card in trick.cards)
        self._tricks_left = view.game.deck.hand_size - len(view.tricks)
        won = [trick for trick in view.tricks if trick.winner in takers]
        self._capot = is_capot(bid) and len(won) == len(view.tricks)
        taken = pack.worth(pack.bits(view.exposed) | pack.bits(c for trick in won for c in trick.cards))
        self._needed = bid_value(bid) - taken - _belotes(pack, dealt[self._takers])
        # The takers who just fail lose their bid, and the defenders gain as much in cards.
        self._stake = 2 * bid_value(bid) << view.contract.doubled if self._capot or not is_capot(bid) else 0

    def worths(self, effort: int) -> list[tuple[int, int]]:
        """Each card's worth to the seat's side, from the solver and the play-outs, then from these alone."""
        count, size = len(self._cards), self._hands.shape[1]
        tried: list[Cards | int] = [*self._trick, np.repeat(self._cards, size)]
        run = _playouts(self._pack).run(np.tile(self._hands, count), self._takers, self._leader, tried)
        points, capots = run[0].reshape(count, size), run[1].reshape(count, size)
        if self._capot:
            guessed = points + self._stake * capots
            exact = self._stake * self._solve(points, effort * _CAPOT_NODES)
            trust, habit = _CAPOT_TRUST, self._stake // _CAPOT_HABIT
        else:
            doubt = _DOUBT * (self._tricks_left - 1)
            made = np.clip(points - self._needed + doubt, 0, 2 * doubt)
            guessed = points + self._stake * made // (2 * doubt)
            ending = self._tricks_left * len(self._takers) - len(self._trick) <= _ENDING
            found = self._solve(points, effort * _NODES * ending)
            exact = found + self._stake * (found >= self._needed[: found.shape[1]])
            trust, habit = _TRUST, _HABIT
        sign = 1 if self._takers[self._seat] else -1
        guesses = sign * guessed.sum(axis=1) + habit * np.array(list(map(self._liking, self._cards)))
        worths = sign * size * exact.sum(axis=1) + trust * (exact.shape[1] < size) * guesses
        return list(zip(worths.tolist(), guesses.tolist(), strict=True))

    def _liking(self, card: int) -> int:
        """What habit says for a card, summed over the layouts: draw trumps, cash masters, throw none away.

        With all the hands seen a master can often wait, but partner may not know how to come back to it.
        """
        taker, lane, trumps = self._takers[self._seat], LANE_OF[card], self._pack.trumps
        enemies, table = self._hands[self._takers != taker].sum(axis=0), sum(self._trick)
        theirs = enemies & lane & ~table
        masters = int(np.count_nonzero(theirs < card))
        if not self._trick:
            return masters if lane != trumps else 2 * int(taker * np.sum((theirs > 0) & (theirs < card)))
        rivals = LANE_OF[self._trick[0]] | trumps
        beaten = table & rivals & int(enemies[0])
        return 0 if card & rivals > beaten > table & rivals ^ beaten else -masters

    def _solve(self, guesses: Cards, budget: int) -> Cards:
        """The solver's answers on as many of the first layouts as a budget of nodes allows."""
        takers, answers = self._takers.tolist(), []
        known: dict[tuple[int, ...], list[int]] = {}
        with suppress(OutOfNodesError):
            for column, hands in enumerate(map(tuple, self._hands.T.tolist() if budget else ())):
                if hands not in known:
                    solver = Solver(self._pack, hands, takers, capot=self._capot, budget=budget)
                    known[hands] = [
                        solver.value(self._leader, [*self._trick, card], guess)
                        for card, guess in zip(self._cards, guesses[:, column].tolist(), strict=True)
                    ]
                    budget -= solver.nodes
                answers.append(known[hands])
                if budget <= 0:
                    break
        return np.array(answers, np.int64).reshape(-1, len(self._cards)).T


def _belotes(pack: Pack, hands: Cards) -> Cards:
    """What some seats' hands announce in all, on each layout."""
    total = np.zeros(hands.shape[1], np.int64)
    for suit in pack.suits:
        pair, third = (pack.bits(Card(suit, rank) for rank in ranks) for ranks in ("RD", "B"))
        if pair & pack.rising:
            total += ((hands & pair == pair) * np.where(hands & third, belote("RDB"), belote("RD"))).sum(0)
    return total
