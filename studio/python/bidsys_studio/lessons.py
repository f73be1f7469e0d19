"""A lesson: first its deals, which the page keeps in the address, and then their handouts and files."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bidsys import BidsysError, DealError, FileError, HandError, System
from bidsys.deals import LessonPlan, make_lesson
from bidsys.deals.lessons import LessonBoard
from bidsys.formats.files import board_texts
from bidsys.games import Game
from bidsys.progress import counted
from bidsys.render.boards import BidBoard
from bidsys.render.hand_records import hand_records
from bidsys_studio.context import Context, Json

_ENDINGS = ("pbn", "lin", "dup", "bri", "dge")


def deal(context: Context, topic: str, auction: str, count: int, varied: bool) -> Json:
    """The deals of a new lesson on a topic, an auction or neither. There are none if none can be found."""
    plan = _plan(context.system, count, topic, auction, varied)
    context.progress("searching")
    try:
        return {"deals": [str(board.deal) for board in plan.boards(partial(context.progress, "dealing"))]}
    except DealError:
        return {"deals": []}


def handouts(
    context: Context,
    deals: list[str],
    topic: str,
    auction: str,
    title: str,
    introduction: str,
    makeable: bool,
) -> Json:
    """The two handouts and the files of boards. There is no `lesson` if the deals are another game's.

    The deals may come from a link to another version of the system. `offTopic` are the numbers of the boards
    on which this version does not meet the topic, and they are all of them if it has no such topic.
    """
    system, words = context.system, context.words
    try:
        cards = [system.game.deal(text) for text in deals]
    except HandError:
        return {"lesson": None}
    plan = _plan(system, len(cards), topic, auction)
    try:
        boards = list(plan.boards_again(counted(cards, partial(context.progress, "bidding"))))
    except BidsysError:
        plan = _plan(system, len(cards))
        boards = list(plan.boards_again(cards))
    context.progress("writing")
    lesson = make_lesson(
        plan,
        boards=boards,
        title=title.strip() or None,
        introduction=introduction.strip() or None,
        makeable=None if makeable else "none",
    )
    return {
        "lesson": {
            "teacher": {"title": lesson.title, "html": "".join(hand_records(lesson, words))},
            "pupils": {
                "title": lesson.pupils_title,
                "html": "".join(hand_records(lesson, words, for_pupils=True)),
            },
            "files": _files(boards, system.game),
            "offTopic": [board.number for board in boards if (topic or auction) and not board.taught],
        }
    }


def _plan(system: System, count: int, topic: str = "", auction: str = "", varied: bool = False) -> LessonPlan:
    """Every lesson follows the cycle of boards, so that a deal's place gives its dealer and vulnerability."""
    chapters, auctions = ([topic], []) if topic else ([], [auction])
    return LessonPlan(system, count, chapters=chapters, auctions=auctions, cycle=True, spread=varied)


def _files(boards: Sequence[LessonBoard], game: Game) -> dict[str, str]:
    """By its ending, the text of each kind of file that can hold the game."""
    annotated = [BidBoard.from_lesson(board, game).annotated(*board.systems) for board in boards]
    files = {}
    for ending in _ENDINGS:
        with suppress(FileError):
            files[ending] = "".join(board_texts(f"lesson.{ending}", annotated, game))
    return files
