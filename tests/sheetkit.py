"""Small sheets and hands for tests."""

import re
import tempfile
from itertools import count
from pathlib import Path
from textwrap import dedent

import pytest

import bidsys

_ROOT = tempfile.TemporaryDirectory()
_NUMBERS = count()
RANKS = "AKQJT98765432"
DECK = [(suit, rank) for suit in range(4) for rank in RANKS]

WEAK = "8642.973.T84.J53"  # 1 point, 4=3=3=3
TWELVE = "AQ32.K54.J8.QT97"  # 4=3=2=4
SIXTEEN = "AQ32.KJ4.K8.KT97"  # 4=3=2=4
HEARTS = "K4.AQJ65.K83.972"  # 13 points, 2=5=3=3
SPADES = "AQJ65.K4.K83.972"  # 13 points, 5=2=3=3

ASKING_CLUB = """\
format: 1
name: Club
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 1NT, when: balanced and 15 <= hcp <= 17, says: Balanced, tags: [notrump]}
  - title: Answers
    after: notrump
    rules:
      - call: 2C
        when: hcp >= 8 and spades >= 4
        says: Asks for a major
        artificial: true
        forcing: round
        then: [{call: 2D, says: Nothing to tell}]
      - {call: 3NT, when: hcp >= 10, says: To play}
"""


def write(text, **others):
    """The path of `club.yaml` in a new folder, with other sheets beside it."""
    folder = Path(_ROOT.name, str(next(_NUMBERS)))
    folder.mkdir()
    for name, content in {"club": text, **others}.items():
        (folder / f"{name}.yaml").write_text(dedent(content).lstrip("\n"), "utf-8", "surrogatepass")
    return folder / "club.yaml"


def load(text, **others):
    return bidsys.load(write(text, **others))


def problems(text, **others):
    with pytest.raises(bidsys.SheetError) as caught:
        load(text, **others)
    return caught.value.problems


def when(condition, head=""):
    """A sheet that bids 7NT, in any auction, if a condition holds."""
    return f"{head}\nsections:\n  - rules:\n      - call: 7NT\n        when: >-\n          {condition}\n"


def call(system, hand, auction="", **more):
    return str(system.bid(hand, auction, **more).call)


def random_hands(rng):
    """The four hands of a deal, as texts."""
    cards = rng.sample(range(52), 52)
    return [hand_of(cards[start : start + 13]) for start in range(0, 52, 13)]


def hand_of(numbers):
    cards = [DECK[number] for number in sorted(numbers)]
    return ".".join("".join(rank for suit, rank in cards if suit == each) for each in range(4))


def texts_in(node):
    """The words and the titles that a sheet, as data, shows to a player."""
    if isinstance(node, dict):
        is_empty = node.get("rules") == () and not node.get("as_")
        yield from filter(None, (node.get("says"), not is_empty and node.get("title")))
        if node.get("kind") == "system" and not node.get("game") and node.get("name"):  # a chapter
            yield node["name"]
        node = list(node.values())
    if isinstance(node, list | tuple):
        for child in node:
            yield from texts_in(child)


def gaps(text):
    """Those that a translation must keep. One that chooses between quoted words may differ."""
    return sorted(re.findall(r"\{[^'}]*\}", text))


def long_lines(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines() if len(line) > 110]
