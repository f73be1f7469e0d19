"""A system's chapters, conventions and sections, by the names that a user gives them."""

from dataclasses import dataclass
from pathlib import Path

from bidsys.errors import BidsysError
from bidsys.rules import RuleRef
from bidsys.system import LIBRARY, System
from bidsys.text import did_you_mean, quoted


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


def chapter(system: System, name: str) -> Chapter:
    """The chapter, convention or section with a name, whatever its capitals and spaces.

    Raises:
        BidsysError: If the system has none.
    """
    wanted, listed = _plain(str(name)), chapters(system)
    for file, sheet in system.sheets.items():
        path = Path(file)
        if wanted in map(_plain, (path.stem, f"{path.parent.name}/{path.stem}", sheet.name or path.stem)):
            parts = {(path.parent / include.sheet).resolve() for include in sheet.include}
            files = {file, *(other for other in system.sheets if Path(other).resolve() in parts)}
            if any(section.rules for each in files for section in system.sheets[each].sections):
                texts = sheet.translate.get(system.lang or "")  # which may leave out the name
                title = texts.get(sheet.name, "") if texts else sheet.name
                convention = file if sheet.kind == "convention" else None
                return Chapter(
                    name, frozenset(files), None, title, translated(system, sheet.says), convention
                )
    titles = [title for titles in listed.values() for title in titles]
    for title in titles:
        if wanted in (_plain(title), _plain(translated(system, title))):
            return Chapter(name, frozenset(system.sheets), title, translated(system, title))
    hint = _hint(wanted, [*listed, *(translated(system, title) for title in titles)])
    raise BidsysError(f"{system.name} has no chapter, convention or section {quoted(name)}. {hint}")


def translated(system: System, text: str) -> str:
    """A text of a system's sheets, in the language in which the system was loaded."""
    return system.program.translated(text, system.lang)


def _hint(wanted: str, names: list[str]) -> str:
    for path in LIBRARY.conventions.glob("*.yaml"):
        if _plain(path.stem) == wanted:
            return f"Add that convention with --with {path.stem}, or see --list."
    holding = (f"Did you mean '{name}'?" for name in names if f" {wanted} " in f" {_plain(name)} ")
    return next(holding, "") or did_you_mean(wanted, names, listed=0) or "--list names them."


def _plain(text: str) -> str:
    return " ".join(text.casefold().removesuffix(".yaml").replace("_", " ").replace("-", " ").split())
