"""Prints requests for the studio's worker, each with the result that the installed library gives."""

import json
from itertools import cycle, islice

import bidsys
from bidsys.deals import fitting_deals, random_deals

SYSTEMS = {
    "sayc": 80,
    **dict.fromkeys(["two_over_one", "acol", "sef", "precision", "nice_ideas", "bridgeote36"], 20),
}


def case(name, system, expected, **params):
    source = {"main": system, "files": {}}
    return {
        "request": {"name": name, "source": source, "language": "en", "params": params},
        "expected": expected,
    }


def hands_of(deal):
    return {seat: str(deal[seat]) for seat in deal.seats}


def cases():
    for name, count in SYSTEMS.items():
        system = bidsys.load(name)
        choices = ["None", "NS", "EW", "All", "NS"] if system.game.has_vulnerability else ["None"]
        deals = islice(random_deals(count, system.game), count)
        for deal, dealer, vulnerable in zip(deals, cycle("NESW"), cycle(choices)):
            auction = system.auction(deal, dealer, vulnerable)
            where = {"dealer": dealer, "vulnerable": vulnerable}
            yield case("explore.bid_out", name, str(auction), where=where, hands=hands_of(deal))
        # Dealing does arithmetic on 64 bits, and numpy's own integers have only 32 in a browser.
        start = str(auction.calls[0])
        fitting = next(fitting_deals(system, start, seed=1))
        expected = {"hands": hands_of(fitting), "exposed": "", "fits": True}
        yield case("explore.deal", name, expected, where={"auction": start}, seed=1)


if __name__ == "__main__":
    print(json.dumps(list(cases())))
