"""Tightness: of the hands that a meaning allows, the share that would really make that player's calls.

Each call of the first two rounds of random auctions is one trial. Its hands are drawn evenly from
the meaning, by trying random hands until enough of them are allowed.
"""

import random
import statistics
from functools import cache
from itertools import islice

from common import arguments, boards, interval

import bidsys


def main():
    args = arguments(__doc__, deals=1000, hands=20, pool=200_000)
    system = bidsys.load(args.system)
    players = len(system.game.seats)
    pool = [
        hand for deal, *_ in islice(boards(system.game, args.seed + 1), args.pool // players) for hand in deal
    ]
    rng = random.Random(args.seed)

    @cache
    def tightness(calls, dealer, vulnerable):
        meaning = system.read(calls, dealer, vulnerable)[-1]
        start = rng.randrange(len(pool))
        allowed = (pool[n - start] for n in range(len(pool)) if meaning.allows(pool[n - start]))
        turns = range((len(calls) - 1) % players, len(calls), players)
        agree = [
            all(system.bid(hand, calls[:turn], dealer, vulnerable).call == calls[turn] for turn in turns)
            for hand in islice(allowed, args.hands)
        ]
        return statistics.fmean(agree) if agree else 0.0  # a meaning too rare to sample counts against us

    kinds = {
        "all calls": lambda calls: True,
        "first round": lambda calls: len(calls) <= players,
        "second round": lambda calls: len(calls) > players,
        "calls other than pass": lambda calls: str(calls[-1]) != "P",
    }
    trials = []
    for deal, dealer, vulnerable in islice(boards(system.game, args.seed), args.deals):
        calls = system.auction(deal, dealer, vulnerable).calls[: 2 * players]
        trials.append(
            [(calls[:n], tightness(calls[:n], dealer, vulnerable)) for n in range(1, len(calls) + 1)]
        )
    for name, wanted in kinds.items():
        by_deal = [
            shares for trial in trials if (shares := [share for calls, share in trial if wanted(calls)])
        ]
        mean = statistics.fmean(share for shares in by_deal for share in shares)
        size = statistics.fmean(map(len, by_deal))
        _, margin = interval([sum(share - mean for share in shares) / size for shares in by_deal])
        print(f"{name}: {mean:.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
