"""With --lang fr, the commands for players print no English."""

import io
import re
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
HAND = "K432.AQ965.T3.98"
ENGLISH = re.compile(
    r"\b(?:the|with|to|of|by|is|has|more|needs|pass|north|east|south|west|ew|board|dealer|vulnerable"
    r"|contract|tricks?|lead|made|down|shows|rule|line|balanced|\dNT)\b",
    re.IGNORECASE,
)
AS_THE_SHEET_WRITES = re.compile(r"[Ii]l faut .*(\n {12,}.*)*|\S+\.yaml\S*")


def english_in(result):
    assert (result.code, result.err) == (0, "")
    return ENGLISH.findall(AS_THE_SHEET_WRITES.sub("", result.out))


@pytest.mark.parametrize("system", ["sayc", "nice_ideas"])
@pytest.mark.parametrize(
    "args",
    [
        ["bid", HAND, "1NT P"],
        ["explain", "1NT P 2C P 2H P 3NT all pass"],
        ["explain", "1S X", "--hand", HAND, "--why-not", "2NT", "--all"],
        ["auction", EXAMPLES / "club_night.pbn", "--play"],
        ["auction", "club.pbn", "--compare"],
        ["auction", "club.pbn", "--compare", "--brief", "--play"],
    ],
    ids=lambda args: args[0],
)
def test_bridge(run, system, args):
    assert len(english_in(run(*args, "--system", system))) > 1
    assert english_in(run(*args, "--system", system, "--lang", "fr")) == []


def test_bridgeote(run):
    args = "auction", EXAMPLES / "bridgeote.pbn", "--play", "--board", 1, "--system", "bridgeote36"
    assert english_in(run(*args, "--lang", "fr")) == []


def test_the_quiz_in_the_east_seat_against_another_system(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"3SA\n"), "utf-8"))
    args = "--auction", "1NT P", "--dealer", "W", "--opponents", "sayc", "-n", 1, "--seed", 2
    result = run("quiz", *args, "--lang", "fr")
    assert "Vous êtes en Est" in result.out and "3SA voudrait dire" in result.out
    assert english_in(result) == []


def test_a_section_of_the_quiz_is_listed_and_chosen_by_its_french_title(run):
    assert "Ouvertures fortes;" in run("quiz", "--list", "--lang", "fr").out
    french, english = (
        run("quiz", "--chapter", title, "-n", 1, "--seed", 1, "--json", "--lang", "fr").json
        for title in ("l'ouverture de 1SA", "Opening 1NT")
    )
    assert french == english and french["answer"]["call"] == "1NT"


def test_hand_records(run, folder):
    assert run("deal", "--auction", "1NT P 3NT", "-o", "a.html", "--lang", "fr").code == 0
    page = (folder / "a.html").read_text("utf-8")
    assert '<html lang="fr">' in page and "Contrat : 3SA par Nord" in page
    assert ENGLISH.findall(re.sub("<.*?>", " ", page.partition("<body>")[2])) == []
