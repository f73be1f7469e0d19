"""The card, the notes and the lessons that the studio prints."""

import io

import pytest

import bidsys
from bidsys.authoring.card import convention_card
from bidsys.authoring.notes import bboalert_data, likely
from bidsys.formats import read_boards
from bidsys.render.card import card_page
from bidsys_studio import documents, lessons
from bidsys_studio.context import Context, Source, sheets_folder

TINY = """
name: Tiny <b>
sections:
  - title: Openings
    after: ""
    rules:
      - 1NT: balanced, 12-17 hcp; Flat <script>
  - title: Raises
    after: 1NT
    rules:
      - 3NT: 10+ hcp; To play
"""
WORDING = {"topic": "", "auction": "", "title": "", "introduction": "", "makeable": False}


@pytest.fixture(autouse=True)
def in_the_sheets_folder(monkeypatch):
    monkeypatch.chdir(sheets_folder())


def own(text=TINY, lang="en", heard=None):
    report = (heard if heard is not None else []).append
    return Context(Source("ours.yaml", (("ours.yaml", text),)), lang, report)


def deal(context, topic="", auction="", count=4, varied=False):
    return lessons.deal(context, topic, auction, count, varied)["deals"]


def lesson(context, deals, **wording):
    return lessons.handouts(context, deals, **WORDING | wording)["lesson"]


def shares(heard):
    """How far the work had come at each report, which must never go back."""
    found = [each["done"] / each["total"] for each in heard if "total" in each]
    assert found == sorted(found)
    assert 0 < found[0] < found[-1] <= 1
    return found


def test_the_card_is_the_librarys_and_new_names_take_no_new_work():
    heard = []
    context = own(heard=heard)
    assert "Ann" not in documents.card(context, ["", ""])["html"]
    assert len(shares(heard)) > 5
    heard.clear()
    page = documents.card(context, ["Ann <i>", " "])["html"]
    assert not heard
    assert page == card_page(convention_card(context.system, ["Ann <i>"])).html
    assert "Ann &lt;i&gt;" in page


def test_the_card_of_a_french_sheet_is_french_throughout():
    sections = '[{after: "", rules: [{call: 1NT, when: balanced and 15 <= hcp <= 17, tags: [notrump]}]}]'
    page = documents.card(own(f"language: fr\ninclude: [stayman]\nsections: {sections}"), [])["html"]
    assert "Feuille de conventions" in page
    assert "Stayman" in page
    assert "four-card" not in page


def test_the_notes_come_in_each_format():
    heard = []
    notes = documents.notes(own(heard=heard))
    assert list(notes) == ["html", "markdown", "bml", "json"]
    assert all("To play" in text for text in notes.values())
    assert "Flat &lt;script&gt;" in notes["html"]
    assert shares(heard)


def test_the_alerts_are_the_librarys(monkeypatch):
    monkeypatch.setattr(likely, "MOST_TURNS", 20)
    heard = []
    context = own(heard=heard)
    assert documents.alerts(context) == bboalert_data(context.system)
    assert shares(heard)[-1] == 1


@pytest.mark.parametrize("subject", [{"topic": "Raises"}, {"auction": "1NT P 3NT"}])
def test_a_lesson_has_two_handouts_and_files_with_its_deals(subject):
    context = own()
    deals = deal(context, **subject)
    made = lesson(context, deals, **subject)
    assert made["offTopic"] == []
    assert "To play" in made["teacher"]["html"]
    assert "To play" not in made["pupils"]["html"]
    assert list(made["files"]) == ["pbn", "lin", "dup", "bri", "dge"]
    for text in made["files"].values():
        assert [str(board.deal) for board in read_boards(io.BytesIO(text.encode()))] == deals


@pytest.mark.parametrize("varied", [False, True])
def test_the_progress_of_dealing_reaches_its_end(varied):
    heard = []
    deal(own(heard=heard), auction="1NT", count=3, varied=varied)
    assert shares(heard)[-1] == 1


def test_the_boards_outlast_a_change_of_the_system():
    deals = deal(own(), topic="Raises")
    dup = lesson(own(), deals, topic="Raises")["files"]["dup"]
    for changed in (TINY.replace("10+", "30+"), TINY.replace("Raises", "Answers")):
        made = lesson(own(changed), deals, topic="Raises")
        assert (made["files"]["dup"], made["offTopic"]) == (dup, [1, 2, 3, 4])


def test_the_teachers_words_stay_text():
    context = own()
    made = lesson(context, deal(context, count=1), title="<img src=x>", introduction="A\n\n</p><script>")
    for reader in ("teacher", "pupils"):
        assert made[reader]["title"] == "<img src=x>"
        assert "&lt;/p&gt;&lt;script&gt;" in made[reader]["html"]
        assert "<img" not in made[reader]["html"]


def test_an_auction_that_is_never_bid_gives_no_deals_and_an_unreadable_one_is_an_error():
    assert deal(own(), auction="7C") == []
    with pytest.raises(bidsys.CallError):
        deal(own(), auction="1NT 1C")


@pytest.mark.parametrize("players", [4, 5])
def test_a_lesson_of_bridgeote(players):
    sections = '[{after: "", rules: [{call: 80S, when: spades > 2}]}]'
    context = own(f"game: bridgeote\noptions: {{players: {players}}}\nsections: {sections}", "fr")
    deals = deal(context, auction="80S", count=3)
    made = lesson(context, deals, auction="80S", makeable=True)
    assert made["offTopic"] == []
    assert list(made["files"]) == ["pbn"]
    assert "Étui 2" in made["pupils"]["html"]
    assert lesson(own(), deals) is None
