import io
import random
from dataclasses import replace

import pytest

from bidsys.errors import FileError
from bidsys.formats import BadBoard, Board, read_boards, write_boards
from bidsys.games import Deal
from bidsys.games.bridgeote_auction import for_players

ONE = Deal("N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865")
TWO = Deal("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
NUMBERS = (
    b"01031213152324303341444547" b"02041016171826273237425152" b"05060714192028293134404350",
    b"01020304050607080910111213" b"14151617181920212223242526" b"27282930313233343536373839",
)  # fmt: skip
LETTERS = tuple(
    text.translate(str.maketrans("shdc", "\x06\x03\x04\x05", " ")).encode()
    for text in (
        "sAQ32hK54dJ8cKT97 sKJ5hQJT2dA94cQ32 sT98hA98dKQT7cAJ4 s764h763d6532c865",
        "sAKQJT98765432hdc shAKQJT98765432dc shdAKQJT98765432c shdcAKQJT98765432",
    )
)
BRI = [each + b" " * 32 + b"\0" * 18 for each in NUMBERS]
DGE = [each + b"\0" * 60 for each in LETTERS]
DUP = [NUMBERS[0] + LETTERS[0] + b"YN1  0 02 ", NUMBERS[1] + LETTERS[1] + b"\0" * 10]
FILES = {"set.bri": BRI, "set.dge": DGE, "SET.DUP": DUP}
BOARDS = [Board("1", ONE, "N", "None"), Board("2", TWO, "E", "NS")]
each_format = pytest.mark.parametrize("name", FILES)


def dup(settings):
    return DUP[0][:146] + settings + DUP[1]


class Trickle(io.BytesIO):
    def read(self, _size=-1):
        return super().read(7)


@each_format
def test_the_bytes_that_are_written(tmp_path, name):
    write_boards(tmp_path / name, BOARDS)
    assert (tmp_path / name).read_bytes() == b"".join(FILES[name])


@each_format
def test_the_content_tells_the_format(read, name):
    data = b"".join(FILES[name])
    assert read(data) == BOARDS
    for source in (io.BytesIO(data), Trickle(data), io.StringIO(data.decode())):
        assert list(read_boards(source, encoding="utf-16")) == BOARDS
    assert read(FILES[name][0])[0] == BOARDS[0]


@pytest.mark.parametrize("name", ["set.bri", "set.dge"])
def test_a_long_file_keeps_the_cycle(tmp_path, name):
    boards = [Board(str(number), (ONE, TWO)[number % 2]) for number in range(1, 131)]
    write_boards(tmp_path / name, boards)
    assert list(read_boards(tmp_path / name)) == boards


def test_a_dup_file_starts_at_any_board(tmp_path):
    boards = [Board("23", ONE, "S", "All"), Board("24", TWO, "W", "None")]
    write_boards(tmp_path / "set.dup", boards)
    assert (tmp_path / "set.dup").read_bytes() == dup(b"YN23 0 02 ")
    assert list(read_boards(tmp_path / "set.dup")) == boards


@pytest.mark.parametrize(
    ("settings", "first"),
    [(b"NY7  2 8  ", 7), (b"yn07 0 02\0", 7), (b"YN101 1102", 101), (b"\0" * 10, 1), (b"YN0  0 0  ", 1)],
)
def test_other_programs_settings(read, settings, first):
    assert read(dup(settings)) == [Board(str(first), ONE), Board(str(first + 1), TWO)]


@each_format
@pytest.mark.parametrize(
    "change",
    [
        lambda records: b"".join(records) + b"\x1a",
        lambda records: b"".join(records) + b"\r\n",
        lambda records: b"".join(records) + b"\0" * 400,
        lambda records: b"".join(records).rstrip(b" \0"),
        lambda records: b"".join(records).replace(b"\0", b" "),
        lambda records: b"\xef\xbb\xbf" + b"".join(records),
        lambda records: b"\r\n".join(records),
        lambda records: b"\n".join(each.rstrip(b" \0") for each in records),
    ],
    ids=["ctrl-z", "line end", "padded", "stripped", "spaces", "mark", "lines", "short lines"],
)
def test_padding_and_line_ends_do_not_matter(read, name, change):
    assert read(change(FILES[name])) == BOARDS


@pytest.mark.parametrize(("start", "size"), [(0, 78), (78, 68)])
def test_one_half_of_a_dup_record_is_enough(read, start, size):
    assert read(b"".join(each[:start] + b" " * size + each[start + size :] for each in DUP)) == BOARDS


def test_cards_need_not_be_sorted(read):
    assert read(b"0301" + BRI[0][4:]) == read(DGE[0].replace(b"AQ32", b"23QA")) == BOARDS[:1]


def test_a_blank_record_keeps_its_number(read):
    assert read(b"\0" * 128 + BRI[1]) == BOARDS[1:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"02" + BRI[0][2:] + BRI[1], "SK"),
        (b"53" + BRI[0][2:] + BRI[1], "'53' is not a card"),
        (b"x\xe9" + BRI[0][2:] + BRI[1], "'xé' is not a card"),
        (DGE[0].replace(b"AQ32", b"AK32") + DGE[1], "SK"),
        (DGE[0].replace(b"AQ32", b"AQxx") + DGE[1], "'♠AQxx♥K54"),
        (NUMBERS[1] + DUP[0][78:] + DUP[1], "its two halves give different deals"),
    ],
    ids=range(6),
)
def test_a_faulty_record_loses_no_other(read, data, cause):
    bad, good = read(data)
    assert (bad.board, bad.faulty, good) == (Board("1"), {"Deal"}, BOARDS[1])
    assert "club.pbn:1: record 1 (board 1): " in str(bad)
    assert cause in bad.message


@each_format
def test_a_record_that_is_cut_short(read, name):
    first, second = FILES[name]
    good, bad = read(first + second[:60])
    assert (good, bad.line) == (BOARDS[0], 2)
    assert bad.message == f"record 2 (board 2): it is cut short, at 60 of its {len(first)} bytes"


def test_a_dup_file_that_ends_early(read):
    *boards, bad = read(dup(b"YN1  0 16 "))
    assert (boards, bad.message) == (BOARDS, "the file ends after 2 of the 16 boards that it lists")


def test_records_of_another_length_are_not_numbered_by_guess(read):
    assert all(isinstance(each, BadBoard) for each in read(b"".join(LETTERS) * 20)[:-1])


@pytest.mark.parametrize("content", [DUP[0][:40], DGE[0][:40], b"".join(DGE)[1:]], ids=range(3))
def test_a_file_without_a_whole_first_record_is_still_named(read, content):
    with pytest.raises(FileError, match="a DUP, BRI or DGE file whose start is damaged or cut short"):
        read(content)


def test_an_unreadable_first_board(read):
    with pytest.raises(FileError, match="'YNab 0 02 ', which gives no first board"):
        read(dup(b"YNab 0 02 "))


@each_format
def test_damage_never_gives_a_wrong_board(name):
    chance = random.Random(1)
    for _ in range(60):
        data = bytearray(b"".join(FILES[name]))
        place = chance.randrange(146)
        data[place : place + 1] = chance.choice([b"", b"\xff", b"\0", b"x7"])
        try:
            found = list(read_boards(io.BytesIO(data)))
        except FileError:
            continue
        assert all(each in BOARDS for each in found if isinstance(each, Board))


@pytest.mark.parametrize(
    ("name", "boards", "cause"),
    [
        ("set.dup", [BOARDS[0], Board("3", TWO)], "board 3 follows board 1"),
        ("set.dup", BOARDS[::-1], "board 1 follows board 2"),
        ("set.bri", [*BOARDS, BOARDS[1]], "board 2 comes twice"),
        ("set.bri", BOARDS[1:], "BRI always starts at board 1, not at 2"),
        ("set.dge", [Board("1b", ONE)], "cannot hold the board number '1b'"),
        ("set.dge", [replace(BOARDS[0], dealer="S")], "has dealer S and None vulnerable, .* dealer N"),
        ("set.dup", [replace(BOARDS[1], vulnerable="All")], "All vulnerable, .* NS vulnerable"),
        ("set.dup", [BOARDS[0], Board("2")], "board 2 has no full deal"),
        ("set.dup", [Board(str(number), ONE) for number in range(1, 101)], "at most 99 boards"),
        ("set.dup", [Board("100", ONE)], "not at 100"),
        ("set.dup", [], "there is no board"),
    ],
)
def test_what_a_format_cannot_hold_replaces_no_file(tmp_path, name, boards, cause):
    (tmp_path / name).write_text("old")
    with pytest.raises(FileError, match=f"{name} was not written: .*{cause}"):
        write_boards(tmp_path / name, boards)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_only_bridge_is_held(tmp_path):
    game = for_players(4)
    deal = game.deal([game.deck.ranks + "...", f".{game.deck.ranks}..", f"..{game.deck.ranks}.", "-"])
    with pytest.raises(FileError, match="board 1 is not a deal of bridge"):
        write_boards(tmp_path / "set.dup", [Board("1", deal)])
    with pytest.raises(FileError, match="BRI holds only bridge"):
        write_boards(tmp_path / "set.bri", [Board("1", deal)], game=game)
    with pytest.raises(FileError, match="DGE holds only bridge"):
        next(read_boards(io.BytesIO(DGE[0]), game=game))
