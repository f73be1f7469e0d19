"""Random sheets, checked against Python's own evaluation of their conditions."""

import operator
import os
import random
import re
from fractions import Fraction
from functools import partial

import pytest
import sheetkit as kit
from hypothesis import given, settings
from hypothesis import strategies as st

from bidsys import Hand
from bidsys.eval.registry import measures

SUITS = ("C", "D", "H", "S")
CONSTANTS = {
    **{strain: strain for strain in (*SUITS, "NT")},
    **{"suits": SUITS, "majors": SUITS[2:], "minors": SUITS[:2]},
    **{"ace": "A", "king": "K", "queen": "Q", "ten": "T"},
}
NUMBERS = [measure for measure in measures() if not measure.boolean and measure.name != "pattern"]
TRUTHS = [measure for measure in measures() if measure.boolean]
CALLS = (("1C", "1D", "1H", "P"), ("2C", "2D", "2H", "P"), ("3C", "3D", "3H", "P"))
COMPARISONS = ("<", "<=", ">", ">=", ">=", "<=", "==", "!=")


class Number(Fraction):
    """An exact number that, like a sheet's, gives 0 when divided by 0. It can also be a measure's name."""

    def __call__(self, *args):
        return self.of(*args)


def _exact(operation):
    def apply(left, right):
        try:
            return Number(operation(Fraction(left), Fraction(right)))
        except ZeroDivisionError:
            return Number(0)

    return apply, lambda right, left: apply(left, right)


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod"):
    for _side, _method in zip(("", "r"), _exact(getattr(operator, _name)), strict=True):
        setattr(Number, f"__{_side}{_name}__", _method)


def names(text):
    """What each word of a condition is for one hand."""
    hand, found = Hand(text), dict(CONSTANTS)
    for name in {measure.name for measure in measures()}:
        forms = measures().named(name)
        found[name] = Number(forms[0](hand) if 0 in forms else 0)
        found[name].of = partial(lambda forms, *args: Number(forms[len(args)](hand, *args)), forms)
    return found


def evaluate(text, known):
    exact = re.sub(r"\b\d+(\.\d+)?", r"Number(\g<0>)", text)
    return eval(exact, {**known, "Number": Number, "abs": lambda number: Number(abs(number))})


class Shown:
    """`partner.hcp.min` and its like, from the meaning of partner's call."""

    def __init__(self, meaning, text=""):
        self._meaning, self._text = meaning, text

    def __getattr__(self, name):
        if name in ("min", "max"):
            return Number(self._meaning.range(self._text)[name == "max"])
        return Shown(self._meaning, name)

    def __call__(self, *args):
        return Shown(self._meaning, f"{self._text}({', '.join(args)})")


class Writer:
    """Writes conditions whose thresholds lie near the figures of real hands."""

    def __init__(self, rng, hands):
        self.rng, self.hands, self.used = rng, hands, {"hcp", "spades"}

    def measure(self, choices):
        rng = self.rng
        measure = rng.choice([m for m in choices if "point" in m.name or m.name == "hcp"] * 2 + choices)
        options = {"suit": (*SUITS, "S", "S", "NT"), "rank": ("ace", "king", "queen", "ten")}
        args = ", ".join(rng.choice(options[param]) for param in measure.params)
        text = f"{measure.name}({args})" if args else measure.name
        self.used.add(text)
        return text

    def number(self, depth):
        rng = self.rng
        if depth <= 0 or rng.random() < 0.55:
            return self.measure(NUMBERS)
        a, b = self.number(depth - 1), rng.choice([self.number(depth - 1), str(rng.randrange(1, 4))])
        per_suit = rng.choice(["length", "hcp", "losers", "stopper", "support_points"])
        return rng.choice(
            [
                f"({a} {rng.choice(['+', '+', '-', '*', '/', '//', '%'])} {b})",
                f"{rng.choice(['min', 'max'])}({a}, {b})",
                f"abs({a} - {b})",
                f"({a} if {self.condition(depth - 1)} else {b})",
                f"({a} + {self.measure(TRUTHS)})",
                f"sum({per_suit}(s) for s in suits if length(s) >= {rng.randrange(2, 5)})",
                f"max({per_suit}(s) for s in majors)",
            ]
        )

    def condition(self, depth, partner=False):
        rng = self.rng
        if depth > 0 and rng.random() < 0.65:
            a, b, c = (self.condition(depth - 1, partner) for _ in range(3))
            forms = [f"({a} and {b})", f"({a} or {b})"] * 2
            return rng.choice([*forms, f"(not {a})", f"({a} if {b} else {c})", f"({a} or {b} and {c})"])
        number, compare = self.number(depth), rng.choice(COMPARISONS)
        near = int(evaluate(number, names(rng.choice(self.hands))))
        if partner and rng.random() < 0.5:
            shown = rng.choice(["hcp", "points", "length(S)", "support_points(H)", "losers"])
            return f"{shown} + partner.{shown}.{rng.choice(['min', 'max'])} {compare} {rng.randrange(6, 30)}"
        return rng.choice(
            [
                *[f"{number} {compare} {near + rng.choice([0, 0, 0.5, 1])}"] * 4,
                f"{near - 2} <= {number} < {near + 2}",
                f"{number} {compare} {self.number(0)}",
                f"{number} {rng.choice(['in', 'not in'])} [{near}, {near + 2}]",
                f"{number} / 3 >= {near} / 3",
                self.measure(TRUTHS),
                f"{rng.choice(['all', 'any'])}(stopper(s) for s in suits if length(s) {compare} 3)",
            ]
        )


def sheet_of(rounds):
    lines = ["sections:"]
    for after, rules in zip(("", "1C|1D|1H", "1C|1D|1H 2C|2D|2H"), rounds, strict=True):
        lines += [f"- after: '{after}'", "  rules:"]
        lines += [f"  - {{call: {call}, when: '{condition}'}}" for call, condition in rules]
    return "\n".join(lines)


def check_turn(system, rules, used, hands, auction):
    """Each hand makes the call of the first rule that holds, and lies in that call's meaning."""
    partner = Shown(system.read(auction)[-2]) if auction else None
    made = {}
    for hand in hands:
        known = {**names(hand), "partner": partner}
        call, condition = next(((c, text) for c, text in rules if evaluate(text, known)), ("P", None))
        decision = system.bid(hand, auction)
        assert (str(decision.call), decision.rule and decision.rule.written.when) == (call, condition), hand
        meaning = system.read([*auction, call])[-1]
        assert meaning.allows(hand) and not meaning.outside, hand
        for text in used:
            low, high = meaning.range(text)
            assert low <= evaluate(text, known) <= high, (hand, text)
        made.setdefault(call, []).append(hand)
    return made


def lopsided_hand(rng):
    weights = [rng.random() ** 2 + 0.02 for _ in range(4)]
    tilt = rng.choice([0.8, 1, 1.25])
    order = sorted(range(52), key=lambda card: rng.expovariate(weights[card // 13] * tilt ** (card % 13)))
    return kit.hand_of(order[:13])


@settings(max_examples=int(os.environ.get("BIDSYS_EXAMPLES", 40)))
@given(st.integers(0, 2**32))
def test_the_right_rule_fires_and_the_hand_lies_in_its_meaning(seed):
    rng = random.Random(seed)
    hands = [*kit.random_hands(rng), *kit.random_hands(rng), *(lopsided_hand(rng) for _ in range(12))]
    writer = Writer(rng, hands)
    rounds = [
        [(rng.choice(calls), writer.condition(2, partner=number > 0)) for _ in range(rng.randrange(2, 6))]
        for number, calls in enumerate(CALLS)
    ]
    system = kit.load(sheet_of(rounds))
    used = [*rng.sample(sorted(writer.used), min(8, len(writer.used))), "hcp", "points", writer.number(1)]
    openers = check_turn(system, rounds[0], used, hands, [])
    for opening in sorted(openers.keys() - {"P"})[:2]:
        responses = check_turn(system, rounds[1], used, hands, [opening, "P"])
        for response in sorted(responses.keys() - {"P"})[:2]:
            check_turn(system, rounds[2], used, openers[opening], [opening, "P", response, "P"])


COUNTS = ("hcp", "points", "points(D)", "support_points(S)", "dummy_points(H)")


@pytest.mark.parametrize("count", COUNTS)
def test_one_point_count_bounds_the_others_for_every_hand(count):
    rng = random.Random(3)
    hands = [
        *(lopsided_hand(rng) for _ in range(40)),
        "K5432.QJ432.A2.2",
        "K65432.KJ32.K.A2",
        "QJ65432.K.Q.K432",
    ]
    rules = "".join(f"  - {{call: step {n + 1}, when: '{count} == {n}'}}\n" for n in range(35))
    system = kit.load(f"sections:\n- rules:\n{rules}")
    for hand in hands:
        meaning, known = system.bid(hand).meaning, names(hand)
        shape = " and ".join(
            f"length({suit}) == {len(held)}" for suit, held in zip("SHDC", hand.split("."), strict=True)
        )
        for other in rng.sample(COUNTS, 3):
            assert evaluate(other, known) in meaning.values(f"{other} if {shape} else -1"), (hand, other)
