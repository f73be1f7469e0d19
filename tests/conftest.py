"""Fixtures and settings for every test."""

import atexit
import gc
import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

# Threads of numpy that wait for work would take the core of another test.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("bidsys", derandomize=True, deadline=None)
settings.load_profile("bidsys")

# A background job ignores Ctrl-C, and so would the commands that its tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def user_folders(tmp_path_factory):
    """No test reaches the user's folders. Compiled programs go to one that the workers share."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BIDSYS_CACHE", str((base.parent if base.name.startswith("popen") else base) / "cache"))
        for variable in "XDG_STATE_HOME", "LOCALAPPDATA":
            patch.setenv(variable, str(base / "state"))
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of outside material beside the checkout. A test that needs it skips without it."""
    path = Path(__file__).resolve().parents[2] / "shared"
    if not path.is_dir():
        pytest.skip("the outside material in ../shared is absent")
    return path


def pytest_configure():
    """The loaded systems are millions of objects, on which the collector would spend too long."""
    gc.set_threshold(200_000, 20, 50)
    atexit.register(gc.freeze)
