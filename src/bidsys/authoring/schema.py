"""The JSON Schema of a sheet, by which editors complete and check it.

The loader keeps every scalar as text and reads it by its key, while an editor's parser has already made
numbers, booleans and nulls of them. So the schema is built from the models' fields here: pydantic's own
would describe the loaded sheet, and not the written one.
"""

import json
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from bidsys.games import GAMES
from bidsys.rules.sheet.fields import Choices, Part, Texts, Value
from bidsys.rules.sheet.models import FORMAT, Include, Leads, Option, Sheet
from bidsys.rules.sheet.short_rules import CALL
from bidsys.system import System

FILE_NAME = "sheet.schema.json"
"""What the schema is called, beside the shipped systems and beside a new sheet."""

_Schema = dict[str, Any]
_SCALAR = ["string", "number", "boolean"]
_TEXT = [*_SCALAR, "null"]
_SHORTHANDS: dict[type[Part], list[str]] = {Option: _TEXT, Include: _SCALAR}
_TRUTHS = ("true", "false", "yes", "no", "on", "off", "t", "f", "y", "n", "1", "0")
_SUGGESTIONS = {"forcing": ["round", "game"], "vulnerable": ["None", "NS", "EW", "All"]}


def sheet_schema(system: System | None = None) -> _Schema:
    """The schema of any sheet. With a system, it also knows the options of a sheet that extends it."""
    definitions: dict[str, _Schema] = {}
    top = _part(Sheet, definitions)
    keys = top["properties"]
    games = list(GAMES)
    narrower: dict[str, _Schema] = {
        "format": {"enum": [FORMAT, str(FORMAT), None]},
        "game": {"type": ["string", "null"], "pattern": _any_case(games), "examples": games},
    }
    rule = definitions["Rule"]
    del rule["required"]  # a rule on one line has its call as a key
    rule |= {"type": ["object", "string"], "pattern": CALL, "patternProperties": {CALL: {"type": _TEXT}}}
    rule["if"], rule["then"] = {"propertyNames": {"not": {"pattern": CALL}}}, {"required": ["call"]}
    for key, schema in narrower.items():
        keys[key] = {"description": keys[key]["description"], **schema}
    if system:
        keys["options"]["properties"] = {
            name: {"description": says or name, "default": system.options[name], "allOf": [_ref(Option)]}
            for name, says in own_options(system).items()
        }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "bidsys sheet",
        **top,
        "definitions": dict(sorted(definitions.items())),
    }


def schema_text() -> str:
    """The schema of any sheet, as its file holds it."""
    return json.dumps(sheet_schema(), indent=2) + "\n"


def own_options(system: System) -> dict[str, str]:
    """The options that a sheet which extends a system can set, and what each does."""
    sheets = [sheet for sheet in system.sheets.values() if sheet.kind == "system"]
    says = {name: option.says for sheet in sheets for name, option in sheet.options.items() if option.says}
    return {name: says.get(name, "") for name in system.options if "." not in name}


def _ref(part: type[Part]) -> _Schema:
    return {"$ref": f"#/definitions/{part.__name__}"}


def _part(part: type[Part], definitions: dict[str, _Schema]) -> _Schema:
    hints = get_type_hints(part, include_extras=True)
    keys, required = {}, []
    for name, field in part.model_fields.items():
        key = field.alias or name
        keys[key] = {"description": field.description, **_value(hints[name], definitions)}
        if key in _SUGGESTIONS:
            keys[key]["examples"] = _SUGGESTIONS[key]
        if field.is_required():
            required.append(key)
            if hints[name] is str:
                keys[key]["type"] = _SCALAR
    return {
        "description": " ".join((part.__doc__ or "").split()),
        "type": ["object", *_SHORTHANDS[part]] if part in _SHORTHANDS else "object",
        "properties": keys,
        **({"required": required} if required else {}),
        "additionalProperties": False,
    }


def _value(hint: Any, definitions: dict[str, _Schema]) -> _Schema:
    """What may be written for a field of some type. A blank is an empty text, list or mapping."""
    origin, args = get_origin(hint), get_args(hint)
    if hint in (Texts, Choices):
        return {"type": [*_TEXT, "array"], "items": {"type": _TEXT}}
    if hint in (Value, str):
        return {"type": _TEXT}
    if hint is bool:
        spelled = {"type": "string", "pattern": _any_case(list(_TRUTHS))}
        return {"anyOf": [{"type": "boolean"}, spelled, {"type": "integer", "minimum": 0, "maximum": 1}]}
    if hint is int:
        return {"type": ["integer", "string"], "pattern": r"^\s*[-+]?[0-9][0-9_]*(\.0+)?\s*$"}
    if hint is float:
        return {"type": ["number", "string"], "pattern": r"^\s*[-+]?\.?[0-9][-+0-9_.eE]*\s*$"}
    if origin is Literal:
        return {"enum": list(args)}
    if origin is Annotated:
        return _value(args[0], definitions)
    if origin in (Union, UnionType):
        (only,) = (each for each in args if each is not NoneType)
        schema = _value(only, definitions)
        return {"anyOf": [schema, {"type": "null"}]} if only is Leads else schema
    if origin is tuple:
        return {"type": ["array", "null"], "items": _value(args[0], definitions)}
    if origin is dict:
        return {"type": ["object", "null"], "additionalProperties": _value(args[1], definitions)}
    if hint.__name__ not in definitions:
        definitions[hint.__name__] = {}  # a rule holds rules
        definitions[hint.__name__] = _part(hint, definitions)
    return _ref(hint)


def _any_case(words: list[str]) -> str:
    """A pattern for some words. The patterns of JSON Schema have no flag that ignores case."""
    spelled = ("".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in word) for word in words)
    return f"^({'|'.join(spelled)})$"
