"""Describes a hand and an auction in numbers, as the player to call sees them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bidsys.eval.points import high_cards
from bidsys.games import BRIDGE, DOUBLE, PASS, Auction
from bidsys.judgement.beliefs import belief_in
from bidsys.rules.engine.records import Player, Record
from bidsys.rules.engine.state import Turn
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.queries import RangeQuery

STRAINS = {strain: place for place, strain in enumerate(("S", "H", "D", "C", "NT"))}
_TAGS = "invitation", "slam_invitation", "signoff", "preempt", "takeout", "penalty"
_LONG = 9


class Seen(NamedTuple):
    """What is needed of the state of an auction. Pairs and `players` start with the player to call."""

    auction: Auction
    players: tuple[Player[Turn], ...]
    sides: tuple[Record, Record]
    vulnerable: tuple[bool, ...]
    ours: bool
    queries: Mapping[str, RangeQuery]


def of_holding(holding: str) -> tuple[float, ...]:
    """Its high-card points first, then its honours, its length and the tricks that it takes from the top."""
    length, ranks = len(holding), BRIDGE.deck.ranks
    running = next((place for place, rank in enumerate(holding[:6]) if rank != ranks[place]), min(length, 6))
    return (
        high_cards(holding) / 4,
        *(rank in holding for rank in ranks[:6]),
        (length - 3) / 2,
        *(length > cards for cards in range(_LONG)),
        (length if running + length >= 10 else running) / 3,
    )


def of_auction(seen: Seen) -> tuple[list[list[float]], list[float]]:
    """The numbers for each strain, and those for the whole auction."""
    me, lho, partner, rho = players = seen.players
    beliefs = [belief_in(known) for known in (partner.known, _shown_by(lho), _shown_by(rho))]
    bid, (we, they) = seen.auction.last_bid, seen.sides
    rows = []
    for strain, place in STRAINS.items():
        row: list[float] = [strain == "NT", strain in "SH", we.trump == strain, they.trump == strain]
        row.append(bid.strain == strain)
        for belief in beliefs:
            row += belief.lengths[place]
        for player in players:
            if strain in player.named:
                level = player.last_bid.level / 3 * (player.last_bid.strain == strain)
                row += 1, strain in player.introduced, player.named.count(strain) > 1, level, 0
            else:
                row += 0, 0, 0, 0, player.last_bid.strain == strain
        rows.append(row)
    whole: list[float] = [
        seen.ours,
        bid.level / 3,
        seen.auction.doubled,
        seen.auction.passes_left == 1,
        *seen.vulnerable,
    ]
    whole += we.game_forced, they.game_forced, me.acted, len(me.bids) / 2
    for player, belief in zip((partner, lho, rho), beliefs, strict=True):
        whole += (
            *belief.points,
            player.acted,
            len(player.bids) / 2,
            min(player.passes, 4) / 2,
            player.jumped / 2,
        )
        whole += player.last is PASS, player.last is DOUBLE, player.last_bid.level / 3, player.artificial
        whole += [tag in player.tags for tag in _TAGS]
    return rows, whole + _top_cards(seen, partner.known)


def _shown_by(player: Player[Turn]) -> HandSet:
    """What an opponent has shown. Later passes say little and are slow to read, so they are left out."""
    while (turn := player.turn) and turn.call is PASS and turn.previous:
        player = turn.state.players[0]
    return player.known


def _top_cards(seen: Seen, known: HandSet) -> list[float]:
    """For aces and for kings: whether partner has told their number, and the least that it can be."""
    found: list[float] = []
    for measure in "aces", "kings":
        is_high = seen.auction.last_bid.level > 3  # or else nobody has asked, and the look would be wasted
        values: Sequence[float] = seen.queries[measure].read(known, "values") if is_high else ()
        found += (1, values[0] / 2) if 0 < len(values) <= 2 else (0, 0)
    return found
