"""What programs may rely on is listed in `public_names.txt`, so that it changes only on purpose.

Running this file writes the list again. A line may be added, or gain an optional argument, but never go.
"""

import inspect
import pkgutil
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


def python_names():
    seen = set()
    for path in ["bidsys", *(each.name for each in pkgutil.walk_packages(bidsys.__path__, "bidsys."))]:
        module = import_module(path)
        for name in getattr(module, "__all__", ()):
            value = getattr(module, name)
            yield described(f"{path}.{name}", value)
            if inspect.isclass(value) and value not in seen:
                seen.add(value)
                yield from (described(f"    .{each}", getattr(value, each, None)) for each in members(value))


def commands():
    for name, command in get_command(_app("")).commands.items():
        yield f"bidsys {name}"
        for parameter in command.params:
            yield "    " + " ".join([*parameter.opts, *parameter.secondary_opts])


def test_the_public_names_are_those_listed():
    assert [*python_names(), *commands()] == LISTED.read_text("utf-8").splitlines()


if __name__ == "__main__":
    LISTED.write_text("\n".join([*python_names(), *commands(), ""]), "utf-8")
