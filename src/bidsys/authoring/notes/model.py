"""System notes as data, before they are laid out."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from bidsys.authoring.card.carding import CardingSummary
from bidsys.games import Auction, Game
from bidsys.rules import Meaning
from bidsys.system import System


@dataclass(frozen=True, slots=True)
class Line:
    """A call in the notes, with those that may follow it.

    Attributes:
        auction: Every call from the first to speak, this one and all passes included.
        theirs: Whether an opponent makes it.
        forcing: `round`, `game`, the bid up to which the call forces, or None.
        step: In Bridgeote, how far the bid goes beyond the last: 1, 2 or 3.
        frequency: The share of hands that make the call when the auction reaches it: 0 if it is too
            rare to measure, and None if the line only leads to others.
        example: A hand that makes this call and the player's earlier ones.
    """

    call: str
    auction: str
    theirs: bool = False
    says: str = ""
    shows: tuple[str, ...] = ()
    artificial: bool = False
    forcing: str | None = None
    step: int | None = None
    frequency: float | None = None
    example: str | None = None
    lines: tuple["Line", ...] = ()
    alert: bool = False
    announcement: str = ""

    @classmethod
    def of(cls, meaning: Meaning, before: Auction, shows: tuple[str, ...] = ()) -> "Line":
        """The line of a call, from its meaning and the auction before it."""
        call = meaning.read_as
        return cls(
            call.text,
            str(before.then(meaning.call)),
            says=meaning.says,
            shows=shows,
            artificial=meaning.artificial,
            forcing=meaning.forcing,
            step=before.game.step(before.last_bid, call),
            alert=meaning.alert,
            announcement=meaning.announcement,
        )

    def walk(self) -> Iterator["Line"]:
        """This line and all below it, in reading order."""
        yield self
        for line in self.lines:
            yield from line.walk()


@dataclass(frozen=True, slots=True)
class Chapter:
    """The auctions that start in one way.

    Attributes:
        name: `opening` or `defence`, or a case for which only the differences from those are listed:
            `second seat`, `third seat`, `fourth seat`, `vulnerable`, `best trump face up` or
            `best side card face up`.
        exposed: The cards that lie face up in these auctions, if the game has any.
    """

    name: str
    lines: tuple[Line, ...]
    exposed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Setting:
    """An option, as the system was loaded."""

    name: str
    value: bool | float | str
    says: str


@dataclass(frozen=True, slots=True)
class Notes:
    """What a partnership would print of its system.

    Attributes:
        conventions: The name of each, with its line of description.
        complete: False if rare auctions were left out to keep the notes short.
        carding: The leads, signals and discards, if the game has them.
        opponents: The other side's system, if it has its own.
    """

    name: str
    says: str
    game: Game
    language: str
    options: tuple[Setting, ...]
    conventions: Mapping[str, str]
    chapters: tuple[Chapter, ...] = field(repr=False)
    complete: bool
    carding: CardingSummary | None = field(repr=False)
    system: System = field(repr=False, compare=False)
    opponents: System | None = field(repr=False, compare=False)

    def chapter(self, name: str) -> tuple[Line, ...]:
        """The first lines of a chapter, if there is one of that name."""
        return next((chapter.lines for chapter in self.chapters if chapter.name == name), ())

    def walk(self) -> Iterator[Line]:
        """Every line, in reading order."""
        return (each for chapter in self.chapters for line in chapter.lines for each in line.walk())

    def to_dict(self) -> dict[str, Any]:
        """The notes as `bidsys notes --json` prints them."""
        return {
            "name": self.name,
            "says": self.says,
            "game": self.game.name,
            "language": self.language,
            "options": [asdict(option) for option in self.options],
            "conventions": dict(self.conventions),
            "opponents": self.opponents and self.opponents.name,
            "carding": self.carding and self.carding.to_dict(),
            "complete": self.complete,
            "chapters": [asdict(chapter) for chapter in self.chapters],
        }
