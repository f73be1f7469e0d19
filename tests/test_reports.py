"""Kinds of fault that users reported in other programs for bridge, belote and YAML.

The inputs are our own, and the right calls are model-labelled.
"""

import json
import re
from dataclasses import replace
from urllib.parse import quote

import pytest
import sheetkit

import bidsys
from bidsys.cli import main
from bidsys.deals import composed_deals
from bidsys.errors import CallError, HandError, IllegalCallError
from bidsys.formats import Board, read_boards, viewer_link, write_boards
from bidsys.games import BRIDGE, BRIDGEOTE, Card, bridge_tricks, bridgeote_tricks
from bidsys.play import Play

CARDS = "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"
DEAL = BRIDGE.deal(CARDS)
TAG = f'[Deal "{CARDS}"]\n'
AUCTION = '[Auction "N"]\n1NT =1= Pass 3NT Pass\nPass Pass\n'
PLAYED = f'{TAG}{AUCTION}[Note "1:12-14"]\n[Play "E"]\nHQ HA H3 H4\n*\n'
SOUTH, WEST, NORTH, EAST = "ST98HA98DKQT7CAJ4", "S764H763D6532C865", "SAQ32HK54DJ8CKT97", "SKJ5HQJT2DA94CQ32"
HANDS = f"{SOUTH},{WEST},{NORTH},{EAST}"
MD = f"md|4{HANDS}|"


@pytest.fixture(scope="module")
def sayc():
    return bidsys.load("sayc")


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "in.txt").write_text(text, "utf-8")
        return list(read_boards(tmp_path / "in.txt"))

    return read


@pytest.fixture
def written(tmp_path):
    def written(name, *boards):
        write_boards(tmp_path / name, boards)
        return (tmp_path / name).read_text("latin-1")

    return written


@pytest.mark.parametrize(
    "prose",
    [
        "Mean points: 12.4\nProduced 1 hands\n",
        "Generated 412 hands\nInitial random seed 17\nTime needed 0.01 sec\n",
        "1NT openings: 3\nPass rate: 12%\n",
        "Frequency | hcp | count |\n 12 | 4 |\n",
        "-----\n=====\n```\n</pre>\n",
    ],
)
@pytest.mark.parametrize("gap", ["\n", ""])
def test_text_around_the_boards_loses_nothing(read, prose, gap):
    for board in (TAG, TAG + AUCTION, f'{TAG}{AUCTION}[Note "1:12-14"]\n', PLAYED, f"{MD}mb|1N|\n"):
        assert read(f"{prose}{gap}{board}{gap}{prose}") == read(board)
        assert read(f"{board}{gap}{prose}{gap}{board}") == read(board) * 2


@pytest.mark.parametrize("prose", ["[Board 1] was fun", "Points {draft", '[see "notes" below]'])
def test_text_around_the_boards_may_have_brackets(read, prose):
    assert read(f"{prose}\n\n{TAG}\n{prose}\n") == read(TAG)


@pytest.mark.parametrize("mark", ["?", "??", " ? ", "-", "*", "N/A", "Unknown", "????.??.??"])
def test_a_mark_for_unknown_is_no_value(read, written, sayc, mark):
    names = ("Event", "Date", "Board", "North", "Dealer", "Contract", "Declarer", "Result", "Auction", "Play")
    (board,) = read(TAG + "".join(f'[{name} "{mark}"]\n' for name in names))
    assert board == Board(deal=DEAL)
    assert sayc.auction(board.deal, board.dealer, board.vulnerable).auction.is_over
    assert '[Declarer "?"]\n[Contract "?"]\n[Result "?"]\n' in written("out.pbn", board)


def test_a_mark_for_unknown_leaves_the_vulnerability_to_the_number_but_a_dash_does_not(read):
    boards = read("\n".join(f'[Board "4"]\n[Vulnerable "{mark}"]\n{TAG}' for mark in ("?", "N/A", "-")))
    assert [board.vulnerable for board in boards] == ["All", "All", "None"]


def test_lin_with_an_unknown_vulnerability_has_nobody_vulnerable_as_in_the_viewer(read):
    assert read(f"pn|?,?,?,?|{MD}ah|Board 4|sv|?|rs|?|mc|?|") == [Board("4", DEAL, "E", "None")]


@pytest.mark.parametrize("mark", ["-", "–", "?", "...", "…", "-.-.-.-", "????.???.???.???"])
def test_a_mark_for_an_unknown_hand_is_no_hand(read, mark):
    assert read(TAG.replace("KJ5.QJT2.A94.Q32", mark))[0].deal == DEAL
    assert read(MD.replace(WEST, mark))[0].deal == DEAL


def test_written_pbn_keeps_the_standard(written):
    auction = BRIDGE.auction("1NT P 3NT P P P")
    played = Board("1", DEAL).with_auction(auction, {0: 'a "weak" notrump'})
    played = played.with_play(Play.start(DEAL, auction, "HQ HA H3 H4"))
    passed = Board("2", DEAL).with_auction(BRIDGE.auction("P P P P", "E"))
    first, second = written("out.pbn", played, passed).split("\n\n")
    mandatory = "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring"
    names = f"{mandatory} Declarer Contract Result Auction Note Play"
    assert re.findall(r"(?m)^\[(\w+)", first) == names.split()
    assert first.endswith(f'{AUCTION}[Note "1:a \\"weak\\" notrump"]\n[Play "E"]\nHQ HA H3 H4')
    assert '[Declarer ""]\n[Contract "Pass"]\n[Result ""]\n' in second
    assert f'[Deal "{DEAL.pbn("E")}"]' in second


def test_written_pbn_ends_an_auction_and_spells_a_comment_as_the_standard_does(read, written):
    board = Board(deal=DEAL, auction=BRIDGE.auction("1C P"), comments={"Deal": ("Lead the ♠4",)})
    text = written("out.pbn", board, replace(board, tags={"Contract": "3NT", "Declarer": "S"}))
    assert re.findall(r"1C Pass (.)", text) == ["+", "*"]
    assert "{Lead the \\S4}" in text
    assert read(text)[0].comments == board.comments


@pytest.mark.parametrize(
    "text",
    [
        MD,
        MD.replace(EAST, ""),
        MD.replace(f",{EAST}", ""),
        MD.replace(EAST, "SHDC"),
        MD.replace(SOUTH, ""),
        MD.replace(NORTH, "S23QAH45KD8JC79TK"),
        MD.replace(NORTH, "CKT97DJ8HK54SAQ32"),
        MD.replace("T", "10"),
        MD.lower(),
        MD[:-1],
        f"qx|o1|st||{MD}\nrh||ah|Board 1|sv|0|pg||",
        f"https://www.bridgebase.com/tools/handviewer.html?bbo=y&lin={quote(MD)}",
        f"https://www.bridgebase.com/tools/handviewer.html?d=e&s={SOUTH}&w={WEST}&n={NORTH}",
        quote(MD),
        f"""<a href="handviewer.html?myhand=M-1" onclick="hv_popuplin('pn|a,b,c,d|{quote(MD)}')">""",
        f'[Dealer "E"][Deal "{DEAL.pbn("W").lower()}"]',
    ],
)
def test_every_usual_form_of_a_format_is_read(read, text):
    (board,) = read(text)
    assert (board.deal, board.dealer) == (DEAL, "E")


@pytest.mark.parametrize(("dealer", "digit"), [("S", 1), ("W", 2), ("N", 3), ("E", 4)])
def test_hands_stay_in_their_seats_on_export(read, written, dealer, digit):
    names = {"South": "Sue", "West": "Wu", "North": "Ned", "East": "Eve"}
    board = Board("1", DEAL, dealer, tags=names)
    assert f"|pn|Sue,Wu,Ned,Eve|st||md|{digit}{HANDS}|" in written("out.lin", board)
    for text in (written("out.lin", board), written("out.pbn", board), viewer_link(board)):
        assert read(text) == [board]


@pytest.mark.parametrize("south", ["AKxxx.Qx.Jxx.xxx", "AKXXX.QX.JXX.XXX", "♠AK××× ♥Q× ♦J×× ♣×××"])
def test_small_cards_can_be_written_x(south):
    deal = next(composed_deals({"S": south, "N": "xxxx.Axx.Kxx.Axx"}, seed=1))
    assert re.sub("[2-9]", "x", f"{deal['S']} {deal['N']}") == "AKxxx.Qx.Jxx.xxx xxxx.Axx.Kxx.Axx"
    assert BRIDGE.hand(south).shape == (5, 2, 3, 3)
    with pytest.raises(HandError, match="too few small spades"):
        next(composed_deals({"S": south, "N": "987654..."}, seed=1))


MISTYPED = "3NTXXX 4SXXXX 3NNT 3NTT 33NT 8NT 0S 03NT 3 NT 4SH 4HS 4SN 4SD 4S4 X4S 4XS 4SX-X 4S* 4S! 4Z"


@pytest.mark.parametrize("typed", [*(f"{each}=" for each in MISTYPED.split()), "3NT==", "4S--1", "4S-1X"])
def test_a_mistyped_contract_is_not_read_as_another(capsys, typed):
    assert main(["score", typed]) == 2
    out, err = capsys.readouterr()
    assert (out, f"'{typed}'" in err, "4SX-1" in err) == ("", True, True)


@pytest.mark.parametrize("typed", ["3NTXXX", "4S-", "-4S", "4S=", "4S+1", "4S X X"])
def test_a_mistyped_contract_is_refused_by_the_library_too(typed):
    with pytest.raises(CallError, match=re.escape(f"'{typed}' is not a contract")):
        bidsys.score(typed, tricks=10)


def test_a_mistyped_contract_has_well_typed_neighbours(capsys):
    assert [main(["score", typed, "--json"]) for typed in ("3NTXX=", "3ntx=", "3N=")] == [0, 0, 0]
    assert [json.loads(line)["score"] for line in capsys.readouterr().out.splitlines()] == [800, 550, 400]


def test_a_doubled_artificial_bid_does_not_become_the_contract(sayc):
    call = sayc.bid("AKJ742.KQ5.83.A4", "1S P 3S P 4C X P P").call
    assert call.is_bid
    assert call.strain != "C"


def test_a_call_promises_no_cards_that_the_bidder_lacks(sayc):
    decision = sayc.bid("K84.962.AQ.KJ973", "1C P 1D P")
    assert (decision.call.text, "balanced" in decision.says.lower()) == ("1NT", True)
    assert decision.meaning.allows("K84.962.AQ.KJ973")


def test_a_convention_does_not_fire_where_the_call_is_natural(sayc):
    assert sayc.bid("KQ4.AJ3.KQ72.J85", "1NT P 4C P 4H P 4NT P").call.text == "P"
    meaning = sayc.read("1NT P 4C P 4H P 4NT")[-1]
    assert (meaning.artificial, "blackwood" in meaning.says.lower()) == (False, False)


@pytest.mark.parametrize(
    ("game", "legal", "illegal"),
    [
        (BRIDGEOTE, "80S X", "80S P X"),
        (BRIDGEOTE, "80S P P X", "80S X P X"),
        (BRIDGEOTE, "80S X XX", "80S X P XX"),
        (BRIDGEOTE, "80S X 90S X", "X"),
        (BRIDGEOTE.variant({"players": 6}), "80S P P P P X", "80S P P P X"),
        (BRIDGEOTE.variant({"players": 3}), "80S P X", "80S P P X"),
        (BRIDGE, "1S P P X", "1S P X"),
        (BRIDGE, "1S X P P XX", "1S P XX"),
    ],
)
def test_a_player_cannot_double_their_own_side(game, legal, illegal):
    assert game.auction(legal).doubled == len(legal.split()[-1])
    with pytest.raises(IllegalCallError, match=f"^{illegal.split()[-1]} by . is illegal"):
        game.auction(illegal)


@pytest.mark.parametrize(
    ("laws", "cards", "strain", "master"),
    [
        (bridgeote_tricks, "H9 HT CA HV", "SA", "HT"),
        (bridgeote_tricks, "H9 HT CA HV", "TA", "HV"),
        (bridgeote_tricks, "H9 HT CA HV", "S", "HT"),
        (bridgeote_tricks, "HA HT H9 HR", "H", "H9"),
        (bridgeote_tricks, "HA S7 HT S8", "S", "S8"),
        (bridgeote_tricks, "HV HB H9 H8", "SA", "HB"),
        (bridgeote_tricks, "H7 SV DV CV", "TA", "H7"),
        (bridge_tricks, "H9 HT CA HJ", "NT", "HJ"),
        (bridge_tricks, "HA S2 S3 CA", "S", "S3"),
    ],
)
def test_the_right_card_wins_the_trick(laws, cards, strain, master):
    assert cards.split()[laws.winner([Card(*card) for card in cards.split()], strain)] == master


SHEET = """\
format: 1
name: Club
define:
  strong: hcp >= 16
sections:
  - title: Openings
    after: ""
    rules:
      - call: 1S
        when: hcp >= 12
"""


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        (SHEET + "        when: spades >= 5\n", "when", 11),
        (SHEET + '        "when": spades >= 5\n', "when", 11),
        (SHEET + "      - {call: 1H, call: 1D}\n", "call", 11),
        (SHEET + "sections: []\n", "sections", 11),
        (SHEET.replace("sections:", "  strong: hcp >= 17\nsections:"), "strong", 5),
    ],
    ids=["in a rule", "quoted", "on one line", "at the top", "a definition"],
)
def test_a_repeated_yaml_key_is_refused(text, key, line):
    with pytest.raises(bidsys.SheetError, match=rf"club\.yaml:{line}:\d+: .*'{key}'"):
        sheetkit.load(text)
