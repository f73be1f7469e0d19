"""A stored sheet may drop any section that a released system had. `released_titles.txt` lists them."""

from pathlib import Path

import pytest

import bidsys


def released():
    """Each paragraph of the file is a system's name and its titles."""
    paragraphs = Path(__file__).with_name("released_titles.txt").read_text("utf-8").split("\n\n")
    return [(name, titles) for name, *titles in map(str.splitlines, paragraphs)]


@pytest.mark.parametrize(("name", "titles"), released(), ids=[name for name, _ in released()])
def test_every_released_title_can_be_dropped(name, titles):
    system = bidsys.load(name, drop=titles)
    assert not {block.rules[0].ref.section for block in system.program.blocks} & set(titles)
