"""Plays many layouts to the end at once, with open hands and by rules of thumb.

An array has a column for each layout. To choose a suit to lead or discard, each suit's reasons are multiplied
by their weights in `playouts.yaml`, and the suit with the highest total is chosen.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import yaml

from bidsys.forecast.pack import LANES, SHIFTS, WIDTH, Pack
from bidsys.sampling.bits import Cards, Flags

Reasons = Mapping[str, Any]
_LANES = np.array(LANES)[:, None]
_LANE_AT = np.repeat(LANES, WIDTH)
_EXPONENT = 0x7FF << 52
_count = np.bitwise_count
_union = np.bitwise_or.reduce


@cache
def weights() -> dict[str, dict[str, list[int]]]:
    """For `lead` and `discard`, the weights of each reason: in a suit, at Tout-Atout and at Sans-Atout."""
    found: dict[str, dict[str, list[int]]] = yaml.safe_load(
        files(__package__).joinpath("playouts.yaml").read_text("utf-8")
    )
    return found


def _top(cards: Cards) -> Cards:
    """The highest bit of each mask, found by converting it to a float and clearing the mantissa."""
    return (cards.astype(np.float64).view(np.int64) & _EXPONENT).view(np.float64).astype(np.int64)


def _low(cards: Cards) -> Cards:
    return cards & -cards


def _or_else(cards: Cards, others: Cards | int) -> Cards:
    return np.where(cards, cards, others)


def over(cards: Cards, others: Cards) -> Cards:
    """The cards in `cards` that are higher than every card in `others`."""
    return cards & -_top(others | 1)


class Playouts:
    """Plays layouts out in one strain."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._column = 0 if pack.trumps else 1 if pack.rising else 2
        self._values = np.array(list(pack.points.values()), np.uint8)
        places = np.arange(1 << WIDTH)[:, None] >> np.arange(WIDTH) & 1
        self._worths = [places @ self._values[shift : shift + WIDTH] for shift in SHIFTS]
        self._is_trump = np.equal(_LANES, pack.trumps)

    def run(
        self, hands: Cards, takers: Flags, leader: int, trick: Sequence[Cards | int] = ()
    ) -> tuple[Cards, Flags]:
        """The takers' points on each layout, and whether they win every trick.

        Args:
            hands: A row for each seat, with its cards at the start of a trick.
            takers: Whether each seat is one of the takers.
            leader: The seat that leads to that trick.
            trick: The cards already played to that trick.
        """
        seats, size = hands.shape
        steps, columns = np.arange(seats)[:, None], np.arange(size)
        hands, won, lost = hands.copy(), np.zeros(size, np.int64), np.zeros(size, np.bool_)
        leaders = np.full(size, leader)
        for _ in range(int(hands[0, 0]).bit_count()):
            order = (leaders + steps) % seats
            cells = order * size + columns
            cards, master = self._trick(hands.take(cells), takers.take(order), trick)
            played, leaders, trick = _union(cards), (leaders + master) % seats, ()
            hands &= ~played
            taken = takers.take(leaders)
            won |= played * taken
            lost |= ~taken
        return self.worth(won), ~lost

    def worth(self, cards: Cards) -> Cards:
        """The card points of each mask."""
        return np.asarray(
            sum(w.take(cards >> s & LANES[0]) for w, s in zip(self._worths, SHIFTS, strict=True))
        )

    def _points(self, card: Cards) -> Any:
        return self._values.take(_count(card - 1))

    def _choose(self, kind: str, columns: Cards | None, cards: Cards, reasons: Reasons) -> Cards:
        """Given a candidate card in each suit, choose the best.

        `columns` are the layouts concerned, if not all.
        """
        table, scores = weights()[kind], self._first_scores(kind, columns, cards)
        for name, reason in reasons.items():
            if weight := table[name][self._column]:
                scores += reason * np.int16(weight)
        ranked = (scores.astype(np.int64) + (1 << 15) << 36 | cards) * (cards > 0)
        chosen: Cards = ranked.max(axis=0) & sum(LANES)
        return chosen

    def _first_scores(self, kind: str, columns: Cards | None, cards: Cards) -> Any:
        """What each candidate card counts before any reason."""
        return np.zeros(cards.shape, np.int16)

    def _trick(self, hands: Cards, sides: Flags, given: Sequence[Cards | int]) -> tuple[list[Cards], Cards]:
        """Play one trick, with `hands` in the order of play. Returns its cards and the winner's index."""
        seats, size = hands.shape
        trumps, last = self._pack.trumps, int(hands[0, 0]).bit_count() == 1
        if last:
            given = list(hands)
        best = np.broadcast_to(given[0], size) if given else self._lead(hands, sides)
        led = _LANE_AT.take(_count(best - 1))
        threats = _or_else(hands & led, hands & trumps) if trumps else hands & led
        cards, master, holder = [best], np.zeros(size, np.int64), sides[0]
        for seat in range(1, seats):
            if seat < len(given):
                card = np.broadcast_to(given[seat], size)
            else:
                card = self._reply(seat, hands, sides, threats, led, best, holder == sides[seat])
            beats = card & (led | trumps) > best
            best, holder = np.where(beats, card, best), np.where(beats, sides[seat], holder)
            master[beats] = seat
            cards.append(card)
        return cards, master

    def _reply(
        self, seat: int, hands: Cards, sides: Flags, threats: Cards, led: Cards, best: Cards, friend: Flags
    ) -> Cards:
        """Choose a card after the lead: add points to our trick, or else win it, or else play low."""
        hostile, later = sides != sides[seat], threats[seat + 1 :]
        theirs = _union(later * hostile[seat + 1 :]) | best * ~friend
        safe = _union(later * ~hostile[seat + 1 :]) | best * friend > theirs
        legal, enemies = threats[seat], _union(hands * hostile)
        follows = legal & led > 0
        lane = np.where(follows, led, self._pack.trumps)
        if self._pack.rising:
            legal = np.where((legal & self._pack.rising) > best, legal & -best, legal)
        winners = over(legal, theirs)
        wins = (winners > 0) & ~safe
        good = np.where(wins, winners, legal)
        spare = good ^ over(good, enemies & lane & ~best)  # the cards that are not masters
        card = _or_else(_top(spare) * (safe | wins), _low(good))
        if len(free := np.flatnonzero(~follows & ((legal == 0) | friend & ~wins))):
            friends = _union(hands * ~hostile) ^ hands[seat]
            card[free] = self._discard(free, *(each[free] for each in (hands[seat], friends, enemies, safe)))
        return card

    def _discard(self, columns: Cards, hand: Cards, friends: Cards, enemies: Cards, safe: Flags) -> Cards:
        mine, ours, theirs = hand & _LANES, friends & _LANES, enemies & _LANES
        masters, top, length = over(mine, theirs), _top(mine), _count(mine)
        cards = _or_else(_top(mine ^ masters) * safe, _low(mine))
        points, master = self._points(cards), cards > theirs
        unguards = (length == _count(theirs & -top) + 1) & (cards != top)
        reasons = {
            "points given to partner": points * safe,
            "points given away": points * ~safe,
            "a master": master,
            "the points of a master": points * master,
            "a master that nobody can follow": theirs == 0,
            "unguards a card": unguards,
            "the points left unguarded": unguards * self._points(top),
            "the points of a guarded card": points * ((cards == top) & (length > _count(theirs & -top))),
            "from a suit with a master": (masters > 0) & ~master,
            "from partner's suit": ours > theirs,
            "the last way to partner": (ours > theirs) & (length == 1),
            "length": length,
            "a trump": self._is_trump,
            "makes a void for a ruff": (length == 1) & (hand & self._pack.trumps > 0),
        }
        return self._choose("discard", columns, cards, reasons)

    def _lead(self, hands: Cards, sides: Flags) -> Cards:
        """Choose a lead: a master, a card for partner to win, one that forces out a master, or a low one."""
        hostile, trumps, trump = (sides[1:] != sides[0])[:, None], self._pack.trumps, self._is_trump
        mine, others = hands[0] & _LANES, hands[1:, None] & _LANES
        enemies, friends = others * hostile, others * ~hostile
        theirs, ours = _union(enemies), _union(friends)
        length, their_length, our_length = _count(mine), _count(enemies).max(0), _count(friends).max(0)
        their_threat, our_threat = theirs, ours
        if trumps:
            ruffs = (hands[1:, None] & trumps) * (others == 0)
            their_threat, our_threat = theirs | _union(ruffs * hostile), ours | _union(ruffs * ~hostile)
        unblocks = (ours > their_threat) & (our_length < length)
        cashes = (mine > their_threat) & ~unblocks
        crosses = (our_threat > their_threat) & ~cashes
        loses, ruffed = ~(cashes | crosses), their_threat != theirs
        top, their_top = _top(mine), _top(theirs)
        masters, seconds = over(mine, theirs), over(mine, theirs ^ their_top)
        forces = loses & ~ruffed & (_count(seconds) > 1)
        load = _top(mine ^ masters) * crosses
        cards = _or_else(top * cashes | load | _low(seconds) * forces, _low(mine))
        points, next_best = self._points(cards), (mine | ours) ^ _top(mine | ours)
        fells = _union(enemies * (enemies == their_top)) > 0
        drawing = trump & (theirs > 0)
        longest = np.maximum(length, our_length)
        reasons = {
            "cashes a master": cashes,
            "cashes, with the next master too": cashes & (next_best > theirs),
            "cashes a suit that they have no more": cashes & (theirs == 0),
            "fells their best card": ~loses & fells,
            "goes to partner": crosses,
            "points for partner": points * crosses,
            "points given away": points * loses,
            "wins in a suit that partner has longer": cashes & (our_length > length),
            "wins in a suit that they have longer": ~loses & (their_length > longest),
            "the cards that we have more": ~loses * (longest - np.minimum(longest, their_length)),
            "forces out their master": forces,
            "loses, and sets up our best card": loses & ~ruffed & ((mine | ours) > theirs ^ their_top),
            "loses from a guarded card": loses * (cards != top) * self._points(top),
            "loses in a long suit": loses * length,
            "loses in partner's long suit": loses * our_length,
            "loses in their long suit": loses * their_length,
        }
        if trumps:
            reasons |= {
                "draws trumps": drawing & ~loses,
                "draws trumps, of which we have more": drawing & (longest > their_length),
                "draws trumps, of which they have more": drawing & (longest < their_length),
                "draws partner's trumps too": trump & (ours > 0),
                "gives them a trump trick": drawing & loses,
                "a trump when they have none": trump & (theirs == 0),
                "partner ruffs": crosses & (our_threat != ours),
                "they ruff": ruffed & loses,
                "they ruff a master": ruffed & loses & (masters > 0),
                "cashes while they have trumps": cashes & ~trump & (theirs[-1] > 0),
                "a singleton, with trumps": ~trump & (length == 1) & (mine[-1] > 0),
            }
        return self._choose("lead", None, cards, reasons)
