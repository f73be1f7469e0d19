"""What an editor is told may be written in a sheet."""

import pytest

from bidsys.authoring.completion import TOP, completions

BASE = """
options:
  style: {default: sound, choices: [sound, "light, very"], says: How we open}
  relays: false
define:
  good(x): length(x) >= 5
  strong_hand: hcp >= 17
replaceable: [good]
sections:
  - title: Openings, first seat
    rules:
      - 1NT: balanced; Flat [tag flat]
translate:
  fr: {How we open: Notre style}
"""
OURS = "extends: base.yaml\ndefine:\n  mine: hcp > 3\nsections:\n  - rules:\n      - 1C: mine [tag club]\n"


@pytest.fixture
def complete(tmp_path):
    def of(text, lang=None, base=BASE):
        (tmp_path / "base.yaml").write_text(base, "utf-8")
        (tmp_path / "ours.yaml").write_text(text, "utf-8")
        return completions(tmp_path / "ours.yaml", ["base.yaml"], lang)

    return of


def offered(found, *keys):
    """The keys and the values under some keys, each with its description."""
    slot = found.slots[TOP]
    for key in keys:
        slot = found.slots[slot.inner.get(key, slot.other)]
    return {term.text: term.doc for name in (slot.keys, *slot.values) if name for term in found.lists[name]}


@pytest.mark.parametrize(
    ("keys", "some", "none"),
    [
        ((), {"extends", "sections"}, {"when"}),
        (("extends",), {"sayc", "base.yaml"}, {"stayman"}),
        (("include",), {"splinters", "sheet"}, {"sayc"}),
        (("drop",), {'"Openings, first seat"'}, {"base", "ours"}),
        (("options",), {"style", "relays"}, {"default"}),
        (("options", "style"), {"sound", '"light, very"'}, {"true"}),
        (("options", "relays"), {"true", "false"}, {"sound"}),
        (("options", "new"), {"default", "choices"}, set()),
        (("define",), {"good(x)"}, {"strong_hand"}),
        (("redefine",), {"good(x)", "strong_hand"}, {"mine"}),
        (("sections", "replaces"), {"calls", "all"}, {"stayman"}),
        (("sections", "after"), {"flat", "club", "showing"}, {"hcp"}),
        (("sections", "rules", "then"), {"call", "says"}, {"after"}),
        (("sections", "rules", "when"), {"hcp", "partner", "mine", "good", "relays", "tricks"}, {"masters"}),
        (("sections", "rules", "2C"), {"balanced", "otherwise"}, {"says"}),
        (("leads", "cards", "card"), {"fourth"}, set()),
    ],
)
def test_each_place_has_its_own_terms(complete, keys, some, none):
    found = offered(complete(OURS), *keys).keys()
    assert some <= found
    assert not none & found


def test_every_name_of_a_slot_or_a_list_leads_somewhere(complete):
    slots, lists = complete(OURS)
    assert {name for each in slots.values() for name in (*each.inner.values(), each.other)} <= {"", *slots}
    assert {name for each in slots.values() for name in (*each.values, each.keys)} <= {"", *lists}
    terms = [term for each in lists.values() for term in each]
    assert {name for term in terms for name in (*term.members, *term.arguments)} <= {*lists}


@pytest.mark.parametrize(
    "slip", ["      - 1D: balansed\n", "      - {call: [\n", "        whe\n  x: y: z", "\0"]
)
def test_a_sheet_with_faults_keeps_its_base_and_its_definitions(complete, slip):
    assert {"mine", "good"} <= offered(complete(OURS + slip), "sections", "when").keys()


def test_a_base_with_faults_keeps_its_options(complete):
    assert "style" in offered(complete(OURS, base=BASE + "gaps: [\n"), "options")


@pytest.mark.parametrize("text", ["", "ext", "extends: nothing", "game: chess", "- 1", "extends: ours.yaml"])
def test_a_sheet_that_cannot_be_read_has_what_any_sheet_has(complete, text):
    assert "hcp" in offered(complete(text), "sections", "when")


def test_the_game_decides_the_measures_and_the_conventions(complete):
    found = complete("game: bridgeote\noptions: {players: 5}\n")
    assert {"masters", "face_up"} <= offered(found, "sections", "when").keys()
    assert "stayman" not in offered(found, "include")


def test_descriptions_come_from_the_catalogue_and_from_the_sheets(complete):
    found = complete(OURS, "fr")
    assert offered(found)["extends"] == "Le système que celui-ci modifie."
    assert offered(found, "options")["style"] == "Notre style"


def test_a_convention_that_is_not_played_yet_has_its_own_options(complete):
    slots, lists = complete(OURS)
    assert "maximum_2nt" in [term.text for term in lists[slots["Include.options stayman"].keys]]
