"""A whole lesson as plain data: its boards, and all else that a handout says."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from bidsys import solver
from bidsys.deals.chapters import Chapter, chapter, translated
from bidsys.deals.introduction import Agreement, agreements, merged, paragraphs
from bidsys.deals.lessons import LessonBoard
from bidsys.deals.plans import LessonPlan
from bidsys.deals.seat_texts import listed
from bidsys.deals.starts import Start, read_start
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Game
from bidsys.games.names import Names, names
from bidsys.messages import Message
from bidsys.system import System
from bidsys.text import quoted
from bidsys.tricks import estimate_tables

Tricks = Mapping[str, Mapping[str, int]]
"""For each declarer and strain, the tricks that are taken double dummy."""

_MAKEABLE = ("exact", "estimate", "none")
_SIGNS = {"any": "?", "|": "/"}
_MOST_SOLVED, _MOST_HEADINGS = 64, 3
_MOST_INTRODUCING = 64  # the boards that are read for the agreements


@dataclass(frozen=True, slots=True)
class LessonSet:
    """The boards of a lesson, with what a handout says of them. Its texts are in the system's language.

    Attributes:
        pupils_title: The title, unless that gives the auction away.
        introduction: Its paragraphs: the teacher's, or the sheet's line about each chapter.
        agreements: What the lesson's calls mean. There are none beside a teacher's own introduction.
        systems: The names of the one or two systems that bid the boards, if any did.
        tricks: The makeable tricks of each board, if they were asked for.
        estimated: Whether those are estimates, and not the solver's.
    """

    title: str
    pupils_title: str
    introduction: tuple[str, ...]
    agreements: tuple[Agreement, ...]
    systems: tuple[str, ...]
    boards: tuple[LessonBoard, ...]
    tricks: tuple[Tricks, ...]
    estimated: bool


def make_lesson(
    plan: LessonPlan,
    *,
    title: str | None = None,
    introduction: str | None = None,
    makeable: str | None = None,
    boards: Iterable[LessonBoard] | None = None,
) -> LessonSet:
    """Deal and bid the boards of a plan, and work out what their handout says.

    Args:
        title, introduction: By default they come from the plan's chapters and auctions.
        makeable: `exact`, `estimate` or `none`. By default the tricks of bridge are exact if the solver is
            installed and there are 64 boards at most.
        boards: The plan's boards, if they have been dealt already.

    Raises:
        BidsysError: If the plan gives no boards, or the makeable tricks cannot be had.
    """
    system = plan.system
    makeable = _method(makeable, system.game, plan.count)
    boards = tuple(plan.boards() if boards is None else boards)
    chapters = [chapter(system, name) for name in listed(plan.chapters)]
    topics: list[Chapter | None] = [*chapters, *[None] * len(listed(plan.auctions))]
    shown = [
        [each for each in boards[:_MOST_INTRODUCING] if each.topic == place] for place in range(len(topics))
    ]
    stated = chain.from_iterable(map(agreements, shown, topics)) if introduction is None else ()
    words = names(system.lang)
    plain = words("Practice deals") if boards[0].bid else words("Hand records")
    headings = [*dict.fromkeys(chain.from_iterable(map(partial(_headings, system), chapters, shown)))]
    return LessonSet(
        title=title or " · ".join([*headings, *_auction_titles(plan, words)]) or plain,
        pupils_title=title or " · ".join(headings) or plain,
        introduction=paragraphs(
            "\n\n".join(each.says for each in chapters) if introduction is None else introduction
        ),
        agreements=merged(stated),
        systems=tuple(dict.fromkeys(each.name for each in boards[0].systems if boards[0].bid)),
        boards=boards,
        tricks=_tricks(boards, makeable),
        estimated=makeable == "estimate",
    )


def _headings(system: System, topic: Chapter, boards: Sequence[LessonBoard]) -> list[str]:
    """A chapter's title, or if it has none those of the sections that the boards use most."""
    rules = (each.bid.decisions[each.taught[0]].rule for each in boards if each.bid and each.taught)
    used = Counter(rule.section for rule in rules if rule and rule.section).most_common(_MOST_HEADINGS)
    return [topic.title] if topic.title else [translated(system, section) for section, _ in used]


def _auction_titles(plan: LessonPlan, words: Names) -> list[str]:
    starts = (read_start(text, plan.system, plan.opponents or plan.system) for text in listed(plan.auctions))
    return [_written(start, plan.system.game, words) for start in starts if start]


def _written(start: Start, game: Game, words: Names) -> str:
    """An auction as a book prints it, with its wildcards."""

    def spelled(word: re.Match[str]) -> str:
        return words.symbol(game.calls[word[0]]) if word[0] in game.calls else _SIGNS.get(word[0], word[0])

    texts = [
        *map(str, start.calls),
        *(token.text for token in (start.wildcards.tokens if start.wildcards else ())),
    ]
    return " – ".join(re.sub(r"[\w@-]+|\|", spelled, text) for text in texts)


def _method(makeable: str | None, game: Game, boards: int) -> str:
    if makeable is None:
        if game is not BRIDGE:
            return "none"
        return "exact" if boards <= _MOST_SOLVED and solver.is_installed() else "estimate"
    if makeable not in _MAKEABLE:
        raise BidsysError(f"the makeable contracts are exact, estimate or none, not {quoted(makeable)}")
    if makeable != "none" and game is not BRIDGE:
        raise BidsysError(Message("makeable contracts are worked out for bridge, not for {}", game.name))
    if makeable == "exact":
        solver.require("an exact table of makeable contracts")
    return makeable


def _tricks(boards: Sequence[LessonBoard], method: str) -> tuple[Tricks, ...]:
    deals = [board.deal for board in boards]
    if method != "estimate":
        return tuple(solver.tables(deals)) if method == "exact" else ()
    return tuple(
        {
            seat: dict(zip(BRIDGE.strains, row, strict=True))
            for seat, row in zip(BRIDGE.seats, table, strict=True)
        }
        for table in estimate_tables(deals).means.round().astype(int).tolist()
    )
