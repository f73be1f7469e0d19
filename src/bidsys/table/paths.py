"""The files that a sitting names."""

import os
from pathlib import Path

from bidsys.formats.disk import file_name


def whole_path(typed: str) -> Path:
    """A path as it was typed, made good from any folder."""
    file_name(typed)
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 - never raises
