"""Prints how often the players of some auctions doubled the last bid, for `lookahead/doubling.yaml`.

    python benchmarks/doubling.py --file auctions.tsv

The file has a heading, and then a deal and its auction on each line. North deals.
"""

from collections import defaultdict
from pathlib import Path
from statistics import fmean

from common import arguments

from bidsys.games import BRIDGE
from bidsys.lookahead.doubling import kind_of_contract
from bidsys.tricks import estimate_tables

lines = [line.split("\t") for line in Path(arguments(__doc__, file="").file).read_text().splitlines()[1:]]
doubles = defaultdict(list)
for (_, calls), means in zip(lines, estimate_tables(deal for deal, _ in lines).means, strict=True):
    if (auction := BRIDGE.auction(calls)).declarer:
        bid = auction.last_bid
        tricks = means[BRIDGE.seats.index(auction.declarer), BRIDGE.strains.index(bid.strain)]
        undertricks = min(max(round(6 + bid.level - tricks), -1), 4)
        doubles[kind_of_contract(auction), undertricks].append(auction.doubled > 0)
for (kind, undertricks), each in sorted(doubles.items()):
    print(f"{kind}, {undertricks} down: {fmean(each):.0%} of {len(each)}")
