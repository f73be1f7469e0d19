"""Patterns over the cards of one suit, as players write them: `KQ...`, `Hxx`, and lengths such as `4+`."""

import re

from bidsys.games import Deck
from bidsys.messages import Message
from bidsys.rules.source import Source

_HONOURS = "AKQJT"


def parse(source: Source, deck: Deck) -> str:
    """The regular expression that matches those holdings in full, when they are written from the top."""
    text = (
        source.within(40, Message("a holding"))
        .text.upper()
        .replace("10", "T")
        .replace(" ", "")
        .replace("…", "...")
    )
    kinds = {"H": _HONOURS, "X": deck.ranks.removeprefix(_HONOURS)}
    cards = text.removesuffix("...")
    if not cards or set(cards) - {*deck.ranks, *kinds}:
        raise source.fault(
            Message("cannot read this holding"),
            Message(
                "Write ranks, H for an honour and x for a small card, and end with ... if more may "
                "follow. Write several as [KQ..., Hxx]."
            ),
        )
    choices = [kinds.get(card, card) for card in cards]
    below = deck.ranks
    for ranks in choices:
        highest = next((rank for rank in below if rank in ranks), None)
        if highest is None:
            raise source.fault(
                Message("no suit holds these cards in this order"),
                Message("Write them from the highest down."),
            )
        below = below.partition(highest)[2]
    return "".join(f"[{ranks}]" for ranks in choices) + ".*" * (cards != text)


def lengths(source: Source, longest: int) -> frozenset[int]:
    """The lengths that a text allows.

    >>> sorted(lengths(Source("2-3"), 13)), min(lengths(Source("4+"), 13))
    ([2, 3], 4)
    """
    text = source.text.lower().replace(" ", "").replace("–", "-")
    possible = frozenset(range(1, longest + 1))
    allowed: frozenset[int] = frozenset()
    if text in ("even", "odd"):
        allowed = frozenset(length for length in possible if length % 2 == (text == "odd"))
    elif found := re.fullmatch(r"([0-9]{1,2})(?:(\+)|-([0-9]{1,2}))?", text):
        most = longest if found[2] else int(found[3] or found[1])
        allowed = possible.intersection(range(int(found[1]), most + 1))
    if not allowed:
        raise source.fault(
            Message("this is no length of a suit"), Message("Write one such as 3, 2-3, 4+, even or odd.")
        )
    return allowed
