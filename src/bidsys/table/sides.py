"""What a side plays, and its sheet as the score makes it bid."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from bidsys.rules.language.scope import OptionValue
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
        """The system. Given our part score and theirs it bids for a rubber, if its sheet knows how.

        A sheet that lacks the language speaks its own.
        """
        system = _load(self, None)
        if lang not in system._book.translations:
            lang = None
        if part_scores is None or not all(name in system.options for name in _SCORING):
            return _load(self, lang)
        score: tuple[OptionValue, ...] = "rubber", *part_scores
        return _load(replace(self, options=(*zip(_SCORING, score, strict=True), *self.options)), lang)

    def anchored(self) -> "Side":
        """The side with whole paths for the user's own sheets, so that it loads from any folder."""

        def whole(name: str, shipped: list[str]) -> str:
            path = Path(name).expanduser()
            return str(path.absolute()) if name not in shipped and path.is_file() else name

        return replace(
            self,
            system=whole(self.system, LIBRARY.system_names()),
            add=tuple(whole(name, LIBRARY.convention_names()) for name in self.add),
        )

    def switches(self) -> dict[str, bool]:
        """Whether each of the sheet's own switches is on."""
        options = self.load().options
        return {name: on for name, on in options.items() if isinstance(on, bool) and "." not in name}

    def conventions(self) -> dict[str, bool]:
        """Whether each convention of the catalogue is played. Those that are come first."""
        sheets = self.load().sheets
        played = {
            name: str(LIBRARY.conventions / f"{name}.yaml") in sheets for name in LIBRARY.convention_names()
        }
        return dict(sorted(played.items(), key=lambda item: not item[1]))

    def with_option(self, name: str, value: OptionValue) -> "Side":
        """The side with one option set."""
        return replace(self, options=tuple({**dict(self.options), name: value}.items()))

    def with_convention(self, name: str, wanted: bool) -> "Side":
        """The side with or without a convention. One that is added takes the place of its rivals."""
        add, drop = (tuple(each for each in names if each != name) for names in (self.add, self.drop))
        plain = replace(self, add=add, drop=drop)
        if plain.conventions()[name] == wanted:
            return plain
        return replace(plain, add=(name, *add)) if wanted else replace(plain, drop=(*drop, name))


@lru_cache(maxsize=16)
def _load(side: Side, lang: str | None) -> System:
    return load(side.system, dict(side.options), side.add, side.drop, lang=lang)
