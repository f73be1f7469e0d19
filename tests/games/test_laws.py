import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidsys.errors import IllegalCallError
from bidsys.games import BRIDGE

LADDER = [f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")]


def allowed(calls):
    """The laws again, stated as patterns over the auction."""
    kinds = "".join({"P": "p", "X": "d", "XX": "r"}.get(call, "b") for call in calls)
    if re.search(".ppp$", kinds):
        return set()
    highest = max((LADDER.index(call) for call in calls if call in LADDER), default=-1)
    doubles = {call for call, after in (("X", "b"), ("XX", "d")) if re.search(f"{after}(pp)?$", kinds)}
    return {"P", *doubles, *LADDER[highest + 1 :]}


@given(st.data(), st.sampled_from("NESW"))
def test_any_auction_follows_the_laws(data, dealer):
    auction, calls = BRIDGE.auction(dealer=dealer), []
    while legal := allowed(calls):
        assert not auction.is_over
        assert {str(call) for call in auction.legal_calls()} == legal
        calls.append(data.draw(st.sampled_from([c for c in ("P", "X", "XX", *LADDER) if c in legal][:5])))
        auction = auction.then(BRIDGE.call(calls[-1]))
    assert auction.is_over
    assert auction.legal_calls() == []
    assert auction == BRIDGE.auction(str(auction), dealer) == pickle.loads(pickle.dumps(auction))
    bids = [(turn, call) for turn, call in enumerate(calls) if call in LADDER]
    if bids:
        last_turn, last = bids[-1]
        first = next(turn for turn, call in bids if call[1:] == last[1:] and (turn - last_turn) % 2 == 0)
        assert auction.declarer == "NESW"[("NESW".index(dealer) + first) % 4]
        assert auction.contract == last + next((c for c in ("XX", "X") if c in calls[last_turn:]), "")


@pytest.mark.parametrize(
    ("calls", "dealer", "contract", "declarer"),
    [
        ("-- P 1♥ 1♠ 2♥ 2♠ P P 3♥ P P P", "Ovest", "3H", "N"),
        (
            "пас 1♠ контра пас 1 БК 2♠ 3♣ 3♠ пас пас контра пас "
            "4♥ пас 5♥ пас пас контра пас пас реконтра пас пас пас",
            "Север",
            "5HXX",
            "N",
        ),
        ("1H 2H P 4H AP", "N", "4H", "E"),
        ("1S X XX 2C AP", "N", "2C", "W"),
        ("P P P 1C P P P", "E", "1C", "N"),
        ("P P P P", "N", None, None),
    ],
)
def test_contract_and_declarer(calls, dealer, contract, declarer):
    auction = BRIDGE.auction(calls, dealer)
    assert (auction.is_over, auction.contract, auction.declarer) == (True, contract, declarer)


@pytest.mark.parametrize(
    ("calls", "message"),
    [
        ("1S 1H", "1H by E is illegal after '1S': it does not outrank 1S"),
        ("X", "X by N is illegal as the first call: nobody has bid"),
        ("1S P X", "cannot double their own side's 1S"),
        ("1S X P X", "1S is already doubled"),
        ("1S X P XX", "only an opponent's double can be redoubled"),
        ("1S X XX P XX", "already redoubled"),
        ("1S P P P 2S", "2S by N .* the auction is over"),
    ],
)
def test_an_illegal_call_is_named(calls, message):
    with pytest.raises(IllegalCallError, match=message):
        BRIDGE.auction(calls)


def test_who_is_vulnerable():
    auction = BRIDGE.auction(vulnerable="EW")
    assert [seat for seat in "NESW" if auction.is_vulnerable(seat)] == ["E", "W"]
