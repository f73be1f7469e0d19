"""What goes on the summary card, beside the openings."""

from dataclasses import replace

from bidsys.authoring.notes.model import Line, Notes
from bidsys.games import SUITS

_COMMON = 0.01
_RESPONSES, _CONVENTIONS, _DEFENCES = 4, 3, 6


def responses(notes: Notes) -> list[Line]:
    """The common openings and the lowest forcing one, each with only its main responses."""
    openings = notes.chapter("opening")
    strong = next((line for line in openings if line.forcing), None)
    main = (line for line in openings if (line.frequency or 0) >= _COMMON or line is strong)
    return [line for opening in main if (line := _trimmed(opening, _RESPONSES)).lines]


def defences(notes: Notes) -> list[Line]:
    """Their commonest opening in a suit and their commonest other one, each with our main calls."""
    chosen: dict[bool, Line] = {}
    for line in sorted(notes.chapter("defence"), key=_rarity):
        if (trimmed := _trimmed(line, _DEFENCES)).lines:
            chosen.setdefault(notes.game.calls[line.call].strain in SUITS, trimmed)
    return list(chosen.values())


def gist(line: Line) -> str:
    """A call's first sense, with a sign if it has more, or else what it shows."""
    first, more, _ = line.says.partition(";")
    return first.rstrip() + "; …" * bool(more) or ", ".join(line.shows)


def _rarity(line: Line) -> float:
    return -(line.frequency or 0)


def _trimmed(line: Line, most: int) -> Line:
    """The line with its commonest replies, and a few artificial ones however rare."""
    replies = sorted((each for each in line.lines if each.example and each.call != "P"), key=_rarity)
    kept = replies[:most] + [each for each in replies[most:] if each.artificial][:_CONVENTIONS]
    return replace(line, lines=tuple(each for each in line.lines if each in kept))
