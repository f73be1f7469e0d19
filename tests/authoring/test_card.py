"""The convention card says what a sheet plays, and fits its two pages."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import bidsys
from bidsys.authoring.card import convention_card
from bidsys.authoring.card.carding import CardingRow, carding_summary
from bidsys.authoring.card.model import Box, Entry, Line
from bidsys.authoring.card.plan import plan
from bidsys.cli import main
from bidsys.errors import BidsysError
from bidsys.render.card import card_page, card_text

SHEET = """\
name: Club <b>
says: Five-card majors and a strong notrump
options: {least: 15, wombat: true}
sections:
  - after: ""
    rules:
      - 1NT: balanced and least <= hcp <= least + 2 [tag notrump]
      - 2D: shape 4441, 17-21 hcp; Three suits [artificial, forcing]
      - 1M: 12+ hcp, 5+ M; Five {M}, 13-19
      - 1D: 12+ hcp, 4+ diamonds
      - 1C: 12+ hcp; May be short [alert]
  - after: ""
    if: seat == 3
    rules:
      - 2H: 4+ hearts, 4+ spades, 5-10 hcp; Both majors <i> [artificial]
  - after: 1M
    rules:
      - 2M: 3+ M, 6-9 hcp; A raise
      - 1NT: 6+ hcp
  - after: 1M (1S..3D)
    rules:
      - X: 10+ hcp; Sputnik
  - title: Wombat
    after: 1S 1NT
    if: wombat
    rules:
      - 3C: 18+ hcp; Wombat relay [artificial, forcing]
        then:
          - 3D: 6-7 hcp; Least for the relay [artificial]
  - after: (1C) P (1y)
    rules:
      - X: 5+ diamonds, 8+ hcp; Shows diamonds [artificial]
  - after: (1NT showing weak)
    rules:
      - X: 15+ hcp; Penalty
  - after: (1NT showing strong)
    rules:
      - X: 6+ clubs; Long clubs [artificial]
  - after: (1C)
    rules:
      - 2D: 5+ hearts, 5+ spades; The majors [artificial]
  - after: (1H|1S)
    rules:
      - 2D: 5+ diamonds, 10+ hcp; Natural
  - title: Over Flannery
    after: (2D showing artificial and 4 spades and 5 hearts)
    rules:
      - 2H: 12+ hcp; Takeout of both [artificial]
  - title: Never bid
    after: 1H 4C
    rules:
      - 4D: 1 aces; One ace [artificial]
leads:
  cards:
    - {against: suit, holding: [KQ...], length: 3+, card: second}
signals:
  - {at: discard, holding: [A..., K...], play: low, says: Low encourages}
  - {at: discard, play: high}
  - {at: discard, play: low, says: Never reached}
  - {at: declarers_lead, length: even, play: low}
translate:
  fr: {Three suits: Tricolore}
"""
WORDS = """\
sections:
  - after: (1NT showing weak)
    rules:
      - 2C: 5+ hearts; Hearts and another [artificial]
  - after: (1NT showing strong)
    rules:
      - 2C: 4+ hearts; Hearts and another [artificial]
  - after: (1C..1S:x)
    rules:
      - 2x: 20+ hcp; Cue-bid, very strong [artificial]
"""
CARDING = """\
extends: acol
leads:
  suits:
    - {against: suit, when: x == strain, says: Trumps often}
  cards:
    - {against: notrump, holding: [AK...], card: king, says: The king asks for count}
    - {against: notrump, holding: [AKx], card: ace, says: Never reached}
signals:
  - {at: discard, entry: higher, play: high}
  - {at: discard, entry: lower, play: low}
"""


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    path = tmp_path_factory.mktemp("card") / "club.yaml"
    path.write_text(SHEET, "utf-8")
    return str(path)


@pytest.fixture(scope="module")
def card(sheet):
    return convention_card(bidsys.load(sheet), ["A. North", "B. <South>"])


@pytest.fixture(scope="module")
def acol():
    return convention_card(bidsys.load("acol", add=["multi_2d", "landy", "multi_defence", "dopi"]))


def text(lines):
    return "\n".join(map(str, lines))


def row(card, call):
    return next(opening for opening in card.openings if opening.call == call)


def test_the_openings_have_their_lengths_and_negative_doubles(card):
    assert [(each.call, each.artificial, each.length, each.negative_doubles) for each in card.openings] == [
        ("1♣", False, 2, ""),
        ("1♦", False, 4, ""),
        ("1♥", False, 5, "3♦"),
        ("1♠", False, 5, "3♦"),
        ("1NT", False, None, ""),
        ("2♦", True, None, ""),
        ("2♥", True, None, ""),
    ]


def test_a_users_words_are_kept_and_what_the_rule_shows_is_added(card):
    assert text(row(card, "1♠").description) == "Five ♠, 13-19 [12+ HCP]"
    assert text(row(card, "1NT").description) == "15-17 HCP, balanced"
    assert "2♠ A raise [6-9 HCP]" in text(row(card, "1♠").responses)


def test_gadgets_are_found_wherever_they_are(card):
    other = text(card.boxes["other"].lines)
    assert "1♠–1NT: 3♣! Wombat relay" in other
    assert "1♠–1NT–3♣: 3♦! Least for the relay" in other
    assert re.search(r"\(1♣\)–Pass–\(1.\): X! Shows ♦", other)
    assert "Over Flannery: 2♥! Takeout of both" in other
    assert "3rd seat: 2♥! Both majors" in text(card.boxes["special"].lines)
    assert card.unreached == ("Never bid",)


def test_a_call_is_named_no_more_widely_than_it_holds(card):
    assert "(1♣)–2♦! The majors" in text(card.boxes["special"].lines)


def test_the_defences_to_a_strong_and_a_weak_notrump_are_told_apart(card):
    strong, weak = card.boxes["against_notrump"].lines[:2]
    assert (str(strong), str(weak)) == ("Strong: X! Long ♣ [6+♣]", "Weak: X Penalty [15+ HCP]")


def test_options_change_the_card_and_silence_the_sheets_own_line(sheet, card):
    changed = convention_card(bidsys.load(sheet, {"least": 12, "wombat": False}))
    assert "strong notrump" in text(card.boxes["approach"].lines)
    assert "12-14 HCP" in text(changed.boxes["approach"].lines)
    assert not re.search("strong notrump|Wombat", text(card_text(changed)))


def test_carding_follows_the_rules_that_are_reached(card):
    leads = {each.label: each for each in card.carding.leads}
    assert "KQx(+)" in leads["Queen"].suit
    assert "KQ(+)" in leads["King"].notrump
    assert [each.suit for each in card.carding.signals] == [
        "No signal",
        "Low with an even number",
        "Low encourages. High in other cases",
        "No signal",
    ]


def test_the_sheets_own_line_is_kept_under_a_relative_path(sheet, monkeypatch):
    monkeypatch.chdir(Path(sheet).parent)
    assert "strong notrump" in text(convention_card(bidsys.load("club.yaml")).boxes["approach"].lines)


def test_a_users_gadgets_are_named_among_the_conventions(card):
    assert str(card.boxes["approach"].lines[-1]) == "Conventions: Over Flannery; Wombat"


def test_words_neither_run_into_their_call_nor_repeat_it(tmp_path):
    (path := tmp_path / "words.yaml").write_text(WORDS, "utf-8")
    for lang in "en", "fr":
        boxes = convention_card(bidsys.load(path, lang=lang)).boxes
        strong, weak = map(str, boxes["against_notrump"].lines[:2])
        assert "2♣! Hearts and another" in strong and "4+♥" in strong and "5+♥" in weak
        assert "Cue-bid! very strong" in text(boxes["special"].lines)


def test_a_users_carding_is_told_in_her_words_and_not_contradicted_by_the_base(tmp_path):
    (path := tmp_path / "carding.yaml").write_text(CARDING, "utf-8")
    carding = carding_summary(bidsys.load(path))
    assert carding.leads[-1] == CardingRow("Remarks", "Trumps often", "The king asks for count")
    assert carding.signals[2].suit == "High asks for the higher suit. Low asks for the lower suit"
    assert "encourages" in carding.signals[0].suit


def test_a_shipped_system_with_added_conventions(acol):
    assert "Multi" in text(row(acol, "2♦").description)
    assert not [each for each in acol.openings if "2♥" in each.call]
    assert "2♣! Landy" in text(acol.boxes["against_notrump"].lines)
    assert "13-15 HCP" in text(acol.boxes["against_preempts"].lines)
    assert all(each in text(acol.boxes["slam"].lines) for each in ("Blackwood", "5♦! Aces: 1", "Pass DOPI"))
    assert all(each in text(row(acol, "1♥").responses) for each in ("3♥ Limit raise", "3♠/4♣/4♦! Splinter"))
    assert "fourth suit" in text(acol.boxes["other"].lines)
    assert not re.search(r"\w_\w|[①②③{}]|\.yaml", text(card_text(acol)))


def test_the_page_keeps_a_users_text_as_text(card):
    page = card_page(card)
    assert page.left_out == 0
    assert "…" not in page.html
    assert all(each in page.html for each in ("Club &lt;b&gt;", "B. &lt;South&gt;", "majors &lt;i&gt;"))


def test_a_full_page_loses_detail_first_and_says_so(card):
    lines = [Line(f"Line {n}", (Entry("2♣", "Some words " * 8, detail=2),)) for n in range(60)]
    lines.append(Line("Last", (Entry("2♦", "Essential"),)))
    page = card_page(replace(card, boxes={**card.boxes, "other": Box("Other", tuple(lines))}))
    assert 0 < page.left_out == 60 - page.html.count("<em>Line ")
    assert "Essential" in page.html
    assert "more in the system notes" in page.html


def test_every_label_of_the_plan_has_its_french():
    boxes = plan().boxes.values()
    questions = [
        each for lines in (*(box.lines for box in boxes), *plan().competition.values()) for each in lines
    ]
    texts = {each.label for each in questions} | {text for box in boxes for text in (box.title, box.empty)}
    wordy = {text for text in (*texts, *plan().kinds.values()) if re.search("[a-z]", text)}
    assert set(plan().translate["fr"]) == wordy


def test_the_command_writes_french_and_json(sheet, tmp_path, capsys):
    file = tmp_path / "card.html"
    assert main(["card", sheet, "--lang", "fr", "--player", "A. Nord", "-o", str(file), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data == convention_card(bidsys.load(sheet, lang="fr"), ["A. Nord"]).to_dict()
    assert all(each in file.read_text("utf-8") for each in ("Tricolore", "1SA", "Joueurs", "A. Nord"))


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["club"], "Did you mean 'club.yaml'?"),
        (["club.yaml", "-o", "card.pdf"], "print the .html from a browser"),
    ],
)
def test_a_natural_mistake_gets_advice(sheet, args, advice, monkeypatch, capsys):
    monkeypatch.chdir(Path(sheet).parent)
    assert main(["card", *args]) == 2
    assert advice in " ".join(capsys.readouterr().err.split())


def test_a_weak_two_tells_the_length_that_its_system_needs():
    assert "6+ spades" in bidsys.load("precision").read("P P 2S")[-1].says


def test_bridgeote_is_sent_to_the_notes(capsys):
    assert main(["card", "bridgeote36"]) == 2
    assert "bidsys notes" in capsys.readouterr().err
    assert carding_summary(bidsys.load("bridgeote36")) is None


@pytest.mark.parametrize("players", [["x" * 81], list("ABCD"), [1]])
def test_names_that_do_not_fit_are_refused(sheet, players):
    with pytest.raises(BidsysError, match="name"):
        convention_card(bidsys.load(sheet), players)


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", ["sayc", "two_over_one", "acol", "sef", "precision", "nice_ideas"])
def test_a_shipped_system_loses_nothing_essential(name, lang):
    card = convention_card(bidsys.load(name, lang=lang))
    printed = re.sub(r"<.*?>", "", card_page(card).html).replace("&#39;", "'")
    lines = [line for box in card.boxes.values() for line in box.lines]
    lines += [line for each in card.openings for line in (*each.description, *each.responses)]
    assert [
        each for line in lines for each in line.entries if not each.detail and each.text not in printed
    ] == []
