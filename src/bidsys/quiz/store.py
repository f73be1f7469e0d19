"""Keeps each pupil's misses on disk, in SQLite, so that several sittings can share the file at once."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bidsys.errors import FileError
from bidsys.formats.disk import cause, file_name
from bidsys.quiz.misses import Miss

FORMAT = 1
MOST_QUEUES = 1000
"""There is one for a pupil and a system. Beyond this number, the one that changed least recently goes."""

_LOCK_TIMEOUT = 5
"""The seconds to wait for another sitting that is writing."""
_SCHEMA = "CREATE TABLE queues (pupil TEXT, system TEXT, misses TEXT, UNIQUE (pupil, system))"
_PRUNE = "DELETE FROM queues WHERE rowid NOT IN (SELECT rowid FROM queues ORDER BY rowid DESC LIMIT ?)"


class MissStore:
    """One pupil's queue of misses in one system. A file that is damaged, or newer, is never written to."""

    def __init__(self, path: Path, system: str, pupil: str = "") -> None:
        self._path = path
        self._key = json.dumps(" ".join(pupil.casefold().split())), system

    def read(self) -> list[Miss]:
        """The queue.

        Raises:
            FileError: If the file cannot be used.
        """
        if not os.path.lexists(self._path):
            return []
        with self._transaction("BEGIN") as database:
            return self._queue(database) if _has_table(database) else []

    def change(self, changed: Callable[[list[Miss]], list[Miss]]) -> None:
        """Apply a function to the queue as it is now on disk, with other sittings locked out meanwhile.

        Raises:
            FileError: If the file cannot be used.
        """
        if changed(known := self.read()) == known:
            return
        with self._transaction("BEGIN IMMEDIATE") as database:
            if not _has_table(database):
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {FORMAT}")
            misses = changed(self._queue(database))
            database.execute("DELETE FROM queues WHERE pupil = ? AND system = ?", self._key)
            if misses:
                database.execute("INSERT INTO queues VALUES (?, ?, ?)", (*self._key, json.dumps(misses)))
                database.execute(_PRUNE, [MOST_QUEUES])

    def _queue(self, database: sqlite3.Connection) -> list[Miss]:
        row = database.execute(
            "SELECT misses FROM queues WHERE pupil = ? AND system = ?", self._key
        ).fetchone()
        try:
            return [
                {name: str(text) for name, text in each.items()}
                for each in json.loads(row[0] if row else "[]")
            ]
        except (ValueError, TypeError, AttributeError) as error:
            raise sqlite3.DatabaseError from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        start = f"cannot use the file of misses, {file_name(self._path)}"
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, _LOCK_TIMEOUT)) as database, database:
                database.execute(begin)
                yield database
        except (OSError, sqlite3.OperationalError) as error:
            raise FileError(f"{start}: {cause(error)}") from error
        except sqlite3.DatabaseError as error:
            raise FileError(f"{start}: it is damaged. Move it away to start again") from error


def _has_table(database: sqlite3.Connection) -> bool:
    """Whether the file has been written to before."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise sqlite3.OperationalError("a later release of bidsys wrote it")
    return bool(version)
