"""The `bidsys` command: thin subcommands over the library, one to a file."""

from bidsys.cli.app import main

__all__ = ["main"]
