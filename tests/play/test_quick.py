"""The quick player in the positions of a beginners' book. South declares, and West leads."""

import re

import pytest

from bidsys.games import BRIDGE
from bidsys.play import Play, play_out, player

# A lesson, then: the contract and the hands of North, South and West | the cards so far | the right ones.
BOOK = """
draws trumps
    4S Q742.K53.KQ4.863 AKJ53.A82.AJ2.95 86.QJT6.973.K742 | HQ H3 H4 HA | SA SK SJ S3 S5
drives out the ace of trumps
    4S T742.K53.KQ4.A63 KQJ53.A82.AJ2.95 86.QJT6.973.K742 | HQ H3 H4 HA | SK SQ SJ S3 S5
ruffs in the short hand
    4S Q74.5.8642.A8632 AKJT3.A82.A53.95 86.QJT6.KT7.KT74 | HQ H5 H4 HA | H2 H8
discards a quick loser first
    4S T742.A5.KQ4.8632 KQJ53.82.A2.KQJ9 86.KQJ6.9753.T74 | HK HA H4 H2 | D4
takes a finesse
    2NT 742.6543.AQ4.863 AK3.AK2.532.AK95 QJT9.JT9.K97.T74 | SQ S2 S5 SA D2 D7 | DQ
sets up a long suit before cashing
    3NT A42.653.KQJT4.86 K53.AK2.532.AK92 QJT9.JT9.97.QT74 | SQ S2 S6 SK | D2 D3 D5
keeps the entry to it
    3NT A42.653.KQJT4.86 K53.AK2.532.AK92 QJT9.JT9.97.QT74 | SQ | S2 S4
holds up
    3NT 74.K53.QJT94.K86 A53.AQ2.K32.A952 KQJT9.JT9.87.T74 | SK S4 S2 | S3 S5
does not hold up with the contract in hand
    3NT 74.853.AKQJ4.K86 A53.A2.T32.AQ952 KQJT9.JT9.87.T74 | SK S4 S2 | SA
plays high from the short hand
    3NT 74.853.AQJ42.862 A53.AK2.K3.A9753 KQJT9.JT9.875.T4 | SK S4 S2 SA | DK
second hand plays low
    3NT Q74.K53.QJ94.K86 AJ3.AQ2.K32.A952 K985.JT98.87.T74 | HJ H3 H4 HA S3 | S5 S8 S9
third hand plays high
    3NT 743.K53.QJ94.K86 AJ6.AQ2.K32.A952 Q982.JT9.875.T74 | S2 S3 | SK
with the lower of equals
    3NT 743.K53.QJ94.K86 AT6.AQ2.K32.A952 K982.JT9.875.T74 | S2 S3 | SJ
an honour is covered
    3NT Q43.K53.QJ94.K86 AJ6.AQ2.K32.A952 9872.JT9.875.T74 | HJ HK H4 H2 SQ | SK
partner's suit is returned
    3NT 74.K53.KQJ94.K86 QJ6.AQ2.A32.A952 KT852.JT9.87.T74 | S5 S4 SA S6 | S9
the setting trick is cashed
    6NT 74.K53.KQJ94.K86 QJ6.AQ2.A32.AQJ2 AK852.JT9.87.T74 | SK S4 S3 S6 | SA
a ruff is given
    4S Q742.KQ53.KQ4.86 AKJ53.J82.AJ2.K5 986.4.9753.QT742 | H4 H3 HA H2 | HT H9 H7 H6
and taken
    4S Q742.KQ53.KQ4.86 AKJ53.J82.AJ2.K5 986.4.9753.QT742 | H4 H3 HA H2 H6 H8 | S6 S8
a high card encourages
    3NT 4.K653.KQJ94.K86 A762.AQ2.A32.A95 QJT95.JT9.87.T74 | SQ S4 | S8
a guard is kept
    3NT 74.K53.AKQJ4.862 AK6.AQ2.T32.AK95 QJT9.JT9.8.QJ743 | SQ S4 S2 SA D2 D8 DA D5 DK D6 D3 | C3 C4 C7
"""
LESSONS = {title: row.split("|") for title, row in re.findall(r"(.+)\n +(.+)", BOOK)}


def position(lesson):
    (contract, *hands), cards = LESSONS[lesson][0].split(), LESSONS[lesson][1]
    deal = dict(zip("NSW", hands, strict=True))
    return Play.start(deal, BRIDGE.auction(f"{contract} all pass", dealer="S"), cards)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson(lesson):
    assert str(player("quick")(position(lesson).view())) in LESSONS[lesson][2].split()


@pytest.mark.parametrize(
    "lesson", ["draws trumps", "ruffs in the short hand", "discards a quick loser first", "holds up"]
)
def test_the_plan_is_carried_through(lesson):
    play = play_out(position(lesson))
    assert play.result >= 6 + play.contract.level
