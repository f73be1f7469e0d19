"""How much faster a match runs on two workers than on one. The target is 1.7 times.

Each run is the whole command, from its start to its report, with an empty cache. The rounds alternate
which goes first. Without --deals, the boards come from the seed and are solved with endplay.
"""

import json
import math
import statistics
import subprocess
import sys
import tempfile
import time

from common import arguments

TARGET = 1.7
STUDENT = {2: 12.71, 3: 4.30, 4: 3.18, 5: 2.78, 6: 2.57, 7: 2.45, 8: 2.36, 9: 2.31, 10: 2.26}


def run(args, workers):
    """The seconds that a match takes, and its report."""
    source = ["--deals", args.deals] if args.deals else ["--seed", str(args.seed)]
    with tempfile.TemporaryDirectory() as cache:
        command = [sys.executable, "-m", "bidsys", "match", args.system, args.opponents or args.system]
        command += [*source, "-n", str(args.boards), "--workers", str(workers), "--cache", cache, "--json"]
        start = time.perf_counter()
        done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        seconds = time.perf_counter() - start
    if done.returncode:
        sys.exit(done.returncode)
    return seconds, json.loads(done.stdout)


def main():
    args = arguments(__doc__, opponents="", deals="", boards=400, rounds=4, workers=2)
    if args.rounds < 2 or args.workers < 2:
        sys.exit("a comparison needs 2 rounds and 2 workers, or more")
    logs = []
    for number in range(1, args.rounds + 1):
        runs = {workers: run(args, workers) for workers in (1, args.workers)[:: 1 if number % 2 else -1]}
        (one, report), (more, other) = runs[1], runs[args.workers]
        if report != other:
            sys.exit("the number of workers changed the result")
        logs.append(math.log(one / more))
        print(
            f"round {number}: {report['boards']} boards, {one:.1f} s on 1 worker, "
            f"{more:.1f} s on {args.workers}: {one / more:.2f} times",
            flush=True,
        )
    mean = statistics.fmean(logs)
    margin = STUDENT[min(len(logs), 10)] * statistics.stdev(logs) / math.sqrt(len(logs))
    low, middle, high = (math.exp(mean + side * margin) for side in (-1, 0, 1))
    print(f"{args.workers} workers run {middle:.2f} times as fast as 1 (95%: {low:.2f} to {high:.2f})")
    if args.workers == 2:
        print(f"target {TARGET}: {'met' if low >= TARGET else 'missed' if high < TARGET else 'undecided'}")


if __name__ == "__main__":
    main()
