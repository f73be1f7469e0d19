"""Whatever a file holds gives boards that can be written and read back, or our own error."""

from dataclasses import replace

import pytest
from fuzzkit import GAMES, QUICK, UNSAFE, auction_of, damage, deals
from hypothesis import given
from hypothesis import strategies as st

from bidsys.errors import BidsysError
from bidsys.formats import BadBoard, Board, read_boards, viewer_link, write_boards
from bidsys.games import BRIDGE
from bidsys.play import Play

RANDOM = st.randoms(use_true_random=True)
ENCODINGS = ["utf-8"] * 4 + ["utf-16", "utf-16-be", "cp1252", "cp1251"]
TAGS = {
    "North": "Zoé",
    "Event": "##Cup",
    "Date": "25/12/2023",
    "Room": "Closed",
    "ScoreTable": r"Pair\2R;Names",
}
MATCH = "vg|Cup,Final,I,1,2,Lyon,0,Nice,12|\nrs|3NS+2,4SNx-1,PASS,|\npn|a,b,c,d,e,f,g,h|nt|hi|pg||\n"
SPELLED_OUT = "handviewer.html?s=sakqjt98765432&wn=Bo&d=s&v=b&b=3&a=1n(15-17)p2c!{why}ppp&p=hah2&c=9"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


def played(game, deal, rng):
    auction = auction_of(game, rng, deal)
    board = Board(
        "1", deal, tags=TAGS, sections={"ScoreTable": ('1 "A; B"',)}, comments={"Deal": ("♠ flat",)}
    )
    board = board.with_auction(auction, {0: "5+ ♥"} if auction.calls else {})
    if not auction.is_over or not auction.contract:
        return board
    play = Play.start(deal, auction)
    for _ in range(rng.choice([0, 1, 7, 12])):
        play = play.then(rng.choice(play.legal_cards()))
    return board.with_play(play)


def kept(board):
    return board.deal, board.dealer, board.vulnerable, (board.auction and board.auction.calls) or None


def check(source, folder, game):
    try:
        found = list(read_boards(source, game=game))
    except BidsysError as error:
        assert not UNSAFE.search(str(error))
        return
    assert not any(UNSAFE.search(str(each)) for each in found if isinstance(each, BadBoard))
    boards = [board for each in found if (board := each.board if isinstance(each, BadBoard) else each)]
    for name in ("out.pbn", "out.lin")[: 1 + (game is BRIDGE)] if boards else ():
        write_boards(folder / name, boards, game=game)
        back = list(read_boards(folder / name, game=game))
        assert [str(each) for each in back if isinstance(each, BadBoard)] == []
        assert list(map(kept, back)) == list(map(kept, boards))


@pytest.mark.parametrize(
    ("game", "name"), [*((game, "in.pbn") for game in GAMES), (BRIDGE, "in.lin")], ids=str
)
@QUICK
@given(data=st.data(), rng=RANDOM, extra=st.text(max_size=6))
def test_a_damaged_file(folder, game, name, data, rng, extra):
    board, path = played(game, data.draw(deals(game)), rng), folder / name
    write_boards(path, [board, board], game=game)
    text = MATCH * (name == "in.lin") * rng.randint(0, 1) + path.read_text("utf-8")
    path.write_bytes(damage(damage(text, rng, extra), rng).encode(rng.choice(ENCODINGS), "replace"))
    check(path, folder, game)


@QUICK
@given(deal=deals(BRIDGE), rng=RANDOM, extra=st.text(max_size=6))
def test_a_damaged_link(folder, deal, rng, extra):
    link = rng.choice([viewer_link(played(BRIDGE, deal, rng)), SPELLED_OUT])
    address, _, query = link.partition("?")
    link = f"{address}?{damage(query, rng, extra)}"
    check(link, folder, BRIDGE)
    (folder / "links.txt").write_text(link, "utf-8")
    check(folder / "links.txt", folder, BRIDGE)


@QUICK
@given(st.sampled_from([b"", b'[Deal "', b"md|", b"\xff\xfe", b"?lin="]), st.binary(), st.sampled_from(GAMES))
def test_any_bytes(folder, start, rest, game):
    (folder / "bytes").write_bytes(start + rest)
    check(folder / "bytes", folder, game)


FORGED = ['"]\n\n[Deal "N:- - - -"]', "［Board “9”］", '} [Board "9"] {', "|md|1S,,,|pn|", "% x", "; x", '"a']


@QUICK
@given(deal=deals(BRIDGE), rng=RANDOM, forged=st.sampled_from(FORGED), extra=st.text(max_size=6))
def test_no_text_adds_a_tag_or_a_board_or_drives_a_terminal(folder, deal, rng, forged, extra):
    def board(text):
        tags = dict.fromkeys(("Event", "North", "Zone", "ATable", "Contract"), text) | {"BTable": "a;b"}
        plain = Board(text, deal, "N", "All", BRIDGE.auction("1C P"), {0: text}, tags)
        return replace(plain, sections={"BTable": (text, "1 2")}, comments={"Deal": (text,)}, before=(text,))

    text = "a " * rng.choice([0, 124, 126]) + damage(forged, rng, extra)
    for name in ("out.pbn", "out.lin"):
        write_boards(folder / name, [board(text)] * 2)
        written = (folder / name).read_text("utf-8")
        assert not UNSAFE.search(written)
        first, second = read_boards(folder / name)
        assert kept(first) == kept(second) == kept(board(text))
        assert first.tags.keys() <= {*board(text).tags, "Room"}
        assert name == "out.lin" or first.sections["BTable"][-1] == "1 2"
