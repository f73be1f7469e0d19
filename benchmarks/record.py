"""Prints what the engine does, a line for each auction, so that two builds can be compared with `diff`.

It uses only the public interface, so it also runs on an older release. It has calls, rule lines, ranges,
why-not, leads and load errors, with mixed options, nonsense auctions and every number of players.
`--order reversed` meets the same cases with other contents in the caches, and `sort` lines them up.
"""

import json
import os
import random
import re
import tempfile
from itertools import islice
from pathlib import Path

from common import arguments, boards

import bidsys
from bidsys.play import opening_lead

MIXED = {"five_card_majors": True, "strong_2c": True, "weak_nt": True, "jacoby": True}
RUBBER = {"natural.scoring": "rubber", "natural.part_score": 60}
GADGETS = ["rkcb_1430", "splinters", "lebensohl", "drury", "support_doubles", "smolen", "texas"]
CASES = {  # our system, theirs, and the share of the deals
    "sayc": (("sayc",), None, 1),
    "nice": (("nice_ideas",), None, 1),
    "mixed": (("sayc", {}, GADGETS), ("nice_ideas", MIXED), 0.5),
    "rubber": (("nice_ideas", RUBBER, [], ["stayman"]), ("sayc", {"natural.scoring": "matchpoints"}), 0.25),
    "four": (("bridgeote36",), None, 0.3),
    **{f"belote{count}": (("bridgeote36", {"players": count}), None, 0.08) for count in (3, 5, 6)},
}
MEASURES = {"bridge": ["hcp", "spades", "hearts + clubs", "controls"], "bridgeote": ["spades", "aces"]}
SHEET = Path(__file__).parents[1] / "tests" / "rules" / "sheets"


def place(rule):
    return rule and f"{Path(rule.file).name}:{rule.line}"


def meaning(found, game):
    figures = [(*found.range(name), found.mean(name)) for name in MEASURES[game.name]]
    effects = sorted(found.tags), found.artificial, found.forcing, found.agrees, found.outside
    return found.says, found.shows, [*map(place, found.rules)], figures, effects


def attempts(found):
    return [(str(each.call), place(each.rule), each.reason) for each in found]


def bid_deal(ours, theirs, board, rng):
    """Every call with its rule. One deal in five also has its meanings, a why-not and the lead."""
    bid = ours.auction(*board, opponents=theirs)
    yield [(str(each.call), place(each.rule)) for each in bid.decisions]
    if rng.random() < 0.2:
        yield [meaning(each.meaning, ours.game) for each in bid.decisions]
        turn = rng.randrange(len(bid.calls))
        decision = bid.decisions[turn]
        before = ours.game.auction(bid.calls[:turn], *board[1:], exposed=bid.auction.exposed or None)
        yield decision.says, attempts(decision.tried()), decision.meaning.allows(bid.deal[decision.seat])
        yield attempts(decision.why_not(rng.choice(list(before.legal_calls())[:8])))
        if bid.contract and ours.game.name == "bridge":
            leader = "NESW"[("NESW".index(bid.declarer) + 1) % 4]
            lead = opening_lead(ours, bid.deal[leader], bid.auction, opponents=theirs)
            yield str(lead.card), place(lead.rule), place(lead.suit_rule), lead.says


def nonsense(ours, theirs, board, rng):
    """The meanings of random legal calls, and the answer of a hand to them."""
    deal, *conditions = board
    auction = ours.game.auction((), *conditions, exposed=deal.exposed or None)
    for _ in range(rng.randint(1, 9)):
        longer = auction.then(rng.choice(list(auction.legal_calls())[: rng.choice([1, 6, 12])]))
        auction = auction if longer.is_over else longer
    decision = ours.bid(deal[auction.turn], auction, opponents=theirs)
    yield str(auction), str(decision.call), place(decision.rule)
    yield [meaning(each, ours.game) for each in ours.read(auction, opponents=theirs)]


def load_errors(text, rng):
    """What loading says of a sheet in which a few words were swapped or lost."""
    words = re.split(r"(\b)", text)
    for _ in range(rng.randint(1, 3)):
        words[rng.randrange(len(words))] = rng.choice(["", "x", "9", rng.choice(words)])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "club.yaml").write_text("".join(words), "utf-8")
        try:
            return sorted(bidsys.load(Path(folder, "club.yaml")).options.items())
        except bidsys.SheetError as error:
            return [(Path(each.file).name, each.line, each.column, each.message) for each in error.problems]
        except bidsys.BidsysError as error:
            return str(error).replace(folder + os.sep, "")


def main():
    args = arguments(__doc__.partition("\n")[0], deals=2000, order="forward", only="")
    order = reversed if args.order == "reversed" else iter
    for name, (our_load, their_load, share) in order(CASES.items()):
        if args.only and name not in args.only.split(","):
            continue
        ours, theirs = bidsys.load(*our_load), their_load and bidsys.load(*their_load)
        dealt = list(enumerate(islice(boards(ours.game, args.seed), int(args.deals * share))))
        for number, board in order(dealt):
            rng = random.Random(f"{name} {number}")
            case = nonsense if number % 10 == 9 else bid_deal
            print(name, number, json.dumps(list(case(ours, theirs, board, rng))))
    if not args.only or "errors" in args.only:
        sheets = [path.read_text("utf-8") for path in sorted(SHEET.glob("*.yaml"))]
        for number in order(range(args.deals // 10)):
            rng = random.Random(number)
            print("errors", number, json.dumps(load_errors(rng.choice(sheets), rng)))


if __name__ == "__main__":
    main()
