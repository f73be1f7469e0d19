"""Sorts the files that a visitor opens into systems.

A browser often gives a file's name without its folder, so each chapter is put where its sheet looks for it.
"""

import posixpath
import re
import unicodedata
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bidsys.authoring.schema import FILE_NAME
from bidsys.rules.sheet.library import SUFFIXES
from bidsys.rules.sheet.reader import looks_like_a_sheet, parse
from bidsys.system import LIBRARY
from bidsys.text import decode, printable
from bidsys_studio.context import Context, Json
from bidsys_studio.uploads import MOST_FILES, EncodedFile, unzipped

MOST_BYTES = 1_000_000
"""Of all that is opened at once. src/ours/opening.ts refuses more before it reads them."""

_FILE_NAMED = re.compile(r"(?:extends:|sheet:|[-,\[]) *[\"']?([\w./-]{1,200}\.(?:ya?ml|json))\b")
_DECLARES_ITSELF = re.compile(r"^(?:extends|include|name|game) *:", re.MULTILINE)


class _Sheet(NamedTuple):
    """`names` are the sheets that it extends or includes. `is_whole` tells a system from a chapter."""

    text: str
    title: str
    names: list[str]
    is_whole: bool


class _Gathered(NamedTuple):
    """Which opened file stands at each path of a system, and the names that lead to none."""

    placed: dict[str, str]
    missing: list[str]


def open_files(context: Context, files: list[EncodedFile]) -> Json:
    """The systems in some files."""
    sheets, foreign = _sheets(files)
    gathered = {name: _gather({name: name}, sheets) for name in sheets}
    inner = {file for name, each in gathered.items() for file in each.placed.values() if file != name}
    tops = [name for name in sheets if name not in inner] or list(sheets)[:1]  # they may form a loop
    tops = [name for name in tops if sheets[name].is_whole] or tops
    used = {file for name in tops for file in gathered[name].placed.values()}
    return {
        "systems": [
            {"title": sheets[name].title, "source": _source(gathered[name].placed, sheets)} for name in tops
        ],
        "foreign": foreign,
        "unused": [name for name in sheets if name not in used],
    }


def missing(context: Context) -> list[str]:
    """The files that the system names and does not have. A misspelt convention is none."""
    names = dict.fromkeys(_gather({context.source.main: context.source.main}, _present(context)).missing)
    return [name for name in names if name.lower().endswith(SUFFIXES) or not LIBRARY.suggest(name, Path())]


def complete(context: Context, files: list[EncodedFile]) -> Json:
    """The system with those of some files that it was missing. None of its own is replaced."""
    present = _present(context)
    sheets = _sheets(files)[0] | present
    return _source(_gather({name: name for name in (context.source.main, *present)}, sheets).placed, sheets)


def _present(context: Context) -> dict[str, _Sheet]:
    return {name: _read(name, text) for name, text in context.source.files}


def _sheets(files: list[EncodedFile]) -> tuple[dict[str, _Sheet], list[str]]:
    """The sheets among some files by their paths, and the names of the other files."""
    sheets: dict[str, _Sheet] = {}
    foreign = []
    for given, data in unzipped(files, SUFFIXES, MOST_BYTES):
        parts = [part for part in re.split(r"[/\\]", _tidy(given)) if part.strip(".")]
        name, text = "/".join(parts), decode(data)
        is_named_so = name.lower().endswith(SUFFIXES)
        if parts[-1:] == [FILE_NAME]:
            continue
        is_meant = looks_like_a_sheet(data) or (is_named_so and _DECLARES_ITSELF.search(text))
        if "\0" in text or not (is_meant or (is_named_so and not parse(Path(name), data)[1])):
            foreign.append(name)
            continue
        if not is_named_so:  # such as the ours.yaml.txt that Notepad saves
            stem = posixpath.splitext(name)[0] or "ours"
            name = stem if stem.lower().endswith(SUFFIXES) else f"{stem}.yaml"
        while name in sheets:
            name = f"other/{name}"
        sheets[name] = _read(name, text)
    return sheets, foreign


def _tidy(name: str) -> str:
    """A Mac gives a name with its accents as characters of their own."""
    return unicodedata.normalize("NFC", printable(name))


def _read(name: str, text: str) -> _Sheet:
    file, _ = parse(Path(name), text.encode("utf-8", "replace"))
    stem = PurePosixPath(name).stem
    if file is None:  # it is opened with its mistakes, and must not lose its chapters
        return _Sheet(text, stem, _FILE_NAMED.findall(text), bool(_DECLARES_ITSELF.search(text)))
    sheet = file.sheet
    names = [*filter(None, [sheet.extends]), *(include.sheet for include in sheet.include)]
    is_whole = sheet.kind == "system" and bool(sheet.extends or sheet.name or sheet.game)
    return _Sheet(text, sheet.name or stem, names, is_whole)


def _gather(placed: dict[str, str], sheets: dict[str, _Sheet]) -> _Gathered:
    """Add to some placed files all those that they name."""
    waiting, absent = list(placed), []
    for path in waiting:
        for name in sheets[placed[path]].names:
            wanted = _own_path(name, path, {*placed, *sheets})
            if wanted is None or wanted in placed:
                continue
            found = wanted if wanted in sheets else _namesake(wanted, [*sheets.keys() - placed.values()])
            if found is not None and found not in placed.values():
                placed[wanted] = found
                waiting.append(wanted)
            else:
                absent.append(name)
            if len(absent) > MOST_FILES:  # a sheet may name thousands
                return _Gathered(placed, absent)
    return _Gathered(placed, absent)


def _own_path(name: str, sheet: str, known: set[str]) -> str | None:
    """The path of the visitor's file that a name in a sheet stands for. It is None for a shipped sheet."""
    own = None
    for place in LIBRARY.places(name, Path(sheet).parent, Path(sheet)):
        if not place.is_absolute():
            own = posixpath.normpath(place.as_posix())
            if own in known:
                break
        elif place in _shipped():
            return None
    return own


@cache
def _shipped() -> set[Path]:
    return {*LIBRARY.systems.rglob("*.yaml"), *LIBRARY.conventions.rglob("*.yaml")}


def _namesake(path: str, names: list[str]) -> str | None:
    """The file with a path's name, in the folders that are most like its own."""

    def likeness(name: str) -> int:
        return len(posixpath.commonprefix([_tidy(each).lower().split("/")[::-1] for each in (path, name)]))

    return max(filter(likeness, sorted(names)), key=likeness, default=None)


def _source(placed: dict[str, str], sheets: dict[str, _Sheet]) -> Json:
    """The first file is the main one. The paths start in the folder that holds them all."""
    above = max(path.split("/").count("..") for path in placed)
    paths = [posixpath.normpath("system/" * above + path) for path in placed]
    top = posixpath.commonpath([posixpath.dirname(path) for path in paths])
    files = {
        path.removeprefix(top).lstrip("/"): sheets[name].text
        for path, name in zip(paths, placed.values(), strict=True)
    }
    return {"main": next(iter(files)), "files": files}
