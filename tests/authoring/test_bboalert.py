"""BBOalert's data, looked up as that extension does it at a table."""

import random

import pytest
import sheetkit

import bidsys
from bidsys.authoring.notes import bboalert_data, likely, notes_text, system_notes
from bidsys.authoring.notes.bboalert import explanation
from bidsys.authoring.notes.model import Line
from bidsys.cli import main
from bidsys.games.names import Names

SHEET = """
sections:
  - after: ""
    rules:
      - call: 1NT
        when: balanced and (15 <= hcp <= 17 if vulnerable else 12 <= hcp <= 14)
        says: Balanced
        announce: "{hcp}"
      - {call: 1S, when: spades >= 5 and hcp >= (9 if seat == 3 else 12), says: Five spades}
      - {call: 2H, when: hearts >= 6 and seat < 4, says: Weak}
  - after: 1S
    if: passed_hand
    rules:
      - call: 2C
        when: spades >= 3
        says: Drury
        artificial: true
        then: [{call: 2D, says: Sound, artificial: true}]
  - after: 1NT (X)
    rules:
      - {call: XX, when: clubs >= 5, says: Rescue, artificial: true, forcing: round}
      - {call: P, says: Asks for a redouble, alert: true}
  - after: (1D)
    rules:
      - {call: 2D, when: spades >= 5 and hearts >= 5 and they_vulnerable, says: Majors, artificial: true}
"""
SMALL = "sections: [{after: '', rules: [{call: 1C, when: hcp >= 16, says: Strong, artificial: true}]}]"


@pytest.fixture(scope="module", autouse=True)
def few_turns():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(likely, "MOST_TURNS", 300)
        yield


@pytest.fixture(scope="module")
def system():
    return sheetkit.load(SHEET)


@pytest.fixture(scope="module")
def data(system):
    return bboalert_data(system)


def told(data, context, call, vulnerability="@n@N", off="no block"):
    """The last record that fits, with or without the leading passes, among the blocks that are on."""
    found, on = "", True
    for fields in (row.split(",") for row in data.splitlines()[1:]):
        if fields[0] == "Option":
            name = "".join(fields[1:])
            on = ("@" not in name or name.endswith(vulnerability)) and not name.startswith(off)
        elif on and fields[1] == call and fields[0] in (context, context.lstrip("-")):
            (found,) = fields[2:]
    return found


@pytest.mark.parametrize(
    ("context", "call", "vulnerability", "start"),
    [
        ("", "1N", "@n@V", "12-14; Balanced"),
        ("--", "1N", "@v@N", "15-17; Balanced"),
        ("--", "1S", "@n@N", "Five spades; 12+ HCP"),
        ("----", "1S", "@v@V", "Five spades; 9+ HCP"),
        ("------", "1S", "@n@N", "Five spades; 12+ HCP"),
        ("----", "2H", "@n@N", "Weak"),
        ("------1S--", "2C", "@n@V", "Drury"),
        ("----1S--2C--", "2D", "@v@N", "Sound"),
        ("1NDb", "Rd", "@n@N", "Rescue; 5+ !C; forcing"),
        ("--1NDb", "--", "@n@N", "Asks for a redouble"),
        ("1D", "2D", "@n@V", "Majors"),
        ("--1D", "2D", "@v@V", "Majors"),
    ],
)
def test_a_call_is_explained_for_its_seat_and_vulnerability(data, context, call, vulnerability, start):
    assert told(data, context, call, vulnerability).startswith(start)


@pytest.mark.parametrize(
    ("context", "call"), [("------", "2H"), ("1S--", "2C"), ("--1S--", "2C"), ("1D", "2D"), ("", "--")]
)
def test_nothing_is_said_where_the_agreement_does_not_hold(data, context, call):
    assert told(data, context, call, "@v@N") == ""


def test_natural_calls_can_be_switched_off(data):
    assert told(data, "", "1S", off="Natural_calls") == ""
    assert told(data, "", "1N", off="Natural_calls").startswith("12-14")


def test_every_call_of_random_deals_gets_its_own_meaning(system, data):
    cards, shuffler, explained = (
        [(suit, rank) for suit in range(4) for rank in "AKQJT98765432"],
        random.Random(1),
        0,
    )
    for number in range(80):
        shuffler.shuffle(cards)
        hands = [cards[seat::4] for seat in range(4)]
        deal = " ".join(
            ".".join("".join(r for s, r in hand if s == suit) for suit in range(4)) for hand in hands
        )
        bid, context = (
            system.auction(f"N:{deal}", "NESW"[number % 4], shuffler.choice(["None", "NS", "EW", "All"])),
            "",
        )
        for place, decision in enumerate(bid.decisions):
            call, meaning = {"P": "--"}.get(decision.call.text, decision.call.text[:2]), decision.meaning
            we, they = (bid.auction.is_vulnerable(bid.auction.seat_at(place + on)) for on in (0, 1))
            line = Line.of(meaning, system.game.auction(bid.calls[:place]), meaning.shows)
            wanted = explanation(line, Names()) if meaning.says else ""
            assert told(data, context, call, f"@{'nv'[we]}@{'NV'[they]}") == wanted
            context, explained = context + call, explained + bool(wanted)
    assert explained > 40


def test_the_opponents_agreements_are_not_taken_for_ours(system):
    data = bboalert_data(system, sheetkit.load(SMALL))
    assert "Strong" not in data
    assert told(data, "--", "1S").startswith("Five spades") and told(data, "1D", "2D", "@n@V")


def test_a_sheets_text_is_no_command_field_or_record():
    says = "@T %x% a,b #c <b> &comma; !S |\nImport,x\u2028\x1b\\"
    text = explanation(Line("1C", "1C", says=says), Names())
    assert text == "＠T ％x％ a;b ＃c ＜b> ＆comma; ！S ｜ Import;x \ufffd＼"


@pytest.mark.parametrize(
    ("says", "text"),
    [
        ("x" * 69, "x" * 69),
        ("x" * 70, "5-9 HCP; " + "x" * 57 + "..."),
        ("Long hearts " * 7, "Long !H " * 6 + "Long !H; 5-9 HCP"),
        ("Weak " * 20, "5-9 HCP; " + "Weak " * 10 + "Weak..."),
        ("Weak " * 20 + "hand, or strong", "5-9 HCP; " + "Weak " * 9 + "Weak...; or ..."),
    ],
)
def test_an_explanation_fits_the_box_and_shows_where_it_was_cut(says, text):
    assert explanation(Line("2D", "2D", says=says, shows=("5-9 HCP",)), Names()) == text
    assert len(text) <= 69


def test_the_command_and_the_library_agree(tmp_path, capsys):
    sheet, file = str(sheetkit.write(SMALL)), tmp_path / "alerts.txt"
    assert main(["notes", sheet, "--format", "bboalert", "-o", str(file), "-o", "-"]) == 0
    assert capsys.readouterr().out == file.read_text("utf-8") == "BBOalert\n,1C,Strong; 16+ HCP\n"
    assert notes_text(system_notes(bidsys.load(sheet)), "bboalert") == file.read_text("utf-8")
