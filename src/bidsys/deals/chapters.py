"""A system's chapters, conventions and sections, by the names that a user gives them."""

import os
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.errors import BidsysError
from bidsys.messages import Message
from bidsys.rules import Kind, RuleRef
from bidsys.system import LIBRARY, System
from bidsys.text import did_you_mean, quoted

if TYPE_CHECKING:
    from bidsys.rules.sheet.models import Sheet


@dataclass(frozen=True, slots=True)
class Chapter:
    """Some of a system's rules: a file with those that it includes, or the sections with one title.

    Attributes:
        name: As it was typed.
        title, says: Its heading and the line about it, if it has them, in the system's language.
        convention: Its main file, if it is a convention.
    """

    name: str
    files: frozenset[str]
    section: str | None = None
    title: str = ""
    says: str = ""
    convention: str | None = None

    def has(self, rule: RuleRef | None) -> bool:
        """Whether a rule is among them."""
        return rule is not None and rule.file in self.files and self.section in (None, rule.section)


def chapters(system: System) -> dict[str, list[str]]:
    """The names of a system's files that bid, each with the titles of its sections."""
    found: dict[str, list[str]] = {}
    for file, sheet in system.sheets.items():
        if titles := [each.title for each in sheet.sections if each.rules and not each.reads_only]:
            name = Path(file).stem
            found[f"{Path(file).parent.name}/{name}" if name in found else name] = [
                title for title in dict.fromkeys(titles) if title
            ]
    return found


def contents(system: System) -> list[Chapter]:
    """What a pupil can choose from: the conventions, the chapters that have a `name`, and other sections.

    Chapters with the same `name` are one. The rules of a fallback such as `natural` are left out.
    """
    found: dict[str, Chapter] = {}
    own: list[str] = []
    files = iter(system.sheets)
    for layer in system.layers:
        first, *others = islice(files, len(layer.files))
        if layer.kind is Kind.CONVENTION:
            found[layer.name] = _of_files(system, layer.name, [first])
        elif layer.kind is not Kind.FALLBACK:
            own += [first, *others]
            for name in dict.fromkeys(system.sheets[file].name for file in others):
                if name and name not in found:
                    found[name] = _of_files(system, name, _named(system, name))
    covered = {file for each in found.values() for file in each.files}
    for title in (title for file in own if file not in covered for title in _titles(system.sheets[file])):
        found.setdefault(title, _of_sections(system, title, title))
    return [each for each in found.values() if _bids(system, each)]


def chapter(system: System, name: str) -> Chapter:
    """The chapter, convention or section with a name, whatever its capitals and spaces.

    Raises:
        BidsysError: If the system has none.
    """
    if exact := next((each for each in contents(system) if each.name == name), None):
        return exact
    wanted, listed = _plain(str(name)), chapters(system)
    for file, sheet in system.sheets.items():
        path = Path(file)
        is_path = wanted in map(_plain, (path.stem, f"{path.parent.name}/{path.stem}"))
        if is_path or (sheet.name and wanted in map(_plain, (sheet.name, translated(system, sheet.name)))):
            found = _of_files(system, name, [file] if is_path else _named(system, sheet.name))
            if _bids(system, found):
                return found
    titles = [title for titles in listed.values() for title in titles]
    for title in titles:
        if wanted in (_plain(title), _plain(translated(system, title))):
            return _of_sections(system, name, title)
    hint = _hint(wanted, [*listed, *(translated(system, title) for title in titles)])
    raise BidsysError(
        Message("{} has no chapter, convention or section {}. {}", system.name, quoted(name), hint)
    )


def translated(system: System, text: str) -> str:
    """A text of a system's sheets, in the language in which the system was loaded."""
    return system.program.translated(text, system.lang)


def _titles(sheet: "Sheet") -> list[str]:
    """Those of the sections that bid."""
    return [each.title for each in sheet.sections if each.title and each.rules and not each.reads_only]


def _named(system: System, name: str) -> list[str]:
    return [file for file, sheet in system.sheets.items() if sheet.name == name]


def _bids(system: System, found: Chapter) -> bool:
    return any(section.rules for file in found.files for section in system.sheets[file].sections)


def _of_sections(system: System, name: str, title: str) -> Chapter:
    return Chapter(name, frozenset(system.sheets), title, translated(system, title))


def _of_files(system: System, name: str, files: list[str]) -> Chapter:
    """Some files with the chapters that they include, and that those include."""
    first, found = system.sheets[files[0]], list(files)
    for file in found:  # the list grows
        found += [each for each in _included(system, file) if each not in found]
    texts = first.translate.get(system.lang or "")  # which may leave out the name
    title = texts.get(first.name, "") if texts else translated(system, first.name)
    convention = files[0] if first.kind == "convention" else None
    return Chapter(name, frozenset(found), None, title, translated(system, first.says), convention)


def _included(system: System, file: str) -> list[str]:
    """The chapters that a file includes, if the system plays them."""
    path = Path(file)
    places = (LIBRARY.find(each.sheet, path.parent, path) for each in system.sheets[file].include)
    wanted = {os.path.abspath(place) for place in places if place}  # noqa: PTH100 - it also drops ".."
    chapters = (other for other, sheet in system.sheets.items() if sheet.kind == "system")
    return [other for other in chapters if os.path.abspath(other) in wanted]  # noqa: PTH100


def _hint(wanted: str, names: list[str]) -> str:
    for path in LIBRARY.conventions.glob("*.yaml"):
        if _plain(path.stem) == wanted:
            return Message("Add that convention with --with {}, or see --list.", path.stem)
    holding = (Message("Did you mean '{}'?", name) for name in names if f" {wanted} " in f" {_plain(name)} ")
    return next(holding, "") or did_you_mean(wanted, names, listed=0) or Message("--list names them.")


def _plain(text: str) -> str:
    return " ".join(text.casefold().removesuffix(".yaml").replace("_", " ").replace("-", " ").split())
