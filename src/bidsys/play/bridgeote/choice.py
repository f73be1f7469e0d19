"""Chooses a Bridgeote card by what it does for the contract, and then for the points, over many layouts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from bidsys.forecast.pack import LANE_OF, Pack, pack_of
from bidsys.forecast.playouts import Playouts
from bidsys.games import Card
from bidsys.games.bridgeote import belote, bid_value, is_capot
from bidsys.play.bridgeote.layouts import layouts_for
from bidsys.play.bridgeote.solver import OutOfNodesError, Solver, distinct
from bidsys.play.view import View
from bidsys.sampling.bits import Cards
from bidsys.sampling.shuffle import branch

_DEALT = 4  # the layouts to play out, as a multiple of the player's `layouts` setting
_ENDING = 18  # with this many cards left or fewer, layouts are solved exactly
_NODES, _CAPOT_NODES = 160, 400  # the search budget, as a multiple of the `layouts` setting
_CAPOT_CANDIDATES = 5  # with a capot at stake, only so many cards are solved: the best in the play-outs
# All the play-outs together count as much as this many solved layouts.
_PLAYOUT_WEIGHT, _CAPOT_PLAYOUT_WEIGHT = 12, 4
_RULE_OF_THUMB_POINTS = 1  # the bonus in each play-out for a card that follows a rule of thumb
_RULE_OF_THUMB_CAPOT_DIVISOR = 16  # with a capot at stake, that bonus is the stake divided by this
_WASTED_TRUMP = 6  # the bonuses that it costs to lead a trump when only partner has any
_PLAYOUT_ERROR = 2  # the points by which a play-out may be wrong, for each trick left

_playouts = cache(Playouts)


def best_card(view: View, seed: int, layouts: int) -> Card:
    """The card that does best for a seat that is to play."""
    pack, legal = pack_of(view.contract.strain), view.legal_cards()
    live = pack.bits((*view.unseen(), *view.hands[view.seat], *view.trick))
    cards = sorted(distinct(pack, pack.bits(legal), live), key=pack.points.__getitem__)
    if len(cards) == 1:
        return pack.card(cards[0])
    dealt = layouts_for(view, pack, branch(seed, len(view.cards)), _DEALT * layouts)
    worths = _CardEvaluator(view, pack, dealt, cards).worths(layouts)
    return pack.card(cards[worths.index(max(worths))])


class _CardEvaluator:
    """Scores candidate cards on sampled layouts.

    Arrays have a row for each card and a column for each layout.
    """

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
        """Two scores for each card: from the solver and the play-outs, and from the play-outs alone."""
        count, size = len(self._cards), self._hands.shape[1]
        tried: list[Cards | int] = [*self._trick, np.repeat(self._cards, size)]
        run = _playouts(self._pack).run(np.tile(self._hands, count), self._takers, self._leader, tried)
        points, capots = run[0].reshape(count, size), run[1].reshape(count, size)
        sign = 1 if self._takers[self._seat] else -1
        if self._capot:
            guessed = points + self._stake * capots
            rows = np.argsort(-sign * guessed.sum(axis=1), kind="stable")[:_CAPOT_CANDIDATES]
            found = self._solve([self._cards[row] for row in rows], points[rows], effort * _CAPOT_NODES)
            exact = np.full((count, found.shape[1]), -sign * self._stake)
            exact[rows] = self._stake * found
            playout_weight, rule_weight = _CAPOT_PLAYOUT_WEIGHT, self._stake // _RULE_OF_THUMB_CAPOT_DIVISOR
        else:
            error = _PLAYOUT_ERROR * (self._tricks_left - 1)
            made = np.clip(points - self._needed + error, 0, 2 * error)
            guessed = points + self._stake * made // (2 * error)
            ending = self._tricks_left * len(self._takers) - len(self._trick) <= _ENDING
            found = self._solve(self._cards, points, effort * _NODES * ending)
            exact = found + self._stake * (found >= self._needed[: found.shape[1]])
            playout_weight, rule_weight = _PLAYOUT_WEIGHT, _RULE_OF_THUMB_POINTS
        guesses = sign * guessed.sum(axis=1) + rule_weight * np.array(
            list(map(self._rule_of_thumb, self._cards))
        )
        worths = sign * size * exact.sum(axis=1) + playout_weight * (exact.shape[1] < size) * guesses
        return list(zip(worths.tolist(), guesses.tolist(), strict=True))

    def _rule_of_thumb(self, card: int) -> int:
        """A card's bonus, summed over the layouts, for drawing trumps, cashing masters and keeping them.

        With all the hands seen, cashing a master can often wait. In real play, partner may not know which
        suit to lead back. A trump that draws only partner's costs him a ruff that the leader may not foresee.
        """
        taker, lane, trumps = self._takers[self._seat], LANE_OF[card], self._pack.trumps
        enemies, table = self._hands[self._takers != taker].sum(axis=0), sum(self._trick)
        theirs = enemies & lane & ~table
        if not self._trick and lane == trumps:
            partners = self._hands[self._takers == taker].sum(axis=0) ^ self._hands[self._seat]
            draws, wastes = (theirs > 0) & (theirs < card), (theirs == 0) & (partners & trumps > 0)
            return int(2 * taker * draws.sum() - _WASTED_TRUMP * wastes.sum())
        if not self._trick:
            early = (enemies & trumps > 0) & self._capot & taker
            return int(np.count_nonzero((theirs < card) & ~early))
        rivals = LANE_OF[self._trick[0]] | trumps
        beaten = table & rivals & int(enemies[0])
        return 0 if card & rivals > beaten > table & rivals ^ beaten else -int(np.sum(theirs < card))

    def _solve(self, cards: Sequence[int], guesses: Cards, budget: int) -> Cards:
        """Solve some cards exactly on the first layouts, until the budget of search nodes runs out."""
        takers, answers = self._takers.tolist(), []
        known: dict[tuple[int, ...], list[int]] = {}
        with suppress(OutOfNodesError):
            for column, hands in enumerate(map(tuple, self._hands.T.tolist() if budget else ())):
                if hands not in known:
                    solver = Solver(self._pack, hands, takers, capot=self._capot, budget=budget)
                    known[hands] = [
                        solver.value(self._leader, [*self._trick, card], guess)
                        for card, guess in zip(cards, guesses[:, column].tolist(), strict=True)
                    ]
                    budget -= solver.nodes
                answers.append(known[hands])
                if budget <= 0:
                    break
        return np.array(answers, np.int64).reshape(-1, len(cards)).T


def _belotes(pack: Pack, hands: Cards) -> Cards:
    """The total belote points in some seats' hands, on each layout."""
    total = np.zeros(hands.shape[1], np.int64)
    for suit in pack.suits:
        pair, third = (pack.bits(Card(suit, rank) for rank in ranks) for ranks in ("RD", "B"))
        if pair & pack.rising:
            total += ((hands & pair == pair) * np.where(hands & third, belote("RDB"), belote("RD"))).sum(0)
    return total
