"""CPU time and memory of loading a sheet, at the usual size and at ten times that, each in a fresh process.

`sayc` is the shipped system with renamed copies of its chapters. The others grow in one way each.
"""

import multiprocessing
import re
import resource
import statistics
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from common import arguments, boards

import bidsys

RULE = "      - call: {level}H\n        when: {when} and hearts == {length}\n        says: Rule {number}\n"


def rules(count, when):
    return "    rules:\n" + "".join(
        RULE.format(level=n % 7 + 1, when=when.format(n), length=n % 9, number=n) for n in range(count)
    )


def sayc(times):
    system = bidsys.load("sayc")
    chapters = {
        Path(path): sheet
        for path, sheet in system.sheets.items()
        if Path(path).parent.name in ("sayc", "standard") and (sheet.sections or sheet.define)
    }
    defined = "|".join(head.partition("(")[0] for sheet in chapters.values() for head in sheet.define)
    texts = {
        f"{path.parent.name}_{path.stem}": re.sub(r"(?m)^include:.*(\n[ -].*)*", "", path.read_text("utf-8"))
        for path in chapters
    }
    files = {
        f"{name}{copy}": re.sub(rf"\b({defined})\b", rf"\1_{copy}", text)
        for copy in range(times - 1)
        for name, text in texts.items()
    }
    return {"top": f"extends: sayc\ninclude: [{', '.join(files)}]", **files}


def one_section(times):
    return {"top": "sections:\n  - after: ''\n" + rules(1000 * times, "hcp * 400 >= {}")}


def definitions(times):
    lines = "".join(f"  term{n}: hcp * 400 >= {n}\n" for n in range(1000 * times))
    return {"top": f"define:\n{lines}sections:\n  - after: ''\n" + rules(1000 * times, "term{}")}


def conventions(times):
    def convention(number):
        terms = "".join(f"  term{number}_{n}: hcp >= {n}\n" for n in range(20))
        section = "sections:\n  - after: opening\n" + rules(20, f"term{number}_{{}}")
        return f"kind: convention\nneeds: [opening]\ndefine:\n{terms}{section}"

    files = {f"gadget{number}": convention(number) for number in range(45 * times)}
    opening = "sections: [{after: '', rules: [{call: 1C, when: hcp >= 12, tags: [opening]}]}]"
    return {"top": f"include: [{', '.join(files)}]\n{opening}", **files}


def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def measure(folder, seed):
    """The seconds and the bytes of a load, and the seconds of the first twenty auctions."""
    bidsys.load(folder / "empty.yaml")
    before, start = peak(), time.process_time()
    system = bidsys.load(folder / "top.yaml")
    loaded, memory = time.process_time(), peak() - before
    for board in islice(boards(system.game, seed), 20):
        system.auction(*board)
    return loaded - start, memory, time.process_time() - loaded


def main():
    args = arguments(__doc__, runs=3)
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for kind in (sayc, one_section, definitions, conventions):
            for times in (1, 10):
                files = pool.apply(kind, [times])  # a process starts with the peak of its parent
                with tempfile.TemporaryDirectory() as folder:
                    for name, text in {"empty": "format: 1", **files}.items():
                        Path(folder, f"{name}.yaml").write_text(text, "utf-8")
                    runs = [pool.apply(measure, [Path(folder), args.seed]) for _ in range(args.runs)]
                load, memory, bidding = map(statistics.median, zip(*runs, strict=True))
                print(
                    f"{kind.__name__} x{times}: loads in {load:.2f} s and {memory / 1e6:.0f} MB, "
                    f"and bids its first 20 deals in {bidding:.2f} s"
                )


if __name__ == "__main__":
    main()
