"""The notes as Markdown."""

import re
from collections.abc import Iterable, Iterator

from bidsys.authoring.notes import card
from bidsys.authoring.notes.model import Line, Notes
from bidsys.authoring.notes.words import NotesWords, plain

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown(notes: Notes) -> str:
    """The summary as lists, and the tree as nested lists."""
    words = NotesWords(notes)
    lists: dict[str, Iterable[str]] = {
        words("Openings"): (_item(words.head(line), card.gist(line)) for line in notes.chapter("opening")),
        words("Conventions"): (_item(name, says) for name, says in notes.conventions.items()),
        words("Options"): (_item(f"{each.name} = {words.value(each)}", each.says) for each in notes.options),
        words("Main responses"): _groups(card.responses(notes), words),
        words("Defence"): _groups(card.defences(notes), words),
    }
    blocks = [f"# {_text(notes.name)}", _text(notes.says), f"## {words('Summary')}"]
    for title, items in lists.items():
        if body := "\n".join(items):
            blocks += [f"### {title}", body]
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
    return f"- **{_text(head)}** {_text(text)}".rstrip()


def _groups(lines: Iterable[Line], words: NotesWords) -> Iterator[str]:
    for line in lines:
        yield _item(words.head(line), "")
        yield from ("  " + _item(words.head(reply), card.gist(reply)) for reply in line.lines)


def _tree(lines: Iterable[Line], words: NotesWords, indent: str) -> Iterator[str]:
    for line in lines:
        yield indent + _item(words.head(line), words.sentence(line))
        yield from _tree(line.lines, words, indent + "  ")
