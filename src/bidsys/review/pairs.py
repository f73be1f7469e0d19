"""Finds the side on which a pair sat at each table, from a side or from names as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from typing import NamedTuple

from bidsys.errors import BidsysError
from bidsys.formats import Board
from bidsys.text import did_you_mean, printable, quoted

SIDES = {"NS": ("North", "South"), "EW": ("East", "West")}
"""Each side with the tags that name its players."""

_SIDE_NAMES = {
    "NS": {"ns", "sn", "northsouth", "southnorth", "nordsud"},
    "EW": {"ew", "we", "eo", "eastwest", "westeast", "estouest"},
}
_JOINING_WORDS = frozenset({"and", "et", "with", "avec"})
_MOST_LISTED = 200
_UNMARKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})

_Name = frozenset[str]
_Pair = frozenset[_Name]


class Entrant(NamedTuple):
    """A pair, or one player with any partner.

    Attributes:
        names: As they are first spelt.
        sides: Their side on each board that they played, by the board's index.
    """

    names: tuple[str, ...]
    sides: dict[int, str]


def players(board: Board, side: str) -> tuple[str, ...]:
    """The names of a side's two players. One that is unknown is empty."""
    return tuple(" ".join(printable(board.tags.get(tag, "")).split()) for tag in SIDES[side])


def partnerships(seated: Iterable[tuple[Board, str]]) -> list[tuple[str, ...]]:
    """The different pairs of names on some sides, as they are first spelt."""
    found: dict[_Pair, tuple[str, ...]] = {}
    for board, side in seated:
        if pair := _pair(board, side):
            found.setdefault(pair, tuple(dict.fromkeys(filter(None, players(board, side)))))
    return list(found.values())


def entrants(boards: Sequence[Board]) -> list[Entrant]:
    """Each pair that some boards name, and each player who is not always in the same pair.

    Names that sit on both sides of one table, as robots do, are left out.
    """
    found: dict[_Pair, Entrant] = {}
    on_both_sides: set[_Pair] = set()
    for (index, board), side in product(enumerate(boards), SIDES):
        names = {_words(name): name for name in players(board, side) if _words(name)}
        for group in [*combinations(names, 2), *combinations(names, 1)]:
            entrant = found.setdefault(frozenset(group), Entrant(tuple(names[each] for each in group), {}))
            if entrant.sides.setdefault(index, side) != side:
                on_both_sides.add(frozenset(group))
    members = [(frozenset([name]), pair) for pair in found if len(pair) > 1 for name in pair]
    with_one_partner = {player for player, pair in members if found[player].sides == found[pair].sides}
    left_out = on_both_sides | with_one_partner
    return [entrant for key, entrant in found.items() if key not in left_out]


def shown_name(name: str) -> str:
    """A name without the member's number that RealBridge joins to it.

    >>> shown_name("A. Player#83653"), shown_name("Robot #2")
    ('A. Player', 'Robot #2')
    """
    return re.sub(r"(?<=\S)#[0-9]{3,}$", "", name)


def named_side(text: str) -> str | None:
    """The side that a text names, if it names one.

    >>> named_side("n-s"), named_side("Est-Ouest"), named_side("Smith")
    ('NS', 'EW', None)
    """
    letters = re.sub(r"[\s/&+,–—-]", "", text.casefold())
    return next((side for side, names in _SIDE_NAMES.items() if letters in names), None)


def sides_of(wanted: str | Entrant, boards: Sequence[Board]) -> list[str | None]:
    """For each board, the side of the pair that is wanted, or None if it was played without them.

    A player's whole name is looked for first, then a part of one, and then parts of two partners' names.

    Raises:
        BidsysError: If the text fits nobody, or more than one pair.
    """
    if isinstance(wanted, Entrant):
        return [wanted.sides.get(index) for index in range(len(boards))]
    if side := named_side(wanted):
        return [side] * len(boards)
    words, seated = _words(wanted), [(board, side) for board in boards for side in SIDES]
    pairs = {pair for board, side in seated if (pair := _pair(board, side))}
    tests: list[Callable[[_Name], bool]] = [words.__eq__, words.issubset] if words else []
    for fits in tests:
        if names := {name for pair in pairs for name in pair if fits(name)}:
            found = {pair for pair in pairs if pair & names}
            return _sides(wanted, boards, found, is_clear=len(names) == 1 or len(found) == 1)
    if found := {pair for pair in pairs if _names_both(words - _JOINING_WORDS, pair)}:
        return _sides(wanted, boards, found, is_clear=len(found) == 1)
    fault = f"no player or pair is called {quoted(wanted)}" if wanted else "name the pair with --pair"
    choices = f"NS, EW or one of:{_listed(seated)}" if pairs else "NS or EW: the boards name no players"
    hint = did_you_mean(wanted, (word for pair in pairs for name in pair for word in name), listed=0)
    raise BidsysError(" ".join(filter(None, [f"{fault}.", hint, f"Give {choices}"])))


def _sides(wanted: str, boards: Sequence[Board], found: set[_Pair], *, is_clear: bool) -> list[str | None]:
    sides = [[side for side in SIDES if _pair(board, side) in found] for board in boards]
    if is_clear and all(len(each) < len(SIDES) for each in sides):
        return [next(iter(each), None) for each in sides]
    seated = [(board, side) for board, each in zip(boards, sides, strict=True) for side in each]
    raise BidsysError(
        f"{quoted(wanted)} fits more than one pair. Give NS, EW or both names of one of:{_listed(seated)}"
    )


def _listed(seated: Iterable[tuple[Board, str]]) -> str:
    lines = sorted(
        (" & ".join(name[:80] for name in pair) for pair in partnerships(seated)), key=str.casefold
    )
    more = [f"... and {len(lines) - _MOST_LISTED} more"] * (len(lines) > _MOST_LISTED)
    return "".join(f"\n  {line}" for line in [*lines[:_MOST_LISTED], *more])


def _names_both(words: _Name, pair: _Pair) -> bool:
    return bool(words) and words <= frozenset().union(*pair) and all(words & name for name in pair)


def _pair(board: Board, side: str) -> _Pair:
    return frozenset(filter(None, map(_words, players(board, side))))


def _words(name: str) -> _Name:
    """The words of a name, without case, accents or order.

    >>> _words("TØNNESSEN, Zoé") == _words("Zoe Tonnessen")
    True
    """
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_UNMARKED)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return frozenset(re.findall(r"\w+", re.sub("['’]", "", plain)))
