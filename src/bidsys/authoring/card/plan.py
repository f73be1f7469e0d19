"""What a card asks of a sheet, as `plan.yaml` writes it."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

FOLDER = Path(__file__).parent


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Question(_Part):
    """The auctions that one line of the card is about. `plan.yaml` explains the fields."""

    label: str = ""
    after: tuple[str, ...] = ("",)
    either: bool = False
    against: str = "usual"
    vulnerable: str = "None"
    calls: tuple[str, ...] = ()
    but: tuple[str, ...] = ()
    alerted: bool = False
    or_alerted: bool = False
    natural: bool = False
    answers: bool = False
    compare: bool = False
    detail: int = 0


class Heading(_Part):
    """A box of the card."""

    title: str
    lines: tuple[Question, ...] = ()
    empty: str = ""


class Plan(_Part):
    """The whole file."""

    boxes: dict[str, Heading]
    rebids: tuple[Question, ...]
    answers: Question
    competition: dict[str, tuple[Question, ...]]
    negative_double: str
    kinds: dict[str, str]
    conventions: dict[str, dict[str, str]]
    translate: dict[str, dict[str, str]]


class Shorthand(_Part):
    """How a card shortens the sentences of one language. `shorthand.yaml` explains the fields."""

    symbols: dict[str, str] = {}
    short: dict[str, str] = {}
    roles: dict[str, str] = {}
    strength: str
    length: str
    routine: str


@cache
def plan() -> Plan:
    """The questions of a card."""
    return Plan.model_validate(yaml.safe_load((FOLDER / "plan.yaml").read_bytes()))


@cache
def shorthands() -> dict[str, Shorthand]:
    """The shorthand of each language."""
    written = yaml.safe_load((FOLDER / "shorthand.yaml").read_bytes())
    return {language: Shorthand.model_validate(each) for language, each in written.items()}
