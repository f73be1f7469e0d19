"""The commands with a Bridgeote sheet, in English and French."""

from pathlib import Path

import pytest

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "bridgeote.pbn"
HAND = "AV97.AT.RD.8"
SHEET = """\
format: 1
game: bridgeote
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 80TA, when: "has(jack, H)", says: Jacks}
      - {call: 90S, when: spades >= 4, says: Long spades, artificial: true, forcing: round}
      - {call: 80SA, when: aces >= 2, says: Aces}
translate:
  fr:
    Long spades: Du pique
"""


@pytest.fixture
def belote(run, folder):
    (folder / "belote.yaml").write_text(SHEET, encoding="utf-8")
    return lambda *args: run(*args, "--system", "belote.yaml")


def rows(result):
    assert (result.code, result.err) == (0, "")
    return [" ".join(line.split()) for line in result.out.splitlines()]


def test_bid_gives_the_step(belote):
    assert rows(belote("bid", HAND))[0] == "90S (+2) Long spades [artificial, forcing for one round]"
    assert belote("bid", HAND, "--json").json["step"] == 2


def test_bid_in_french(belote):
    assert rows(belote("bid", HAND, "--lang", "fr")) == [
        "90♠ (+2) Du pique [conventionnel, forcing pour un tour]",
        "Montre : 4+ cartes à pique, dénie le valet de cœur",
        "Règle : belote.yaml:8",
    ]


def test_explain_gives_each_step(belote):
    calls = "90S X 100H 120TA CAPOT-SA"
    assert [call.get("step") for call in belote("explain", calls, "--json").json["calls"]] == [
        2,
        None,
        1,
        3,
        None,
    ]
    assert any(row.startswith("North 120TA (+3)") for row in rows(belote("explain", calls)))


def test_explain_in_french(belote):
    lines = rows(belote("explain", "90S X P P P", "--lang", "fr"))
    heads = [" ".join(line.split()[:2]) for line in lines if line and not line.startswith("Montre")]
    assert {"Est 90♠", "Sud Contre", "Ouest Passe", "Nord Passe"} <= set(heads)
    assert lines[-1] == "Contrat : 90♠ contré par Est"


def test_the_rules_tried_in_french(belote):
    lines = rows(belote("explain", "--hand", HAND, "--why-not", "80SA", "--all", "--lang", "fr"))
    assert {
        f"Est a {HAND} et annonce",
        "Règles essayées, dans l'ordre",
        "ligne 7 80TA il faut has(jack, H) (has(jack, ♥): non)",
        "ligne 8 90♠ convient : c'est l'annonce",
        "Pourquoi pas 80SA ?",
        "ligne 9 80SA convient aussi, mais la règle de 90♠ passe avant",
    } <= set(lines)


def test_eval_has_a_column_for_each_strain(belote):
    assert {"Points hand ♠ ♥ ♦ ♣ TA SA", "card_points 73 41 41 41 73 82", "Shape hand ♠ ♥ ♦ ♣"} <= set(
        rows(belote("eval", HAND))
    )
    found = belote("eval", HAND, "--json").json["measures"]
    assert (found["belotes(TA)"], found["belotes(SA)"], "length(TA)" in found) == (20, 0, False)


def test_eval_in_french(belote):
    lines = rows(belote("eval", HAND, "--lang", "fr"))
    assert {"Distribution main ♠ ♥ ♦ ♣", "has(ace) oui oui non non"} <= set(lines)
    assert "jacks Le nombre de valets." in rows(belote("eval", "--list", "--lang", "fr"))


def test_a_file_is_bid_written_and_read_again(run):
    system = "--system", "bridgeote36"
    first = run("auction", EXAMPLE, "--json", "-o", "bid.pbn", *system)
    again = run("auction", "bid.pbn", "--json", "--compare", *system)
    assert (first.code, again.code, len(first.objects)) == (0, 0, 6)
    assert [board | {"recorded": board["calls"]} for board in first.objects] == again.objects
    assert run("auction", EXAMPLE, "--board", 2, *system).out.startswith("Board 2. Dealer East.\n")


def test_a_recorded_auction_starts_on_the_dealers_left(belote, folder):
    deal = "E:A9.RV87.TD.D DV8.9.R7.TRB TR.DB.A.A987 B7.AT.BV98.V"
    (folder / "one.pbn").write_text(f'[Deal "{deal}"]\n[Auction "S"]\n100 SA Pass CAPOT-D X AP\n')
    board = belote("auction", "one.pbn", "--json", "--compare").json
    assert (board["dealer"], board["recorded"]) == ("E", ["100SA", "P", "CAPOT-D", "X", "P", "P", "P"])
