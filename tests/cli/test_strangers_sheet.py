"""Whatever a sheet's texts and file names hold, each command shows them as text."""

import io
import json
import os
import re
import sys
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from matchkit import SOLVED

import bidsys
from bidsys.cli import main, progress

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs such file names")

CONTROLS = "\x1b]0;x\x07\x9b\u202e\u2066\r"
TEXT = f"{CONTROLS}[/blink] [blink] \"'><img src=x></script> [a](b) ![a](b) `c` *d*\n\n# e\n#INCLUDE f\n"
GADGET = f"[blink]<img>{CONTROLS}.yaml"
HAND = "AQ32.K54.Q8.KQ97"
COMMANDS = [
    f"bid {HAND}",
    f"bid {HAND} --lang fr",
    f"bid {HAND} --lang de",
    f"bid {HAND} --option nothing=1",
    f"bid {HAND} --without nothing",
    f"explain --hand {HAND} --why-not 1S",
    "explain 1NT,P,2C",
    f"lead {HAND} 1NT,P,P,P",
    "auction club.pbn",
    "systems",
    "check --deals 5 --all",
    "deal -n 1 --auction 1NT",
    "quiz -n 1",
    "notes",
    "diff club.yaml -n 5",
    "match club.yaml --deals solved.tsv --workers 1",
    "tune --deals solved.tsv --workers 1",
    "new ours.yaml",
]


@pytest.fixture(autouse=True)
def sheets(folder, monkeypatch):
    def section(after, **rule):
        return {"title": TEXT, "after": after, "rules": [{"says": TEXT, **rule}]}

    top = {
        "name": TEXT,
        "says": TEXT,
        "language": TEXT,
        "options": {"style": {"default": TEXT, "says": TEXT}},
        "include": [GADGET],
        "sections": [
            section("", call="1NT", when="hcp >= 15", says="{style}"),
            section("", call="1S", when="style == '\x1b]0;x\x07'"),
        ],
        "leads": {"cards": [{"card": "top", "says": TEXT}]},
        "gaps": [{"after": "1S", "says": TEXT}],
        "examples": [{"hand": TEXT, "call": TEXT}],
        "translate": {"fr": {"{style}": TEXT}, TEXT: {}},
    }
    gadget = {
        "kind": "convention",
        "name": TEXT,
        "options": {"low": {"default": 5, "says": TEXT, "tune": {"from": 5, "to": 6}}},
        "sections": [section("1NT", call="2C", when="hcp >= low", artificial=True)],
    }
    for name, text in {"odd.yaml": json.dumps(top), GADGET: json.dumps(gadget), "solved.tsv": SOLVED}.items():
        (folder / name).write_text(text)
    monkeypatch.setenv("BIDSYS_CACHE", str(folder / "cache"))


@pytest.mark.parametrize("command", COMMANDS)
def test_the_terminal_is_not_driven(command, terminal, monkeypatch):
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"7S\n")))
    streams = terminal("stdout"), terminal("stderr")
    main([*command.split(), "--system", "odd.yaml"])
    shown = "".join(stream.getvalue() for stream in streams)
    assert shown
    assert "Usage:" not in shown
    assert not re.search("\x1b]|[\x07\x9b\u202e\u2066]|\x1b\\[(\\d+;)*5[;m]", shown)


def test_a_sheet_that_extends_it_gains_no_keys(run):
    assert run("new", "ours.yaml", "--system", "odd.yaml").code == 0
    assert bidsys.load("ours.yaml").options["style"] == TEXT


def test_the_notes_gain_no_markup(run, folder):
    assert run("notes", "odd.yaml", "-o", "a.html", "-o", "a.md", "-o", "a.bml").code == 0
    page, markdown, bml = ((folder / f"a.{kind}").read_text("utf-8") for kind in ("html", "md", "bml"))

    def tags(html):
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, attributes: found.extend([tag, *dict(attributes)])
        parser.feed(html)
        return found

    assert not {"img", "src", "a"} & set(tags(page))
    assert tags(page).count("script") == page.count("</script>") == 1
    assert set(tags(MarkdownIt().render(markdown))) == {"h1", "h2", "h3", "p", "ul", "li", "strong"}
    assert "#INCLUDE" not in bml
    assert all(
        "img src=x" in text and not re.search("[\x1b\x07\x9b\u202e]", text) for text in (page, markdown, bml)
    )
