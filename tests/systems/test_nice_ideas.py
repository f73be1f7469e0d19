"""Nice Ideas as a reader meets it: its French and its strong hands."""

import pytest

import bidsys

NICE_IDEAS = bidsys.load("nice_ideas")


def test_an_auction_is_explained_in_french():
    meanings = bidsys.load("nice_ideas", lang="fr").read("1NT P 2C P 2H")
    assert [meaning.says for meaning in meanings[::2]] == [
        "Main régulière, 16-18 points H, sans majeure cinquième",
        "Stayman, demande une majeure quatrième",
        "Au moins quatre cartes à cœur",
    ]


@pytest.mark.parametrize(
    ("hand", "auction"),
    [
        ("AQ742.A2.A62.KJ7", "3C"),
        ("KQ6.Q3.AT.AK9832", "3S P P"),
        ("AJ965.T7.AKQ.AT8", "1H P 2H"),
        ("AT5.AK4.QT.AKQ94", "1D X P 2H P"),
        ("T63.K6.AQ743.QJ8", "1C 3H"),
        ("AKQ95.J3.J942.K4", "1H 4C"),
        ("KQT82.6.AJ2.KQ92", "1D P 1S 2H P P"),
        ("KQ975.A5.A853.97", "1H P 1S P 2D P"),
        ("9873.KQ3.85.AQ63", "1D P 1S P 2C P"),
        ("KJ643.A642.AK.K3", "P P 1S P 2H P"),
    ],
)
def test_a_strong_hand_does_not_pass(hand, auction):
    assert str(NICE_IDEAS.bid(hand, auction).call) != "P"
