"""How often a system and a peer make the same call, and how many calls the system's own rules make.

The peer bids random deals at all four seats, and the system is asked for each of its calls in turn.
--peer is a Python file with a class `EPBot`, whose `auction(hands, dealer, vulnerable)` gives the calls.
"""

import runpy
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

from common import arguments, boards, interval

import bidsys
from bidsys.games import PASS


def kind(calls):
    """The kind of the call that comes next."""
    acted = [turn for turn, call in enumerate(calls) if call is not PASS]
    if not acted:
        return "openings"
    return {1: "overcalls", 2: "responses", 3: "overcalls"}.get(len(calls) - acted[0], "later calls")


def share(trials):
    """The share of successes over some deals, each a list of trials, with its interval."""
    size = sum(map(len, trials)) / len(trials)
    mean = sum(map(sum, trials)) / len(trials) / size
    _, margin = interval([sum(each - mean for each in deal) / size for deal in trials])
    return f"{mean:.1%} ± {margin:.1%}"


def main():
    args = arguments(__doc__, system="sayc", deals=2000, peer="", worst=0)
    system, peer = bidsys.load(args.system), runpy.run_path(args.peer)["EPBot"]()
    trials, differences = defaultdict(lambda: [[] for _ in range(args.deals)]), Counter()
    for number, (deal, dealer, vulnerable) in enumerate(islice(boards(system.game, args.seed), args.deals)):
        auction = system.game.auction((), dealer, vulnerable)
        for text in peer.auction([str(hand) for hand in deal], dealer=dealer, vulnerable=vulnerable):
            ours, theirs = system.bid(deal[auction.turn], auction).call, system.game.call(text)
            trials[name := kind(auction.calls)][number].append(ours is theirs)
            if PASS is not ours or PASS is not theirs:
                trials[f"{name}, unless both pass"][number].append(ours is theirs)
            differences[str(auction).lstrip("P "), ours, theirs] += ours is not theirs
            auction = auction.then(theirs)
        bid = system.auction(deal, dealer, vulnerable).decisions
        opening = next((turn for turn, decision in enumerate(bid) if decision.call is not PASS), 0)
        trials["own rules, in two rounds from the opening"][number] = [
            Path(decision.rule.file).parent.name != "natural"
            for decision in bid[: opening + 8]
            if decision.call is not PASS
        ]
    for name in sorted(trials):
        print(f"{name}: {share(trials[name])}")
    for (calls, ours, theirs), count in differences.most_common(args.worst):
        print(f"{count:5} after '{calls}': {ours}, and the peer {theirs}")


if __name__ == "__main__":
    main()
