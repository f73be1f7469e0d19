"""The Nice Ideas sheets as a reader meets them: their French, and their layout."""

from pathlib import Path

import pytest
from sheetkit import gaps, long_lines, says_in

import bidsys

SHEETS = {Path(file): sheet for file, sheet in bidsys.load("nice_ideas").sheets.items()}


def unit(path):
    """The sheet to whose translations a file's texts belong."""
    if path.stem in ("basics", "nice_ideas"):
        return path.stem
    return path.parent.name


@pytest.mark.parametrize("name", ["nice_ideas", "natural", "basics"])
def test_no_french_text_is_missing_or_stale(name):
    sheets = [sheet for path, sheet in SHEETS.items() if unit(path) == name]
    english = {text for sheet in sheets for text in says_in(sheet.model_dump())}
    french = dict(pair for sheet in sheets for pair in sheet.translate.get("fr", {}).items())
    assert english
    assert set(french) == english
    assert [text for text in english if gaps(text) != gaps(french[text])] == []


def test_an_auction_is_explained_in_french():
    meanings = bidsys.load("nice_ideas", lang="fr").read("1NT P 2C P 2H")
    assert [meaning.says for meaning in meanings[::2]] == [
        "Main régulière, 16-18 points H, sans majeure cinquième",
        "Stayman, demande une majeure quatrième",
        "Au moins quatre cartes à cœur",
    ]


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_sheet_fits_in_110_columns(path):
    assert long_lines(path) == []
