"""Whatever is done to a sheet, only a BidsysError comes of it."""

import random
import re
from contextlib import suppress

import sheetkit as kit
import yaml
from grammarkit import expression, garble, many, seeds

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
VALUES = [None, "", "x", "2", "no", [], {}, ["a", "b"], [[]], [{}], {"a": "b"}, {"default": []}, {"call": {}}]
PATTERN_WORDS = re.findall(
    r"\S+", "1NT 1M 2x 2y (1x) (X) (any) any bid ... P (P) notrump 1D..2S ..2C | : ( ) x 9x bid:x 1H:x"
)
AUCTIONS = ("", "1NT P", "1NT X", "1H P 3H P", "P 1S P 7S X P P")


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
