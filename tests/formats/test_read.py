import io
import tracemalloc

import pytest

from bidsys.errors import FileError
from bidsys.formats import Board, read_boards

CARDS = "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"
DEAL = f'[Deal "{CARDS}"]\n'


def game(number, calls="1D =1= Pass 3NT AP"):
    return (
        f'[Event "Café"]\n[Board "{number}"]\n[Dealer "S"]\n[Vulnerable "EW"]\n{DEAL}'
        f'[Auction "S"]\n{calls}\n[Note "1:natural"]\n'
    )


TWO = game(1) + "\n" + game(2)


def test_a_board(read):
    first, second = read(TWO)
    assert (first.number, str(first.deal), first.dealer, first.vulnerable) == ("1", CARDS, "S", "EW")
    assert (str(first.auction), first.notes) == ("1D P 3NT P P P", {0: "natural"})
    assert (first.tags, first.line, second.line) == ({"Event": "Café"}, 1, 10)


SAVED_AS = {
    **{
        name: TWO.encode(name)
        for name in ("latin-1", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "crlf": TWO.replace("\n", "\r\n"),
    "cr": TWO.replace("\n", "\r"),
    "line ends converted twice": TWO.replace("\n", "\r\r\n"),
    "joined files": game(1).encode("utf-8-sig") + ("% PBN 2.1\n" + game(2)).encode("utf-8-sig") + b"\x1a",
    "no empty lines": TWO.replace("\n\n", "\n"),
    "one line": TWO.replace("\n", " "),
    "indented": TWO.replace("\n", " \n\t"),
    "no-break spaces": TWO.replace(" ", "\xa0"),
    "narrow spaces": TWO.replace(" ", "\u202f"),
    "tabs": TWO.replace(" ", "\t"),
    "curly quotes": TWO.replace(' "', " “").replace('"]', "”]"),
    "lower-case names": TWO.replace("[Deal", "[deal").replace("[Auction", "[AUCTION"),
    "colour codes": TWO.replace("3NT", "\x1b[1;31m3NT\x1b[0m"),
    "tags over lines": TWO.replace("[Dealer ", "[\nDealer\n"),
    "gap before the deal": TWO.replace("[Deal ", "\n[Deal "),
    "gap before the auction": TWO.replace("[Auction", "\n[Auction"),
    "gaps in the auction": TWO.replace("3NT", "\n\n3NT").replace("[Note", "\n[Note"),
    "a tag repeated": TWO.replace("[Auction", '[Dealer "S"]\n[Auction'),
    "text around": f"Tuesday's hands [page 1]\n\n{TWO}\nMean points: 12.4\nProduced 1 hands\n",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_way_a_file_was_saved_changes_nothing(read, form):
    assert read(SAVED_AS[form]) == read(TWO)


def test_an_empty_line_inside_the_play_loses_no_trick(read):
    (board,) = read(f'{game(1)}[Play "W"]\nH7 H4 HT HA\n\nD2 - - DK\n')
    assert board.sections["Play"] == ("H7 H4 HT HA", "D2 - - DK")


def test_capitals_change_no_name_that_is_looked_up(read):
    assert read(f'[ROOM "Open"][bidsystemns "Acol"]{DEAL}')[0].tags == {"Room": "Open", "BidSystemNS": "Acol"}


def test_a_missing_dealer_comes_from_the_auction_or_the_number(read):
    boards = read(f'[Board "7"]\n{DEAL}\n[Board "7"]\n{DEAL}[Auction "W"]\n- - 1C\n')
    assert [(board.dealer, board.vulnerable) for board in boards] == [("S", "All"), ("E", "All")]


def test_inherited_values(read):
    events = ['[Event "Cup"][Site "##Oslo"]', '[Event "#"]', '[Site "Bergen"]', '[Event "#"]']
    boards = read("\n".join(f"{tags}\n{DEAL}" for tags in events))
    assert [board.tags.get("Event") for board in boards] == ["Cup", "Cup", None, "Cup"]
    assert [board.tags["Site"] for board in boards] == ["Oslo", "Oslo", "Bergen", "Bergen"]


def test_a_second_table_takes_the_deal_of_the_first(read):
    _, closed = read(game(5) + '\n[Room "Closed"]\n[Auction "S"]\nAP\n')
    assert (closed.number, str(closed.deal), closed.vulnerable) == ("5", CARDS, "EW")
    assert (str(closed.auction), closed.notes) == ("P P P P", {})


def test_a_game_with_only_an_auction_is_a_board(read):
    first, second = read(f'[Dealer "E"]\n[Auction "E"]\n1S AP\n\n{game(1)}')
    assert (first.deal, first.dealer, str(first.auction), second.number) == (None, "E", "1S P P P", "1")


def test_a_comment_may_hold_tags_and_an_opening_brace(read):
    comment = 'See:\n\n[Board "9"]\n[Dealer "W"]\n{ stays here'
    (board,) = read(f"{DEAL}{{{comment}}}\n")
    assert board.comments == {"Deal": (comment,)}


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_an_open_file_is_read_and_left_open(read, tmp_path, mode):
    expected = read(TWO)
    with (tmp_path / "club.pbn").open(mode, encoding=None if "b" in mode else "utf-8") as stream:
        assert list(read_boards(stream)) == expected
        assert not stream.closed
    assert list(read_boards(io.StringIO(TWO))) == list(read_boards(io.BytesIO(TWO.encode()))) == expected
    with pytest.raises(FileError, match="closed file"):
        next(read_boards(stream))


@pytest.mark.parametrize("source", [None, 7, b"club.pbn", ["club.pbn"]])
def test_what_is_no_file_is_refused(source):
    with pytest.raises(FileError, match="give the name or the path of a file"):
        next(read_boards(source))


def test_a_comment_that_stands_alone_opens_the_next_board(read):
    assert read(f"{{Lesson one}}\n\n{game(1)}")[0].comments == {"": ("Lesson one",)}


def test_comments_may_hold_anything(read):
    (board,) = read(f'{{see\n\n{game(9)}\n}}\n{DEAL}; {{ [Dealer "W"]\n{{a {{b}}\n}}\n[Event "x;{{y"]\n')
    assert (board.number, board.dealer, board.tags) == ("", "N", {"Event": "x;{y"})


@pytest.mark.parametrize(
    ("written", "value"), [(r"a \"b\" \\", 'a "b" \\'), ('the "big" one', 'the "big" one'), ("C:\\", "C:\\")]
)
def test_quotes_and_backslashes(read, written, value):
    assert read(f'[Event "{written}"]\n{DEAL}')[0].tags == {"Event": value}


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ("1n! pass 2c ! $13 =7= dbl\tRdbl +", "1NT P 2C X XX"),
        ("1S {why not} P ; fine\nP P P", "1S P P P"),
        ("1♠ all pass", "1S P P P"),
        ("1S Pass - -\n*", "1S P"),
        ("AP", "P P P P"),
    ],
)
def test_calls(read, calls, expected):
    assert str(read(game(1, calls))[0].auction) == expected


def test_notes_that_follow_the_play_go_to_whichever_refers_to_them(read):
    (board,) = read(f'{DEAL}[Auction "N"]\n1C =1= =1= AP\n[Play "E"]\nSK =2=\n[Note "1:a"]\n[Note "2:b"]')
    assert (board.notes, board.play_notes) == ({0: "a"}, {2: "b"})


def test_an_accepted_irregularity_is_kept_as_text(read):
    (board,) = read(game(1, "1D ^I 1C AP"))
    assert (board.auction, board.sections["Auction"][0]) == (None, "1D ^I 1C AP")


@pytest.mark.parametrize("last", [" -", "", " ..."])
def test_three_hands_give_the_fourth(read, last):
    assert str(read(f'[Deal "{CARDS.rpartition(" ")[0]}{last}"]')[0].deal) == CARDS


@pytest.mark.parametrize("cards", ["N:AQ32.K54.J8.KT97 - - -", "W:A.K.. .Q.2. 3.4.. ...AK", "?", "N:- - - -"])
def test_an_incomplete_deal_is_no_fault(read, cards):
    (board,) = read(f'[Deal "{cards}"]')
    assert isinstance(board, Board)
    assert board.deal is None


@pytest.mark.parametrize(
    ("good", "bad", "line", "words", "has_deal"),
    [
        ("KJ5", "AJ5", 14, "♠A (SA) is in both N's hand and E's hand", False),
        ("KJ5", "KJ", 14, "E's hand 'KJ.QJT2.A94.Q32' has 12 cards", False),
        ("KJ5", "KJ1", 14, "'1' in 'KJ1.QJT2.A94.Q32' is not a card", False),
        ('"N:', '"', 14, "does not start with a seat", False),
        ('865"]', "865", 14, 'is not a tag: write [Deal "..."]', False),
        ("[Deal ", "Deal ", 14, "is not a tag", False),
        ('"EW"', '"red"', 13, "'red' is not a vulnerability", True),
        ('[Dealer "S"]', '[Dealer "Z"]', 12, "'Z' is not a seat", True),
        ('[Dealer "S"]', '[Dealer "E"]', 15, "S calls first, but the dealer is E", True),
        ("3NT", "1C", 16, "1C by N is illegal", True),
        ("3NT", "\n8NT", 17, "'8NT' is not a call", True),
        ("AP", "AP\n4S", 17, "the auction is over", True),
        ("AP", "\nPss", 17, "'Pss' is not a call", True),
        ("3NT", "2T P 3C", 15, "ambiguous", True),
        ("[Auction", "{oops\n[Auction", 15, "never closed", True),
        pytest.param("Café", "x" * 100_001, 10, "longer than 100,000", True, id="long line"),
        pytest.param(
            "AP", "AP\n" + "{padding}\n" * 90_000, 10, "longer than 1,000,000", True, id="long game"
        ),
    ],
)
def test_one_bad_board_loses_no_other(read, good, bad, line, words, has_deal):
    before, fault, after = read("\n".join([game(1), game(2).replace(good, bad), game(3) + "{the end}"]))
    assert (before.number, after.number, str(after.auction)) == ("1", "3", "1D P 3NT P P P")
    assert str(fault).endswith(f"club.pbn:{line}: {fault.message}")
    assert words in fault.message
    assert (fault.board.number, fault.board.deal is not None) == ("2", has_deal)


@pytest.mark.parametrize(
    "content", [b"", b"% PBN 2.1\n", b"Dear partner,\n", bytes(range(256)) * 9, b'[Event "x"]']
)
def test_a_file_without_a_board_is_refused(read, content):
    with pytest.raises(FileError, match=r"club\.pbn: no board found"):
        read(content)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "is empty"), (b"PK\x03\x04\0", "ZIP"), (b"%PDF-1", "PDF")]
)
def test_a_file_that_is_no_text_is_named_for_what_it_is(read, content, cause):
    with pytest.raises(FileError, match=cause):
        read(content)


def test_a_bad_board_names_its_faulty_parts(read):
    (bad,) = read(f'[Dealer "Q"]\n[Vulnerable "Perhaps"]\n{DEAL}')
    assert (bad.faulty, str(bad.board.deal)) == ({"Dealer", "Vulnerable"}, CARDS)


def test_an_endless_line_is_refused(read):
    with pytest.raises(FileError, match=r"club\.pbn:1: this line runs past"):
        read(b"x" * 20_000_100)


@pytest.mark.parametrize(("name", "cause"), [("gone.pbn", "no such file"), (".", "directory|denied")])
def test_a_file_that_cannot_be_opened(tmp_path, name, cause):
    with pytest.raises(FileError, match=f"cannot read .*({cause})"):
        list(read_boards(tmp_path / name))


def test_memory_does_not_grow_with_the_file(tmp_path):
    path = tmp_path / "big.pbn"
    path.write_text((f"{DEAL}{{{'word ' * 2000}}}\n\n") * 600)
    tracemalloc.start()
    count = sum(1 for _ in read_boards(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 600
    assert peak < path.stat().st_size / 4
