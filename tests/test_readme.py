"""The README's examples run, and every link in the manual leads somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from bidsys.cli import main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    titles = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w\- ]", "", title).lower().replace(" ", "-") for title in titles}


def test_the_example_runs():
    result = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_explained_auction_is_what_the_command_prints(capsys):
    command, printed = re.search(r"(?s)\$ bidsys (.*?)\n(.*?)```", PAGES[0].read_text("utf-8")).groups()
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub("`.*?`", "", prose(page))):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
