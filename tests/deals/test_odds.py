"""Every deal that fits is equally likely. The odds are counted here without the dealer's tables."""

from collections import Counter
from itertools import combinations, islice, product
from math import comb, prod

import numpy as np
import pytest
from sheetkit import load

import bidsys
from bidsys.deals import composed_deals, fitting_deals, random_deals
from bidsys.rules import any_hand
from bidsys.sampling.bits import RandomSource, written
from bidsys.sampling.hand_pool import HandPool

WORTH = {"A": 4, "K": 3, "Q": 2, "J": 1}


def hcp(hand):
    return sum(WORTH.get(rank, 0) for rank in str(hand))


def pool(system, text):
    known = any_hand(system.game).narrowed(system.position().condition(text, "N"))
    return HandPool(known, [np.ones(1 << len(system.game.deck.ranks), bool)] * 4)


def point_pairs():
    """The number of ways to give two hands each pair of point counts."""
    ways = Counter({(0, 0, 0, 0): 1})
    for worth in [4, 3, 2, 1] * 4:
        before, ways = ways, Counter(ways)
        for (one, cards, other, others), count in before.items():
            ways[one + worth, cards + 1, other, others] += count
            ways[one, cards, other + worth, others + 1] += count
    pairs = Counter()
    for (one, cards, other, others), count in ways.items():
        if cards <= 13 and others <= 13:
            pairs[one, other] += count * comb(36, 13 - cards) * comb(23 + cards, 13 - others)
    return pairs


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("true", comb(52, 13)),
        ("hcp == 0", comb(36, 13)),
        ("hcp == 37", 4),
        ("aces == 4 and kings == 4", comb(44, 5)),
        ("pattern == 4333", 4 * comb(13, 4) * comb(13, 3) ** 3),
        ("spades == 8 and has(ace, S) and not has(ten, S)", comb(11, 7) * comb(39, 5)),
    ],
)
def test_a_stock_counts_its_hands(club, text, size):
    assert pool(club, text).size == size


def test_a_stock_numbers_each_hand_once(club):
    rich = pool(club, "hcp >= 35")
    hands = {".".join(hand) for hand in written(rich.hands(np.arange(rich.size)), club.game.deck)}
    assert len(hands) == rich.size == 624 + 60 + 4
    assert all(len(hand) == 16 and hcp(hand) >= 35 for hand in hands)


def test_each_choice_of_cards_is_equally_likely(follows):
    cards = [1 << bit for bit in (0, 5, 12, 16, 31, 40, 48, 60)]
    chosen = RandomSource(1).choose(np.full(20_000, sum(cards)), 3)
    assert follows(Counter(chosen.tolist()), {sum(three): 1 for three in combinations(cards, 3)})


@pytest.mark.parametrize(
    ("north", "south"),
    [(range(22, 41), range(41)), (range(17, 41), range(12, 41)), (range(21, 41), range(2))],
    ids=["one built", "one built and one dealt", "two built"],
)
def test_points_of_two_hands(club, follows, north, south):
    where = {seat: f"{span[0]} <= hcp <= {span[-1]}" for seat, span in {"N": north, "S": south}.items()}
    deals = islice(fitting_deals(club, where=where, seed=1), 8000)
    odds = {pair: ways for pair, ways in point_pairs().items() if pair[0] in north and pair[1] in south}
    assert follows(Counter((hcp(deal["N"]), hcp(deal["S"])) for deal in deals), odds)


def test_a_long_suit_shortens_the_one_opposite(club, follows):
    """A dealer that kept North's hand until South fitted would give North too many spades."""
    deals = islice(fitting_deals(club, where={"N": "spades >= 5", "S": "spades >= 5"}, seed=2), 8000)
    counts = Counter((deal["N"].shape[0], deal["S"].shape[0]) for deal in deals)
    odds = {
        (n, s): comb(13, n) * comb(39, 13 - n) * comb(13 - n, s) * comb(26 + n, 13 - s)
        for n, s in product(range(5, 9), repeat=2)
    }
    assert follows(counts, odds)
    assert not follows(counts, {(n, s): ways * 1.3**n for (n, s), ways in odds.items()})


def test_bridgeote_shapes(follows):
    deals = fitting_deals(bidsys.load("bridgeote36"), where={"E": "hearts >= 6"}, seed=3)
    shapes = [shape for shape in product(range(10), repeat=4) if sum(shape) == 9 and shape[1] >= 6]
    odds = {shape: prod(comb(9, length) for length in shape) for shape in shapes}
    assert follows(Counter(deal["E"].shape for deal in islice(deals, 5000)), odds)


def test_small_cards_of_whole_hands(follows):
    deals = composed_deals({"N": "AKQxx.AKQ.AKQ.AK", "S": "J9x.JT98.JT9.QJT", "E": "2..."}, seed=4)
    counts = Counter((deal["N"]["S"][3:], deal["S"]["S"][2:]) for deal in islice(deals, 4000))
    free = "876543"
    odds = {("".join(two), one): 1 for two in combinations(free, 2) for one in free if one not in two}
    assert follows(counts, odds)


@pytest.mark.parametrize("least", [1, 5], ids=["dealt", "built"])
def test_small_cards_of_a_partial_hand(follows, least):
    deals = composed_deals({"W": f"..A{'x' * least}."}, seed=5)
    counts = Counter(sum(map(str.isdigit, deal["W"]["D"])) for deal in islice(deals, 4000))
    assert follows(counts, {small: comb(8, small) * comb(43, 12 - small) for small in range(least, 9)})


def test_an_auction_has_the_odds_that_plain_dealing_gives_it(club):
    def figures(deals):
        return np.array([[hcp(deal[seat]) for seat in "NESW"] + [deal["N"].shape[0]] for deal in deals])

    calls = ["1S"]
    waited = figures(
        deal for deal in islice(random_deals(6), 6000) if [str(club.bid(deal["N"]).call)] == calls
    )
    built = figures(islice(fitting_deals(club, calls, seed=6), 3000))
    error = np.sqrt(waited.var(axis=0) / len(waited) + built.var(axis=0) / len(built))
    assert (abs(waited.mean(axis=0) - built.mean(axis=0)) < 3.5 * error).all()


def test_deals_are_equally_likely_across_the_auctions_of_a_wildcard(follows):
    system = load("""
        sections:
          - {after: "", rules: [{call: 1H, when: hcp >= 19}, {call: 1S, when: hcp >= 12}]}
          - {after: 1M, rules: [{call: 2M, when: hcp + partner.hcp.min >= 24}]}
    """)
    deals = islice(fitting_deals(system, "1M P 2M", seed=1), 1500)
    raised = {pair: ways for pair, ways in point_pairs().items() if pair[1] >= (5 if pair[0] >= 19 else 12)}
    odds = {pair: ways for pair, ways in raised.items() if pair[0] >= 12}
    assert follows(Counter((hcp(deal["N"]), hcp(deal["S"])) for deal in deals), odds)


def test_deals_are_equally_likely_under_a_condition_on_two_hands(club, follows):
    deals = islice(fitting_deals(club, where={"N": "17-19 hcp"}, together="ns.hcp >= 31", seed=1), 1500)
    odds = {pair: ways for pair, ways in point_pairs().items() if 17 <= pair[0] <= 19 and sum(pair) >= 31}
    assert follows(Counter((hcp(deal["N"]), hcp(deal["S"])) for deal in deals), odds)
