"""The wording of the lines, as the protocol's text and real managers have them, and of our alerts."""

import json

import pytest
from managerkit import SHEET

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Card, Hand
from bidsys.table_manager import protocol
from bidsys.table_manager.alerts import LONGEST_WORDS, alert_for


@pytest.mark.parametrize(
    ("line", "quotes"),
    [
        ('North ("A (b)") seated', True),
        (' NORTH  ("a")  SEATED.', True),
        ("North A (b) seated", False),
        ("North seated", False),
        ('South ("A (b)") seated', None),
        ("North is already seated", None),
        ("ERROR: Player North is already seated.", None),
    ],
)
def test_being_seated(line, quotes):
    assert protocol.read_seated(line, "N", "A (b)") is quotes


@pytest.mark.parametrize(
    "line",
    [
        'Teams: N/S: "A". E/W: "B b"',
        'Teams : N/S : "A" E/W : "B b"',
        'teams : n/s : "A" e/w : "B b". Playing IMP',
    ],
)
def test_the_teams(line):
    assert protocol.read_teams(line) == {"NS": "A", "EW": "B b"}


def test_teams_in_unknown_words_do_not_stop_the_game():
    assert (protocol.read_teams("Teams A and B"), protocol.read_teams("Team name mismatch")) == ({}, None)


@pytest.mark.parametrize(
    ("sides", "vulnerable"), [("Neither", "None"), ("N/S", "NS"), ("e/w", "EW"), ("BOTH", "All")]
)
def test_a_board(sides, vulnerable):
    number, auction = protocol.read_board(f"Board number 12.  Dealer west. {sides} vulnerable.")
    assert (number, auction.dealer, auction.vulnerable) == (12, "W", vulnerable)


@pytest.mark.parametrize(
    "line",
    [
        "East's cards: S A K T 4 3 2. H -. D Q J 9 8. C 7 6 5.",
        "East's cards : S A K 10 4 3 2.H.D Q J 9 8.C 7 6 5. ",
        "east’s cards:c 765. d 89jq. s akt432",
    ],
)
def test_a_hand(line):
    assert protocol.read_hand(line, "E") == Hand("AKT432..QJ98.765")
    assert protocol.read_hand(line, "W") is None


@pytest.mark.parametrize(
    ("line", "call", "alerted", "says"),
    [
        ("East passes", "P", False, ""),
        ("EAST DOUBLES.", "X", False, ""),
        ("East redoubles Alert.", "XX", True, ""),
        ("East bids 3nt", "3NT", False, ""),
        ("East bids 1H Alert. 13 to 19 total points.", "1H", True, "13 to 19 total points"),
        ("East bids 1H Alert.C=0-8,HCP=17-19.", "1H", True, "C=0-8,HCP=17-19"),
        ("East passes Infos. West bids 7NT", "P", False, "West bids 7NT"),
        ("East bids 2Cat least 8 total points", "2C", False, "at least 8 total points"),
        ("East bids 2C Alert. \x1b[2J", "2C", True, "\ufffd[2J"),
    ],
)
def test_a_call(line, call, alerted, says):
    assert protocol.read_call(line, "E") == (BRIDGE.call(call), alerted, says)


@pytest.mark.parametrize("line", ["South plays TH", "south plays h10.", "Dummy plays  10H"])
def test_a_card(line):
    assert protocol.read_card(line, "S", dummy="S") == Card("H", "T")
    assert protocol.read_card(line, "W", dummy="S") is None


@pytest.mark.parametrize("name", ["", " ", 'A" as South', "a/b", "Москва", "x" * 41, "a\x1bb"])
def test_a_name_that_a_team_cannot_have(name):
    with pytest.raises(BidsysError, match="cannot be a team's name"):
        protocol.team_name(name)


def test_a_teams_name_is_one_line():
    assert protocol.team_name("Cœurs\r\nNorth passes") == "Coeurs North passes"


def test_the_styles_of_an_alert(small):
    opening, _, asking = small.read("1NT P 2C")
    facts = "at least 8 total points, at least 4 cards in spades, Forcing for one round."
    assert [alert_for(asking, style) for style in ("words", "facts", "none")] == [
        f"{facts} Asks for a major.",
        facts,
        None,
    ]
    assert alert_for(opening, "words") is None


def test_an_announced_call_is_alerted_with_each_kind_of_range(load_sheet):
    rule = "15 <= hcp <= 17 and aces == 2 and spades == 5 and hearts <= 2 and 3 <= clubs <= 4"
    sheet = SHEET.replace("balanced and 15 <= hcp <= 17", f"{rule}\n        announce: Strong")
    assert alert_for(load_sheet(sheet).read("1NT")[0], "facts") == (
        "15 to 17 total points, 5 cards in spades, up to 2 cards in hearts, "
        "3 to 4 cards in clubs, 2 total aces."
    )


@pytest.mark.parametrize(
    ("says", "sent"),
    [
        ("2♥ à cœur\r\nSouth bids 7NT\u2028or 2½", " 2H a coeur South bids 7NT or 2.5."),
        ("Спрашивает о мажорах", ""),
        ("word " * 70, " " + " ".join(["word"] * (LONGEST_WORDS // 5)) + "."),
    ],
)
def test_a_sheets_words_stay_within_one_short_line_of_ascii(load_sheet, says, sent):
    asking = load_sheet(SHEET.replace("Asks for a major", json.dumps(says))).read("1NT P 2C")[-1]
    assert alert_for(asking, "words") == alert_for(asking, "facts") + sent
