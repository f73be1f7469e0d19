"""The strong player at Bridgeote: its layouts, its cards in known positions, and that it does not peek."""

import os
import random
import subprocess
import sys
from functools import cache
from itertools import islice

import numpy as np
import pytest

import bidsys
from bidsys.deals import random_deals
from bidsys.forecast.pack import pack_of
from bidsys.games import BRIDGEOTE, SUITS, Card
from bidsys.play import IllegalCardError, Play, play_out, player
from bidsys.play.bridgeote.evidence import shown_by_seat
from bidsys.play.bridgeote.layouts import layouts_for
from bidsys.play.players import player_for
from bidsys.rules.logic.variables import MeasuredHand

system = cache(lambda: bidsys.load("bridgeote36"))
ENDINGS = {3: ["CALL-B", "ALONE"], 4: [""], 5: ["CALL-C", "ALONE"], 6: [""]}


def plays(players, seed):
    """Endless plays before the lead, in each strain and with each split of the seats."""
    game = BRIDGEOTE.variant({"players": players})
    for number, deal in enumerate(random_deals(seed, game)):
        strain, ending = ("H", "TA", "SA")[number % 3], ENDINGS[players][number % len(ENDINGS[players])]
        yield Play.start(deal, game.auction(f"80{strain} {'P ' * (players - 1)} {ending}"))


def deals_for(view, count):
    pack = pack_of(view.contract.strain)
    for hands in layouts_for(view, pack, 1, count).T.tolist():
        held = [[card for card in pack.cards if pack.bit(card) & hand] for hand in hands]
        yield view.game.deal(
            [".".join("".join(c.rank for c in hand if c.suit == suit) for suit in SUITS) for hand in held]
        )


def position(deal, auction, cards="", dealer="W", **systems):
    return Play.start(deal, BRIDGEOTE.auction(f"{auction} all pass", dealer), cards, **systems)


@pytest.mark.parametrize("players", ENDINGS)
def test_a_seat_cannot_tell_its_layouts_from_the_deal_and_plays_alike_on_them(players):
    rng, strong, others = random.Random(players), player("strong", layouts=2), 0
    for play in islice(plays(players, 1), 3):
        while play.tricks_left > 1:
            play = play.then(rng.choice(play.legal_cards()))
            if len(play.cards) % 5 == 0:
                view = play.view()
                twins = [Play.start(deal, play.auction, play.cards) for deal in deals_for(view, 4)]
                assert all(twin.view() == view for twin in twins)
                assert strong(twins[0].view()) == strong(view) in play.legal_cards()
                others += twins[0].deal != play.deal
    assert others >= 10


def test_layouts_deny_no_card_that_the_laws_allow():
    play = position("N:V9A.AT8.R7.7 TR.RDB.AT.AT DB87..DB.RDB -", "80S", "SA SR S7")
    held = {card for deal in deals_for(play.view(), 200) for card in deal["E"]}
    assert held == {Card("S", "R"), *play.view().unseen()} - {Card("S", rank) for rank in "V9D"}
    with pytest.raises(IllegalCardError):
        position("N:T9A.AT8.R7.7 VR.RDB.AT.AT DB87..DB.RDB -", "80S", "SA SR")


def test_layouts_are_evenly_spread():
    view = position("N:V9A.AT8.R7.7 TR.RDB.AT.AT DB87..DB.RDB -", "80S").view()
    pack = pack_of("S")
    hands = layouts_for(view, pack, 1, 900)
    shares = [np.mean(hand & pack.bit(card) > 0) for hand in hands[1:] for card in view.unseen()]
    assert 0.27 < min(shares) < max(shares) < 0.40


def test_layouts_fit_the_auction():
    fits = []
    for deal in islice(random_deals(2, BRIDGEOTE), 6):
        if (bid := system().auction(deal)).contract:
            view = Play.start(deal, bid.auction, system=system()).view()
            # The comparisons of estimates, which `Meaning.allows` also makes, are not facts about a hand.
            shown = shown_by_seat(view).items()
            fits += [
                all(known.allows(MeasuredHand(known.space, each[seat])) for seat, known in shown)
                for each in deals_for(view, 12)
            ]
    assert len(fits) > 20
    assert np.mean(fits) > 0.9


def test_a_misbid_is_disbelieved_and_the_other_calls_are_not():
    # East's opening shows the jack of spades, which North holds. South's bid shows the jack of hearts.
    play = position("N:V9A.AT8.R7.7 TR.RDB.AT.AT DB.V97.DB.RD -", "P 80S 90H", system=system())
    deals = list(deals_for(play.view(), 20))
    assert len(deals) > 5
    assert all("V" in deal["S"]["H"] for deal in deals)


def test_the_takers_draw_trumps_before_they_cash():
    play = position("N:V9AT.ATR.A.7 RD.D.TRD.ATR B.B987.B9.DB -", "100S")
    assert player("strong")(play.view()).suit == "S"


def test_points_go_on_partners_trick_and_not_on_theirs():
    deal = "N:V9A.AR8.R7.7 TR.DB7.AT.AT DB87..DB.RDB -"
    assert player("strong")(position(deal, "80SA", "D7 DA DB").view()) == Card("D", "V")
    assert player("strong")(position(deal, "80SA", "HA H7 CB").view()) == Card("H", "9")


def test_a_capot_does_not_draw_partners_last_trump():
    deal = "N:V9AR.TDV7.B. T8.9.RD8.DB9 DB7.A.AT.ARV -"
    play = position(deal, "CAPOT-S", "SV S8 S7 D7 S9 ST SB H8")
    assert player("strong")(play.view()).suit != "S"


def test_a_ten_is_not_bared():
    play = position("N:ATRDB.A8.R.7 .T7.B987.B98 V98.RDB.AT.A -", "100SA", "SA")
    assert player("strong")(play.view()).suit in "DC"


def test_a_capot_is_cashed_without_blocking_a_suit():
    # North must take the ace of hearts before crossing to South, who has no second entry.
    deal = "N:ATR.A.987.87 DB.DB9.TRD.T V.TR87.A.AR9 -"
    play = position(deal, "CAPOT-SA")
    assert play_out(play, {"N": "strong", "S": "strong", "E": "quick", "W": "quick"}).score().made


def best_points(play):
    if play.is_over:
        return play.score().points
    return (max if play.turn in play.takers else min)(best_points(play.then(c)) for c in play.legal_cards())


def test_the_contract_comes_before_the_points():
    deal = "N:TB.TD7.DB98. R.AB8.A7.B87 V987.R.R.ARD AD.V9.TV.TV9"
    cards = "H7 HA HR HV DA DR DT D9 H8 S9 H9 HT HD HB CA C9 DD D7 CR DV DB C8 CD CV D8 C7 SV SD"
    view, safe, greedy = position(deal, "80SA", cards).view(), Card("S", "B"), Card("S", "T")
    twins = [position(each, "80SA", cards) for each in set(deals_for(view, 400))]
    points = {card: np.array([best_points(twin.then(card)) for twin in twins]) for card in (safe, greedy)}
    assert sum(points[safe] >= 130) > sum(points[greedy] >= 130)
    assert sum(points[safe]) < sum(points[greedy])
    assert player("strong")(view) == safe
    assert player("strong")(position(deal, "CAPOT-SA", cards).view()) == greedy  # only points are left


def test_it_needs_no_extra_and_plays_alike_in_every_process():
    script = (
        "import sys; sys.modules['endplay'] = None\n"
        "import bidsys; from bidsys.play import Play, play_out, player\n"
        "system = bidsys.load('bridgeote36')\n"
        "bid = system.auction('N:V9A.AT8.R7.7 TR.RDB.AT.AT DB.V97.DB.RD -')\n"
        "cards = str(play_out(Play.start(bid.deal, bid.auction, system=system), player('strong', layouts=4)))"
    )
    here = {}
    exec(script.split("\n", 1)[1], here)
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    there = subprocess.run([sys.executable, "-c", f"{script}\nprint(cards)"], env=env, capture_output=True)
    assert there.stdout.decode().strip() == here["cards"], there.stderr


def test_no_extra_is_asked_for_at_the_start(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay.dds.solve", None)
    play = next(plays(3, 1))
    assert player_for(play.game, "strong")(play.view()) in play.legal_cards()


@pytest.mark.parametrize("players", ENDINGS)
def test_the_quick_player_gives_points_to_its_own_side(players):
    """It does not always give the most or the least that it could, as it keeps its masters and guards."""
    shares = {True: [], False: []}
    for play in islice(plays(players, 2), 2, 30, 3):
        while not play.is_over:
            view = play.view()
            play, pack = play.then(card := player("quick")(view)), pack_of("SA")
            values = [pack.points[pack.bit(each)] for each in view.legal_cards()]
            if not play.trick and play.leader != view.seat and min(values) < max(values):
                ours = (play.leader in play.takers) == (view.seat in play.takers)
                shares[ours].append((pack.points[pack.bit(card)] - min(values)) / np.ptp(values))
    assert 2 * np.mean(shares[False]) < np.mean(shares[True])
