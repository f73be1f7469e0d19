"""The numbers that a system marks as tunable, and where each is written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bidsys.errors import BidsysError
from bidsys.rules import Kind
from bidsys.rules.sheet.document import Path
from bidsys.rules.sheet.fields import scalar
from bidsys.rules.sheet.models import Range
from bidsys.rules.sheet.reader import SheetFile
from bidsys.system import System
from bidsys.text import did_you_mean, quoted

if TYPE_CHECKING:
    from bidsys.rules import Layer

_HOW_TO_MARK = """Give a numeric option a range, and use its name in the conditions:
  options:
    game_points: {default: 25, says: Enough for game, tune: {from: 23, to: 27, step: 1}}"""


@dataclass(frozen=True, eq=False)
class Tunable:
    """A marked option.

    Attributes:
        name: As `--option` takes it.
        value: The one that the system has.
        values: Those of its range, from the lowest.
        file: The file whose value counts. `path` leads to that value.
    """

    name: str
    value: float
    values: tuple[float, ...]
    file: SheetFile
    path: Path

    @property
    def line(self) -> int:
        return self.file.document.place(self.path).line + 1


def spelled(value: float) -> str:
    """A number as a sheet writes it.

    >>> spelled(0.1 + 0.2), spelled(25.0), spelled(-0.0), spelled(1e-6)
    ('0.3', '25', '0', '0.000001')
    """
    return f"{round(value, 9) + 0.0:.9f}".rstrip("0").rstrip(".")


def tunables(system: System, only: Sequence[str] = ()) -> list[Tunable]:
    """The marked numbers, or those that `only` names. A convention's name stands for all of its own.

    Raises:
        BidsysError: If there are none, or a name is not among them.
    """
    layers = system.layers
    shared = [layer for layer in layers if layer.kind in (Kind.USER, Kind.SYSTEM)]
    heads, chapters = [each.files[0] for each in shared], [file for each in shared for file in each.files[1:]]
    marked = list(_marked(system, [*heads, *chapters], None, heads))
    marked += [
        each for layer in layers if layer not in shared for each in _marked(system, layer.files, layer, heads)
    ]
    if not marked:
        raise BidsysError(f"{system.name} marks no number as tunable. {_HOW_TO_MARK}")
    for name in only:
        if not any(_names(name, each) for each in marked):
            if name in system.options:
                raise BidsysError(f"the option {name} is not marked as tunable. {_HOW_TO_MARK}")
            hint = did_you_mean(name, [each.name for each in marked])
            raise BidsysError(f"there is no tunable number {quoted(name)}. {hint}".strip())
    return [each for each in marked if not only or any(_names(name, each) for name in only)]


def _names(name: str, number: Tunable) -> bool:
    return number.name == name or number.name.startswith(f"{name}.")


def _marked(
    system: System, files: Sequence[SheetFile], convention: "Layer | None", heads: Sequence[SheetFile]
) -> Iterator[Tunable]:
    """Of some files that share their options, the first that has a value or a range decides it.

    The `heads` are the sheet and those that it extends. They may mark a convention's option by its full name.
    """
    prefix = f"{convention.name}." if convention else ""
    options = [item for file in heads for item in file.sheet.options.items() if convention]
    options += [(prefix + key, option) for file in files for key, option in file.sheet.options.items()]
    ranges: dict[str, Range] = {}
    for name, option in options:
        is_ours = name.startswith(prefix) and "." not in name.removeprefix(prefix)
        if option.tune and is_ours and name in system.options:
            ranges.setdefault(name, option.tune)
    for name, marks in ranges.items():
        value = system.options[name]
        if isinstance(value, bool | str):
            raise BidsysError(f"the option {name} has a 'tune', but the sheet that declares it has no number")
        yield Tunable(name, value, _values(marks), *_holder(name.removeprefix(prefix), files, convention))


def _holder(key: str, files: Sequence[SheetFile], convention: "Layer | None") -> tuple[SheetFile, Path]:
    if convention and (setting := convention.given.get(key)):
        return setting.file, setting.path
    return next(file for file in files if key in file.sheet.options), ("options", key, "default")


def _values(marks: Range) -> tuple[float, ...]:
    steps = int(round((marks.to - marks.from_) / marks.step, 6))
    return tuple(scalar(spelled(marks.from_ + index * marks.step)) for index in range(steps + 1))
