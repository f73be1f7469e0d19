"""A match's report as a page."""

from collections.abc import Mapping

from bidsys.cli import diagrams
from bidsys.cli.phrases import count, outcome, short_path, with_symbol
from bidsys.cli.screen import Screen
from bidsys.games import BRIDGE
from bidsys.match import BoardResult, Match, Tally, report

_MOST_RULES = 10
_SECOND_TABLE = 38


def show_report(screen: Screen, match: Match, worst: int) -> None:
    """The result, its parts, the rules that lost most and the worst boards."""
    total = match.total()
    boards = count(total.boards, "board")
    if total.boards < match.planned:
        boards = f"{total.boards} of {match.planned} boards"
    if total.deals < total.boards:
        boards += f" from {count(total.deals, 'deal')}"
    screen.wrap(f"A: {match.a}  against  B: {match.b}, {boards}, double dummy", style="bold")
    screen.line()
    screen.line(f"A scores {rate(total)}", "bold")
    screen.line(f"It won {total.won} IMPs and lost {total.lost}.")
    screen.line(f"With failing contracts doubled: {rate(match.total(doubled=True))}")
    _tallies(screen, "Where the auctions part", report.kinds(match), total.boards)
    _tallies(screen, "The higher contract", report.levels(match), total.boards)
    if rules := list(report.losing_rules(match).items())[:_MOST_RULES]:
        screen.line()
        screen.line(f"{'IMPs':>6}{'Boards':>8}  A's rules that lost most, where the auctions part", "bold")
        for (rule, section), each in rules:
            screen.wrap(_rule(rule, section), f"{each.imps:>+6}{each.boards:>8}  ")
    for result in match.worst(worst):
        screen.line()
        _board(screen, result)


def rate(tally: Tally, digits: int = 2) -> str:
    """The IMPs a board, with their interval."""
    mean = f"{tally.mean:+.{digits}f} IMPs a board"
    if tally.margin is None:
        return f"{mean} (too few deals for an interval)"
    return f"{mean} (95%: {tally.mean - tally.margin:+.{digits}f} to {tally.mean + tally.margin:+.{digits}f})"


def _tallies(screen: Screen, title: str, tallies: Mapping[str, Tally], boards: int) -> None:
    screen.line()
    screen.line(f"{title:<24}{'Boards':>8}{'IMPs':>8}{'Each':>8}{'95% +/-':>9}{'Of total':>10}", "bold")
    for name, each in tallies.items():
        margin = "" if each.margin is None else f"{each.margin:.2f}"
        screen.line(
            f"  {name:<22}{each.boards:>8}{each.imps:>+8}{each.mean:>+8.2f}{margin:>9}"
            f"{each.imps / boards:>+10.2f}"
        )


def _rule(rule: str, section: str) -> str:
    file, _, line = rule.rpartition(":")
    return f"{short_path(file)}:{line}" + (f" ({section})" if section else "")


def _board(screen: Screen, result: BoardResult) -> None:
    board = result.board
    source = f" (line {board.line})" if board.line not in (None, board.number) else ""
    screen.line(
        f"Board {board.number}{source}. Dealer {board.dealer}. {board.vulnerable} vulnerable. "
        f"A loses {count(-result.imps, 'IMP')}.",
        "bold",
    )
    blocks = []
    for side, table, auction in zip("AB", result.tables, result.auctions, strict=True):
        tricks = "" if table.tricks is None else f", {count(table.tricks, 'trick')}"
        ending = [outcome(auction, symbols=True) + tricks, f"North-South {table.score:+}"]
        blocks.append([f"{side} sits North-South", *diagrams.auction_lines(auction), *ending])
    first, second = blocks
    wide = screen.width >= 2 * _SECOND_TABLE
    tables = diagrams.beside(first, second, _SECOND_TABLE) if wide else [*first, "", *second]
    for line in [*diagrams.deal_lines(BRIDGE.deal(board.deal), BRIDGE), "", *tables]:
        screen.line(line)
    if result.turn is not None and result.parting:
        ours, theirs = (with_symbol(BRIDGE.call(call)) for call in result.parting)
        rule = f" A's rule: {_rule(result.rule, result.section)}" if result.rule else ""
        seat = result.auctions[0].seat_at(result.turn)
        screen.wrap(f"At call {result.turn + 1}, as {seat}, A chose {ours} and B chose {theirs}.{rule}")
