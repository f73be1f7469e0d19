"""The saved game and the caches are where the manual says, on each operating system."""

import sys
from pathlib import Path

import platformdirs
import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from bidsys.errors import FileError
from bidsys.folders import cache_folder, state_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="imitates other systems through HOME")
VARIABLES = "BIDSYS_CACHE", "XDG_CACHE_HOME", "XDG_STATE_HOME", "LOCALAPPDATA"


@pytest.fixture
def on(monkeypatch):
    """Imitates an operating system, with a home in /home/ann and some variables."""

    def imitate(platform, **variables):
        for name in VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for name, value in {"HOME": "/home/ann", **variables}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(sys, "platform", platform)
        kind = {"linux": Unix, "darwin": MacOS, "win32": Windows}[platform]
        monkeypatch.setattr(platformdirs, "PlatformDirs", kind)
        monkeypatch.setattr("platformdirs.windows.get_win_folder", lambda _: "/home/ann/AppData/Local")

    return imitate


@pytest.mark.parametrize(
    ("platform", "state", "cache"),
    [
        ("linux", ".local/state", ".cache"),
        ("darwin", "Library/Application Support", "Library/Caches"),
        ("win32", "AppData/Local", "AppData/Local"),
    ],
)
def test_the_usual_folders(on, platform, state, cache):
    on(platform, XDG_DATA_HOME="/elsewhere")
    home = Path("/home/ann")
    assert (state_folder(), cache_folder()) == (home / state / "bidsys", home / cache / "bidsys")


@pytest.mark.parametrize(
    ("platform", "state", "cache"),
    [("linux", "state", "/cache"), ("darwin", "state", "/cache"), ("win32", "/local", "/local")],
)
def test_the_variables_come_first(on, platform, state, cache):
    on(platform, XDG_STATE_HOME="state", XDG_CACHE_HOME="/cache", LOCALAPPDATA="/local")
    assert (state_folder(), cache_folder()) == (Path(state, "bidsys"), Path(cache, "bidsys"))


def test_a_chosen_cache_comes_before_all(on):
    on("linux", BIDSYS_CACHE="~/ours", XDG_CACHE_HOME="/cache")
    assert (cache_folder(), cache_folder("/chosen")) == (Path("/home/ann/ours"), Path("/chosen"))


def test_a_user_without_a_home_is_told_what_to_set(on, monkeypatch):
    def homeless(*_, **__):
        raise RuntimeError("could not determine the home directory")

    on("linux")
    monkeypatch.setattr(platformdirs, "PlatformDirs", homeless)
    with pytest.raises(FileError, match="set HOME or XDG_STATE_HOME"):
        state_folder()
