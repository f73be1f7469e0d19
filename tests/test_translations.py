"""The French catalogue has every phrase of the program, and no other.

Running this file brings it up to date: new phrases are added for you to translate, and unused ones go.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path

import polib
import pytest

import bidsys
from bidsys.authoring.completion.slots import schema_slots
from bidsys.eval.measure import SumMeasure
from bidsys.eval.registry import measures
from bidsys.games import GAMES
from bidsys.games.names import names
from bidsys.judgement import ESTIMATORS
from bidsys.rules.language import vocabulary
from bidsys.rules.logic.queries import STATISTICS

PACKAGE = Path(bidsys.__file__).parent
STUDIO = Path(__file__).parents[1] / "studio" / "python" / "bidsys_studio"
FRENCH = PACKAGE / "translations" / "fr.po"
TRANSLATING = re.compile(r"N_|Message|self(\._reason)?|(.*\.)?(_?words|phrase|language)|names\(.*\)")


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def phrases():
    """The program's phrases, each with its English plural or else nothing."""
    found = {"balanced": ""}
    for file in (*sorted(PACKAGE.rglob("*.py")), *sorted(STUDIO.glob("*.py"))):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                if (called := ast.unparse(node.func)).endswith(".plural"):
                    found[node.args[0].value] = node.args[1].value
                elif TRANSLATING.fullmatch(called):
                    found |= dict.fromkeys(literals(node.args[0]), "")
    for file in sorted(PACKAGE.rglob("*.html")):
        found |= dict.fromkeys(re.findall(r'words\("(.*?)"', file.read_text("utf-8")), "")
    for measure in (each for game in GAMES for each in measures(game) if each.topic != "Your own"):
        found |= {measure.doc: "", measure.topic: ""}
        if isinstance(measure, SumMeasure) and not measure.boolean:
            found |= dict([measure.phrases])
    return found | {"Your own": ""} | dict.fromkeys(filter(None, descriptions()), "")


def descriptions():
    """Those of a sheet's keys and of the words of its conditions, which an editor shows."""
    yield from (term.doc for terms in schema_slots()[1].values() for term in terms)
    yield from (word.doc for word in vocabulary.ALL)
    yield from (each.doc for estimator in ESTIMATORS.values() for each in estimator.signatures.values())
    yield from (*vocabulary.FUNCTIONS.values(), *STATISTICS.values())


def test_no_translation_is_missing_or_stale():
    entries = polib.pofile(FRENCH, check_for_duplicates=True)
    assert {entry.msgid: entry.msgid_plural for entry in entries} == phrases()
    assert [entry.msgid for entry in entries if not entry.translated()] == []


def test_a_translation_has_the_gaps_of_its_english():
    for entry in polib.pofile(FRENCH):
        for french in entry.msgstr_plural.values() or [entry.msgstr]:
            assert re.findall(r"\{.*?\}", french) == re.findall(r"\{.*?\}", entry.msgid), entry.msgid


@pytest.mark.parametrize(
    ("lang", "expected"),
    [("fr", ["0 levée", "1 levée", "2 levées"]), ("de", ["0 tricks", "1 trick", "2 tricks"])],
)
def test_plurals_follow_the_language_or_else_english(lang, expected):
    assert [names(lang).plural("{} trick", "{} tricks", count) for count in range(3)] == expected


def test_an_empty_or_unknown_text_stays_as_it_is():
    assert [names("fr").phrase(text) for text in ("", "the {odd} one")] == ["", "the {odd} one"]


def in_a_new_process(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.splitlines()


def test_an_english_command_loads_no_catalogue_and_no_templates():
    code = "import sys, bidsys.cli as c; c.main(['deal', '--auction', '1NT', '--json'])\n"
    assert in_a_new_process(code + "print({'polib', 'jinja2'} & {*sys.modules})")[-1] == b"set()"


def test_french_leaves_the_locale_and_gettext_of_the_host_alone():
    code = """
import builtins, gettext, locale, bidsys
def state():
    return locale.setlocale(locale.LC_ALL), gettext.textdomain(), gettext.gettext("Pass"), dir(builtins)
before = state()
print(bidsys.load("nice_ideas", lang="fr").read("1NT")[0].shows[0], state() == before)
"""
    assert in_a_new_process(code) == [b"16-18 points H True"]


if __name__ == "__main__":
    catalogue, wanted = polib.pofile(FRENCH, wrapwidth=110), phrases()
    catalogue[:] = [entry for entry in catalogue if wanted.get(entry.msgid) == entry.msgid_plural]
    for english, plural in wanted.items():
        if not catalogue.find(english):
            forms = {0: "", 1: ""} if plural else {}
            catalogue.append(polib.POEntry(msgid=english, msgid_plural=plural, msgstr_plural=forms))
    catalogue.save()
