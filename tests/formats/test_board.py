import pickle

import pytest

from bidsys.errors import CallError
from bidsys.formats import Board
from bidsys.games import BRIDGE

CYCLE = "N None,E NS,S EW,W All,N NS,E EW,S All,W None,N EW,E All,S None,W NS,N All,E None,S NS,W EW"


def test_the_number_gives_dealer_and_vulnerability():
    boards = [Board(number=str(number)) for number in range(1, 33)]
    assert ",".join(f"{board.dealer} {board.vulnerable}" for board in boards) == f"{CYCLE},{CYCLE}"


@pytest.mark.parametrize("number", ["", "0", "final", "9" * 5000])
def test_without_a_usable_number_north_deals_and_nobody_is_vulnerable(number):
    assert (Board(number=number).dealer, Board(number=number).vulnerable) == ("N", "None")


def test_what_is_given_beats_the_cycle():
    board = Board(number="4", dealer="south", vulnerable="love")
    assert (board.dealer, board.vulnerable) == ("S", "None")
    assert Board(number="4", auction=BRIDGE.auction("P", "E")).dealer == "E"
    with pytest.raises(CallError, match="'Z' is not a seat"):
        Board(dealer="Z")


def test_a_new_auction_drops_what_the_old_one_led_to():
    old = Board(
        auction=BRIDGE.auction("1S AP"),
        notes={0: "old"},
        tags={
            "Event": "Cup",
            "Contract": "1S",
            "Result": "7",
            "Score": "NS 80",
            "Play": "E",
            "ScoreTable": "A",
        },
        sections={"Play": ("SA =1=",), "ScoreTable": ("1",)},
        play_notes={1: "top"},
        comments={"Play": ("a fine lead",), "Event": ("rain",)},
    )
    auction = BRIDGE.auction("1H X AP", "W", "All")
    assert old.with_auction(auction, {1: "takeout"}) == Board(
        auction=auction,
        notes={1: "takeout"},
        tags={"Event": "Cup", "Contract": "1HX", "Declarer": "W", "ScoreTable": "A"},
        sections={"ScoreTable": ("1",)},
        comments=old.comments,
    )
    assert "Contract" not in old.with_auction(BRIDGE.auction("1H P"), {}).tags
    assert old.tags["Result"] == "7"


def test_a_board_can_be_hashed_and_sent_to_another_process():
    board = Board(number="3").with_auction(BRIDGE.auction("1C AP"), {0: "clubs"})
    assert {pickle.loads(pickle.dumps(board))} == {board}
