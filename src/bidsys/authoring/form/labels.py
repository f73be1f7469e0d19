"""The groups and labels of a form, as `labels.yaml` writes them."""

from functools import cache
from pathlib import Path

import yaml

from bidsys.rules.sheet.fields import Part


class RangeLabel(Part):
    """Two options that are the ends of one range."""

    label: str
    low: str
    high: str
    limits: tuple[int, int]


class OptionLabel(Part):
    """What a form adds to an option's own words."""

    label: str = ""
    limits: tuple[int, int] | None = None
    choices: dict[str, str] = {}  # noqa: RUF012 - pydantic copies it


class Labels(Part):
    """The whole file."""

    groups: dict[str, tuple[str, ...]]
    needs: dict[str, str]
    ranges: tuple[RangeLabel, ...]
    options: dict[str, OptionLabel]
    translate: dict[str, dict[str, str]]


@cache
def labels() -> Labels:
    """The shipped labels."""
    return Labels.model_validate(yaml.safe_load(Path(__file__).with_name("labels.yaml").read_bytes()))
