"""How often a system makes the call that somebody else made with the same hand, after the same auction.

    python benchmarks/recorded_calls.py --auctions auctions.tsv --first 5001 --problems problems.tsv

Both files have tabs and a heading. `--auctions` has the columns `deal` and `auction`: North deals, and nobody
is vulnerable. `--problems` has `system`, `with` (conventions), `dealer`, `vulnerable`, `auction`, `hand` and
`accept` (the right calls, split by `|`). Only the problems for `--system` are asked.
"""

import csv
from functools import cache
from pathlib import Path

from agreement import share
from common import arguments

import bidsys
from bidsys import intervals
from bidsys.games import PASS


def rows(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def same_calls(system, row):
    """For each turn of a recorded auction, unless both pass, whether the system makes the same call."""
    deal, auction, found = system.game.deal(row["deal"]), system.game.auction((), "N", "None"), []
    for theirs in map(system.game.call, row["auction"].split()):
        ours = system.bid(deal[auction.turn], auction).call
        if ours is not PASS or theirs is not PASS:
            found.append(ours is theirs)
        auction = auction.then(theirs)
    return found


@cache
def load(name, conventions):
    return bidsys.load(name, {}, conventions.split())


def is_solved(row):
    call = (
        load(row["system"], row["with"])
        .bid(row["hand"], row["auction"], row["dealer"], row["vulnerable"])
        .call
    )
    return str(call) in row["accept"].split("|")


def main():
    args = arguments(__doc__, system="sayc", auctions="", first=1, problems="")
    if args.auctions:
        trials = [same_calls(load(args.system, ""), row) for row in rows(args.auctions)[args.first - 1 :]]
        print(
            f"{len(trials):,} auctions, unless both pass: {share(trials)} of {sum(map(len, trials)):,} calls"
        )
    if args.problems:
        solved = [is_solved(row) for row in rows(args.problems) if row["system"] == args.system]
        print("{:,} problems: {:.1%} ({:.1%} to {:.1%})".format(len(solved), *intervals.share(solved)))


if __name__ == "__main__":
    main()
