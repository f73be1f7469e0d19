"""Prints solved deals for fitting and measuring the network. It needs the extra `solver`.

    python benchmarks/solve_deals.py --kind freak --deals 2000 --strains NT,longest > more.tsv

For the time that they take, many deals with a few results each teach more than whole tables. So each deal is
solved for one declarer, and the rest of its table is dashes. `longest` is the best fit of that side.
"""

from itertools import islice
from pathlib import Path

import numpy as np
from common import arguments

from bidsys import solver
from bidsys.deals.kinds import deals_of_a_kind
from bidsys.games import BRIDGE


def read_solved(files, count=None):
    """The deals of some files, and their tricks by deal, declarer and strain, with -1 for a dash."""
    lines = [line.split("\t") for file in files for line in Path(file).read_text().splitlines()][:count]
    tricks = [[-1 if digit == "-" else int(digit, 16) for digit in table] for _, table in lines]
    return [BRIDGE.deal(deal) for deal, _ in lines], np.array(tricks).reshape(-1, 4, 5)


def solved(deal, declarer, strains):
    seat, table = BRIDGE.seats.index(declarer), ["-"] * 20
    fit = max("CDHS", key=lambda suit: sum(len(deal.hands[each][suit]) for each in (seat, seat - 2)))
    for strain in (fit if each == "longest" else each for each in strains):
        table[5 * seat + BRIDGE.strains.index(strain)] = f"{solver.solve(str(deal), declarer, strain):x}"
    return f"{deal}\t{''.join(table)}"


if __name__ == "__main__":
    args = arguments(__doc__, kind="random", deals=1000, strains="NT,longest")
    for number, deal in enumerate(islice(deals_of_a_kind(args.kind, args.seed), args.deals)):
        print(solved(deal, BRIDGE.seats[number % 4], args.strains.split(",")), flush=True)
