"""Collects what the notes say of a system."""

from bidsys.authoring.card.carding import carding_summary
from bidsys.authoring.notes.model import Notes, Setting
from bidsys.authoring.notes.tree import Tree
from bidsys.errors import BidsysError
from bidsys.games.game import CardsLike
from bidsys.messages import Message
from bidsys.progress import Progress, no_progress
from bidsys.rules import Kind
from bidsys.system import System, opposing, require_system


def check_systems(system: System, opponents: System | None) -> None:
    """Refuse anything but a system and, if the opponents have their own, another for the same game."""
    require_system(system)
    if opposing(system, opponents) is not system and not system.game.fixed_sides:
        raise BidsysError(
            Message("the notes cannot give the opponents a system of their own where partners are not fixed")
        )


def system_notes(
    system: System,
    opponents: System | None = None,
    *,
    exposed: CardsLike | None = None,
    progress: Progress = no_progress,
) -> Notes:
    """A system's notes, in the language in which it was loaded. The same systems give the same notes.

    `opponents` is the other side's system, whose openings and overcalls the notes then follow.
    `exposed` are the face-up cards of Bridgeote for three or five players, which are otherwise the lowest.
    """
    check_systems(system, opponents)
    language = system.lang or system.sheet.language

    def translated(text: str) -> str:
        return system.program.translated(text, language)

    about: dict[str, str] = {}
    conventions = {}
    for layer in system.layers:
        sheet, is_convention = layer.files[0].sheet, layer.kind == Kind.CONVENTION
        if is_convention:
            conventions[sheet.name or layer.name] = translated(sheet.says)
        for name, option in (item for file in layer.files for item in file.sheet.options.items()):
            if option.says:
                about.setdefault(f"{layer.name}.{name}" if is_convention else name, translated(option.says))
    options = tuple(Setting(name, value, about.get(name, "")) for name, value in system.options.items())
    tree = Tree(system, opponents, system.game.exposed(exposed), progress)
    return Notes(
        system.name,
        translated(system.sheet.says),
        system.game,
        language,
        options,
        conventions,
        tree.chapters,
        tree.complete,
        carding_summary(system),
        system,
        opponents,
    )
