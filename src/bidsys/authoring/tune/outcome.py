"""What a search found, and whether fresh boards confirm it."""

from dataclasses import dataclass
from typing import Any

from bidsys.authoring.tune.edit import Edit, edit_for
from bidsys.authoring.tune.marks import Tunable
from bidsys.games import BRIDGE, BRIDGEOTE, Game
from bidsys.match.report import Tally, tally_dict


@dataclass(frozen=True, slots=True)
class Gain:
    """What one setting scores over another on the same boards.

    Attributes:
        changed: The number of boards on which an auction differs.
        doubled: The same as `imps`, had every failing contract been doubled.
    """

    changed: int
    imps: Tally
    doubled: Tally

    def to_dict(self, game: Game = BRIDGE) -> dict[str, Any]:
        return {
            "changed": self.changed,
            **tally_dict(self.imps, game),
            "doubled": tally_dict(self.doubled, game),
        }


@dataclass(frozen=True, slots=True)
class Trial:
    """A value that was tried in place of the best so far.

    Attributes:
        base: The best value so far, with which this one was compared.
        gain: The gain on the search boards. None if the sheet does not load with the value.
        refused: Why the value was not taken although it may gain.
    """

    value: float
    base: float
    gain: Gain | None
    refused: str = ""


@dataclass(frozen=True, slots=True)
class Searched:
    """The search of one number: its final value, and the values tried, in order."""

    number: Tunable
    best: float
    trials: tuple[Trial, ...]


@dataclass(frozen=True, slots=True)
class Tuning:
    """The result of `tune_system`.

    Attributes:
        search_boards: How many boards the search used. `fresh_boards` were kept for the confirmation.
        search: What all the changes gain on the search boards, an overestimate. None without changes.
        fresh: What they gain on the fresh boards. None without changes.
        player: The card player in Bridgeote, where gains are points for each player. Otherwise empty.
    """

    system: str
    against: str
    search_boards: int
    fresh_boards: int
    numbers: tuple[Searched, ...]
    search: Gain | None
    fresh: Gain | None
    player: str = ""

    @property
    def changes(self) -> dict[str, float]:
        """The new values, confirmed or not, as the `options` of `load`."""
        return {each.number.name: each.best for each in self.numbers if each.best != each.number.value}

    @property
    def confirmed(self) -> bool:
        """Whether the fresh boards' 95% interval is above zero, with no loss if failures are doubled."""
        if self.fresh is None or self.fresh.imps.margin is None:
            return False
        return self.fresh.imps.mean > self.fresh.imps.margin and self.fresh.doubled.imps >= 0

    def edit(self, *, shipped_too: bool = False) -> Edit:
        """How to write the changes into the sheets. With `shipped_too`, the diff covers shipped files."""
        changes = {each.number: each.best for each in self.numbers if each.number.name in self.changes}
        return edit_for(changes, shipped_too)

    def to_dict(self, *, shipped_too: bool = False) -> dict[str, Any]:
        """The report. It has an edit only if the gain is confirmed."""
        game = BRIDGEOTE if self.player else BRIDGE
        edit = self.edit(shipped_too=shipped_too) if self.confirmed else None
        return {
            "system": self.system,
            "against": self.against,
            "search_boards": self.search_boards,
            "fresh_boards": self.fresh_boards,
            "numbers": [_number(each, game) for each in self.numbers],
            "changes": self.changes,
            "search": self.search and self.search.to_dict(game),
            "fresh": self.fresh and self.fresh.to_dict(game),
            "confirmed": self.confirmed,
            "edit": edit and {"diff": edit.diff, "settings": edit.settings, "notes": edit.notes},
        }


def _number(searched: Searched, game: Game) -> dict[str, Any]:
    number = searched.number
    return {
        "name": number.name,
        "value": number.value,
        "best": searched.best,
        "file": str(number.file.path),
        "line": number.line,
        "trials": [
            {
                "value": trial.value,
                "base": trial.base,
                "gain": trial.gain and trial.gain.to_dict(game),
                "refused": trial.refused or None,
            }
            for trial in searched.trials
        ],
    }
