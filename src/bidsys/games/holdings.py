"""A hand's four holdings as people type them, in English, French, Italian and Russian."""

import re
from collections.abc import Mapping, Sequence

from bidsys.errors import HandError
from bidsys.games.suits import SUIT_OF, SUIT_WORDS, SUITS, SYMBOLS, plain
from bidsys.messages import Message
from bidsys.text import quoted

_LABELS = {
    "♠": re.compile(r"!S|\b(SPADES?|PIQUES?|PICCHE|ПИК[АИ])\b"),
    "♥": re.compile(r"!H|\b(HEARTS?|C(OE|Œ)URS?|CUORI|ЧЕРВ[АЫИ])\b"),
    "♦": re.compile(r"!D|\b(DIAMONDS?|CARREAUX?|QUADRI|БУБН[АЫ])\b"),
    "♣": re.compile(r"!C|\b(CLUBS?|TR[EÈ]FLES?|FIORI|ТРЕФ[АЫ])\b"),
}
_CARD_LIST = re.compile(r"(?:[SHDC]\w[\s,]+){4,}[SHDC]\w|(?:\w[SHDC][\s,]+){4,}\w[SHDC]")
_LATIN_INITIALS = re.compile(r"P.*C.*[KQ].*[TF]", re.DOTALL)
_LONGEST_TEXT = 400


def read_holdings(text: str, ranks: str, alphabets: Sequence[Mapping[str, str]]) -> list[str]:
    """Parse a text into its four holdings, spades first, for a deck with these ranks and alphabets."""
    if len(text) > _LONGEST_TEXT:
        raise HandError(Message("{} is too long for a hand", quoted(text)))
    cleaned = plain(text).upper().strip().strip("\"'“”‘’«»")
    for symbol, label in _LABELS.items():
        cleaned = label.sub(symbol, cleaned)
    if "Т" in cleaned and re.search("[ATKQJ]", cleaned):
        raise HandError(
            Message(
                "in {}, the Cyrillic Т is ambiguous beside Latin ranks: it may be an ace or a ten. "
                "Write A or 10",
                quoted(text),
            )
        )
    if re.search("[♠♥♦♣]", cleaned):  # with symbols S is not a suit, so AS is the French ace
        cleaned = cleaned.replace("AS", "A")
    cleaned = cleaned.replace("10", "T").replace("VOID", "-").strip()
    suits = [re.sub(r"[\s,;:/|-]", "", part) for part in _split(cleaned, text, ranks)]
    return _translate(suits, text, ranks, alphabets)


def _split(cleaned: str, text: str, ranks: str) -> list[str]:
    if _CARD_LIST.fullmatch(cleaned) and re.search("[SHC]", cleaned):
        suit = r"\b[SHDC]" if re.search(r"\b[SHC]", cleaned) else r"[SHDC]\b"
        cleaned = re.sub(suit, lambda found: SYMBOLS[found[0]], cleaned)
    if not any(symbol in cleaned for symbol in SUIT_OF) and re.search("[SHC]", cleaned):
        if _LATIN_INITIALS.match(cleaned):
            raise HandError(
                Message(
                    "in {}, the suits' initials are ambiguous: C, K, Q and T also have English meanings. "
                    "Use suit symbols, whole words or dots between the suits",
                    quoted(text),
                )
            )
        # Where D is also the queen, only a D with a colon can name diamonds.
        french = re.search("[RVF]", cleaned) and re.search(r"[AR]\s*D", cleaned)
        queens = "D" in ranks or cleaned.count("D") > 1 or bool(french)
        if queens and "D" in cleaned and not re.search(r"D\s*:", cleaned):
            raise HandError(
                Message(
                    "in {}, D is ambiguous: it may be diamonds or a queen. Use suit symbols, colons (S: H: "
                    "D: C:) or dots between the suits",
                    quoted(text),
                )
            )
        cleaned = re.sub(r"[SHC]|D(?=\s*:)" if queens else "[SHDC]", lambda m: SYMBOLS[m[0]], cleaned)
    if any(symbol in cleaned for symbol in SUIT_OF):
        return _by_label(cleaned.replace(".", " "), text)
    for separator in (r"\.", r"[,;/|\n]", r"\s+", "-"):
        parts = re.split(separator, cleaned)
        if len(parts) == len(SUITS):
            return parts
    raise HandError(
        Message(
            "{} is not a hand: write four suits with dots between them, spades.hearts.diamonds.clubs",
            quoted(text),
        )
    )


def _translate(suits: list[str], text: str, ranks: str, alphabets: Sequence[Mapping[str, str]]) -> list[str]:
    letters = set("".join(suits)) - {"X", "Х"}
    foreign = letters - set(ranks)
    table: Mapping[str, str] = {}
    if foreign:
        table = max(alphabets, key=lambda alphabet: len(foreign & alphabet.keys()), default={})
        if unknown := sorted(foreign - table.keys()):
            raise HandError(
                Message(
                    "{} in {} is not a card: the ranks are {}, and x for a small card",
                    quoted(unknown[0]),
                    quoted(text),
                    " ".join(ranks),
                )
            )
    mapping = str.maketrans({**table, "X": "x", "Х": "x"})
    return [suit.translate(mapping) for suit in suits]


def _by_label(cleaned: str, text: str) -> list[str]:
    before, *pieces = re.split("([♠♥♦♣])", cleaned)
    labelled = zip(pieces[::2], pieces[1::2], strict=True)
    if before.strip():  # single cards with the suit last: A♠ K♠
        if pieces[-1].strip():
            raise HandError(Message("{} in {} has no suit", quoted(before.strip()), quoted(text)))
        labelled = zip(pieces[::2], [before, *pieces[1:-1:2]], strict=True)
    found = dict.fromkeys(SUITS, "")
    by_card = all(len(re.findall(r"\w", ranks)) <= 1 for ranks in pieces[1::2])
    for symbol, ranks in labelled:
        if found[SUIT_OF[symbol]] and not by_card:
            raise HandError(Message("{} gives {} twice", quoted(text), Message(SUIT_WORDS[SUIT_OF[symbol]])))
        found[SUIT_OF[symbol]] += ranks
    return list(found.values())
