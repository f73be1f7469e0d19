"""The strong card player: it tries its cards double dummy on layouts that fit all that its seat knows.

Bridge is solved by endplay. Bridgeote has a solver of its own, in `bridgeote`.
"""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from bidsys import solver
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Card, Deal
from bidsys.play.bridgeote.choice import best_card
from bidsys.play.quick import QuickPlayer, options, sheets_lead
from bidsys.play.quick.knowledge import LETTERS, Knowledge
from bidsys.play.quick.odds import DealOdds
from bidsys.play.quick.options import CardOption
from bidsys.play.signals import conventional_card, signal_card
from bidsys.play.unseen import layouts_for
from bidsys.play.view import View
from bidsys.sampling.shuffle import whole
from bidsys.scoring.duplicate import BOOK

_CONTRACT = 10
"""The tricks that making or defeating the contract is worth, as a game is to an overtrick at IMPs."""

_GROWTH = (1, 1.25, 1.5, 2, 2.5, 3)  # multiplies the layouts at each trick, as solving gets cheaper
_BATCHES = 3  # layouts are solved in this many batches, stopping once the choice is clear
_CLEAR = 2  # the standard errors by which a card must trail to be clearly worse
_FOR_A_SIGNAL = 16  # a defender gives up a trick on one layout in this many to play the agreed card


class StrongPlayer:
    """Plays the card that does best over many layouts. Its choice depends on the view and the seed alone.

    Args:
        layouts: The most layouts to solve for a card of the first trick. Later tricks get more. In
            Bridgeote, the layouts that are played out and the nodes that are searched grow with it.

    Raises:
        BidsysError: If a setting is not a whole number, or it is to play bridge and endplay is not installed.
    """

    def __init__(self, seed: int = 1, layouts: int = 48) -> None:
        self._seed = whole(seed, "a seed")
        self._layouts = whole(layouts, "the number of layouts", 2)
        self._quick = QuickPlayer()

    def __call__(self, view: View, /) -> Card:
        cards = view.legal_cards()
        if not cards:
            raise BidsysError(f"{view.seat} has no card to choose now")
        if view.game is not BRIDGE:
            return best_card(view, self._seed, self._layouts)
        solver.require("the strong player")
        if _all_alike(cards, view) or (not view.cards and sheets_lead(view).cashes):
            return self._quick(view)
        worths = self._worths(view, cards)
        return self._break_tie(_as_good(cards, worths, view), view)

    def _worths(self, view: View, cards: Sequence[Card]) -> NDArray[np.int64]:
        """What each card is worth, with a row for each layout."""
        most = round(self._layouts * _GROWTH[min(len(view.tricks), len(_GROWTH) - 1)])
        deals, played = layouts_for(view, self._seed, most), set(view.cards)
        needed = BOOK + view.contract.level
        if view.seat != view.declarer:
            needed = 14 - needed
        needed -= view.won(view.seat)
        rows: list[list[int]] = []
        while len(rows) < most:
            batch = islice(deals, min(most - len(rows), max(2, -(-most // _BATCHES))))
            for tricks in solver.tricks_by_card(_problem(deal, played, view) for deal in batch):
                rows.append([tricks[card] + _CONTRACT * (tricks[card] >= needed) for card in cards])
            if _is_clear(np.array(rows)):
                break
        return np.array(rows)

    def _break_tie(self, good: Sequence[Card], view: View) -> Card:
        """Choose among equally good cards: the one that the quick player prefers, or else the cheapest.

        Double dummy, a guess can always wait and trumps can often be left out. The quick player's rules avoid
        these mistakes.
        """
        quick_card = self._quick(view)
        if quick_card in good:
            return quick_card
        weighed = (
            sorted(options(DealOdds(Knowledge(view))), key=CardOption.worth, reverse=True)
            if view.cards
            else []
        )
        ranks, trumps = BRIDGE.deck.ranks, view.contract.strain
        cheapest = min(good, key=lambda card: (card.suit == trumps, -ranks.index(card.rank)))
        liked = (Card(option.suit, LETTERS[option.rank]) for option in weighed)
        chosen = next((card for card in liked if card in good), cheapest)
        if view.seat == view.declarer:
            return chosen
        return signal_card(view, [card for card in good if card.suit == chosen.suit])


def _as_good(cards: Sequence[Card], worths: NDArray[np.int64], view: View) -> list[Card]:
    """The best cards. A defender gives up a little so that partner can read the card."""
    totals = dict(zip(cards, worths.sum(axis=0).tolist(), strict=True))
    if not view.cards:
        worse = dict(zip(cards, _worse(worths), strict=True))
        agreed = {conventional_card(view, card.suit) for card in cards}
        totals = {card: totals[card] for card in cards if card in agreed and not worse[card]} or totals
    top = max(totals.values())
    suits = {card.suit for card in totals if totals[card] == top}
    least = top if view.seat == view.declarer else top - len(worths) // _FOR_A_SIGNAL
    return [card for card in totals if card.suit in suits and totals[card] >= least]


def _all_alike(cards: Sequence[Card], view: View) -> bool:
    """Whether the cards are one sequence, once those of the complete tricks are gone."""
    gone = {card for trick in view.tricks for card in trick.cards}
    suit = [card for card in BRIDGE.deck.cards if card.suit == cards[0].suit and card not in gone]
    places = [place for place, card in enumerate(suit) if card in cards]
    return len(places) == len(cards) == places[-1] - places[0] + 1


def _problem(deal: Deal, played: set[Card], view: View) -> solver.Problem:
    hands = [
        ["".join(rank for rank in hand[suit] if (suit, rank) not in played) for suit in SUITS]
        for hand in deal
    ]
    return solver.Problem(hands, view.contract.strain, view.leader, view.trick)


def _worse(worths: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether each card has done worse than the best one by more than luck explains."""
    behind = _behind(worths)
    count, total, squares = len(behind), behind.sum(axis=0), (behind**2).sum(axis=0)
    # The square of Student's test, in whole numbers so that every machine agrees.
    worse: NDArray[np.bool_] = total**2 * (count - 1) > _CLEAR**2 * (count * squares - total**2)
    return worse


def _behind(worths: NDArray[np.int64]) -> NDArray[np.int64]:
    """On each layout, how much worse each card does than the card with the best total."""
    behind: NDArray[np.int64] = worths[:, [worths.sum(axis=0).argmax()]] - worths
    return behind


def _is_clear(worths: NDArray[np.int64]) -> bool:
    """Whether every card has either matched the best card on every layout, or done clearly worse."""
    return bool(np.all(_worse(worths) | ~_behind(worths).any(axis=0)))
