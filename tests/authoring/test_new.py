"""`bidsys new` starts a sheet that loads, and overwrites nothing."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import bidsys
from bidsys.authoring.check import check
from bidsys.cli import main
from bidsys.system import LIBRARY


@pytest.fixture
def new(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *args: (main(["new", *args]), *capsys.readouterr())


def assert_its_example_passes(file):
    system = bidsys.load(file)
    (example,) = system.sheet.examples
    decision = system.bid(example.hand)
    assert (str(decision.call), Path(decision.rule.file).name) == (example.call, Path(file).name)


@pytest.mark.parametrize("name", LIBRARY.system_names())
def test_it_extends_a_shipped_system(new, name):
    code, out, err = new("ours.yaml", "--system", name)
    assert (code, out.splitlines()[0], err) == (0, f"Wrote ours.yaml, which extends {name}.", "")
    assert_its_example_passes("ours.yaml")
    text, base = Path("ours.yaml").read_text("utf-8"), bidsys.load(name)
    schema = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
    Draft7Validator(json.loads(Path(schema).read_text("utf-8"))).validate(yaml.safe_load(text))
    Path("set.yaml").write_text(re.sub(r"(?m)^  # (?=\w+:)", "  ", text), "utf-8")
    every = bidsys.load("set.yaml")
    assert set(every.sheet.options) == {option for option in base.options if "." not in option}
    assert every.options == base.options


def test_the_flags_go_into_the_sheet(new):
    flags = "--option weak_nt --with stayman --option stayman.maximum_2nt=yes --without gerber --json"
    code, out, _ = new("a: b.yml", *flags.split())
    assert (code, json.loads(out)) == (
        0,
        {"file": "a: b.yml", "extends": "nice_ideas", "schema": "sheet.schema.json"},
    )
    system = bidsys.load("a: b.yml")
    assert (system.name, system.options["weak_nt"], system.sheet.drop) == ("a: b", True, ("gerber",))
    assert system.sheet.include[0].options == {"maximum_2nt": True}


@pytest.mark.parametrize(
    ("name", "add"), [("sayc", []), ("sayc", ["natural"]), ("nice_ideas", []), ("bridgeote36", [])]
)
def test_it_writes_every_option_that_the_flag_takes(new, name, add):
    usual = bidsys.load(name, add=add).options
    options = {key: value + 1 if type(value) in (int, float) else value for key, value in usual.items()}
    flags = [f"--option={key}={value}" for key, value in options.items()] + [f"--with={each}" for each in add]
    code, _, err = new("ours.yaml", "--system", name, *flags)
    assert (code, err) == (0, "")
    assert bidsys.load("ours.yaml").options == options


@pytest.mark.parametrize("players", [3, 5, 6])
def test_its_example_suits_the_number_of_players(new, players):
    code, _, err = new("ours.yaml", "--system", "bridgeote36", "--option", f"players={players}")
    assert (code, err) == (0, "")
    assert_its_example_passes("ours.yaml")


def test_it_extends_ones_own_sheet_from_another_folder(new):
    Path("club.yaml").write_text("options: {style: 'a #b'}\nsections: [{priority: 3, rules: [{call: 1C}]}]")
    Path("more").mkdir()
    assert new("more/ours.yaml", "--system", "club.yaml", "--option", "style=no: #1")[0] == 0
    system = bidsys.load("more/ours.yaml")
    assert (system.sheet.extends, system.options["style"]) == ("../club.yaml", "no: #1")
    assert_its_example_passes("more/ours.yaml")
    assert Path("more/sheet.schema.json").is_file()


def test_the_new_sheet_adds_no_fault(new):
    Path("club.yaml").write_text("sections: [{after: '', rules: [{call: P}]}]\ngaps: [{}]")
    new("ours.yaml", "--system", "club.yaml")
    assert check(bidsys.load("ours.yaml"), deals=20).faults == ()


def test_it_overwrites_neither_a_sheet_nor_a_schema(new):
    for file in ("ours.yaml", "sheet.schema.json"):
        Path(file).write_text("mine")
    code, _, err = new("ours.yaml")
    assert (code, "'ours.yaml' exists already" in err) == (2, True)
    code, _, err = new("other.yaml")
    assert (code, "bidsys schema > sheet.schema.json" in err) == (0, True)
    assert Path("ours.yaml").read_text() == Path("sheet.schema.json").read_text() == "mine"


def test_a_second_sheet_shares_the_schema(new):
    new("one.yaml")
    code, out, err = new("two.yaml")
    assert (code, "schema" in out, err) == (0, False, "")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("ours", "end it in .yaml"),
        ("nowhere/ours.yaml", "its folder does not exist"),
        ("ours.yaml --system nice_idea", "Did you mean 'nice_ideas'"),
        ("ours.yaml --option weak", "unknown option 'weak'"),
        ("ours.yaml --option stayman.maximum", "Did you mean 'stayman.maximum_2nt'"),
    ],
)
def test_bad_input_writes_nothing(new, args, message):
    code, out, err = new(*args.split())
    assert (code, out, list(Path().iterdir())) == (2, "", [])
    assert message in err
