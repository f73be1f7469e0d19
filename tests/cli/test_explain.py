"""`bidsys explain`."""

import pytest

HEARTS = "K2.AQ965.K43.J98"


def test_each_call_with_its_words_marks_and_facts(club):
    assert club("explain", "1NT P 2C P", "--dealer", "W").out == (
        "West   1NT  Balanced, 15-17\n"
        "            Shows: 15-17 HCP, balanced\n"
        "North  P\n"
        "East   2C   Asks for a major [artificial, forcing for one round]\n"
        "            Shows: 8+ HCP, 4+ spades\n"
        "South  P\n"
        "\n"
        "West to call.\n"
    )


def test_a_call_outside_the_system_and_the_contract(club):
    out = club("explain", "3D", "X", "all pass").out
    assert "[outside the system]" in out.splitlines()[0]
    assert out.endswith("Contract: 3DX by North\n")


def test_json(club):
    data = club("explain", "1NT P 4D", "--vulnerable", "both", "--json").json
    assert (data["dealer"], data["vulnerable"]) == ("N", "All")
    assert [(call["seat"], call["call"], call["outside"]) for call in data["calls"]] == [
        ("N", "1NT", False),
        ("E", "P", False),
        ("S", "4D", True),
    ]
    assert data["calls"][0]["shows"] == ["15-17 HCP", "balanced"]


def test_the_rules_that_a_hand_tries(club):
    out = club("explain", "--hand", HEARTS).out
    assert out.startswith(f"North holds {HEARTS} and calls\n1H  Five hearts\n")
    assert out.endswith(
        "Rules tried, in order\n"
        "  Openings (club.yaml)\n"
        "    line 12  1NT  needs nt_min <= hcp <= nt_min + 2 (hcp: 13)\n"
        "    line 16  1S   needs length(x) >= 5 (length(♠): 2)\n"
        "    line 16  1H   fits: this is the call\n"
    )


def test_calls_that_fail_alike_share_a_row_unless_all_are_wanted(club):
    args = "explain", "--hand", "K32.AQ96.K43.J98"
    assert club(*args).out.endswith("    line 16  1S 1H  needs length(x) >= 5\n")
    assert club(*args, "--all").out.endswith("    line 16  1H   needs length(x) >= 5 (length(♥): 4)\n")


def test_a_long_list_keeps_its_end(run, folder):
    rules = "".join(f"      - {{call: 1C, when: hcp == {points}}}\n" for points in range(37, 12, -1))
    (folder / "long.yaml").write_text(f"format: 1\nsections:\n  - after: ''\n    rules:\n{rules}")
    args = "explain", "--hand", HEARTS, "--system", "long.yaml"
    out = run(*args).out
    assert "... 5 more before these; --all lists them" in out
    assert (out.count("needs"), run(*args, "--all").out.count("needs")) == (19, 24)
    assert len(run(*args, "--json").json["tried"]) == 25


@pytest.mark.parametrize(
    ("hand", "call", "answer"),
    [
        (HEARTS, "1s", "Why not 1S?\n  Openings (club.yaml)\n    line 16  1S  needs length(x) >= 5"),
        (HEARTS, "7C", "Why not 7C?\n  No rule of this system applies."),
        ("K2.AQ965.KQ3.J98", "1H", "it fits too, but the rule for 1NT comes first"),
    ],
)
def test_why_not(club, hand, call, answer):
    out = club("explain", "--hand", hand, "--why-not", call).out
    assert answer in out
    assert "Rules tried" not in out


def test_why_not_as_json(club):
    data = club("explain", "--hand", HEARTS, "--why-not", "1S", "--json").json
    assert data["next"]["call"] == "1H"
    assert [attempt["reason"] for attempt in data["why_not"]] == ["needs length(x) >= 5 (length(♠): 2)"]


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (("--dealer", "N"), "Balanced, 15-17"),
        (("--dealer", "E"), "Balanced, 12-14"),
        (("--dealer", "N", "--hand", HEARTS), "Balanced, 12-14"),
        (("--dealer", "E", "--hand", HEARTS), "Balanced, 12-14"),
    ],
)
def test_the_opponents_sit_east_west_or_against_the_hand(club, args, says):
    (call,) = club("explain", "1NT", *args, "--opponents-option", "nt_min=12", "--json").json["calls"]
    assert (call["seat"], call["says"]) == (args[1], says)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((), "give an auction or --hand"),
        (("1NT", "--why-not", "2C"), "--why-not needs a hand"),
        (("1NT", "--hand", HEARTS, "--why-not", "1C"), "1C is illegal here"),
        (("1NT 8C",), "'8C' is not a call"),
    ],
)
def test_bad_input(club, args, message):
    code, out, err = club("explain", *args)
    assert (code, out) == (2, "")
    assert message in err
