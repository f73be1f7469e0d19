"""The five commented deals of the Bridgeote booklet, call by call. docs/bridgeote.md explains what differs.

The booklet's deals have 32 cards, so each hand has been given a bridgeote. The hands start with the first
to speak. In the first deal the scan has lost the defenders' cards, which are made up to fit the comments.
"""

import csv

import pytest

import bidsys

DEALS = {
    1: (
        "7.A8.V9D7.B8 TRV.9.TB.AV7 AD9.TDBV.R8. B8.R7.A.TRD9",
        "90D 90S 100S P 110H P 120H P 130D P 140C P CAPOT-D P P P",
    ),
    2: (
        "T9.V97.T.TDB .TRB8.A9.A98 RDBV8..RD8.7 A7.AD.BV7.RV",
        "80H 80SA 90S 100H 100S 110C 110S 120S P 130D 130S P P P",
    ),
    # With the author's own correction: South goes back to 130D, and does not show his ruff.
    3: (
        "A9.RDB9..V98 .T8.AT987.DB DV7.A7.DB.TR TRB8.V.RV.A7",
        "80C P 80S P 90S 100D 100H 110D P 120D P 130C P 130D P P P",
    ),
    4: (
        "8.V.V98.BV87 A.DB7.AT7.AD TV9.TR9.R8.9 RDB7.A8.D.TR",
        "80TA 80SA 90S 100H 100TA 100SA 110C 120C 120D 130D 130H P 130TA P 140S P CAPOT-TA P P P",
    ),
    5: (
        "BV.98.RDV9.9 D9.TR7.8.TBV A87.D.TB7.RD TR.ABV.A.A87",
        "90D P 90S 100SA 110TA 120C P 120SA P 130H P 130SA P P P",
    ),
}
THIRD_AS_BID = "80C P 80S P 90S 100D 100H 110D P 120D P 130C P 130S"

# The rows of the shared file that differ on purpose, by hand and auction, with the sheet's call.
DIFFERENT = {
    ("7.A8.V9D7B.8", ""): "100D",  # the added bridgeote is a sixth master
    (".T8.9AT87.DB", THIRD_AS_BID.removesuffix(" 130S")): "130D",  # the author's correction
    ("VD7.A7.DB.TR", THIRD_AS_BID): "P",  # he doubles "for a laugh"
}


@pytest.fixture(scope="module")
def system():
    return bidsys.load("bridgeote36", {"players": 4})


@pytest.mark.parametrize("number", DEALS)
def test_the_sheet_bids_a_commented_deal_as_the_author_does(system, number):
    hands, calls = (text.split() for text in DEALS[number])
    made = [str(system.bid(hands[turn % 4], " ".join(calls[:turn])).call) for turn in range(len(calls))]
    assert made == calls


def test_the_ruff_that_the_author_regrets_is_still_read_as_a_ruff(system):
    assert system.read(THIRD_AS_BID)[-1].range("spades") == (0, 0)


def test_only_the_explained_differences_remain(system, shared):
    with (shared / "cases" / "bridgeote_differences.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    calls = [(row, str(system.bid(row["hand"], row["auction"], dealer=row["dealer"]).call)) for row in rows]
    missed = {
        (row["hand"], row["auction"]): call for row, call in calls if call not in row["accept"].split("|")
    }
    assert missed == DIFFERENT


@pytest.mark.parametrize(
    ("auction", "english", "french"),
    [
        ("80S", "The jack of spades", "le valet de pique, troisième au moins, ou second avec le neuf"),
        ("90D", "The jack and nine of diamonds", "valet et neuf quatrièmes"),
        ("P 80D P P 90C", "the nine of clubs", "Réveil, avec le neuf de trèfle quatrième"),
        ("80S P 90S", "Shows the nine of spades", "J'ai le neuf de pique"),
        ("P 80H P P 80S P 90S", "Shows the jack of spades", "J'ai le valet de pique"),
        ("80S P 100S", "but not the nine", "sans le neuf"),
        ("80S 90TA", "clubs, diamonds and hearts", "valets non nommés, à trèfle, carreau et cœur"),
        ("80SA P 90H P 90SA", "in clubs, diamonds and spades", "à trèfle, carreau et pique"),
        ("90D P 90S P 100H P 110H P 120D P 130C", "A ruff in clubs", "J'ai la coupe à trèfle"),
    ],
)
def test_the_words_name_the_cards_as_the_author_does(system, auction, english, french):
    assert english in system.read(auction)[-1].says
    assert french in bidsys.load("bridgeote36", lang="fr").read(auction)[-1].says
