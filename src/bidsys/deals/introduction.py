"""What stands at the head of a handout: a title, and the teacher's text or the agreement from the sheet."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from bidsys.deals.chapters import Chapter
from bidsys.deals.lessons import LessonBoard
from bidsys.errors import FileError
from bidsys.games import PASS, Call
from bidsys.rules import Position
from bidsys.text import decode, quoted

_LARGEST_FILE = 50_000
_MOST_AGREEMENTS, _MOST_CALLS = 4, 8
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")


@dataclass(frozen=True, slots=True)
class Agreement:
    """What a player's calls mean at one point of an auction.

    Attributes:
        after: The calls before, from the opening.
        meanings: Each call with the sheet's words for it.
    """

    after: tuple[Call, ...]
    meanings: tuple[tuple[Call, str], ...]


def agreements(boards: Sequence[LessonBoard], chapter: Chapter | None) -> list[Agreement]:
    """The agreements that some boards on one topic meet most often, in the order of the auction.

    For a chapter they have all its calls. For an auction they have those that were made, and the answers.
    """
    met: Counter[tuple[Call, ...]] = Counter()
    positions: dict[tuple[Call, ...], Position] = {}
    made: dict[tuple[Call, ...], set[Call]] = {}
    for board in boards:
        if not (board.bid and board.taught):
            continue
        auction = board.bid.auction
        position = (
            board.systems[0].position(auction, opponents=board.systems[1], seat=auction.game.seats[0]).start
        )
        turns = {*board.taught, *[board.taught[-1] + 2] * (chapter is None)}
        for turn, call in enumerate(auction.calls):
            if turn in turns:
                after = tuple(dropwhile(lambda each: each is PASS, auction.calls[:turn]))
                met[after] += 1
                positions.setdefault(after, position)
                made.setdefault(after, set()).add(call)
            position = position.after(call)
    found: dict[frozenset[str], Agreement] = {}  # the same words after other calls are not said again
    for after in sorted(met, key=lambda after: (-met[after], len(after))):
        if len(found) < _MOST_AGREEMENTS:
            agreement = _agreement(after, positions[after], made[after], chapter)
            found.setdefault(frozenset(says for _, says in agreement.meanings), agreement)
    stated = (each for each in found.values() if each.meanings)
    return sorted(stated, key=lambda each: [call.rank for call in each.after])


def _agreement(
    after: tuple[Call, ...], position: Position, made: set[Call], chapter: Chapter | None
) -> Agreement:
    offered = {each.call for each in position.candidates if chapter and chapter.has(each.rule.ref)}
    meanings = (position.meaning(call) for call in position.auction.legal_calls() if call in made | offered)
    said = [(each.call, each.says or ", ".join(each.shows)) for each in meanings if not each.outside]
    kept = sorted(said, key=lambda row: row[0] not in made)[:_MOST_CALLS]
    return Agreement(after, tuple(row for row in said if row in kept and row[1]))


def paragraphs(text: str) -> tuple[str, ...]:
    """The parts of a text that blank lines divide. Each keeps its own line ends."""
    lines = "\n".join(line.strip() for line in text.splitlines())
    return tuple(filter(None, map(str.strip, lines.split("\n\n"))))


def read_introduction(path: str | os.PathLike[str]) -> str:
    """The text of a plain file, in whichever encoding.

    Raises:
        FileError: If it cannot be read, is too long or is no plain text.
    """
    refusal = f"cannot read the introduction {quoted(path, 200)}"
    try:
        with Path(path).open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise FileError(f"{refusal}: {getattr(error, 'strerror', None) or error}") from None
    if data.startswith(_NOT_TEXT) or "\0" in (text := decode(data).rstrip("\0\x1a")):
        raise FileError(f"{refusal}: it is no plain text. Save it as a .txt file")
    if len(data) > _LARGEST_FILE:
        raise FileError(f"{refusal}: it may have {_LARGEST_FILE:,} bytes at most")
    return text
