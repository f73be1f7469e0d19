"""Numbered deals. People pass the numbers around, so this arithmetic must never change."""

import operator
import secrets
from collections.abc import Iterable, Iterator
from hashlib import sha256, sha512
from itertools import count

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Deal, Game, Hand
from bidsys.messages import Message
from bidsys.text import quoted

_DIGITS = 40


def numbered(number: int, game: Game = BRIDGE) -> Deal:
    """The deal with a number, from 1. It is the same on every machine and in every release.

    >>> print(numbered(1)["N"])
    JT6432.32.9.7532

    Raises:
        BidsysError: Unless the number is a whole one, 1 or more.
    """
    checked = whole(number, Message("a deal number"), 1)
    return _shuffled(f"deal {checked}", game)


def random_deals(seed: int | None = None, game: Game = BRIDGE) -> Iterator[Deal]:
    """Endless random deals. A seed gives the same ones on every machine and in every release.

    Raises:
        BidsysError: If the seed is no whole number.
    """
    start = seed_or_new(seed)
    return (_shuffled(f"seed {start} deal {place}", game) for place in count(1))


def seed_or_new(seed: int | None) -> int:
    """A seed that has been checked, or an unforeseeable one."""
    return secrets.randbits(128) if seed is None else whole(seed, Message("a seed"))


def branch(seed: int, *path: int) -> int:
    """A seed for one part of a set, unrelated to those of the other parts."""
    return int.from_bytes(sha256(repr((seed, *path)).encode()).digest()[:16], "big")


def whole(number: int, what: str, least: int | None = None) -> int:
    """A caller's whole number, checked."""
    try:
        value = operator.index(number)
    except TypeError:
        raise BidsysError(Message("{} is a whole number, not {}", what, quoted(number))) from None
    if abs(value) >= 10**_DIGITS:
        raise BidsysError(Message("{} has {} digits at most", what, _DIGITS))
    if least is not None and value < least:
        raise BidsysError(Message("{} is {} or more, not {}", what, least, value))
    return value


def assemble(hands: Iterable[tuple[str, ...]], game: Game) -> Deal:
    """The deal of holdings that are known to be sorted and to share no card."""
    deal = object.__new__(Deal)
    object.__setattr__(deal, "hands", tuple([Hand._of(holdings, game.deck) for holdings in hands]))
    object.__setattr__(deal, "seats", game.seats)
    return deal


def _shuffled(label: str, game: Game) -> Deal:
    """Each card in turn takes one of the places left, chosen by the next digit of the label's hash.

    The hash has 512 bits and a shuffle uses 226, so no deal is measurably likelier than another.
    """
    digits = int.from_bytes(sha512(f"bidsys {game.name} {label}".encode()).digest(), "big")
    deck = game.deck
    places = [place // deck.hand_size for place in range(len(deck.cards))]
    hands = [[""] * len(SUITS) for _ in range(places[-1] + 1)]
    for suit in range(len(SUITS)):
        for rank in deck.ranks:
            digits, place = divmod(digits, len(places))
            hands[places.pop(place)][suit] += rank
    return assemble(map(tuple, hands[: len(game.seats)]), game)
