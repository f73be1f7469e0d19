"""The Bridgeote card players against each other, and their time for a card.

The sheet bids each deal, and those that are passed out are not counted. `quick` first plays at every seat.
It then meets a greedy player, who looks only at the current trick, and on fewer deals it meets `strong`.
A match has two tables, at which the players change places. Its margin is what the first player's side scores
more than its opponents, as the mean of the two tables.
"""

import time
from itertools import islice

from common import arguments, interval

import bidsys
from bidsys.deals import random_deals
from bidsys.games.bridgeote import card_points, is_capot
from bidsys.games.bridgeote_tricks import winner
from bidsys.play import Play, play_out, player


def contracts(system, seed):
    """Endless plays, before the lead, of the deals that are not passed out."""
    seats = system.game.seats
    for number, deal in enumerate(random_deals(seed, system.game)):
        bid = system.auction(deal, seats[number % len(seats)])
        if bid.contract:
            yield Play.start(deal, bid.auction, system=system)


def greedy(view):
    """A card that nobody can beat in its suit, or points for partner's trick, or else the cheapest."""
    strain, seats = view.contract.strain, view.game.seats
    unseen = () if len(view.trick) == len(seats) - 1 else view.unseen()

    def worth(card):
        trick = (*view.trick, card)
        index = winner(trick, strain)
        best, seat = trick[index], seats[(seats.index(view.leader) + index) % len(seats)]
        ours = (seat in view.takers) == (view.seat in view.takers)
        holds = ours and all(
            winner((best, other), strain) == 0 for other in unseen if other.suit == best.suit
        )
        return holds, card_points(card, strain) * (1 if holds and card.suit != strain else -1)

    return max(view.legal_cards(), key=worth)


class Timed:
    """A player that notes the processor time of each of its cards."""

    def __init__(self, name, **settings):
        self._name, self._player, self._times = name, player(name, **settings), []

    def __call__(self, view):
        start = time.process_time()
        card = self._player(view)
        self._times.append(1000 * (time.process_time() - start))
        return card

    def __str__(self):
        mean, spread = interval(self._times)
        return f"{self._name} takes {mean:.1f} ± {spread:.1f} ms a card, and {max(self._times):.0f} at most"


def table(plays, takers, defenders):
    """The score of each deal."""
    return [
        play_out(
            play, {seat: takers if seat in play.takers else defenders for seat in play.game.seats}
        ).score()
        for play in plays
    ]


def margin(ones, others):
    """What the takers score over the defenders at one table, more than at another."""
    pairs = zip(ones, others, strict=False)
    return [one.takers - one.defenders - other.takers + other.defenders for one, other in pairs]


def made(scores):
    return "{:.0%} ± {:.0%}".format(*interval([score.made for score in scores]))


def match(names, plays, first, second, level):
    """Print a match. `level` has the scores with `quick` at every seat, to tell taking from defending."""
    ours, theirs = table(plays, first, second), table(plays, second, first)
    gains = {
        "score": [each / 2 for each in margin(ours, theirs)],
        "card points": [one.points - other.points for one, other in zip(ours, theirs, strict=True)],
        "score as takers": margin(*((level, theirs) if names[0] == "quick" else (ours, level))),
        "score as defenders": margin(*((ours, level) if names[0] == "quick" else (level, theirs))),
    }
    print(f"{names[0]} against {names[1]}, {len(plays)} deals at two tables")
    for name, gain in gains.items():
        print("  {}: {:+.1f} ± {:.1f} a deal".format(name, *interval(gain)))
    print(f"  {names[0]} makes {made(ours)}, and {names[1]} {made(theirs)}")


def main():
    args = arguments(__doc__, system="bridgeote36", deals=1000, strong=200, players=4, layouts=48)
    system = bidsys.load(args.system, {"players": args.players})
    quick, strong = Timed("quick"), Timed("strong", layouts=args.layouts)
    plays = list(islice(contracts(system, args.seed), args.deals))
    level = table(plays, quick, quick)
    capots = [score.made for play, score in zip(plays, level, strict=True) if is_capot(play.contract.bid)]
    print(f"quick at every seat, {args.players} players, {len(plays)} deals")
    print(f"  it makes {made(level)} of the contracts, and {sum(capots)} capots of {len(capots)}\n  {quick}")
    match(("quick", "greedy"), plays, player("quick"), greedy, level)
    if args.strong:
        match(("strong", "quick"), plays[: args.strong], strong, player("quick"), level)
        print(f"  {strong}")


if __name__ == "__main__":
    main()
