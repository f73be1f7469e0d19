"""Sheets made up by the grammar, in every game: one that loads bids legally and reads every call."""

import json
import random
import re
from bisect import bisect
from contextlib import suppress
from itertools import cycle

import pytest
import sheetkit as kit
import yaml
from grammarkit import FORMS, LEAVES, expression, garble, many, seeds
from hypothesis import settings

import bidsys
from bidsys.deals import random_deals
from bidsys.play import opening_lead, read_lead
from bidsys.rules.codegen import code

EXTREMES = " 1e-300 0.000001 1000000 .5"
BRIDGE_LEAVES = LEAVES | {
    "n": LEAVES["n"] + EXTREMES + " floor tricks(S) chance(NT,9) losers",
    "t": LEAVES["t"] + ' style=="old" (expected_score(call)>50) closing',
}
BRIDGEOTE_LEAVES = {
    "n": "aces spades level seat 0 2 floor partner.aces.min we.aces.mean anyone.spades.high call.jump "
    "other_partner.bids face_up_length(S) lho.passes" + EXTREMES,
    "t": "addressing closing face_up(ace,S) forced true weak partner.just(relay) they.opened balancing ours",
    "s": "S SA TA none trump strain partner.last_suit call.strain",
    "l": "suits strains [S,TA]",
    "c": "call 90S 100SA X P last_bid partner.last",
}
BRIDGEOTE_FORMS = {
    kind: re.sub("hcp|points|key_cards", "length", forms).replace("game(", "capot(")
    for kind, forms in FORMS.items()
}
STEPS = (
    "P;X;XX;CALL;ALONE;{bid};{bid};{level}x;{level} <s>;cheapest <s>;cheapest x;jump <s>;double jump x;"
    "+3 <s>;+0 x;any <s>;step <n>;step 1 skipping <s>;{goal} <s>"
)
WORDS = "{bid} ({bid}) {level}x ({level}y) (X) X P (any) any bid bid:x (bid) ... relay {bid}.. relay:x S"
HOLDINGS = ["AK...", "KQ", "Hxx", "Hx...", "xxx", "10x", "T9...", "AKQJT98765432", "x…", "H", "...", "KA"]
VALUES = ["true", "no", "0", "-3", "2.5", "999999999", "old", "010", "1:30"]


class Author:
    """Writes the data of a sheet, mostly by the rules."""

    def __init__(self, seed, players):
        self.rng, self.players = random.Random(seed), players
        self.grammar = (BRIDGEOTE_LEAVES, BRIDGEOTE_FORMS) if players else (BRIDGE_LEAVES, FORMS)

    def fill(self, template, depth=1):
        bids = (
            ["80S", "90TA", "100H", "CAPOT-D", "90S@B"] if self.players else ["1S", "1NT", "2C", "4H", "7NT"]
        )
        level, goal = (90, "capot") if self.players else (2, "game")
        text = template.format(bid=self.rng.choice(bids), level=level, goal=goal)
        text = re.sub("<([a-z])>", lambda gap: expression(self.rng, gap[1], depth, *self.grammar), text)
        return garble(self.rng, text) if self.rng.random() < 0.02 else text

    def some(self, chance, **keys):
        return {key.rstrip("_"): value for key, value in keys.items() if self.rng.random() < chance}

    def pattern(self):
        return self.fill(" ".join(self.rng.choices(WORDS.split(), k=self.rng.randrange(3))))

    def rule(self, bound=False):
        rule = {"call": self.fill(self.rng.choice(STEPS.split(";")), 0).replace("call.", "last_bid.")}
        rule |= {} if bound else {"for": {"x": self.fill("<l>", 0)}}
        rule |= self.some(0.6, when=self.fill("<t>", 2), says=self.fill("{{<n>}} {{{{ {{<s>}} {{<c>}}"))
        rule |= self.some(0.2, agrees=self.fill("<s>", 0), up_to=self.fill("{bid}"), tags="relay", priority=1)
        forcing = self.fill(self.rng.choice(["round", "{bid}", "round if ours", "jump x"]))
        rule |= self.some(0.3, artificial=True, forcing=forcing)
        return rule | ({} if bound else self.some(0.2, then=[self.rule(bound=True)]))

    def section(self):
        section = {"rules": [self.rule()], **self.some(0.1, defer=True, reads_only=True, if_="not ours")}
        section |= self.some(0.1, as_=self.fill("{bid}"))
        return section | self.some(0.5, after=self.pattern().replace("x", "z"))

    def carding(self):
        def cards(**keys):
            holdings = [self.fill(self.rng.choice(HOLDINGS))]
            return [keys | self.some(0.5, holding=holdings, length=self.fill("2-4"), against="suit")]

        leads = {"cards": cards(card=self.rng.choice(["top", "fifth", "nine"]))}
        leads |= self.some(0.5, suits=[{"when": self.fill("good(x) or <t>")}])
        return {"leads": leads, "signals": cards(at="discard", play="high")}

    def sheet(self):
        opening = {"call": self.fill("{bid}"), "when": "spades >= 3", "tags": "relay"}
        return {
            "game": "bridgeote" if self.players else "bridge",
            "options": {"weak": False, "style": "old", "floor": 8, "players": self.players},
            "define": {"good(x)": "length(x) >= 4", "mix(n)": "spades * n - aces if weak else aces / n"},
            "sections": [self.section(), {"after": "", "rules": [opening]}],
            **(self.carding() if not self.players and self.rng.random() < 0.3 else {}),
        }


def use(system, seed):
    deal = next(random_deals(seed, system.game))
    bid = system.auction(deal)
    assert bid.auction.is_over
    for decision in bid.decisions[:6]:
        assert decision.meaning.allows(deal[decision.seat])
        repr([decision, decision.meaning, decision.tried()])
    if system.game.name == "bridge" and bid.contract:
        lead = opening_lead(system, kit.HEARTS, bid.auction)
        repr(read_lead(system, lead.card, bid.auction).shows)
    rng, auction = random.Random(seed), system.game.auction(exposed=deal.exposed or None)
    while not auction.is_over and len(auction.calls) < 6:
        auction = auction.then(rng.choice(auction.legal_calls()[: rng.choice([1, 3, 12, 999])]))
    repr([(meaning, meaning.says, meaning.forcing) for meaning in system.read(auction)])


@pytest.mark.parametrize("players", [0, 3, 4, 6], ids=["bridge", "three", "four", "six"])
@settings(many, max_examples=many.max_examples // 10)
@seeds
def test_a_made_up_sheet(players, seed):
    author = Author(seed, players)
    path = kit.write(yaml.dump(author.sheet(), Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper)))
    options = author.some(0.1, **{name: author.rng.choice(VALUES) for name in ("weak", "style", "floor")})
    try:
        system = bidsys.load(path, options)
    except bidsys.BidsysError as error:
        assert "club.yaml" in str(error) or "the option" in str(error)
    else:
        use(system, seed)


def test_a_rule_may_address_its_bid_by_name():
    system = kit.load("game: bridgeote\noptions: {players: 3}\nsections: [{rules: [{call: 90S@C}]}]")
    deal = next(random_deals(1, system.game))
    assert [str(call) for call in system.auction(deal).calls[:2]] == ["90S@C", "P"]


WRAPPINGS = [
    "(# if ours else level)",
    "(# + hcp * level if vulnerable else aces)",
    "max(#, partner.hcp.min)",
    "sum(# for s in [trump] if s)",
    "(hcp > level and # or forced)",
    "(not (# > hcp))",
    "partner.shows(hcp > #)",
    "length(first([s for s in [S] if partner.shows(# > 0)]))",
    "(# / 1e-300)",
    "(# * 999999)",
]


@pytest.mark.parametrize(("wrapping", "core"), [*zip(WRAPPINGS, cycle(["level + 1", "hcp"]))])
def test_the_deepest_condition_that_loads_also_bids(wrapping, core):
    def load(depth):
        terms = {f"d{n + 1}": wrapping.replace("#", f"d{n}") for n in range(depth)}
        rule = {"call": "7NT", "when": f"d{depth} > 1", "says": f"{{d{depth} + 0}}"}
        return kit.load(json.dumps({"define": {"d0": core, **terms}, "sections": [{"rules": [rule]}]}))

    def is_refused(depth):
        with suppress(bidsys.SheetError):
            return not load(depth)
        return True

    deepest = bisect(range(64), False, key=is_refused) - 1
    assert 0 <= deepest < 63
    use(load(deepest), 1)


def test_no_text_of_a_sheet_reaches_the_generated_code(monkeypatch):
    """Every name and text that a sheet can choose has the word `stranger` in it."""
    written = []
    monkeypatch.setattr(code, "exec", lambda text, names: written.append(text) or exec(text, names), False)
    system = kit.load(
        """
        options: {stranger_text: "stranger') or print('", stranger_number: 2.5}
        define:
          stranger_term(stranger_arg): length(stranger_arg) > stranger_number + level
        sections:
          - title: stranger
            for: {stranger_word: '["stranger{0}", stranger_text]'}
            if: stranger_word != "stranger"
            rules:
              - call: cheapest stranger_suit
                for: {stranger_suit: suits}
                when: >-
                  any(stranger_term(stranger_s) for stranger_s in majors) and not partner.said(stranger_tag)
                  and (stranger_word if ours else stranger_text) != 'stranger"'
                says: "stranger {stranger_text} {stranger_word}"
                tags: [stranger_tag]
                forcing: round if rho.just(stranger_tag)
        """
    )
    use(system, 1)
    assert len(written) > 5
    assert not [text for text in written if "stranger" in text or "print" in text]
