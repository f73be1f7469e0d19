"""Fits the estimator of tricks to solved deals, and writes `weights.yaml`.

The system plays a match, against itself or the program that --against starts. Each of its turns gives an
outlook, and the tricks that each side takes double dummy in each strain (the mean of its two declarers).
The curves are fitted by least squares, kept smooth by a penalty, and the honours and the trust to
what is left.
The last fifth of the lines is held back, and gives the errors that are printed.
"""

import numpy as np
import yaml
from common import arguments

import bidsys
from bidsys.games import BRIDGE, SUITS
from bidsys.judgement import model
from bidsys.judgement.beliefs import high_cards
from bidsys.judgement.outlook import STRAINS, THEM, US
from bidsys.match import Program, play_match, solved_boards
from bidsys.match.boards import cell

POINTS = (8, 14, 17, 20, 22, 24, 26, 28, 30, 33, 36, 40)
CARDS = {
    "own": (0, 1, 2, 3, 4, 5, 6, 9),
    "fit": (2, 4, 5, 6, 7, 8, 9, 10, 12),
    "longer": (2, 3, 4, 5, 6, 7, 9),
    "shorter": (0, 1, 2, 3, 5),
    "against": (2, 4, 5, 6, 8),
}
LIMITS = {"us": {"suit": 0.4, "notrump": 0.4}, "them": {"suit": 0.6, "notrump": 0.6}}
SMOOTH, SMALL = 30.0, 10.0  # the penalties on a curve's bends, and on any weight
HEADER = """\
# The estimator of tricks. benchmarks/fit_tricks.py writes this file, and docs/judgement.md explains it.
# A curve is given by its corners, as {cards or points: tricks}.
"""


def hats(values, knots):
    """The share of each knot in a curve's value."""
    return np.stack([np.interp(values, knots, row) for row in np.eye(len(knots))], axis=-1).astype(np.float32)


def turns(system, match):
    """For each side, its figures at each of the system's turns, once anyone has bid."""
    rows = [], []
    for result in match.results:
        board, deal = result.board, BRIDGE.deal(result.board.deal)
        for table, seats in zip(result.tables, ("NS", "EW"), strict=True):
            auction = BRIDGE.auction((), board.dealer, board.vulnerable)
            for call in table.calls:
                if auction.turn in seats and auction.last_bid.is_bid:
                    decision = system.bid(deal[auction.turn], auction)
                    for side in (US, THEM):
                        rows[side].append(figures(decision, side, board))
                auction = auction.then(call)
    return [{key: np.array([row[key] for row in side]) for key in side[0]} for side in rows]


def figures(decision, side, board):
    context, measured = decision._state.context, decision._hand
    outlook, hand, bid = context.outlook, measured.cards, context.claimed(side)
    pair = BRIDGE.seats[(BRIDGE.seats.index(decision.seat) + side) % 2 :: 2]
    return {
        "line": board.line,
        "acted": decision._state.sides[side].acted,
        "points": outlook.points(side, measured[high_cards()]),
        "lengths": outlook.inputs()[:, side, np.arange(len(SUITS)) * (model.MOST_CARDS + 1) + hand.shape],
        "honours": [model.honours_of(holding) for holding in hand.holdings],
        "contexts": [[1, *outlook.others_lengths(*suit)] for suit in enumerate(hand.shape)],
        "doubts": [outlook.deviations(strain) for strain in STRAINS.values()],
        "named": [strain in decision._state.sides[side].named for strain in STRAINS],
        "level": [bid.level * (bid.strain == strain) for strain in STRAINS],
        "tricks": [sum(int(board.tricks[cell(seat, strain)], 16) for seat in pair) / 2 for strain in STRAINS],
    }


def designs(data, side):
    """For suits and for notrump: the columns of the curves, those of the honours, and each row's facts."""
    count, fit = len(data["line"]), data["lengths"][:, model.LENGTHS.index("fit")]
    points = hats(data["points"], POINTS)
    curves = np.concatenate(
        [hats(data["lengths"][:, place], CARDS[name]) for place, name in enumerate(model.LENGTHS)], axis=2
    )
    honours = np.einsum("nsh,nsc->nshc", data["honours"], data["contexts"]).reshape(count, len(SUITS), -1)
    honours = honours.astype(np.float32)

    def facts(strain, likely):
        """A contract that the side may well play counts most, and so does a turn with little doubt left."""
        weight = np.where(likely, 1.0, 0.05) * np.where(data["acted"], 1.0, 0.3)
        weight /= (0.5 + data["doubts"][:, strain] @ [0.25, 0.4]) ** 3
        return np.column_stack(
            [
                data["tricks"][:, strain],
                weight,
                data["line"],
                data["level"][:, strain],
                data["doubts"][:, strain],
            ]
        )

    suits = []
    for trump in range(len(SUITS)):
        others, spare = curves.sum(axis=1) - curves[:, trump], model.spare_trumps(fit[:, trump])[:, None]
        likely = data["named"][:, trump] | ((fit[:, trump] >= 7.5) & (side == US))
        suits.append(
            (
                np.hstack([points, curves[:, trump], others, others * spare.astype(np.float32)]),
                np.hstack([honours[:, trump], honours.sum(axis=1) - honours[:, trump]]),
                facts(trump, likely),
            )
        )
    likely = data["named"][:, -1] | ((data["points"] >= 21) & (side == US))
    notrump = np.hstack([points, curves.sum(axis=1)]), honours.sum(axis=1), facts(STRAINS["NT"], likely)
    return {"suit": [np.vstack(parts) for parts in zip(*suits, strict=True)], "notrump": notrump}


def bends(curves):
    """The matrix that gives the changes of slope along some curves."""
    rows, start = [], 0
    for knots in curves:
        slopes = np.diff(np.eye(len(knots)), axis=0) / np.diff(knots)[:, None]
        rows.append(
            np.pad(np.diff(slopes, axis=0), ((0, 0), (start, sum(map(len, curves)) - start - len(knots))))
        )
        start += len(knots)
    return np.vstack(rows)


def solve(columns, wanted, weight, penalty):
    gram, moments = penalty.astype(float), 0.0
    for rows in np.array_split(np.arange(len(wanted)), 20):
        block = columns[rows].astype(float)
        gram = gram + (weighted := block.T * weight[rows]) @ block
        moments = moments + weighted @ wanted[rows]
    return np.linalg.solve(gram, moments)


def fit(design, roles, limit, held_from, name):
    """The weights of the curves, of the honours and of the spread, and what the trust is fitted to."""
    base, honours, facts = design
    tricks, weight, line, level = facts[:, :4].T
    used, held = weight * (line < held_from), weight * (line >= held_from)
    bent = bends([POINTS, *(CARDS[each] for _ in roles for each in model.LENGTHS)])
    small = np.diag([0.0] * len(POINTS) + [SMALL] * (base.shape[1] - len(POINTS)))
    curves = solve(base, tricks, used, SMOOTH * bent.T @ bent + small)
    curves[: len(POINTS)] = np.maximum.accumulate(curves[: len(POINTS)])
    rest = tricks - base @ curves
    extras = solve(honours, rest, used, 10 * SMALL * np.eye(honours.shape[1]))
    error = rest - np.clip(honours @ extras, -limit, limit)
    doubts = np.column_stack([np.ones(len(error)), facts[:, 4:]])
    spread = solve(doubts, np.abs(error) * np.sqrt(np.pi / 2), used, 1e-6 * np.eye(3))
    alone, whole, free = (
        np.sqrt(np.average(each**2, weights=held)) for each in (rest, error, rest - honours @ extras)
    )
    print(f"{name}: error {whole:.3f} tricks ({alone:.3f} without honours, {free:.3f} without their limit)")
    return (
        curves,
        extras,
        np.maximum(spread, 0),
        (level, np.maximum(level + 6 - (tricks - error), 0), error, used),
    )


def trust(level, gap, error, weight):
    """For each level, the share of the gap to the bid that the error makes up."""
    shares = [
        np.sum((at := weight * (np.minimum(level, 6) == n)) * gap * error) / (np.sum(at * gap**2) + SMALL)
        for n in range(1, 7)
    ]
    return dict(enumerate(np.clip([*shares, shares[-1]], 0, 0.9).round(2).tolist(), 1))


def side_weights(data, side, held_from):
    name = model.SIDES[side]
    weights, shortfalls = {"lengths": {}, "honours": {}}, []
    for kind, design in designs(data, side).items():
        roles = ("trumps", "side", "ruffs") if kind == "suit" else ("notrump",)
        curves, extras, spread, shortfall = fit(
            design, roles, LIMITS[name][kind], held_from, f"{name}, {kind}"
        )
        shortfalls.append(shortfall)
        fitted = iter(curves.round(2).tolist())
        weights[kind] = {
            "points": {knot: next(fitted) for knot in POINTS},
            "limit": LIMITS[name][kind],
            "spread": dict(zip(("least", "by_points", "by_trumps"), spread.round(2).tolist(), strict=True)),
        }
        for role in roles:
            weights["lengths"][role] = {
                each: {knot: next(fitted) + 0.0 for knot in CARDS[each]} for each in model.LENGTHS
            }
        tables = (extras.round(2) + 0.0).reshape(-1, len(model.HONOURS), len(model.HONOUR_FACTORS)).tolist()
        for role, table in zip(roles, tables, strict=False):
            weights["honours"][role] = dict(zip(model.HONOURS, table, strict=True))
    weights["trust"] = trust(*np.hstack(shortfalls))
    return {key: weights[key] for key in ("suit", "notrump", "trust", "lengths", "honours")}


def main():
    args = arguments(
        __doc__, system="sayc", deals="solved.tsv", lines=10_000, against="", output=model.WEIGHTS
    )
    system = bidsys.load(args.system)
    opponents = Program(args.against) if args.against else system
    sides = turns(system, play_match(system, opponents, solved_boards(args.deals, 1, args.lines)))
    weights = {
        name: side_weights(sides[side], side, 0.8 * args.lines) for side, name in enumerate(model.SIDES)
    }
    text = yaml.safe_dump(weights, sort_keys=False, default_flow_style=None, width=104)
    args.output.write_text(HEADER + text, encoding="utf-8")


if __name__ == "__main__":
    main()
