"""Whatever is done to a sheet, only a BidsysError comes of it."""

import os
import random
import re
from contextlib import suppress

import sheetkit as kit
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import bidsys

SHEET = """\
format: 1
name: Club
options:
  weak: {default: false, says: A weak notrump}
  style: old
include:
  - sheet: relay.yaml
    over: [notrump]
    if: not weak
    options: {floor: 8}
define:
  low: 12 if weak else 15
  good(x): length(x) >= 5 and honours(x) >= 2
sections:
  - title: Openings
    after: ""
    rules:
      - call: 1NT
        when: balanced and low <= hcp <= low + 2
        says: Balanced, {hcp}
        tags: [notrump]
      - call: 1M
        for: {M: [S, H]}
        when: good(M) and style == "old"
        says: Five {M}
        priority: 1
        then:
          - call: jump M
            up_to: 3S
            when: hcp + partner.hcp.min >= 10
            agrees: M
            forcing: game if not passed_hand
  - after: notrump (X|2C)
    as: notrump
    stands_for: {XX: 2C}
translate:
  fr: {"Five {M}": "Cinq {M}"}
"""
RELAY = """\
kind: convention
over: [notrump]
options: {floor: 0}
sections: [{after: notrump, rules: [{call: step 1, when: hcp >= floor, artificial: true}]}]
"""
SCRAPS = [
    *"{}[]():,-#&*!|>'\"%@.=\t\n \0\x85\u2028é♠",
    "- ",
    ": ",
    "null",
    "<<",
    "&a ",
    "*a",
    "---\n",
    "9" * 30,
]
VALUES = [None, "", "x", "2", "no", [], {}, ["a", "b"], [[]], [{}], {"a": "b"}, {"default": []}, {"call": {}}]
PATTERN_WORDS = re.findall(
    r"\S+", "1NT 1M 2x 2y (1x) (X) (any) any bid ... P (P) notrump 1D..2S ..2C | : ( ) x 9x bid:x 1H:x"
)
LEAVES = {
    "n": "hcp spades level seat 0 2 0.5 999999 partner.hcp.min we.points.mean anyone.aces.high call.jump",
    "t": "balanced vulnerable forced true weak partner.just(notrump) rho.balanced they.opened",
    "s": "S NT none trump strain partner.last_suit call.strain",
    "l": "suits majors strains [S,S]",
    "c": "call 3NT X P last_bid partner.last",
}
FORMS = {
    "n": "(<n>+<n>);(<n>-<n>);(<n>*<n>);(<n>/<n>);(<n>%<n>);(<n>//<n>);(-<n>);abs(<n>);min(<n>,<n>);"
    "length(<s>);"
    "(<n> if <t> else <n>);sum(hcp(s) for s in <l> if <t>);max(<n> for s in <l>);len(<l>);<c>.level;<c>.jump;"
    "partner.key_cards(<s>).low;they.times(<s>);(<t>+<t>);points(<s>);we.mix(<n>).mean;rho.mix(<n>).max",
    "t": "(<n> < <n>);(<n> == <n>);(<t> and <t>);(<t> or <t>);(not <t>);(<s> < <s>);(<c> >= <c>);"
    "(<s> in <l>);"
    "(<t> if <t> else <t>);all(<t> for s in <l>);partner.shows(<t>);we.denies(<t>);(<n> in partner.aces);"
    "legal(<c>);good(<s>);(<c> in [<c>, <c>]);(<l> == <l>);(<t> == <t>);me.has(ace, <s>);(<n> in [<n>, <n>])",
    "s": "first(<l>);(<s> if <t> else <s>);<c>.strain",
    "l": "reversed(<l>);cheapest_first(<l>);[s for s in <l> if <t>];[<s>, <s>];(<l> if <t> else <l>)",
    "c": "cheapest(<s>);game(<s>);(<c> if <t> else <c>)",
}
AUCTIONS = ("", "1NT P", "1NT X", "1H P 3H P", "P 1S P 7S X P P")
seeds = given(st.integers(0, 2**32))
many = settings(max_examples=int(os.environ.get("BIDSYS_EXAMPLES", 100)))


def use(text):
    try:
        system = kit.load(text, relay=RELAY)
    except bidsys.BidsysError as error:
        assert "club.yaml" in str(error)
        return
    for auction in AUCTIONS:
        decision = system.bid(kit.HEARTS, auction)
        assert decision.call in system.game.auction(auction).legal_calls()
        assert decision.meaning.allows(kit.HEARTS) or auction.count(" ") > 2
        repr([decision, decision.meaning, decision.tried(), decision.why_not("7NT"), decision.meaning.says])


def expression(rng, kind, depth):
    if rng.random() < 0.02:
        kind = rng.choice(list(LEAVES))
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(LEAVES[kind].split())
    return re.sub(
        "<([a-z])>", lambda gap: expression(rng, gap[1], depth - 1), rng.choice(FORMS[kind].split(";"))
    )


def garble(rng, text):
    for _ in range(rng.randrange(1, 4)):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(["", *SCRAPS]) + text[start + rng.choice([0, 0, 1, 3, 12]) :]
    return text


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def test_the_sheet_is_sound_to_begin_with():
    assert kit.call(kit.load(SHEET, relay=RELAY), kit.HEARTS, "1NT X") == "XX"


@many
@seeds
def test_garbled_text(seed):
    use(garble(random.Random(seed), SHEET))


@many
@seeds
def test_values_of_the_wrong_kind(seed):
    rng, data = random.Random(seed), yaml.load(SHEET, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    places = list(slots(data))
    texts = [holder[key] for holder, key in places if isinstance(holder[key], str)]
    for holder, key in rng.sample(places, rng.randrange(1, 4)):
        holder[key] = rng.choice(rng.choice([VALUES, texts]))
    use(yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper)))


@many
@seeds
def test_any_condition(seed):
    rng = random.Random(seed)
    text = expression(rng, "t", 3)
    text = garble(rng, text) if rng.random() < 0.2 else text
    sheet = SHEET.replace("define:", "define:\n  mix(n): hcp * n - aces if balanced else losers / n")
    rule = (
        f"  - rules:\n      - call: cheapest {expression(rng, 's', 1)}\n        when: >-\n          {text}\n"
    )
    use(sheet.replace("sections:\n", f"sections:\n{rule}        says: Has {{{expression(rng, 'n', 2)}}}\n"))
    with suppress(bidsys.BidsysError):
        low, high = kit.load("name: Empty").read("1S")[0].range(expression(rng, "n", 2))
        assert low <= high


@many
@seeds
def test_any_pattern(seed):
    rng = random.Random(seed)
    after, target = (
        "".join(word + rng.choice("     |:") * (rng.random() < 0.95) for word in words)
        for words in (rng.choices(PATTERN_WORDS, k=rng.randrange(4)) for _ in range(2))
    )
    use(SHEET.replace("notrump (X|2C)", f"'{after}'").replace("as: notrump", f"as: '{target}'"))
