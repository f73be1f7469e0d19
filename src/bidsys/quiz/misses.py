"""The positions that a pupil has missed, as a queue of plain data that JSON can hold.

A miss joins the back of the queue, a sitting asks from the front, and a right answer leaves it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from bidsys.deals.questions import Question
from bidsys.errors import BidsysError
from bidsys.games import Auction, Game, Hand
from bidsys.messages import Message
from bidsys.quiz.sitting import Answer
from bidsys.quiz.syllabus import Syllabus

Miss = dict[str, str]
"""A position: its `hand`, `auction`, `dealer`, `vulnerable` and `exposed` cards. It holds no answer."""

MOST_MISSES = 100


def as_miss(question: Question) -> Miss:
    """A question's position."""
    auction = question.auction
    return {
        "hand": str(question.hand),
        "auction": " ".join(map(str, auction.calls)),
        "dealer": auction.dealer,
        "vulnerable": auction.vulnerable,
        "exposed": " ".join(map(str, auction.exposed)),
    }


def position_of(miss: Miss, game: Game) -> tuple[Hand, Auction]:
    """The hand and the auction of a miss.

    Raises:
        BidsysError: If they are not of this game, or the auction is over.
    """
    hand, exposed = game.hand(miss["hand"]), miss["exposed"] or None
    auction = game.auction(miss["auction"], miss["dealer"], miss["vulnerable"], exposed=exposed)
    game.check_exposed(auction.exposed, [hand])
    if auction.is_over:
        raise BidsysError(Message("the auction of this miss is over"))
    return hand, auction


def remembered(misses: Sequence[Miss], answer: Answer) -> list[Miss]:
    """The queue after an answer. When it is full, the miss that has waited longest goes."""
    position = as_miss(answer.question)
    others = [each for each in misses if each != position]
    return [*others, position][-MOST_MISSES:] if answer.is_missed else others


def recalled(misses: Iterable[Miss], syllabus: Syllabus) -> Iterator[Question]:
    """The misses on a syllabus, with the answers of today's sheet. One that is no position is passed over."""
    for miss in misses:
        try:
            question = syllabus.question(*position_of(miss, syllabus.system.game))
        except (BidsysError, KeyError):
            continue
        if question:
            yield question


def misses_first(again: Sequence[Question], new: Iterable[Question], count: int) -> Iterator[Question]:
    """So many questions: some that were missed, and then new ones that do not repeat them."""
    asked = [as_miss(question) for question in again]
    return islice(chain(again, (each for each in new if as_miss(each) not in asked)), count)
