"""Uses of the commands and the library beyond the examples that the manual has room for."""

import shlex
from itertools import islice
from pathlib import Path

import pytest
from test_manual import users_files  # noqa: F401 - a fixture

import bidsys
from bidsys.cli import main
from bidsys.deals import composed_deals, fitting_deals, numbered, random_deals
from bidsys.games import BRIDGEOTE
from bidsys.match import play_match, seeded_boards
from bidsys.play import Play, opening_lead, play_out
from bidsys.play.bridgeote import can_force_capot
from bidsys.tricks import estimate_tables

DEAL = "N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"
TINY = """\
# tiny.yaml
options:
  nt_min: 15
sections:
  - after: ""
    rules:
      - call: 1NT
        when: balanced and nt_min <= hcp <= nt_min + 2
        says: Balanced, {hcp}
  - after: 1NT
    rules:
      # Asks for a major.
      - call: 2C
        when: 8+ hcp, 4 hearts or 4 spades
        says: Stayman
"""
RUSINOW = """\
extends: sayc
options:
  rusinow: {default: true, says: The lower of touching honours against a suit}
leads:
  cards:
    - {if: rusinow, against: suit, holding: [AK..., KQ..., QJ...], length: 3+, card: second}
"""


@pytest.mark.parametrize(
    "command",
    [
        "deal --system acol --list",
        'deal --system nice_ideas --auction "1NT P 2C P 2H P 4H" --dealer N -n 16 --seed 1 -o lesson.pbn',
        'deal --auction "1NT P 2C" --auction "1S X XX" --rotate -n 8 -o lesson.lin',
        'deal --system bridgeote36 --auction "80S P 90S"',
        'deal --system bridgeote36 --option players=5 --seat "B=V9x..." --seat "D=aces >= 2"',
        'deal --system bridgeote36 --option players=3 --auction "" --exposed "SA H7 H8 D7 D8 C7"',
        'bid AQJ86.4.K732.J74 "1S 2H 2S 3H" --system sayc --think',
        'explain "90D P 90S P 100H P" --hand AD8.TD7.RD8. --system bridgeote36 --weigh --why-not CAPOT-D',
        "match nice_ideas nice_ideas --option five_card_majors -n 2",
        'match nice_ideas "exec:python3 bot.py" --deals solved.tsv --lines 1-4',
        "match my_belote.yaml bridgeote36 -n 2",
        "match my_belote.yaml bridgeote36 --option players=3 --player quick -n 2",
    ],
)
def test_a_command(command, capsys):
    words = shlex.split(command)
    code, (out, err) = main(words), capsys.readouterr()
    assert code == 0, err
    assert Path(words[-1]).stat().st_size if "-o" in words else out


def test_a_small_sheet_bids_reads_and_gives_reasons():
    Path("tiny.yaml").write_text(TINY)
    system, weak = bidsys.load("tiny.yaml"), bidsys.load("tiny.yaml", options={"nt_min": 12})
    hand, opening = "AQ32.K54.J8.KT97", system.read("1NT P 2C")[0]
    decision = system.bid(hand, "1NT P")
    assert (str(decision.call), decision.says, decision.rule.line) == ("2C", "Stayman", 13)
    assert system.read("P 1NT", opponents=weak)[-1].says == "Balanced, 12-14"
    assert system.bid(hand).why_not("1NT")[0].reason == "needs nt_min <= hcp <= nt_min + 2 (hcp: 13)"
    assert (opening.range("spades + hearts"), opening.values("pattern")) == ((5, 8), (4333, 4432, 5332))
    position = system.position("1NT P")
    assert [str(call) for call in (position.bid(hand).call, *position.calls)] == ["2C", "P", "2C"]
    assert (position.meaning("2C").range("hcp")[0], str(position.after("2C").auction)) == (8, "1NT P 2C")
    bid = system.auction("N:AQ32.KJ4.K8.KT97 KJ5.QT92.A94.Q32 T98.A83.QJT7.J54 -")
    assert (str(bid), bid.contract, bid.declarer) == ("1NT P P P", "1NT", "N")
    assert bidsys.score("4SX", tricks=9, vulnerable=True) == -200


def test_the_sources_of_deals():
    nice = bidsys.load("nice_ideas")
    assert str(numbered(1)["N"]) == "JT6432.32.9.7532"
    assert next(random_deals(seed=1)) != next(composed_deals({"S": "AKxxx.Qx.Jxx.xxx"}, seed=1))
    slams = fitting_deals(nice, "1NT P", where={"S": "18+ hcp"}, cards={"W": "..KQ."}, seed=1)
    assert all(nice.auction(deal).contract for deal in islice(slams, 4))


def test_tricks_are_estimated_for_one_deal_or_many():
    tricks = bidsys.estimate_tricks(DEAL)["N"]["NT"]
    means, spreads = estimate_tables([DEAL] * 100)
    assert (means[0, 0, 4], spreads[0, 0, 4]) == pytest.approx((tricks, tricks.spread), abs=0.01)


def test_a_match_is_tallied_by_any_key():
    nice = bidsys.load("nice_ideas")
    match = play_match(nice, nice, seeded_boards(2, seed=1), workers=1)
    assert (match.total().mean, match.total().margin) == (0, 0)
    assert len(match.by(lambda result: result.board.vulnerable)) == 2


def test_a_lead_and_the_turn_after_it():
    sayc = bidsys.load("sayc")
    bid = sayc.auction(DEAL)
    assert opening_lead(sayc, bid.deal["E"], bid.auction).says == "Top of touching honours"
    play = Play.start(bid.deal, bid.auction, system=sayc).then("HQ")
    assert (play.turn, play.chooser, list(play.view().hands)) == ("S", "N", ["N", "S"])


def test_an_option_switches_a_lead():
    Path("rusinow.yaml").write_text(RUSINOW)
    assert str(opening_lead(bidsys.load("rusinow.yaml"), "82.KQJ4.K965.T73", "1S P 4S all pass").card) == "HQ"


def test_a_capot_that_can_be_forced_is_made():
    deal = BRIDGEOTE.deal("N:V9ATR.AT.A.A DB.RDB.TR.TR 87.V9.DBV.DB -")
    assert can_force_capot(deal, "S", leader="E", takers="NS")
    play = play_out(Play.start(deal, BRIDGEOTE.auction("P CAPOT-S all pass", "S")), "strong")
    assert (play.score().made, play.points()) == (True, {"N": 250, "E": 0, "S": 250, "W": 0})
