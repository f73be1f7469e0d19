"""`bidsys score`."""

import subprocess
import sys

import pytest

BRIDGEOTE = "--system", "bridgeote36"


def test_the_breakdown(run):
    assert run("score", "3SX+2", "--vulnerable").out.splitlines() == [
        "3♠X, vulnerable, 11 tricks: made",
        "Declarer                  1130",
        "  Tricks bid and made      180",
        "  Overtricks               400",
        "  Game bonus               500",
        "  Bonus for the double      50",
    ]


def test_json(run):
    assert run("score", "4SX-1", "--vulnerable", "--json").json == {
        "contract": "4SX",
        "tricks": 9,
        "vulnerable": True,
        "score": -200,
        "breakdown": {"undertricks": -200},
    }


@pytest.mark.parametrize(
    ("args", "score"),
    [
        (["4S="], 420),
        (["3NT+1"], 430),
        (["3", "sans", "atout", "+", "1"], 430),
        (["4♠x −2"], -300),
        (["7NTXX-13"], -7000),
        (["6C", "--tricks", 12], 920),
        (["2H+1", "--tricks", 9, "--system", "club.yaml"], 140),
    ],
)
def test_results_as_people_type_them(run, args, score):
    assert run("score", *args, "--json").json["score"] == score


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "give a contract"),
        (["3NTXXX="], "'3NTXXX=' is not a bridge contract: write a bid from 1C to 7NT, X or XX"),
        (["8S="], "not a bridge contract"),
        (["4S--1"], "not a bridge contract"),
        (["4S=+1"], "not a bridge contract"),
        (["4S"], "needs a result"),
        (["4S+4"], "14 tricks"),
        (["1C-8"], "-1 tricks"),
        (["4S", "--tricks", 14], "from 0 to 13"),
        (["4S=", "--tricks", 9], "is 10 tricks, but --tricks says 9"),
        (["4S=", "--lang", "xx"], "no language 'xx'"),
        (["90H"], "add --system bridgeote36"),
        (["90H", "--points", 90], "add --system bridgeote36"),
        (["90H", *BRIDGEOTE], "--points, or --capot"),
        (["90H", "--tricks", 9, *BRIDGEOTE], "for bridge"),
        (["90SA", "--points", 150, "--belotes", 20, *BRIDGEOTE], "Sans-Atout has none"),
    ],
)
def test_bad_input_gets_no_score(run, args, message):
    code, out, err = run("score", *args)
    assert (code, out) == (2, "")
    assert message in err


def test_bridge_is_scored_without_the_engine():
    code = "import sys, bidsys.cli as c; c.main(['score', '4S=']); print({'numpy', 'yaml'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code]).splitlines()[-1] == b"set()"


def test_bridgeote(run):
    assert run("score", "110DX", "--points", 95, "--belotes", 30, *BRIDGEOTE).out.splitlines() == [
        "110♦X made: 95 in cards and 30 in belotes, for 110 needed",
        "Takers                     380",
        "  Deck                     160",
        "  Belotes                   30",
        "  Doubled                  190",
        "Defenders                    0",
    ]


def test_bridgeote_in_french(run):
    assert run("score", "capot", "TA", "--points", 240, "--lang", "fr", *BRIDGEOTE).out.splitlines() == [
        "Capot TA chuté : la défense a fait un pli",
        "Preneurs                     0",
        "Défense                    350",
        "  Capot                    350",
    ]


def test_bridgeote_json(run):
    assert run("score", "CAPOT-D", "--capot", "--defenders-belotes", 20, "--json", *BRIDGEOTE).json == {
        "contract": "CAPOT-D",
        "points": 160,
        "capot": True,
        "belotes": 0,
        "defenders_belotes": 20,
        "made": True,
        "takers": 250,
        "defenders": 20,
        "breakdown": {"takers": {"contract": 250}, "defenders": {"belotes": 20}},
    }
