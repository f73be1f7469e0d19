"""Patterns over the cards of one suit, as players write them: `KQ...`, `Hxx`, and lengths such as `4+`."""

import re

from bidsys.games.cards import BRIDGE_DECK
from bidsys.rules.language.source import Source

HONOURS = "AKQJT"
ANY_LENGTH = frozenset(range(1, BRIDGE_DECK.hand_size + 1))
_RANKS = BRIDGE_DECK.ranks
_KINDS = {"H": HONOURS, "X": _RANKS.removeprefix(HONOURS)}


def parse(source: Source) -> re.Pattern[str]:
    """The expression that matches those holdings in full, when they are written from the top.

    >>> [bool(parse(Source.typed("Hxx...")).fullmatch(held)) for held in ("K72", "K7532", "KJ2", "K7")]
    [True, True, False, False]
    """
    text = source.within(40, "a holding").text.upper().replace("10", "T").replace(" ", "").replace("…", "...")
    cards = text.removesuffix("...")
    if not cards or set(cards) - {*_RANKS, *_KINDS}:
        raise source.fault(
            "cannot read this holding",
            "Write ranks, H for an honour and x for a small card, and end with ... if more may follow. "
            "Write several as [KQ..., Hxx].",
        )
    choices = [_KINDS.get(card, card) for card in cards]
    below = _RANKS
    for ranks in choices:
        highest = next((rank for rank in below if rank in ranks), None)
        if highest is None:
            raise source.fault("no suit holds these cards in this order", "Write them from the highest down.")
        below = below.partition(highest)[2]
    return re.compile("".join(f"[{ranks}]" for ranks in choices) + ".*" * (cards != text))


def lengths(source: Source) -> frozenset[int]:
    """The lengths that a text allows.

    >>> sorted(lengths(Source.typed("2-3"))), min(lengths(Source.typed("4+")))
    ([2, 3], 4)
    """
    text = source.text.lower().replace(" ", "").replace("–", "-")
    allowed: frozenset[int] = frozenset()
    if text in ("even", "odd"):
        allowed = frozenset(length for length in ANY_LENGTH if length % 2 == (text == "odd"))
    elif found := re.fullmatch(r"([0-9]{1,2})(?:(\+)|-([0-9]{1,2}))?", text):
        most = max(ANY_LENGTH) if found[2] else int(found[3] or found[1])
        allowed = ANY_LENGTH.intersection(range(int(found[1]), most + 1))
    if not allowed:
        raise source.fault("this is no length of a suit", "Write one such as 3, 2-3, 4+, even or odd.")
    return allowed
