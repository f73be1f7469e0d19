"""Any text, spelled in the printable characters of Latin-1."""

import unicodedata

_RUSSIAN = dict(
    zip(
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",
        "a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,i,yi,ye,g".split(","),  # noqa: SIM905
        strict=True,
    )
)
_GROUPS = {
    **{"♠♤": "S", "♥♡": "H", "♦♢": "D", "♣♧": "C"},
    **{"œ": "oe", "Œ": "OE", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "ı": "i"},
    **{"‘’‚′": "'", "“”„″": '"', "‐‑‒–—―−•": "-", "⁄": "/", "€": "EUR"},
    **{"≤": "<=", "≥": ">=", "≠": "<>", "≈": "~", "→⇒": "->", "←": "<-"},
}
_SPELLINGS = {
    **{letter: spelling for letters, spelling in _GROUPS.items() for letter in letters},
    **_RUSSIAN,
    **{letter.upper(): spelling.capitalize() for letter, spelling in _RUSSIAN.items()},
}


def latin1(text: str) -> str:
    """The text on one line, with `?` for a character that has no sensible spelling.

    >>> latin1("≥ 5 ♥, un cœur à Łódź")
    '>= 5 H, un coeur à Lódz'
    """
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_spell, unicodedata.normalize("NFC", text)))


def _spell(letter: str) -> str:
    if letter.isspace():
        return " "
    if letter in _SPELLINGS:
        return _SPELLINGS[letter]
    if unicodedata.category(letter) in ("Cc", "Cf", "Mn"):
        return ""
    if letter <= "\xff":
        return letter
    parts = unicodedata.normalize("NFKD", letter)
    return "?" if parts == letter else "".join(map(_spell, parts))
