"""The system notes that a partnership would print."""

from bidsys.authoring.notes.files import write_notes
from bidsys.authoring.notes.gather import system_notes
from bidsys.authoring.notes.model import Notes as Notes

__all__ = ["system_notes", "write_notes"]
