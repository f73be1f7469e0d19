"""A lesson's handout as one HTML page, which needs no other file and never splits a board in print."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bidsys.deals.introduction import Agreement
from bidsys.deals.lesson_sets import LessonSet, Tricks
from bidsys.games import BRIDGE, PASS, SYMBOLS
from bidsys.render import diagrams
from bidsys.render.boards import BidBoard
from bidsys.render.words import Words
from bidsys.scoring.duplicate import BOOK
from bidsys.templates import render_page


def hand_records(lesson: LessonSet, words: Words, *, for_pupils: bool = False) -> Iterator[str]:
    """The HTML in pieces. The pupils' page is given no call, no agreement and no trick to show."""
    answers = not for_pupils
    boards = (
        (BidBoard.from_lesson(board if answers else replace(board, bid=None), words.game), tricks)
        for board, tricks in zip_longest(lesson.boards, lesson.tricks if answers else ())
    )
    return render_page(
        "hand_records.html",
        title=lesson.title if answers else lesson.pupils_title,
        introduction=lesson.introduction,
        agreements=lesson.agreements if answers else (),
        systems=lesson.systems,
        boards=boards,
        for_pupils=for_pupils,
        estimated=lesson.estimated,
        has_tricks=answers and bool(lesson.tricks),
        words=words,
        diagrams=diagrams,
        explanations=_explanations,
        makeable=_makeable,
        caption=_caption,
    )


def _caption(agreement: Agreement, words: Words) -> str:
    calls = " – ".join(map(words.symbol, agreement.after))
    return words("After {}", calls) if calls else words("The opening")


def _makeable(tricks: Tricks, heading: str, words: Words) -> list[list[str]]:
    """A row of strains, and for each declarer the highest level that makes in each."""
    strains = [SYMBOLS.get(strain) or words.symbol(BRIDGE.call("1NT"))[1:] for strain in BRIDGE.strains]
    levels = {seat: [tricks[seat][strain] - BOOK for strain in BRIDGE.strains] for seat in "NSEW"}
    rows = (
        [words.initials([seat]), *(str(each) if each > 0 else "–" for each in own)]
        for seat, own in levels.items()
    )
    return [[heading, *strains], *rows]


def _explanations(board: BidBoard, words: Words) -> Iterator[tuple[str, str]]:
    """Each call with its words. Of the passes, only those that are alerted or that answer partner."""
    calls = board.auction.calls
    for turn, decision in enumerate(board.decisions):
        says = words.described(decision.says, decision.meaning)
        answers = board.auction.game.fixed_sides and turn >= 2 and calls[turn - 2] != PASS
        if decision.call != PASS or (says and (answers or decision.meaning.alert)):
            call = f"{words.initials([decision.seat])} {words.symbol(decision.call)}"
            yield call, says or ", ".join(decision.meaning.shows)
