"""The changes that a form makes to a sheet. Each gives a draft that loads, or raises `BidsysError`.

A convention that a change leaves without what it needs is taken out with it.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from bidsys.authoring.form.draft import Draft, catalogue, rivals
from bidsys.authoring.sheet_text import written
from bidsys.errors import BidsysError, SheetError
from bidsys.loading import LIBRARY, find
from bidsys.messages import Message, joined
from bidsys.rules import OptionValue
from bidsys.rules.sheet.document import Path as ValuePath
from bidsys.rules.sheet.document import dump
from bidsys.rules.sheet.reader import SheetFile
from bidsys.text import did_you_mean, quoted


def empty_sheet(name: str, base: str) -> str:
    """The text of a sheet that extends a shipped system and changes nothing yet."""
    return (
        f"format: 1\nname: {written(name)}\nextends: {written(base)}\n"
        "\n# Ranges and other settings, each as 'name: value'.\noptions:\n"
        "\n# Conventions to add, each as '- name'.\ninclude:\n"
        "\n# Conventions, chapters and titles of sections to leave out.\ndrop: []\n"
    )


def renamed(draft: Draft, name: str) -> Draft:
    """The system under another name. It need not load."""
    if not name.strip():
        raise BidsysError(Message("a system needs a name"))
    return draft.with_text(draft.text().with_value(("name",), " ".join(name.split())))


def with_convention(draft: Draft, name: str, wanted: bool) -> Draft:
    """The system with or without a convention. One brings those that it needs, and its rivals go."""
    if name not in catalogue():
        raise BidsysError(
            joined(
                " ", [Message("there is no convention {}.", quoted(name)), did_you_mean(name, catalogue())]
            )
        )
    changed = draft
    if wanted:
        for need in catalogue()[name].needs:
            if need in catalogue() and need not in draft.provides:
                changed = _adding(changed, need)
    changed = _adding(changed, name) if wanted else _removing(changed, name)
    changed = _settled(changed, draft, keep=name)
    if (name in changed.contents.played) != wanted:
        raise BidsysError(Message("the system's own files decide whether {} is played", name))
    return changed


def with_options(draft: Draft, values: Mapping[str, OptionValue]) -> Draft:
    """The system with new values for some options."""
    changed = draft
    for name, value in values.items():
        if name not in draft.contents.options:
            raise BidsysError(Message("unknown option {}", quoted(name)))
        if value != changed.contents.options[name].default:
            changed = _setting(changed, name, value)
    if draft.sheet.extends and (draft.sheet.include or draft.sheet.drop):
        for name in sorted(_from_base(changed) - _from_base(draft)):  # the new values call for it
            changed = _adding(changed, name)
    return _settled(changed, draft)


def with_base(draft: Draft, base: str) -> Draft:
    """The system on another shipped base, without the settings and drops that only the old one knew."""
    if base not in LIBRARY.system_names() or draft.sheet.extends is None:
        raise BidsysError(Message("{} cannot be the base of this sheet", quoted(base)))
    changed = draft.with_text(draft.text().with_value(("extends",), base))
    new = Draft(find(base)).contents
    inherited = _option_names(file for file in draft.contents.files if LIBRARY.holds(file.path))
    for name, option in draft.sheet.options.items():
        if name in inherited and name not in new.options and not option.says:
            changed = changed.with_text(changed.text().without(("options", name)))
    gone = _droppable(draft.contents.files) - _droppable(new.files) - set(catalogue())
    for name in gone.intersection(draft.sheet.drop):
        changed = _undropped(changed, name)
    return _settled(changed, draft)


def _from_base(draft: Draft) -> set[str]:
    """The conventions that the base plays with the sheet's options, whatever the sheet adds and drops."""
    options = {name: option.default for name, option in draft.sheet.options.items()}
    bare = draft.with_text(dump({"extends": draft.sheet.extends, "options": options}))
    return set(bare.contents.played)


def _option_names(files: Iterable[SheetFile]) -> set[str]:
    return {name for file in files for name in file.sheet.options}


def _droppable(files: list[SheetFile]) -> set[str]:
    return {name for file in files for name in (file.path.stem, *(s.title for s in file.sheet.sections))}


def _settled(draft: Draft, before: Draft, keep: str = "") -> Draft:
    """A draft without the conventions that no longer load, and without the settings of those that went."""
    for name in draft.sheet.options:
        owner = name.rpartition(".")[0]
        if owner in before.contents.played and owner not in draft.contents.played:
            draft = draft.with_text(draft.text().without(("options", name)))
    try:
        draft.load()
    except SheetError as error:
        faulty = {Path(problem.file) for problem in error.problems}
        unfit = [name for name in draft.contents.played if LIBRARY.conventions / f"{name}.yaml" in faulty]
        if not unfit or keep in unfit or any(not catalogue()[name].needs for name in unfit):
            raise
        reduced = draft
        for name in unfit:
            reduced = _removing(reduced, name)
        if reduced.contents.played == draft.contents.played:
            raise
        return _settled(reduced, before, keep)
    return draft


def _adding(draft: Draft, name: str) -> Draft:
    """The base's rivals need no `drop`, since the higher sheet wins. They return when this one is removed."""
    if name in draft.contents.played:
        return draft
    draft = _undropped(draft, name)
    for rival in rivals(name):
        draft = _unswitched(_unincluded(draft, rival), rival)
    if name in draft.contents.played:
        return draft
    return draft.with_text(draft.text().with_item("include", name))


def _removing(draft: Draft, name: str) -> Draft:
    draft = _unswitched(_unincluded(draft, name), name)
    if name not in draft.contents.played or name in draft.sheet.drop:
        return draft
    return draft.with_text(draft.text().with_item("drop", name))


def _unswitched(draft: Draft, name: str) -> Draft:
    """The draft without the setting that makes its base play a convention, if there is one."""
    if name in draft.contents.played and draft.sheet.extends:
        for key in (key for key, option in draft.sheet.options.items() if not option.says and "." not in key):
            unset = draft.with_text(draft.text().without(("options", key)))
            if key in unset.contents.options and name not in unset.contents.played:
                return unset
    return draft


def _undropped(draft: Draft, name: str) -> Draft:
    for index, dropped in reversed(list(enumerate(draft.sheet.drop))):
        if dropped == name:
            draft = draft.with_text(draft.text().without(("drop", index)))
    return draft


def _unincluded(draft: Draft, name: str) -> Draft:
    for file, index in reversed(list(_includes(draft, name))):
        draft = draft.with_text(draft.text(file.path).without(("include", index)), file.path)
    return draft


def _includes(draft: Draft, name: str) -> Iterator[tuple[SheetFile, int]]:
    """Where the user's sheet and its chapters include a shipped convention."""
    shipped = LIBRARY.conventions / f"{name}.yaml"
    for file in draft.contents.own:
        for index, include in enumerate(file.sheet.include):
            if include.sheet == name and LIBRARY.find(name, file.path.parent, file.path) == shipped:
                yield file, index


def _setting(draft: Draft, name: str, value: OptionValue) -> Draft:
    """A value is changed where the sheet has it. A line that only repeats the base's value goes."""
    path: ValuePath = "options", name
    text = draft.text()
    if name not in draft.sheet.options:
        owner, _, key = name.rpartition(".")
        for file, index in _includes(draft, owner):
            if key in file.sheet.include[index].options:
                changed = draft.text(file.path).with_value(("include", index, "options", key), value)
                return draft.with_text(changed, file.path)
    elif isinstance(draft.contents.own[0].document.data["options"][name], dict):
        path = *path, "default"
    elif not text.has_comment(path):
        unset = draft.with_text(text.without(path))
        if name in unset.contents.options and unset.contents.options[name].default == value:
            return unset
    return draft.with_text(text.with_value(path, value))
