"""The tricks that a card player loses as declarer against perfect defence, and its time for a card.

The defenders see all the cards, and play the lowest of those that hold declarer to the fewest tricks. The
loss is counted from the double-dummy result after the opening lead.
"""

import time
from itertools import islice

from common import arguments, boards, interval

import bidsys
from bidsys import solver
from bidsys.play import Play, player


def contracts(system, seed):
    """Endless plays, before the lead, of the deals that are not passed out."""
    for deal, dealer, vulnerable in boards(system.game, seed):
        bid = system.auction(deal, dealer, vulnerable)
        if bid.contract:
            yield Play.start(deal, bid.auction, system=system)


def defence(play):
    """A perfect defender's card, and the tricks that declarer can then take in all."""
    hands = [
        ["".join(card.rank for card in play.hands[seat] if card.suit == suit) for suit in "SHDC"]
        for seat in "NESW"
    ]
    (tricks,) = solver.tricks_by_card([solver.Problem(hands, play.contract.strain, play.leader, play.trick)])
    card = max(tricks, key=lambda card: (tricks[card], play.game.deck.ranks.index(card.rank)))
    return card, play.won(play.declarer) + play.tricks_left - tricks[card]


def declare(play, declarer):
    """The double-dummy tricks, the tricks taken, and the processor seconds for each of declarer's cards."""
    lead, possible = defence(play)
    play, seconds = play.then(lead), []
    while not play.is_over:
        if play.chooser == play.declarer:
            view, start = play.view(), time.process_time()
            card = declarer(view)
            seconds.append(time.process_time() - start)
        else:
            legal = play.legal_cards()
            card = defence(play)[0] if len(legal) > 1 else legal[0]
        play = play.then(card)
    return possible, play.result, seconds


def main():
    args = arguments(__doc__, system="sayc", seed=52_2026, contracts=100, players="quick,strong")
    system = bidsys.load(args.system)
    plays = list(islice(contracts(system, args.seed), args.contracts))
    for name in args.players.split(","):
        declarer = player(name)
        possible, taken, seconds = zip(*(declare(play, declarer) for play in plays), strict=True)
        lost, margin = interval([best - got for best, got in zip(possible, taken, strict=True)])
        each, spread = interval([1000 * sum(deal) / len(deal) for deal in seconds])
        made, makeable = (
            sum(tricks >= 6 + play.contract.level for tricks, play in zip(column, plays, strict=True))
            for column in (taken, possible)
        )
        print(f"{name}: loses {lost:.2f} ± {margin:.2f} tricks a deal over {len(plays)} contracts")
        print(f"  makes {made} of the {makeable} that can be made")
        print(f"  {each:.1f} ± {spread:.1f} ms a card, and {1000 * max(map(max, seconds)):.0f} at most")


if __name__ == "__main__":
    main()
