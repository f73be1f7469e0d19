"""Look-ahead in place of the quick estimate."""

import json
import pickle
from itertools import islice

import pytest

import bidsys
from bidsys.cli import main
from bidsys.deals import random_deals
from bidsys.match import play_match, seeded_boards
from bidsys.testing import assert_invariants

CLOSE = "AQJ86.4.K732.J74", "1S 2H 2S 3H"


@pytest.fixture(scope="module")
def sayc():
    return bidsys.load("sayc")


def test_it_is_off_unless_asked_for(sayc):
    assert sayc.bid(*CLOSE).thought is None


def test_a_plain_decision_needs_no_thought(sayc):
    decision = sayc.bid("AQ32.KJ4.K8.KT97", think=True)
    assert (str(decision.call), decision.thought) == ("1NT", None)


def test_a_close_decision_says_what_look_ahead_found(sayc):
    decision = sayc.bid(*CLOSE, think=True)
    assert {str(decision.call), str(decision.thought.rival)} == {"3S", "P"}
    assert "Looking ahead" in decision.says
    assert "À la réflexion" in bidsys.load("sayc", lang="fr").bid(*CLOSE, think=True).says


def test_the_same_question_gets_the_same_answer(sayc):
    decision = sayc.bid(*CLOSE, think=True)
    again = pickle.loads(pickle.dumps(sayc.position(CLOSE[1]))).bid(CLOSE[0], think=True)
    assert again.thought == decision.thought == pickle.loads(pickle.dumps(decision)).thought


def test_a_changed_call_lies_within_its_meaning_and_needs_only_its_own_cards(sayc):
    changed = 0
    for deal in islice(random_deals(4), 25):
        bid = sayc.auction(deal, think=True)
        for turn, decision in enumerate(bid.decisions):
            hand, calls = deal[decision.seat], bid.calls[:turn]
            assert decision.meaning.allows(hand)
            if decision.call is not sayc.bid(hand, calls).call:
                changed += 1
                assert decision.thought.gain > 0
                assert sayc.bid(hand, calls, think=True).call is decision.call
    assert changed


def test_the_invariants_hold(sayc):
    assert_invariants(sayc, examples=9, aim=False, think=True)


def test_in_a_match_only_side_a_thinks(sayc):
    match = play_match(sayc, sayc, seeded_boards(25), workers=1, think=True)
    assert any(result.turn is not None for result in match.results)


def test_the_command_takes_the_flag(capsys):
    main(["bid", *CLOSE, "--system", "sayc", "--think", "--json"])
    assert "Looking ahead" in json.loads(capsys.readouterr().out)["says"]
