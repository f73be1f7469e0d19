"""The `bidsys` command: thin subcommands over the library, one to a file."""

import os
from collections.abc import Sequence

INTERRUPTED = 130


def main(args: Sequence[str] | None = None) -> int:
    """Run the command, by default with the arguments of the process, and give its exit code."""
    if args is None:
        _configure_process()
    try:
        from bidsys.cli.app import run

        return run(args)
    except KeyboardInterrupt:
        return INTERRUPTED


def _configure_process() -> None:
    """Speed up the start with settings of the whole process, which only the command may make."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
