"""Calls, seats and vulnerability as people write them, in English, French, Italian and Russian."""

import re
import unicodedata
from collections.abc import Mapping

from bidsys.errors import CallError
from bidsys.games.suits import plain
from bidsys.messages import Message, grouped
from bidsys.text import quoted

_LONGEST_TEXT = 20_000


def fold(text: str) -> str:
    """The text in lower case and without accents, for looking it up.

    Raises:
        CallError: If it is longer than any auction.
    """
    if len(text) > _LONGEST_TEXT:
        raise CallError(
            Message("{} is too long: the limit is {} characters", quoted(text), grouped(_LONGEST_TEXT))
        )
    letters = unicodedata.normalize("NFKD", plain(text).lower().replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def _by_spelling(spellings: Mapping[str, str]) -> dict[str, str]:
    return {fold(word): meaning for meaning, words in spellings.items() for word in words.split()}


_OTHER_CALLS = _by_spelling(
    {
        "P": "p pass pa nb passe passo пас",
        "X": "x d db dbl dble double ! contre ctr contro контра ктр х",
        "XX": "xx r rd rdb rdbl rdble redbl redouble !! surcontre sur surcontro реконтра рктр хх",
    }
)
_STRAINS = _by_spelling(
    {
        "C": "c ♣ club clubs t tr trèfle trèfles f fiori т трефа трефы треф трэф",
        "D": "d ♦ diamond diamonds k ca carreau carreaux q quadri бубна бубны бубен бубей",
        "H": "h ♥ heart hearts co cœur cœurs cuori ч черва червы черви червей черв",
        "S": "s ♠ spade spades p pique piques picche п пика пики пик",
        "NT": "n nt notrump notrumps sa sansatout senza senzaatout бк безкозыря",
        "TA": "ta toutatout",
    }
)
_NUMBERS = _by_spelling(
    {
        "1": "one un une uno один одна",
        "2": "two deux due два две",
        "3": "three trois tre три",
        "4": "four quatre quattro четыре",
        "5": "five cinq cinque пять",
        "6": "six sei шесть",
        "7": "seven sept sette семь",
    }
)
SEATS = _by_spelling(
    {
        "N": "n north nord север с",
        "E": "e east est восток в",
        "S": "s south sud юг ю",
        "W": "w west o ouest ovest запад з",
    }
)
VULNERABILITY = _by_spelling(
    {
        "None": "none love nil neither nobody 0 o personne nessuno никто",
        "NS": "ns n s northsouth nordsud сю северюг",
        "EW": "ew e w we eastwest eo estouest estovest вз востокзапад",
        "All": "all both b everyone tous tutti все",
    }
)
DOUBLINGS = {
    **dict.fromkeys(("x", "х", "dbl", "doubled", "contre", "contrato", fold("с контрой")), 1),
    **dict.fromkeys(("xx", "хх", "rdbl", "redoubled", "surcontre", "surcontrato", fold("с реконтрой")), 2),
}
_ALL_PASS = "ap"

_AMBIGUOUS = {
    "б": Message("{} or {}", "бубны (D)", "без козыря (NT)"),
    "с": Message("a Cyrillic letter that only looks like C"),
}
_LATIN_LETTERS = frozenset("tfkqp")  # where these name suits, C is cœur or cuori
_PHRASES = re.compile(
    r"\b(no)[ -](trumps?|bid)|(sans|senza|tout)[ -](atout)|(без) (козыря)|(all) (pass)"
    r"|(?<![a-z])(s)\.(a)\b\.?|(б)[/.](к)\b"
)
_JOINED = {"nobid": "p", "allpass": _ALL_PASS}
_TOKEN = re.compile(r"(\d+|capot)(?:!|[\s-]*)([♠♥♦♣]|[^\W\d]+)[!?*]*|([^\s,;:()\[\]|/.-]+)")


def spell(text: str) -> list[tuple[str, str]]:
    """The calls in a text, each as it was typed and in its standard spelling.

    A word that is not a call has an empty standard spelling.

    >>> [standard for _, standard in spell("1 SA, passe, 2♣! Dbl")]
    ['1NT', 'P', '2C', 'X']

    Raises:
        CallError: If a spelling could mean two different things.
    """
    calls, letters = [], {}
    for found in _TOKEN.finditer(_prepare(text)):
        level, strain, word = found.groups()
        typed = found[0].upper()
        if word is not None:
            word = word.rstrip("!?*") or word
            calls.append((typed, "AP" if word == _ALL_PASS else _OTHER_CALLS.get(word, "")))
            continue
        if strain in _AMBIGUOUS:
            raise CallError(
                Message("{} is ambiguous: {}. Use a suit symbol", quoted(typed), _AMBIGUOUS[strain])
            )
        letters[strain] = typed
        prefix = "CAPOT-" if level == "capot" else level
        calls.append((typed, prefix + _STRAINS[strain] if strain in _STRAINS else ""))
    if "c" in letters and (others := sorted(_LATIN_LETTERS & letters.keys())):
        raise CallError(
            Message(
                "{} is ambiguous beside {}: C is clubs in English, but hearts in French and Italian. "
                "Use suit symbols or whole words",
                quoted(letters["c"]),
                quoted(letters[others[0]]),
            )
        )
    return calls


def check_passes(text: str, standard: list[str]) -> None:
    """Refuse an auction whose dashes or brackets suggest passes that are not written.

    Raises:
        CallError: If the text can be read both with and without them.
    """
    prepared = _prepare(text)
    gaps = _TOKEN.sub("\0", prepared).split("\0")
    between = gaps[1:-1]
    if "(" in prepared:
        theirs = {
            turn % 2 for turn, gap in enumerate(gaps[:-1]) if gap.endswith("(") and ")" in gaps[turn + 1]
        }
        bare = {
            turn % 2 for turn, call in enumerate(standard) if "(" not in gaps[turn] and call[:1].isdigit()
        }
        if len(theirs) > 1 or theirs & bare:
            raise CallError(
                Message(
                    "{} is ambiguous: brackets mark the opponents' calls, but the sides do not alternate. "
                    "Write every pass as P",
                    quoted(text),
                )
            )
    elif any("-" in gap for gap in between) and all(
        call not in ("P", "X", "XX", "AP", "") for call in standard
    ):
        raise CallError(
            Message(
                "{} is ambiguous: books use dashes to leave out the opponents' passes. Write {}, or {} "
                "if both sides bid",
                quoted(text),
                quoted(" P ".join(standard)),
                quoted(" ".join(standard)),
            )
        )
    several = any(re.search(r"-\s+-", gap) for gap in gaps[1:])
    leading = standard and "-" in gaps[0].split()
    if several or leading or (" - " in between and " " in between):
        raise CallError(
            Message("{} is ambiguous: a dash may or may not be a pass. Write every pass as P", quoted(text))
        )


def _prepare(text: str) -> str:
    """The folded text with one word for each phrase, digits for numbers, and no final ` ?`."""
    folded = _PHRASES.sub(_join, fold(text).replace("\0", "\ufffd"))
    folded = re.sub(r"[^\W\d]+", lambda word: _NUMBERS.get(word[0], word[0]), folded)
    return re.sub(r"(?<=[\s-])\?$", "", folded)


def _join(found: re.Match[str]) -> str:
    word = "".join(part for part in found.groups() if part)
    return _JOINED.get(word, word)
