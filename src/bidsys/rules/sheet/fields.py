"""The kinds of value that the parts of a sheet hold, and how each is read from YAML's texts."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def scalar(value: Any) -> Any:
    """A yes or no, or a number, where a text spells one.

    >>> scalar("off"), scalar("15"), scalar("2.5"), scalar("imps")
    (False, 15, 2.5, 'imps')
    """
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"[-+]?\d{1,9}(\.\d{1,9})?", value, re.ASCII):
        return float(value) if "." in value else int(value)
    return _TRUTHS.get(value.lower(), value)


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _as_text(value: Any) -> Any:
    return (
        f"[{', '.join(value)}]"
        if isinstance(value, list) and all(isinstance(v, str) for v in value)
        else value
    )


Value = Annotated[bool | int | float | str, BeforeValidator(scalar)]
Texts = Annotated[
    tuple[str, ...],
    BeforeValidator(_one_or_more, json_schema_input_type=str | list[str]),
    PlainSerializer(lambda texts: texts[0] if len(texts) == 1 else list(texts)),
]
Choices = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | list[str | int])]


class Part(BaseModel):
    """What all parts of a sheet share: they are frozen, and refuse unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
