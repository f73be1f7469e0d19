"""Without libyaml, the parse of a shipped sheet is kept on disk. It reads as the parser's own does."""

import pytest
import yaml

from bidsys.rules.sheet import document
from bidsys.rules.sheet.document import Document
from bidsys.rules.source import Fault

TEXT = """\
name: Relay #2
define: &terms {strong: "hcp >= 17", quoted: '~', empty: ~}
redefine: *terms
sections:
  - title: !!str Réponses
    rules: [{call: 1NT}]
"""


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("BIDSYS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(document, "_LOADER", yaml.BaseLoader)
    return tmp_path / "cache" / "sheets"


def read(text=TEXT, *, is_shipped=True):
    found = Document(text, "club.yaml", is_shipped=is_shipped)
    place = found.place(("sections", 0, "rules", 0))
    return found.data, found.size, place.line, place.column, place.in_braces


def test_a_shipped_text_is_parsed_once(monkeypatch):
    expected = read(is_shipped=False)
    assert read() == expected
    monkeypatch.delattr(yaml, "parse")
    assert read() == expected


def test_a_changed_text_is_parsed_again():
    read()
    assert read(TEXT.replace("#2", "#3"))[0]["name"] == "Relay #3"


def test_neither_a_users_text_nor_a_faulty_one_is_kept(kept):
    read(is_shipped=False)
    with pytest.raises(Fault):
        read(f"{TEXT}says: [")
    assert not kept.exists()


def test_a_damaged_entry_is_a_miss(kept):
    expected = read()
    (entry,) = kept.iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"1NT", b"2NT"))
    assert read() == expected


def test_a_cache_that_cannot_be_written_is_a_miss(kept):
    kept.parent.write_text("a file, where the folder should be")
    assert read() == read(is_shipped=False)
