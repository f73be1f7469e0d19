"""The notes as Markdown."""

import re
from collections.abc import Iterable, Iterator

from bidsys.authoring.card import model as card
from bidsys.authoring.notes.model import Line, Notes
from bidsys.authoring.notes.summary import agreed_options, summary
from bidsys.authoring.notes.words import NotesWords, plain

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown(notes: Notes) -> str:
    """The summary as lists, and the tree as nested lists."""
    words = NotesWords(notes)
    lists = [(box.title, [_summarised(line) for line in box.lines]) for box in summary(notes, words)]
    lists += [
        (title, [_item(*item) for item in items])
        for title, items in words.lists(notes, agreed_options(notes)).items()
    ]
    blocks = [f"# {_text(notes.name)}", _text(notes.says), _text(words.against(notes))]
    blocks.append(f"## {words('Summary')}")
    for title, rows in lists:
        blocks += [f"### {_text(title)}", "\n".join(rows)]
    blocks.append(_text(words.key(notes.complete)))
    for chapter in notes.chapters:
        blocks += [f"## {words.title(chapter)}", "\n".join(_tree(chapter.lines, words, ""))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    r"""A text with backslashes before whatever Markdown would take for markup.

    >>> print(_text("1. *Strong* <b>"))
    1\. \*Strong\* \<b\>
    """
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", plain(text)))


def _item(head: str, text: str) -> str:
    return f"- **{_text(head)}** {_text(text)}".rstrip() if plain(head) else f"- {_text(text)}"


def _summarised(line: card.Line) -> str:
    """An item for a line's label, with an item below it for each of its calls."""
    if not any(entry.calls for entry in line.entries):
        return _item(line.label, " · ".join(entry.text for entry in line.entries))
    items = [_item(entry.head, entry.text) for entry in line.entries]
    return "\n  ".join([_item(line.label, ""), *items]) if line.label else "\n".join(items)


def _tree(lines: Iterable[Line], words: NotesWords, indent: str) -> Iterator[str]:
    for line in lines:
        yield indent + _item(words.head(line), words.sentence(line))
        yield from _tree(line.lines, words, indent + "  ")
