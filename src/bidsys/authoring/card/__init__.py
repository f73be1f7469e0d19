"""The convention card that a partnership hands to its opponents."""
