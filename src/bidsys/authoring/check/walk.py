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
from bidsys.deals.wishes import Wish
from bidsys.errors import DealError
from bidsys.games import PASS, Auction, Call, Deal, Hand
from bidsys.rules.engine.candidates import Weighed
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.logic.formula import Condition, negate
from bidsys.rules.logic.hand_set import anything
from bidsys.rules.logic.junctions import all_of
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.rules.program import CompiledRule, Kind
from bidsys.system import System

_VULNERABILITIES = ("None", "NS", "EW", "All")
_PATIENCE = 30_000  # tries for a deal to order


@dataclass
class Outcome:
    """What some hands did at a spot.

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
    """An auction that arose, and the calls that came next."""

    auction: Auction
    count: int = 0
    outcomes: dict[Made, Outcome] = field(default_factory=dict)


class Walk:
    """The spots met so far. The system must have been checked in full.

    Attributes:
        fired: How often each rule made a call, in deals of either kind.
        made: Each call that each rule made.
        endings: The finished auctions, each as the spot of its last pass.
    """

    def __init__(self, system: System, seed: int) -> None:
        self.system = system
        self.book, self.program = system._book, system._program
        self.deals = 0
        self.spots: dict[tuple[str, str], Spot] = {}
        self.fired: Counter[CompiledRule] = Counter()
        self.made: set[Made] = set()
        self.endings: dict[Spot, None] = {}
        self._seed = seed

    def is_own(self, rule: CompiledRule | None) -> bool:
        """Whether a rule is the system's or a convention's, and no fallback."""
        return rule is not None and self.program.layers[rule.layer] != Kind.FALLBACK

    def position(self, auction: Auction) -> AuctionState:
        """The position after some calls."""
        position = self.system._start(auction, None)
        for call in auction.calls:
            position = position.after(call)
        return position

    def own_offers(self, position: AuctionState) -> list[Weighed]:
        """All that the sheet's own rules offer, even behind one that takes every hand, with what bars it."""
        return position.weigh_all(lambda block: self.program.layers[block.layer] != Kind.FALLBACK)

    def by_frequency(self) -> list[Spot]:
        """The spots, the most frequent first."""
        return sorted(self.spots.values(), key=lambda spot: -spot.count)

    def at_random(self, count: int) -> Iterator[None]:
        """Bid random deals, pausing after each."""
        game = self.system.game
        varies = game.has_vulnerability and self.program.reads_vulnerability
        for number, deal in enumerate(islice(random_deals(self._seed, game), count)):
            vulnerable = _VULNERABILITIES[number % 4] if varies else "None"
            self._bid(deal, game.auction((), "N", vulnerable), weight=1)
            self.deals += 1
            yield

    def to_order(self, spot: Spot, wanted: Condition, denied: Sequence[Condition], count: int) -> Hand | None:
        """Bid deals that reach a spot with a hand that meets one condition and not some others.

        Returns:
            One such hand, or None if none was found.
        """
        game, auction = self.system.game, spot.auction
        nothing = read_cards({}, game)
        wishes = {seat: Wish(seat, nothing[seat], anything(self.book.space)) for seat in game.seats}
        start = game.auction((), auction.dealer, auction.vulnerable)
        position, found = self.position(start), None
        with suppress(DealError):
            for turn, call in enumerate(auction.calls):
                wishes[auction.seat_at(turn)].add_call(position, auction, turn)
                position = position.after(call)
            wish = wishes[auction.turn]
            known = wish.known.narrowed(wanted, denied, position.context)
            if known is None:
                return None
            wish.known, wish.condition = known, all_of([wanted, *map(negate, denied)])
            wish.context = position.context
            for deal in islice(Dealer(list(wishes.values()), game, self._seed).deals(_PATIENCE), count):
                self._bid(deal, start, weight=0)
                found = found or deal[auction.turn]
        return found

    def _bid(self, deal: Deal, auction: Auction, weight: int) -> None:
        holders = {seat: MeasuredHand(self.book.space, deal[seat]) for seat in deal.seats}
        position = self.position(auction)
        fresh = defaultdict[int, bool](lambda: True)
        while True:
            key = str(auction), auction.vulnerable
            spot = self.spots.get(key) or self.spots.setdefault(key, Spot(auction))
            chosen = position.candidates.choose(position, holders[auction.turn])
            made = Made(chosen.call, chosen.rule) if chosen else Made(position.default, None)
            outcome = spot.outcomes.get(made) or spot.outcomes.setdefault(made, Outcome(deal[auction.turn]))
            spot.count += weight
            outcome.count += weight
            side = deal.seats.index(auction.turn) % (2 if auction.game.fixed_sides else len(deal.seats))
            if fresh[side]:
                outcome.fresh = (outcome.fresh or 0) + weight
            # A side that has only passed is still at the start of its sheet.
            fresh[side] &= self.is_own(made.rule) or (made.call is PASS and not position.has_acted)
            if made.rule:
                self.fired[made.rule] += 1
                self.made.add(made)
            auction = auction.then(made.call)
            if auction.is_over:
                self.endings[spot] = None
                return
            position = position.after(made.call)
