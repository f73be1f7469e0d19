"""The places of a sheet at which something can be written, from its schema."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bidsys.authoring.schema import sheet_schema
from bidsys.rules import Term
from bidsys.rules.sheet.short_rules import MARKS
from bidsys.translations import N_

TOP = "Sheet"


@dataclass(frozen=True)
class Slot:
    """A place for a value. The items of a list have the slot of that list.

    Attributes:
        keys: The name of the list of the keys that may stand here.
        values: The names of the lists of the values.
        inner: The slot under each key, and `other` under any key else.
        syntax: In a `text`, terms stand only in braces. A `rule` is a condition, a text and marks.
        holds: What it is written as, if that is no single value.
        chosen_by: A key beside this one. If there is a slot named for this one and that key's value, as
            `Include.options stayman` is, that slot applies.
    """

    keys: str = ""
    values: tuple[str, ...] = ()
    inner: Mapping[str, str] = field(default_factory=dict)
    other: str = ""
    syntax: Literal["value", "condition", "text", "rule"] = "value"
    holds: Literal["", "list", "mapping"] = ""
    chosen_by: str = ""


Slots = tuple[dict[str, Slot], dict[str, list[Term]]]
"""Some slots by name, with lists of terms that they use."""

TRUTHS = [Term("true", "value"), Term("false", "value")]
_CONDITION = Slot(values=("measures", "words"), syntax="condition")
_TAGS = Slot(values=("tags",))
_BY_KEY = {
    **dict.fromkeys(("when", "if", "choose_by", "agrees"), _CONDITION),
    **dict.fromkeys(("after", "as"), Slot(values=("tags", "pattern"), syntax="condition")),
    **dict.fromkeys(("tags", "over"), _TAGS),
    "for": Slot(other="condition"),
    "Rule.call": Slot(values=("steps",)),
    "Rule.up_to": Slot(values=("steps",)),
    "Rule.says": replace(_CONDITION, syntax="text"),
    "Rule.announce": replace(_CONDITION, syntax="text"),
    "Include.sheet": Slot(values=("conventions", "files")),
    "Include.options": Slot(holds="mapping", chosen_by="sheet"),
    "Sheet.extends": Slot(values=("systems", "files")),
    "Sheet.drop": Slot(values=("parts",), holds="list"),
    "Sheet.needs": Slot(values=("tags", "conventions")),
    "Sheet.replaces": Slot(values=("conventions",)),
    "Sheet.replaceable": Slot(values=("definitions",)),
    "Sheet.define": Slot(keys="replaceable", other="condition", holds="mapping"),
    "Sheet.redefine": Slot(keys="definitions", other="condition", holds="mapping"),
    "Example.opponents": Slot(values=("systems", "conventions")),
}
"""What the schema cannot tell: for a key of one part, or for a key wherever it stands."""


def schema_slots() -> Slots:
    """The slots that all sheets have."""
    schema = sheet_schema()
    parts = {TOP: schema, **schema["definitions"]}
    slots = {
        "condition": _CONDITION,
        "short rule": Slot(values=(*_CONDITION.values, "otherwise"), syntax="rule"),
        "marks": Slot(values=("marks",)),
    }
    lists = {
        "marks": [Term(mark, "word", arguments=("tags",) * (mark == "tag")) for mark in MARKS],
        "otherwise": [Term("otherwise", "word", N_("Any hand that the rules above have left."))],
    }
    for name, part in parts.items():
        keys = part["properties"]
        lists[name] = [Term(key, "key", each["description"]) for key, each in keys.items()]
        slots[name] = Slot(keys=name, inner={key: f"{name}.{key}" for key in keys}, holds="mapping")
    slots["Rule"] = replace(slots["Rule"], other="short rule")
    slots["Include"] = replace(slots["Include"], values=_BY_KEY["Include.sheet"].values)
    for name, part in parts.items():
        for key, each in part["properties"].items():
            own = f"{name}.{key}"
            if values := _values(each):
                lists[own] = values
            plain = Slot(values=(own,) * bool(values))
            slots[own] = _BY_KEY.get(own) or _BY_KEY.get(key) or _holder(each, slots) or plain
    return slots, lists


def _values(schema: dict[str, Any]) -> list[Term]:
    if {"type": "boolean"} in schema.get("anyOf", ()):
        return TRUTHS
    given = (str(value) for value in schema.get("enum") or schema.get("examples", ()) if value is not None)
    return [Term(value, "value") for value in dict.fromkeys(given)]


def _holder(schema: dict[str, Any], slots: dict[str, Slot]) -> Slot | None:
    """The slot of a key that holds a part of the sheet, or a list of them."""
    for each in (schema, schema.get("items", {}), *schema.get("anyOf", ())):
        if "$ref" in each:
            part = slots[each["$ref"].rpartition("/")[2]]
            return replace(part, holds="list") if "items" in schema else part
    return None
