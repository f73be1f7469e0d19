import io
import os
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidsys import load
from bidsys.errors import FileError
from bidsys.formats import BadBoard, Board, read_boards, write_boards, write_pbn
from bidsys.games import BRIDGE, Deal

DEAL = Deal("N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865")
PLAYED = Board(
    number="2",
    deal=DEAL,
    auction=BRIDGE.auction("P 1D P 1S P 1NT AP", "E", "NS"),
    notes={1: "3+ ♦", 3: 'pas de "cœur"'},
    tags={"Zone": "B", "Play": "W", "Result": "EW 4", "Annotator": "Ann", "ScoreTable": r"Pair\2R;Names"},
    sections={"Play": ("h7! =5= h4 h10 ha", "-- -- -- s8"), "ScoreTable": (' 1 "A; B"',)},
    play_notes={5: "top of nothing"},
    comments={"Deal": ("flat",)},
)
EXPORTED = r"""% PBN 2.1
% EXPORT
%Content-type: text/x-pbn; charset=UTF-8
[Event "?"]
[Site "?"]
[Date "?"]
[Board "2"]
[West "?"]
[North "?"]
[East "?"]
[South "?"]
[Dealer "E"]
[Vulnerable "NS"]
[Deal "E:KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865 AQ32.K54.J8.KT97"]
{flat}
[Scoring "?"]
[Declarer "S"]
[Contract "1NT"]
[Result "9"]
[Annotator "Ann"]
[Zone "B"]
[Auction "E"]
Pass 1D =1= Pass 1S =2=
Pass 1NT Pass Pass
Pass
[Note "1:3+ \D"]
[Note "2:pas de \"cœur\""]
[Play "W"]
H7 =3= $7 H4 HT HA
- - - S8
*
[Note "3:top of nothing"]
[ScoreTable "Pair\2R;Names"]
 1 "A; B"
"""
PASSED_OUT = PLAYED.with_auction(BRIDGE.auction("P P P P"), {})
ODD = [
    (Board(), ['[Board "1"]', '[Deal ""]', '[Contract "?"]']),
    (Board(number="12b"), ['[Board "1"]', "{Board: 12b}", '[Dealer "W"]']),
    (Board(auction=BRIDGE.auction("1C P")), ["1C Pass +", '[Contract "?"]']),
    (Board(tags={"Deal": "W:2A... .3K.. - -"}), ['[Deal "N:.K3.. - - A2..."]']),
    (Board(tags={"Deal": "N:AA... - - -"}), ["{Deal: N:AA... - - -}"]),
    (Board(tags={"Auction": "N"}, sections={"Auction": ("1D 1C",)}), ["{Auction: N", "1D 1C}"]),
    (Board(tags={"Play": "W"}, sections={"Play": ("SA",)}), ["SA - - -"]),
    (Board(tags={"Contract": "3n x", "Declarer": "s"}), ['[Contract "3NTX"]', '[Declarer "S"]']),
    (Board(tags={"Date": "20151006"}), ['[Date "2015.10.06"]']),
    (Board(tags={"Date": "1/2/2024"}), ['[Date "?"]', "{Date: 1/2/2024}"]),
    (Board(tags={"North": "Щука\tŁoś 李"}), ['[North "Щука Łoś 李"]']),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "out.pbn"


def lines(path, *boards):
    write_pbn(path, boards)
    return path.read_text("utf-8").splitlines()


def test_the_export_format_with_the_auctions_notes_before_the_play(path):
    write_pbn(path, [PLAYED])
    assert path.read_bytes() == EXPORTED.replace("\n", "\r\n").encode()


def test_a_passed_out_board(path):
    written = lines(path, PLAYED, PASSED_OUT)
    second = written[written.index("") :]
    assert {'[Contract "Pass"]', '[Declarer ""]', '[Result ""]', "Pass Pass Pass Pass"} <= set(second)
    assert not any(line.startswith(("[Play", "[Note")) for line in second)


@pytest.mark.parametrize(("board", "expected"), ODD)
def test_odd_values(path, board, expected):
    assert set(expected) <= set(lines(path, board))


def test_endplay_loads_what_we_write(path):
    pbn = pytest.importorskip("endplay.parsers.pbn")
    plain = replace(PLAYED, sections={"Play": ("H7 =5= H4 HT HA", "- - - S8")})
    played, passed, *others = pbn.loads(
        "\n".join(lines(path, plain, PASSED_OUT, *(board for board, _ in ODD)))
    )
    assert played.deal.to_pbn() == str(DEAL)
    assert (played.auction[1].announcement, len(played.play)) == ("3+ \\D", 5)
    assert passed.contract.is_passout()
    assert len(others) == len(ODD)


def test_a_long_note_is_cut_at_a_word(path):
    assert max(map(len, lines(path, replace(PLAYED, notes={0: 'a "long" note ' * 50})))) <= 253
    tag = next(line for line in path.read_text("utf-8").splitlines() if line.startswith("[Note"))
    assert tag.endswith(('a..."]', '"long\\"..."]', 'note..."]'))


def test_notes_are_shared_and_numbered_up_to_32(path):
    auction = BRIDGE.auction(BRIDGE.bids)
    written = lines(path, Board(auction=auction, notes={n: f"note {n % 34}" for n in range(35)}))
    assert sum(line.startswith("[Note") for line in written) == 32
    assert "{Call 33, 7H: note 32}" in written
    assert next(read_boards(path)).notes[34] == "note 0"


@given(st.text() | st.text('"\\#%{}[] \n;a', max_size=9).map(lambda text: text * 60))
def test_no_text_breaks_the_file(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.pbn"
    board = replace(PLAYED, notes={0: text}, tags={"Event": text, text: "x"}, comments={"Deal": (text,)})
    write_pbn(path, [board, board])
    assert max(map(len, path.read_bytes().splitlines(keepends=True))) <= 255
    assert [(each.deal, each.auction) for each in read_boards(path)] == [(DEAL, PLAYED.auction)] * 2


def test_a_file_can_be_rewritten_while_it_is_read(path):
    write_pbn(path, (replace(PLAYED, number=str(number)) for number in range(1, 101)))
    path.chmod(0o640)
    mode = path.stat().st_mode
    write_pbn(path, (board.with_auction(PASSED_OUT.auction, {}) for board in read_boards(path)))
    assert [board.tags["Contract"] for board in read_boards(path)] == ["Pass"] * 100
    assert path.stat().st_mode == mode


def test_a_failure_leaves_the_old_file_and_no_other(path):
    path.write_text("old")
    with pytest.raises(FileError, match=r"out\.pbn was not written: in\.pbn:4: torn"):
        write_pbn(path, [PLAYED, BadBoard("in.pbn", 4, "torn")])
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")
def test_a_link_stays_a_link(path):
    link = path.with_name("link.pbn")
    link.symlink_to(path)
    write_pbn(link, [PLAYED])
    assert link.is_symlink()
    assert next(read_boards(path)).deal == DEAL


@pytest.mark.parametrize("name", ["out.pbn", "out.lin"])
def test_what_is_no_list_of_boards_is_refused(tmp_path, name):
    with pytest.raises(FileError, match=r"a BidAuction is not a Board; make one as Board\(deal="):
        write_boards(tmp_path / name, [load("sayc").auction(DEAL)])
    with pytest.raises(FileError, match="give a list of boards, not a Board"):
        write_boards(tmp_path / name, PLAYED)
    with pytest.raises(FileError, match="not a StringIO"):
        write_boards(io.StringIO(), [PLAYED])
    assert not list(tmp_path.iterdir())


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileError, match=r"cannot write .*out\.pbn: its folder does not exist"):
        write_pbn(tmp_path / "gone" / "out.pbn", [PLAYED])
