"""The quick player at Bridgeote: each maxim in a small position, and whole deals of each game."""

from dataclasses import replace
from itertools import islice

import pytest

import bidsys
from bidsys.deals import random_deals
from bidsys.forecast.pack import pack_of
from bidsys.games import BRIDGEOTE, Card
from bidsys.play import Play, play_out, player
from bidsys.play.following import first_view
from bidsys.play.quick.belote import following, leading, maxim_for
from bidsys.play.quick.belote.chances import chances

SHEET = """
game: bridgeote
sections:
  - title: Every bid shows one thing
    rules:
      - {call: 80H, when: "has(ace, H)"}
      - {call: 80D, when: "has(ace, D)"}
      - {call: 90C, when: "clubs == 0 and spades >= 2"}
      - {call: 90S, when: "has(jack, S)"}
      - {call: 90TA, when: "jacks >= 3"}
"""


@pytest.fixture(scope="module")
def position(tmp_path_factory):
    """A view from North's hand as dealt, the calls from the leader's, and the cards so far."""
    sheet = tmp_path_factory.mktemp("quick") / "shown.yaml"
    sheet.write_text(SHEET, encoding="utf-8")
    systems = dict.fromkeys("NESW", bidsys.load(sheet))

    def make(hand, calls, cards="", leader="N", read=False):
        auction = BRIDGEOTE.auction(f"{calls} all pass", "NESW"["NESW".index(leader) - 1])
        view = first_view(auction, "N", BRIDGEOTE.hand(hand), systems if read else {})
        for card in (Card(*text) for text in cards.split()):
            assert (card in view.hands["N"]) == (view.turn == "N")
            left = tuple(each for each in view.hands["N"] if each != card)
            view = replace(view.after_unchecked(card), hands={"N": left})
        assert view.turn == "N"
        return view

    return make


DRAWN = "SV S7 S8 SB S9 SD SR H9"
# The maxim and its card, then the hand, the calls, the cards, the leader and whether the calls are read.
MAXIMS = [
    ("give_a_ruff_before_trumps", "C7", "V9AT.A8.A.87", "P P 90C P 100S", "", "N", True),
    ("draw_trumps", "SV", "V9A.A87.A.87", "80S"),
    ("draw_trumps", "S7", "97.A87.A8.87", "P P 90S", "", "N", True),
    ("force_out_the_master_trump", "S8", "9TR8.A8.87.7", "80S"),
    ("open_the_long_suit", "SB", "TRDB8.A8.A.7", "80SA"),
    ("cash_a_master", "DA", "V9AT.87.A.87", "80S", DRAWN),  # the opponents have no trump left
    ("cash_a_master", "HA", "V9.A87.87.87", "P 80S"),  # a defender leads no trump
    ("cash_a_master", "HA", "ATR.A.987.87", "CAPOT-SA"),  # the short suit first
    ("give_a_ruff", "C7", "87.987.87.87", "P P 90C 100S", "", "N", True),
    ("lead_to_partners_master", "H8", "87.T8.987.87", "P P 80H P 80SA", "", "N", True),
    ("lead_to_partners_master", "D7", "87.T8.987.87", "P P 80D P 80SA", "", "N", True),
    ("try_the_best_chance", "HT", "87.T.987.987", "P CAPOT-SA", "", "N"),
    ("set_up_a_suit", "HR", "87.TR7.87.87", "P 80SA"),
    ("lead_what_costs_least", "C7", "87.T7.T.B987", "P 80S"),
    ("lead_what_costs_least", "C7", "87.87.987.87", "P 90C P 100S", "", "N", True),  # East must ruff
    ("win_the_trick", "HT", "87.TR7.87.87", "80SA", "HD H8 HB", "E"),  # the ten, while the ace is out
    ("win_the_trick", "SA", "VA7..987.987", "80S", "HA H7 H8", "E"),  # the ruff saves the ace
    ("overtake_to_run_a_suit", "HT", "87.AT87.8.87", "CAPOT-SA", "HR H9", "S"),
    ("keep_winners_and_entries", "C7", ".AT8.7.DB987", "80D P CAPOT-SA", "SA S7", "S", True),
    ("load_partners_trick", "DT", "987..T.DB987", "80SA", "H7 HA H8", "E"),
    ("load_partners_trick", "HT", "87.T87.87.87", "80S", "H9 HA HV", "E"),
    ("load_partners_trick", "HV", "87.TV7.87.87", "80SA", "H9 HA H8", "E"),  # the ten is now a master
    ("play_what_is_least_use", "C7", ".T7.T8.DB987", "80SA", "SA", "W"),  # both tens stay guarded
    ("play_what_is_least_use", "HB", "87.ATB.87.87", "80TA", "H8 H7 HV", "E"),
    ("play_what_is_least_use", "SR", "ATR7.87.87.7", "80S", "SD", "W"),  # it must go higher
]


@pytest.mark.parametrize("row", MAXIMS, ids=lambda row: f"{row[0]}-{row[1]}")
def test_a_maxim(position, row):
    maxim, card, *rest = row
    assert maxim_for(position(*rest)) == (Card(*card), maxim)


def test_every_maxim_has_a_position():
    assert {row[0] for row in MAXIMS} == {each.__name__ for each in (*leading.MAXIMS, *following.MAXIMS)}


def chance(view, seat, card):
    pack = pack_of(view.contract.strain)
    return chances(view, pack)[seat][pack.bit(Card(*card))]


def test_the_calls_place_the_masters(position):
    view = position("87.T8.987.87", "P 80H 90TA", read=True)
    assert chance(view, "E", "HA") > 0.99
    assert chance(view, "S", "CV") > 0.7


def test_a_failure_to_follow_to_ruff_or_to_go_higher_places_cards(position):
    view = position("V9.A87.87.87", "80S", "HA D9 H9 HV")
    assert chance(view, "E", "HT") == chance(view, "E", "S7") == 0
    view = position("V9.A87.87.87", "80S", "SR S7 S8", "E")
    assert chance(view, "E", "SA") == 1


def test_a_misbid_is_disbelieved(position):
    view = position("87.A8.987.87", "P 80H", read=True)
    assert sum(chance(view, seat, "HT") for seat in "ESW") == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(
    ("players", "ending"), [(3, "CALL-B"), (3, "ALONE"), (4, ""), (5, "CALL-C"), (6, "")]
)
def test_it_beats_the_first_legal_card_in_every_game(players, ending):
    game, gain = BRIDGEOTE.variant({"players": players}), 0
    bids = ["80H", "80TA", "80SA", "CAPOT-S"] * 2
    for bid, deal in zip(bids, islice(random_deals(3, game), len(bids)), strict=True):
        play = Play.start(deal, game.auction(f"{bid} {'P ' * (players - 1)} {ending}"))
        for sign in (1, -1):
            quick = [seat for seat in game.seats if (seat in play.takers) == (sign > 0)]
            seated = dict.fromkeys(game.seats, lambda view: view.legal_cards()[0])
            gain += sign * play_out(play, seated | dict.fromkeys(quick, player("quick"))).score().points
    assert gain > 0
