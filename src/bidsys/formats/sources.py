"""Opening a file of boards, and seeing its start before it is decoded."""

import io
import os
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO, Any

from bidsys.errors import FileError
from bidsys.formats.archives import is_archive, page_in
from bidsys.formats.disk import cause
from bidsys.formats.foreign import refuse_binary
from bidsys.formats.lines import BLOCK, LinePiece, decoded, read_pieces
from bidsys.formats.machines import Machine
from bidsys.formats.machines_read import ENOUGH, could_be_machines, machine_of
from bidsys.messages import Message

Source = str | os.PathLike[str] | IO[bytes] | IO[str]


@dataclass(frozen=True, slots=True)
class Opened:
    """An open file.

    Attributes:
        start: Its first block, with a character for each byte.
        machine: Its format, if that is a dealing machine's.
        texts: All of it, decoded, in blocks.
    """

    name: str
    start: str
    machine: Machine | None
    texts: Iterator[str]

    def lines(self) -> Iterator[LinePiece]:
        """The lines of `texts`."""
        return read_pieces(self.texts, self.name)


@contextmanager
def opened(source: Source, file: str, encoding: str | None) -> Iterator[Opened]:
    """Open a file that messages call `file`. One that the caller opened stays open.

    Raises:
        FileError: If it cannot be read, is empty, or is of a known format that is not text.
    """
    with closing(_blocks(source, file)) as blocks:
        first = next(blocks, "")
        if not first:
            raise FileError(Message("{}: no board found; the file is empty", file))
        while len(first) < ENOUGH and could_be_machines(_plain(first)) and (more := next(blocks, None)):
            first += more
        if isinstance(first, bytes) and is_archive(first):
            first = page_in(chain([first], blocks), file)
        start = _plain(first).removeprefix("\xef\xbb\xbf").removeprefix("\ufeff")
        refuse_binary(start, file)
        texts: Iterator[str]
        if machine := machine_of(start):
            texts = chain([start], map(_plain, blocks))
        else:
            whole: Iterator[Any] = chain([first], blocks)
            texts = whole if isinstance(first, str) else decoded(whole, file, encoding)
        yield Opened(file, start[:BLOCK], machine, texts)


def _blocks(source: Source, file: str) -> Generator[Any]:
    """The bytes of a file, or the text of one that was opened as text."""
    path = source if isinstance(source, str | os.PathLike) else None
    try:
        context: Any = nullcontext(source) if path is None else Path(path).open("rb")  # noqa: SIM115
        with context as stream:
            # A pipe may be slow, so take what it has.
            read = stream.read1 if isinstance(stream, io.BufferedReader) else stream.read
            while block := read(BLOCK):
                yield block
    except (OSError, ValueError) as error:
        raise FileError(Message("cannot read {}: {}", file, cause(error, path))) from error


def _plain(block: bytes | str) -> str:
    return block if isinstance(block, str) else block.decode("latin-1")
