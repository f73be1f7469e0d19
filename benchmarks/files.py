"""Peak memory and rate for reading and rewriting large files of boards, beside endplay's reader.

Each figure comes from a process of its own. The boards have names, an explained auction and a play.
"""

import importlib
import importlib.util
import multiprocessing
import random
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from common import arguments, boards

from bidsys.formats import Board, read_boards, write_boards
from bidsys.formats.columns import Columns
from bidsys.games import BRIDGE

DISTINCT = 1000
"""How many different boards a file repeats. No reader here keeps anything from one to the next."""

NAMES = {"South": "Ann", "West": "Bob", "North": "Cy", "East": "Dan"}


def played(deal, dealer, vulnerable, number, rng):
    """A board with ten calls, and random legal cards to all 13 tricks."""
    auction = BRIDGE.auction("1NT P 2C P 2H P 4H P P P", dealer, vulnerable)
    play = Columns(auction.declarer, "H", deal)
    hands = {seat: [str(card) for card in deal[seat]] for seat in BRIDGE.seats}
    for turn in range(52):
        hand = hands[play.turn]
        following = [card for card in hand if turn % 4 and card[0] == play.cards[turn - turn % 4][0]]
        play.add(card := rng.choice(following or hand))
        hand.remove(card)
    return Board(
        number=number,
        deal=deal,
        auction=auction,
        notes={0: "Balanced, 15-17", 2: "Stayman", 4: "Four hearts"},
        tags={**NAMES, "Play": play.leader, "Result": str(play.won)},
        sections={"Play": play.rows()},
    )


def make(path, count, seed):
    """Write a file of `count` boards, rounded down to whole thousands."""
    rng = random.Random(seed)
    dealt = enumerate(islice(boards(BRIDGE, seed), DISTINCT), 1)
    write_boards(path, (played(*board, number, rng) for number, board in dealt))
    block = path.read_bytes()
    with path.open("ab") as stream:
        for _ in range(count // DISTINCT - 1):
            stream.write(b"\r\n" + block)


def measure(job, path):
    """The boards, the processor's seconds and the peak megabytes of one job."""
    count = 0

    def counted():
        nonlocal count
        for board in read_boards(path):
            count += isinstance(board, Board)
            yield board

    parser = importlib.import_module(f"endplay.parsers{path.suffix}") if job == "endplay" else None
    start = time.process_time()
    if parser:
        with path.open(encoding="latin-1") as stream:
            count = len(parser.load(stream))
    elif job == "rewrite":
        write_boards(path.with_stem("copy"), counted())
    else:
        for _ in counted():
            pass
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return count, time.process_time() - start, peak


def apart(function, *args):
    """Call a function in a new process. A process starts with its parent's peak, so this one stays small."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()


def main():
    args = arguments(__doc__, small=1000, large=10_000, formats="pbn,lin")
    print(f"{'format':<7}{'job':<9}{'boards':>8}{'file MB':>9}{'boards/s':>10}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        for form in args.formats.split(","):
            path = Path(folder) / f"boards.{form}"
            for size in (args.small, args.large):
                apart(make, path, size, args.seed)
                beside = ["endplay"] if size == args.small and importlib.util.find_spec("endplay") else []
                for job in ("read", "rewrite", *beside):
                    count, seconds, peak = apart(measure, job, path)
                    megabytes = path.stat().st_size / 2**20
                    figures = f"{count:>8,}{megabytes:>9.1f}{count / seconds:>10,.0f}{peak:>9.1f}"
                    print(f"{form:<7}{job:<9}{figures}", flush=True)


if __name__ == "__main__":
    main()
