"""A review as text, as JSON, and as one HTML page."""

from collections.abc import Iterator

from bidsys.marking import Kind
from bidsys.render import diagrams, marks
from bidsys.render.data import Json, decision_json, rule_json
from bidsys.render.review_words import ReviewWords
from bidsys.render.text import TextPage
from bidsys.render.words import Words
from bidsys.review.pairs import players
from bidsys.review.report import Departure, Forgotten, Review, ReviewedBoard
from bidsys.templates import render_page

_HAND_WIDTH, _AUCTION_COLUMN, _WIDTH_FOR_BOTH = 18, 42, 70


def show_review(page: TextPage, words: Words, review: Review) -> None:
    """Add each board, and then the summary."""
    told = ReviewWords(review, words)
    for board in review.boards:
        _show_board(page, words, told, board)
    page.wrap(told.title, style="bold")
    page.wrap(" ".join(told.introduction()))
    page.line()
    page.table([("", words("Calls"), words("Expected cost, IMPs")), *told.totals()])
    if forgotten := review.forgotten:
        page.line()
        page.line(words("The agreements forgotten most"), "bold")
        rows = [(words("Times"), words("IMPs"), words("Agreement"))]
        for each in forgotten:
            boards = words("Boards: {}", ", ".join(told.label(board) for board, _ in each.cases))
            rows.append((str(len(each.cases)), marks.decimal(each.imps, words), told.agreement(each)))
            rows.append(("", "", boards))
        page.table(rows)


def _show_board(page: TextPage, words: Words, told: ReviewWords, board: ReviewedBoard) -> None:
    deal, auction = board.source.deal, board.source.auction
    page.wrap(". ".join([told.heading(board), *told.conditions(board)]) + ".", style="bold")
    page.wrap(told.seating(board))
    page.line()
    hands = diagrams.deal_lines(deal, words) if deal else []
    for place, (seat, hand) in enumerate(() if deal else board.hands.items()):
        hands = diagrams.beside(
            hands, [words.seat(seat), *diagrams.hand_lines(hand, words)], place * _HAND_WIDTH
        )
    calls = diagrams.auction_lines(auction, words) if auction and auction.calls else []
    if hands and page.width >= _WIDTH_FOR_BOTH:
        hands, calls = diagrams.beside(hands, calls, _AUCTION_COLUMN), []
    for lines in filter(None, (hands, calls)):
        page.lines([*lines, ""])
    page.table(list(told.scores(board)))
    if remark := told.remark(board):
        page.wrap(remark, "  ")
    for departure in board.departures:
        mark, before = departure.mark, " ".join(map(words.symbol, departure.auction.calls))
        where = words("after {}", before) if before else words("at the first call")
        page.line()
        page.wrap(f"{marks.kind_text(mark, words)}, {where}", "  ", "bold")
        page.wrap(f"{told.choice(board, departure)} {marks.reason_text(mark, words)}", "    ")
        page.table(list(told.meanings(departure)), indent=6)
        if rule := told.rule(departure):
            page.wrap(rule, "    " + words("Rule:  "), "dim")
        for text in filter(
            None, (mark.cost and marks.cost_text(mark.cost, words), told.doubt(board, departure))
        ):
            page.wrap(text, "    ")
    page.line()


def review_page(review: Review, words: Words) -> Iterator[str]:
    """The HTML in pieces. It needs no other file, and is laid out for printing."""
    values = {"review": review, "words": words, "told": ReviewWords(review, words)}
    return render_page("review.html", **values, diagrams=diagrams, marks=marks)


def review_json(review: Review) -> Json:
    """All of a review. Scores are from the pair's side."""
    totals = {
        str(kind): {"count": len(cases), "imps": round(sum(each.imps for _, each in cases), 2)}
        for kind in (Kind.AGREEMENT, Kind.JUDGEMENT)
        for cases in [review.cases(kind)]
    }
    return {
        "system": review.system.name,
        "pairs": review.pairs,
        "boards": list(map(_board_json, review.boards)),
        "totals": totals,
        "summary": list(map(_forgotten_json, review.forgotten)),
        "faults": list(map(str, review.faults)),
    }


def _board_json(board: ReviewedBoard) -> Json:
    source, result, par = board.source, board.result, board.par
    return {
        "board": board.number,
        "room": source.tags.get("Room", "").lower() or None,
        "side": board.side,
        "players": players(source, board.side),
        "deal": source.deal and source.deal.pbn(),
        "dealer": source.dealer,
        "vulnerable": source.vulnerable,
        "recorded": [call.text for call in source.auction.calls] if source.auction else [],
        "result": result and result._asdict(),
        "par": par and par._asdict() | {"contracts": [each._asdict() for each in par.contracts]},
        "skipped": board.skipped or None,
        "departures": list(map(_departure_json, board.departures)),
    }


def _departure_json(departure: Departure) -> Json:
    mark, cost = departure.mark, departure.mark.cost
    decision = decision_json(mark.decision, departure.auction)
    return {
        "index": departure.index,
        "seat": departure.seat,
        "hand": str(departure.hand),
        "call": mark.call.text,
        "system": mark.decision.call.text,
        "kind": str(mark.kind),
        "reason": str(mark.reason),
        "imps": cost and round(cost.imps, 2) + 0.0,
        "margin": cost and round(cost.margin, 2),
        **{key: decision[key] for key in ("says", "shows", "rule")},
        "means": mark.meaning.says,
        "misfits": mark.misfits,
        "unread": departure.unread,
    }


def _forgotten_json(forgotten: Forgotten) -> Json:
    call, says, rule = forgotten.agreements[0]
    return {
        "call": call.text,
        "says": says,
        "rule": rule_json(rule),
        "count": len(forgotten.cases),
        "imps": round(forgotten.imps, 2),
        "boards": [board.number for board, _ in forgotten.cases],
    }
