"""What may be written where in a sheet, as data from which an editor makes its suggestions."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from bidsys.authoring.completion.drafts import read_draft
from bidsys.authoring.completion.names import conventions_for, name_lists, option_slots
from bidsys.authoring.completion.slots import TOP as TOP
from bidsys.authoring.completion.slots import Slot as Slot
from bidsys.authoring.completion.slots import schema_slots
from bidsys.games.names import names
from bidsys.loading import top_scope
from bidsys.rules import Term, glossary


class Completions(NamedTuple):
    """The slots of a sheet, from `TOP` down, and the lists of terms that they name."""

    slots: dict[str, Slot]
    lists: dict[str, list[Term]]


def completions(path: Path, beside: Iterable[str] = (), lang: str | None = None) -> Completions:
    """What a sheet can say. One that has faults is read as far as it can be.

    Args:
        beside: The names of the other files that it may include or extend.
        lang: The language of the descriptions, as far as they have been translated.
    """
    stack, words = read_draft(path), names(lang)
    slots, lists = schema_slots()
    for options, choices in option_slots(stack):
        slots |= options
        lists |= choices
    lists |= glossary(top_scope(stack)) | name_lists(stack, beside)
    played = (file.sheet for layer in reversed(stack.layers) for file in layer.files)
    sheets = (*conventions_for(stack).values(), *played)
    own = {text: other for sheet in sheets for text, other in sheet.translate.get(lang or "", {}).items()}

    def translated(terms: list[Term]) -> Iterator[Term]:
        return (term._replace(doc=own.get(term.doc) or words(term.doc)) for term in terms)

    return Completions(slots, {name: list(translated(terms)) for name, terms in lists.items()})
