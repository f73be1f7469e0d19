"""The strong player: its layouts, its choices in known positions, and that it depends on the view alone."""

import sys

import pytest

import bidsys
from bidsys import solver
from bidsys.games import BRIDGE, Card
from bidsys.play import Play, play_out, player, unseen
from bidsys.play.players import player_for
from bidsys.play.signals import conventional_card

pytest.importorskip("endplay")

NOTRUMP = BRIDGE.auction("1NT P 3NT all pass", dealer="S")
DEAL = "N:432.432.AQ2.5432 T98.T98.T9876.T9 AKQ.AKQ.543.AKQJ J765.J765.KJ.876"
EIGHT_TRICKS = (
    "C6 C2 C9 CA CK C7 C3 CT CQ C8 C4 D6 CJ S5 C5 D7 SA S6 S2 S8 SK S7 S3 S9 SQ SJ S4 ST HA H5 H2 H8"
)
TWO_MORE = "HK H6 H3 H9 HQ H7 H4 HT"


def position(cards, deal=DEAL, auction=NOTRUMP, **systems):
    return Play.start(deal, auction, cards, **systems)


@pytest.mark.parametrize("cards", [1, 3, 12, 14, 15, 18, 33])
def test_layouts_keep_the_cards_seen_and_the_voids_shown(cards):
    play = position(f"{EIGHT_TRICKS} {TWO_MORE}".split()[:cards])
    deals = list(unseen.layouts_for(play.view(), 1, 12))
    assert len(deals) == 12
    assert len(set(deals)) > 1
    for deal in deals:
        assert position(play.cards, deal).view() == play.view()  # a revoke would be refused


def test_layouts_fit_the_auction():
    nice = bidsys.load("nice_ideas")
    view = position("", system=nice).view()
    assert all(str(nice.auction(deal, "S")) == str(NOTRUMP) for deal in unseen.layouts_for(view, 1, 10))


def test_the_second_card_to_a_trick_reuses_the_layouts_that_still_fit():
    play = position(EIGHT_TRICKS)
    first = [deal for deal in unseen.layouts_for(play.view(), 1, 20) if "6" in deal["W"]["H"]]
    view = play.then("HK").then("H6").view()
    second = list(unseen.layouts_for(view, 1, 20))
    assert first
    assert second[: len(first)] == first
    unseen._dealt.cache_clear()
    assert list(unseen.layouts_for(view, 1, 20)) == second


def test_it_takes_the_finesse_that_the_contract_needs():
    play = position(f"{EIGHT_TRICKS} {TWO_MORE}", auction=BRIDGE.auction("6NT all pass", dealer="S"))
    assert play_out(play, {"S": player("strong", layouts=8), "E": "quick", "W": "quick"}).result >= 12


def test_it_makes_the_contract_before_it_looks_for_tricks(monkeypatch):
    safe, greedy = Card("D", "A"), Card("D", "Q")

    def solved(problems):  # one trick is needed: the queen takes three on three layouts in four, or none
        return [{safe: 1, greedy: 3 * bool(n % 4), Card("D", "2"): 0} for n, _ in enumerate(problems)]

    monkeypatch.setattr(solver, "tricks_by_card", solved)
    view = position(f"{EIGHT_TRICKS} D3 DJ").view()
    assert player("strong")(view) == safe


def test_a_defender_defeats_the_contract_before_looking_for_tricks(monkeypatch):
    safe, greedy = Card("D", "K"), Card("D", "J")

    def solved(problems):  # two tricks are needed
        return [{safe: 2, greedy: 4 if n % 4 else 1} for n, _ in enumerate(problems)]

    monkeypatch.setattr(solver, "tricks_by_card", solved)
    view = position(f"{EIGHT_TRICKS} D3", auction=BRIDGE.auction("6NT all pass", dealer="S")).view()
    assert player("strong")(view) == safe


def test_the_opening_lead_is_the_sheets_card_of_its_suit():
    deal = "N:432.432.AQ2.5432 T98.T98.T9876.T9 A76.AKQ.543.AKQJ KQJ5.J765.KJ.876"
    sayc = bidsys.load("sayc")
    view = position("", deal, system=sayc).view()
    assert player("strong", layouts=6)(view) in {conventional_card(view, suit) for suit in "SHDC"}


def test_the_leaders_partner_reads_the_lead():
    deal = "N:432.432.AQ2.5432 T98.T98.T9876.T9 A76.AKQ.543.AKQJ KQJ5.J765.KJ.876"
    view = position("SK S2", deal, system=bidsys.load("sayc")).view()
    suits = [each["W"]["S"] for each in unseen.layouts_for(view, 1, 12)]
    assert all(suit[:2] in ("AK", "KQ") or len(suit) <= 2 for suit in suits)


def test_a_defender_signals_with_a_card_that_costs_nothing(monkeypatch):
    deal = "N:432.432.AQ2.5432 Q96.T98.T9876.T9 T87.AKQ.543.AKQJ AKJ5.J765.KJ.876"
    view = position("SK S2", deal, system=bidsys.load("sayc")).view()
    tricks = {Card("S", "Q"): 3, Card("S", "9"): 4, Card("S", "6"): 4}
    monkeypatch.setattr(solver, "tricks_by_card", lambda problems: [tricks for _ in problems])
    monkeypatch.setattr("bidsys.play.quick.QuickPlayer.__call__", lambda self, view: Card("S", "Q"))
    assert player("strong")(view) == Card("S", "9")


def test_equal_cards_are_not_solved(monkeypatch):
    monkeypatch.delattr(solver, "tricks_by_card")
    view = position("C6").view()
    assert player("strong")(view) == player("quick")(view)


def test_the_hidden_cards_and_earlier_questions_change_nothing():
    swapped = "N:432.432.AQ2.5432 T98.T98.KJ876.T9 AKQ.AKQ.543.AKQJ J765.J765.T9.876"
    strong = player("strong", seed=5, layouts=4)
    views = [position(EIGHT_TRICKS + more).view() for more in ("", " D3 DJ")]
    chosen = [strong(view) for view in views]
    unseen._dealt.cache_clear()
    assert strong(views[1]) == chosen[1]
    assert player("strong", seed=5, layouts=4)(position(EIGHT_TRICKS, swapped).view()) == chosen[0]


def test_it_plays_all_four_seats_after_an_absurd_auction():
    auction = BRIDGE.auction("2C 3H 5S 6C 7D X all pass")
    play = position("", auction=auction, system=bidsys.load("nice_ideas"))
    assert len(play_out(play, player("strong", layouts=2)).cards) == 52


def test_bad_use_is_explained(monkeypatch):
    with pytest.raises(bidsys.BidsysError, match="2 or more"):
        player("strong", layouts=0)
    with pytest.raises(bidsys.BidsysError, match="no card to choose"):
        player("strong")(position("").view("E"))
    monkeypatch.setitem(sys.modules, "endplay.dds.solve", None)
    with pytest.raises(bidsys.BidsysError, match=r"pip install .*\[solver\]"):
        player("strong")(position("").view())
    with pytest.raises(bidsys.BidsysError, match=r"pip install .*\[solver\]"):
        player_for(BRIDGE, "strong")
