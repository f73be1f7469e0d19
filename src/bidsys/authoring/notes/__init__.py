"""The system notes that a partnership would print, and its alerts for playing online."""

from bidsys.authoring.notes.bboalert import bboalert_data
from bidsys.authoring.notes.files import notes_text, write_notes
from bidsys.authoring.notes.gather import system_notes
from bidsys.authoring.notes.model import Notes as Notes

__all__ = ["bboalert_data", "notes_text", "system_notes", "write_notes"]
