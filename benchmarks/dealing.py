"""Deals a second of processor time, beside endplay's generator and Debian's dealer; and a lesson's time.

The three take turns in every round. Our figure includes reading the conditions and making `Deal` objects,
but not loading the sheet. `dealer` prints only an average. A peer that is not installed is left out.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import deque
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from common import arguments, interval

import bidsys
from bidsys.deals import fitting_deals

NOTRUMP = "balanced and 15 <= hcp <= 17"
THEIR_NOTRUMP = "shape(north, any 4333 + any 4432 + any 5332) && hcp(north) >= 15 && hcp(north) <= 17"
LESSON = ["--auction", "1NT P 2C P 2H P 4H", "--dealer", "N", "-n", "16"]
CHAPTER = ["--system", "acol", "--chapter", "stayman", "--spread", "-n", "16"]
DEALER = shutil.which("dealer", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"]))


def endplay_tests():
    """The conditions as Python functions, which endplay runs faster than dealer's language."""
    from endplay.evaluate import hcp, is_balanced

    def notrump(deal):
        return 15 <= hcp(deal.north) <= 17 and is_balanced(deal.north)

    return [
        notrump,
        lambda deal: hcp(deal.north) >= 22,
        lambda deal: len(deal.south.hearts) >= 5 and notrump(deal) and hcp(deal.south) >= 10,
    ]


CASES = [  # the name, our conditions, dealer's, and how many deals endplay and dealer make in a round
    ("North balanced, 15-17", {"N": NOTRUMP}, THEIR_NOTRUMP, 150, 20_000),
    ("North 22 or more", {"N": "hcp >= 22"}, "hcp(north) >= 22", 20, 2000),
    (
        "North balanced, 15-17; South five hearts and 10 or more",
        {"N": NOTRUMP, "S": "hearts >= 5 and hcp >= 10"},
        f"{THEIR_NOTRUMP} && hearts(south) >= 5 && hcp(south) >= 10",
        20,
        1000,
    ),
]


def seconds_each(deals, count):
    start = time.process_time()
    deque(islice(deals(), count), maxlen=0)
    return (time.process_time() - start) / count


def child_seconds(command, text=""):
    """The processor time and the wall time of a whole process."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(command, input=text, text=True, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, time.perf_counter() - start


def one_round(system, place, count, seed):
    """The seconds that each program takes for a deal."""
    _, where, script, for_endplay, for_dealer = CASES[place]
    times = {"bidsys": seconds_each(lambda: fitting_deals(system, where=where, seed=seed), count)}
    if find_spec("endplay"):
        from endplay.dealer import generate_deals

        test = endplay_tests()[place]
        times["endplay"] = seconds_each(
            lambda: generate_deals(test, produce=for_endplay, max_attempts=-1, seed=seed), for_endplay
        )
    if DEALER:
        text = f"generate 1000000000\nproduce {for_dealer}\ncondition {script}\naction average hcp(north)\n"
        times["dealer"] = child_seconds([DEALER, "-s", str(seed)], text)[0] / for_dealer
    return times


def lesson_time(flags, files, seeds):
    """Print the time of `bidsys deal` as a whole process."""
    with tempfile.TemporaryDirectory() as folder:
        outputs = [part for name in files for part in ("-o", Path(folder, name))]
        command = [sys.executable, "-m", "bidsys", "deal", *flags, *outputs]
        runs = [child_seconds([*command, "--seed", str(seed)]) for seed in seeds]
    print("bidsys deal", *flags)
    for kind, samples in zip(("processor", "wall"), zip(*runs, strict=True), strict=True):
        print("  {:10}{:.2f} ± {:.2f} s".format(kind, *interval(samples)))


def main():
    args = arguments(__doc__, rounds=8, deals=10_000)
    system = bidsys.load(args.system)
    seeds = range(args.seed, args.seed + args.rounds)
    for place, (name, *_) in enumerate(CASES):
        rounds = [one_round(system, place, args.deals, seed) for seed in seeds]
        print(name)
        for program in rounds[0]:
            mean, half = interval([times[program] for times in rounds])
            line = f"  {program:8}{1 / mean:9,.0f} ± {half / mean**2:,.0f} deals a second"
            if program != "bidsys":
                ratio, spread = interval([times[program] / times["bidsys"] for times in rounds])
                line += f"; bidsys is {ratio:,.1f} ± {spread:,.1f} times as fast"
            print(line)
    lesson_time(["--system", args.system, *LESSON], ["l.pbn"], seeds)
    for more in (["--makeable", "estimate"], ["--makeable", "exact"])[: 1 + bool(find_spec("endplay"))]:
        lesson_time([*CHAPTER, *more], ["l.dup", "l.html"], seeds)


if __name__ == "__main__":
    main()
