"""`bidsys serve`."""

import io
import json
import subprocess
import sys

import pytest

RAISE = b'{"hand": "T98.A98.KJT7.AJ4", "auction": "1NT P", "dealer": "N", "vulnerable": "None"}\n'


@pytest.fixture
def ask(run, monkeypatch):
    def ask(lines, *flags, system="club.yaml"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
        result = run("serve", "--system", system, *flags)
        assert (result.code, result.err) == (0, "")
        return result.objects

    return ask


def test_only_the_hand_is_needed_and_the_auction_may_be_a_list(ask):
    lines = b'{"hand": "AQ32.K54.Q8.KQ97", "id": 7}\r\n{"hand": "T98.A98.KJT7.AJ4", "auction": ["1NT", "P"]}'
    assert ask(lines) == [{"call": "1NT", "says": "Balanced, 15-17"}, {"call": "3NT", "says": "To play"}]


def test_options_apply(ask):
    assert ask(b'{"hand": "T98.A98.KJT7.AJ4"}', "--option", "nt_min=12")[0]["call"] == "1NT"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"", "expected a JSON object"),
        (b"\xff\xfe nonsense", "expected a JSON object"),
        (b"[1]", "expected a JSON object"),
        pytest.param(b"[" * 50_000, "expected a JSON object", id="deep"),
        pytest.param(b"x" * 3_000_000, "longer than", id="long"),
        (b"{}", "has no hand"),
        (b'{"hand": "T98.A98.KJT7.AJ4", "Auction": "1NT P"}', "key 'Auction'. Did you mean 'auction'?"),
        (b'{"hand": "T98.A98.KJT7.AJ4", "calls": "1NT P"}', "key 'calls'. Choose from: hand, auction"),
        (b'{"hand": "T98.A98.KJT7.AJ4", "vul": null}', "unknown key 'vul'"),
        (b'{"Hand": "T98.A98.KJT7.AJ4"}', "key 'Hand'. Did you mean 'hand'?"),
        (b'{"hand": "T98.A98.KJT7.AJ4", "auction": "1NT P", "auction": ""}', "'auction' is given twice"),
        (b'{"hand": 5}', "hand must be a text"),
        (b'{"hand": "AK.Q.J.T"}', "has 5 cards"),
        (b'{"hand": "T98.A98.KJT7.AJ4", "auction": "2C 1C"}', "is illegal"),
        (b'{"hand": "T98.A98.KJT7.AJ4", "auction": "P P P P"}', "is over"),
        (b'{"hand": "T98.A98.KJT7.AJ4", "dealer": "Q"}', "is not a seat"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_server_goes_on(ask, line, message):
    bad, good = ask(line + b"\n" + RAISE)
    assert list(bad) == ["error"]
    assert message in bad["error"]
    assert good["call"] == "3NT"


def test_another_game_is_served(ask):
    import bidsys

    system = bidsys.load("bridgeote36")
    ranks = system.game.deck.ranks
    hand = ".".join([ranks[: system.game.deck.hand_size - 2], ranks[0], ranks[0], ""])
    call = system.bid(hand).call
    assert call.is_bid
    assert ask(json.dumps({"hand": hand}).encode(), system="bridgeote36")[0]["call"] == call.text


def test_each_answer_comes_at_once_and_a_closed_pipe_ends_quietly(spawn):
    process = spawn("serve", stdin=subprocess.PIPE)
    process.stdin.write(RAISE)
    process.stdin.flush()
    assert json.loads(process.stdout.readline())["call"] == "3NT"
    process.stdout.close()
    process.stdin.write(RAISE)
    process.stdin.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)
