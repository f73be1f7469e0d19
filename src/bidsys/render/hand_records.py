"""Hand records as one HTML page, which needs no other file and never splits a board when it is printed."""

from collections.abc import Iterable, Iterator, Sequence

from bidsys.games import PASS
from bidsys.render import diagrams
from bidsys.render.boards import BidBoard
from bidsys.render.words import Words
from bidsys.templates import render_page


def hand_records(
    title: str, boards: Iterable[BidBoard], systems: Sequence[str], words: Words
) -> Iterator[str]:
    """The HTML in pieces. `systems` has the names of the one or two systems that bid the boards, if any."""
    values = {"title": title, "boards": boards, "systems": systems, "words": words}
    return render_page("hand_records.html", **values, diagrams=diagrams, explanations=_explanations)


def _explanations(board: BidBoard, words: Words) -> Iterator[tuple[str, str]]:
    """Each call with its words, except the passes of a side that never does anything else."""
    game = board.auction.game
    sides = {seat: place % 2 if game.fixed_sides else place for place, seat in enumerate(game.seats)}
    acting = {sides[each.seat] for each in board.decisions if each.call != PASS} or set(sides.values())
    for decision in board.decisions:
        says = words.described(decision.says, decision.meaning)
        if decision.call != PASS or (says and sides[decision.seat] in acting):
            call = f"{words.initials([decision.seat])} {words.symbol(decision.call)}"
            yield call, says or ", ".join(decision.meaning.shows)
