"""The time of `bidsys review` as a whole command, for a pair who bid by another sheet than they are given."""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from common import arguments, boards

import bidsys
from bidsys.formats import Board, write_boards


def main():
    args = arguments(__doc__, system="acol", played="precision", boards=24, runs=3)
    played = bidsys.load(args.played)
    dealt = enumerate(islice(boards(played.game, args.seed), args.boards), 1)
    session = [Board(str(number), each[0], auction=played.auction(*each).auction) for number, each in dealt]
    bidsys.load(args.system)  # so that no run compiles the sheet
    with tempfile.TemporaryDirectory() as folder:
        write_boards(file := Path(folder, "session.pbn"), session)
        command = [sys.executable, "-m", "bidsys", "review", file, "--pair", "NS", "--system", args.system]
        for _ in range(args.runs):
            start, before = time.perf_counter(), sum(os.times()[2:4])
            review = json.loads(subprocess.run([*command, "--json"], check=True, capture_output=True).stdout)
            wall, processor = time.perf_counter() - start, sum(os.times()[2:4]) - before
            departures = sum(len(board["departures"]) for board in review["boards"])
            source = review["boards"][0]["par"]["source"]
            print(
                f"{args.boards} boards, {departures} departures, par by {source}: "
                f"{wall:.1f} s, and {processor:.1f} s of processor time"
            )


if __name__ == "__main__":
    main()
