"""The text editor's questions: what may be written, a rule to start from, and the shipped files."""

from dataclasses import asdict
from pathlib import Path

from bidsys import FileError
from bidsys.authoring.completion import TOP, completions
from bidsys.authoring.starter import sample_section
from bidsys.messages import Message
from bidsys.render.words import short_path
from bidsys.system import LIBRARY
from bidsys.text import decode, quoted
from bidsys_studio.context import Context, Json


def vocabulary(context: Context) -> Json:
    """What may be written where in the system's files, even while they have mistakes."""
    others = [name for name, _ in context.source.files if name != context.source.main]
    slots, lists = completions(context.path, others, context.lang)
    return {
        "top": TOP,
        "slots": [(name, asdict(slot)) for name, slot in slots.items()],
        "lists": [(name, [term._asdict() for term in terms]) for name, terms in lists.items()],
    }


def sample(context: Context) -> list[str]:
    """The lines of a section with one rule that works in this system."""
    return sample_section(context.system)


def shipped_files(context: Context) -> list[str]:
    """The names of the shipped files that the system uses."""
    return sorted(short_path(file) for file in context.system.program.files if LIBRARY.holds(Path(file)))


def shipped_text(context: Context, name: str) -> str:
    """The text of a shipped file, by the name that `short_path` gives it."""
    for folder in (LIBRARY.systems, LIBRARY.conventions):
        for path in folder.rglob("*.yaml"):
            if short_path(str(path)) == name:
                return decode(path.read_bytes())
    raise FileError(Message("this system has no file {}", quoted(name, 200)))
