"""Writes and runs the Python that reads an auction for a program's rules."""
