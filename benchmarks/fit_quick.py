"""Fits the weights of the quick player's reasons, and writes them to its weights.yaml.

With --lines, the player first plays those solved deals, on every other one against perfect defence. The
solver prices each card that it could have played, and the deals are added to --record. The weights are then
those with which the cards that it chooses, over the whole record, cost least.
"""

import json
from pathlib import Path

import numpy as np
import yaml
from common import arguments, interval

import bidsys
from bidsys import solver
from bidsys.games import SUITS
from bidsys.play import Play, player
from bidsys.play.quick import options
from bidsys.play.quick.knowledge import LETTERS, Knowledge
from bidsys.play.quick.odds import DealOdds
from bidsys.play.quick.options import WEIGHTS

HEADING = """\
# What each reason counts for with the quick player, by occasion. The card with the greatest sum is played.
# benchmarks/fit_quick.py writes this file.
"""
STEPS, RATE, SHRINK = 500, 0.05, 0.15
CONTRACT = 2.5  # the further cost, in tricks, of a card that gives the contract away


def prices(play):
    """The double-dummy tricks that each legal card gives away."""
    hands = [
        ["".join(c.rank for c in play.hands[seat] if c.suit == suit) for suit in SUITS] for seat in "NESW"
    ]
    (tricks,) = solver.tricks_by_card([solver.Problem(hands, play.contract.strain, play.leader, play.trick)])
    return {str(card): max(tricks.values()) - tricks[card] for card in play.legal_cards()}


def played(system, number, line):
    """The record of a deal, or None if it is passed out."""
    deal, dealer, perfect = line.split("\t")[0], "NESW"[number // 2 % 4], number % 2 == 1
    bid, quick = system.auction(deal, dealer), player("quick")
    if not bid.contract:
        return None
    play, costs, lost = Play.start(deal, bid.auction, system=system), {}, [0, 0]
    while not play.is_over:
        card, defending = str(quick(play.view())), play.chooser != play.declarer
        if play.cards and len(play.legal_cards()) > 1 and any((cost := prices(play)).values()):
            costs[len(play.cards)] = cost
            lost[defending] += cost[card]
            if perfect and defending and cost[card]:
                card = min(reversed(cost), key=cost.get)
        play = play.then(card)
    record = {"deal": deal, "dealer": dealer, "calls": str(bid.auction), "cards": str(play)}
    return record | {"costs": costs, "perfect": perfect, "lost": lost}


def decisions(system, record):
    """For each choice that mattered, the player's options with their costs."""
    auction, cards = system.game.auction(record["calls"], record["dealer"]), record["cards"].split()
    play = Play.start(record["deal"], auction, cards, system=system)
    margin = play.result - 6 - play.contract.level  # with perfect play from here on
    for number in reversed(range(len(cards))):
        play = play.undo()
        if cost := record["costs"].get(str(number)):
            sign = 1 if play.chooser == play.declarer else -1
            margin += sign * cost[cards[number]]
            found = []
            for option in options(DealOdds(Knowledge(play.view()))):
                tricks = cost[option.suit + LETTERS[option.rank]]
                found.append((option, tricks + CONTRACT * ((margin >= 0) != (margin - sign * tricks >= 0))))
            if len({price for _, price in found}) > 1:
                yield found


def fit(choices):
    """Descends on the cost of choosing by a softmax. A reason's weights on all occasions share a part."""
    flat = [pair for choice in choices for pair in choice]
    cells = [
        (row, (each.occasion, name), x)
        for row, (each, _) in enumerate(flat)
        for name, x in each.reasons.items()
        if x
    ]
    keys = {key: column for column, key in enumerate(dict.fromkeys(key for _, key, _ in cells))}
    rows, columns = np.array([row for row, _, _ in cells]), np.array([keys[key] for _, key, _ in cells])
    amounts, costs = np.array([x for _, _, x in cells], float), np.array([cost for _, cost in flat], float)
    choice = np.repeat(np.arange(len(choices)), [len(each) for each in choices])
    _, family = np.unique(
        [f"{' '.join(occasion.split()[:2])} {name}" for occasion, name in keys], return_inverse=True
    )
    starts = np.flatnonzero(np.diff(choice, prepend=-1))
    costs -= np.minimum.reduceat(costs, starts)[choice]
    weights, mean, square = (np.zeros(len(keys)) for _ in range(3))
    for step in range(1, STEPS + 1):
        worth = np.bincount(rows, amounts * weights[columns], len(flat))
        odds = np.exp(worth - np.maximum.reduceat(worth, starts)[choice])
        odds /= np.bincount(choice, odds)[choice]
        slope = odds * (costs - np.bincount(choice, odds * costs)[choice])
        right = odds * (costs == 0)  # the likelihood of a best card keeps the descent off plateaus
        slope += 0.3 * (odds - right / np.bincount(choice, right)[choice])
        shared = (np.bincount(family, weights) / (np.bincount(family) + 0.5))[family]
        gradient = np.bincount(columns, amounts * slope[rows], len(keys)) + 2 * SHRINK * (weights - shared)
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        weights -= RATE * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-9) * min(1, 4 * (1 - step / STEPS))
    tables = {}
    for (occasion, name), weight in sorted(
        zip(keys, weights, strict=True), key=lambda pair: (pair[0][0], -pair[1])
    ):
        tables.setdefault(occasion, {})[name] = round(float(weight), 2)
    return tables


def main():
    args = arguments(__doc__, system="sayc", deals="solved.tsv", lines="", record="quick.jsonl")
    system, path = bidsys.load(args.system), Path(args.record)
    if args.lines:
        first, last = map(int, args.lines.split("-"))
        lines = Path(args.deals).read_text().splitlines()[first - 1 : last]
        new = list(filter(None, (played(system, number, line) for number, line in enumerate(lines, first))))
        with path.open("a") as file:
            file.writelines(json.dumps(record) + "\n" for record in new)
        for side, name in enumerate(("declarer", "the defence")):
            print(
                "{} gave away {:.2f} ± {:.2f} tricks a deal".format(
                    name, *interval([r["lost"][side] for r in new])
                )
            )
    records = map(json.loads, path.read_text().splitlines())
    tables = fit([choice for record in records for choice in decisions(system, record)])
    WEIGHTS.write_text(HEADING + yaml.safe_dump(tables, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    main()
