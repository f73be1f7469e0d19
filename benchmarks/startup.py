"""The wall time of a whole `bidsys bid` process, beside one that only imports our dependencies."""

import subprocess
import sys
import time

from common import arguments, interval


def seconds(*words):
    start = time.perf_counter()
    subprocess.run([sys.executable, *words], check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    args = arguments(__doc__, runs=20, hand="K432.AQ965.T3.98", auction="1NT P 2C P 2D P")
    bid = ("-m", "bidsys", "bid", "--system", args.system, args.hand)
    commands = {
        "bidsys bid, as the first call": bid,
        f"bidsys bid, after {args.auction}": (*bid, args.auction),
        "imports alone": ("-c", "import numpy, typer, yaml; from pydantic import BaseModel"),
    }
    for name, words in commands.items():
        seconds(*words)  # the first run compiles the byte code
        mean, margin = interval([seconds(*words) for _ in range(args.runs)])
        print(f"{name}: {mean:.3f} ± {margin:.3f} s")


if __name__ == "__main__":
    main()
