"""The notes in the Bridge Bidding Markup Language."""

import re
from collections.abc import Iterable, Iterator

from bidsys.authoring.notes.model import Line, Notes
from bidsys.authoring.notes.summary import agreed_options
from bidsys.authoring.notes.words import NotesWords, plain, with_symbols
from bidsys.games import BRIDGE, SYMBOLS

_CASES = {
    "second seat": ("#SEAT 2",),
    "third seat": ("#SEAT 3",),
    "fourth seat": ("#SEAT 4",),
    "vulnerable": ("#SEAT 0", "#VUL YY"),
}
_CALLS = {"X": "D", "XX": "R"}
_SUITS = str.maketrans({symbol: f"!{suit.lower()}" for suit, symbol in SYMBOLS.items()})
# BML has no escapes, so an invisible character is put inside anything that it would take for markup:
# *bold*, /italic/, =code=, the suits !c !d !h !s, the dash --, a backslash, :: and a #DIRECTIVE.
_MARKUP = re.compile(
    r"(?<!\S)(?=[*/=]\S)|^(?==)|(?<=!)(?=[cdhs])|(?<=-)(?=-)|(?<=\\)|(?<=:)(?=:)|(?<=#)(?=\s*[A-Z])"
)
_WORD_JOINER = "\u2060"


def bml(notes: Notes) -> str:
    """A bidding table for each first call. BML's tables are for bridge, so other games get lists."""
    words = NotesWords(notes)
    blocks = [f"#+TITLE: {_text(notes.name)}", notes.says and f"#+DESCRIPTION: {_text(notes.says)}"]
    blocks.append(_text(words.against(notes)))
    for title, items in words.lists(notes, agreed_options(notes)).items():
        rows = (f"- {_text(': '.join(filter(None, item)))}" for item in items)
        blocks += [f"* {title}", "\n".join(rows)]
    blocks.append(words.key(notes.complete))
    for chapter in notes.chapters:
        blocks += [f"* {words.title(chapter)}", *_CASES.get(chapter.name, ())]
        for line in chapter.lines:
            rows_below = _table([line], words, "") if notes.game is BRIDGE else _list(line, words)
            blocks += [f"** {_text(words.head(line))}", "\n".join(rows_below)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    return _MARKUP.sub(_WORD_JOINER, plain(text)).translate(_SUITS)


def _table(lines: Iterable[Line], words: NotesWords, indent: str) -> Iterator[str]:
    for line in lines:
        call = _CALLS.get(line.call, line.call.replace("NT", "N"))
        head, text = f"({call})" if line.theirs else call, _text(words.sentence(line))
        yield f"{indent}{head} = {text}" if text else indent + head
        yield from _table(line.lines, words, indent + "  ")


def _list(first: Line, words: NotesWords) -> Iterator[str]:
    for line in first.walk():
        if text := _text(words.sentence(line)):
            calls = words.sequence(line)
            yield f"- {_text(with_symbols(calls, words))}: {text}"
