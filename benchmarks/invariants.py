"""Bids random deals, and counts illegal calls, passed forcing calls and hands outside their meanings."""

import sys
from collections import Counter
from itertools import islice

from common import arguments, boards, every_setting

import bidsys


def below_game(auction):
    return auction.last_bid.rank < auction.game.goal("game", auction.last_bid.strain).rank


def faults(system, result):
    """The kinds of fault in one auction. The laws and the meanings are asked afresh, from its text."""
    auction = result.auction
    try:
        meanings = system.read(str(auction), auction.dealer, auction.vulnerable)
    except bidsys.IllegalCallError:
        yield "illegal call"
        return
    for index, meaning in enumerate(meanings):
        if meaning.outside or not meaning.allows(result.deal[meaning.seat]):
            yield "hand outside its meaning"
        if meaning.forcing and [str(call) for call in auction.calls[index + 1 : index + 3]] == ["P", "P"]:
            yield "passed forcing call"
        if meaning.forcing == "game" and not auction.doubled and below_game(auction):
            yield "game force that died"


def main():
    args = arguments(__doc__, deals=20_000)
    systems = every_setting(args.system)
    deals = boards(systems[0].game, args.seed)
    found = Counter()
    runs = [(systems[0], args.deals), *((system, args.deals // len(systems)) for system in systems[1:])]
    for system, count in runs:
        for board in islice(deals, count):
            result = system.auction(*board)
            for fault in faults(system, result):
                found[fault] += 1
                print(f"{fault}: {result.deal} {result.auction!r} {dict(system.options)}")
    others = sum(count for _, count in runs[1:])
    verdict = dict(found) or "no fault"
    print(f"{args.deals} deals as shipped, {others} over {len(runs) - 1} other settings: {verdict}")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
