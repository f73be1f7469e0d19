"""What stands at the head of a handout: a title, and the teacher's text or the agreement from the sheet."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bidsys.deals.chapters import Chapter
from bidsys.deals.lessons import LessonBoard
from bidsys.errors import FileError
from bidsys.games import Call
from bidsys.games.calls import from_opening
from bidsys.rules import Meaning, Position
from bidsys.text import decode, quoted

_LARGEST_FILE = 50_000
_MOST_AGREEMENTS, _MOST_CALLS, _MOST_LINES = 5, 10, 18
_FIGURE = re.compile(r"\d+")
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")


@dataclass(frozen=True, slots=True)
class Agreement:
    """What a player's calls mean at one point of an auction.

    Attributes:
        after: The calls before, from the opening.
        meanings: Each call with the sheet's words for it, and the strength that it shows beyond them.
    """

    after: tuple[Call, ...]
    meanings: tuple[tuple[Call, str], ...]


@dataclass
class _Turn:
    """A point of the auction, and what the boards make of it.

    Attributes:
        calls, sections: The calls that are made there, and the sections whose other calls are stated too.
    """

    position: Position
    boards: int = 0
    calls: set[Call] = field(default_factory=set)
    sections: set[tuple[str, str]] = field(default_factory=set)


def agreements(boards: Sequence[LessonBoard], chapter: Chapter | None) -> list[Agreement]:
    """A few agreements that some boards on one topic meet most often, in the order of the auction.

    For a chapter they have its calls. For an auction they have the given calls, and partner's answers.
    """
    turns = _turns(boards, chapter is not None)
    commonest = sorted(turns, key=lambda after: (-turns[after].boards, len(after)))[:_MOST_AGREEMENTS]
    found: dict[frozenset[str], Agreement] = {}  # the same words after other calls are not said again
    for after in sorted(commonest, key=len):
        meanings = _meanings(turns[after], chapter)
        if meanings and sum(len(each.meanings) for each in found.values()) + len(meanings) <= _MOST_LINES:
            found.setdefault(frozenset(says for _, says in meanings), Agreement(after, meanings))
    return sorted(found.values(), key=lambda each: [call.rank for call in each.after])


def _turns(boards: Sequence[LessonBoard], of_a_chapter: bool) -> dict[tuple[Call, ...], _Turn]:
    """The turns at which the lesson's calls are made, by the calls before them from the opening."""
    turns: dict[tuple[Call, ...], _Turn] = {}
    for board in boards:
        if not (board.bid and board.taught):
            continue
        auction, (north_south, east_west) = board.bid.auction, board.systems
        position = north_south.position(auction, opponents=east_west, seat=auction.game.seats[0]).start
        choices = board.taught if of_a_chapter else (board.taught[-1] + 2,)
        for index, decision in enumerate(board.bid.decisions):
            if index in (*board.taught, *choices):
                after = from_opening(auction.calls[:index])
                turn = turns.setdefault(after, _Turn(position))
                turn.boards += 1
                turn.calls.add(decision.call)
                if decision.rule and index in choices:
                    turn.sections.add((decision.rule.file, decision.rule.section))
            position = position.after(decision.call)
    return turns


def _meanings(turn: _Turn, chapter: Chapter | None) -> tuple[tuple[Call, str], ...]:
    position = turn.position
    rules = ((each.call, each.rule.ref) for each in position.candidates)
    stated = turn.calls | {
        call
        for call, rule in rules
        if (rule.file, rule.section) in turn.sections or (chapter and chapter.has(rule))
    }
    meanings = (position.meaning(call) for call in position.auction.legal_calls() if call in stated)
    said = [(each.call, _words(each, position)) for each in meanings if not each.outside]
    kept = sorted(said, key=lambda row: row[0] not in turn.calls)[:_MOST_CALLS]
    return tuple(row for row in said if row in kept and row[1])


def _words(meaning: Meaning, position: Position) -> str:
    """A call's words, with its main fact if that is news and has a figure that they lack."""
    if not (meaning.says and meaning.shows):
        return meaning.says or ", ".join(meaning.shows)
    fact, players = meaning.shows[0], len(position.auction.game.seats)
    is_known = any(fact in earlier.shows for earlier in position.meanings[-players::-players])
    is_said = set(_FIGURE.findall(fact)) <= set(_FIGURE.findall(meaning.says))
    return meaning.says if is_known or is_said else f"{meaning.says} ({fact})"


def merged(stated: Iterable[Agreement]) -> tuple[Agreement, ...]:
    """Those of several topics, with one agreement for each point of the auction."""
    calls: dict[tuple[Call, ...], dict[Call, str]] = {}
    for each in stated:
        calls.setdefault(each.after, {}).update(each.meanings)
    return tuple(
        Agreement(after, tuple(sorted(own.items(), key=lambda row: row[0].rank)))
        for after, own in calls.items()
    )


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
