"""Files that other programs wrote, against the figures that were counted from them."""

import csv
import hashlib

import pytest

from bidsys.formats import Board, read_boards, write_pbn


@pytest.fixture(scope="module")
def files(shared):
    with (shared / "files" / "expected.tsv").open(encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["file"].endswith(".pbn")]
    assert rows
    return [(row, list(read_boards(shared / "files" / row["file"]))) for row in rows]


def test_each_file_reads_as_counted(files):
    for row, boards in files:
        assert [str(board) for board in boards if not isinstance(board, Board)] == []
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
        letters = str.maketrans("♠♥♦♣", "SHDC")
        notes = {index: note.translate(letters).split() for index, note in board.notes.items()}
        return board.deal, board.dealer, board.vulnerable, board.auction, notes, tables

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
    for row, boards in files:
        path = tmp_path / row["file"]
        write_pbn(path, boards)
        for ours, theirs in zip(boards, pbn.loads(path.read_text("latin-1")), strict=True):
            assert ours.deal is None or theirs.deal.to_pbn() == str(ours.deal)
            assert len(theirs.auction) == (len(ours.auction.calls) if ours.auction else 0)
