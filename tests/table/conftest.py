"""A small system, and sittings on deals whose auctions are known."""

from pathlib import Path

import pytest

from bidsys.table.sides import Side
from bidsys.table.sitting import Sitting

SHEET = """\
format: 1
name: Club [b]
options:
  strong: {default: true, says: 1NT shows 15-17}
  enough: 10
sections:
  - after: ""
    rules:
      - call: 1NT
        when: balanced and (15 <= hcp <= 17 if strong else 12 <= hcp <= 14)
        says: Balanced [red], {hcp}
  - after: 1NT
    rules:
      - {call: 3NT, when: hcp >= enough, says: To play}
      - {call: 2C, when: hcp >= 8, says: Asks, artificial: true}
"""

BOARDS = """\
[Board "7"]
[Dealer "N"]
[Vulnerable "NS"]
[Deal "N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"]

[Board "8"]
[Deal "N:AQ32.K54.Q8.KQ97 AJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"]

[Board "9"]
[Dealer "E"]
[Vulnerable "None"]
[Deal "E:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"]
"""


@pytest.fixture(scope="session")
def sides(tmp_path_factory):
    sheet = tmp_path_factory.mktemp("sheet") / "club.yaml"
    sheet.write_text(SHEET, encoding="utf-8")
    return Side(str(sheet)), Side(str(sheet))


@pytest.fixture
def cards():
    """North opens 1NT, and South has a raise to game."""
    return {"N": "AQ32.K54.Q8.KQ97", "E": "KJ5.QJT2.A94.T32", "S": "T98.A98.KJT7.AJ4"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, with club.pbn. The usual saved game is under it too."""
    (tmp_path / "club.pbn").write_text(BOARDS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for variable in "XDG_STATE_HOME", "LOCALAPPDATA":
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


@pytest.fixture
def sitting(sides, cards):
    found = Sitting(sides=sides, seed=1, dealer="N")
    found.deal_composed(cards)
    return found


@pytest.fixture(scope="session")
def pairs():
    """The sides of a small Bridgeote sheet, for a number of players."""
    sheet = str(Path(__file__).parents[1] / "rules" / "sheets" / "pairs.yaml")
    return lambda players: (Side(sheet, (("players", players),)),) * 2


@pytest.fixture
def known():
    """Three hands. A has a belote at hearts, B the nine and a void in clubs, and C two higher trumps."""
    return {"A": "AT.VRDB.A.ATR", "B": "RDBV.98.TRDB.", "C": "987.AT.V9.DBV"}
