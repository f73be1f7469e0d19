"""A pair's session beside their system, in the words of `bidsys review`."""

from dataclasses import replace
from functools import partial
from typing import TypedDict

from bidsys import BidsysError, System
from bidsys.formats import BadBoard, Board
from bidsys.marking import Kind
from bidsys.messages import Message
from bidsys.render import marks
from bidsys.render.review import review_page
from bidsys.render.review_words import ReviewWords
from bidsys.review import Departure, Review, ReviewedBoard, review_session
from bidsys.review.pairs import SIDES, Entrant, entrants, sides_of
from bidsys.review.session import readable_part
from bidsys_studio.board_files import choice_id, read
from bidsys_studio.context import Context, Json, Source
from bidsys_studio.uploads import EncodedFile
from bidsys_studio.views import auction_view, hand_view, meaning_view, rule_view, seat_view, where_view

MOST_REVIEWED = 300


class GivenSource(TypedDict):
    """A system as the page names it."""

    main: str
    files: dict[str, str]


def review(
    context: Context, files: list[EncodedFile], pair: str, opponents: GivenSource | None = None
) -> Json:
    """The review of one of the choices that `board_files.contents` gave. `page` is its HTML."""
    context.progress("reading")
    theirs = _opponents(context, opponents)  # first, since the folder holds one system's files at a time
    boards, who, unreviewed = _first_boards(read(files).boards, pair)
    progress = partial(context.progress, "boards")
    found = review_session(context.system, boards, who, opponents=theirs, solve=False, progress=progress)
    wording = ReviewWords(found, context.words)
    return {
        **_summary(found, wording, context),
        "system": found.system.name,
        "opponents": theirs.name if theirs else None,
        "unreviewed": unreviewed,
        "boards": [_board_view(board, wording, context) for board in found.boards],
        "page": "".join(review_page(found, context.words)),
    }


def _opponents(context: Context, given: GivenSource | None) -> System | None:
    if given is None:
        return None
    return replace(context, source=Source(given["main"], tuple(given["files"].items()))).system


def _first_boards(
    items: list[Board | BadBoard], pair: str
) -> tuple[list[Board | BadBoard], str | Entrant, int]:
    """The boards up to the pair's last that is reviewed, the pair, and how many more they played."""
    boards = list(map(readable_part, items))
    who = (
        pair if pair in SIDES else next((each for each in entrants(boards) if choice_id(each) == pair), None)
    )
    if who is None:
        raise BidsysError(Message("this pair is not in the file. Open the file again"))
    later = [index for index, side in enumerate(sides_of(who, boards)) if side][MOST_REVIEWED:]
    return items[: later[0]] if later else items, who, len(later)


def _summary(found: Review, wording: ReviewWords, context: Context) -> Json:
    forgotten = [
        {
            "agreement": wording.agreement(each),
            "imps": marks.decimal(each.imps, context.words),
            "times": len(each.cases),
            "boards": list(
                {board.place: (board.place, wording.label(board)) for board, _ in each.cases}.values()
            ),
        }
        for each in found.forgotten
    ]
    return {
        "title": wording.title,
        "introduction": " ".join(wording.introduction()),
        "totals": list(wording.totals()),
        "forgotten": forgotten,
        "notes": " ".join(wording.notes()),
    }


def _board_view(board: ReviewedBoard, wording: ReviewWords, context: Context) -> Json:
    words, auction = context.words, board.source.auction
    return {
        "place": board.place,
        "heading": wording.heading(board),
        "setting": ". ".join([*wording.conditions(board), wording.seating(board)]),
        "hands": [
            {
                "seat": seat_view(seat, words),
                "ours": seat in board.side,
                "cards": str(hand),
                "hand": hand_view(hand, words),
            }
            for seat, hand in board.hands.items()
        ],
        "auction": auction_view(auction, words) if auction and auction.calls else None,
        "scores": list(wording.scores(board)),
        "skipped": bool(board.skipped),
        "remark": wording.remark(board),
        "departures": [_departure_view(board, each, wording, context) for each in board.departures],
    }


def _departure_view(
    board: ReviewedBoard, departure: Departure, wording: ReviewWords, context: Context
) -> Json:
    mark, words = departure.mark, context.words
    decision = mark.decision
    return {
        "index": departure.index,
        "where": where_view(departure.auction),
        "breaksAgreement": mark.kind is Kind.AGREEMENT,
        "kind": marks.kind_text(mark, words),
        "choice": f"{wording.choice(board, departure)} {marks.reason_text(mark, words)}",
        "made": meaning_view(mark.meaning, words),
        "system": meaning_view(
            decision.meaning, words, decision.says if decision.rule else words.decided(decision)
        ),
        "rule": rule_view(decision.rule, context),
        "cost": marks.cost_text(mark.cost, words) if mark.cost else "",
        "doubt": wording.doubt(board, departure),
    }
