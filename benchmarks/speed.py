"""Whole auctions a second on one core, on unseen deals and from empty caches, and the memory that it takes.

`--peer FILE` names a Python file with a class `EPBot`, which then bids the same boards in turn.
"""

import resource
import runpy
import sys
import time
from itertools import islice

from common import arguments, boards, interval

import bidsys

BATCH = 500


def seconds(bid, batch):
    start = time.process_time()
    for board in batch:
        bid(*board)
    return time.process_time() - start


def main():
    args = arguments(__doc__, deals=10_000, peer="")
    system = bidsys.load(args.system)
    bidders = {system.name: system.auction}
    if args.peer:
        peer = runpy.run_path(args.peer)["EPBot"]()
        bidders["EPBot"] = lambda deal, *conditions: peer.auction([str(hand) for hand in deal], *conditions)
    deals = boards(system.game, args.seed)
    times = {name: [] for name in bidders}
    for _ in range(args.deals // BATCH):
        batch = list(islice(deals, BATCH))
        for name, bid in bidders.items():
            times[name].append(seconds(bid, batch))
    for name, each in times.items():
        mean, margin = interval(each)
        rate, first = BATCH / mean, BATCH / each[0]
        print(f"{name}: {rate:.0f} ± {rate * margin / mean:.0f} auctions a second ({first:.0f} at first)")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory after {args.deals} deals: {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
