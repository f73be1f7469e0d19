"""Prints a page of text to a terminal, a pipe or a file of any encoding."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Self, TextIO

from bidsys.errors import BidsysError, FileError
from bidsys.render.text import TextPage

if TYPE_CHECKING:
    from rich.console import Console

_NARROWEST, _WIDEST = 40, 110


class ClosedPipe(Exception):
    """The output's reader has gone. It is no `OSError`, so that code that writes files lets it through."""


class Screen(TextPage):
    """A page that is written to a stream, and emptied, when a `with` block ends without an error.

    Attributes:
        console: The rich console of the stream if that is a terminal, and otherwise None.
    """

    def __init__(self, stream: TextIO | None = None) -> None:
        self._stream = stream or sys.stdout
        super().__init__(encoding=getattr(self._stream, "encoding", None) or "utf-8")
        self.console: Console | None = None
        if self._stream and self._stream.isatty():
            import rich.console

            self.console = rich.console.Console(file=self._stream)
            self.width = max(_NARROWEST, min(shutil.get_terminal_size().columns, _WIDEST))

    def json(self, data: object, indent: int | None = None) -> None:
        """Add JSON, which is ASCII, on one line unless it is indented."""
        self._lines.append((json.dumps(data, indent=indent), ""))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        lines, self._lines = self._lines, []
        if failure or not lines or not self._stream:
            return
        with self._writing():
            if self.console:
                _draw(self.console, lines)
            else:
                self._stream.write("".join(f"{text}\n" for text, _ in lines))
                self._stream.flush()

    def raw(self, data: bytes) -> None:
        """Write a file's bytes at once, whatever the stream's encoding and line ends."""
        with self._writing():
            self._stream.buffer.write(data)
            self._stream.flush()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            discard(self._stream)
            if isinstance(error, BrokenPipeError):
                raise ClosedPipe from None
            raise FileError(f"cannot write the output: {(error.strerror or str(error)).lower()}") from error


def discard(stream: TextIO) -> None:
    """Point a failed stream at the null device. Otherwise Python tries it again on exit, and complains."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def _draw(console: "Console", lines: Sequence[tuple[str, str]]) -> None:
    from rich.text import Text

    text = Text("\n").join(Text(line, style) for line, style in lines)
    text.highlight_regex("[♥♦]", "red")
    console.print(text, soft_wrap=True)


def warn(message: str, screen: Screen | None = None) -> None:
    """Print a message on standard error. A failure to print it is ignored."""
    if sys.stderr:
        with suppress(ClosedPipe, BidsysError), screen or Screen(sys.stderr) as errors:
            errors.line(message)
