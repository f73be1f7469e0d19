"""`bidsys deal`."""

import base64
import hashlib
import json
import re
from collections import Counter

import pytest

import bidsys
from bidsys import Deal
from bidsys.deals import numbered, random_deals
from bidsys.formats import read_boards
from bidsys.games import BRIDGEOTE


def test_the_lesson_of_the_manual(run):
    calls = "1NT P 2C P 2H P 4H"
    flags = "--system", "nice_ideas", "--auction", calls, "--dealer", "N", "-n", 16, "--seed", 1
    assert run("deal", *flags, "-o", "lesson.pbn") == (0, "", "")
    boards, system = list(read_boards("lesson.pbn")), bidsys.load("nice_ideas")
    assert [board.number for board in boards] == [str(number) for number in range(1, 17)]
    assert len({board.deal for board in boards}) == 16
    for board in boards:
        assert (board.dealer, board.vulnerable) == ("N", "None")
        assert str(board.auction).startswith(calls)
        assert board.auction == system.auction(board.deal).auction
        assert "Stayman" in board.notes[2]


def test_plain_deals_follow_the_boards_and_are_not_bid(club):
    deals = random_deals(5)
    assert club("deal", "-n", 2, "--seed", 5, "--json").objects == [
        {"board": 1, "deal": str(next(deals)), "dealer": "N", "vulnerable": "None"},
        {"board": 2, "deal": str(next(deals)), "dealer": "E", "vulnerable": "NS"},
    ]


def test_numbered_deals(club):
    shown = club("deal", "--number", 41, "-n", 2, "--auction", "", "--json").objects
    assert [board["deal"] for board in shown] == [str(numbered(41)), str(numbered(42))]
    assert [(board["dealer"], board["calls"][-1]) for board in shown] == [("N", "P"), ("E", "P")]
    assert club("deal", "--number", 1).out.split("\n")[:4] == [
        "Board 1. Dealer North. None vulnerable.",
        "",
        "           North, 1 HCP",
        "           ♠ J106432",
    ]


def test_a_seat_takes_cards_and_conditions(club):
    flags = "--south", "-.AK..", "--south", "spades == 0 or hcp > 37", "--south", "balanced or clubs == 7"
    for board in club("deal", *flags, "--west", "semi_balanced", "-n", 5, "--json").objects:
        deal = Deal(board["deal"])
        assert (deal["S"]["S"], deal["S"]["H"][:2], deal["S"].shape[3]) == ("", "AK", 7)
        assert min(deal["W"].shape) >= 2


def test_the_page_explains_the_calls(club):
    assert re.search(r"South +3NT +To play", club("deal", "--auction", "1NT P 3NT").out)


def test_rotation_gives_each_seat_each_auction(club):
    flags = "--auction", "1NT P 3NT", "--auction", "1S", "--vulnerable", "NS", "--rotate", "-n", 8
    shown = club("deal", *flags, "--seed", 1, "--json").objects
    assert [(board["dealer"], board["vulnerable"]) for board in shown[:4]] == [
        ("N", "NS"),
        ("E", "EW"),
        ("S", "NS"),
        ("W", "EW"),
    ]
    assert {(board["dealer"], board["calls"][0]) for board in shown} == {
        (seat, call) for seat in "NESW" for call in ("1NT", "1S")
    }


def test_rotation_takes_cards_and_systems_along(club):
    flags = "--north", "AQ32.K54.J8.QT97", "--opponents-option", "nt_min=20", "--option", "nt_min=12"
    shown = club("deal", *flags, "--auction", "1NT", "--rotate", "-n", 4, "--json").objects
    assert [str(Deal(board["deal"])[board["dealer"]]) for board in shown] == ["AQ32.K54.J8.QT97"] * 4
    assert [board["calls"][0] for board in shown] == ["1NT"] * 4


def test_mixed_auctions_get_equal_shares(club):
    flags = "--auction", "1NT", "--auction", "1S", "--auction", "1H", "-n", 12, "--seed", 1
    openings = [board["calls"][0] for board in club("deal", *flags, "--json").objects]
    assert Counter(openings) == {"1NT": 4, "1S": 4, "1H": 4}
    assert openings[:3] * 4 != openings


def test_all_outputs_hold_the_same_deals(club, folder):
    flags = "--auction", "1NT P 2C", "-n", 3, "-o", "a.pbn", "-o", "a.lin", "-o", "a.html", "--json"
    deals = [board["deal"] for board in club("deal", *flags).objects]
    for name in ("a.pbn", "a.lin"):
        assert [str(board.deal) for board in read_boards(name)] == deals
    page = (folder / "a.html").read_text("utf-8")
    norths = re.findall(r"North</b>.*?♠ (\w+)", page)
    assert norths == [Deal(deal)["N"]["S"].replace("T", "10") for deal in deals]
    assert page.count('<br><span class="red">♥</span> ') == 12
    assert page.count("Asks for a major [artificial, forcing for one round]") == 3
    assert not re.search(r"<script|<link|src=|url\(", page)


def test_the_policy_of_a_page_allows_its_own_style(club, folder):
    assert club("deal", "-o", "a.html").code == 0
    page = (folder / "a.html").read_bytes()
    digest = base64.b64encode(hashlib.sha256(re.search(rb"(?s)<style>(.*)</style>", page)[1]).digest())
    assert b"default-src 'none'; style-src 'sha256-" + digest + b"'" in page


def test_a_sheets_words_stay_text_in_html(club, folder):
    sheet = folder / "club.yaml"
    text = sheet.read_text("utf-8").replace("says: To play", "says: <i>Game</i> & out")
    sheet.write_text(text.replace("name: Club", "name: <u>Club</u>"), "utf-8")
    assert club("deal", "--auction", "1NT P 3NT", "--title", "R&D", "-o", "R&D.html").code == 0
    page = (folder / "R&D.html").read_text("utf-8")
    for escaped in ("&lt;i&gt;Game&lt;/i&gt; &amp; out", "&lt;u&gt;Club", "<title>R&amp;D</title>"):
        assert escaped in page


def test_one_command_writes_a_machines_file_and_both_handouts_of_the_same_boards(club, folder):
    (folder / "intro.txt").write_text("First <b>this</b>\n\nThen that", "utf-8")
    flags = "--auction", "1NT P 2C", "-n", 4, "--intro-file", "intro.txt", "--makeable", "estimate"
    shown = club("deal", *flags, "-o", "a.dup", "-o", "t.html", "--pupils", "p.html", "--json").objects
    assert [(each["deal"], each["dealer"], each["vulnerable"]) for each in shown] == [
        (str(board.deal), board.dealer, board.vulnerable) for board in read_boards("a.dup")
    ]
    assert all(each["calls"][:3] == ["1NT", "P", "2C"] for each in shown)
    teachers, pupils = ((folder / name).read_text("utf-8") for name in ("t.html", "p.html"))
    for page in teachers, pupils:
        norths = re.findall(r"North</b>.*?♠ (\w+)", page)
        assert norths == [Deal(each["deal"])["N"]["S"].replace("T", "10") for each in shown]
        assert "Dealer West, All vulnerable" in page and "First &lt;b&gt;this&lt;/b&gt;</p>" in page
    for answer in ("1NT", "2♣", "Pass", "Asks for a major", "Contract", "Estimate"):
        assert answer in teachers and answer not in pupils


def test_the_chapters_are_listed_and_name_the_handout(club, folder):
    assert club("deal", "--list", "--json").json["chapters"]["club"] == ["Openings", "Answers"]
    assert club("deal", "--chapter", "answers", "-o", "a.html", "--makeable", "none").code == 0
    page = (folder / "a.html").read_text("utf-8")
    assert "<title>Answers</title>" in page and "After 1NT – Pass" in page and "Makeable" not in page


def test_bridgeote(run, folder):
    flags = "--system", "bridgeote36", "--auction", "80S P 90S", "--rotate", "-n", 2
    assert run("deal", *flags, "-o", "b.pbn", "-o", "b.html").code == 0
    boards = list(read_boards("b.pbn", game=BRIDGEOTE))
    assert [(board.dealer, str(board.auction)[:9]) for board in boards] == [
        ("N", "80S P 90S"),
        ("E", "80S P 90S"),
    ]
    assert "vulnerable" not in (folder / "b.html").read_text("utf-8")


def test_a_seed_gives_the_same_deals_in_another_process(club, spawn):
    flags = "deal", "--auction", "1NT P 2C", "--east", "points > 7 and aces == 0", "--seed", "3", "--json"
    out, _ = spawn(*flags, PYTHONHASHSEED="7").communicate()
    assert json.loads(out) == club(*flags).json


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["-n", 0], "from 1 to 1,000,000"),
        (["-o", "deals.txt"], "End it with .pbn, .lin, .dup, .bri, .dge, .html or .htm"),
        (["-o", "nowhere/deals.html"], "its folder does not exist"),
        (["--pupils", "a.pbn"], "End it with .html or .htm"),
        (["-o", "a.html", "--pupils", "./a.html"], "two different files"),
        (["-o", "a.dup", "-n", 2, "--dealer", "N"], "Leave out --dealer"),
        (["-o", "a.dup", "-n", 100], "99"),
        (["--title", "Lesson"], "are for a handout"),
        (["-o", "a.html", "--makeable", "all"], "exact, estimate or none"),
        (["-o", "a.html", "--intro-file", "none.txt"], "cannot read the introduction 'none.txt'"),
        (["--number", 3, "--seed", 1], "a numbered deal is fixed"),
        (["--number", 0], "1 or more"),
        (["--dealer", "Q"], "not a seat"),
        (["--north", "AKZ.2.3.4"], "'Z' in 'AKZ.2.3.4' is not a card"),
        (["--north", "AK.2.3"], "is not a hand"),
        (["--north", "A...", "--north", "K..."], "given cards twice"),
        (["--north", "balansed"], "Did you mean 'balanced'?"),
        (["--auction", "1NT", "--auction", "7NT"], "7NT as the first call is outside the system"),
    ],
)
def test_bad_input(club, flags, message):
    code, out, err = club("deal", *flags)
    assert (code, out) == (2, "")
    assert message in err
