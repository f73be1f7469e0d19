"""The errors that bad input causes. All derive from `BidsysError`."""

from collections.abc import Iterable
from dataclasses import dataclass

from bidsys.messages import Message, joined

MOST_SHOWN = 50
"""How many of its problems a `SheetError` prints."""

_THE_SHEET = Message("the sheet")


class BidsysError(Exception):
    """Bad input. The message names the cause and is fit to show to a user.

    It is in English. `bidsys.messages.translated` puts it into another language.
    """


class HandError(BidsysError, ValueError):
    """A hand or a deal that cannot be read, or cannot exist."""


class CallError(BidsysError, ValueError):
    """A call, contract, seat or vulnerability that cannot be read."""


class IllegalCallError(CallError):
    """A well-formed call that the laws do not allow at its turn."""


class IllegalCardError(BidsysError, ValueError):
    """A card that does not exist, or that the laws do not allow at its turn."""


class DealError(BidsysError):
    """A request for deals that none fits, or too few to find."""


class FileError(BidsysError):
    """A file that cannot be read or written."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in a sheet: where it is, the author's own line, and the repair."""

    message: str
    file: str
    line: int = 1
    column: int = 1
    width: int = 1
    source: str = ""
    hint: str = ""

    def __str__(self) -> str:
        lines: list[str] = [Message("{}: {}", f"{self.file}:{self.line}:{self.column}", self.message)]
        if self.source.strip():
            start = max(0, self.column - 100)  # a window on a very long line
            shown = self.source[start : start + 160].replace("\t", " ")
            indent = self.column - 1 - start
            marks = "^" * max(1, min(self.width, len(shown) - indent))
            lines.append(f"  {self.line} | {shown}")
            lines.append(f"  {' ' * len(str(self.line))} | {' ' * indent}{marks}")
        if self.hint:
            lines.append(joined("", ["  ", self.hint]))
        return joined("\n", lines)


class SheetError(BidsysError):
    """A sheet that was not loaded. `problems` holds every fault that was found."""

    def __init__(self, problems: Iterable[Problem], sheet: str = _THE_SHEET) -> None:
        self.problems = tuple(problems)
        self.sheet = sheet
        super().__init__(self.problems, sheet)

    def __str__(self) -> str:
        count = len(self.problems)
        parts = [str(problem) for problem in self.problems[:MOST_SHOWN]]
        if count == 1:
            parts.append(Message("1 error; {} was not loaded.", self.sheet))
        else:
            parts.append(Message("{} errors; {} was not loaded.", count, self.sheet))
        return joined("\n\n", parts)
