"""Tests whether `weigh` is right on average, on solved deals against EPBot.

    EPBOT_LIB=... python benchmarks/look_ahead.py --peer epbot.py --file solved.tsv --first 1 --deals 2000

Each call of our side is weighed. Where another is preferred by an IMP or more, both are bid out on the real
deal. `--output` keeps a line of JSON for each, and `--file` with such a file sums up earlier runs.
"""

import json
import runpy
import time
from pathlib import Path

from common import arguments, interval

import bidsys
from bidsys.match import solved_boards
from bidsys.match.boards import cell
from bidsys.match.outcomes import solved_outcome
from bidsys.scoring import imps

args = arguments(__doc__, system="sayc", peer="", file="", first=1, deals=500, output="")


def next_call(deal, auction, ours):
    hand = deal[auction.turn]
    if auction.turn in ours:
        return system.bid(hand, auction).call
    return peer.call(str(hand), str(auction), auction.dealer, auction.vulnerable)


def outcome(board, deal, auction, ours):
    """Our scores, as they are and with a failing contract doubled."""
    while not auction.is_over:
        auction = auction.then(next_call(deal, auction, ours))
    tricks = auction.declarer and int(board.tricks[cell(auction.declarer, auction.last_bid.strain)], 16)
    return [score if "N" in ours else -score for score in solved_outcome(auction, tricks)[:2]]


def decisions(board, ours):
    deal, auction = bidsys.Deal(board.deal), system.game.auction((), board.dealer, board.vulnerable)
    while not auction.is_over:
        call = next_call(deal, auction, ours)
        if auction.turn in ours:
            start = time.process_time()
            best, *others = system.weigh(deal[auction.turn], auction)
            found = {"line": board.line, "seconds": time.process_time() - start, "plain": not others}
            if best.imps >= 1:
                scores = (outcome(board, deal, auction.then(each), ours) for each in (best.call, call))
                gain, doubled = (imps(new - old) for new, old in zip(*scores, strict=True))
                found |= {"hand": str(deal[auction.turn]), "auction": str(auction), "call": str(call)}
                found |= {"better": str(best.call), "claimed": best.imps, "gain": gain, "doubled": doubled}
            yield found
        auction = auction.then(call)


def by_deals(rows, key):
    """A mean, and half its 95% interval. The decisions of one deal are not independent."""
    mean, totals = sum(row[key] for row in rows) / len(rows), {}
    for row in rows:
        totals[row["line"]] = totals.get(row["line"], 0) + row[key] - mean
    return f"{mean:+.2f} ± {interval(list(totals.values()))[1] * len(totals) / len(rows):.2f}"


if args.file.endswith(".jsonl"):
    rows = [json.loads(line) for line in Path(args.file).read_text().splitlines()]
else:
    system, peer = bidsys.load(args.system), runpy.run_path(args.peer)["EPBot"]()
    boards = solved_boards(args.file, args.first, args.first + args.deals - 1)
    rows = [row for board in boards for ours in ("NS", "EW") for row in decisions(board, ours)]
    if args.output:
        Path(args.output).write_text("".join(json.dumps(row) + "\n" for row in rows))
for name, some in (
    ("all", rows),
    ("plain", [r for r in rows if r["plain"]]),
    ("other", [r for r in rows if not r["plain"]]),
):
    print(
        "{} of {:,} decisions: {:.3f} ± {:.3f} s each".format(
            name, len(some), *interval([r["seconds"] for r in some])
        )
    )
preferred = [row for row in rows if "gain" in row]
print(f"Another call is preferred in {len(preferred):,}. IMPs for each:")
for key in "claimed", "gain", "doubled":
    print(f"  {key}: {by_deals(preferred, key)}")
