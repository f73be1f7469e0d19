"""The laws of the bridge trick.

A trick is the cards played to it so far, from the lead. A strain is `C`, `D`, `H`, `S` or `NT`.
"""

from collections.abc import Iterable, Sequence

from bidsys.errors import IllegalCardError
from bidsys.games.cards import BRIDGE_DECK, Card, shown
from bidsys.games.suits import SUIT_WORDS

_HEIGHT = {rank: height for height, rank in enumerate(reversed(BRIDGE_DECK.ranks))}


def winner(trick: Sequence[Card], strain: str) -> int:
    """The index of the card that wins a trick, or is winning it so far.

    >>> trick = [Card("H", "9"), Card("H", "T"), Card("C", "2"), Card("S", "A")]
    >>> winner(trick, "NT"), winner(trick, "C")
    (1, 2)
    """
    powers = [(suit == strain, suit == trick[0].suit, _HEIGHT[rank]) for suit, rank in trick]
    return powers.index(max(powers))


def legal_cards(held: Iterable[Card], trick: Sequence[Card], strain: str) -> tuple[Card, ...]:
    """The cards in `held` that may be played next to a trick."""
    cards = tuple(held)
    return tuple(card for card in cards if trick and card.suit == trick[0].suit) or cards


def play(card: Card, held: Iterable[Card], trick: Sequence[Card], strain: str) -> tuple[Card, ...]:
    """The trick after a player adds one of their remaining cards to it.

    Raises:
        IllegalCardError: If the laws forbid the card. The message gives the law and the legal cards.
    """
    cards = tuple(held)
    if card not in cards:
        raise IllegalCardError(f"{shown([card])} cannot be played: it is not in the hand")
    if card not in (allowed := legal_cards(cards, trick, strain)):
        raise IllegalCardError(
            f"{shown([card])} is illegal after {shown(trick)}: the player must follow "
            f"{SUIT_WORDS[trick[0].suit]}, with {shown(allowed, ' or ')}"
        )
    return (*trick, card)
