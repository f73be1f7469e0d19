"""Bids random deals, and writes what each player saw at each turn, with the tricks, for `fit_tricks.py`.

    python benchmarks/collect_turns.py --deals 50000 --seed 1 --output turns1.npz

Several systems play, so that the estimator learns to go by what the calls have shown. With --peer, EPBot is
one of them. The tricks come from `estimate_tricks`, for the partner who would declare.
"""

import random
import runpy
from pathlib import Path

import numpy as np
from common import VULNERABILITIES, arguments

import bidsys
from bidsys.games import BRIDGE, PASS
from bidsys.judgement import features
from bidsys.tricks import estimate_tables

EXAMPLES = Path(__file__).parents[1] / "examples"
WILD, WITH_THE_PEER = 0.25, 0.2  # shares of the deals
SILENT = 0.4  # the share that is kept of the turns of a side which has only passed
COLUMNS = [BRIDGE.strains.index(strain) for strain in features.STRAINS]


def pairings():
    """The systems of North-South and East-West, each pair as often as it should play."""
    sayc, nice = bidsys.load("sayc"), bidsys.load("nice_ideas")
    weak, club = (bidsys.load(EXAMPLES / name) for name in ("weak_notrump.yaml", "strong_club.yaml"))
    return [(sayc, sayc)] * 6 + [(nice, sayc)] * 3 + [(club, weak)]


def dealt(rng, wild):
    """A deal. If it is `wild`, long suits and honours are likelier in North's hand."""
    cards = list(BRIDGE.deck.cards)
    rng.shuffle(cards)
    if wild:
        suits = {suit: rng.gauss(0, 0.9) for suit in "SHDC"}
        honours = dict.fromkeys("AKQJ", rng.uniform(0, 2.5))
        cards.sort(key=lambda card: rng.expovariate(np.exp(suits[card.suit] + honours.get(card.rank, 0))))
        cards[13:] = rng.sample(cards[13:], 39)
    hands = (cards[start : start + 13] for start in range(0, 52, 13))
    return BRIDGE.deal(
        [".".join("".join(c.rank for c in hand if c.suit == s) for s in "SHDC") for hand in hands]
    )


def declarers(seen, seat):
    """For each strain, the seat that would play it for each side."""
    _, lho, partner, _ = seen.players
    return [
        [(seat + 2 * (strain in partner.introduced)) % 4, (seat + (1 if strain in lho.introduced else 3)) % 4]
        for strain in features.STRAINS
    ]


def turns(position, deal, call_of, seats, rng):
    """The numbers of some seats' turns, once anyone has bid. `call_of` gives each call."""
    while not (auction := position.auction).is_over:
        hand = deal[auction.turn]
        if auction.turn in seats and auction.last_bid is not PASS:
            seen = position.context.seen
            if seen.sides[0].acted or rng.random() < SILENT:
                numbers = [features.of_holding(each) for each in hand.holdings], *features.of_auction(seen)
                yield (
                    *(np.array(each, np.float16) for each in numbers),
                    declarers(seen, "NESW".index(auction.turn)),
                )
        position = position.after(call_of(position, hand))


def save(path, deals, rows):
    """`rows` has, for each turn, the place of its deal and then its numbers."""
    places, *numbers, seats = map(np.array, zip(*rows, strict=True))
    cells = places[:, None, None], seats, np.array(COLUMNS)[:, None]
    numbers += [table[cells].astype(np.float16) for table in estimate_tables(deals)]
    np.savez(path, **dict(zip(("holding", "strain", "auction", "tricks", "spread"), numbers, strict=True)))


def main():
    args = arguments(__doc__, deals=50_000, peer="", output="turns.npz")
    rng, pairs, deals, rows = random.Random(args.seed), pairings(), [], []
    peer = args.peer and runpy.run_path(args.peer)["EPBot"]()

    def by_the_sheet(position, hand):
        return position.bid(hand).call

    def with_the_peer(position, hand):
        auction = position.auction
        if auction.turn in "NS":
            return position.bid(hand).call
        return peer.call(str(hand), str(auction), auction.dealer, auction.vulnerable)

    for place in range(args.deals):
        wild, has_peer = rng.random() < WILD, peer and rng.random() < WITH_THE_PEER
        ours, theirs = pairs[0 if has_peer else place * len(pairs) // args.deals]
        deals.append(deal := dealt(rng, wild))
        start = ours.position((), rng.choice("NESW"), rng.choice(VULNERABILITIES), theirs, seat="N")
        found = turns(start, deal, with_the_peer if has_peer else by_the_sheet, "N" if wild else "NESW", rng)
        rows += [(place, *each) for each in found]
    order = {place: rng.random() for place in range(args.deals)}
    save(args.output, deals, sorted(rows, key=lambda row: order[row[0]]))


if __name__ == "__main__":
    main()
