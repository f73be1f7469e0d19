"""Outside programs, sound and faulty."""

import json
import sys
from pathlib import Path

import pytest
from matchkit import HANG, all_ended, mock

from bidsys import BidsysError
from bidsys.match import MatchError, Program, play_match


def test_a_program_sees_only_its_hand_and_the_auction(bold, boards):
    match = play_match(bold, Program(mock()), boards)
    assert [result.imps for result in match.results] == [10, 10, -3, -3]
    assert json.loads(Path("asked").read_text().splitlines()[0]) == {
        "hand": "KJ5.QJT2.A94.T32",
        "auction": "1NT",
        "dealer": "N",
        "vulnerable": "None",
    }
    assert len(Path("pids").read_text().split()) == 1
    assert all_ended()


def test_our_server_bids_as_its_sheet_does(bold, shy, boards):
    served = Program([sys.executable, "-m", "bidsys", "serve", "--system", "tiny.yaml"])
    assert [result.imps for result in play_match(served, shy, boards).results] == [0, 6, 6, -6]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("1 / 0", "(?s)ended with exit code 1 without an answer.*ZeroDivisionError"),
        ("print('hello', flush=True)", "answered 'hello', and not with one line"),
        ("print('{\"call\": 3}', flush=True)", "and not with one line"),
        ('print(\'{"error": "no idea"}\', flush=True)', "answered with the error 'no idea'"),
        ('print(\'{"call": "XX"}\', flush=True)', "XX by W is illegal as the first call"),
        ('print(\'{"call": "8NT"}\', flush=True)', "'8NT' is not a call"),
        ("while True: print('x' * 9999, end='')", "answered 'xxx"),
    ],
)
def test_a_faulty_program_is_named_and_the_finished_boards_are_kept(bold, boards, fault, message):
    with pytest.raises(MatchError, match=message) as caught:
        play_match(bold, Program(mock(fault)), boards)
    assert str(caught.value).startswith("board 4: the program ")
    assert '"hand": "764.763.K532.865"' in str(caught.value)
    assert [result.imps for result in caught.value.match.results] == [10, 10, -3]
    assert all_ended()


def test_a_program_that_hangs_is_ended_with_its_children(bold, boards):
    with pytest.raises(MatchError, match=r"gave no answer within 1 s"):
        play_match(bold, Program(mock(HANG), timeout=1), boards)
    assert all_ended()


def test_a_failure_in_the_pool_ends_every_program(bold, many):
    with pytest.raises(MatchError, match="ZeroDivisionError") as caught:
        play_match(bold, Program(mock("1 / 0")), many, workers=2)
    assert caught.value.match.results
    assert all_ended()


def test_no_shell_is_involved(bold, boards):
    with pytest.raises(MatchError, match=r"cannot start 'no-such-bidder;'"):
        play_match(bold, Program("no-such-bidder; echo > made"), boards)
    assert not Path("made").exists()


@pytest.mark.parametrize("arguments", [("",), ("bot 'open",), ("bot", 0), ("bot", float("nan"))])
def test_a_bad_description_is_refused(arguments):
    with pytest.raises(BidsysError, match=r"command line|timeout"):
        Program(*arguments)
