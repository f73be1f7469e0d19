"""Exact Bridgeote play with all the hands seen: alpha-beta with null windows, on sets of cards as bits."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from bidsys.errors import BidsysError
from bidsys.forecast.pack import LANE_OF, LANES, Pack, pack_of
from bidsys.games import BRIDGEOTE, Deal
from bidsys.text import quoted


class OutOfNodesError(Exception):
    """A search has used up its budget."""


def can_force_capot(deal: Deal, strain: str, leader: str, takers: Collection[str]) -> bool:
    """Whether some seats win every trick against any defence, when everybody sees all the hands.

    >>> deal = BRIDGEOTE.deal("N:V9ATR.AT.A.A DB.RDB.TR.TR 87.V9.DBV.DB -")
    >>> can_force_capot(deal, "S", "E", "NS"), can_force_capot(deal, "H", "E", "NS")
    (True, False)

    Raises:
        BidsysError: If the deal is not one of Bridgeote, or the strain or a seat is unknown.
    """
    if not isinstance(deal, Deal) or deal.hands[0].deck.ranks != BRIDGEOTE.deck.ranks:
        raise BidsysError(f"{quoted(deal)} is not a Deal of Bridgeote")
    if strain not in BRIDGEOTE.strains:
        raise BidsysError(f"{quoted(strain)} is not a strain: write one of {' '.join(BRIDGEOTE.strains)}")
    for seat in (leader, *takers):
        if seat not in deal.seats:
            raise BidsysError(f"{quoted(seat)} is not a seat: the seats are {' '.join(deal.seats)}")
    pack = pack_of(strain)
    solver = Solver(pack, [pack.bits(hand) for hand in deal], [s in takers for s in deal.seats], capot=True)
    return bool(solver.value(deal.seats.index(leader)))


@lru_cache(maxsize=1 << 15)
def distinct(pack: Pack | None, cards: int, live: int) -> tuple[int, ...]:
    """The cards worth trying, from the lowest: one from each group of equivalent cards.

    Two cards of a suit are equivalent if no `live` (unplayed) card lies between them and they have the same
    points. If `pack` is None, points are ignored.
    """
    found, below = [], 0
    while cards:
        card = cards & -cards
        cards ^= card
        parted = not below & LANE_OF[card] or live & card - 2 * below
        if parted or (pack and pack.points[card] != pack.points[below]):
            found.append(card)
        below = card
    return tuple(found)


class Solver:
    """Searches one layout, and remembers the bounds found. Seats are numbers, in the order of play.

    A search asks whether the takers can reach what they `need`. It gives a bound on what they get: a lower
    one if they can, and an upper one if they cannot.

    Args:
        hands: Each seat's cards at the start of a trick.
        takers: Whether each seat is one of the takers.
        capot: Whether to ask only if the takers win every trick, and ignore points.
        budget: The nodes after which a search raises `OutOfNodesError`.

    Attributes:
        nodes: How many positions have been searched.
    """

    def __init__(
        self,
        pack: Pack,
        hands: Sequence[int],
        takers: Sequence[bool],
        *,
        capot: bool = False,
        budget: float = float("inf"),
    ) -> None:
        self.nodes = 0
        self._pack, self._hands, self._takers, self._capot, self._budget = pack, hands, takers, capot, budget
        self._points = dict.fromkeys(pack.points, 0) if capot else pack.points
        self._scale = None if capot else pack
        self._count = count = len(hands)
        self._after = [[(seat + step) % count for step in range(1, count)] for seat in range(count)]
        self._defence = sum(hand for hand, taker in zip(hands, takers, strict=True) if not taker)
        self._bounds: dict[int, tuple[int, int]] = {}

    def value(self, leader: int, trick: Sequence[int] = (), guess: int = 0) -> int:
        """The takers' points from this trick on, given its first cards.

        For a capot, 1 if it is made, or 0.
        """
        live = sum(self._hands)
        total = self._hands[0].bit_count() if self._capot else self._pack.worth(live)

        def search(need: int) -> int:
            if trick:
                return self._turn(leader, self._count - 1, 0, 0, leader, 0, live, total, need, trick)
            return self._trick(leader, live, total, need)

        if self._capot:
            return int(search(total) == total)
        low, high = 0, total
        while low < high:
            need = min(max(guess, low + 1), high)
            guess = search(need)
            low, high = (guess, high) if guess >= need else (low, guess)
        return low

    def _trick(self, leader: int, live: int, total: int, need: int) -> int:
        """Search from a lead. `total` is what the `live` cards, or the tricks of a capot, are worth."""
        if need <= 0:
            return 0
        if need > total:
            return total
        key = live << 3 | leader
        low, high = self._bounds.get(key) or self._immediate_bounds(leader, live, total)
        if low >= need:
            return low
        if high < need:
            return high
        if self.nodes > self._budget:
            raise OutOfNodesError
        found = self._turn(leader, self._count - 1, 0, 0, leader, 0, live, total, need, ())
        self._bounds[key] = (found, high) if found >= need else (low, found)
        return found

    def _immediate_bounds(self, leader: int, live: int, total: int) -> tuple[int, int]:
        """Bounds that need no search: from the last trick, the top trump, or a leader with the rest."""
        hands, trumps = self._hands, self._pack.trumps
        own = hands[leader] & live
        if not own & own - 1:
            rivals = live & trumps or live & LANE_OF[own]
            return (0, 0) if rivals & self._defence > rivals & ~self._defence else (total, total)
        if self._capot and live & trumps & self._defence > live & trumps & ~self._defence:
            return 0, total - 1
        for lane in LANES:
            mine = own & lane
            if mine or lane == trumps:
                masters = (mine >> (live & lane ^ mine).bit_length()).bit_count()
                if lane == trumps or masters < mine.bit_count():
                    for seat in self._after[leader]:
                        if (hands[seat] & live & lane).bit_count() > masters:
                            return 0, total
        return (total, total) if self._takers[leader] else (0, 0)

    def _turn(
        self,
        seat: int,
        waiting: int,
        led: int,
        best: int,
        master: int,
        stake: int,
        live: int,
        total: int,
        need: int,
        given: Sequence[int],
    ) -> int:
        """Search from a seat's turn, with `waiting` seats to follow and `stake` points on the table."""
        self.nodes += 1
        takers, points, trumps = self._takers, self._points, self._pack.trumps
        taker, following = takers[seat], (seat + 1) % self._count
        if given:
            cards, given = given[:1], given[1:]
        else:
            cards = self._replies(seat, waiting, led, best, master, live) if led else self._leads(seat, live)
        bound = -1 if taker else total + 1
        for card in cards:
            suit, gain = led or LANE_OF[card], stake + points[card]
            top, winner = (card, seat) if card > best and card & (suit | trumps) else (best, master)
            if waiting:
                found = self._turn(
                    following, waiting - 1, suit, top, winner, gain, live ^ card, total, need, given
                )
            else:
                gain += self._capot
                won = gain if takers[winner] else 0
                found = won + self._trick(winner, live ^ card, total - gain, need - won)
            if (found >= need) is taker:
                return found
            if (found > bound) is taker:
                bound = found
        return bound

    def _leads(self, seat: int, live: int) -> Sequence[int]:
        """The cards to lead: winners, trumps first, then cards for partner to win, then the others."""
        hands, takers, trumps = self._hands, self._takers, self._pack.trumps
        own = hands[seat] & live
        winners: list[int] = []
        crossings: list[int] = []
        others: list[int] = []
        for lane in reversed(LANES):
            if mine := own & lane:
                cards = distinct(self._scale, mine, live & lane)
                ours = theirs = 0
                for other in self._after[seat]:
                    held = hands[other] & live
                    if takers[other] is takers[seat]:
                        ours |= held & lane or held & trumps
                    else:
                        theirs |= held & lane or held & trumps
                if lane == trumps and not theirs:
                    others += cards
                elif mine > theirs:
                    winners.append(cards[-1])
                    (crossings if ours > theirs else others).extend(cards[:-1])
                else:
                    (crossings if ours > theirs else others).extend(cards)
        others.sort(key=self._points.__getitem__)
        return winners + crossings + others

    def _replies(self, seat: int, waiting: int, led: int, best: int, master: int, live: int) -> Sequence[int]:
        """The legal cards after a lead, the likeliest to be best first."""
        hands, takers, pack = self._hands, self._takers, self._pack
        own, side, trumps = hands[seat] & live, takers[seat], pack.trumps
        if lane := led if own & led else trumps if own & trumps and takers[master] is not side else 0:
            legal = own & lane
            if lane & pack.rising and legal > best:
                legal &= -best
            if not legal & legal - 1:
                return (legal,)
            cards: Sequence[int] = distinct(self._scale, legal, (live | best) & lane)
        else:
            seen = live | best
            cards = [card for each in LANES for card in distinct(self._scale, own & each, seen & each)]
            cards = sorted(cards, key=self._points.__getitem__)
        if self._capot and not side:
            cards = self._worth_trying(cards, own, led, best)
        if len(cards) == 1:
            return cards
        ours, theirs = (best, 0) if takers[master] is side else (0, best)
        for other in self._after[seat][:waiting]:
            held = hands[other] & live
            if takers[other] is side:
                ours |= held & led or held & trumps
            else:
                theirs |= held & led or held & trumps
        if ours > theirs:
            return cards if self._capot else cards[::-1]
        winners = [card for card in cards if card > theirs and card & (led | trumps)]
        return winners + [card for card in cards if card not in winners] if winners else cards

    def _worth_trying(self, cards: Sequence[int], own: int, led: int, best: int) -> list[int]:
        """Prune a defender's cards against a capot: of the losing cards in a suit, try only the lowest.

        Suits in which a player must go higher are not pruned, since there a high card that is kept may be
        forced out.
        """
        rising = self._pack.rising
        return [c for c in cards if c & rising or (c > best and c & led) or not own & LANE_OF[c] & c - 1]
