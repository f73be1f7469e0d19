"""The examples in the docs run, and their tables agree with the code.

Run this file as a script to write the tables again.
"""

import doctest
import re
from pathlib import Path

import pytest

import bidsys
from bidsys.eval import bridgeote, registry
from bidsys.eval.measure import Registry
from bidsys.judgement.estimates import SIGNATURES
from bidsys.rules.language import vocabulary
from bidsys.rules.logic.queries import STATISTICS
from bidsys.rules.sheet.models import Rule, Section, Sheet

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGES = [
    "standard.md",
    "variants.md",
    "sheets.md",
    "changing.md",
    "conditions.md",
    "measures.md",
    "meanings.md",
    "python.md",
    "bridgeote.md",
    "play.md",
    "judgement.md",
    "sayc.md",
]


def table(heading, rows):
    return "\n".join(
        [f"| {heading} | Meaning |", "|---|---|", *(f"| `{name}` | {doc} |" for name, doc in rows)]
    )


def words(named, leaving=()):
    def form(name, word):
        return f"{name}({', '.join(word.params)})" if word.params else name

    return table(
        "Word", [(form(name, word), word.doc) for name, word in named.items() if name not in leaving]
    )


def tables():
    measures = list(registry.measures())
    topics = {
        m.topic: [(each.signature, each.doc) for each in measures if each.topic == m.topic] for m in measures
    }
    return {
        "FUNCTIONS": table("Function", vocabulary.FUNCTIONS.items()),
        "AUCTION": words(vocabulary.AUCTION) + "\n| `game(suit)` | The game bid of a strain. |",
        "OF_THE_VARIANTS": words(vocabulary.OF_THE_VARIANTS),
        "OF_A_CALL": words(vocabulary.OF_A_CALL),
        "OF_A_SIDE": words(vocabulary.OF_A_SIDE),
        "ONLY_OF_A_PLAYER": words(vocabulary.OF_A_PLAYER, leaving=vocabulary.OF_A_SIDE),
        "ESTIMATES": words(SIGNATURES),
        "STATISTICS": table("Word", STATISTICS.items()),
        "BRIDGEOTE": table("Measure", [(m.signature, m.doc) for m in bridgeote.MEASURES]),
        "MEASURES": "\n\n".join(f"## {topic}\n\n{table('Measure', rows)}" for topic, rows in topics.items()),
    }


def with_fresh_tables(text):
    return re.sub(
        r"(?s)<!-- (\w+) -->.*?<!-- end -->",
        lambda m: f"<!-- {m[1]} -->\n{tables()[m[1]]}\n<!-- end -->",
        text,
    )


@pytest.mark.parametrize("page", ["conditions.md", "measures.md", "judgement.md", "variants.md"])
def test_the_tables_are_up_to_date(page):
    text = (DOCS / page).read_text("utf-8")
    assert text == with_fresh_tables(text), "run: python tests/rules/test_docs.py"


def test_every_key_is_described():
    text = (DOCS / "sheets.md").read_text("utf-8")
    keys = {
        field.alias or name for part in (Sheet, Section, Rule) for name, field in part.model_fields.items()
    }
    assert {key for key in keys if f"`{key}`" not in text} == set()


def test_the_conditions_in_the_tables_load(tmp_path):
    rows = re.findall(
        r"(?s)\| To (?:say|ask) \| Write \|\n(.*?)\n\n", (DOCS / "conditions.md").read_text("utf-8")
    )
    texts = re.findall("`(.*?)`", "".join(rows))
    assert len(texts) > 20
    path = tmp_path / "all.yaml"
    path.write_text(
        "sections:\n- rules:\n" + "".join(f"  - {{call: 1C, when: '({t}) > 0'}}\n" for t in texts)
    )
    assert len(bidsys.load(path).sheet.sections[0].rules) == len(texts)


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page, tmp_path, monkeypatch):
    shipped = registry.measures()
    monkeypatch.setitem(registry._REGISTRIES, "bridge", Registry(list(shipped), shipped.headline))
    monkeypatch.chdir(tmp_path)
    text = (DOCS / page).read_text("utf-8")
    sheets = {}
    for number, block in enumerate(re.findall(r"(?s)```yaml\n(.*?)```", text)):
        named = re.match(r"# (\w+\.yaml)", block)
        sheets[name := named[1] if named else f"{number}.yaml"] = block
        Path(name).write_text(block, "utf-8")
    assert doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8").failed == 0
    for name in (name for name, block in sheets.items() if "kind: convention" not in block):
        system = bidsys.load(name)
        for example in system.sheet.examples:
            assert str(system.bid(example.hand, example.auction).call) == example.call, name


if __name__ == "__main__":
    for each in PAGES:
        (DOCS / each).write_text(with_fresh_tables((DOCS / each).read_text("utf-8")), "utf-8")
