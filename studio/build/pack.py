"""Packs Python for the browser. It runs in Pyodide, so the byte code and compiled sheets are Pyodide's own.

Each function writes one archive. src/engine/install.ts describes them, and unpacks them.
"""

import gc
import json
import marshal
import os
import pkgutil
import re
import site
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from compression import zstd  # type: ignore[import-not-found, unused-ignore]

PACKAGES = site.getsitepackages()[0]

# What no visitor needs to download.
_UNUSED_IN_PYTHON = re.compile(
    r"""^(_pyrepl|unittest|pdb|bdb|pydoc\w*|doctest|profile|trace|pickletools|optparse|configparser|tomllib
    |xmlrpc|wsgiref|mailbox|imaplib|smtplib|ftplib|poplib|dbm|wave|_pydatetime|_pyio)[/.]""",
    re.VERBOSE,
)
_UNUSED_IN_WHEELS = re.compile(
    r"""/(tests|include|_examples)/|\.(pyi|pxd|a)$|-linux-|\.dist-info/|^pydantic/(v1/|mypy)
    |^numpy/(f2py|_pyinstaller|testing|fft|polynomial|conftest|linalg/lapack_lite)""",
    re.VERBOSE,
)
_UNUSED_IN_BIDSYS = re.compile(r"^bidsys/(cli|tui|table|table_manager|testing)/")

_LICENCE = re.compile(r"\.dist-info/(licenses/|LICENSE)")
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # of byte code that is never checked: PEP 552

Files = Iterable[tuple[str, bytes]]

gc.disable()  # this interpreter makes one archive and ends


def standard_library(archive: str) -> None:
    """Python's own modules, as a ZIP of byte code. Pyodide would compile their text at every start."""
    files = _unzipped(next(path for path in sys.path if path.endswith(".zip")))
    with ZipFile(archive, "w") as zipped:
        for name, data in _compiled(_without(_UNUSED_IN_PYTHON, files), with_docstrings=False):
            zipped.writestr(ZipInfo(name), data, ZIP_DEFLATED)


def packages(archive: str, wheels: str, licences: str) -> None:
    """The files of some wheels that a browser can use. `licences` gets their notices, and Python's."""
    files = [file for wheel in sorted(Path(wheels).glob("*.whl")) for file in _unzipped(wheel)]
    _write(archive, _in_packages(_compiled(_without(_UNUSED_IN_WHEELS, files), with_docstrings=False)))
    notices = [
        (name.replace(".dist-info", ""), data.decode()) for name, data in files if _LICENCE.search(name)
    ]
    Path(licences).write_text(json.dumps([(f"Python {sys.version.split()[0]}", sys.copyright), *notices]))


def library(archive: str, checkout: str) -> None:
    """The checkout's bidsys without its terminal programs."""
    package = _without(_UNUSED_IN_BIDSYS, _files(Path(checkout, "src/bidsys"), "bidsys"))
    _write(archive, _in_packages([*_compiled(package), *_files(Path(checkout, "systems"), "bidsys/systems")]))


def cache(archive: str) -> None:
    """The cache of the installed bidsys, once it has read every shipped sheet and compiled every system."""
    from bidsys.rules.sheet.files import FileCache
    from bidsys.system import LIBRARY, load

    for path in (*LIBRARY.systems.rglob("*.yaml"), *LIBRARY.conventions.rglob("*.yaml")):
        FileCache(LIBRARY, []).read(path)
    for name in LIBRARY.system_names():
        load(name)
    _write(archive, _files(Path(folder := os.environ["BIDSYS_CACHE"]), folder))


def answers(archive: str, checkout: str) -> None:
    """The studio's own package."""
    package = _files(Path(checkout, "studio/python/bidsys_studio"), "bidsys_studio")
    _write(archive, _in_packages(_compiled(package)))


def catalogue(file: str) -> None:
    """Write what the first screen shows before Python has started. Fails if a module was not packed."""
    import bidsys_studio.catalogue

    for module in pkgutil.iter_modules(bidsys_studio.__path__):
        import_module(f"bidsys_studio.{module.name}")
    Path(file).write_text(json.dumps(bidsys_studio.catalogue.shipped_systems(), ensure_ascii=False), "utf-8")


def _compiled(files: Files, *, with_docstrings: bool = True) -> Files:
    for name, data in files:
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=0 if with_docstrings else 2)
            yield f"{name}c", _HEADER + marshal.dumps(code)
        else:
            yield name, data


def _without(unused: re.Pattern[str], files: Files) -> Files:
    return ((name, data) for name, data in files if not unused.search(name))


def _in_packages(files: Files) -> Files:
    return ((f"{PACKAGES}/{name}", data) for name, data in files)


def _files(folder: Path, name: str) -> Files:
    """The files under a folder, as if it had another name."""
    paths = (path for path in sorted(folder.rglob("*")) if path.parent.name != "__pycache__")
    return ((f"{name}/{path.relative_to(folder)}", path.read_bytes()) for path in paths if path.is_file())


def _unzipped(archive: str | Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as zipped:
        yield from ((name, zipped.read(name)) for name in zipped.namelist() if not name.endswith("/"))


def _write(archive: str, files: Files) -> None:
    Path(archive).write_bytes(zstd.compress(marshal.dumps(list(files)), level=9))
