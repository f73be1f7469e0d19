"""Have the strong player play Bridgeote contracts, and append the results to a file for fit_forecast.py.

The sheet bids each seeded deal. With --capots, a side that takes nearly every point with open hands bids the
capot at its last turn instead, and the play stops at the first trick that it loses.
"""

import json
import random
from itertools import islice
from pathlib import Path

import numpy as np
from common import arguments, boards

import bidsys
from bidsys.forecast.pack import pack_of
from bidsys.forecast.playouts import Playouts
from bidsys.games.bridgeote import deck_points, is_capot
from bidsys.play import Play, player

NEARLY = 0.13  # the share of the points that a side may lose with open hands, and still try a capot
OTHER_STRAINS = 0.25  # how often a capot is tried in a strain that the side did not choose


def with_a_capot(play, rng):
    """The auction with a capot at the takers' last turn, or None if that is not worth playing."""
    game, auction = play.game, play.auction
    strain = rng.choice(game.strains) if rng.random() < OTHER_STRAINS else play.contract.strain
    hands = np.array([[pack_of(strain).bits(hand)] for hand in play.deal])
    defenders = np.array([seat not in play.takers for seat in game.seats])
    lost, _ = Playouts(pack_of(strain)).run(hands, defenders, game.seats.index(play.leader))
    if lost[0] > NEARLY * deck_points(strain) * rng.random() ** 0.5:
        return None
    turn = auction.bid_turn
    if game.fixed_sides and not is_capot(auction.last_bid) and rng.random() < 0.5:
        turn += 2  # the last bidder's partner
    tried = game.auction(auction.calls[:turn], auction.dealer, exposed=auction.exposed or None)
    if game.refusal(tried, game.call(f"CAPOT-{strain}")):
        return None
    tried = tried.then(f"CAPOT-{strain}")
    while not tried.is_over:
        tried = tried.then(auction.calls[-1] if tried.is_closing else "P")
    return tried


def played(play, capot):
    """One line of the file."""
    strong = player("strong")
    row = {
        "deal": str(play.deal),
        "dealer": play.auction.dealer,
        "auction": " ".join(map(str, play.auction.calls)),
    }
    row |= {"strain": play.contract.strain, "takers": list(play.takers), "leader": play.leader}
    while not play.is_over:
        play = play.then(strong(play.view()))
        if capot and play.tricks and play.tricks[-1].winner not in play.takers:
            return row | {"capot": False, "cards": str(play)}
    return row | ({"capot": True} if capot else {"points": play.score().points}) | {"cards": str(play)}


def main():
    args = arguments(
        __doc__, system="bridgeote36", seed=1, players=4, plays=100, capots=0, file="plays.jsonl"
    )
    system, rng = bidsys.load(args.system, {"players": args.players}), random.Random(args.seed)

    def plays():
        for deal, dealer, _ in boards(system.game, args.seed):
            auction = system.auction(deal, dealer).auction
            if auction.contract and args.capots:
                auction = with_a_capot(Play.start(deal, auction), rng)
            if auction and auction.contract:
                yield Play.start(deal, auction, system=system)

    for play in islice(plays(), args.plays):
        row = played(play, is_capot(play.contract.bid))
        with Path(args.file).open("a", encoding="utf-8") as file:
            print(json.dumps({"players": args.players} | row), file=file)


if __name__ == "__main__":
    main()
