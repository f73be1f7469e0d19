"""The schema agrees with the loader, and the shipped sheets name it."""

import json
import re

import pytest
import sheetkit
import yaml
from jsonschema import Draft7Validator

from bidsys.authoring.schema import FILE_NAME, schema_text, sheet_schema
from bidsys.cli import main
from bidsys.system import LIBRARY

SHIPPED = sorted([*LIBRARY.systems.rglob("*.yaml"), *LIBRARY.conventions.rglob("*.yaml")])
VALIDATOR = Draft7Validator(sheet_schema())
RULE = "sections: [{rules: [{call: 1C, %s}]}]"


def faults(text):
    """What an editor would mark. Its parser has made numbers and booleans, and keys are texts."""
    data = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [f"{error.json_path}: {error.message}" for error in VALIDATOR.iter_errors(data)]


@pytest.mark.parametrize("folder", [LIBRARY.systems, LIBRARY.conventions], ids=lambda folder: folder.name)
def test_the_committed_schema_is_up_to_date(folder):
    schema = folder / FILE_NAME
    assert schema.read_text("utf-8") == schema_text(), f"run: bidsys schema > {schema}"


def test_it_is_a_schema_and_describes_every_key():
    schema = sheet_schema()
    Draft7Validator.check_schema(schema)
    parts = [schema, *schema["definitions"].values()]
    assert {"Rule", "Section", "Option", "Include", "Example"} <= set(schema["definitions"])
    assert [
        key for part in parts for key, each in part["properties"].items() if not each["description"]
    ] == []


def test_every_shipped_sheet_is_valid():
    assert len(SHIPPED) > 30
    assert {path.name: found for path in SHIPPED if (found := faults(path.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    "text",
    [
        "format: '1'\nname: 2024\ngame: Bridge\nsays: true",
        "format:\nname:\ngame:\nsays:\noptions:\ninclude:\ndrop:\ndefine:\nsections:\nexamples:\ntranslate:",
        "options: {aa: 1, bb: 2.5, cc: off, dd: imps, ee: {default: 3, says: 4}, ff: , gg: {default: }}",
        "define: {least: 12, always: true, reds: [H, D], some: [1, 2]}",
        "include: [stayman, {sheet: gerber, if: true, options: }]",
        "extends: nice_ideas\ninclude: [{sheet: stayman, over: notrump, options: {maximum_2nt: true}}]",
        "sections: [{title: 1, after: , priority: '-2', defer: 'Yes', reads_only: 0, for: , rules: }]",
        "sections: [{after: [1C, 1D], if: false, when: true, for: {x: suits, n: [1, 2]}}]",
        "sections: [{after: 1NT (X), as: 1NT, stands_for: {XX: 2C}}]",
        RULE % "when: true, says: 15, forcing: false, artificial: 'on', tags: , then: , priority: 3",
        RULE % "tags: one, then: [{call: P, tags: [one, two], then: [{call: P}]}]",
        "examples: [{hand: AQ32.K54.J8.KT97, auction: , call: P, vulnerable: None, options: }]",
        "translate: {fr: {15: 15, Yes sir: Oui}}",
    ],
)
def test_what_loads_is_valid(text):
    sheetkit.load(text)
    assert faults(text) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("section: []", "'section' was unexpected"),
        ("format: 2", "$.format"),
        ("game: brige", "$.game"),
        ("kind: chapter", "$.kind"),
        ("include: stayman", "$.include"),
        ("include: [{if: true}]", "'sheet' is a required"),
        ("options: {weak: {defualt: true}}", "'defualt' was unexpected"),
        ("options: {weak: [1, 2]}", "$.options.weak"),
        ("sections: {title: Openings}", "$.sections"),
        ("sections: [{priority: high}]", "$.sections[0].priority"),
        ("sections: [{priority: 1.5}]", "$.sections[0].priority"),
        ("sections: [{rules: [{when: balanced}]}]", "'call' is a required"),
        ("sections: [{rules: [{call: }]}]", "rules[0].call"),
        ("sections: [{rules: [one]}]", "rules[0]"),
        (RULE % "wehn: balanced", "'wehn' does not match"),
        (RULE % "artificial: maybe", "rules[0].artificial"),
        (RULE % "says: {hcp}", "rules[0].says"),
        (RULE % "then: [{call: P, force: game}]", "then[0]"),
        ("examples: [{call: P}]", "'hand' is a required"),
    ],
)
def test_a_slip_is_refused_as_the_loader_refuses_it(text, fault):
    assert sheetkit.problems(text)
    assert fault in "\n".join(faults(text))


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_command_prints_the_committed_file(flags, capsys):
    assert main(["schema", *flags]) == 0
    assert capsys.readouterr().out == schema_text()


def test_with_a_system_it_knows_the_options(capsys):
    assert main(["schema", "--system", "bridgeote36"]) == 0
    players = json.loads(capsys.readouterr().out)["properties"]["options"]["properties"]["players"]
    assert players["default"] == 4
    assert "table" in players["description"]
    assert main(["schema", "--system", "nothing"]) == 2


def test_a_shipped_sheet_that_names_the_schema_finds_it():
    named = {
        path: found[1]
        for path in SHIPPED
        if (found := re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text("utf-8")))
    }
    assert LIBRARY.systems / "nice_ideas.yaml" in named
    assert LIBRARY.conventions / "stayman.yaml" in named
    for path, name in named.items():
        # Installing moves the two folders, so the way to the schema must not leave the sheet's own.
        (folder,) = (each for each in (LIBRARY.systems, LIBRARY.conventions) if path.is_relative_to(each))
        assert name == "../" * (len(path.relative_to(folder).parts) - 1) + FILE_NAME
