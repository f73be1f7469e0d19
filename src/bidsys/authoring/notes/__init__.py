"""The system notes that a partnership would print."""

from bidsys.authoring.notes.files import write_notes
from bidsys.authoring.notes.gather import system_notes
from bidsys.authoring.notes.model import Notes

__all__ = ["Notes", "system_notes", "write_notes"]
