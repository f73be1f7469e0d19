"""What the benchmarks share: seeded boards, intervals and the command line."""

import argparse
import math
import random
import statistics

import bidsys
from bidsys import Deal

VULNERABILITIES = ("None", "NS", "EW", "All")


def arguments(description, **defaults):
    """The usual flags, and one for each further default."""
    parser = argparse.ArgumentParser(description=description)
    for name, default in {"system": "nice_ideas", "seed": 2026, **defaults}.items():
        parser.add_argument(f"--{name}", default=default, type=type(default))
    return parser.parse_args()


def boards(game, seed):
    """Endless random boards, as the arguments of `System.auction`."""
    rng = random.Random(seed)
    cards, size = list(game.deck.cards), game.deck.hand_size
    while True:
        rng.shuffle(cards)
        hands = [
            ".".join(
                "".join(c.rank for c in cards[start : start + size] if c.suit == suit) for suit in "SHDC"
            )
            for start in range(0, size * len(game.seats), size)
        ]
        yield Deal(hands, game.deck, game.seats), rng.choice(game.seats), rng.choice(VULNERABILITIES)


def every_setting(name):
    """The system under each setting of its own switches."""
    options = bidsys.load(name).options
    switches = [option for option, value in options.items() if isinstance(value, bool) and "." not in option]
    return [
        bidsys.load(name, {switch: bool(bits >> n & 1) for n, switch in enumerate(switches)})
        for bits in range(2 ** len(switches))
    ]


def interval(samples):
    """The mean, and half its 95% interval."""
    return statistics.fmean(samples), 1.96 * statistics.stdev(samples) / math.sqrt(len(samples))
