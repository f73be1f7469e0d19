"""What programs may rely on is listed in `public_names.txt`, so that it changes only on purpose.

It has each module's `__all__`, the members that the manual shows, and the commands with their flags. Running
this file writes it again, with the members that it already names. A line may be added, or gain an optional
argument, but never go.
"""

import inspect
import pkgutil
import re
from importlib import import_module
from pathlib import Path

from typer.main import get_command

import bidsys
from bidsys.cli.app import _app

LISTED = Path(__file__).with_name("public_names.txt")


def arguments(function):
    """Their names and kinds, with `...` for a default."""
    signature = inspect.signature(function)
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
        if each.name not in ("self", "cls")
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("bidsys.")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith(("_", "model_")))


def described(name, value):
    return name + arguments(value) if inspect.isfunction(value) or inspect.ismethod(value) else name


def listed_members():
    """The members that the list has under each name."""
    found, owner = {}, None
    for line in LISTED.read_text("utf-8").splitlines():
        name = line.strip().partition("(")[0]
        if name.startswith("."):
            found.setdefault(owner, set()).add(name[1:])
        else:
            owner = name
    return found


def python_names():
    listed = listed_members()
    for path in ["bidsys", *(each.name for each in pkgutil.walk_packages(bidsys.__path__, "bidsys."))]:
        module = import_module(path)
        for name in getattr(module, "__all__", ()):
            value = getattr(module, name)
            yield described(f"{path}.{name}", value)
            if public := listed.get(f"{path}.{name}"):
                kept = (each for each in members(value) if each in public)
                yield from (described(f"    .{each}", getattr(value, each, None)) for each in kept)


def commands():
    for name, command in get_command(_app("")).commands.items():
        yield f"bidsys {name}"
        for parameter in command.params:
            yield "    " + " ".join([*parameter.opts, *parameter.secondary_opts])


def test_the_public_names_are_those_listed():
    assert [*python_names(), *commands()] == LISTED.read_text("utf-8").splitlines()


def words_of_the_manual():
    """Those in its code and between backquotes, but for the two pages on the project's insides."""
    root = Path(__file__).parents[1]
    pages = [root / "README.md", *(root / "docs").glob("*.md")]
    texts = (page.read_text("utf-8") for page in pages if page.stem not in ("architecture", "extending"))
    code = (span for text in texts for span in re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))
    return set(re.findall(r"\w+", " ".join(code)))


def test_the_manual_shows_every_public_name():
    names = {line.partition("(")[0].rpartition(".")[2] for line in python_names()}
    assert names - words_of_the_manual() == set()


if __name__ == "__main__":
    LISTED.write_text("\n".join([*python_names(), *commands(), ""]), "utf-8")
