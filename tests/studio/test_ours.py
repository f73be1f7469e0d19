"""The studio's form edits the text that the command line loads, and opened files become systems."""

import json
from base64 import b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import bidsys
from bidsys_studio.requests import answer

SAYC = {"main": "sayc", "files": {}}
CHAPTER = 'sections: [{after: "", rules: [{call: 1C, when: hcp >= 16, says: Trèfle fort à la française}]}]\n'
CLUB = "name: Club\ninclude: [club/openings.yaml]\n"


def outcome(function, source, **params):
    return json.loads(
        answer(json.dumps({"name": function, "source": source, "language": "en", "params": params}), print)
    )


def ask(function, source, **params):
    return outcome(function, source, **params)["answer"]


def given(files):
    return [
        (name, b64encode(data if isinstance(data, bytes) else data.encode()).decode())
        for name, data in files.items()
    ]


def opened(files):
    return ask("sheet_files.open_files", SAYC, files=given(files))


def sources(files):
    return [system["source"] for system in opened(files)["systems"]]


def zipped(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_a_downloaded_sheet_loads_natively_and_bids_the_same(tmp_path):
    source = ask("ours.start", SAYC, name="Notre système")
    source = ask("ours.set_options", source, values=[["nt_min", 12], ["nt_max", 14]])["source"]
    source, form = ask("ours.tick", source, convention="splinters", wanted=True).values()
    assert (form["base"], form["judgement"][0]["choices"][1]) == (
        "sayc",
        ["matchpoints", "Matchpoints (pairs)"],
    )
    assert source["main"] == "notre_systeme.yaml"
    (path := tmp_path / source["main"]).write_text(source["files"][source["main"]], "utf-8")
    native = bidsys.load(path)
    assert native.name == "Notre système"
    for hand, auction, call in ("AQ32.K54.J8.QJ97", "", "1NT"), ("KJ32.5.AQ87.K974", "1S P", "4H"):
        shown = ask("explore.bid", source, where={"auction": auction}, hand=hand)
        assert shown["meaning"]["call"]["id"] == native.bid(hand, auction).call.text == call


def test_bridgeote_has_its_players_and_no_conventions():
    source = ask("ours.start", {"main": "bridgeote36", "files": {}}, name="Belote")
    source, form = ask("ours.set_options", source, values=[["players", 5]]).values()
    assert len(ask("explore.position", source, where={})["auction"]["seats"]) == 5
    assert (form["groups"], form["fields"][0]["values"]) == ([], [["players", 5]])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_chapter_is_put_where_its_sheet_looks_for_it(encoding):
    files = {"Openings.yaml": CHAPTER.replace("\n", "\r\n").encode(encoding), "club.yaml": CLUB}
    assert sources(files) == [
        {"main": "club.yaml", "files": {"club.yaml": CLUB, "club/openings.yaml": CHAPTER}}
    ]


def test_a_zip_keeps_its_folders():
    files = {"club.yaml": CLUB, "club/openings.yaml": CHAPTER}
    archive = zipped({f"mine/{name}": text for name, text in {**files, "._club.yaml": "\0"}.items()})
    assert sources({"club.zip": archive}) == [{"main": "club.yaml", "files": files}]


def test_a_base_in_the_folder_above_is_no_system_of_its_own():
    (source,) = sources({"base.yaml": CHAPTER, "ours.json": '{"extends": "../base.yaml", "name": "Ours"}'})
    assert ask("catalogue.describe", source)["title"] == "Ours"


def test_files_that_are_no_part_of_a_system_are_named():
    files = {"a.yaml.txt": "format: 1\nextends: sayc", "b.yml": "extends: acol", "old.yaml": CHAPTER}
    found = opened({**files, "night.pbn": '[Board "1"]', "empty.yaml": "", "sheet.schema.json": "{}"})
    assert [system["source"]["main"] for system in found["systems"]] == ["a.yaml", "b.yml"]
    assert (found["foreign"], found["unused"]) == (["night.pbn", "empty.yaml"], ["old.yaml"])


def test_a_sheet_with_mistakes_keeps_its_chapters():
    (source,) = sources({"club.yaml": f"{CLUB}says: [", "openings.yaml": CHAPTER})
    assert list(source["files"]) == ["club.yaml", "club/openings.yaml"]


def test_a_misspelt_convention_is_no_missing_file():
    (source,) = sources({"ours.yaml": "extends: wednesday\ninclude: [staymann]"})
    assert ask("sheet_files.missing", source) == ["wednesday"]


def test_missing_files_are_added_later_and_replace_nothing():
    (source,) = sources({"club.yaml": CLUB})
    assert ask("sheet_files.missing", source) == ["club/openings.yaml"]
    more = given({"openings.yaml": CHAPTER, "club.yaml": "name: Other"})
    source = ask("sheet_files.complete", source, files=more)
    assert source["files"] == {"club.yaml": CLUB, "club/openings.yaml": CHAPTER}
    assert ask("sheet_files.missing", source) == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK", "is damaged"), (zipped({"a.yaml": "#" * 2_000_000}), "1,000,000 bytes")],
    ids=["damaged", "large"],
)
def test_a_bad_zip_is_refused(data, cause):
    fault = outcome("sheet_files.open_files", SAYC, files=given({"a.zip": data}))["fault"]
    assert cause in fault["message"]
