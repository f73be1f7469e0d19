"""The files that a sitting names."""

import os
from pathlib import Path

from bidsys.formats.disk import file_name


def whole_path(typed: str) -> Path:
    """A path as it was typed, made good from any folder."""
    file_name(typed)
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 - never raises


def same_file(one: str | Path, other: str | Path) -> bool:
    """Whether writing one would replace the other, which need not exist yet."""
    return os.path.realpath(one) == os.path.realpath(other)
