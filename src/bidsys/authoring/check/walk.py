"""Walks the auctions that really arise: random deals first, then deals made to order for the rare turns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from bidsys.deals import random_deals
from bidsys.deals.dealer import Dealer
from bidsys.deals.given import read_cards
from bidsys.deals.seat_requests import SeatRequest
from bidsys.errors import DealError
from bidsys.games import PASS, Auction, Call, Deal, Hand
from bidsys.rules import CompiledRule, Condition, Position, any_hand
from bidsys.system import System

_VULNERABILITIES = ("None", "NS", "EW", "All")
_PATIENCE = 30_000  # tries for a deal to order
_FIRST_BATCH = 48


@dataclass
class Outcome:
    """What some hands did at a spot, all with the same call by the same rule.

    Attributes:
        count: On how many of the random deals.
        fresh: The same, where the sheet's own rules had made all of that side's earlier calls.
    """

    hand: Hand
    count: int = 0
    fresh: int | None = None


class Made(NamedTuple):
    """A call, and its rule if it has one."""

    call: Call
    rule: CompiledRule | None


@dataclass(eq=False)
class Spot:
    """An auction that arose in the check, and the calls that came next."""

    auction: Auction
    count: int = 0
    outcomes: dict[Made, Outcome] = field(default_factory=dict)


class Walk:
    """The auctions that the check has met so far, each as a `Spot`.

    Attributes:
        fired: How often each rule made a call, in deals of either kind.
        made: Each call that each rule made.
        endings: The finished auctions, each as the spot of its last pass.
    """

    def __init__(self, system: System, seed: int) -> None:
        self.system = system
        self.program = system.program
        self.deals = 0
        self.spots: dict[tuple[tuple[Call, ...], str], Spot] = {}
        self.fired: Counter[CompiledRule] = Counter()
        self.made: set[Made] = set()
        self.endings: dict[Spot, None] = {}
        self._seed = seed

    def is_own(self, rule: CompiledRule | None) -> bool:
        """Whether there is a rule, and it is not the fallback's."""
        return rule is not None and self.program.is_own(rule)

    def position(self, spot: Spot) -> Position:
        """A spot's position. Spots do not keep theirs, which would fill the memory."""
        return self.system.position(spot.auction)

    def by_frequency(self) -> list[Spot]:
        """The spots, the most frequent first."""
        return sorted(self.spots.values(), key=lambda spot: -spot.count)

    def at_random(self, count: int) -> Iterator[None]:
        """Bid random deals, pausing after each."""
        game = self.system.game
        varies = game.has_vulnerability and self.program.reads_vulnerability
        for number, deal in enumerate(islice(random_deals(self._seed, game), count)):
            vulnerable = _VULNERABILITIES[number % 4] if varies else "None"
            self._bid(deal, self.system.position(vulnerable=vulnerable), weight=1)
            self.deals += 1
            yield

    def to_order(self, spot: Spot, wanted: Condition, denied: Sequence[Condition], count: int) -> Hand | None:
        """Bid deals that reach a spot with a hand that meets one condition and not some others.

        Returns:
            One such hand, or None if none was found.
        """
        game, auction = self.system.game, spot.auction
        nothing = read_cards({}, game)
        requests = {seat: SeatRequest(seat, nothing[seat], any_hand(game)) for seat in game.seats}
        position = start = self.system.position((), auction.dealer, auction.vulnerable)
        found = None
        with suppress(DealError):
            for call in auction.calls:
                position = requests[position.auction.turn].add_call(position, call)
            requests[auction.turn].require(wanted, denied, position.context)
            dealer = Dealer(list(requests.values()), game, self._seed)
            for deal in islice(dealer.deals(_PATIENCE, _FIRST_BATCH), count):
                self._bid(deal, start, weight=0)
                found = found or deal[auction.turn]
        return found

    def _bid(self, deal: Deal, position: Position, weight: int) -> None:
        fresh, acted = defaultdict[int, bool](lambda: True), set()
        while not (auction := position.auction).is_over:
            key, hand = (auction.calls, auction.vulnerable), deal[auction.turn]
            spot = self.spots.get(key) or self.spots.setdefault(key, Spot(auction))
            decision = position.bid(hand)
            made = Made(decision.call, decision.candidate.rule if decision.candidate else None)
            outcome = spot.outcomes.get(made) or spot.outcomes.setdefault(made, Outcome(hand))
            spot.count += weight
            outcome.count += weight
            side = deal.seats.index(auction.turn) % (2 if auction.game.fixed_sides else len(deal.seats))
            if fresh[side]:
                outcome.fresh = (outcome.fresh or 0) + weight
            if made.call is not PASS:
                acted.add(side)
            # A side that has only passed is still at the start of its sheet.
            fresh[side] &= self.is_own(made.rule) or side not in acted
            if made.rule:
                self.fired[made.rule] += 1
                self.made.add(made)
            position = position.after(made.call)
        self.endings[spot] = None
