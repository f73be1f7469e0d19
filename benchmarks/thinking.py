"""What `--think` adds to a system in a match: the same solved deals are played with it and without.

    python benchmarks/thinking.py --file solved.tsv --first 1 --deals 2000 --opponents "python epbot.py"

`--opponents` is the command line of a program. Without it, the system meets its own rules.
"""

import time

from common import arguments, interval

import bidsys
from bidsys.match import Program, play_match, solved_boards


def main():
    args = arguments(__doc__, system="sayc", opponents="", file="", first=1, deals=2000)
    system = bidsys.load(args.system)
    opponents = Program(args.opponents) if args.opponents else bidsys.load(args.system)
    boards = list(solved_boards(args.file, args.first, args.first + args.deals - 1))
    plain = play_match(system, opponents, boards, workers=1).results
    start = time.process_time()
    thought = play_match(system, opponents, boards, workers=1, think=True).results
    print(f"{len(boards):,} boards, {(time.process_time() - start) / len(boards):.2f} s each with --think")
    for name, key in (("IMPs gained a board", "imps"), ("with failing contracts doubled", "imps_doubled")):
        gains = [getattr(new, key) - getattr(old, key) for new, old in zip(thought, plain, strict=True)]
        print("{}: {:+.2f} ± {:.2f}".format(name, *interval(gains)))


if __name__ == "__main__":
    main()
