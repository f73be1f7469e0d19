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
from bidsys.play.bridgeote.pack import Pack, pack_of
from bidsys.play.bridgeote.playouts import Playouts
from bidsys.play.bridgeote.solver import OutOfNodesError, Solver, distinct
from bidsys.play.view import View

_DEALT = 4  # layouts are played out for each one that the setting counts
_ENDING = 18  # the cards left with which layouts are solved for points
_NODES, _CAPOT_NODES = 160, 400  # that may be searched for each layout of the setting
_TRUST, _CAPOT_TRUST = 6, 1  # so many solved layouts count as much as all the play-outs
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
    trial = _Trial(view, pack, dealt, cards)
    worths = trial.worths(layouts)
    return pack.card(cards[worths.index(max(worths) if view.seat in view.takers else min(worths))])


class _Trial:
    """Some cards, tried on some layouts. Results have a row for each card and a column for each layout."""

    def __init__(self, view: View, pack: Pack, dealt: Cards, cards: Sequence[int]) -> None:
        bid, takers = view.contract.bid, view.takers
        self._pack, self._cards = pack, cards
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

    def worths(self, effort: int) -> list[int]:
        """Each card's worth to the takers: that of the play-outs, less their error on the solved layouts."""
        count, size = len(self._cards), self._hands.shape[1]
        tried: list[Cards | int] = [*self._trick, np.repeat(self._cards, size)]
        run = _playouts(self._pack).run(np.tile(self._hands, count), self._takers, self._leader, tried)
        points, capots = run[0].reshape(count, size), run[1].reshape(count, size)
        doubt = _DOUBT * (self._tricks_left - 1)
        if self._capot:
            guessed = points + self._stake * capots
            found = self._solve(points, effort * _CAPOT_NODES)
            exact = points[:, : found.shape[1]] + self._stake * found
        else:
            guessed = points + self._stake * np.clip(points - self._needed + doubt, 0, 2 * doubt) // (
                2 * doubt
            )
            ending = self._tricks_left * len(self._takers) - len(self._trick) <= _ENDING
            found = self._solve(points, effort * _NODES * ending)
            exact = found + self._stake * (found >= self._needed[: found.shape[1]])
        solved = exact.shape[1]
        trust = 0 if solved == size else _CAPOT_TRUST if self._capot else _TRUST
        error = (guessed[:, :solved] - exact).sum(axis=1)
        worths: list[int] = ((solved + trust) * guessed.sum(axis=1) - size * error).tolist()
        return worths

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
