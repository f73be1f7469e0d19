"""The fields of a system's form, in a player's words."""

from collections.abc import Iterator
from dataclasses import dataclass

from bidsys.authoring.card.plan import plan
from bidsys.authoring.form.draft import Draft, catalogue, rivals
from bidsys.authoring.form.labels import OptionLabel, labels
from bidsys.loading import LIBRARY
from bidsys.rules import OptionValue


@dataclass(frozen=True, slots=True)
class Field:
    """One option, or the two that are the ends of a range.

    Attributes:
        values: The present value of each, by its name.
        choices: The values that are offered, each with its words. Without any, every value of its kind is.
    """

    label: str
    values: list[tuple[str, OptionValue]]
    choices: list[tuple[OptionValue, str]]


@dataclass(frozen=True, slots=True)
class Convention:
    """A convention of the catalogue, as one system sees it.

    Attributes:
        lacks: What it needs and no other convention can bring. With any, it cannot be added.
        brings: The titles of the conventions that would be added with it.
        replaces: The titles of those that would go.
    """

    name: str
    title: str
    says: str
    played: bool
    lacks: list[str]
    brings: list[str]
    replaces: list[str]
    fields: list[Field]


@dataclass(frozen=True, slots=True)
class Form:
    """All that can be chosen in a system.

    Attributes:
        base: The name of the shipped system that it extends, or else the path of the user's own base.
        groups: The conventions for its game, under their headings.
        judgement: The fields of the fallback, which few players change.
    """

    name: str
    game: str
    base: str | None
    fields: list[Field]
    groups: list[tuple[str, list[Convention]]]
    judgement: list[Field]


def form_of(draft: Draft, lang: str = "en") -> Form:
    """The form of a system.

    Raises:
        SheetError: If the system does not load.
    """
    return _Reader(draft, lang).form()


class _Reader:
    def __init__(self, draft: Draft, lang: str) -> None:
        self._draft, self._lang = draft, lang
        self._program = draft.load().program
        self._contents = draft.contents
        self._fields = list(self._all_fields())

    def form(self) -> Form:
        game, base, fallbacks = self._program.game.name, self._contents.base, self._contents.fallbacks
        groups = [
            (self._label(title), [self._convention(name) for name in names if catalogue()[name].game == game])
            for title, names in labels().groups.items()
        ]
        elsewhere = {*fallbacks, *self._contents.played}
        return Form(
            name=self._program.name,
            game=game,
            base=None if base is None else base.stem if base.parent == LIBRARY.systems else str(base),
            fields=[field for owner, field in self._fields if owner not in elsewhere],
            groups=[group for group in groups if group[1]],
            judgement=[field for owner, field in self._fields if owner in fallbacks],
        )

    def _convention(self, name: str) -> Convention:
        sheet, played = catalogue()[name], self._contents.played
        missing = [] if name in played else [need for need in sheet.needs if need not in self._draft.provides]
        return Convention(
            name=name,
            title=self._title(name),
            says=sheet.translate.get(self._lang, {}).get(sheet.says, sheet.says),
            played=name in played,
            lacks=[self._label(labels().needs[need]) for need in missing if need not in catalogue()],
            brings=[self._title(need) for need in missing if need in catalogue()],
            replaces=[self._title(rival) for rival in rivals(name) if rival in played],
            fields=[field for owner, field in self._fields if owner == name and name in played],
        )

    def _title(self, convention: str) -> str:
        name = catalogue()[convention].name
        usual = catalogue()[convention].translate.get(self._lang, {}).get(name, name)
        return plan().conventions.get(self._lang, {}).get(name, usual)

    def _label(self, text: str) -> str:
        return labels().translate.get(self._lang, {}).get(text) or self._program.translated(text, self._lang)

    def _all_fields(self) -> Iterator[tuple[str, Field]]:
        """Each field after the name of its convention or fallback, which is empty for the system's own."""
        options = self._contents.options
        ranges = {
            end: each
            for each in labels().ranges
            if all(name in options and type(options[name].default) is int for name in (each.low, each.high))
            for end in (each.low, each.high)
        }
        for name in options:
            owner, ends = name.rpartition(".")[0], ranges.get(name)
            if ends is None:
                yield owner, self._field(name)
            elif name == ends.low:
                values = [(end, options[end].default) for end in (ends.low, ends.high)]
                yield owner, Field(self._label(ends.label), values, _numbers(ends.limits))

    def _field(self, name: str) -> Field:
        option, key = self._contents.options[name], name.rpartition(".")[2]
        is_shipped = any(key in f.sheet.options and LIBRARY.holds(f.path) for f in self._contents.files)
        given = labels().options.get(name, OptionLabel()) if is_shipped else OptionLabel()
        texts = given.choices or {choice: _spaced(choice) for choice in option.choices}
        choices: list[tuple[OptionValue, str]] = [(value, self._label(text)) for value, text in texts.items()]
        label = self._label(given.label or option.says) or _spaced(name)
        return Field(label, [(name, option.default)], _numbers(given.limits) if given.limits else choices)


def _numbers(limits: tuple[int, int]) -> list[tuple[OptionValue, str]]:
    return [(number, str(number)) for number in range(limits[0], limits[1] + 1)]


def _spaced(name: str) -> str:
    """A name as words: `weak_nt` is `Weak nt`."""
    words = name.replace("_", " ").replace(".", ": ")
    return words[:1].upper() + words[1:]
