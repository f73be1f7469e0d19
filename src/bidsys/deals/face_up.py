"""Deals that fit an auction whose face-up cards are not given, although its meaning depends on them."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, count

import numpy as np

from bidsys.errors import DealError, HandError
from bidsys.games import Card, Deal, Game
from bidsys.messages import Message
from bidsys.sampling.bits import RandomSource, card_bits
from bidsys.sampling.dealer import PATIENCE, Dealer
from bidsys.sampling.given import face_up_count
from bidsys.sampling.mixture import Mixture
from bidsys.sampling.shuffle import branch

_DRAWS = 100
"""The sets of face-up cards that share the patience for one deal."""

DealerFor = Callable[[tuple[Card, ...], int], Dealer | Mixture]
"""Gives a dealer for some face-up cards and a seed."""


def with_any_face_up(dealer_for: DealerFor, placed: int, game: Game, seed: int) -> Iterator[Deal]:
    """Endless deals, each with its own face-up cards, none of which is among those `placed` in hands.

    Raises:
        DealError: If no deal turns up. For the first deal, that is at once.
    """
    deals = _deals(dealer_for, card_bits(game.deck.cards, game.deck) & ~placed, game, seed)
    return chain([next(deals)], deals)


def _deals(dealer_for: DealerFor, free: int, game: Game, seed: int) -> Iterator[Deal]:
    chance, deck = RandomSource(seed), game.deck
    reasons: Counter[str] = Counter()
    draws = _DRAWS
    for draw in count():
        drawn = int(chance.choose(np.array([free]), face_up_count(game))[0])
        exposed = tuple(card for card in deck.cards if card_bits([card], deck) & drawn)
        try:
            deal = next(dealer_for(exposed, branch(seed, draw)).deals(PATIENCE // _DRAWS))
        except (DealError, HandError) as error:
            reasons[str(error)] += 1
            if reasons.total() >= draws:
                raise DealError(
                    Message(
                        "none of {} draws of the face-up cards gave a deal: {}",
                        draws,
                        reasons.most_common(1)[0][0],
                    )
                ) from None
        else:
            reasons, draws = Counter(), 10 * _DRAWS  # bad luck must not end a stream
            yield deal
