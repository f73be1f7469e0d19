"""`bidsys simulate` and its functions, on few layouts."""

import re
import shlex
import sys
from pathlib import Path

import pytest

import bidsys
from bidsys.simulation import simulate_contracts, simulate_leads

pytest.importorskip("endplay")

SOLID = "AKQJT98765432..."
LONG_SUIT = "AKQJT98.32.32.32"
MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "simulate.md").read_text("utf-8")


def test_thirteen_spades_make_seven_and_leave_the_other_side_nothing(club):
    found = club(
        "simulate", SOLID, "--contract=7S", "--contract=1SX:E", "--vulnerable=NS", "-n3", "--json"
    ).json
    assert (found["seat"], found["layouts"], found["relaxed"]) == ("N", 3, [])
    slam, theirs = found["contracts"]
    assert (slam["contract"], slam["declarer"], slam["makes"]["value"]) == ("7S", "N", 1)
    assert 0.4 < slam["makes"]["low"] < 0.5
    assert slam["score"] == {"value": 2210, "low": 2210, "high": 2210}
    assert (theirs["tricks"]["value"], theirs["score"]["value"]) == (0, 1700)


def test_the_other_sides_contract_is_scored_for_our_side(club):
    (only,) = club("simulate", SOLID, "1NT", "--contract=1NT", "-n2", "--json").json["contracts"]
    assert (only["declarer"], only["tricks"]["value"], only["score"]["value"]) == ("N", 0, 350)


def test_the_usual_contracts_are_legal_and_played_by_whoever_named_the_strain(club):
    found = club("simulate", SOLID, "1NT P", "-n2", "--json").json["contracts"]
    names = [f"{each['contract']}:{each['declarer']}" for each in found]
    assert names[:4] == ["7S:S", "6S:S", "4S:S", "2S:S"]
    assert {"1NT:N", "2C:S", "2D:S", "2H:S"} <= set(names)
    assert "1S:S" not in names


def test_the_figures_are_those_of_the_layouts():
    from bidsys.solver import solve

    system, seen = bidsys.load("club.yaml"), []
    found = simulate_contracts(
        system, LONG_SUIT, "1NT P", contracts=["4S:N"], layouts=4, progress=lambda *done: seen.append(done)
    )
    tricks = [solve(str(deal), "N", "S") for deal in found.deals]
    assert found.results[0].tricks.value == sum(tricks) / 4
    assert found.results[0].score.value == sum(bidsys.score("4S", each) for each in tricks) / 4
    assert all(str(system.bid(deal["N"]).call) == "1NT" for deal in found.deals)
    assert (seen[0], seen[-1]) == ((0, 4), (4, 4))


def test_a_running_suit_is_the_lead_and_equal_cards_share_a_row(club):
    result = club("simulate", LONG_SUIT, "1NT P 3NT", "--leads", "-n4")
    assert "East holds" in result.out
    assert "3NT by North" in result.out
    assert re.search(r"Lead .*\n♠A K Q J T 9 8 +100% \(51-100\)", result.out)
    assert club("simulate", LONG_SUIT, "1NT P 3NT all pass", "-n4") == result


def test_the_seed_chooses_the_layouts():
    system = bidsys.load("club.yaml")
    one, again, other = (simulate_leads(system, SOLID, "1NT P P P", layouts=2, seed=n) for n in (1, 1, 2))
    assert one == again
    assert one.deals != other.deals
    assert len(one.results) == 13


def test_french(club):
    out = club("simulate", SOLID, "1NT", "--leads", "-n2", "--lang", "fr").out
    assert all(word in out for word in ("Est a", "2 donnes", "Entame", "Fait chuter"))


def test_calls_that_do_not_fit_are_noted(club):
    result = club("simulate", SOLID, "1NT P 7NT P P P", "--seat", "N", "--contract", "7S", "-n2")
    assert result.code == 0
    assert "as North, this hand would not make these calls" in result.err
    assert "the calls of South do not fit" in result.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "give a hand"),
        (["AKQ.32"], "is not a hand"),
        ([SOLID, "-n1"], "the number of layouts is 2 or more"),
        ([SOLID, "--contract", "8S"], "'8S' is not a contract"),
        ([SOLID, "--contract", "4S:Z"], "'Z' is not a seat"),
        ([SOLID, "--leads"], "passed out"),
        ([SOLID, "1NT", "--leads", "--seat", "W"], "East leads against 1NT by North"),
        ([SOLID, "1NT", "--leads", "--contract", "4S"], "leave --contract out"),
        ([SOLID, "1NT P P P", "--contract", "4S"], "which seat holds the hand"),
    ],
)
def test_bad_input(club, words, message):
    result = club("simulate", *words)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_only_bridge(run):
    result = run("simulate", "AT9.RD.V8.7", "--system", "bridgeote36")
    assert result.code == 2
    assert "only bridge" in result.err


def test_without_the_solver_contracts_are_estimated_and_leads_are_refused(club, monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay.dds.solve", None)
    arguments = "simulate", "AQ3.K54.J84.KT97", "1NT P", "--contract=3NT", "-n30"
    assert "with estimated tricks" in club(*arguments).out
    found = club(*arguments, "--json").json
    assert found["estimated"]
    assert 9.5 < found["contracts"][0]["tricks"]["value"] < 11.5
    result = club("simulate", "K8532.Q4.J96.T73", "1NT P P P")
    assert result.code == 2
    assert "pip install '.[solver]'" in result.err


def test_ctrl_c_ends_it_quietly(club, monkeypatch):
    def interrupt(problems):
        raise KeyboardInterrupt

    monkeypatch.setattr("bidsys.solver.best_tricks", interrupt)
    assert club("simulate", SOLID)[:2] == (130, "")


@pytest.mark.parametrize("command", re.findall(r"(?m)^(?:\$ )?bidsys (simulate .*)", MANUAL))
def test_a_command_of_the_manual(run, command):
    result = run(*shlex.split(command), "-n2")
    assert (result.code, result.err) == (0, "")
    assert "2 layouts" in result.out


def test_the_program_of_the_manual(capsys):
    (program,) = re.findall(r"(?s)```python\n(.*?)```", MANUAL)
    exec(program.replace("layouts=50", "layouts=2"), {})
    assert "3NT" in capsys.readouterr().out
