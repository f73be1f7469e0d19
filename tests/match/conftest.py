"""Two tiny systems, boards whose results are known, and a private cache."""

import pytest
from matchkit import SHEET, SOLVED

import bidsys
from bidsys.match import solved_boards


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, with tiny.yaml and solved.tsv. The cache is in it."""
    (tmp_path / "tiny.yaml").write_text(SHEET, encoding="utf-8")
    (tmp_path / "solved.tsv").write_text(SOLVED, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BIDSYS_CACHE", str(tmp_path / "cache"))
    return tmp_path


@pytest.fixture
def bold(folder):
    return bidsys.load("tiny.yaml")


@pytest.fixture
def shy(folder):
    return bidsys.load("tiny.yaml", {"enough": 12})


@pytest.fixture
def boards(folder):
    return list(solved_boards("solved.tsv"))


@pytest.fixture
def many(folder):
    return list(solved_boards("solved.tsv", variants=8))
