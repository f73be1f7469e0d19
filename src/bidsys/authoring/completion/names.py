"""The names that one system gives to things: its options, tags, conventions and sections."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.authoring.completion.slots import TRUTHS, Slot, Slots
from bidsys.authoring.sheet_text import written
from bidsys.loading import LIBRARY
from bidsys.rules import Term
from bidsys.rules.sheet.models import Option, Sheet, written_rules

if TYPE_CHECKING:
    from bidsys.rules import LayerStack


def name_lists(stack: LayerStack, beside: Iterable[str]) -> dict[str, list[Term]]:
    """The lists of names that `slots` refers to. `beside` are the user's other files."""
    files = [file for layer in stack.layers for file in layer.files]
    lower = [file for file in files if file is not stack.chain[0]]
    rules = written_rules(section for file in files for section in file.sheet.sections)
    tags = {tag: rule.says for rule in reversed(list(rules)) for tag in rule.tags}
    defined = {name: body for file in reversed(lower) for name, body in file.sheet.define.items()}
    offered = {name for file in lower for name in file.sheet.replaceable}
    terms = [Term(name, "definition", " ".join(body.split())) for name, body in defined.items()]
    parts = {file.path.stem: file.sheet.says for file in lower if file not in stack.chain}
    titles = {section.title for file in lower for section in file.sheet.sections if section.title}
    return {
        "systems": _described(_shipped(stack, LIBRARY.systems, LIBRARY.system_names())),
        "conventions": _described(conventions_for(stack)),
        "files": [Term(written(name), "value") for name in beside],
        "tags": [Term(tag, "tag", says) for tag, says in sorted(tags.items())],
        "definitions": terms,
        "replaceable": [term for term in terms if term.text.partition("(")[0] in offered],
        "parts": [
            *(Term(name, "value", says) for name, says in parts.items()),
            *(Term(written(title), "tag") for title in sorted(titles)),
        ],
    }


def option_slots(stack: LayerStack) -> Iterator[Slots]:
    """The slots for the system's options, and for those of each convention that it could include."""
    slots, lists = _options("Sheet.options", stack.options)
    known = slots["Sheet.options"]
    slots["Sheet.options"] = replace(known, other="Option")  # a sheet may also declare options of its own
    yield slots | dict.fromkeys(("Example.options", "LeadExample.options"), known), lists
    for name, sheet in conventions_for(stack).items():
        yield _options(f"Include.options {name}", sheet.options)


def _options(name: str, options: Mapping[str, Option]) -> Slots:
    inner = {key: f"{name}: {key}" for key in options}
    slots = {name: Slot(keys=name, inner=inner, holds="mapping")}
    lists = {name: [Term(key, "key", option.says) for key, option in options.items()]}
    for key, option in options.items():
        slots[inner[key]] = Slot(values=(inner[key],))
        choices = [Term(written(choice), "value") for choice in option.choices or [option.default]]
        lists[inner[key]] = TRUTHS if isinstance(option.default, bool) else choices
    return slots, lists


def conventions_for(stack: LayerStack) -> dict[str, Sheet]:
    """The catalogue's conventions for a system's game, by name."""
    sheets = _shipped(stack, LIBRARY.conventions, LIBRARY.convention_names())
    return {name: sheet for name, sheet in sheets.items() if sheet.game in (None, stack.dialect.game.name)}


def _shipped(stack: LayerStack, folder: Path, names: Iterable[str]) -> dict[str, Sheet]:
    return {name: file.sheet for name in names if (file := stack.files.read(folder / f"{name}.yaml"))}


def _described(sheets: Mapping[str, Sheet]) -> list[Term]:
    return [Term(name, "value", sheet.says) for name, sheet in sheets.items()]
