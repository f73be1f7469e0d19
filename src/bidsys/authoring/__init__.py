"""Tools for the author of a sheet."""
