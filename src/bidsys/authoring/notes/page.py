"""The notes as one HTML page, which needs no other file."""

from bidsys.authoring.notes import card
from bidsys.authoring.notes.model import Notes
from bidsys.authoring.notes.words import NotesWords, with_symbols
from bidsys.templates import render_page


def page(notes: Notes) -> str:
    """The summary card and the folding tree of auctions, with a search box."""
    words = NotesWords(notes)
    return "".join(render_page("notes.html", notes=notes, words=words, card=card, with_symbols=with_symbols))
