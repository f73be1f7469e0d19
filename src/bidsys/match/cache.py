"""Keeps double-dummy results on disk. Only a match's main process uses them, so workers share no disk."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bidsys.errors import FileError
from bidsys.formats.disk import cause
from bidsys.games import BRIDGE
from bidsys.match.boards import MatchBoard
from bidsys.text import printable

_LOCK_TIMEOUT = 60
"""The seconds to wait for another match that is writing."""
_SCHEMA = """CREATE TABLE IF NOT EXISTS solved (
    deal TEXT, cell INTEGER CHECK (cell BETWEEN 0 AND 19), tricks INTEGER CHECK (tricks BETWEEN 0 AND 13),
    PRIMARY KEY (deal, cell)
) WITHOUT ROWID"""


class SolverCache:
    """The double-dummy results solved so far, in SQLite. Several matches can share it at once."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "tables.sqlite"
        self._connection: sqlite3.Connection | None = None

    def fill_in(self, board: MatchBoard) -> MatchBoard:
        """The board with every double-dummy result that the cache has for its deal."""
        if "-" not in board.tricks or board.game is not BRIDGE:
            return board
        table = list(board.tricks)
        with self._open() as database:
            for cell, tricks in database.execute(
                "SELECT cell, tricks FROM solved WHERE deal=?", [board.deal]
            ):
                if table[cell] == "-":
                    table[cell] = f"{tricks:x}"
        return replace(board, tricks="".join(table))

    def store(self, solved: Iterable[tuple[str, int, int]]) -> None:
        """Store results, each as a deal, the index of a declarer and strain, and the tricks."""
        if rows := list(solved):
            with self._open() as database:
                database.executemany("INSERT OR IGNORE INTO solved VALUES (?, ?, ?)", rows)

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            if self._connection is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = sqlite3.connect(self._path, timeout=_LOCK_TIMEOUT)
                self._connection.execute(_SCHEMA)
            with self._connection:
                yield self._connection
        except (OSError, ValueError, sqlite3.Error) as error:
            raise FileError(
                f"cannot use the cache {printable(str(self._path))}: {cause(error)}. "
                "Delete it if it is damaged, or choose another cache folder"
            ) from error
