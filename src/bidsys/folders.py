"""The user's folders for caches and for what is kept between sittings."""

import os
import sys
from pathlib import Path

from bidsys.errors import FileError


def cache_folder(chosen: str | os.PathLike[str] | None = None) -> Path:
    """The chosen folder, or the one that `BIDSYS_CACHE` names, or ours in the user's cache folder."""
    if folder := chosen or os.environ.get("BIDSYS_CACHE"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111 - never raises
    return _user_folder("XDG_CACHE_HOME", "user_cache_path")


def state_folder() -> Path:
    """The folder of the saved game and of the quiz's missed hands."""
    return _user_folder("XDG_STATE_HOME", "user_state_path")


def _user_folder(variable: str, kind: str) -> Path:
    # The variable is read here because platformdirs ignores LOCALAPPDATA, and any relative path.
    if base := os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else variable):
        return Path(base, "bidsys")
    from platformdirs import PlatformDirs

    try:
        return Path(getattr(PlatformDirs("bidsys", appauthor=False, opinion=False), kind))
    except RuntimeError as error:
        raise FileError(f"there is no home folder: set HOME or {variable}") from error
