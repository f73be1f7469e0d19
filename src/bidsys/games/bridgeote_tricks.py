"""The laws of the Bridgeote trick.

A trick is the cards played to it so far, from the lead. A strain is `C`, `D`, `H`, `S`, `TA` or `SA`.
`sides` has the side of each player, from the leader. By default four players sit in two pairs.
"""

from collections.abc import Iterable, Sequence

from bidsys.errors import BidsysError, IllegalCardError
from bidsys.games.bridgeote import belote, card_values, is_trump
from bidsys.games.bridgeote_auction import BRIDGEOTE
from bidsys.games.cards import Card, shown
from bidsys.games.suits import SUIT_WORDS
from bidsys.text import quoted

_DECK = frozenset(BRIDGEOTE.deck.cards)
_MOST_PLAYERS = 6
_TWO_PAIRS = (0, 1, 0, 1)
_ANNOUNCEMENTS = ("Belote", "Rebelote", "Bridgeote")


def winner(trick: Sequence[Card], strain: str) -> int:
    """The index of the card that wins a trick, or is winning it so far.

    >>> trick = [Card("H", "9"), Card("H", "T"), Card("C", "A"), Card("H", "V")]
    >>> winner(trick, "SA"), winner(trick, "TA"), winner(trick, "C")
    (1, 3, 2)

    Raises:
        BidsysError: If there is no such trick or strain.
    """
    _check(trick, strain)
    if not 1 <= len(trick) <= _MOST_PLAYERS:
        raise IllegalCardError(f"a trick has from 1 to {_MOST_PLAYERS} cards, not {len(trick)}")
    return max(range(len(trick)), key=lambda index: _power(trick[index], trick[0].suit, strain))


def legal_cards(
    held: Iterable[Card], trick: Sequence[Card], strain: str, sides: Sequence[int] = _TWO_PAIRS
) -> tuple[Card, ...]:
    """The cards in `held` that may be played next to a trick.

    Raises:
        BidsysError: If the trick is complete, or a card or the strain is unknown.
    """
    return _duty(tuple(held), trick, strain, sides)[0]


def play(
    card: Card, held: Iterable[Card], trick: Sequence[Card], strain: str, sides: Sequence[int] = _TWO_PAIRS
) -> tuple[Card, ...]:
    """The trick after a player adds one of their remaining cards to it.

    Raises:
        IllegalCardError: If the laws forbid the card. The message gives the law and the legal cards.
    """
    cards = tuple(held)
    allowed, duty = _duty(cards, trick, strain, sides)
    _check([card], strain)
    if card not in cards:
        raise IllegalCardError(f"{shown([card])} cannot be played: it is not in the hand")
    if card not in allowed:
        raise IllegalCardError(
            f"{shown([card])} is illegal after {shown(trick)}: the player must {duty}, "
            f"with {shown(allowed, ' or ')}"
        )
    return (*trick, card)


def announcement(card: Card, dealt: Iterable[Card], played: Iterable[Card], strain: str) -> str | None:
    """The word that a player announces with a card, given the hand as dealt and the cards played before.

    The first of the king, queen and bridgeote of trumps to be played is `Belote`, the second `Rebelote`
    and the third `Bridgeote`. A hand without both king and queen says nothing.
    """
    _check([card], strain)
    honours = {each for each in dealt if each.suit == card.suit and each.rank in "RDB"}
    if card in honours and is_trump(card.suit, strain) and belote("".join(each.rank for each in honours)):
        return _ANNOUNCEMENTS[len(honours.intersection(played) - {card})]
    return None


def _duty(
    held: tuple[Card, ...], trick: Sequence[Card], strain: str, sides: Sequence[int]
) -> tuple[tuple[Card, ...], str]:
    """The legal cards, and the obligation (such as "overruff") that forbids the others."""
    _check([*held, *trick], strain)
    if len(trick) >= len(sides):
        raise IllegalCardError(f"the trick {shown(trick)} is complete")
    if not trick:
        return held, ""
    led, master = trick[0].suit, winner(trick, strain)
    best = _power(trick[master], led, strain)
    higher = tuple(card for card in held if _power(card, led, strain) > best)
    if following := tuple(card for card in held if card.suit == led):
        if higher and is_trump(led, strain):
            return higher, f"beat {shown([trick[master]])}"
        return following, f"follow {SUIT_WORDS[led]}"
    trumps = tuple(card for card in held if card.suit == strain)
    if not trumps or sides[master] == sides[len(trick)]:
        return held, ""
    if trick[master].suit != strain:
        return trumps, "ruff, as partner is not master"
    return (higher, "overruff") if higher else (trumps, "play a trump, even a lower one")


def _power(card: Card, led: str, strain: str) -> tuple[bool, bool, int]:
    """A card's sort key within a trick: trumps first, then the suit that was led, then the rank."""
    return card.suit == strain, card.suit == led, -list(card_values(card.suit, strain)).index(card.rank)


def _check(cards: Sequence[Card], strain: str) -> None:
    if strain not in BRIDGEOTE.strains:
        raise BidsysError(f"{quoted(strain)} is not a strain: write one of {' '.join(BRIDGEOTE.strains)}")
    for card in cards:
        if not isinstance(card, Card) or card not in _DECK:
            raise IllegalCardError(f"{quoted(repr(card))} is not a Card of the Bridgeote deck")
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise IllegalCardError(f"{shown([twice])} is there twice")
