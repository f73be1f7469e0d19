"""Starts a sheet that extends a system."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from bidsys.authoring.schema import FILE_NAME, own_options, schema_text
from bidsys.authoring.sheet_text import written
from bidsys.errors import BidsysError, FileError
from bidsys.formats.disk import cause
from bidsys.games import BRIDGE, Game
from bidsys.rules import OptionValue
from bidsys.system import LIBRARY, System, load
from bidsys.text import printable, quoted

SchemaState = Literal["written", "current", "different"]


class _Sample(NamedTuple):
    """A rule that needs no answers and so fits any system of its game, and a hand for it."""

    title: str
    call: str
    loop: str
    when: str
    says: str
    hand: str
    made: str


def _sample_for(game: Game) -> _Sample:
    if game is BRIDGE:
        return _Sample(
            "Eight-card majors",
            "4M",
            "{M: [S, H]}",
            "length(M) >= 8 and 5 <= hcp <= 9",
            "A long suit in {M}, {hcp} points",
            "KQJ98765.4.83.72",
            "4S",
        )
    size = game.deck.hand_size  # it depends on the number of players
    return _Sample(
        "Nothing but masters",
        "capot t",
        "{t: [SA, TA]}",
        f"masters(t) == {size}" + ("" if game.fixed_sides else " and not addressing"),
        "Every trick in {t}",
        ".".join("ATR"[: len(range(suit, size, 4))] for suit in range(4)),
        "CAPOT-SA",
    )


class Started(NamedTuple):
    """A new sheet.

    Attributes:
        hand: Its example hand.
        state: Whether the schema was written, or was there already and is or is not this version's.
    """

    extends: str
    hand: str
    schema: Path
    state: SchemaState


def start_sheet(
    path: Path, base: str, options: Mapping[str, OptionValue], add: Sequence[str], drop: Sequence[str]
) -> Started:
    """Write a sheet that extends `base` with the changes that `load` takes, and the schema beside it.

    Raises:
        FileError: If the sheet exists already, or cannot be written.
        BidsysError: If the system or one of the changes is unknown.
    """
    if path.suffix.lower() not in (".yaml", ".yml") or "\0" in str(path):
        raise FileError(f"{quoted(path, 200)} is no name for a sheet: end it in .yaml, as in ours.yaml")
    system = load(base, options, add, drop)
    source = system.path
    extends = source.stem if source.parent == LIBRARY.systems else _reference(source, path)
    if source.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise FileError(f"{quoted(base, 200)} cannot be extended: its name must end in .yaml or .json")
    lines = [
        f"# yaml-language-server: $schema={FILE_NAME}",
        "format: 1",
        f"name: {written(path.stem)}",
        f"extends: {written(extends)}",
        *_options(system, options, add),
        *_includes(system, options, add, path),
        "",
        "# Conventions, chapters and titles of sections to leave out.",
        f"drop: [{', '.join(map(written, drop))}]",
        *_sample(system),
    ]
    if not _create(path, "\n".join(lines) + "\n"):
        raise FileError(f"{quoted(path, 200)} exists already, and was left as it is. Choose another name")
    schema = path.with_name(FILE_NAME)
    try:
        load(path)
        state = _provide(schema)
    except BidsysError:
        path.unlink()
        raise
    return Started(extends, _sample_for(system.game).hand, schema, state)


def _options(system: System, chosen: Mapping[str, OptionValue], add: Sequence[str]) -> list[str]:
    lines = ["", "# The options of that system. To set one, remove its # and change the value.", "options:"]
    for name, says in own_options(system).items():
        setting = f"  {'' if name in chosen else '# '}{name}: {written(system.options[name])}"
        lines.append(f"{setting:29} # {printable(' '.join(says.split()))}" if says else setting)
    added = [_file(name).stem for name in add]
    others = [name for name in chosen if "." in name and name.rpartition(".")[0] not in added]
    return lines + [f"  {written(name)}: {written(system.options[name])}" for name in others]


def _file(convention: str) -> Path:
    return LIBRARY.find(convention, Path()) or Path(convention)


def _includes(system: System, chosen: Mapping[str, OptionValue], add: Sequence[str], path: Path) -> list[str]:
    lines = ["", "# Conventions to add, each as '- name'. `bidsys systems` lists them.", "include:"]
    for name in add:
        file = _file(name)
        sheet = written(name if name in LIBRARY.convention_names() else _reference(file, path))
        own = [option for option in chosen if option.rpartition(".")[0] == file.stem]
        values = ", ".join(f"{each.rpartition('.')[2]}: {written(system.options[each])}" for each in own)
        lines += [f"  - sheet: {sheet}", f"    options: {{{values}}}"] if own else [f"  - {sheet}"]
    return lines


def sample_section(system: System) -> list[str]:
    """The lines of a section with one rule that works in a system, as an item of `sections`."""
    sample = _sample_for(system.game)
    rival = system.bid(sample.hand).rule
    priority = 0
    if rival:
        sections = system.sheets[rival.file].sections if rival.file in system.sheets else ()
        shared = [section.priority for section in sections if section.title == rival.section]
        priority = max(shared, default=0) if rival.written.priority is None else rival.written.priority
    return [
        f"  - title: {sample.title}",
        '    after: ""                 # the auction so far: nobody has bid',
        *([f"    priority: {priority}"] if priority > 0 else []),
        "    rules:",
        f"      - call: {sample.call}",
        f"        for: {sample.loop}",
        f"        when: {sample.when}",
        f"        says: {sample.says}",
        "        tags: [to_play]",
    ]


def _sample(system: System) -> list[str]:
    sample = _sample_for(system.game)
    return [
        "",
        "# Your rules are tried before the system's, and the first that holds makes the call. To put them in",
        "# the place of the system's rules for the same calls, give their section 'replaces: calls'.",
        "sections:",
        *sample_section(system),
        "",
        "# Where you leave the bidding to judgement on purpose. `bidsys check` reports any other gap.",
        "gaps:",
        "  - after: to_play (any)",
        "    says: Partner seldom bids again",
        "",
        "# Hands and the calls that they should make. `bidsys check` tries them.",
        "examples:",
        f"  - hand: {sample.hand}",
        f"    call: {sample.made}",
    ]


def _reference(target: Path, sheet: Path) -> str:
    """The path by which a sheet names another file."""
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(target.resolve(), sheet.parent.resolve())).as_posix()
    return target.resolve().as_posix()


def _provide(schema: Path) -> SchemaState:
    text = schema_text()
    if _create(schema, text):
        return "written"
    with suppress(OSError, ValueError):
        if schema.is_file() and schema.read_text("utf-8") == text:
            return "current"
    return "different"


def _create(path: Path, text: str) -> bool:
    """Write a file, unless something has its name already."""
    created = False
    try:
        with path.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            created = True
            file.write(text)
    except FileExistsError:
        return False
    except OSError as error:
        if created:
            path.unlink(missing_ok=True)
        raise FileError(f"cannot write {quoted(path, 200)}: {cause(error, path)}") from error
    return True
