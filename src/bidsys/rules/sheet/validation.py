"""Makes a `Sheet` of a document's data, and words pydantic's errors for the author."""

from itertools import islice
from typing import Any

from pydantic import ValidationError

from bidsys.errors import Problem
from bidsys.messages import Message
from bidsys.rules.sheet import models
from bidsys.rules.sheet.document import Document, Path
from bidsys.rules.sheet.fields import Part
from bidsys.rules.sheet.models import Leads, Range, Rule, Sheet, Signal
from bidsys.rules.source import MOST_PROBLEMS
from bidsys.text import did_you_mean, quoted

_PARTS: dict[str | int, type[Part]] = {
    "sections": models.Section,
    "rules": Rule,
    "then": Rule,
    "include": models.Include,
    "gaps": models.Gap,
    "examples": models.Example,
    "options": models.Option,
}
_LEADS: dict[str | int, type[Part]] = {
    "suits": models.SuitLead,
    "cards": models.CardLead,
    "examples": models.LeadExample,
}
_NAMES: dict[type[Part], str] = {
    Sheet: Message("this sheet"),
    models.Section: Message("this section"),
    Rule: Message("this rule"),
    models.Include: Message("this include"),
    models.Gap: Message("this gap"),
    models.Example: Message("this example"),
    models.Option: Message("this option"),
    Range: Message("this range"),
    Leads: quoted("leads"),
    models.SuitLead: Message("this suit lead"),
    models.CardLead: Message("this card lead"),
    models.LeadExample: Message("this lead example"),
    Signal: Message("this signal"),
}
_LARGE = 20_000  # values
_NAMING = {"options", "define", "redefine", "include", "extends", "after", "for"}
_MAY_BE_BLANK = {
    *_PARTS,
    *_LEADS,
    *("leads", "signals", "define", "tags", "drop", "needs", "replaces", "translate", "for"),
    *("says", "format", "game", "redefine", "replaceable"),
}
_EXPECTED = {
    "string": Message("a text"),
    "bool": Message("true or false"),
    "int": Message("a whole number"),
    **dict.fromkeys(("float", "greater", "less"), Message("a number of up to nine digits")),
    "tuple": Message("a list, with '- ' before each item"),
    "value": Message("true, false, a number or a text"),
    "dict": Message("names, each with ':' and a value"),
    "model": Message("keys, each with ':' and a value"),
}


def validate(document: Document) -> tuple[Sheet | None, bool, list[Problem]]:
    """A document's sheet, whether it still has every part that gives a name to something, and its faults.

    Faulty values are set aside, so that the conditions can be checked in the same load.
    """
    problems = list(document.problems)
    content = _junk(document) or _without_blanks(document.data)
    complete = not any("'define'" in problem.message for problem in problems)
    for attempt in range(3):
        try:
            return Sheet.model_validate(content), complete, problems
        except ValidationError as error:
            found = error.errors(include_url=False)
        errors = [_plain(each) for each in found[:MOST_PROBLEMS]]
        if not attempt:
            worded = [_word(document, each) for each in errors if not _follows(each, errors)]
            problems += {(problem.line, problem.column): problem for problem in worded[::-1]}.values()
        if len(found) > MOST_PROBLEMS:
            break
        for each in errors:
            complete = complete and not _NAMING & {*each["loc"], _meant(each)}
            _set_aside(content, each["loc"][:3] if _in_range(each["loc"]) else each["loc"])
    return None, False, problems


def _junk(document: Document) -> Any:
    """The start of each list of a large file, if that has faults enough. Pydantic would word them all."""
    if document.size > _LARGE:
        try:
            Sheet.model_validate(start := _without_blanks(document.data, 2 * MOST_PROBLEMS))
        except ValidationError as error:
            return start if error.error_count() > MOST_PROBLEMS else None
    return None


def _plain(error: Any) -> Any:
    """An error of pydantic's, without the kind that it adds to the path of an option's value."""
    *path, last = error["loc"]
    if "options" in path and last in ("bool", "int", "float", "str") and error["type"] != "extra_forbidden":
        return {**error, "loc": tuple(path), "type": "value"}
    return error


def _in_range(path: Path) -> bool:
    return path[:1] == ("options",) and path[2:3] == ("tune",)


def _part(path: Path) -> type[Part]:
    if _in_range(path):
        return Range
    if path[0] in ("leads", "signals") and len(path) > 1:
        return Signal if path[0] == "signals" else _LEADS[path[1]] if len(path) > 2 else Leads
    return next((_PARTS[step] for step in reversed(path[:-1]) if step in _PARTS), Sheet)


def _keys(part: type[Part]) -> list[str]:
    return [field.alias or name for name, field in part.model_fields.items()]


def _meant(error: Any) -> str:
    """The key that an unknown one is probably a slip for."""
    if error["type"] != "extra_forbidden":
        return ""
    keys = _keys(_part(error["loc"]))
    hint = did_you_mean(str(error["loc"][-1]), keys, listed=0)
    return next((key for key in keys if f"'{key}'" in hint), "")


def _follows(error: Any, errors: list[Any]) -> bool:
    """Whether a key is only missing because it is misspelled."""
    *path, key = error["loc"]
    return error["type"] == "missing" and any(
        list(other["loc"][:-1]) == path and _meant(other) == key for other in errors
    )


def _without_blanks(value: Any, most: int | None = None) -> Any:
    """A copy in which a key that was left blank is an empty text or, for a list, not there."""
    if isinstance(value, list):
        return [_without_blanks(item, most) for item in value[:most]]
    if not isinstance(value, dict):
        return "" if value is None else value
    return {
        key: _without_blanks(item, most)
        for key, item in islice(value.items(), most)
        if item is not None or key not in _MAY_BE_BLANK
    }


def _set_aside(content: Any, path: Path) -> None:
    """Replace a faulty value by a harmless one."""
    step: Any
    for step, following in zip(path, (*path[1:], None), strict=True):
        inner = content.get(step) if isinstance(content, dict) else content[step]
        has_parts = isinstance(following, str) or step in ("sections", "rules", "then")
        if (
            following is not None
            and has_parts
            and isinstance(inner, dict if isinstance(following, str) else list)
        ):
            content = inner
        elif isinstance(content, list):
            content[step] = {} if path[0] == "sections" and len(path) == 2 else {"call": "P"}
            return
        elif step == "call":
            content[step] = "P"
            return
        else:
            content.pop(step, None)
            return


def _word(document: Document, error: Any) -> Problem:
    path: Path = error["loc"]
    kind: str = error["type"]
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    place = document.place(path)
    if kind == "extra_forbidden":
        part = _part(path)
        hint = did_you_mean(key, _keys(part), listed=20)
        if part is Rule and key.startswith("replace"):
            hint = Message("Give the rule's section 'replaces: calls'.")
        if document.place(path[:-1]).in_braces and error["input"] == "":
            hint = Message("Inside {...} a comma ends the value: put quotes round the value that holds it.")
        message: str = Message("unknown key {} in {}", quoted(key), _NAMES[part])
        return document.problem(document.place(path, key=True), message, hint, len(key))
    if kind == "missing":
        return document.problem(
            place, Message("this needs a '{}'", key), Message("Add a line '{}: ...'.", key)
        )
    if _in_range(path) and len(path) == 3:
        message = str(error["ctx"]["error"]) if kind == "value_error" else Message("'tune' must be a range")
        hint = Message("A range is written as in 'tune: {from: 0.3, to: 0.6, step: 0.05}'.")
        return document.problem(document.place(path, key=True), message, hint, len(key))
    if key == "choices" and kind == "value_error":
        return document.problem(place, str(error["ctx"]["error"]))
    if kind == "literal_error":
        choices = Message("{} or {}", *error["ctx"]["expected"].rsplit(" or ", 1))
        return document.problem(place, Message("'{}' is one of {}", key, choices))
    if kind == "string_type" and place.in_braces:
        text = document.line(place.line)[place.column : place.column + 200].strip()
        hint = Message("Put the text in quotes: {}", f'{key}: "{text}"')
        return document.problem(
            place, Message("YAML takes the '{' at the start of this text for its own"), hint
        )
    if kind in ("model_type", "tuple_type", "dict_type") and (slip := document.slip(place)):
        return slip
    expected = _EXPECTED.get(kind.split("_")[0], Message("another kind of value"))
    if key == "default" and path[-3:-2] == ("options",):
        key = str(path[-2])
    if isinstance(path[-1], int):
        return document.problem(place, Message("each item of '{}' must be {}", key, expected))
    return document.problem(place, Message("'{}' must be {}", key, expected))
