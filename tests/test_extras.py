"""The advice for a missing extra works where it is given."""

import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from bidsys.extras import NEWEST_PYTHON_OF_THE_SOLVER, how_to_install


@pytest.mark.skipif(sys.platform == "win32", reason="Windows quotes otherwise")
@pytest.mark.parametrize(("extra", "version"), [("solver", (3, 13, 2)), ("table", (3, 14, 0))])
def test_it_names_the_python_that_is_running(extra, version, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(sys, "version_info", version)
        patched.setattr(sys, "executable", "/my venv/bin/python")
        command = how_to_install(extra, "package").rpartition(", or ")[2]
    assert shlex.split(command) == ["/my venv/bin/python", "-m", "pip", "install", "package"]


def test_it_names_an_earlier_python_where_the_solver_does_not_install(monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(sys, "version_info", (3, 14, 0))
        advice = how_to_install("solver", "endplay")
    assert "needs Python 3.13 or earlier" in advice
    assert "python3.13 -m venv solver-venv && solver-venv/bin/pip install '.[solver]'" in advice


def test_the_extra_leaves_the_solver_out_from_the_same_python_on():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    major, minor = NEWEST_PYTHON_OF_THE_SOLVER
    (requirement,) = project["optional-dependencies"]["solver"]
    assert requirement.endswith(f"; python_version < '{major}.{minor + 1}'")
