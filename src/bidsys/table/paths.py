"""Paths of the files that a sitting uses."""

import os
from pathlib import Path

from bidsys.formats.disk import file_name


def absolute_path(typed: str) -> Path:
    """A typed path with `~` expanded, made absolute so that it works from any folder."""
    file_name(typed)
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 - never raises
