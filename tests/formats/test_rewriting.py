"""Rewriting a file keeps what it was not asked to change, in the forms that the standard allows."""

import pickle

import pytest

from bidsys.formats import read_boards, write_boards
from bidsys.games import BRIDGE

DEAL = '[Dealer "S"]\n[Deal "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"]\n'
BID = f'{DEAL}[Auction "S"]\n1NT Pass 3NT Pass\nPass Pass\n'
TRICK = '[Play "W"]\nH7 H4 HT HA\n'
HANDS = "md|1ST98HA98DKQT7CAJ4,S764H763D6532C865,SAQ32HK54DJ8CKT97,|sv|o|"
MATCH = f"""\
vg|Town cup,Final,I,3,3,Lille,7,Nice,0|rs|3NS=,2DS+1|pn|a,b,c,d,e,f,g,h|pg||
qx|o3|{HANDS}nt|hello|mb|1N!|an|12-14, no 5 !S|nt|weak|mb|p|mb|3N!|mb|p|mb|p|mb|p|
pc|H7|nt|a good lead|pc|H4|mc|9|
qx|c3|{HANDS}mb|2D|an|natural|mb|p|mb|p|mb|p|mc|9|
"""


@pytest.fixture
def rewrite(read, tmp_path):
    """Reads a text, takes it through files with some endings, and gives the last one's text."""

    def rewrite(text, *endings):
        boards = read(text)
        for ending in endings or [".pbn"]:
            write_boards(path := tmp_path / f"out{ending}", boards)
            boards = list(read_boards(path))
        return path.read_text("utf-8")

    return rewrite


@pytest.mark.parametrize(
    "part",
    [
        "{Makes\n% of the time: 50}\n",
        "{a { brace, and \\SAxx}\n",
        "; a } brace\n",
        '[Declarer "^N"]\n[Contract "3NT"]\n[Result "^9"]\n',
        '[Auction "S"]\n{first}\n1NT $1 $25\n{second}\nPass Pass Pass\n{third}\n',
        '[Auction "S"]\n1NT =1= Pass Pass Pass\n[Note "1:Alert: 5 \\H"]\n{after the notes}\n',
        '[Auction "S"]\n1NT Pass *\n',
        '[Auction "S"]\n1NT Pass +\n',
        '[Auction "S"]\n1NT ^I 1C =1= ^S X\nAP\n[Note "1:accepted"]\n',
        f"{TRICK}^R S7 DJ DA ^L D7\n*\n",
        f"{TRICK}- - - +\n",
        '[Play "W"]\nH7 =1= $7\n{top}\nH4 HT HA\n*\n[Note "1:of nothing"]\n',
    ],
)
def test_a_part_of_a_game_is_unchanged(rewrite, part):
    assert part in rewrite(DEAL + part)
    assert rewrite(DEAL + part, ".pbn", ".pbn") == rewrite(DEAL + part)


def test_suffixes_become_glyphs(rewrite):
    written = rewrite(f'{DEAL}[Auction "S"]\n1NT!? Pass ?? AP\n[Play "W"]\nH7! - - -\n*\n')
    assert "1NT $5 Pass $4 Pass Pass\n" in written
    assert "H7 $7 - - -\n" in written


def test_an_irregular_auction_starts_with_the_dealer_and_has_four_calls_a_line(rewrite):
    written = rewrite(f'{DEAL}[Auction "N"]\n- - ^S 1d!\n^I 1C pass ^S X\n*\n')
    assert '[Auction "S"]\n^S 1D $1 ^I 1C Pass\n^S X *\n' in written


def test_a_game_without_a_deal_gets_no_empty_hands(rewrite):
    assert '[Deal ""]' in rewrite('[Board "1"]\n[Dealer "N"]\n[Auction "N"]\n1NT AP\n')


def test_an_ending_keeps_its_trumps_and_its_count(rewrite):
    tags = '[Declarer "S"]\n[Contract "H"]\n[Result "EW 1"]\n[Play "W"]\nSJ SA SK SQ\n*\n'
    assert tags in rewrite(f'[Deal "N:A.2.. K.3.. Q.4.. J.5.."]\n{tags}')


def test_what_stands_between_the_boards_stays_there(rewrite):
    heading, totals = '[Event "Cup"]\n[Site "Oslo"]\n', '[TotalScoreTable "Rank;Names"]\n1 "A - B"\n'
    written = rewrite(
        f'% Dealt by hand\n{heading}\n{BID}\n%Page 2\n{DEAL}\n[Event "Cup"]\n{totals}\n{{The end}}\n'
    )
    parts = ["% Dealt by hand\n", heading, "1NT", "%Page 2\n", totals, "{The end}"]
    assert sorted(parts, key=written.index) == parts
    assert rewrite(written) == written


def test_a_note_that_no_call_has_becomes_a_comment(rewrite):
    assert "{Note 4: forgotten}" in rewrite(f'{BID}[Note "4:forgotten"]\n')


def test_a_new_auction_keeps_every_comment_outside_its_calls(read, tmp_path):
    (board,) = read(
        f'{DEAL}{{one}}\n[Result "9"]\n{{two}}\n[Auction "S"]\n1C {{three}} AP\n{TRICK}*\n{{four}}'
    )
    write_boards(tmp_path / "out.pbn", [board.with_auction(BRIDGE.auction("1D AP", "S"))])
    written = (tmp_path / "out.pbn").read_text()
    assert written.endswith('{two}\n{three}\n{four}\n[Auction "S"]\n1D Pass Pass Pass\n')
    assert "{one}" in written


@pytest.mark.parametrize("result", ['[Result "1"]\n', '[Result "EW 0"]\n', ""])
def test_an_unfinished_play_stays_unfinished(rewrite, result):
    text = result + BID + TRICK
    assert rewrite(text).endswith(TRICK)
    assert result in rewrite(text)
    assert rewrite(text, ".lin").endswith("pc|HA|pg||\n")
    assert "rs|3NS,|" in rewrite(f'[Event "Cup"]\n{text}', ".lin")
    assert rewrite(text, ".lin", ".pbn").endswith(TRICK)


@pytest.mark.parametrize("result", ["9", "0"])
def test_a_result_that_the_cards_do_not_explain_is_final(rewrite, result):
    text = f'[Result "{result}"]\n{BID}{TRICK}'
    assert rewrite(text).endswith(f"{TRICK}*\n")
    assert f"mc|{result}|" in rewrite(text, ".lin")


def test_a_match_comes_back_whole_through_pbn(read, rewrite):
    written = rewrite(MATCH, ".pbn", ".lin")
    assert written == rewrite(MATCH, ".lin")
    assert written.startswith("vg|Town cup,Final,I,3,3,Lille,7,Nice,0|rs|3NS=,2DS+1|\n")
    assert "mb|1N!|nt|weak|an|12-14, no 5 !S|mb|p|mb|3N!|" in written
    assert "pc|H7|nt|a good lead|pc|H4|" in written
    assert "PN|,,,,e,f,g,h|" in written
    assert read(written) == read(MATCH)


def test_a_comment_keeps_its_place_in_another_process(read):
    board = pickle.loads(pickle.dumps(read(MATCH)[0]))
    assert [(text, text.after) for text in board.comments["Play"]] == [("a good lead", "H7")]


def test_lin_keeps_in_comments_what_it_has_no_key_for(rewrite):
    assert "|H7|nt|of nothing|" in rewrite(f'{BID}[Play "W"]\nH7 =1=\n[Note "1:of nothing"]', ".lin")
    swapped = rewrite(f'[Declarer "^N"]\n{BID}[Play "E"]\nHQ HA H3 H4\n*', ".lin")
    assert "nt|Play: E; HQ HA H3 H4; *|" in swapped
    assert "pc|" not in swapped


def test_lin_keeps_the_comments_outside_its_played_boards(read):
    boards = read(
        "nt|welcome|vg|Cup,,I,1,5,A,0,B,0|qx|o1|nt|late start|"
        f"qx|o2|{HANDS}mb|1N|qx|o3|nt|fouled|qx|o4|{HANDS}mb|2N|qx|o5|nt|no time|qx|c5|nt|goodbye|"
    )
    assert [(board.number, board.comments) for board in boards] == [
        ("2", {"": ("welcome", "late start")}),
        ("4", {"": ("fouled",), "Auction": ("no time", "goodbye")}),
    ]


@pytest.mark.parametrize(
    ("heading", "comments"), [("Board 3: duck the lead", {"": ("Board 3: duck the lead",)}), ("Bd 3", {})]
)
def test_a_heading_that_says_more_than_the_number_is_a_comment(read, heading, comments):
    (board,) = read(f"ah|{heading}|{HANDS}")
    assert (board.number, board.comments) == ("3", comments)


@pytest.mark.parametrize("comment", ["After card SA", "Call 1, 1NT: too bold"])
def test_a_comment_that_only_looks_like_one_of_ours_stays(read, comment):
    (board,) = read(f'{DEAL}{{{comment}}}\n[Auction "S"]\n1NT =1=\n[Note "1:12-14"]\n')
    assert (board.notes, board.comments) == ({0: "12-14"}, {"Deal": (comment,)})
