"""A fault reaches the page in the page's language."""

import json
from base64 import b64encode

import pytest

from bidsys_studio.requests import answer

SHEET = "sections:\n  - rules:\n      - call: 1NT\n        when: balansed\n"


def outcome(name, language, **params):
    source = {"main": "club.yaml", "files": {"club.yaml": SHEET}}
    request = json.dumps({"name": name, "source": source, "language": language, "params": params})
    return json.loads(answer(request, print).replace("\\u00a0", " "))


@pytest.mark.parametrize(
    ("language", "message", "hint"),
    [
        ("en", "unknown name 'balansed'", "Did you mean 'balanced'?"),
        ("fr", "nom inconnu : « balansed »", "Vouliez-vous dire « balanced » ?"),
    ],
)
def test_the_fault_of_a_sheet(language, message, hint):
    fault = outcome("catalogue.describe", language)["fault"]
    assert [(each["line"], each["message"], each["hint"]) for each in fault["problems"]] == [
        (4, message, hint)
    ]
    assert message in fault["message"]
    assert hint in fault["message"]


def test_the_faults_of_files():
    texts = {"club.pdf": b"%PDF-1.4", "": b'[Board "1"]\n[Deal "N:AK... - - - -"]'}
    files = [(name, b64encode(data).decode()) for name, data in texts.items()]
    contents = outcome("board_files.contents", "fr", files=files)["answer"]
    (refusal,), (fault,) = contents["refusals"], contents["faults"]
    assert contents["language"] == "fr"
    assert refusal.startswith("club.pdf : aucune donne trouvée ; c’est un document PDF.")
    assert (fault["file"], fault["message"]) == (
        "texte collé",
        "Deal : une donne a 4 mains, et « N:AK... - - - - » en a 5",
    )
    assert outcome("board_files.contents", "fr", files=files[:1])["fault"]["message"] == refusal
