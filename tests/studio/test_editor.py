"""The answers for the text editor and for the check."""

import json

import pytest

from bidsys_studio.requests import answer

TINY = """
sections:
  - after: ""
    rules:
      - 2C: 12+ hcp; Strong, 15+ points [artificial, forcing]
      - 1H: 13+ hcp
gaps:
  - call: P
    if: not we.acted
"""


def outcome(function, files, language="en", report=print, **params):
    source = {"main": next(iter(files)), "files": files}
    request = {"name": function, "source": source, "language": language, "params": params}
    return json.loads(answer(json.dumps(request), report))


def test_a_sheet_with_mistakes_has_a_vocabulary():
    files = {"ours.yaml": "include: [more.yaml]\nsections: [", "more.yaml": "define: {fine: hcp > 9}"}
    lists = dict(outcome("editor.vocabulary", files)["answer"]["lists"])
    assert "fine" in [term["text"] for term in lists["measures"]]
    assert [term["text"] for term in lists["files"]] == ["more.yaml"]


def test_a_mistake_names_its_file_as_the_page_does():
    files = {"club/ours.yaml": "include: [../more.yaml]", "more.yaml": "sections: 3"}
    (problem,) = outcome("catalogue.describe", files)["fault"]["problems"]
    assert (problem["file"], problem["line"]) == ("more.yaml", 1)


@pytest.mark.parametrize("start", ["format: 1", "game: bridgeote", "game: bridgeote\noptions: {players: 3}"])
def test_the_sample_rule_loads_in_each_game(start):
    lines = outcome("editor.sample", {"ours.yaml": start})["answer"]
    assert "answer" in outcome("catalogue.describe", {"ours.yaml": "\n".join([start, "sections:", *lines])})


def test_the_shipped_files_of_a_system_can_be_read():
    files = {"ours.yaml": "include: [natural]"}
    assert "systems/natural/natural.yaml" in outcome("editor.shipped_files", files)["answer"]
    assert (
        "kind: fallback"
        in outcome("editor.shipped_text", files, name="systems/natural/natural.yaml")["answer"]
    )


@pytest.mark.parametrize("name", ["", "ours.yaml", "systems/../pyproject.toml", "systems"])
def test_no_other_file_can_be_read(name):
    assert "has no file" in outcome("editor.shipped_text", {"ours.yaml": TINY}, name=name)["fault"]["message"]


def test_a_finding_has_its_line_its_hand_and_the_call_that_it_makes():
    reports = []
    report = outcome("check.run", {"ours.yaml": TINY}, report=reports.append, deals=20)["answer"]
    groups = {group["kind"]: group for group in report["groups"]}
    (passed,) = groups["forcing"]["findings"]
    assert passed["message"] == "2♣ is forcing, but no rule gives this hand a call, so it passes"
    assert (passed["file"], passed["line"], passed["made"]["call"]["id"]) == ("ours.yaml", 5, "P")
    assert passed["auction"]["where"]["auction"].endswith("2C P")
    assert len(passed["hand"]["id"].replace(".", "")) == 13
    assert (report["deals"], report["extends"]) == (20, False)
    done = [json.loads(each)["done"] for each in reports]
    assert done == sorted(done)
    assert json.loads(reports[0]) == {"stage": "Bidding random deals (1/7)", "done": 5, "total": 700}


def test_findings_are_in_french_even_for_a_sheet_that_is_not():
    groups = outcome("check.run", {"ours.yaml": TINY}, "fr", deals=20)["answer"]["groups"]
    (shadowed,) = (group for group in groups if group["kind"] == "never_fires")
    assert shadowed["findings"][0]["message"] == "La règle de 1H est masquée par celle de 2C (ligne 5)"
    assert shadowed["advice"].startswith("La première règle")


def test_a_shipped_rule_is_named_by_its_section_and_not_by_its_file():
    files = {"ours.yaml": 'include: [natural]\nsections: [{after: "", rules: [1C: 20+ hcp]}]'}
    groups = outcome("check.run", files, deals=5)["answer"]["groups"]
    messages = " ".join(each["message"] for group in groups for each in group["findings"])
    assert "comes from “" in messages
    assert ".yaml" not in messages
