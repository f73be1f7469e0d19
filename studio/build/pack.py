"""Packs Python for the browser. It runs in Pyodide, so the byte code and compiled sheets are Pyodide's own.

Each function writes one archive, whose names are paths from the root of Pyodide's file system.
"""

import json
import marshal
import os
import re
import shutil
import site
import sys
from collections.abc import Iterable, Iterator
from importlib import invalidate_caches
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGES = Path(site.getsitepackages()[0])
_UNUSED = re.compile(
    r"/(tests|f2py|include|_examples|_pyinstaller|testing)/|^pydantic/v1/|\.(pyi|pxd|a)$|-linux-"
)
_NEVER_CHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # the header of byte code: PEP 552

Files = Iterable[tuple[str, bytes]]


def standard_library(archive: str) -> None:
    """Python's own modules as byte code. Pyodide ships their text, and would compile it at every start."""
    _write(archive, _compiled(_unzipped(next(path for path in sys.path if path.endswith(".zip")))))


def packages(archive: str, wheels: str) -> None:
    """The files of some wheels that a browser can use."""
    files = (file for wheel in sorted(Path(wheels).glob("*.whl")) for file in _unzipped(wheel))
    _write(
        archive, _compiled((f"{PACKAGES}/{name}", data) for name, data in files if not _UNUSED.search(name))
    )


def library(archive: str, checkout: str) -> None:
    """The checkout's bidsys without its terminal programs, and the shipped systems ready to run."""
    package = _install(Path(checkout, "src/bidsys"), "cli", "tui")
    shutil.copytree(Path(checkout, "systems"), package / "systems")
    import bidsys.system

    for name in bidsys.system.LIBRARY.system_names():
        bidsys.load(name)
    _write(archive, [*_files(package), *_files(Path(os.environ["BIDSYS_CACHE"]))])


def answers(archive: str, checkout: str, catalogue: str) -> None:
    """The studio's own package. `catalogue` gets what the first screen shows before Python has started."""
    _write(archive, _files(_install(Path(checkout, "studio/python/bidsys_studio"))))
    from bidsys_studio.catalogue import shipped_systems

    Path(catalogue).write_text(json.dumps(shipped_systems(), ensure_ascii=False), "utf-8")


def _install(source: Path, *left_out: str) -> Path:
    package = PACKAGES / source.name
    shutil.copytree(source, package, ignore=shutil.ignore_patterns("__pycache__", *left_out))
    for file in package.rglob("*.py"):
        os.utime(file, (0, 0))  # as the browser sets it: the cache of programs looks at these times
        (compiled := Path(cache_from_source(str(file)))).parent.mkdir(exist_ok=True)
        compiled.write_bytes(_byte_code(str(file), file.read_bytes()))
    invalidate_caches()
    return package


def _byte_code(name: str, source: bytes) -> bytes:
    return _NEVER_CHECKED + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def _compiled(files: Files) -> Files:
    return (
        (f"{name}c", _byte_code(name, data)) if name.endswith(".py") else (name, data) for name, data in files
    )


def _files(folder: Path) -> Files:
    return ((str(path), path.read_bytes()) for path in sorted(folder.rglob("*")) if path.is_file())


def _unzipped(archive: str | Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as zipped:
        yield from ((name, zipped.read(name)) for name in zipped.namelist() if not name.endswith("/"))


def _write(archive: str, files: Files) -> None:
    with ZipFile(archive, "w") as zipped:
        for name, data in files:
            zipped.writestr(ZipInfo(name.lstrip("/")), data, ZIP_DEFLATED)
