"""Files that other programs wrote, against the figures that were counted from them."""

import csv
import hashlib

import pytest

from bidsys.formats import Board, read_boards, viewer_link, write_boards, write_pbn
from bidsys.text import printable


@pytest.fixture(scope="module")
def files(shared):
    with (shared / "files" / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    return [(row, list(read_boards(shared / "files" / row["file"]))) for row in rows]


def _ordinary(files):
    """Without the files that use parts of the standard which endplay lacks, such as glyphs."""
    return [(row, boards) for row, boards in files if not row["file"].startswith(("standard", "converted"))]


def test_each_file_reads_as_counted(files):
    for row, everything in files:
        assert [str(board) for board in everything if not isinstance(board, Board)] == []
        # The figures count the games that name a board or a deal.
        boards = [board for board in everything if board.number or board.deal or "Deal" in board.tags]
        full = [board for board in boards if board.deal]
        deals = "\n".join(str(board.deal) for board in full)
        found = {
            "games": str(len(boards)),
            "full_deals": str(len(full)),
            "auctions": str(sum(bool(board.auction or "Auction" in board.sections) for board in boards)),
            "first_deal": str(full[0].deal) if full else "",
            "first_dealer": full[0].dealer if full else "",
            "first_vulnerable": full[0].vulnerable if full else "",
            "first_calls": str(full[0].auction or "") if full else "",
            "deals_sha1": hashlib.sha1(deals.encode()).hexdigest()[:12],
        }
        assert row | found == row


def test_each_file_survives_a_round_trip(files, tmp_path):
    def kept(board):
        tables = {name: rows for name, rows in board.sections.items() if name.endswith("Table")}
        notes = {index: note.split() for index, note in board.notes.items()}
        comments = sorted(
            " ".join(printable(text).split()) for texts in board.comments.values() for text in texts
        )
        return (
            board.deal,
            board.dealer,
            board.vulnerable,
            board.auction,
            notes,
            board.alerts,
            tables,
            comments,
        )

    for row, boards in files:
        path = tmp_path / row["file"]
        write_pbn(path, boards)
        written = path.read_bytes()
        assert [kept(board) for board in read_boards(path)] == [kept(board) for board in boards]
        assert max(map(len, written.splitlines(keepends=True))) <= 255
        write_pbn(path, read_boards(path))
        assert path.read_bytes() == written


def test_endplay_loads_each_file_as_we_write_it(files, tmp_path):
    pbn = pytest.importorskip("endplay.parsers.pbn")
    for row, boards in _ordinary(files):
        path = tmp_path / row["file"]
        write_pbn(path, boards)
        for ours, theirs in zip(boards, pbn.loads(path.read_text("utf-8")), strict=True):
            assert ours.deal is None or theirs.deal.to_pbn() == str(ours.deal)
            assert len(theirs.auction) == (len(ours.auction.calls) if ours.auction else 0)


def test_lin_becomes_pbn_and_lin_again_without_loss(files, tmp_path):
    def kept(board):
        names = ("South", "West", "North", "East", "Contract", "Declarer", "Result", "Play")
        tags = {name: board.tags[name] for name in names if board.tags.get(name)}
        notes = {index: note.split() for index, note in board.notes.items()}
        comments = {
            name: [printable(text).split() for text in texts] for name, texts in board.comments.items()
        }
        return board.deal, board.auction, notes, board.alerts, tags, board.sections, comments

    for row, boards in files:
        if not row["file"].endswith(".pbn"):
            write_boards(tmp_path / "a.pbn", boards)
            write_boards(tmp_path / "b.lin", read_boards(tmp_path / "a.pbn"))
            assert list(map(kept, read_boards(tmp_path / "b.lin"))) == list(map(kept, boards))
            assert [kept(*read_boards(viewer_link(board))) for board in boards] == list(map(kept, boards))


def test_each_file_keeps_its_auctions_notes_and_results_as_lin(files, tmp_path):
    def plain(notes):
        marks = str.maketrans({"♠": "!S", "♥": "!H", "♦": "!D", "♣": "!C"})
        return {index: note.translate(marks).upper().split() for index, note in notes.items()}

    for row, boards in files:
        write_boards(tmp_path / "a.lin", boards)
        for before, after in zip(boards, read_boards(tmp_path / "a.lin"), strict=True):
            assert isinstance(after, Board), (row["file"], str(after))
            assert (after.deal, after.dealer, after.auction) == (before.deal, before.dealer, before.auction)
            assert plain(after.notes) == plain(before.notes)
            if "+" in before.sections.get("Play", ()):
                assert "Result" not in after.tags
            elif before.tags.get("Result", "").isdigit() and before.tags.get("Contract", "")[:1].isdigit():
                assert after.tags["Result"] == before.tags["Result"], (row["file"], before.line)


def test_endplay_loads_each_file_as_lin_with_the_play_that_it_finds_in_pbn(files, tmp_path):
    lin, pbn = pytest.importorskip("endplay.parsers.lin"), pytest.importorskip("endplay.parsers.pbn")
    for _, boards in _ordinary(files):
        write_boards(tmp_path / "a.lin", boards)
        write_boards(tmp_path / "a.pbn", boards)
        with (tmp_path / "a.lin").open(encoding="utf-8") as stream:
            loaded = lin.load(stream)
        for ours, theirs, other in zip(
            boards, loaded, pbn.loads((tmp_path / "a.pbn").read_text("utf-8")), strict=True
        ):
            assert ours.deal is None or theirs.deal.to_pbn() == str(ours.deal)
            assert len(theirs.auction) == (len(ours.auction.calls) if ours.auction else 0)
            if len(other.play) == 52 and ours.auction:
                assert theirs.play == other.play
