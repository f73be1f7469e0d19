"""The wall time of whole commands, beside a process that only imports our dependencies.

`--peer PYTHON` names the interpreter of another install of bidsys, which then runs each command in turn.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import arguments, interval

WITH_BYTE_CODE = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def seconds(python, words):
    start = time.perf_counter()
    subprocess.run([python, *words], check=True, capture_output=True, env=WITH_BYTE_CODE)
    return time.perf_counter() - start


def report(name, pythons, words, runs):
    rounds = [[seconds(python, words) for python in pythons] for _ in range(runs)]
    figures = ("{:.2f} ± {:.2f} s".format(*interval(times)) for times in zip(*rounds, strict=True))
    print(f"{name}: {', and the peer '.join(figures)}", flush=True)


def main():
    args = arguments(__doc__, runs=20, checks=2, hand="K432.AQ965.T3.98", auction="1NT P 2C P 2D P", peer="")
    pythons = [sys.executable, args.peer] if args.peer else [sys.executable]
    with tempfile.TemporaryDirectory() as folder:
        own = Path(folder, "ours.yaml")
        own.write_text(f"extends: {args.system}\n", "utf-8")
        bid = ("-m", "bidsys", "bid", args.hand)
        commands = {
            "bidsys bid, as the first call": (*bid, "--system", args.system),
            f"bidsys bid, after {args.auction}": (*bid, args.auction, "--system", args.system),
            "the same, by a sheet that extends the system": (*bid, args.auction, "--system", own),
            "imports alone": ("-c", "import numpy, typer, yaml; from pydantic import BaseModel"),
        }
        for name, words in commands.items():
            for python in pythons:
                seconds(python, words)  # the first run compiles the byte code and the sheet
            report(name, pythons, words, args.runs)
    if args.checks:
        report("bidsys check", pythons, ("-m", "bidsys", "check", args.system), args.checks)


if __name__ == "__main__":
    main()
