"""How well a Bridgeote sheet bids, with the strong player at every seat.

With each number of players the sheet plays itself over seeded deals. With four it also meets a sheet that
only opens and passes, and its capots are compared with those that can be forced: where a side wins every
trick double dummy in some strain, with the real leader. An interrupted match resumes.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import bidsys
from bidsys.games.bridgeote import is_capot
from bidsys.intervals import share
from bidsys.match import play_match, seeded_boards
from bidsys.play.bridgeote import can_force_capot

OPEN_AND_PASS = Path(__file__).with_name("open_and_pass.yaml")
SIDES = ("N", "S"), ("E", "W")


def show(label, outcomes):
    """A share, with Wilson's 95% interval."""
    figure = "{:.1%} ({:.1%} to {:.1%})".format(*share(outcomes)) if outcomes else "no case"
    print(f"  {label:<28}{sum(outcomes):>4} of {len(outcomes):<5}{figure}", flush=True)


def forcing_sides(board):
    """The sides that can force a capot. With four players, the first to speak leads."""
    game = board.game
    deal, leader = game.deal(board.deal), game.auction((), board.dealer).turn
    return [side for side in SIDES if any(can_force_capot(deal, each, leader, side) for each in game.strains)]


def capots_found(results, workers):
    """For each deal in which a side can force a capot, whether that side bids one."""
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        forcing = pool.map(forcing_sides, [result.board for result in results], chunksize=4)
        return [
            is_capot(result.auctions[0].last_bid) and result.tables[0].takers in sides
            for result, sides in zip(results, forcing, strict=True)
            if sides
        ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", default="bridgeote36")
    parser.add_argument("--opponent", default=OPEN_AND_PASS, help="of the match; empty for none")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--players", type=int, nargs="+", choices=(3, 4, 5, 6), default=(4, 3, 5, 6))
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    opponent = bidsys.load(args.opponent) if args.opponent and 4 in args.players else None
    for players in args.players:
        system = bidsys.load(args.system, {"players": players})
        boards = seeded_boards(args.deals, args.seed, system.game)
        results = play_match(system, system, boards, workers=args.workers).results
        contracts = [result for result in results if result.tables[0].contract]
        print(f"{system.name}, {players} players, {args.deals} deals from seed {args.seed}, 95% intervals")
        show("deals with a contract", [bool(result.tables[0].contract) for result in results])
        show("contracts made", [result.tables[0].made for result in contracts])
        show("bid capots made", [result.tables[0].made for result in contracts if result.level == "capot"])
        if players == 4:
            show("forceable capots bid", capots_found(results, args.workers))
        if players == 4 and opponent:
            total = play_match(system, opponent, boards, workers=args.workers).total()
            margin = "" if total.margin is None else f" ± {total.margin:.1f}"
            print(f"  against {opponent.name}: {total.mean:+.1f}{margin} points a deal", flush=True)


if __name__ == "__main__":
    main()
