"""Opening files of boards in the studio, and reviewing a pair in them."""

from base64 import b64encode
from contextlib import chdir
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from bidsys import BidsysError
from bidsys.formats import read_boards, viewer_link
from bidsys_studio import board_files, review
from bidsys_studio.context import Context, Source, sheets_folder

SAMPLE_FILE = Path(__file__).resolve().parents[2] / "examples/session.pbn"
SAMPLE = SAMPLE_FILE.read_text()
PAIR = '["A. Player", "B. Partner"]'
SHEET = """
name: {name}
sections:
  - title: Openings
    after: ""
    rules:
      - 1S: 12+ hcp, 5+ spades; Five spades
"""


def sheet(name):
    return {"main": "ours.yaml", "files": {"ours.yaml": SHEET.format(name=name)}}


TINY = Context(Source("ours.yaml", tuple(sheet("Tiny")["files"].items())), "en")


def upload(name, content):
    return name, b64encode(content.encode() if isinstance(content, str) else content).decode()


def zipped(members):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return upload("boards.zip", data.getvalue())


def contents(*files):
    return board_files.contents(TINY, list(files))


def reviewed(text=SAMPLE, pair=PAIR, context=TINY, **params):
    with chdir(sheets_folder()):
        return review.review(context, [upload("club.pbn", text)], pair, **params)


def test_pairs_are_offered_by_name_and_by_side():
    found = contents(upload("club.pbn", SAMPLE.replace("A. Player", "Zoé#1234").encode("utf-16")))
    assert [(each["names"], each["boards"]) for each in found["choices"]] == [
        (["Zoé", "B. Partner"], 3),
        ([], 3),
        ([], 3),
    ]
    assert (found["boards"], found["auctions"], found["faults"], found["refusals"]) == (3, 3, [], [])


def test_several_files_and_archives_are_one_session_and_a_bad_one_is_named():
    archive = zipped({"a/one.PBN": SAMPLE, "__MACOSX/._one.pbn": "x", "photo.jpg": "x"})
    found = contents(archive, upload("two.pbn", SAMPLE), upload("notes.pdf", "%PDF-1.4"))
    assert found["boards"] == 6
    assert [each.partition(". ")[0] for each in found["refusals"]] == [
        "notes.pdf: no board found; this is a PDF document"
    ]


def test_a_pasted_text_is_a_link_or_boards_and_never_a_path():
    link = viewer_link(next(read_boards(SAMPLE_FILE)))
    assert contents(upload("", f"{link[:90]}\n{link[90:]}"))["auctions"] == 1
    assert contents(upload("", f"{link} {link}"))["auctions"] == 2
    assert contents(upload("", SAMPLE))["auctions"] == 3
    with pytest.raises(BidsysError, match="pasted text: no board found"):
        contents(upload("", str(SAMPLE_FILE)))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (upload("a.pbn", ""), "a.pbn: no board found; the file is empty"),
        (upload("a.zip", "PK"), "'a.zip' is damaged"),
        (zipped({"photo.jpg": "x"}), "no PBN or LIN file"),
        (zipped({"a.pbn": " " * 5_000_001}), "5,000,000 bytes"),
        (upload("a.pbn", SAMPLE * 2), "5 boards can be opened"),
    ],
    ids=["empty", "damaged", "no boards", "large", "many boards"],
)
def test_files_are_refused_with_the_cause(monkeypatch, file, cause):
    monkeypatch.setattr(board_files, "MOST_BOARDS", 5)
    with pytest.raises(BidsysError, match=cause):
        contents(file)


def test_a_faulty_board_is_named_and_the_others_are_reviewed():
    text = SAMPLE.replace("A764.AKQ8", "A764.AKQ9")
    (fault,) = contents(upload("club.pbn", text))["faults"]
    assert (fault["file"], fault["line"], fault["board"]) == ("club.pbn", 20, "4")
    assert "Boards reviewed: 2 of 3." in reviewed(text)["introduction"]


def test_a_review_reports_progress_calls_par_estimated_and_keeps_the_two_systems_apart():
    steps = []
    found = reviewed(context=Context(TINY.source, "en", steps.append), opponents=sheet("Theirs"))
    assert [step.get("done") for step in steps] == [None, 0, 1, 2]
    assert (found["system"], found["opponents"]) == ("Tiny", "Theirs")
    first = found["boards"][0]
    assert [label for label, _ in first["scores"]] == ["Result", "Estimated par", "Against estimated par"]
    assert first["departures"][0]["choice"].startswith("North (A. Player) chose 2♠, and the system calls")
    assert first["departures"][0]["where"]["auction"] == ""
    assert "estimated par" in found["notes"]
    assert f"<h1>{found['title']}</h1>" in found["page"]


def test_a_long_session_is_reviewed_up_to_the_limit(monkeypatch):
    monkeypatch.setattr(review, "MOST_REVIEWED", 1)
    found = reviewed(pair="EW")
    assert (len(found["boards"]), found["unreviewed"]) == (1, 2)


def test_an_unknown_pair_and_bridgeote_are_refused():
    with pytest.raises(BidsysError, match="not in the file"):
        reviewed(pair='["Nobody"]')
    with pytest.raises(BidsysError, match="only bridge can be reviewed"):
        reviewed(context=Context(Source("bridgeote36"), "en"))


def test_markup_in_a_sheet_or_a_players_name_stays_text_on_the_printed_page():
    text = SHEET.format(name="<q>Ours").replace("12+ hcp, 5+ spades; ", "0+ hcp; <q>")
    context = Context(Source("ours.yaml", (("ours.yaml", text),)), "en")
    page = reviewed(SAMPLE.replace("B. Partner", "<q>Bob"), "NS", context)["page"]
    assert "<q>" not in page
    assert all(f"&lt;q&gt;{word}" in page for word in ("Ours", "Five", "Bob"))
