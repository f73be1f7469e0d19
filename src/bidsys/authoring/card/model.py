"""A convention card as data, before it is laid out. Its texts are in its language, with suit symbols."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from bidsys.authoring.card.carding import CardingSummary


@dataclass(frozen=True, slots=True)
class Entry:
    """What one call means, or several that mean the same.

    Attributes:
        calls: Such as `2♦`, `3♠/4♣/4♦` or `Jump raise`. It is empty for a remark.
        detail: From 0, for what opponents must know. A full page loses the highest first.
    """

    calls: str
    text: str
    alert: bool = False
    detail: int = 0

    @property
    def head(self) -> str:
        """The calls, with the mark of an alert."""
        return self.calls + "!" * (self.alert and bool(self.calls))

    def __str__(self) -> str:
        return f"{self.head} {self.text}".strip()


@dataclass(frozen=True, slots=True)
class Line:
    """The calls of one situation, which the label names."""

    label: str
    entries: tuple[Entry, ...]

    def __str__(self) -> str:
        return f"{self.label}: " * bool(self.label) + " · ".join(map(str, self.entries))


@dataclass(frozen=True, slots=True)
class Box:
    """A heading of the card, and what stands under it."""

    title: str
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Opening:
    """A row of the table of openings.

    Attributes:
        call: The opening, or several that mean the same.
        length: The fewest cards in the suit. It is None for notrump and for an artificial bid.
        negative_doubles: The highest overcall over which a double is negative, if any.
        later: The subsequent action.
        differences: What changes with the seat or the vulnerability, for a passed hand, and in competition.
    """

    call: str
    artificial: bool
    length: int | None
    negative_doubles: str
    description: tuple[Line, ...]
    responses: tuple[Line, ...]
    later: tuple[Line, ...]
    differences: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Card:
    """What a partnership tells its opponents.

    Attributes:
        boxes: All but the openings and the carding, by names such as `approach`, `overcalls` and `slam`.
        unreached: The user's sections with an alerted call that was made in no auction that was tried.
    """

    name: str
    language: str
    players: tuple[str, ...]
    boxes: Mapping[str, Box] = field(repr=False)
    openings: tuple[Opening, ...] = field(repr=False)
    carding: CardingSummary = field(repr=False)
    unreached: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The card as `bidsys card --json` prints it."""
        return asdict(self, dict_factory=_with_lists)


def _with_lists(items: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in items}
