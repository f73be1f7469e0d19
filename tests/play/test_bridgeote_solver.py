"""The Bridgeote solver and play-outs, against a brute force over the laws of the trick."""

import random
from functools import cache

import numpy as np
import pytest

from bidsys import BidsysError
from bidsys.forecast.pack import pack_of
from bidsys.forecast.playouts import Playouts
from bidsys.games import BRIDGE, BRIDGEOTE
from bidsys.games import bridgeote_tricks as laws
from bidsys.games.bridgeote import card_points
from bidsys.play.bridgeote import can_force_capot
from bidsys.play.bridgeote.solver import OutOfNodesError, Solver

TRICKS = {3: 4, 4: 3, 5: 3, 6: 2}


def brute_force(hands, takers, leader, trick, strain, capot):
    """The takers' points, or whether they win every trick, by trying every legal card."""
    count = len(hands)

    @cache
    def search(hands, leader, trick):
        if len(trick) == count:
            winner = (leader + laws.winner(trick, strain)) % count
            if capot:
                return takers[winner] and search(hands, winner, ())
            return takers[winner] * sum(card_points(c, strain) for c in trick) + search(hands, winner, ())
        seat = (leader + len(trick)) % count
        if not hands[seat]:
            return capot
        results = (
            search(tuple(hand - {card} for hand in hands), leader, (*trick, card))
            for card in laws.legal_cards(hands[seat], trick, strain, takers[leader:] + takers[:leader])
        )
        return ((all, any) if capot else (min, max))[takers[seat]](results)

    return search(tuple(frozenset(hand) - set(trick) for hand in hands), leader, trick)


def ending(rng, players, strain, tricks, luck=100):
    """Random hands, sides and first cards. With little luck, the takers have the strong cards."""
    pack = pack_of(strain)
    suits = {pack.suits[-1], *rng.sample(pack.suits, rng.choice([2, 3]))}
    cards = rng.sample([card for card in pack.cards if card.suit in suits], players * tricks)
    cards.sort(key=lambda card: rng.gauss(pack.cards.index(card) % 9 + 4 * (card.suit == strain), luck))
    side = rng.sample(range(players), rng.randrange(1, players))
    takers, leader = [seat in side for seat in range(players)], rng.randrange(players)
    split = tricks * takers.count(False)
    piles = [rng.sample(pile, len(pile)) for pile in (cards[:split], cards[split:])]
    hands, trick = [[piles[taker].pop() for _ in range(tricks)] for taker in takers], ()
    for step in range(rng.choice([0, rng.randrange(players)])):
        held, sides = hands[(leader + step) % players], takers[leader:] + takers[:leader]
        trick += (rng.choice(laws.legal_cards(held, trick, strain, sides)),)
    return hands, takers, leader, trick


def solved(hands, takers, leader, trick, strain, capot):
    pack = pack_of(strain)
    solver = Solver(pack, list(map(pack.bits, hands)), takers, capot=capot)
    return solver.value(leader, list(map(pack.bit, trick)))


@pytest.mark.parametrize("players", TRICKS)
@pytest.mark.parametrize("capot", [False, True])
def test_the_solver_agrees_with_brute_force(players, capot):
    rng, answers = random.Random(players), set()
    for strain in (*BRIDGEOTE.strains, "TA", "SA") * (6 if capot else 2):
        position = (*ending(rng, players, strain, TRICKS[players], 2 if capot else 100), strain, capot)
        answers.add(answer := solved(*position))
        assert answer == brute_force(*position), position
    assert len(answers) > (1 if capot else 5)


@pytest.mark.parametrize("players", TRICKS)
def test_play_outs_keep_to_the_laws_and_count_the_points(players):
    rng, tricks = random.Random(players), []

    class Watched(Playouts):
        def _trick(self, hands, sides, given):
            cards, master = super()._trick(hands, sides, given)
            tricks.append((hands[:, 0].tolist(), sides[:, 0].tolist(), [int(card[0]) for card in cards]))
            return cards, master

    for strain in ("C", "H", "S", "TA", "SA") * 3:
        pack = pack_of(strain)
        hands, takers, leader, trick = ending(rng, players, strain, 18 // players)
        bits = np.array([[pack.bits(hand)] for hand in hands])
        tricks.clear()
        points, capot = Watched(pack).run(bits, np.array(takers), leader, list(map(pack.bit, trick)))
        taken = []
        for held, sides, cards in tricks:
            assert sides == takers[leader:] + takers[:leader]
            trick = ()
            for hand, card in zip(held, map(pack.card, cards), strict=True):
                trick = laws.play(card, [c for c in pack.cards if pack.bit(c) & hand], trick, strain, sides)
            leader = (leader + laws.winner(trick, strain)) % players
            taken += trick * takers[leader]
        assert points[0] == sum(card_points(card, strain) for card in taken)
        assert capot[0] == (len(taken) == sum(map(len, hands)))


def test_a_capot_depends_on_the_lead_and_on_an_entry():
    deal = BRIDGEOTE.deal("N:ATRDB.A.ATR. V98.TRD..ATR .BV9.DBV.DBV -")
    assert can_force_capot(deal, "SA", "N", "NS")
    assert not can_force_capot(deal, "SA", "E", "NS")
    blocked = BRIDGEOTE.deal("N:ATRDB987..7. V.V987.AT.TR .ATRDB.98.A9 -")
    assert not can_force_capot(blocked, "SA", "N", "NS")
    entry = BRIDGEOTE.deal("N:ATRDB98.7.7. V.V98.ATR.TR 7.ATRDB.98.A -")
    assert can_force_capot(entry, "SA", "S", "NS")


def test_a_search_stops_at_its_budget():
    pack = pack_of("TA")
    hands, takers, leader, _ = ending(random.Random(1), 3, "TA", 6)
    solver = Solver(pack, list(map(pack.bits, hands)), takers, budget=20)
    with pytest.raises(OutOfNodesError):
        solver.value(leader)
    assert solver.nodes < 100


def test_a_bad_question_is_explained():
    deal = BRIDGEOTE.deal("N:ATRDB.A.ATR. V98.TRD..ATR .BV9.DBV.DBV -")
    with pytest.raises(BidsysError, match="'NT' is not a strain"):
        can_force_capot(deal, "NT", "N", "NS")
    with pytest.raises(BidsysError, match="'A' is not a seat"):
        can_force_capot(deal, "S", "N", "AS")
    with pytest.raises(BidsysError, match="not a Deal of Bridgeote"):
        can_force_capot(BRIDGE.deal("N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 -"), "S", "N", "NS")
