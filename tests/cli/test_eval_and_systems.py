"""`bidsys eval` and `bidsys systems`."""

import json

import bidsys
from bidsys.eval.registry import measures

HAND = "AKT32.Q32.QJ432."


def test_eval_draws_the_hand_and_gives_measures_by_suit(club):
    lines = club("eval", HAND).out.splitlines()
    assert lines[:4] == ["♠ A K 10 3 2", "♥ Q 3 2", "♦ Q J 4 3 2", "♣ -"]
    rows = [" ".join(line.split()) for line in lines]
    assert {"Points hand ♠ ♥ ♦ ♣", "hcp 12 7 2 3 0", "balanced no", "has(ten) yes no no no"} <= set(rows)
    assert {measure.name for measure in measures()} <= {row.split(" ")[0].split("(")[0] for row in rows}


def test_eval_json_names_measures_as_a_sheet_does(club):
    data = club("eval", "--hand", HAND, "--json").json
    found = data["measures"]
    assert data["hand"] == HAND
    assert (found["hcp"], found["hcp(S)"], found["length(C)"], found["pattern"]) == (12, 7, 0, 5530)
    assert found["has(ace, S)"] is True


def test_eval_lists_the_measures(club):
    out = club("eval", "--list").out
    assert out == club("eval").out
    assert "hcp High-card points: ace 4, king 3, queen 2, jack 1." in " ".join(out.split())
    assert max(map(len, out.splitlines())) <= 80
    listed = club("eval", "--json").json["measures"]
    assert {each["signature"] for each in listed} == {measure.signature for measure in measures()}


def test_eval_takes_a_hand_or_the_list(club):
    assert club("eval", HAND, "--list") == (2, "", "give one hand, or --list\n")


def test_systems_lists_what_is_shipped(run):
    out = run("systems").out
    assert "nice_ideas: Nice Ideas (bridge)" in out
    assert "five_card_majors=false" in out
    data = run("systems", "--json").json
    nice = next(system for system in data["systems"] if system["name"] == "nice_ideas")
    assert nice["options"]["weak_nt"]["default"] is False
    assert "stayman" in data["conventions"]


def test_one_system_in_detail(club):
    assert club("systems", "--option", "nt_min=12").out.startswith(
        "club.yaml: Club (bridge)\n"
        "  A [bold]small[/bold] system\n"
        "\n"
        "  nt_min=12    The least for 1NT (default: 15)\n"
        "  suited=true  Open 1♥ and 1♠\n"
        "  light=false\n"
        "\n"
        "Terms that your sheet replaces by defining them\n"
        "  game_total(x)"
    )
    assert "Files, in the order in which their rules are tried\n  club.yaml\n" in club("systems").out


def test_a_conventions_options_have_its_name_in_front(club, folder):
    (folder / "extra.yaml").write_text("kind: convention\noptions:\n  light: {default: 3, says: Its own}\n")
    options = club("systems", "--with", "extra.yaml", "--option", "extra.light=4", "--json").json["options"]
    assert options["extra.light"] == {"value": 4, "default": 3, "says": "Its own"}
    assert options["light"] == {"value": False, "default": False, "says": ""}


def test_a_dump_loads_as_the_same_sheet(club, folder):
    as_json = club("systems", "--dump", "--json").out
    assert json.loads(as_json)["name"] == "Club"
    (folder / "copy.json").write_text(as_json)
    (folder / "copy.yaml").write_text(club("systems", "--dump").out, "utf-8")
    assert bidsys.load("copy.yaml").sheet == bidsys.load("copy.json").sheet == bidsys.load("club.yaml").sheet


def test_a_dump_says_that_options_do_not_change_it(club):
    code, out, err = club("systems", "--dump", "--option", "light")
    assert (code, out) == (0, club("systems", "--dump").out)
    assert "printed as written" in err


def test_a_chapter_that_two_fallbacks_share_has_its_options_listed_once_with_their_words(run, folder):
    (folder / "margins.yaml").write_text("options:\n  margin: {default: 3, says: The least gain}\n")
    for name in ("first", "second"):
        (folder / f"{name}.yaml").write_text("kind: fallback\ninclude: [margins.yaml]\n")
    (folder / "both.yaml").write_text("format: 1\nname: Both\ninclude: [first.yaml, second.yaml]\n")
    options = run("systems", "--system", "both.yaml", "--json").json["options"]
    assert options == {"first.margin": {"value": 3, "default": 3, "says": "The least gain"}}
