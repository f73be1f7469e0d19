"""The notes as one HTML page, which needs no other file."""

import base64
import hashlib
import re
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from bidsys.authoring.notes import card
from bidsys.authoring.notes.model import Line, Notes, Setting
from bidsys.authoring.notes.words import Words, plain, with_symbols
from bidsys.games import SYMBOLS

_SUIT_OF = {symbol: suit for suit, symbol in SYMBOLS.items()}
_SYMBOL = re.compile(f"[{''.join(_SUIT_OF)}]")


def page(notes: Notes) -> str:
    """The page. Its policy lets no script run but its own, and nothing be fetched."""
    words = Words(notes)
    style, script = _asset("page.css"), _asset("page.js")
    policy = f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    search = escape(words("Words or calls"))
    chapters = "".join(
        f'<section class="chapter"><h2>{words(chapter.name)}</h2>\n{_tree(chapter.lines, words)}</section>\n'
        for chapter in notes.chapters
    )
    return f"""<!DOCTYPE html>
<html lang="{escape(plain(notes.language))}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(plain(notes.name))} · {words("System notes")}</title>
<style>{style}</style>
</head>
<body>
<header><p class="kind">{words("System notes")}</p><h1>{_text(notes.name)}</h1>
<p>{_text(notes.says)}</p></header>
<nav hidden>
<input id="search" type="search" placeholder="{search}" aria-label="{search}" autocapitalize="off">
<button id="open">{words("Open all")}</button><button id="close">{words("Close all")}</button>
</nav>
<main>
<p id="found" role="status" data-label="{words("Found:")}"></p>
{_card(notes, words)}
<p class="key">{_text(words.key(notes.complete))}</p>
{chapters}</main>
<script>{script}</script>
</body>
</html>
"""


def _asset(name: str) -> str:
    return files("bidsys.authoring.notes").joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _text(text: str) -> str:
    """Text that stays text, with its suit symbols coloured."""
    return _SYMBOL.sub(lambda found: f'<i class="{_SUIT_OF[found[0]]}">{found[0]}</i>', escape(plain(text)))


def _card(notes: Notes, words: Words) -> str:
    openings = [(words.call(line), card.gist(line)) for line in notes.chapter("opening")]
    options = [(words.value(option), _option(option)) for option in notes.options]
    conventions = "".join(
        f"<p><b>{_text(name)}</b> {_text(says)}</p>" for name, says in notes.conventions.items()
    )
    boxes = {
        "Openings": _pairs(openings),
        "Conventions": conventions,
        "Options": _pairs(options),
        "Main responses": _groups(card.responses(notes), words),
        "Defence": _groups(card.defences(notes), words),
    }
    body = "".join(f"<h3>{words(title)}</h3>\n{box}\n" for title, box in boxes.items() if box)
    title = words("Summary")
    return f'<details id="card" open><summary><h2>{title}</h2></summary><div>{body}</div></details>'


def _option(option: Setting) -> str:
    """An option's words, after the name of its convention if it has one."""
    convention = option.name.rpartition(".")[0]
    return f"{option.says} ({convention})" if option.says and convention else option.says or option.name


def _pairs(pairs: Iterable[tuple[str, str]]) -> str:
    rows = "".join(f"<div><dt>{_text(term)}</dt><dd>{_text(text)}</dd></div>" for term, text in pairs)
    return rows and f"<dl>{rows}</dl>"


def _groups(lines: Iterable[Line], words: Words) -> str:
    return "".join(
        f'<div class="group"><h4>{_text(words.call(line))}</h4>'
        + _pairs((words.call(reply), card.gist(reply)) for reply in line.lines)
        + "</div>"
        for line in lines
    )


def _tree(lines: Iterable[Line], words: Words) -> str:
    return "".join(_line(line, words) for line in lines)


def _line(line: Line, words: Words) -> str:
    path = words.sequence(line)
    marks = "".join(f" <em>{_text(mark)}</em>" for mark in words.marks(line))
    cells = {
        "call": _text(words.call(line)),
        "says": _text(line.says) + marks,
        "shows": _text(", ".join(line.shows)),
        "hand": _text(words.hand(line)),
        "path": _text(with_symbols(path)) if line.lines and " " in path else "",
        "often": _text(words.frequency(line)),
    }
    row = "".join(f'<span class="{name}">{cell}</span> ' for name, cell in cells.items() if cell)
    about = f'class="line{" theirs" * line.theirs}" data-auction="{path}"'
    if not line.lines:
        return f'<div {about}><div class="row">{row}</div></div>\n'
    return f'<details {about}><summary class="row">{row}</summary>\n{_tree(line.lines, words)}</details>\n'
