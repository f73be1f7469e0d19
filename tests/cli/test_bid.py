"""`bidsys bid`, and the flags that it shares with the other subcommands."""

import pytest

OPENER = "AK432.Q32.QJ2.32"
NOTRUMP = "AQ32.K54.Q8.KQ97"
RAISER = "T98.A98.KJT7.AJ4"


def test_gives_the_call_its_words_what_it_shows_and_its_rule(club):
    assert club("bid", NOTRUMP) == (
        0,
        "1NT  Balanced, 15-17\n     Shows: 15-17 HCP, balanced\n     Rule:  club.yaml:12\n",
        "",
    )


def test_json(club):
    data = club("bid", "K432.AQ965.T3.98", "1NT P", "--dealer", "east", "--json").json
    assert data == {
        "call": "2C",
        "seat": "W",
        "says": "Asks for a major",
        "shows": ["8+ HCP", "4+ spades"],
        "forcing": "round",
        "artificial": True,
        "alert": True,
        "announcement": "",
        "rule": {"file": "club.yaml", "line": 23, "section": "Answers"},
    }


def test_the_default_system_is_nice_ideas(run):
    data = run("bid", OPENER, "--json").json
    assert data["call"] == "1S"
    assert "nice_ideas" in data["rule"]["file"]


@pytest.mark.parametrize(
    "args",
    [
        (RAISER, "1NT P"),
        (RAISER, "1n", "pass"),
        (RAISER, "--auction", "1NT P"),
        ("--hand", RAISER, "1NT P"),
        ("--auction", "1NT P", "--hand", RAISER),
        ("-.AKQ32.K5432.J82", "1NT P"),
        ("- AKQ32 K5432 J82", "1NT P"),
        ("--hand", "-.AKQ32.K5432.J82", "1NT P"),
    ],
)
def test_the_ways_to_give_a_hand_and_an_auction(club, args):
    assert club("bid", *args).out.startswith("3NT  To play\n")


def test_a_hand_without_a_rule_passes(club):
    assert club("bid", RAISER).out.startswith("P  No rule covers this hand here\n")
    assert club("bid", RAISER, "--json").json["rule"] is None


@pytest.mark.parametrize(
    ("hand", "flags", "call"),
    [
        (OPENER, (), "1S"),
        (OPENER, ("--option", "nt_min=12"), "1NT"),
        (OPENER, ("--option", "suited=off"), "P"),
        (OPENER, ("--without", "Openings"), "P"),
        ("AK432.Q32.J32.32", (), "P"),
        ("AK432.Q32.J32.32", ("--option", "light", "--option", "nt_min=16"), "1S"),
    ],
)
def test_options_and_drops(club, hand, flags, call):
    assert club("bid", hand, *flags, "--json").json["call"] == call


def test_with_adds_a_convention_and_vulnerability_reaches_it(club, folder):
    (folder / "brave.yaml").write_text(
        "kind: convention\nsections:\n  - after: ''\n    rules:\n"
        "      - {call: 2S, when: spades >= 5 and not vulnerable}\n"
    )
    args = "bid", OPENER, "--with", "brave.yaml", "--json"
    assert [club(*args, "--vulnerable", side).json["call"] for side in ("EW", "NS")] == ["2S", "1S"]


def test_lang(club):
    assert club("bid", RAISER, "1NT P", "--lang", "fr").out.startswith("3SA  Pour les jouer, de bon cœur\n")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((), "give a hand"),
        (("AK432.Q32.QJ2.3",), "has 12 cards"),
        ((OPENER, "1S 1H"), "1H by E is illegal"),
        ((OPENER, "P P P P"), "is over"),
        ((OPENER, "1C", "--auction", "1D"), "there are two auctions: '1C' and '1D'"),
        ((OPENER, "--dealer", "Q"), "'Q' is not a seat"),
        ((OPENER, "--option", "ligth"), "Did you mean 'light'?"),
        ((OPENER, "--option", "nt_min"), "the option nt_min is a number"),
        ((OPENER, "--option", "=3"), "'=3' names no option"),
        ((OPENER, "--with", "nothing"), "there is no convention 'nothing'"),
        ((OPENER, "--opponents", "absent.yaml"), "no file called 'absent.yaml'"),
        ((OPENER, "--bogus"), "--bogus"),
    ],
)
def test_bad_input_is_named_on_stderr(club, args, message):
    code, out, err = club("bid", *args)
    assert (code, out) == (2, "")
    assert message in err


def test_a_faulty_sheet_is_shown_with_its_line(club, folder):
    sheet = folder / "club.yaml"
    sheet.write_text(sheet.read_text("utf-8").replace("when: balanced", "when: balansed"), "utf-8")
    code, _, err = club("bid", OPENER)
    assert code == 2
    assert err.startswith("club.yaml:13:15: unknown name 'balansed'\n  13 |         when: balansed and")
