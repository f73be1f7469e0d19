"""A form's fields come from a sheet, and each of its changes leaves a sheet that loads."""

import pytest

from bidsys import BidsysError
from bidsys.authoring.form.changes import empty_sheet, renamed, with_base, with_convention, with_options
from bidsys.authoring.form.draft import Draft, catalogue
from bidsys.authoring.form.fields import form_of
from bidsys.authoring.form.labels import labels

TINY = """\
name: Tiny
options:
  strong: {default: true, says: We open 1NT}
  nt_min: 15
  nt_max: 17
  very_light: false
include:
  - {sheet: stayman, options: {with_flat_hand: false}}
  - blackwood
sections:
  - after: ""
    if: strong
    rules:
      - {call: 1NT, when: balanced and nt_min <= hcp <= nt_max, tags: [notrump, notrump_opening]}
"""
OURS = "extends: tiny.yaml  # the base\ninclude:\ndrop: []\noptions:\n"


@pytest.fixture
def draft(tmp_path):
    def write(text=OURS, **others):
        for name, content in {"ours": text, "tiny": TINY, **others}.items():
            (tmp_path / f"{name}.yaml").write_text(content, "utf-8")
        return Draft(tmp_path / "ours.yaml")

    return write


def text_of(draft):
    return draft.texts[draft.path]


def conventions(form):
    return {each.name: each for _, group in form.groups for each in group}


def test_every_convention_has_a_group_and_every_label_has_french():
    shown = labels()
    assert sorted(name for group in shown.groups.values() for name in group) == list(catalogue())
    assert {need for sheet in catalogue().values() for need in sheet.needs} <= {*shown.needs, *catalogue()}
    options = [text for each in shown.options.values() for text in (each.label, *each.choices.values())]
    texts = {*shown.groups, *shown.needs.values(), *(each.label for each in shown.ranges), *options}
    assert texts - {""} == set(shown.translate["fr"])


def test_the_fields_of_a_sheet(draft):
    form = form_of(draft(), "fr")
    assert [(field.label, field.values) for field in form.fields] == [
        ("We open 1NT", [("strong", True)]),
        ("Ouverture de 1SA (points H)", [("nt_min", 15), ("nt_max", 17)]),
        ("Very light", [("very_light", False)]),
    ]
    offered = conventions(form)
    assert [field.values for field in offered["stayman"].fields][1] == [("stayman.with_flat_hand", False)]
    assert offered["bergen_raises"].lacks == ["la majeure cinquième"]
    assert offered["four_way_transfers"].brings == ["Texas"]
    assert offered["rkcb_1430"].replaces == ["Blackwood"]


def test_a_rival_gives_way_and_returns(draft):
    changed = with_convention(with_convention(draft(), "rkcb_1430", True), "rkcb_3014", True)
    assert text_of(changed) == OURS.replace("include:", "include:\n  - rkcb_3014")
    assert changed.contents.played == ["rkcb_3014", "stayman"]
    assert text_of(with_convention(changed, "blackwood", True)) == OURS


def test_conventions_come_and_go_with_those_that_they_need(draft):
    changed = with_convention(draft(), "four_way_transfers", True)
    assert {"jacoby_transfers", "four_way_transfers"} <= set(changed.contents.played)
    changed = with_convention(changed, "stayman", False)
    assert changed.contents.played == ["jacoby_transfers", "blackwood"]
    assert changed.sheet.drop == ("stayman",)


def test_a_convention_goes_when_an_option_takes_its_place_away(draft):
    changed = with_options(with_convention(draft(), "texas", True), {"strong": False})
    assert text_of(changed) == f"{OURS}  strong: false\n"
    with pytest.raises(BidsysError, match="texas needs a call"):
        with_convention(changed, "texas", True)


def test_a_switch_and_its_convention_stay_in_step(draft):
    base = TINY.replace("  - blackwood\n", "  - {sheet: landy, if: very_light}\n")
    changed = with_options(with_convention(draft(tiny=base), "dont", True), {"very_light": True})
    assert text_of(changed) == f"{OURS}  very_light: true\n"
    assert text_of(with_convention(changed, "landy", False)) == OURS


def test_a_line_that_repeats_the_base_goes(draft):
    changed = with_options(draft(), {"nt_min": 12, "nt_max": 17})
    assert text_of(changed) == f"{OURS}  nt_min: 12\n"
    assert text_of(with_options(changed, {"nt_min": 15})) == OURS
    assert text_of(with_options(draft(f"{OURS}  nt_min: 12  # weak"), {"nt_min": 15})).endswith("15  # weak")


def test_the_settings_of_a_convention_go_with_it(draft):
    ours = draft("extends: tiny.yaml\ninclude: [dont]\noptions: {dont.against_weak: false}")
    assert text_of(with_convention(ours, "dont", False)) == "extends: tiny.yaml\ninclude: []\noptions: {}"


def test_a_sheet_without_a_base_is_changed_where_it_says_things(draft):
    changed = with_options(draft(TINY), {"strong": False, "nt_min": 14, "stayman.with_flat_hand": True})
    expected = TINY.replace("default: true", "default: false").replace("15", "14")
    assert text_of(changed) == expected.replace("hand: false", "hand: true")
    with pytest.raises(BidsysError, match="cannot be the base"):
        with_base(changed, "sayc")


def test_a_convention_is_removed_from_the_chapter_that_includes_it(draft, tmp_path):
    changed = with_convention(draft("include: [tiny.yaml]\n"), "rkcb_1430", True)
    assert changed.texts[tmp_path / "tiny.yaml"] == TINY.replace("  - blackwood\n", "")


def test_a_new_base_takes_away_what_it_has_no_place_for(draft):
    start = "extends: sayc\ninclude: [bergen_raises, dopi]\ndrop: [jordan, rebids]\n"
    ours = draft(f"{start}options: {{nt_min: 14, mine: 1}}")
    expected = "extends: acol\ninclude: [dopi]\ndrop: [jordan]\noptions: {mine: 1}"
    assert text_of(with_base(ours, "acol")) == expected


def test_a_sheet_with_a_mistake_can_be_renamed_but_has_no_form(draft):
    ours = draft(empty_sheet("Ours", "nowhere"))
    assert text_of(renamed(ours, " Nous:  #1 ")) == empty_sheet("Nous: #1", "nowhere")
    with pytest.raises(BidsysError, match="there is no sheet 'nowhere'"):
        form_of(ours)
