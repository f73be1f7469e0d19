"""The sides and the boards that the arguments of `bidsys match` name."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from bidsys.cli import flags
from bidsys.cli.screen import warn
from bidsys.errors import BidsysError
from bidsys.formats import BadBoard, Board, read_boards
from bidsys.games import BRIDGE, Game
from bidsys.match import MatchBoard, Program, seeded_boards, solved_boards
from bidsys.match.boards import match_board
from bidsys.match.solved import holds_solved_deals
from bidsys.system import System
from bidsys.text import quoted

_PROGRAM = "exec:"
_SHEET_ENDINGS = (".yaml", ".yml", ".json")
_DEFAULT_BOARDS = 200

Texts = Sequence[str] | None


class SideFlags(NamedTuple):
    """A side as the arguments give it."""

    text: str
    options: Texts
    add: Texts
    drop: Texts


def load_sides(named: Sequence[SideFlags], timeout: float) -> list[System | Program]:
    """The sides. The number of players that is set for one sheet holds for the other too."""
    options = [option for side in named for option in side.options or ()]
    return [_load_side(side, options, timeout) for side in named]


def _load_side(side: SideFlags, all_options: Texts, timeout: float) -> System | Program:
    """A sheet with its settings, or the program whose command line follows `exec:`."""
    text, options, add, drop = side
    if text.startswith(_PROGRAM):
        if options or add or drop:
            raise BidsysError(f"options and conventions are for sheets, and {quoted(text)} is a program")
        return Program(text.removeprefix(_PROGRAM), timeout)
    try:
        return flags.load_system(text, flags.with_our_players(options, all_options), add, drop)
    except BidsysError as error:
        start = next(iter(text.split()), "")
        if text.lower().endswith(_SHEET_ENDINGS) or not (os.sep in text or " " in text):
            raise
        if not (shutil.which(start) or start.endswith(".py")):
            raise
        raise BidsysError(
            f"{quoted(text, 200)} is no sheet. To run it as a program, write {shlex.quote(_PROGRAM + text)}"
        ) from error


def choose_boards(
    file: str | None,
    count: int | None,
    seed: int | None,
    lines: str | None,
    variants: int | None,
    on_fault: Callable[[BadBoard], None],
    game: Game = BRIDGE,
    encoding: str | None = None,
) -> list[MatchBoard]:
    """The boards from a seed or a file, and no more than `count`."""
    if count is not None and count < 1:
        raise BidsysError(f"a match has 1 board or more, not {count}")
    if file is not None and seed is not None:
        raise BidsysError("the boards come from --seed or from --deals, not from both")
    if file is not None and holds_solved_deals(file, encoding):
        if game is not BRIDGE:
            raise BidsysError(
                "solved deals are for bridge: take the boards of Bridgeote from --seed or from PBN"
            )
        first, last = (1, None) if lines is None else _range(lines)
        each = 1 if variants is None else variants
        return list(islice(solved_boards(file, first, last, variants=each, encoding=encoding), count))
    if lines is not None or variants is not None:
        raise BidsysError("--lines and --variants need a file of solved deals, given with --deals")
    if file is not None:
        return list(islice(_recorded(file, game, encoding, on_fault), count))
    return seeded_boards(count or _DEFAULT_BOARDS, 1 if seed is None else seed, game)


@contextmanager
def reporting_faults() -> Iterator[list[BadBoard]]:
    """A list for faulty boards, which are reported when the block ends, however it does."""
    faults: list[BadBoard] = []
    try:
        yield faults
    finally:
        for fault in faults:
            warn(str(fault))


def _range(text: str) -> tuple[int, int | None]:
    """The first and the last line.

    >>> _range("1-500"), _range("501-"), _range("7")
    ((1, 500), (501, None), (7, 7))
    """
    found = re.fullmatch(r"([0-9]{1,15})(-([0-9]{1,15})?)?", text.strip())
    if not found:
        raise BidsysError(f"{quoted(text)} is not a range of lines: write 1-500, or 501- for the rest")
    last = found[3] if found[2] else found[1]
    return int(found[1]), None if last is None else int(last)


def whole_boards(
    file: str, game: Game, encoding: str | None, on_fault: Callable[[BadBoard], None]
) -> Iterator[tuple[int, Board]]:
    """The faultless boards of a file that have all four hands, each after its place there."""
    for place, item in enumerate(read_boards(file, game=game, encoding=encoding), 1):
        if isinstance(item, BadBoard):
            on_fault(item)
        elif item.deal is None:
            warn(f"{file}:{item.line}: board {item.number or place} has no full deal, and is skipped")
        else:
            yield place, item


def _recorded(
    file: str, game: Game, encoding: str | None, on_fault: Callable[[BadBoard], None]
) -> Iterator[MatchBoard]:
    """Those boards, each once however many tables played it."""
    seen = set()
    for place, item in whole_boards(file, game, encoding, on_fault):
        if (key := (str(item.deal), item.dealer, item.vulnerable)) not in seen:
            seen.add(key)
            yield match_board(item, place, game)
