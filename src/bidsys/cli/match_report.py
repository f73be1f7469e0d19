"""The text that `bidsys match` prints."""

from collections.abc import Mapping

from bidsys.cli.screen import Screen
from bidsys.extras import how_to_install
from bidsys.games import BRIDGE, Auction
from bidsys.match import BoardResult, Match, TableResult, Tally, report
from bidsys.match.side_counts import side_counts
from bidsys.render import diagrams
from bidsys.render.words import Words, capitalised, count, short_path

_MOST_RULES = 10
_SECOND_TABLE = 38
_CONDUCT = (
    ("Boards with a contract", "boards", "played"),
    ("Contracts", "contracts", ""),
    ("  made", "made", "contracts"),
    ("Capots bid", "capots", ""),
    ("  made", "capots_made", "capots"),
    ("Doubles", "doubles", ""),
    ("  that defeated", "doubles_defeated", "doubles"),
)
"""Each row's label, its count, and the count of which that is a share."""


def show_report(screen: Screen, match: Match, worst: int) -> None:
    """The result, its parts, the rules that lost most and the worst boards."""
    total, counted = match.total(), unit(match.player)
    boards = count(total.boards, "board")
    if total.boards < match.planned:
        boards = f"{total.boards} of {match.planned} boards"
    if total.deals < total.boards:
        boards += f" from {count(total.deals, 'deal')}"
    if match.player:
        boards += f" for {len(match._game.seats)} players"
    tricks = "with estimated tricks" if match.estimated else scored(match.player)
    screen.wrap(f"A: {match.a}  against  B: {match.b}, {boards}, {tricks}", style="bold")
    if match.estimated:
        screen.wrap(
            f"Exact tricks need the double-dummy solver. {how_to_install('solver', 'endplay')}", style="dim"
        )
    screen.line()
    screen.line(f"A scores {rate(total, counted)}", "bold")
    each_player = ", for each player" * bool(match.player)
    screen.line(f"It won {total.won:.0f} {counted} and lost {total.lost:.0f}{each_player}.")
    screen.line(f"With failing contracts doubled: {rate(match.total(doubled=True), counted)}")
    if match.player:
        _conduct(screen, match)
    _tallies(screen, "Where the auctions part", report.kinds(match), total.boards, counted)
    _tallies(screen, "The higher contract", report.levels(match), total.boards, counted)
    if rules := list(report.losing_rules(match).items())[:_MOST_RULES]:
        screen.line()
        title = "A's rules that lost most, where the auctions part"
        screen.line(f"{capitalised(counted):>6}{'Boards':>8}  {title}", "bold")
        for (rule, section), each in rules:
            screen.wrap(_rule(rule, section), f"{each.imps:>+6.0f}{each.boards:>8}  ")
    for result in match.worst(worst):
        screen.line()
        _board(screen, result)


def unit(player: str) -> str:
    """The unit of a match's result: points if there is a card player, and otherwise IMPs."""
    return "points" if player else "IMPs"


def scored(player: str) -> str:
    """How the tricks are decided."""
    return f"played by the {player} player" if player else "double dummy"


def rate(tally: Tally, counted: str, digits: int = 2) -> str:
    """The IMPs or points a board, with their interval."""
    mean = f"{tally.mean:+.{digits}f} {counted} a board"
    if tally.margin is None:
        return f"{mean} (too few deals for an interval)"
    return f"{mean} (95%: {tally.mean - tally.margin:+.{digits}f} to {tally.mean + tally.margin:+.{digits}f})"


def _conduct(screen: Screen, match: Match) -> None:
    sides = [side | {"played": len(match.results)} for side in side_counts(match.results)]
    screen.line()
    screen.line(f"{'At both tables':<26}{'A':>6}{'B':>14}", "bold")
    for label, name, whole in _CONDUCT:
        shares = [f"{side[name] / side[whole]:.0%}" if side.get(whole) else "" for side in sides]
        cells = (f"{side[name]:>6}{share:>6}  " for side, share in zip(sides, shares, strict=True))
        screen.line(f"  {label:<24}{''.join(cells)}")


def _tallies(screen: Screen, title: str, tallies: Mapping[str, Tally], boards: int, counted: str) -> None:
    screen.line()
    heading = f"{title:<24}{'Boards':>8}{capitalised(counted):>8}{'Each':>8}{'95% +/-':>9}{'Of total':>10}"
    screen.line(heading, "bold")
    for name, each in tallies.items():
        margin = "" if each.margin is None else f"{each.margin:.2f}"
        screen.line(
            f"  {name:<22}{each.boards:>8}{each.imps:>+8.0f}{each.mean:>+8.2f}{margin:>9}"
            f"{each.imps / boards:>+10.2f}"
        )


def _rule(rule: str, section: str) -> str:
    file, _, line = rule.rpartition(":")
    return f"{short_path(file)}:{line}" + (f" ({section})" if section else "")


def _board(screen: Screen, result: BoardResult) -> None:
    board, game, auctions = result.board, result.board.game, result.auctions
    words = Words(game=game)
    source = f" (line {board.line})" if board.line not in (None, board.number) else ""
    vulnerable = f" {board.vulnerable} vulnerable." * game.has_vulnerability
    loss = count(round(-result.imps), "IMP" if game is BRIDGE else "point")
    a, b = ("A", "B") if "A" not in game.seats else ("Side A", "Side B")
    screen.line(f"Board {board.number}{source}. Dealer {board.dealer}.{vulnerable} {a} loses {loss}.", "bold")
    place = "North-South" if "N" in game.seats else f"in {' '.join(game.seats[::2])}"
    first, second = (
        [f"{side} sits {place}", *diagrams.auction_lines(auction, words), *_ending(table, auction)]
        for side, table, auction in zip((a, b), result.tables, auctions, strict=True)
    )
    column = max(_SECOND_TABLE, *(len(line) + 2 for line in (*first, *second)))
    tables = diagrams.beside(first, second, column) if screen.width >= 2 * column else [*first, "", *second]
    screen.lines([*diagrams.deal_lines(board._cards(), words), "", *tables])
    if result.turn is not None and result.parting:
        ours, theirs = (words.symbol(game.call(call)) for call in result.parting)
        rule = f" {a}'s rule: {_rule(result.rule, result.section)}" if result.rule else ""
        seat = auctions[0].seat_at(result.turn)
        screen.wrap(f"At call {result.turn + 1}, as {seat}, {a} chose {ours} and {b} chose {theirs}.{rule}")


def _ending(table: TableResult, auction: Auction) -> list[str]:
    contract = Words(game=auction.game).outcome(auction, symbols=True)
    if auction.game is BRIDGE:
        tricks = "" if table.tricks is None else f", {count(table.tricks, 'trick')}"
        return [contract + tricks, f"North-South {table.score:+}"]
    if table.points is None:
        return [contract]
    scores = (f"{seat} {score}" for seat, score in zip(auction.game.seats, table.scores, strict=True))
    return [contract, f"{'Made' if table.made else 'Failed'}, {table.points} card points", ", ".join(scores)]
