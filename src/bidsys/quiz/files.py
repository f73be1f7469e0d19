"""A quiz as a file of boards: each board is one question, and its auction stops at the turn to be asked."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from bidsys.deals.questions import Question
from bidsys.errors import BidsysError, FileError
from bidsys.formats import BadBoard, Board, read_boards
from bidsys.formats.files import source_name
from bidsys.formats.sources import Source
from bidsys.games import PASS, Game, Hand
from bidsys.games.hands import is_unknown_hand
from bidsys.quiz.syllabus import Syllabus
from bidsys.system import LIBRARY, System
from bidsys.text import quoted

MOST_QUESTIONS = 10_000

_NEEDED = {"Deal", "Dealer", "Vulnerable", "Auction"}
_MOST_FAULTS = 10


@dataclass(frozen=True, slots=True)
class QuizFile:
    """The questions of a file.

    Attributes:
        title: The first board's event, if it has one.
        changed: How many of the answers are not those with which bidsys wrote the file.
    """

    title: str
    questions: list[Question]
    changed: int


def question_boards(questions: Iterable[Question], system: System, title: str = "") -> Iterator[Board]:
    """A board for each question, for `write_pbn`. It has only the hand that is to call."""
    sheet = Path(system.path)
    for number, question in enumerate(questions, 1):
        auction = question.auction
        others = " -" * (len(auction.game.seats) - 1)
        tags = {
            "Event": title,
            "Deal": f"{auction.turn}:{question.hand}{others}",
            "Description": question.caption,
            "FaceUp": " ".join(map(str, auction.exposed)),
            "QuizAnswer": str(question.decision.call),
            "QuizSystem": sheet.stem if LIBRARY.ships(sheet) else sheet.name,
        }
        yield Board(
            number=str(number),
            dealer=auction.dealer,
            vulnerable=auction.vulnerable,
            auction=auction if auction.calls else None,
            tags={name: value for name, value in tags.items() if value},
        )


def system_of(path: str, encoding: str | None = None) -> str | None:
    """The shipped system, or the sheet beside a file, for which bidsys wrote that file. Otherwise None.

    Raises:
        FileError: If the file cannot be read, or its sheet is not there.
    """
    first = next(read_boards(path, encoding=encoding))
    board = first.board if isinstance(first, BadBoard) else first
    name = board.tags.get("QuizSystem") if board else None
    if not name or name in LIBRARY.system_names():
        return name or None
    sheet = Path(path).parent / Path(name).name
    if not os.path.isfile(sheet):  # noqa: PTH113 - never raises
        raise FileError(
            f"{source_name(path)} was written for {quoted(name)}, which is not in its folder. "
            "Name the sheet with --system"
        )
    return str(sheet)


def read_questions(path: Source, syllabus: Syllabus, *, encoding: str | None = None) -> QuizFile:
    """The questions of a file that are on a syllabus, each once, with the answers of today's sheet.

    Raises:
        FileError: If a board has a fault, or lacks the hand that is to call, or if there is no question.
    """
    file, title = source_name(path), ""
    found: dict[object, Question] = {}
    faults: list[str] = []
    changed = 0
    boards = read_boards(path, game=syllabus.system.game, encoding=encoding)
    for each in islice(boards, MOST_QUESTIONS):
        board = each if isinstance(each, Board) else each.board
        if isinstance(each, BadBoard) and (not board or not each.faulty or each.faulty & _NEEDED):
            if board and "Deal" in each.faulty and (sheet := board.tags.get("QuizSystem")):
                advice = "give that system, with the same number of players"
                raise FileError(f"{each}\nThe file was written for {quoted(sheet)}: {advice}")
            faults.append(str(each))
        elif board:
            title = title or board.tags.get("Event", "")
            try:
                question = _question(board, syllabus)
            except BidsysError as error:
                faults.append(f"{file}:{board.line}: {error}")
                continue
            if question and found.setdefault((question.hand, question.auction), question) is question:
                changed += board.tags.get("QuizAnswer") not in (None, str(question.decision.call))
    if next(boards, None):
        raise FileError(f"{file}: a quiz has {MOST_QUESTIONS:,} boards at most")
    if faults:
        raise FileError("\n".join(faults[:_MOST_FAULTS]))
    if not found:
        raise FileError(f"{file}: no board has a question on the chosen chapters, auctions and conditions")
    return QuizFile(title, list(found.values()), changed)


def _question(board: Board, syllabus: Syllabus) -> Question | None:
    """The turn at which an auction stops. If it is over, the last bid that fits, or else the last pass."""
    game = syllabus.system.game
    if "Auction" in board.tags:
        raise BidsysError("the auction has an irregular call")
    exposed = board.deal.exposed if board.deal else board.tags.get("FaceUp")
    calls = board.auction.calls if board.auction else ()
    turns = [len(calls)]
    if board.auction and board.auction.is_over:
        turns = sorted(range(len(calls)), key=lambda turn: (calls[turn] == PASS, -turn))
    hands = known_hands(board, game)
    auctions = [game.auction(calls[:turn], board.dealer, board.vulnerable, exposed=exposed) for turn in turns]
    if not any(auction.turn in hands for auction in auctions):
        raise BidsysError(f"{auctions[0].turn} is to call, but the deal does not give that hand")
    asked = (syllabus.question(hands[each.turn], each) for each in auctions if each.turn in hands)
    question = next(filter(None, asked), None)
    return question and replace(question, caption=board.tags.get("Description", ""))


def known_hands(board: Board, game: Game) -> dict[str, Hand]:
    """The hands that a board gives, by seat."""
    if board.deal:
        return {seat: board.deal[seat] for seat in game.seats}
    first, _, texts = board.tags.get("Deal", "").partition(":")
    start = game.seats.index(game.seat(first)) if texts else 0
    given = zip(game.seats[start:] + game.seats[:start], texts.split(), strict=False)
    return {seat: game.hand(text) for seat, text in given if not is_unknown_hand(text)}
