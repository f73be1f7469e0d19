"""System notes: the tree, the three formats, the page in a browser, and the command."""

import html
import json
import os
import re
import shutil
import subprocess
import textwrap
from dataclasses import replace

import pytest
import sheetkit

import bidsys
from bidsys.authoring.notes import notes_text, system_notes, tree, write_notes
from bidsys.cli import main

MARKUP = "<img src=x onerror=alert(1)> *bold* [a](b) !c =x= & </script>"
SHEET = f"""
name: Club <b>
says: "1. A small system"
options:
  nt_min: {{default: 15, says: The least for 1NT}}
include: [ask, fallback]
sections:
  - after: ""
    rules:
      - {{call: 2S, when: spades >= 9 and hcp >= 20, says: A monster, forcing: game}}
      - {{call: 1NT, when: balanced and nt_min <= hcp <= 17, says: "Balanced, {{hcp}}", tags: [notrump]}}
      - {{call: 2NT, when: balanced and hcp == 16, says: Shadowed}}
      - {{call: 1H, when: hearts >= 5 and hcp >= (9 if seat == 3 else 12), says: Five hearts}}
  - after: 1NT (2S)
    rules:
      - {{call: X, when: hcp >= 9, says: Penalties}}
  - after: (1H)
    rules:
      - {{call: X, when: hcp >= 13, says: "{MARKUP}"}}
  - after: (1H) P
    rules:
      - {{call: 1S, when: spades >= 5, says: Balancing}}
translate:
  fr: {{Five hearts: Cinq cœurs}}
"""
ASK = """
kind: convention
name: Ace ask
says: 4♣ asks.
sections:
  - after: notrump
    rules:
      - call: 4C
        when: hcp >= 18
        says: Asks for aces
        artificial: true
        forcing: round
        then:
          - {call: 4D, when: aces <= 1, says: Few aces}
          - {call: 4H, says: Many aces}
"""
FALLBACK = """
kind: fallback
sections:
  - after: 1NT
    rules:
      - {call: 3NT, when: hcp >= 10, says: By judgement}
  - after: (1NT)
    rules:
      - {call: 2S, when: spades >= 6, says: By judgement}
"""
SMALL = "sections: [{after: '', rules: [{call: 1C, when: hcp >= 13, says: Strong}]}]"
CARDING = "signals: [{at: [discard], play: low, says: Low is keen}]"


@pytest.fixture(scope="module")
def path():
    return sheetkit.write(SHEET, ask=ASK, fallback=FALLBACK)


@pytest.fixture(scope="module")
def notes(path):
    return system_notes(bidsys.load(path))


@pytest.fixture(scope="module")
def lines(notes):
    return {
        line.auction: line
        for name in ("defence", "opening")
        for top in notes.chapter(name)
        for line in top.walk()
    }


def written(notes, folder, name):
    write_notes(folder / name, notes)
    return (folder / name).read_text("utf-8")


def test_the_tree_holds_the_sheets_own_calls_and_no_others(notes):
    found = {c.name: [each.auction for line in c.lines for each in line.walk()] for c in notes.chapters}
    assert found == {
        "opening": ["1H", "1NT", "1NT P 4C", "1NT P 4C P 4D", "1NT P 4C P 4H", "1NT 2S", "1NT 2S X", "2S"],
        "defence": ["1H", "1H P", "1H P P 1S", "1H X"],
        "third seat": ["P P 1H"],
    }
    assert notes.complete


def test_a_line_tells_what_the_call_shows(lines):
    assert (lines["1NT"].says, lines["1NT"].shows[:2]) == ("Balanced, 15-17", ("15-17 HCP", "balanced"))
    assert (lines["1NT P 4C"].artificial, lines["1NT P 4C"].forcing) == (True, "round")
    assert lines["1NT 2S"].theirs and not lines["1NT 2S X"].theirs


def test_frequencies_are_those_of_the_cards(lines):
    assert lines["1NT"].frequency == pytest.approx(0.0486, abs=0.004)
    assert lines["1NT P 4C"].frequency < 0.01  # opposite 15-17. Of all hands, 4% have 18 points.
    assert lines["1NT P 4C P 4D"].frequency + lines["1NT P 4C P 4H"].frequency == pytest.approx(1)


def test_every_example_makes_its_call_even_if_no_random_deal_does(path, notes, lines):
    system = bidsys.load(path)
    assert (lines["2S"].frequency, bidsys.Hand(lines["2S"].example).shape[0] >= 9) == (0, True)
    for line in notes.walk():
        if line.example:
            assert str(system.bid(line.example, line.auction.split()[:-1]).call) == line.call


def test_notes_are_the_same_each_time(path, notes):
    assert system_notes(bidsys.load(path)).to_dict() == notes.to_dict()


def test_a_long_system_is_cut_but_keeps_its_first_round(path, monkeypatch):
    monkeypatch.setattr(tree, "MOST_CALLS", 1)
    notes = system_notes(bidsys.load(path))
    assert [line.auction for line in notes.chapter("opening")[1].walk()] == ["1NT", "1NT P 4C"]
    assert not notes.complete


def test_an_everyday_rebid_comes_before_the_answers_to_a_rare_call(monkeypatch):
    monkeypatch.setattr(tree, "MOST_CALLS", 8)
    sheet = """
    sections:
      - {after: "", rules: [{call: 1m, when: hcp >= 12 and longest(m)}]}
      - after: 1m
        rules:
          - {call: 4NT, when: hcp >= 22, then: [{call: 5C, when: aces == 0}, {call: 5D}]}
          - {call: 1H, when: hearts >= 4}
      - {after: 1m 1H, rules: [{call: 1NT}]}
    """
    lines = system_notes(sheetkit.load(sheet)).walk()
    assert {"1C P 1H P 1NT", "1D P 1H P 1NT"} <= {line.auction for line in lines}


def test_what_changes_with_vulnerability_has_its_chapter():
    notes = system_notes(sheetkit.load(SMALL.replace("13", "(14 if vulnerable else 13)")))
    assert [(c.name, c.lines[0].shows[0]) for c in notes.chapters] == [
        ("opening", "13+ HCP"),
        ("vulnerable", "14+ HCP"),
    ]


def test_markdown(notes, tmp_path):
    text = written(notes, tmp_path, "notes.md")
    assert text.startswith("# Club \\<b\\>\n\n1\\. A small system\n")
    assert "\n- **Ace ask** 4♣ asks.\n" in text
    assert "\n- **nt\\_min = 15** The least for 1NT\n" in text
    assert "\n  - **4♣** Asks for aces \\[artificial, forcing\\] · 18+ HCP · \\<1% · ♠" in text
    assert "\n  - **(2♠)**\n    - **X** Penalties" in text
    assert r"\<img src=x onerror=alert(1)\> \*bold\* \[a\](b) !c =x= \& \</script\>" in text


def test_bml(notes, tmp_path):
    text = written(notes, tmp_path, "notes.bml")
    assert text.startswith("#+TITLE: Club <b>\n\n#+DESCRIPTION: 1. A small system\n\n")
    rows = [row.partition(" = ")[0] for row in text.split("** 1NT\n\n")[1].split("\n\n")[0].splitlines()]
    assert rows == ["1N", "  4C", "    4D", "    4H", "  (2S)", "    D"]
    assert "\n\n#SEAT 3\n\n** 1!h\n\n1H = Five hearts" in text
    assert "\u2060*bold* [a](b) !\u2060c \u2060=x=" in text


def test_bridgeote(tmp_path):
    sheet = "game: bridgeote\nsections: [{after: '', rules: [{call: 80S, when: 'has(jack, S)', says: Jack}]}]"
    notes = system_notes(sheetkit.load(sheet))
    (line,) = notes.walk()
    assert line.frequency == pytest.approx(0.25, abs=0.01)
    assert "V" in line.example.split(".")[0]
    assert "\n- 80!s: Jack [+1] · " in written(notes, tmp_path, "notes.bml")
    assert 'data-auction="80S"' in written(notes, tmp_path, "notes.html")


PROMOTING = """
game: bridgeote
options: {players: {default: 3, says: How many sit at the table}}
define: {best: "nine if face_up(jack, S) else jack"}
sections:
  - after: ""
    if: not addressing
    rules: [{call: 80S, when: "has(best, S)", says: "Has {best}"}, {80H: hearts >= 5}]
"""


@pytest.mark.parametrize("players", [3, 5])
def test_the_notes_allow_for_face_up_cards(players):
    system = bidsys.load(sheetkit.write(PROMOTING), {"players": players})
    notes = system_notes(system)
    said = {each.name: [line.says for line in each.lines] for each in notes.chapters}
    assert said == {"opening": ["", "Has the jack"], "best trump face up": ["Has the nine"]}
    for chapter in notes.chapters:
        for line in chapter.lines:
            assert system.bid(line.example, exposed=chapter.exposed).call.text == line.call
    assert "## What changes without the best trump (face up: ♠V" in notes_text(notes)


def test_the_notes_for_given_face_up_cards(capsys):
    command = ["notes", str(sheetkit.write(PROMOTING)), "--option", "players=5", "--json", "--exposed"]
    assert main([*command, "SV"]) == 0
    (chapter,) = json.loads(capsys.readouterr().out)["chapters"]
    assert (chapter["exposed"], chapter["lines"][1]["says"]) == (["SV"], "Has the nine")
    assert main([*command, "SV SA"]) == 2
    assert "one card lies face up" in capsys.readouterr().err


def test_the_summary_has_the_users_gadgets_and_no_setting_of_the_fallback():
    sheet = SMALL.replace("}]}]", "}]}, {after: (1NT), rules: [GADGET]}]") + "\ninclude: [judge]"
    gadget = "{call: 2C, when: hearts >= 4 and spades >= 4, says: Landy, artificial: true}"
    judge = "kind: fallback\noptions: {margin: {default: 3, says: The least gain}}"
    notes = system_notes(bidsys.load(sheetkit.write(sheet.replace("GADGET", gadget), judge=judge)))
    assert [option["name"] for option in notes.to_dict()["options"]] == ["judge.margin"]
    texts = [notes_text(notes, name) for name in ("md", "html", "bml")]
    assert "\n  - **2♣!** Landy" in texts[0] and "Landy" in texts[1]
    assert not any("judge.margin" in text or "least gain" in text for text in texts)


def test_leads_and_signals_are_in_every_format():
    notes = system_notes(sheetkit.load(f"{SMALL}\n{CARDING}"))
    for name in "html", "markdown", "bml":
        assert "Leads and signals" in (text := notes_text(notes, name)) and "Low is keen" in text
    assert "Low is keen" in json.loads(notes_text(notes, "json"))["carding"]["signals"][2]["suit"]


def test_the_opponents_calls_are_those_of_their_own_sheet(path, capsys):
    theirs = """
    name: Theirs
    options: {least: 16}
    sections:
      - {after: "", rules: [{call: 1H, when: hcp >= least, says: Any strong hand, forcing: round}]}
      - {after: (1NT), rules: [{call: 2S, when: clubs >= 6, says: Clubs in disguise}]}
    """
    flags = ["--opponents", str(sheetkit.write(textwrap.dedent(theirs))), "--opponents-option", "least=17"]
    assert main(["notes", str(path), *flags]) == 0
    text = capsys.readouterr().out
    assert "The opponents play Theirs (least = 17)." in text
    assert "\n- **(1♥)** Any strong hand \\[forcing\\] · 17+ HCP" in text
    assert "Balancing" not in text.partition("They open")[2]  # their forcing opening is not passed out
    assert "\n  - **(2♠)** Clubs in disguise\n    - **X** Penalties" in text
    assert "second seat" not in text and "third seat" in text  # our openings stay ours in every seat


def test_the_page_is_in_the_language_of_the_notes(notes, tmp_path):
    text = written(replace(notes, language="fr"), tmp_path, "notes.html")
    assert '<html lang="fr">' in text and "<h2>Nous ouvrons</h2>" in text
    assert '"call">1SA<' in text and not re.search(r'"(call|path)">[^<]*NT', text)


PROBE = """
frame.onload = () => {
  const view = frame.contentWindow, page = view.document, all = (what) => [...page.querySelectorAll(what)];
  const shown = () => all(".line").filter((line) => line.checkVisibility())
    .map((line) => line.dataset.auction);
  const search = (text) => {
    page.getElementById("search").value = text;
    page.getElementById("search").dispatchEvent(new Event("input"));
    return shown();
  };
  const seen = { first: shown(), words: search("MANY aces"), auction: search("1n-4♣") };
  seen.none = search("zebra");
  seen.cleared = search("");
  view.dispatchEvent(new Event("beforeprint"));
  seen.printed = shown().length;
  seen.overflow = page.documentElement.scrollWidth - page.documentElement.clientWidth;
  view.dispatchEvent(new Event("afterprint"));
  seen.after = shown();
  seen.heart = view.getComputedStyle(page.querySelector(".H")).color;
  seen.says = page.querySelector('[data-auction="(1H) X"] .says').textContent;
  seen.foreign = all("img, a, h1 b, [src], [href]").length;
  document.body.textContent = JSON.stringify(seen);
};
"""


def test_the_page_in_a_browser_as_narrow_as_a_phone(notes, tmp_path):
    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if browser is None:
        pytest.skip("Chromium is not installed")
    page = html.escape(written(notes, tmp_path, "notes.html"))
    harness = tmp_path / "harness.html"
    harness.write_text(
        f'<meta charset="utf-8"><iframe id="frame" width="340" srcdoc="{page}"></iframe>'
        f"<script>{PROBE}</script>",
        "utf-8",
    )
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [browser, *flags, "--dump-dom", harness.as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=True).stdout
    first = ["1H", "1NT", "2S", "(1H)", "1H"]
    assert json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.S)[1])) == {
        "first": first,
        "words": ["1NT", "1NT 4C", "1NT 4C 4H"],
        "auction": ["1NT", "1NT 4C", "1NT 4C 4D", "1NT 4C 4H"],
        "none": [],
        "cleared": first,
        "printed": 13,
        "overflow": 0,
        "after": first,
        "heart": "rgb(204, 31, 45)",
        "says": MARKUP,
        "foreign": 0,
    }


def test_the_command_writes_files_or_prints(path, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    small = str(sheetkit.write(SMALL))
    assert main(["notes", small, "-o", "a.html", "-o", "a.md"]) == 0
    assert capsys.readouterr().out == "Wrote 1 call of club to a.html, a.md.\n"
    assert main(["notes", "--system", small]) == 0
    assert capsys.readouterr().out == (tmp_path / "a.md").read_text("utf-8")
    assert (
        main(["notes", str(path), "--json", "--lang", "fr", "--option", "nt_min=16", "--without", "ask"]) == 0
    )
    data = json.loads(capsys.readouterr().out)
    assert [line["says"] for line in data["chapters"][0]["lines"][:2]] == ["Cinq cœurs", "Balanced, 16-17"]
    assert data["conventions"] == {}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["-o", "notes.pdf"], "cannot write notes.pdf: it names no format of this command"),
        (["-o", "nowhere/notes.md"], "its folder does not exist"),
        (["a.yaml", "--system", "b.yaml"], "there are two systems"),
        (["--format", "bboalerts"], "Did you mean 'bboalert'?"),
        (["-o", "alerts.txt"], "a .txt file needs --format"),
        (["--format", "bboalert", "-o", "notes.md"], "the format is bboalert. End it with .txt"),
        (["--format", "bml", "--json"], "cannot both be printed"),
        (["bridgeote36", "--format", "bboalert"], "BBOalert is for bridge"),
        (["--opponents", "bridgeote36"], "are not systems for the same game"),
        (["nice_idea"], "Did you mean 'nice_ideas'?"),
    ],
)
def test_bad_input(args, message, capsys):
    assert main(["notes", *args]) == 2
    assert message in capsys.readouterr().err
