"""One system in several threads, and in other processes."""

import pickle
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pytest
import sheetkit as kit

import bidsys
from bidsys import errors, loading
from bidsys.deals import random_deals
from bidsys.play import opening_lead

CLUB = """
options: {low: 15}
include: [part, {sheet: extra, if: low > 13}]
translate: {fr: {Balanced: Régulier}}
"""
OTHERS = {
    "part": "sections: [{after: '', rules: [{call: 1NT, when: hcp >= low, says: Balanced}]}]",
    "extra": "kind: convention\nsections: [{after: 1NT, rules: [{call: 3NT}]}]",
}


def copied(thing):
    """As another process would get it."""
    loading._UNPACKED.clear()
    return pickle.loads(pickle.dumps(thing))


def told(meaning):
    return meaning.call, meaning.seat, meaning.says, meaning.shows, meaning.rules, meaning.range("spades")


def story(bid):
    steps = [(each.call, each.seat, each.rule, each.says, told(each.meaning)) for each in bid.decisions]
    return bid.deal, bid.auction, bid.contract, steps


@pytest.mark.parametrize("fate", ["edited", "deleted", "shadowed"])
def test_a_system_pickles_as_it_was_loaded(fate, monkeypatch, tmp_path):
    folder = kit.write(CLUB.replace("[part,", "[part, natural/french.yaml,"), **OTHERS).parent
    monkeypatch.chdir(folder)
    system = bidsys.load("club.yaml", options={"low": np.int64(12)}, add=["extra.yaml"], lang="fr")
    monkeypatch.chdir(tmp_path)
    if fate == "deleted":
        shutil.rmtree(folder)
    elif fate == "edited":
        for file in folder.iterdir():
            file.write_text("not: a sheet")
    else:
        (folder / "natural").mkdir()
        (folder / "natural/french.yaml").write_text("not: a sheet")
    copy = copied(copied(system))
    assert (copy.bid(kit.TWELVE).says, kit.call(copy, kit.WEAK, "1NT P")) == ("Régulier", "3NT")
    assert copy.options == system.options == {"low": 12}


def test_a_shipped_system_pickles_by_its_name():
    data = pickle.dumps(system := bidsys.load("sayc", add=["texas"]))
    assert len(data) < 200
    assert str(loading.LIBRARY.systems).encode() not in data
    assert list(pickle.loads(data).sheets) == list(system.sheets)


def test_an_auction_of_two_systems_pickles_with_its_decisions():
    path = kit.write(CLUB + "sections: [{if: vulnerable, rules: [{call: 2S, says: Red}]}]", **OTHERS)
    ours, theirs = bidsys.load(path, lang="fr"), bidsys.load(path, {"low": 9})
    bids = [ours.auction(deal, "E", "NS", opponents=theirs) for deal in islice(random_deals(1), 4)]
    assert [*map(story, copied(bids))] == [*map(story, bids)]
    decision = ours.bid(kit.WEAK, "P")
    assert copied(decision).tried() == decision.tried() != []


@pytest.mark.parametrize("players", [3, 4, 6])
def test_bridgeote_pickles(players):
    system = bidsys.load("bridgeote36", {"players": players})
    bid = system.auction(next(random_deals(2, system.game)), system.game.seats[1])
    meanings = system.read("80S 90H P")
    copy, read = copied((bid, meanings))
    assert story(copy) == story(bid)
    assert [*map(told, read)] == [*map(told, meanings)]


def test_a_decision_that_would_now_be_another_is_refused():
    decision = kit.load(CLUB, **OTHERS).bid(kit.SIXTEEN)
    decision.call = decision.meaning._turn.state.default
    with pytest.raises(bidsys.BidsysError, match="called P when it was pickled, and this bidsys calls 1NT"):
        copied(decision)


def test_every_error_pickles():
    kinds = [kind for kind in vars(errors).values() if isinstance(kind, type) and issubclass(kind, Exception)]
    for kind in kinds:
        error = kind(kit.problems("a: b"), "club.yaml") if kind is bidsys.SheetError else kind("Wrong")
        copy = copied(error)
        assert (type(copy), str(copy), vars(copy)) == (kind, str(error), vars(error))


def test_threads_share_a_system_from_its_first_use(monkeypatch):
    def work(system, deal):
        bid = system.auction(deal)
        lead = bid.contract and opening_lead(system, kit.HEARTS, bid.auction)
        reading = [told(meaning) for meaning in system.read(bid.calls[:4])]
        return bid.auction, bid.decisions[1].tried(), reading, lead and (lead.card, lead.meaning.shows)

    deals = list(islice(random_deals(3), 3))
    alone, shared = bidsys.load("nice_ideas"), bidsys.load("nice_ideas")
    expected = [work(alone, deal) for deal in deals]
    monkeypatch.setattr(shared._book.code.of_auctions, "limit", 200)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            loads = [pool.submit(kit.load, CLUB, **OTHERS) for _ in range(2)]
            assert list(pool.map(work, [shared] * len(deals), deals)) == expected
    finally:
        sys.setswitchinterval(interval)
    assert [kit.call(each.result(), kit.SIXTEEN) for each in loads] == ["1NT", "1NT"]
