"""A system of one's own that includes shipped chapters, and what a bare name stands for."""

from pathlib import Path

import pytest
from sheetkit import SIXTEEN, TWELVE, call, load, problems, write

import bidsys
from bidsys.authoring.check.examples import failing_examples
from bidsys.system import LIBRARY

CHAPTERS = sorted(path.stem for path in LIBRARY.systems.glob("standard/*.yaml"))
OVERCALL = "KQJ83.96.K73.874"


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_each_standard_chapter_loads_alone(chapter):
    system = load(f"include: [standard/{chapter}, natural]")
    assert str(LIBRARY.systems / "standard" / f"{chapter}.yaml") in system.sheets


def test_a_chapter_keeps_its_own_terms_but_for_those_that_it_offers():
    system = load("""
        include: [standard/five_card_majors, standard/they_open, natural]
        define:
          overcall_suit(x): 8+ x
          opening: 13+ hcp
        sections:
          - after: (1x)
            rules:
              - 5y: overcall_suit(y)
    """)
    assert call(system, OVERCALL, "1D") == "1S"
    assert call(system, "KQJ87432.96.K7.8", "1D") == "5S"
    assert call(system, TWELVE) == "P"


def test_redefine_replaces_any_term_of_a_chapter():
    system = load("include: [standard/they_open, natural]\nredefine:\n  overcall_suit(x): 6+ x")
    assert call(system, OVERCALL, "1D") == "P"


def test_a_rule_that_replaces_a_chapters_call_stands_in_its_place():
    system = load("""
        include: [standard/strong_openings, standard/five_card_majors, natural]
        sections:
          - after: ""
            replaces: calls
            rules:
              - 1S: 12+ hcp, 4+ spades
    """)
    assert [call(system, hand) for hand in (TWELVE, SIXTEEN)] == ["1S", "1NT"]
    assert "one_suit" in system.read("1S")[0].tags


def test_a_systems_own_chapters_do_not_replace_each_other():
    first = 'sections: [{after: "", replaces: calls, rules: [1S: 5+ spades]}]'
    system = load("include: [a.yaml, b.yaml]", a=first, b='sections: [{after: "", rules: [1S: 4 spades]}]')
    assert call(system, TWELVE) == "1S"


def test_the_examples_of_a_shared_chapter_are_not_run():
    system = load("include: [standard/strong_openings, natural]\noptions: {nt_min: 12, nt_max: 14}")
    assert call(system, TWELVE) == "1NT"
    assert list(failing_examples(system, set())) == []


def test_a_misspelt_chapter_gets_a_hint():
    (problem,) = problems("include: [standard/they_opne]")
    assert "standard/they_open" in problem.hint


def test_a_stored_copy_of_sayc_finds_its_chapters():
    chapters = """
        terms slams openings notrump two_clubs preempts responses raises openers_rebid openers_choices
        responders_rebid after_strong_rebids interference contested_rebids overcalls balancing defence
        advances takeout_doubles placing competing leads
    """
    system = load(f"include: [{', '.join(f'sayc/{each}.yaml' for each in chapters.split())}, natural]")
    assert [call(system, SIXTEEN), call(system, OVERCALL, "1D")] == ["1NT", "1S"]


OWN = 'sections: [{after: "", rules: [7NT]}]'


@pytest.mark.parametrize("sheet", ["extends: acol", "extends: sayc\ninclude: [landy]"])
def test_a_file_beside_the_sheet_is_not_displaced_by_a_newly_shipped_one(sheet):
    assert call(load(sheet, acol=OWN, landy=OWN), TWELVE) == "7NT"


def test_a_reserved_name_is_always_the_shipped_sheet():
    assert call(load("extends: sayc\ninclude: [drury]", sayc=OWN, drury=OWN), TWELVE) == "1C"


def test_a_sheet_can_extend_the_shipped_system_of_its_own_name():
    path = Path(write("", acol="extends: acol")).with_name("acol.yaml")
    assert call(bidsys.load(path), TWELVE) == "1NT"


TWOS = "options: {twos: {default: weak, choices: [weak, strong]}}"


def test_a_text_option_takes_only_its_choices():
    assert bidsys.load(write(TWOS), {"twos": "strong"}).options["twos"] == "strong"
    with pytest.raises(bidsys.BidsysError, match="twos is one of weak, strong, not 'strnog'"):
        bidsys.load(write(TWOS), {"twos": "strnog"})
    (problem,) = problems("extends: base.yaml\noptions: {twos: multi}", base=TWOS)
    assert (problem.line, problem.message) == (2, "the option twos is one of weak, strong, not 'multi'")
    (problem,) = problems(TWOS.replace("default: weak", "default: multi"))
    assert "one of the 'choices'" in problem.message


def test_an_example_is_bid_against_the_opponents_that_it_names():
    sheet = """
        extends: sayc
        sections: [{after: (1C showing strong), rules: [X]}]
        examples:
          - {hand: 8642.973.T84.J53, auction: 1C, call: P}
          - {hand: 8642.973.T84.J53, auction: 1C, call: X, opponents: theirs}
          - {hand: 8642.973.T84.J53, auction: 1C, call: X, opponents: [sayc, theirs]}
          - {hand: 8642.973.T84.J53, auction: 1C, call: X, opponents: nobody}
    """
    system = load(sheet, theirs='sections: [{after: "", rules: [{1C: 16+ hcp, artificial: true}]}]')
    (finding,) = failing_examples(system, set())
    assert finding.line == 7 and "no shipped system and no file called 'nobody'" in finding.message
