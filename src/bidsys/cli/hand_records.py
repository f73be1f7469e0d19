"""Hand records as one HTML page, which needs no other file and never splits a board between sheets."""

import html
import re
from collections.abc import Iterable, Iterator

from bidsys.cli.diagrams import auction_rows, exposed_line, hand_lines
from bidsys.cli.phrases import described, outcome, seat_name, with_symbol
from bidsys.deals.lessons import Lesson, LessonBoard
from bidsys.eval.registry import measures
from bidsys.games import PASS, Auction, Game
from bidsys.system import BidAuction
from bidsys.text import printable

_STYLE = """
@page { margin: 12mm }
body { font: 11pt/1.2 system-ui, sans-serif; color: #000; background: #fff;
  max-width: 186mm; margin: 1em auto }
h1 { font-size: 1.4em; margin: 0 }
h1 + p { margin: 0 0 .6em }
h2 { font-size: 1.05em; margin: 0 0 .3em; flex-basis: 100% }
h2 small, .hand small { font-weight: normal; font-size: .9em }
section { display: flex; flex-wrap: wrap; align-content: start; column-gap: 6mm; padding: .5em 0;
  border-top: 1px solid #888; break-inside: avoid }
section.unbid { display: inline-flex; vertical-align: top; width: 90mm }
.deal { display: grid; grid-template: auto auto auto / repeat(3, minmax(26mm, max-content));
  align-self: start }
.hand { white-space: nowrap; padding-right: .4em }
.W, .E { margin: -1.2em 0 }
.N { grid-area: 1 / 2 } .W { grid-area: 2 / 1 } .E { grid-area: 2 / 3 } .S { grid-area: 3 / 2 }
.in-row { margin-bottom: .4em } .face-up { grid-column: 1 / -1 }
.calls { flex: 1 1 70mm; min-width: 0 }
.calls p { margin: .3em 0; font-weight: bold }
table { border-collapse: collapse }
th, td { text-align: left; vertical-align: top; padding: 0 .7em 0 0 }
.auction th { border-bottom: 1px solid #888; width: 3.6em }
.notes { font-size: .85em }
.notes th { white-space: nowrap }
.notes td { overflow-wrap: anywhere }
.red { color: #b00 }
@media print { body { margin: 0; font-size: 9pt } }
"""


def _text(text: object) -> str:
    """Any text as HTML, with red suits."""
    return re.sub("[♥♦]", r'<span class="red">\g<0></span>', html.escape(printable(str(text))))


def page(title: str, boards: Iterable[LessonBoard], lesson: Lesson) -> Iterator[str]:
    """The HTML of the hand records, a board at a time."""
    yield (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(printable(title))}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
        f"<h1>{_text(title)}</h1>\n"
    )
    if lesson.bid:
        names = dict.fromkeys([lesson.system.name, lesson.opponents.name])
        yield f"<p>Bid by {_text(' against '.join(names))}</p>\n"
    yield "<main>\n"
    for board in boards:
        yield _board(board, lesson.system.game)
    yield "</main>\n</body>\n</html>\n"


def _board(board: LessonBoard, game: Game) -> str:
    conditions = (
        f"Dealer {seat_name(board.dealer, seats=game.seats)}"
        + f", {board.vulnerable} vulnerable" * game.has_vulnerability
    )
    hands = "\n".join(_hand(board, seat, game) for seat in game.seats)
    if board.deal.exposed:
        hands += f'\n<div class="face-up">{_text(exposed_line(board.deal.exposed))}</div>'
    return (
        f'<section class="{"bid" if board.bid else "unbid"}">\n'
        f"<h2>Board {board.number} <small>{conditions}</small></h2>\n"
        f'<div class="deal">\n{hands}\n</div>\n{_calls(board.bid) if board.bid else ""}</section>\n'
    )


def _hand(board: LessonBoard, seat: str, game: Game) -> str:
    hand, registry = board.deal[seat], measures(game.name)
    strength = "".join(f"{registry.named(name)[0](hand):g} {name}" for name in registry.headline[:1])
    suits = "<br>".join(map(_text, hand_lines(hand)))
    place = seat if "N" in game.seats else "in-row"
    name = seat_name(seat, seats=game.seats)
    return f'<div class="hand {place}"><b>{name}</b> <small>{strength}</small><br>{suits}</div>'


def _calls(bid: BidAuction) -> str:
    return (
        f'<div class="calls">\n<table class="auction">\n{"".join(_auction_rows(bid.auction))}</table>\n'
        f"<p>Contract: {_text(outcome(bid.auction, symbols=True))}</p>\n"
        f'<table class="notes">\n{"".join(_note_rows(bid))}</table>\n</div>\n'
    )


def _auction_rows(auction: Auction) -> Iterator[str]:
    for place, row in enumerate(auction_rows(auction)):
        yield _row("td" if place else "th", row)


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{_text(cell)}</{tag}>' for cell in cells)}</tr>\n"


def _note_rows(bid: BidAuction) -> Iterator[str]:
    """A row for each call, except the passes of a side that never does anything else."""
    game = bid.auction.game
    sides = {seat: place % 2 if game.fixed_sides else place for place, seat in enumerate(game.seats)}
    acting = {sides[each.seat] for each in bid.decisions if each.call != PASS} or set(sides.values())
    for decision in bid.decisions:
        words = described(decision.says, decision.meaning)
        if decision.call != PASS or (words and sides[decision.seat] in acting):
            head = _text(f"{decision.seat} {with_symbol(decision.call)}")
            yield f"<tr><th>{head}</th><td>{_text(words or ', '.join(decision.meaning.shows))}</td></tr>\n"
