"""The system that a side plays, with its options, conventions and the part scores."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from bidsys.render.systems import plays
from bidsys.rules import OptionValue
from bidsys.system import LIBRARY, System, load

_SCORING = "natural.scoring", "natural.part_score", "natural.their_part_score"


@dataclass(frozen=True, slots=True)
class Side:
    """A side's system, as the arguments of `load`."""

    system: str
    options: tuple[tuple[str, OptionValue], ...] = ()
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()

    def load(self, lang: str | None = None, part_scores: tuple[int, int] | None = None) -> System:
        """The system. Given our part score and theirs, it bids for a rubber if it has those options."""
        system = _load(self, lang)
        if part_scores is None or not all(name in system.options for name in _SCORING):
            return system
        score: tuple[OptionValue, ...] = "rubber", *part_scores
        return _load(replace(self, options=(*zip(_SCORING, score, strict=True), *self.options)), lang)

    def with_absolute_paths(self) -> "Side":
        """The side with absolute paths for the user's own sheets, so that it loads from any folder."""

        def absolute(name: str, shipped: list[str]) -> str:
            path = Path(name).expanduser()
            return str(path.absolute()) if name not in shipped and path.is_file() else name

        return replace(
            self,
            system=absolute(self.system, LIBRARY.system_names()),
            add=tuple(absolute(name, LIBRARY.convention_names()) for name in self.add),
        )

    def with_option(self, name: str, value: OptionValue) -> "Side":
        """The side with one option set."""
        return replace(self, options=tuple({**dict(self.options), name: value}.items()))

    def with_convention(self, name: str, wanted: bool) -> "Side":
        """The side with or without a convention. Adding one drops any conventions that it replaces."""
        add, drop = (tuple(each for each in names if each != name) for names in (self.add, self.drop))
        plain = replace(self, add=add, drop=drop)
        if plays(plain.load(), name) == wanted:
            return plain
        return replace(plain, add=(name, *add)) if wanted else replace(plain, drop=(*drop, name))


@lru_cache(maxsize=16)
def _load(side: Side, lang: str | None) -> System:
    return load(side.system, dict(side.options), side.add, side.drop, lang=lang)
