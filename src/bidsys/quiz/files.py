"""A quiz as a file of boards: each board is one question, and its auction stops at the turn to be asked."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bidsys.deals.questions import Question
from bidsys.formats import Board
from bidsys.system import LIBRARY, System


def sheet_name(system: System) -> str:
    """The name of a shipped system, or the name of a user's file without its folder."""
    path = Path(system.path)
    return path.stem if path.is_relative_to(LIBRARY.systems) else path.name


def question_boards(questions: Iterable[Question], system: System, title: str = "") -> Iterator[Board]:
    """A board for each question, for `write_pbn`. It has only the hand that is to call."""
    for number, question in enumerate(questions, 1):
        auction = question.auction
        others = " -" * (len(auction.game.seats) - 1)
        tags = {
            "Event": title,
            "Deal": f"{auction.turn}:{question.hand}{others}",
            "FaceUp": " ".join(map(str, auction.exposed)),
            "QuizAnswer": str(question.decision.call),
            "QuizSystem": sheet_name(system),
        }
        yield Board(
            number=str(number),
            dealer=auction.dealer,
            vulnerable=auction.vulnerable,
            auction=auction if auction.calls else None,
            tags={name: value for name, value in tags.items() if value},
        )
