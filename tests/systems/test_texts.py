"""Every shipped bridge sheet explains itself in French too, and its lines are short enough to read."""

import pytest
from sheetkit import gaps, long_lines, texts_in

from bidsys.rules.sheet.reader import read_sheet
from bidsys.system import LIBRARY

FOLDERS = sorted(
    path.name for path in LIBRARY.systems.iterdir() if path.is_dir() and path.name != "bridgeote36"
)


def files_of(name):
    """The files of a system, a folder of chapters or a convention."""
    if name == "basics":  # a system plays it even without `natural`, so it has its own French
        return [LIBRARY.systems / "natural" / "basics.yaml"]
    if name in FOLDERS:
        return [*LIBRARY.systems.glob(f"{name}.yaml"), *(LIBRARY.systems / name).rglob("*.yaml")]
    path = LIBRARY.conventions / f"{name}.yaml"
    chapters = [each.sheet for each in read_sheet(path, []).sheet.include if each.sheet.endswith(".yaml")]
    return [path, *(LIBRARY.conventions / chapter for chapter in chapters)]


def sheets_of(name):
    return [read_sheet(path, []).sheet for path in files_of(name)]


def french_in(sheets):
    return dict(pair for sheet in sheets for pair in sheet.translate.get("fr", {}).items())


@pytest.mark.parametrize("name", [*FOLDERS, "basics", *LIBRARY.convention_names()])
def test_no_french_text_is_missing_or_stale(name):
    """A system that includes standard chapters shares their translations."""
    sheets = sheets_of(name)
    english = {text for sheet in sheets for text in texts_in(sheet.model_dump())}
    french = french_in(sheets)
    shares = any(each.sheet.startswith("standard/") for sheet in sheets for each in sheet.include)
    shared = french_in(sheets_of("standard")) if shares else {}
    assert set(french) == english - set(shared)
    assert [text for text in french if gaps(text) != gaps(french[text])] == []


@pytest.mark.parametrize("name", [*FOLDERS, *LIBRARY.convention_names()])
def test_the_lines_fit_in_110_columns(name):
    assert [line for path in files_of(name) for line in long_lines(path)] == []
