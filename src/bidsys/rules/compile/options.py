"""Settles the values of options: their defaults, what a higher sheet sets, and what the caller chooses."""

from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral, Real
from types import MappingProxyType
from typing import Any, NamedTuple

from bidsys.errors import BidsysError, Problem
from bidsys.messages import Message
from bidsys.rules.language.scope import Dialect, OptionValue
from bidsys.rules.sheet.document import Path
from bidsys.rules.sheet.fields import scalar
from bidsys.rules.sheet.models import Option
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import MOST_PROBLEMS, Source, gathering, note
from bidsys.text import did_you_mean, quoted


class Setting(NamedTuple):
    """A value that a sheet gives to an option.

    Attributes:
        name: The option's name, as it is written there.
        path: Leads to the value in the file.
    """

    name: Source
    value: OptionValue
    file: SheetFile
    path: Path


def settings_in(file: SheetFile) -> dict[str, Setting]:
    """The values under a file's `options`."""
    return {
        name: Setting(
            file.source(("options", name), name, key=True), option.default, file, ("options", name, "default")
        )
        for name, option in file.sheet.options.items()
    }


def settings_for(convention: str, files: Iterable[SheetFile]) -> dict[str, Setting]:
    """What some sheets set for a convention by names such as `stayman.maximum_2nt`. The first wins."""
    found: dict[str, Setting] = {}
    for file in files:
        for name, setting in settings_in(file).items():
            owner, _, key = name.rpartition(".")
            if owner == convention:
                found.setdefault(key, setting)
    return found


def _kind(value: object) -> str:
    if isinstance(value, bool):
        return Message("true or false")
    if isinstance(value, int | float) and abs(value) < 1e9:
        return Message("a number")
    return Message("a text") if isinstance(value, str) else ""


def _checked(name: str, option: Option, value: object) -> Option:
    """An option with a new value, which must be of the same kind as its default."""
    given: Any = value if isinstance(option.default, str) else scalar(value)
    if isinstance(given, Real) and not isinstance(given, bool):  # such as numpy's, or an enumeration's
        given = int(given) if isinstance(given, Integral) else float(given)
    if isinstance(option.default, bool) and given in (0, 1):
        given = bool(given)
    if _kind(given) != _kind(option.default):
        raise BidsysError(Message("the option {} is {}, not {}", name, _kind(option.default), quoted(value)))
    if option.choices and given not in option.choices:
        raise BidsysError(
            Message("the option {} is one of {}, not {}", name, ", ".join(option.choices), quoted(value))
        )
    return Option.model_construct(default=given, says=option.says, choices=option.choices)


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
        self._unclaimed: dict[str, Setting] = {}

    def declare(
        self,
        file: SheetFile,
        options: dict[str, Option],
        prefix: str = "",
        given: Mapping[str, Setting] = MappingProxyType({}),
        *,
        override: bool = True,
    ) -> None:
        """Add a file's options to some.

        Args:
            prefix: What stands before their names where the caller chooses them.
            given: For a convention, the values that the sheets above it set.
            override: Whether the file's values replace those of options that are there already.
        """
        for name, setting in settings_in(file).items():
            option, source = file.sheet.options[name], setting.name
            if "." in name and override and options is self.own:
                continue  # it is a convention's
            with gathering(self._problems):
                self._dialect.check_name(source, Message("an option"))
                if self._dialect.measures.named(name):
                    raise source.fault(
                        Message("'{}' is a measure", name), Message("Give the option another name.")
                    )
                if name not in options:
                    options[name] = option
                    if file.sheet.extends and "says" not in option.model_fields_set:
                        self._unclaimed[name] = setting  # a chapter below may yet declare it
                elif override:
                    options[name] = _set(options[name], setting)
                elif options is self.own and name in self._unclaimed:
                    options[name] = _set(option, self._unclaimed.pop(name))
                if prefix + name in self.chosen:
                    options[name] = _checked(name, options[name], self.chosen[prefix + name])
                elif name in given:
                    options[name] = _set(options[name], given[name])

    def note_slips(self) -> None:
        """An extending sheet's new option, if it has no words, may be a misspelling of an old one."""
        declared = [name for name in self.own if name not in self._unclaimed]
        for name, setting in islice(self._unclaimed.items(), MOST_PROBLEMS):
            if close := did_you_mean(name, declared, listed=0):
                hint = Message("{} A new option needs a 'says'.", close)
                note(self._problems, setting.name.fault(Message("unknown option '{}'", name), hint).problem)


def _set(option: Option, setting: Setting) -> Option:
    """An option with the value that a sheet sets. To an option that is a text, `no` and `2` are texts."""
    value = setting.file.document.text(setting.path) if isinstance(option.default, str) else setting.value
    try:
        return _checked(setting.name.text, option, value)
    except BidsysError as error:
        raise setting.name.fault(str(error)) from None
