"""How well a Bridgeote sheet bids: against an older one, with and without look-ahead, and against itself.

An older sheet is had from git. Its chapters must stay beside it:

    mkdir old && git archive COMMIT systems/bridgeote36.yaml systems/bridgeote36 | tar -x -C old
    python benchmarks/bridgeote_sheet.py --older old/systems/bridgeote36.yaml --journal run.jsonl

Each deal is bid at two tables, where the sheets change places, so the sheet holds each side's cards once. Its
capots there are compared with those that can be forced, where a side wins every trick double dummy in some
strain. An auction is played once however many tables reach it, only if a figure needs it, and only until its
score is settled. The totals so far are printed now and then, and a run resumes from its journal.
"""

import argparse
import gc
import hashlib
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

import bidsys
from bidsys.games.bridgeote import is_capot
from bidsys.games.bridgeote_auction import leader
from bidsys.intervals import mean, share
from bidsys.match import seeded_boards
from bidsys.match.outcomes import swing
from bidsys.play import PLAYERS, Play, player
from bidsys.play.bridgeote import can_force_capot
from bidsys.scoring.bridgeote import score_cards

WAYS = {"think": "With look-ahead", "rules": "By rules alone"}
REPORT_EVERY = 100
collecting = [0.0]  # the seconds that Python's garbage collector has taken in this process


def time_the_collector(phase, _):
    collecting[0] += time.process_time() * (1 if phase == "stop" else -1)


def start_worker():
    gc.callbacks.append(time_the_collector)


@cache
def load(name, players):
    return bidsys.load(name, {"players": players} if players != 4 else {})


def bid(board, sheets, thinking=()):
    """The auction with the first sheet in the first seat, and the seconds of each decision that thinks.

    They come in pairs: in all, and without the collector, whose rare long pauses fall on any decision.
    """
    deal, seconds = board.game.deal(board.deal), []
    start = board.game.auction((), board.dealer, exposed=deal.exposed or None)
    position = sheets[0].position(start, opponents=sheets[1], seat=deal.seats[0])
    while not position.auction.is_over:
        seat, began, collected = position.auction.turn, time.process_time(), collecting[0]
        decision = position.bid(deal[seat], think=seat in thinking)
        if decision.thought:
            taken = time.process_time() - began
            seconds.append((taken, taken - (collecting[0] - collected)))
        position = position.after(decision.call)
    return position.auction, seconds


def settled_score(deal, auction, sheets, name):
    """The score, once it is the same whoever wins the other tricks, and the number of cards played."""
    play, choose = Play.start(deal, auction, system=sheets[0], opponents=sheets[1]), player(name)
    while True:
        taken = [card for trick in play.tricks if trick.winner in play.takers for card in trick.cards]
        left = [card for hand in play.hands.values() for card in hand]
        worst, best = (score_cards(play.contract, deal, play.takers, won) for won in (taken, taken + left))
        if (worst.takers, worst.defenders) == (best.takers, best.defenders):
            return worst, len(play.cards)
        for _ in deal.seats:
            play = play.then(choose(play.view()))


def measure(args, board):
    """All that the figures need of one deal, as lists of samples by name."""
    new, old = load(args.system, args.players), load(args.older or args.system, args.players)
    game, began, scores = board.game, time.process_time(), {}
    deal, sides = game.deal(board.deal), (game.seats[::2], game.seats[1::2])

    def score(auction, sheets):
        if auction.calls not in scores:
            scores[auction.calls] = settled_score(deal, auction, sheets, "strong")[0]
        return scores[auction.calls]

    def difference(auction, sheets):
        if not auction.contract:
            return 0
        result = score(auction, sheets)
        points = [result.takers if seat in auction.takers else result.defenders for seat in game.seats]
        return sum(points[::2]) - sum(points[1::2])

    alone, _ = bid(board, (new, new))
    found = against_itself(deal, alone, new, args.player)
    forcing = [args.players == 4 and args.matches and can_force(deal, alone, side) for side in sides]
    for way in args.matches:
        seated = (new, old), (old, new)
        bids = [bid(board, each, side * (way == "think")) for each, side in zip(seated, sides, strict=True)]
        tables = [(auction, sheets) for (auction, _), sheets in zip(bids, seated, strict=True)]
        is_same = tables[0][0].calls == tables[1][0].calls
        capots = [
            is_capot(auction.last_bid) and auction.declarer in side
            for (auction, _), side in zip(tables, sides, strict=True)
        ]
        found[way] = {
            "points": [0 if is_same else swing(game, *(difference(*table) for table in tables))],
            "forceable": [capot for capot, can in zip(capots, forcing, strict=True) if can],
            "made": [score(*table).made for table, capot in zip(tables, capots, strict=True) if capot],
            "seconds": [each for _, seconds in bids for each, _ in seconds],
            "net": [each for _, seconds in bids for _, each in seconds],
        }
    return found | {"cost": {"seconds": [time.process_time() - began], "plays": [len(scores)]}}


def against_itself(deal, auction, sheet, name):
    if not auction.contract:
        return {"alone": {"contract": [False]}}
    began = time.process_time()
    result, cards = settled_score(deal, auction, (sheet, sheet), name)
    seconds, capot = [(time.process_time() - began) / cards] if cards else [], is_capot(auction.last_bid)
    return {
        "alone": {"contract": [True], "made": [result.made], "capot": [result.made] * capot, "card": seconds}
    }


def can_force(deal, auction, side):
    return any(can_force_capot(deal, strain, leader(auction), side) for strain in auction.game.strains)


def show_share(label, outcomes):
    figure = "{:.1%} ({:.1%} to {:.1%})".format(*share(outcomes)) if outcomes else "no case"
    print(f"  {label:<36}{figure}: {sum(outcomes)} of {len(outcomes)}")


def show_mean(label, samples, unit, scale=1, largest=False):
    if len(samples) > 1:
        value, _, high = (scale * each for each in mean(samples))
        most = f", and {scale * max(samples):.1f} at most of {len(samples)}" * largest
        print(f"  {label:<36}{value:.1f} ± {high - value:.1f} {unit}{most}")


def report(args, results):
    def samples(part, name):
        return [each for result in results for each in result[part].get(name, ())]

    print(f"\nAfter {len(results)} deals")
    for way in args.matches:
        print(f"{WAYS[way]}, against {args.older or 'its own rules'}, played by strong")
        show_mean("margin", samples(way, "points"), "points a deal")
        if args.players == 4:
            show_share("forceable capots bid", samples(way, "forceable"))
        show_share("its capots made", samples(way, "made"))
        show_mean("a decision that thinks", samples(way, "seconds"), "ms", 1000, largest=True)
        if seconds := samples(way, "seconds"):
            show_share("of those, half a second or less", [each <= 0.5 for each in seconds])
            show_mean("without the garbage collector", samples(way, "net"), "ms", 1000, largest=True)
    print(f"By rules alone, against itself, played by {args.player}")
    show_share("deals with a contract", samples("alone", "contract"))
    show_share("contracts made", samples("alone", "made"))
    show_share("capots made", samples("alone", "capot"))
    show_mean("a card", samples("alone", "card"), "ms", 1000)
    seconds, plays = (sum(samples("cost", name)) / len(results) for name in ("seconds", "plays"))
    print(f"A deal costs {seconds:.1f} processor seconds, and {plays:.1f} plays in the matches", flush=True)


def time_bidding(sheet, boards):
    seconds = []
    for board in boards:
        deal, began = board.game.deal(board.deal), time.process_time()
        sheet.auction(deal, board.dealer)
        seconds.append(time.process_time() - began)
    show_mean("bidding a deal, from empty caches", seconds, "ms", 1000)


def resume(args):
    """The results in the journal. It is refused if they came from other settings, sheets or code."""
    names = args.system, args.older or args.system
    files = [Path(file) for name in names for file in load(name, args.players).sheets]
    files += sorted(Path(bidsys.__file__).parent.rglob("*.py"))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    heading = json.dumps([args.seed, args.players, args.matches, args.player, digest])
    if not args.journal.exists():
        args.journal.write_text(heading + "\n")
    first, *lines, _ = args.journal.read_text().split("\n")  # the last is empty, or was cut short
    if first != heading:
        raise SystemExit(f"{args.journal} is from other settings, sheets or code: name another journal")
    args.journal.write_text("\n".join([first, *lines, ""]))
    return [json.loads(line) for line in lines[: args.deals]]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--system", default="bridgeote36")
    parser.add_argument("--older", help="the other sheet of the matches; by default the same, by rules alone")
    parser.add_argument("--matches", nargs="*", choices=WAYS, default=list(WAYS), help="by default both")
    parser.add_argument("--player", choices=PLAYERS, default="quick", help="for the sheet against itself")
    parser.add_argument("--players", type=int, choices=(3, 4, 5, 6), default=4)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--journal", type=Path, help="a file that keeps the results, to resume from")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    sheet = load(args.system, args.players)
    boards, results = seeded_boards(args.deals, args.seed, sheet.game), resume(args) if args.journal else []
    print(f"{sheet.name}, {args.players} players, seed {args.seed}. Processor times, and 95% intervals.")
    time_bidding(sheet, boards)
    with ProcessPoolExecutor(args.workers, get_context("spawn"), start_worker) as pool:
        try:
            for result in pool.map(partial(measure, args), boards[len(results) :]):
                results.append(result)
                if args.journal:
                    with args.journal.open("a") as journal:
                        print(json.dumps(result), file=journal)
                if len(results) % REPORT_EVERY == 0 and len(results) < args.deals:
                    report(args, results)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            if results:
                report(args, results)


if __name__ == "__main__":
    main()
