"""The file of a saved game, which is replaced whole or not at all."""

import json
import os
from itertools import count
from pathlib import Path

from bidsys.errors import BidsysError, FileError
from bidsys.folders import state_folder
from bidsys.formats.disk import cause, file_name, write_texts
from bidsys.table.paths import absolute_path
from bidsys.table.saved_format import as_data, from_text
from bidsys.table.sitting import Sitting
from bidsys.text import decode

_MOST_BYTES = 10 * 2**20


class SavedGame:
    """The file of one sitting. It is not overwritten if another program has changed it.

    Attributes:
        started_with: The flags of the command that began the sitting. The same flags resume it.
    """

    def __init__(self, path: str | None = None) -> None:
        self.path = state_folder() / "game.json" if path is None else absolute_path(path)
        self.started_with = ""
        self._known: bytes | None = None

    def read(self) -> Sitting | None:
        """The sitting, or None if there is no file.

        Raises:
            FileError: If the file is damaged, or of a later format.
        """
        data = self._on_disk()
        if data is None:
            return None
        name, advice = file_name(self.path), "The file is left as it is: move it, or name another with --game"
        try:
            if len(data) > _MOST_BYTES:
                raise BidsysError(f"a saved game has {_MOST_BYTES // 2**20} MB at most")
            sitting, self.started_with = from_text(decode(data))
        except json.JSONDecodeError as error:
            raise FileError(
                f"{name}:{error.lineno}: the saved game is damaged: {error.msg}. {advice}"
            ) from None
        except BidsysError as error:
            raise FileError(f"{name}: {error}. {advice}") from None
        self._known = data
        return sitting

    def write(self, sitting: Sitting) -> bool:
        """Save the sitting. If another program has changed the file, save to a new file and return False."""
        ours = self._on_disk() in (self._known, None)
        if not ours:
            self.path = self._free_name()
        text = json.dumps(as_data(sitting, self.started_with), indent=1) + "\n"
        write_texts(self.path, [text])
        self._known = text.encode()
        return ours

    def back_up(self) -> Path:
        """Keep a copy of the game as it was last read or written, before a new one takes its place."""
        copy = self._free_name()
        write_texts(copy, [decode(self._known or b"")])
        return copy

    def _free_name(self) -> Path:
        names = (self.path.with_name(f"{self.path.stem}-{number}{self.path.suffix}") for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _on_disk(self) -> bytes | None:
        """The file's bytes, up to one more than the size limit, or None if there is no file."""
        try:
            with self.path.open("rb") as stream:
                return stream.read(_MOST_BYTES + 1)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise FileError(f"cannot read {file_name(self.path)}: {cause(error, self.path)}") from error
