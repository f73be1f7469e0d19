"""What to tell somebody who lacks one of the optional dependencies."""

import shlex
import subprocess
import sys

NEWEST_PYTHON_OF_THE_SOLVER = (3, 13)
"""endplay has no later wheels, and its source does not build. `pyproject.toml` has the same limit."""


def how_to_install(extra: str, package: str) -> str:
    """The advice that follows the news of a missing extra.

    bidsys is installed by path, not by name. The second command names the running Python, since the `pip`
    on the user's PATH may belong to another.
    """
    if extra == "solver" and sys.version_info[:2] > NEWEST_PYTHON_OF_THE_SOLVER:
        newest = ".".join(map(str, NEWEST_PYTHON_OF_THE_SOLVER))
        return (
            f"The solver, {package}, needs Python {newest} or earlier. In the folder of bidsys, run "
            f"python{newest} -m venv solver-venv && solver-venv/bin/pip install '.[{extra}]' "
            "and then use solver-venv/bin/bidsys"
        )
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    command = join([sys.executable or "python", "-m", "pip", "install", package])
    return f"Run pip install '.[{extra}]' in the folder of bidsys with its environment active, or {command}"
