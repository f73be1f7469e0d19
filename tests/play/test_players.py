"""What holds for every card player: its cards are legal, and it does not peek."""

import random
from functools import cache
from importlib.util import find_spec

import pytest

import bidsys
from bidsys import BidsysError
from bidsys.games import BRIDGE, BRIDGEOTE, SUITS
from bidsys.play import PLAYERS, IllegalCardError, Play, play_out, player

SETTINGS = {"strong": {"layouts": 2}}
system = cache(bidsys.load)


def named(name):
    if name == "strong" and not find_spec("endplay"):
        pytest.skip("the strong player needs endplay")
    return player(name, **SETTINGS.get(name, {}))


def deal_of(game, hands):
    return game.deal(
        [".".join("".join(c.rank for c in hand if c.suit == s) for s in SUITS) for hand in hands]
    )


def random_deal(game, rng):
    cards = rng.sample(game.deck.cards, len(game.deck.cards))
    return deal_of(game, [cards[seat::4] for seat in range(4)])


def at_random(rng):
    return lambda view: rng.choice(view.legal_cards())


def exchanged(play, rng):
    """The same play of a deal in which unseen cards have changed hands, or None if no such deal is found."""
    hidden = [seat for seat in play.game.seats if seat not in play.view().hands and play.hands[seat]]
    changed = None
    for _ in range(12 if len(hidden) > 1 else 0):
        now = changed or play
        swap = [rng.choice(now.hands[seat]) for seat in rng.sample(hidden, 2)]
        other = dict(zip(swap, swap[::-1], strict=True))
        deal = deal_of(play.game, [[other.get(card, card) for card in hand] for hand in now.deal])
        try:
            changed = Play.start(deal, play.auction, play.cards, system=play.systems["N"])
        except IllegalCardError:
            continue
    return changed if changed and changed.deal != play.deal else None


def test_only_these_players_have_names():
    assert PLAYERS == ("quick", "strong")


@pytest.mark.parametrize("name", PLAYERS)
def test_no_player_peeks(name):
    rng, sayc, compared = random.Random(3), system("sayc"), set()
    for _ in range(2):
        deal = random_deal(BRIDGE, rng)
        play = Play.start(deal, sayc.auction(deal).auction, system=sayc)
        while not play.is_over:
            card = named(name)(play.view())
            if other := exchanged(play, rng):
                assert other.view() == play.view()
                assert named(name)(other.view()) == card
                compared.add((deal, len(play.cards)))
            play = play.then(card)
    assert len(compared) > 60  # late in a deal, the voids often leave no other layout


def test_the_quick_player_does_not_peek_in_bridgeote():
    rng, compared = random.Random(4), 0
    play = Play.start(
        random_deal(BRIDGEOTE, rng), BRIDGEOTE.auction("80S all pass"), system=system("bridgeote36")
    )
    while not play.is_over:
        card = player()(play.view())
        if other := exchanged(play, rng):
            compared += 1
            assert player()(other.view()) == card
        play = play.then(card)
    assert compared > 20


@pytest.mark.parametrize("game", [BRIDGE, BRIDGEOTE])
def test_the_quick_player_has_a_legal_card_after_any_play(game):
    rng = random.Random(5)
    for strain in game.strains * 2:
        bid = rng.choice(game.above(game.calls["P"], strain)[:3])
        play = Play.start(random_deal(game, rng), game.auction(f"{bid} all pass", rng.choice(game.seats)))
        while not play.is_over:
            assert player()(play.view()) in play.legal_cards()
            play = play.then(rng.choice(play.legal_cards()))


def test_the_quick_player_beats_a_random_one_on_both_sides():
    rng, gain = random.Random(6), 0
    for _ in range(6):
        play = Play.start(random_deal(BRIDGE, rng), BRIDGE.auction("1S all pass"))
        idle = at_random(rng)
        gain += play_out(play, {"N": "quick", "E": idle, "W": idle}).result
        gain -= play_out(play, {"N": idle, "E": "quick", "W": "quick"}).result
    assert gain >= 6 * 3


def test_playing_out_stops_at_a_seat_without_a_player():
    play = Play.start(random_deal(BRIDGE, random.Random(7)), BRIDGE.auction("1S all pass"))
    assert play_out(play, {"east": "quick", "N": "quick"}).chooser == "W"
    with pytest.raises(IllegalCardError, match="not in the hand"):
        play_out(play, lambda view: view.unseen()[0])
    with pytest.raises(BidsysError, match="no card to choose"):
        player()(play.view("N"))
