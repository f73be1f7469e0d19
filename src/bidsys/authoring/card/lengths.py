"""The fewest cards with which a suit is opened."""

from collections.abc import Iterable

from bidsys.authoring.card.calls import OurCall
from bidsys.games import BRIDGE, SUITS
from bidsys.sampling.bits import RandomSource, written
from bidsys.sampling.given import read_cards
from bidsys.sampling.hand_pool import HandPool

_DOUBTFUL = 3  # a shorter length is told only once a hand has been seen to open with it
_TRIES, _SEED = 200, 1


def fewest_cards(openings: Iterable[OurCall]) -> int | None:
    """The shortest suit of some openings, or None if none of them is a natural bid of a suit."""
    natural = (call for call in openings if call.call.strain in SUITS and not call.meaning.artificial)
    return min(map(_shortest, natural), default=None)


def _shortest(opening: OurCall) -> int:
    """A meaning may allow hands that never make its call, so the hands of a very short suit are tried."""
    lengths = [int(each) for each in opening.meaning.values(f"length({opening.call.strain})")]
    return next((each for each in lengths if each >= _DOUBTFUL or _is_opened(opening, each)), lengths[0])


def _is_opened(opening: OurCall, length: int) -> bool:
    position, deck = opening.position, BRIDGE.deck
    exactly = position.condition(f"length({opening.call.strain}) == {length}", "a card's condition")
    if not (hands := opening.meaning.hands.meeting(exactly)):
        return False
    pool = HandPool(hands, read_cards({}, BRIDGE)[position.auction.turn].holdings(0, deck))
    drawn = written(pool.hands(RandomSource(_SEED).below(pool.size, _TRIES)), deck) if pool.size else []
    return any(position.bid(".".join(holdings)).call is opening.call for holdings in drawn)
