"""A match as a file: PBN, CSV or JSON."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from bidsys.errors import FileError
from bidsys.formats import Board, write_pbn
from bidsys.formats.disk import write_texts
from bidsys.games import BRIDGE, Game
from bidsys.match.report import Match
from bidsys.match.results import field_name, table_fields
from bidsys.text import printable, quoted

_BOARD_COLUMNS = (
    *("board", "line", "deal", "dealer", "vulnerable"),
    *("imps", "imps_doubled", "kind", "level", "rule", "section"),
)
_ROOMS = ("open", "closed")
# Where the separator is a semicolon, a spreadsheet also starts a cell after each of those.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]*[-=+@＝＋－＠])')


def write_match(path: str | os.PathLike[str], match: Match) -> None:
    """Write every board in the format that the file's ending names: `.pbn`, `.csv` or `.json`.

    The file is replaced only once all is written.

    Raises:
        FileError: If the ending is another, or the file cannot be written.
    """
    ending = check_output(path, match._game)
    if ending == ".pbn":
        write_pbn(path, _games(match))
    else:
        write_texts(path, _csv(match) if ending == ".csv" else _json(match), "utf-8")


def check_output(path: str | os.PathLike[str], game: Game) -> str:
    """The ending of an output file. Checking it first spares a match that could not be written."""
    name = os.fspath(path)
    ending, folder = Path(name).suffix.lower(), Path(name).parent
    if ending not in (".pbn", ".csv", ".json") or "\0" in name:
        raise FileError(f"{quoted(name, 200)} names no format: end it with .pbn, .csv or .json")
    reason = ""
    if ending == ".pbn" and game is not BRIDGE:
        reason = "PBN has no score for Bridgeote. End the name with .csv or .json"
    elif not os.path.isdir(folder):  # noqa: PTH112 - never raises
        reason = "its folder does not exist"
    elif os.path.isdir(name):  # noqa: PTH112
        reason = "it is a folder"
    elif not os.access(name if os.access(name, os.F_OK) else folder, os.W_OK):
        reason = "it is read-only"
    if reason:
        raise FileError(f"cannot write {printable(name)}: {reason}")
    return ending


def _games(match: Match) -> Iterator[Board]:
    for result in match.results:
        deal = BRIDGE.deal(result.board.deal)
        for index, (table, auction) in enumerate(zip(result.tables, result.auctions, strict=True)):
            north, east = (match.b, match.a) if index else (match.a, match.b)
            tags = {
                "Event": f"{match.a} against {match.b}",
                "Room": _ROOMS[index].capitalize(),
                "Scoring": "IMP",
                "Score": f"NS {table.score}",
                "ScoreIMP": f"NS {-result.imps if index else result.imps}",
                **dict.fromkeys(("North", "South", "BidSystemNS"), north),
                **dict.fromkeys(("East", "West", "BidSystemEW"), east),
            }
            if table.tricks is not None:
                tags["Result"] = str(table.tricks)
            yield Board(str(result.board.number), deal, auction=auction, tags=tags)


def _csv(match: Match) -> Iterator[str]:
    yield "\ufeff"  # without which spreadsheets guess the encoding
    of_board = [field_name(name, match._game) for name in _BOARD_COLUMNS]
    of_table = [name for name in table_fields(match._game) if name != "rules"]
    yield _row(["a", "b", *of_board, *(f"{room}_{name}" for room in _ROOMS for name in of_table)])
    for result in match.results:
        data = result.to_dict()
        cells = [table[name] for table in data["tables"] for name in of_table]
        cells = [" ".join(map(str, cell)) if isinstance(cell, tuple) else cell for cell in cells]
        yield _row([match.a, match.b, *(data[name] for name in of_board), *cells])


def _row(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, cells))
    return line.getvalue()


def _inert(cell: object) -> object:
    """The cell, marked as text if a spreadsheet would take it for a formula."""
    if not isinstance(cell, str):
        return cell
    return _BEFORE_A_FORMULA.sub("'", " ".join(printable(cell).split()))


def _json(match: Match) -> Iterator[str]:
    """The report and then the results, each on a line of its own."""
    yield json.dumps(match.to_dict()).removesuffix("}") + ', "results": ['
    for place, result in enumerate(match.results):
        yield "," * bool(place) + "\n" + json.dumps(result.to_dict())
    yield "\n]}\n"
