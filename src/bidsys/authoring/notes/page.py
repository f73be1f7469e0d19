"""The notes as one HTML page, which needs no other file."""

from bidsys.authoring.notes.model import Notes
from bidsys.authoring.notes.summary import agreed_options, summary
from bidsys.authoring.notes.words import NotesWords, with_symbols
from bidsys.templates import render_page


def page(notes: Notes) -> str:
    """The summary and the folding tree of auctions, with a search box."""
    words = NotesWords(notes)
    parts = {"boxes": summary(notes, words), "options": agreed_options(notes)}
    return "".join(render_page("notes.html", notes=notes, words=words, with_symbols=with_symbols, **parts))
