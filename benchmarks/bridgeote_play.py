"""The strong Bridgeote player against the greedy one, and its time for a card.

Each deal is bid by the sheet and played at two tables: at one the strong player takes and the greedy one
defends, and at the other they change places. A margin is what the strong player's side scores more than its
opponents, as the mean of the two tables. Deals that are passed out are not counted.
"""

import time
from itertools import islice

from common import arguments, interval

import bidsys
from bidsys.deals import random_deals
from bidsys.play import Play, play_out, player


def contracts(system, seed):
    """Endless plays, before the lead, of the deals that are not passed out."""
    seats = system.game.seats
    for number, deal in enumerate(random_deals(seed, system.game)):
        bid = system.auction(deal, seats[number % len(seats)])
        if bid.contract:
            yield Play.start(deal, bid.auction, system=system)


def timed(chooser, seconds):
    """A player that notes the processor seconds of each of its cards."""

    def choose(view):
        start = time.process_time()
        card = chooser(view)
        seconds.append(time.process_time() - start)
        return card

    return choose


def table(play, takers, defenders):
    """The score of a deal."""
    seated = {seat: takers if seat in play.takers else defenders for seat in play.game.seats}
    return play_out(play, seated).score()


def main():
    args = arguments(__doc__, system="bridgeote36", deals=500, players=4, layouts=48)
    system, seconds = bidsys.load(args.system, {"players": args.players}), []
    strong, greedy = timed(player("strong", layouts=args.layouts), seconds), player("quick")
    plays = islice(contracts(system, args.seed), args.deals)
    tables = [(table(play, strong, greedy), table(play, greedy, strong)) for play in plays]
    scores = [(one.takers - one.defenders - other.takers + other.defenders) / 2 for one, other in tables]
    print(f"strong against greedy, {args.players} players, {len(tables)} deals at two tables")
    print("  score:       {:+.1f} ± {:.1f} a deal".format(*interval(scores)))
    print(
        "  card points: {:+.1f} ± {:.1f} a deal".format(*interval([a.points - b.points for a, b in tables]))
    )
    for name, column in zip(("strong", "greedy"), zip(*tables, strict=True), strict=True):
        print("  {} makes {:.0%} ± {:.0%}".format(name, *interval([score.made for score in column])))
    mean, spread = interval([1000 * each for each in seconds])
    print(f"  {mean:.1f} ± {spread:.1f} ms a card, and {1000 * max(seconds):.0f} at most")


if __name__ == "__main__":
    main()
