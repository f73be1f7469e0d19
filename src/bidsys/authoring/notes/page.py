"""The notes as one HTML page, which needs no other file."""

from bidsys.authoring.notes.model import Line, Notes
from bidsys.authoring.notes.summary import agreed_options, summary
from bidsys.authoring.notes.words import NotesWords, with_symbols
from bidsys.games import BRIDGE
from bidsys.templates import render_page

_SLAMS = {text for text, call in BRIDGE.calls.items() if call.is_bid and call.level >= 6}


def page(notes: Notes) -> str:
    """The summary and the folding tree of auctions, with a search box."""
    words = NotesWords(notes)
    parts = {"boxes": summary(notes, words), "options": agreed_options(notes), "is_freak": _is_freak}
    return "".join(render_page("notes.html", notes=notes, words=words, with_symbols=with_symbols, **parts))


def _is_freak(line: Line) -> bool:
    """Whether a call is a rare and natural bid of a slam, which long notes leave out in print."""
    return line.call in _SLAMS and not line.artificial and (line.frequency or 0) < 0.01
