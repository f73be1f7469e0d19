"""Settles the values of options: their defaults, what a higher sheet sets, and what the caller chooses."""

from collections.abc import Mapping
from itertools import islice
from numbers import Integral, Real
from typing import Any

from bidsys.errors import BidsysError, Problem
from bidsys.rules.language.scope import Dialect, OptionValue
from bidsys.rules.language.source import MOST_PROBLEMS, Source, gathering, note
from bidsys.rules.sheets.fields import scalar
from bidsys.rules.sheets.models import Option
from bidsys.rules.sheets.reader import SheetFile
from bidsys.text import did_you_mean, quoted

Setting = tuple[OptionValue, str]
"""An option's value in a sheet, and its spelling: to an option that is a text, `no` and `2` are texts."""


def _kind(value: object) -> str:
    if isinstance(value, bool):
        return "true or false"
    if isinstance(value, int | float) and abs(value) < 1e9:
        return "a number"
    return "a text" if isinstance(value, str) else ""


def _checked(name: str, option: Option, value: object) -> Option:
    """An option with a new value, which must be of the same kind as its default."""
    given: Any = value if isinstance(option.default, str) else scalar(value)
    if isinstance(given, Real) and not isinstance(given, bool):  # such as numpy's, or an enumeration's
        given = int(given) if isinstance(given, Integral) else float(given)
    if isinstance(option.default, bool) and given in (0, 1):
        given = bool(given)
    if _kind(given) != _kind(option.default):
        raise BidsysError(f"the option {name} is {_kind(option.default)}, not {quoted(value)}")
    return Option.model_construct(default=given, says=option.says)


class Settings:
    """The options of one load.

    Attributes:
        own: Those that the system shares with its chapters and with the sheets that extend it.
    """

    def __init__(self, dialect: Dialect, chosen: Mapping[str, object], problems: list[Problem]) -> None:
        self.own: dict[str, Option] = {}
        self.chosen = chosen
        self._dialect = dialect
        self._problems = problems
        self._unclaimed: dict[str, tuple[Source, Setting]] = {}

    def declare(
        self, file: SheetFile, options: dict[str, Option], prefix: str, *, override: bool = True
    ) -> None:
        """Add a file's options to some. The caller knows them by their names after a prefix."""
        for name, option in file.sheet.options.items():
            source = file.source(("options", name), name, key=True)
            with gathering(self._problems):
                self._dialect.check_name(source, "an option")
                if self._dialect.measures.named(name):
                    raise source.fault(f"'{name}' is a measure", "Give the option another name.")
                setting = option.default, file.document.text(("options", name, "default"))
                if name not in options:
                    options[name] = option
                    if file.sheet.extends and "says" not in option.model_fields_set:
                        self._unclaimed[name] = source, setting  # a chapter below may yet declare it
                elif override:
                    assign(options, source, setting)
                elif options is self.own and name in self._unclaimed:
                    options[name] = option
                    assign(options, *self._unclaimed.pop(name))
                if prefix + name in self.chosen:
                    options[name] = _checked(name, options[name], self.chosen[prefix + name])

    def note_slips(self) -> None:
        """An extending sheet's new option, if it has no words, may be a misspelling of an old one."""
        declared = [name for name in self.own if name not in self._unclaimed]
        for name, (source, _) in islice(self._unclaimed.items(), MOST_PROBLEMS):
            if close := did_you_mean(name, declared, listed=0):
                hint = f"{close} A new option needs a 'says'."
                note(self._problems, source.fault(f"unknown option '{name}'", hint).problem)


def assign(options: dict[str, Option], name: Source, setting: Setting) -> None:
    """Give one of some options the value that a sheet sets."""
    if name.text not in options:
        raise name.fault(f"unknown option {quoted(name.text)}", did_you_mean(name.text, options))
    option, (value, text) = options[name.text], setting
    try:
        options[name.text] = _checked(name.text, option, text if isinstance(option.default, str) else value)
    except BidsysError as error:
        raise name.fault(str(error)) from None
