"""Random conditions and garbled texts. BIDSYS_EXAMPLES sets how many a property tries."""

import os
import re

from hypothesis import given, settings
from hypothesis import strategies as st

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
seeds = given(st.integers(0, 2**32))
many = settings(max_examples=int(os.environ.get("BIDSYS_EXAMPLES", 60)))


def expression(rng, kind, depth, leaves=LEAVES, forms=FORMS):
    if rng.random() < 0.02:
        kind = rng.choice(list(leaves))
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(leaves[kind].split())
    return re.sub(
        "<([a-z])>",
        lambda gap: expression(rng, gap[1], depth - 1, leaves, forms),
        rng.choice(forms[kind].split(";")),
    )


def garble(rng, text):
    for _ in range(rng.randrange(1, 4)):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(["", *SCRAPS]) + text[start + rng.choice([0, 0, 1, 3, 12]) :]
    return text
