"""The folders in which bidsys keeps things for the user."""

import os
import sys
from pathlib import Path


def cache_folder(chosen: str | os.PathLike[str] | None = None) -> Path:
    """The chosen folder, or that of `BIDSYS_CACHE`, or ours in the user's cache folder."""
    if folder := chosen or os.environ.get("BIDSYS_CACHE"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111 - never raises
    variable, usual = {
        "win32": ("LOCALAPPDATA", "~/AppData/Local"),
        "darwin": ("XDG_CACHE_HOME", "~/Library/Caches"),
    }.get(sys.platform, ("XDG_CACHE_HOME", "~/.cache"))
    return Path(os.environ.get(variable) or os.path.expanduser(usual), "bidsys")  # noqa: PTH111
