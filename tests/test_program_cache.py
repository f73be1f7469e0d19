"""Compiled programs on disk: whatever the cache holds, a load gives what its files say."""

import hashlib
import os
import pickle
import subprocess
import sys

import pytest
import sheetkit as kit

import bidsys
from bidsys import loading, program_cache
from bidsys.rules import Kind, stored

PART = "sections: [{after: '', rules: [{call: 1NT, when: hcp >= low}]}]"


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    monkeypatch.setenv("BIDSYS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "programs"


@pytest.fixture
def club():
    return kit.write("options: {low: 15}\ninclude: [part.yaml]", part=PART)


@pytest.fixture
def compiled(monkeypatch):
    """The names of the sheets that had to be compiled."""
    names, compile_ = [], loading._compile
    monkeypatch.setattr(
        loading, "_compile", lambda recipe: names.append(recipe.path.name) or compile_(recipe)
    )
    return names


def test_a_sheet_is_compiled_once_for_each_setting(club, compiled):
    systems = [bidsys.load(club, options) for options in ({}, {"low": 12}, {}, {"low": 12})]
    assert [kit.call(each, kit.TWELVE) for each in systems] == ["P", "1NT"] * 2
    assert len(compiled) == 2
    assert (
        systems[2].bid(kit.SIXTEEN).rule.written
        == systems[2].sheets[str(club.with_name("part.yaml"))].sections[0].rules[0]
    )


def test_an_edit_to_any_file_is_seen(club):
    assert kit.call(bidsys.load(club), kit.SIXTEEN) == "1NT"
    club.with_name("part.yaml").write_text(PART.replace("1NT", "2NT"))
    assert kit.call(bidsys.load(club), kit.SIXTEEN) == "2NT"
    club.with_name("part.yaml").unlink()
    with pytest.raises(bidsys.SheetError, match="there is no sheet"):
        bidsys.load(club)


def test_a_new_file_that_hides_a_shipped_one_is_seen():
    club = kit.write("include: [natural/french.yaml]")
    assert kit.call(bidsys.load(club), kit.SIXTEEN) == "P"
    (club.parent / "natural").mkdir()
    (club.parent / "natural" / "french.yaml").write_text(PART.replace("low", "3"))
    assert kit.call(bidsys.load(club), kit.SIXTEEN) == "1NT"


def test_another_build_compiles_again(club, compiled, monkeypatch):
    bidsys.load(club)
    monkeypatch.setattr(program_cache, "_build", lambda: ["another"])
    bidsys.load(club)
    assert len(compiled) == 2


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"hcp", b"hpc")]
)
def test_a_damaged_entry_is_made_again(club, programs, damage):
    bidsys.load(club)
    (entry,) = programs.iterdir()
    entry.write_bytes(damage(whole := entry.read_bytes()))
    assert kit.call(bidsys.load(club), kit.SIXTEEN) == "1NT"
    assert len(entry.read_bytes()) == len(whole)


def test_a_cache_that_cannot_be_written_changes_nothing(club, programs):
    programs.parent.write_text("a file, not a folder")
    assert kit.call(bidsys.load(club), kit.SIXTEEN) == "1NT"


def test_the_oldest_entries_make_room(club, programs, monkeypatch):
    monkeypatch.setattr(program_cache, "_MOST_ENTRIES", 3)
    for low in range(6):
        bidsys.load(club, {"low": low})
    assert len(list(programs.iterdir())) == 3


def test_an_entry_that_is_in_use_outlasts_newer_ones(club, programs, monkeypatch):
    monkeypatch.setattr(program_cache, "_MOST_ENTRIES", 2)
    bidsys.load(club)
    (used,) = programs.iterdir()
    bidsys.load(club, {"low": 1})
    for entry in programs.iterdir():
        os.utime(entry, (0, 0 if entry == used else 1))
    bidsys.load(club)
    bidsys.load(club, {"low": 2})
    assert used.exists()


def test_a_stored_program_can_name_no_function(club, programs, compiled):
    dialect = bidsys.load(club).program.scope.dialect
    with pytest.raises(pickle.UnpicklingError):
        stored.from_bytes(pickle.dumps(print), dialect)
    (entry,) = programs.iterdir()
    body = entry.read_bytes()[32:].partition(b"\n")[0] + b"\n" + pickle.dumps(print)
    entry.write_bytes(hashlib.sha256(body).digest() + body)
    assert (kit.call(bidsys.load(club), kit.SIXTEEN), len(compiled)) == ("1NT", 2)


def test_a_program_is_stored_where_python_pickles_an_enumeration_by_its_name(monkeypatch):
    monkeypatch.setattr(Kind, "__reduce_ex__", lambda self, _: (getattr, (Kind, self.name)))
    assert kit.call(kit.load(kit.when("12+ hcp")), kit.TWELVE) == "7NT"


def test_a_stored_program_bids_without_the_sheet_reader():
    script = "import sys, bidsys; bidsys.load('sayc').bid(sys.argv[1]).says; print('pydantic' in sys.modules)"
    runs = [subprocess.check_output([sys.executable, "-c", script, kit.SIXTEEN], text=True) for _ in range(2)]
    assert runs == ["True\n", "False\n"]
