"""Walks the auctions that really arise: random deals first, then deals made to order for the rare turns."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from bidsys.authoring.check.changes import Changes
from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.phrases import Phrases
from bidsys.deals import random_deals
from bidsys.errors import DealError
from bidsys.games import PASS, Auction, Call, Card, Deal, Hand
from bidsys.rules import CompiledRule, Condition, Position, RuleRef, any_hand
from bidsys.sampling.dealer import Dealer
from bidsys.sampling.given import read_cards
from bidsys.sampling.hand_pool import HandPool
from bidsys.sampling.seat_requests import SeatRequest
from bidsys.system import System

_VULNERABILITIES = ("None", "NS", "EW", "All")
_PATIENCE = 30_000  # tries for a deal to order
_FIRST_BATCH = 48
_POOLS = 48
_DEALS_KEPT = 2

Board = tuple[Deal, Auction]
Calls = tuple[tuple[Call, ...], str]
"""The calls of an auction, and who is vulnerable."""


@dataclass
class Outcome:
    """What some hands did at a spot, all with the same call by the same rule.

    Attributes:
        deals: The first few on which it happened with no interference forced.
        at_random: The hands of the random deals.
        fresh: On how many of them the sheet's own rules had made all of that side's earlier calls.
    """

    hand: Hand
    deals: list[Deal] = field(default_factory=list)
    at_random: list[Hand] = field(default_factory=list)
    fresh: int | None = None

    @property
    def count(self) -> int:
        """On how many of the random deals."""
        return len(self.at_random)


class Made(NamedTuple):
    """A call, and its rule if it has one."""

    call: Call
    rule: CompiledRule | None


@dataclass(eq=False)
class Spot:
    """An auction that arose in the check, with any face-up cards, and the calls that came next.

    Attributes:
        count: How many random deals reached it. The first spot for some calls also counts the deals that
            reached them with other face-up cards, and so stands for them among the commonest.
        follows_change: Whether an earlier call of the side came from a rule that the base does not have.
    """

    auction: Auction
    count: int = 0
    follows_change: bool = False
    outcomes: dict[Made, Outcome] = field(default_factory=dict)

    @property
    def calls(self) -> Calls:
        """What the auction is, but for its face-up cards."""
        return self.auction.calls, self.auction.vulnerable


class Walk:
    """The auctions that the check has met so far, each as a `Spot`.

    Attributes:
        fired: How often each rule made a call, in deals of either kind.
        made: Each call that each rule made.
        endings: The finished auctions, each as the spot of its last pass.
        orders: How often deals were asked for.
        latest: The deal that is being bid, with its auction before the first call.
        firsts: The deals on which a rule that the base does not have made its first call.
        passed_forces: Those on which a player passed who was forced to bid.
    """

    def __init__(self, system: System, seed: int, words: Phrases | None = None) -> None:
        self.system = system
        self.words = words or Phrases(system.program)
        self.program = system.program
        self.changes = Changes(system)
        self.deals = self.orders = 0
        self.latest: Board | None = None
        self.firsts: list[Board] = []
        self.passed_forces: list[Board] = []
        self.spots: dict[tuple[tuple[Call, ...], str, tuple[Card, ...]], Spot] = {}
        self.fired: Counter[CompiledRule] = Counter()
        self.made: set[Made] = set()
        self.endings: dict[Spot, None] = {}
        self._first_spots: dict[Calls, Spot] = {}
        self._seed = seed
        self._nothing = read_cards({}, game := system.game)
        holdings = self._nothing[game.seats[0]].holdings(0, game.deck)
        self._pool_of = lru_cache(_POOLS)(lambda known: HandPool(known, holdings))

    def is_own(self, rule: CompiledRule | None) -> bool:
        """Whether there is a rule, and it is not the fallback's."""
        return rule is not None and self.program.is_own(rule)

    def position(self, spot: Spot) -> Position:
        """A spot's position. Spots do not keep theirs, which would fill the memory."""
        return self.system.position(spot.auction)

    def has_own_section(self, position: Position) -> bool:
        """Whether the sheet has rules for this very auction that the base does not have."""
        return any(
            self.program.is_own(block) and any(map(self.changes.changed, block.rules))
            for block in position.blocks(gated=True)
            if not (block.gate and block.gate.anywhere)
        )

    def is_changed(self, spot: Spot) -> bool:
        """Whether a spot is the check's business: the base system alone would not answer for it."""
        return not self.changes.base or spot.follows_change or self.has_own_section(self.position(spot))

    def finding(
        self, kind: str, message: str, where: RuleRef | None, auction: Auction, **more: Any
    ) -> Finding:
        """A finding at a rule, or if that is not the author's, at the author's line that leads to it."""
        if where and where.file in self.changes.files:
            return Finding(kind, message, where.file, where.line, auction=auction, **more)
        ours = self.system.position(auction).meanings[::-1][1::2] if auction.game.fixed_sides else []
        rules = (rule for each in ours if each.call is not PASS for rule in each.rules[:1])
        own = next((rule for rule in rules if rule.file in self.changes.files), None)
        file, line = (own.file, own.line) if own else self.changes.brought_by(where.file if where else None)
        if where and kind != "gap":
            message = self.words("{} (the rule is at {})", message, self.words.cite(where))
        return Finding(kind, message, file, line, auction=auction, **more)

    def by_frequency(self) -> list[Spot]:
        """The spots, the most frequent first."""
        return sorted(self.spots.values(), key=lambda spot: -spot.count)

    def at_random(self, count: int) -> Iterator[None]:
        """Bid random deals, pausing after each."""
        game = self.system.game
        varies = game.has_vulnerability and self.program.reads_vulnerability
        for number, deal in enumerate(islice(random_deals(self._seed, game), count)):
            vulnerable = _VULNERABILITIES[number % 4] if varies else "None"
            self._bid(deal, self.system.position(vulnerable=vulnerable, exposed=deal.exposed), 1, {})
            self.deals += 1
            yield

    def to_order(self, auction: Auction, wanted: Condition, denied: Sequence[Condition], count: int) -> None:
        """Bid deals that reach an auction with a hand that meets one condition and not some others.

        A call of that auction which the sheet never makes is made for its player.
        """
        self.orders += 1
        start = self._start(auction)
        imposed: dict[int, Call] = {}
        for deal in self._deals(auction, auction.game.seats, wanted, denied, count, imposed):
            self._bid(deal, start, 0, imposed)

    def intrude(self, deal: Deal, auction: Auction, call: Call) -> None:
        """Bid again a deal that reaches an auction, with the next player making a call whatever the hand."""
        start = self._start(auction)
        self._bid(deal, start, 0, {len(auction.calls): call})

    def hands(
        self, auction: Auction, wanted: Condition, denied: Sequence[Condition], count: int
    ) -> list[Hand]:
        """Such hands alone, for the player to call. There may be fewer than were asked for."""
        return [
            deal[auction.turn] for deal in self._deals(auction, [auction.turn], wanted, denied, count, {})
        ]

    def _start(self, auction: Auction) -> Position:
        return self.system.position((), auction.dealer, auction.vulnerable, exposed=auction.exposed)

    def _deals(
        self,
        auction: Auction,
        seats: Container[str],
        wanted: Condition,
        denied: Sequence[Condition],
        count: int,
        imposed: dict[int, Call],
    ) -> Iterator[Deal]:
        """Deals on which some seats make their calls. Those that no hand makes are added to `imposed`."""
        game = self.system.game
        requests = {seat: SeatRequest(seat, self._nothing[seat], any_hand(game)) for seat in game.seats}
        position = self._start(auction)
        with suppress(DealError):
            for turn, call in enumerate(auction.calls):
                request = requests[position.auction.turn]
                if request.seat in seats and (meaning := position.meaning(call)).outside:
                    imposed[turn], request.known, request.outlined = call, meaning.hands, True
                elif request.seat in seats:
                    request.add_call(position, call)
                position = position.after(call)
            requests[auction.turn].require(wanted, denied, position.context)
            pool_of = None if auction.exposed else self._pool_of
            dealer = Dealer(list(requests.values()), game, self._seed, auction.exposed, pool_of)
            yield from islice(dealer.deals(_PATIENCE, _FIRST_BATCH), count)

    def _bid(self, deal: Deal, position: Position, weight: int, imposed: Mapping[int, Call]) -> None:
        fresh, acted, changed = defaultdict[int, bool](lambda: True), set(), set()
        intruders: set[int] = set()
        self.latest, is_notable = (deal, position.auction), False
        while not (auction := position.auction).is_over:
            side = deal.seats.index(auction.turn) % (2 if auction.game.fixed_sides else len(deal.seats))
            if (call := imposed.get(len(auction.calls))) or side in intruders:
                intruders.add(side)  # its cards do not fit its calls, so what it does is no evidence
                position, spot = position.after(call or position.bid(deal[auction.turn]).call), Spot(auction)
                continue
            key, hand = (auction.calls, auction.vulnerable, auction.exposed), deal[auction.turn]
            spot = self.spots.get(key) or self.spots.setdefault(key, Spot(auction))
            decision = position.bid(hand)
            made = Made(decision.call, decision.candidate.rule if decision.candidate else None)
            outcome = spot.outcomes.get(made) or spot.outcomes.setdefault(made, Outcome(hand))
            spot.count += weight
            if auction.exposed and (first := self._first_spots.setdefault(spot.calls, spot)) is not spot:
                first.count += weight
            spot.follows_change |= side in changed
            outcome.deals += [deal] * (len(outcome.deals) < _DEALS_KEPT and not imposed)
            outcome.at_random += [hand] * weight
            if fresh[side]:
                outcome.fresh = (outcome.fresh or 0) + weight
            if made.call is not PASS:
                acted.add(side)
                if self.is_own(made.rule) and self.changes.changed(made.rule):
                    changed.add(side)
            elif position.forced:
                self.passed_forces.append(self.latest)
            # A side that has only passed is still at the start of its sheet.
            fresh[side] &= self.is_own(made.rule) or side not in acted
            if made.rule:
                is_notable |= not self.fired[made.rule] and self.changes.changed(made.rule)
                self.fired[made.rule] += 1
                self.made.add(made)
            position = position.after(made.call)
        self.endings[spot] = None
        self.firsts += [self.latest] * is_notable
