"""The four suits: their letters, symbols and names."""

SUITS = ("S", "H", "D", "C")
"""The suits in the order in which hands are written."""

SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_OF = {symbol: suit for suit, symbol in SYMBOLS.items()}
SUIT_WORDS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

_PLAIN = str.maketrans("♤♡♢♧–—−‐‑×\u00a0", "♠♥♦♣-----x ", "\ufe0e\ufe0f\u200b\ufeff") | {ord("…"): "..."}


def plain(text: str) -> str:
    """The text with one spelling of each suit symbol, dash and space, and without an editor's ellipsis."""
    return text.translate(_PLAIN)
