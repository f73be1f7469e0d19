"""Measures `tricks(x)` and `their_tricks(x)` against the double-dummy tricks of solved deals.

    python benchmarks/estimator_errors.py --file unseen.tsv --first 1 --deals 2000

The system bids each deal at all four seats. Every turn after the first bid is one trial, for each side in the
suit where it is expected to take most tricks, and in notrump.
"""

import numpy as np
from collect_turns import declarers
from common import arguments, interval

import bidsys
from bidsys.games import BRIDGE, PASS
from bidsys.judgement.features import STRAINS
from bidsys.judgement.payoffs import TRICKS
from bidsys.match import solved_boards
from bidsys.match.boards import cell
from bidsys.rules.logic.variables import MeasuredHand


def errors(system, board):
    """For each turn, the errors by side: in the likeliest suit, and in notrump."""
    deal, position = BRIDGE.deal(board.deal), system.position((), board.dealer, board.vulnerable)
    while not (auction := position.auction).is_over:
        hand = deal[auction.turn]
        if auction.last_bid is not PASS:
            odds = position.context.odds(MeasuredHand(system._book.space, hand))
            expected = (odds @ TRICKS).reshape(len(STRAINS), 2)
            seats = declarers(position.context.seen, BRIDGE.seats.index(auction.turn))
            true = [
                [int(board.tricks[cell(BRIDGE.seats[seat], strain)], 16) for seat in pair]
                for strain, pair in zip(STRAINS, seats, strict=True)
            ]
            error = expected - true
            yield [error[[expected[:4, side].argmax(), 4], side] for side in (0, 1)]
        position = position.after(position.bid(hand).call)


def root_mean_square(deals):
    """With half its 95% interval reckoned by deals, each of which is an array of errors."""
    mean, size = np.mean(np.concatenate(deals) ** 2), np.mean([len(deal) for deal in deals])
    _, margin = interval([(deal**2 - mean).sum() / size for deal in deals])
    return f"{mean**0.5:.2f} ± {margin / 2 / mean**0.5:.2f}"


def main():
    args = arguments(__doc__, system="sayc", file="", first=1, deals=2000)
    system, boards = (
        bidsys.load(args.system),
        solved_boards(args.file, args.first, args.first + args.deals - 1),
    )
    deals = [np.array(turns) for board in boards if (turns := list(errors(system, board)))]
    print(f"{sum(map(len, deals)):,} turns of {len(deals):,} deals")
    for side, name in enumerate(("tricks", "their_tricks")):
        suit, notrump = (root_mean_square([deal[:, side, kind] for deal in deals]) for kind in (0, 1))
        print(f"{name}: {suit} in the likeliest suit, {notrump} in notrump")


if __name__ == "__main__":
    main()
