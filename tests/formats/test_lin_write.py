"""Writing LIN, and converting between it and PBN."""

from dataclasses import replace
from urllib.parse import unquote

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from bidsys.errors import FileError
from bidsys.formats import BadBoard, Board, read_boards, viewer_link, write_boards
from bidsys.games import BRIDGE, BRIDGEOTE

DEAL = BRIDGE.deal("N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865")
HANDS = "ST98HA98DKQT7CAJ4,S764H763D6532C865,SAQ32HK54DJ8CKT97,SKJ5HQJT2DA94CQ32"
PLAYED = Board(
    number="2",
    deal=DEAL,
    auction=BRIDGE.auction("P 1D P 1S X XX P 3NT P P P", "E", "NS"),
    notes={1: "3+ ♦"},
    alerts=frozenset({3}),
    tags={"North": "Zoé", "Room": "Closed", "Declarer": "N", "Contract": "3NT", "Result": "10", "Play": "E"},
    sections={"Play": ("HQ HA H3 H4", "- DK D2 -", "*")},
)
UNBID = replace(PLAYED, auction=None, notes={}, alerts=frozenset())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "out.LIN"


def text(path, *boards):
    write_boards(path, boards)
    return path.read_bytes().decode()


def test_a_board(path):
    assert text(path, PLAYED) == (
        f"qx|c2|pn|,,Zoé,|st||md|4{HANDS}|rh||ah|Board 2|sv|n|"
        "mb|p|mb|1D|an|3+ !D|mb|p|mb|1S!|mb|d|mb|r|mb|p|mb|3N|mb|p|mb|p|mb|p|pg||"
        "pc|HQ|pc|HA|pc|H3|pc|H4|pg||pc|DK|pc|D2|mc|10|pg||\r\n"
    )


@pytest.mark.parametrize("board", [PLAYED, UNBID], ids=["bid", "with only a contract"])
def test_a_board_comes_back_through_both_formats(path, board):
    write_boards(path, [board])
    assert list(read_boards(path)) == [board]
    write_boards(path.with_suffix(".pbn"), read_boards(path))
    write_boards(path, read_boards(path.with_suffix(".pbn")))
    assert list(read_boards(path)) == [board]


def test_notes_too_long_or_too_many_for_pbn_come_back(tmp_path):
    auction = BRIDGE.auction([*BRIDGE.bids, "P", "P", "P"])
    notes = {index: f"Step {index}" for index in range(38)} | {2: "A well-known, long story. " * 30 + "End"}
    write_boards(tmp_path / "out.pbn", [Board(deal=DEAL, auction=auction, notes=notes)])
    (board,) = read_boards(tmp_path / "out.pbn")
    assert (board.notes, board.comments) == (notes, {})


def test_the_opening_leader_tells_who_declares(path):
    board = Board(deal=DEAL, tags={"Contract": "4Sx", "Play": "E"}, sections={"Play": ("HQ",)})
    write_boards(path, [board])
    (back,) = read_boards(path)
    assert (back.tags["Declarer"], back.tags["Contract"], back.sections["Play"][0]) == (
        "N",
        "4SX",
        "HQ - - -",
    )


@pytest.mark.parametrize(
    ("contract", "pairs"), [("3NT", "|dt|P3NN|st|"), ("3NTX", "|dt|P3NN|rs|3NNx+1|"), ("H", "|dt|PEH|st|")]
)
def test_a_contract_without_an_auction_is_written_as_the_viewer_needs_it(path, contract, pairs):
    board = replace(UNBID, tags={**UNBID.tags, "Contract": contract})
    assert pairs in text(path, board)
    assert list(read_boards(path)) == [board]
    assert pairs in unquote(viewer_link(board))


def test_each_board_keeps_its_own_event(path):
    events = ["Cup, final", "Cup, final", "Plate", "", "", "Plate", "Plate"]
    numbers = [1, 2, 2, 3, 4, 5, 5]
    boards = [Board(str(n), DEAL, tags={"Event": event}) for n, event in zip(numbers, events, strict=True)]
    assert text(path, *boards).count("vg|") == 5
    assert [board.tags.get("Event", "") for board in read_boards(path)] == events


def test_any_other_ending_is_pbn(tmp_path):
    assert text(tmp_path / "out.txt", Board(deal=DEAL)).startswith("% PBN 2.1")


def test_a_play_stops_at_a_card_that_cannot_be(path):
    board = replace(PLAYED, sections={"Play": ("HQ HA H3 H4", "HJ HA H6 H5")})
    assert "pc|H4|pg||nt|Play: E; HQ HA H3 H4; HJ HA H6 H5|mc|10|" in text(path, board)


def test_endplay_loads_what_we_write(path):
    lin = pytest.importorskip("endplay.parsers.lin")
    odd = replace(PLAYED, number="12b", notes={0: "a|b opn"}, tags={"South": "Doe, J", "East": "x pn"})
    passed = Board(deal=DEAL, auction=BRIDGE.auction("P P P P"))
    partial = Board(tags={"Deal": "N:AQ32.K54.J8.KT97 - - -"})
    unclaimed = replace(PLAYED, tags={"Play": "E"})
    played, other, nobody, *rest = lin.loads(
        text(path, PLAYED, odd, passed, UNBID, Board(), partial, unclaimed)
    )
    *_, one_hand, stopped = read_boards(path)
    assert one_hand.tags == {"Deal": "S:- - AQ32.K54.J8.KT97 -"}
    assert stopped.sections == {"Play": ("HQ HA H3 H4", "- DK D2 -")}
    assert (played.deal.to_pbn(), played.board_num, played.contract.result) == (str(DEAL), 2, 1)
    assert (played.auction[1].announcement, played.auction[3].alertable) == ("3+ ♦", True)
    assert (other.auction[0].announcement, other.info.south, len(played.play)) == ("a/b opn ", "Doe J", 6)
    assert nobody.contract.is_passout()
    assert len(rest) == 4


@seed(2026)
@given(st.text() | st.text("|,pnmdqx\n "))
def test_no_text_breaks_the_file(tmp_path_factory, words):
    path = tmp_path_factory.getbasetemp() / "texts.lin"
    board = replace(PLAYED, notes={0: words}, tags={**PLAYED.tags, "South": words, "East": words})
    write_boards(path, [board, PLAYED])
    first, second = read_boards(path)
    assert (first.auction, first.tags["North"], first.sections, second) == (
        PLAYED.auction,
        "Zoé",
        PLAYED.sections,
        PLAYED,
    )


@pytest.mark.parametrize(
    ("last", "words"),
    [
        (BadBoard("a.lin", 3, "broken"), "a.lin:3: broken"),
        (Board(auction=BRIDGEOTE.auction("80S")), "only bridge"),
    ],
)
def test_a_failure_leaves_the_old_file_and_no_other(path, last, words):
    path.write_text("old")
    with pytest.raises(FileError, match=words):
        write_boards(path, [PLAYED, last])
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])
