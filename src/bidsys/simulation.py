"""One hand and an auction: how contracts or opening leads do, double dummy, on layouts that fit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Generic, TypeVar

import numpy as np

from bidsys import solver
from bidsys.errors import BidsysError, CallError
from bidsys.games import BRIDGE, Auction, Call, Card, Contract, Deal, Hand
from bidsys.games.game import CallsLike
from bidsys.intervals import Estimate, mean, share
from bidsys.progress import Progress
from bidsys.sampling.given import seat_name
from bidsys.sampling.layouts import Layouts
from bidsys.sampling.shuffle import whole
from bidsys.scoring.duplicate import BOOK, score
from bidsys.system import System, auction_of, opposing, require_system
from bidsys.tricks.estimates import estimate_tables, whole_tricks

__all__ = ["ContractResult", "Estimate", "LeadResult", "Simulation", "simulate_contracts", "simulate_leads"]

_PATIENCE = 1_000_000
_SOLVED_AT_ONCE = 20  # positions: enough to share among the cores, and Ctrl-C waits for them
_WORTH_LISTING = 0.1  # a game or a slam that nobody asked about must make this often
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class ContractResult:
    """How a contract does.

    Attributes:
        makes: The share of the layouts on which it makes.
        tricks: Declarer's mean tricks.
        score: The mean duplicate score of the side that holds the hand.
    """

    contract: Contract
    declarer: str
    makes: Estimate
    tricks: Estimate
    score: Estimate


@dataclass(frozen=True, slots=True)
class LeadResult:
    """How an opening lead does.

    Attributes:
        card: The card that is led.
        defeats: The share of the layouts on which the contract then fails.
        tricks: The defenders' mean tricks.
        score: Their mean duplicate score.
    """

    card: Card
    defeats: Estimate
    tricks: Estimate
    score: Estimate


@dataclass(frozen=True, slots=True)
class Simulation(Generic[_Result]):
    """The results for one hand, the best first.

    Attributes:
        seat: Who holds the hand.
        deals: The layouts that were solved.
        relaxed: The other seats whose calls are outside the system, or could not be believed in full.
        estimated: Whether the tricks come from `estimate_tricks`, because the solver is not installed.
    """

    hand: Hand
    seat: str
    auction: Auction
    results: tuple[_Result, ...]
    deals: tuple[Deal, ...] = field(repr=False)
    relaxed: tuple[str, ...]
    estimated: bool = False


def simulate_contracts(
    system: System,
    hand: Hand | str,
    auction: Auction | CallsLike = "",
    dealer: str = "N",
    vulnerable: str = "None",
    *,
    seat: str | None = None,
    contracts: Iterable[str] = (),
    opponents: System | None = None,
    layouts: int = 100,
    seed: int = 1,
    progress: Progress | None = None,
) -> Simulation[ContractResult]:
    """How often each contract makes and what it scores, by the mean score.

    Args:
        seat: Who holds the hand. By default, the next to call. A finished auction needs it.
        contracts: Such as `4S` or `3NTX:W`. The declarer is by default whoever would be. Without any,
            the contract so far and the likely ones of the hand's side.
        opponents: The system of the side that does not hold the hand.
        progress: Is told how many layouts are solved, and of how many.

    Raises:
        BidsysError: If an argument cannot be read.
    """
    calls = _auction(system, auction, dealer, vulnerable)
    if seat is None and calls.is_over:
        raise BidsysError("the auction is over, so say which seat holds the hand")
    run = _Run(system, hand, calls, calls.turn if seat is None else seat, opponents, layouts, seed, progress)
    texts = [contracts] if isinstance(contracts, str) or not isinstance(contracts, Iterable) else contracts
    asked = dict.fromkeys((_named(text, calls, run.seat) for text in texts), True)
    wanted = asked or _likely(calls, run.seat)
    tricks: dict[tuple[str, str], list[int]] = {(each.strain, declarer): [] for each, declarer in wanted}
    for deals in run.batches(len(tricks)):
        for taken, more in zip(tricks.values(), run.tricks(deals, list(tricks)), strict=True):
            taken += more
    results = []
    for (contract, declarer), always in wanted.items():
        taken = tricks[contract.strain, declarer]
        makes = share([each >= BOOK + contract.level for each in taken])
        if always or makes.value >= _WORTH_LISTING:
            scores = run.scores(contract, declarer, taken)
            results.append(ContractResult(contract, declarer, makes, mean(taken), scores))
    return run.ending(sorted(results, key=lambda result: -result.score.value))


def simulate_leads(
    system: System,
    hand: Hand | str,
    auction: Auction | CallsLike,
    dealer: str = "N",
    vulnerable: str = "None",
    *,
    opponents: System | None = None,
    layouts: int = 100,
    seed: int = 1,
    progress: Progress | None = None,
) -> Simulation[LeadResult]:
    """How each card of the opening leader's hand does, by how often it defeats the contract, then by tricks.

    The arguments are those of `simulate_contracts`.

    Raises:
        BidsysError: Also if the auction has not ended in a contract, or endplay is not installed.
    """
    calls = _auction(system, auction, dealer, vulnerable)
    contract, declarer = calls.contract, calls.declarer
    if not calls.is_over:
        raise BidsysError("nobody leads until the auction is over: end it with its passes, or 'all pass'")
    if contract is None or declarer is None:
        raise BidsysError("the deal was passed out, so there is no lead")
    run = _Run(system, hand, calls, left_of(declarer), opponents, layouts, seed, progress)
    solver.require("a simulation of leads")
    solved: list[dict[Card, int]] = []
    for deals in run.batches(2):
        solved += solver.tricks_by_card(_problem(deal, contract.strain, declarer) for deal in deals)
    results = []
    for card in run.hand.cards:
        declarers = [13 - each[card] for each in solved]
        defeats = share([each < BOOK + contract.level for each in declarers])
        tricks = mean([each[card] for each in solved])
        results.append(LeadResult(card, defeats, tricks, run.scores(contract, declarer, declarers)))
    return run.ending(sorted(results, key=lambda result: (-result.defeats.value, -result.tricks.value)))


class _Run:
    """The layouts of one simulation."""

    def __init__(
        self,
        system: System,
        hand: Hand | str,
        auction: Auction,
        seat: str,
        opponents: System | None,
        count: int,
        seed: int,
        progress: Progress | None,
    ) -> None:
        self.hand, self.seat = BRIDGE.hand(hand), BRIDGE.seat(seat)
        self._auction, self._progress = auction, progress or (lambda done, total: None)
        self._count = whole(count, "the number of layouts", 2)
        theirs = opposing(system, opponents)
        position = system.position(auction, opponents=theirs, seat=self.seat)
        held = {self.seat: self.hand.cards}
        self._layouts = Layouts(auction, held, position, whole(seed, "a seed"), _PATIENCE)
        self._deals: list[Deal] = []
        self._estimated, self._luck = not solver.is_installed(), Random(seed)

    def batches(self, positions: int) -> Iterator[list[Deal]]:
        """The layouts, a few at a time, when each has so many positions to solve."""
        deals, size = iter(self._layouts), max(1, _SOLVED_AT_ONCE // positions)
        self._progress(0, self._count)
        while batch := list(islice(deals, min(size, self._count - len(self._deals)))):
            yield batch
            self._deals += batch
            self._progress(len(self._deals), self._count)

    def tricks(self, deals: Sequence[Deal], tables: Sequence[tuple[str, str]]) -> list[list[int]]:
        """For each strain with its declarer, the tricks on each layout.

        An estimate is given its likely error at random, or close contracts would seem too certain.
        """
        if not self._estimated:
            defence = iter(solver.best_tricks(_problem(deal, *table) for table in tables for deal in deals))
            return [[13 - lost for lost in islice(defence, len(deals))] for _ in tables]
        errors = np.array([self._luck.gauss() for _ in deals])[:, None, None]
        found = whole_tricks(*estimate_tables(deals), errors)
        return [
            found[:, BRIDGE.seats.index(seat), BRIDGE.strains.index(strain)].tolist()
            for strain, seat in tables
        ]

    def scores(self, contract: Contract, declarer: str, tricks: Sequence[int]) -> Estimate:
        """The mean score of the hand's side, when declarer takes these tricks."""
        sign, vulnerable = 1 if _partners(self.seat, declarer) else -1, self._auction.is_vulnerable(declarer)
        return mean([sign * score(contract, each, vulnerable) for each in tricks])

    def ending(self, results: Iterable[_Result]) -> Simulation[_Result]:
        relaxed = tuple(seat for seat in BRIDGE.seats if seat in self._layouts.relaxed)
        return Simulation(
            self.hand, self.seat, self._auction, tuple(results), tuple(self._deals), relaxed, self._estimated
        )


def left_of(seat: str) -> str:
    """The seat that leads against a declarer."""
    return BRIDGE.seats[(BRIDGE.seats.index(seat) + 1) % 4]


def _partners(seat: str, other: str) -> bool:
    return (seat in "NS") == (other in "NS")


def _auction(system: System, auction: Auction | CallsLike, dealer: str, vulnerable: str) -> Auction:
    require_system(system)
    if system.game is not BRIDGE:
        raise BidsysError(f"only bridge can be simulated, and {system.name} is for {system.game.name}")
    return auction_of(system.game, auction, dealer, vulnerable)


def _problem(deal: Deal, strain: str, declarer: str) -> solver.Problem:
    return solver.Problem([hand.holdings for hand in deal], strain, left_of(declarer))


def _declarer(bid: Call, auction: Auction, seat: str) -> str:
    """Who would play in a bid's strain for a seat's side: the first of them to name it, or the seat."""
    namers = (auction.seat_at(turn) for turn, call in enumerate(auction.calls) if call.strain == bid.strain)
    return next((namer for namer in namers if _partners(namer, seat)), seat)


def _named(text: str, auction: Auction, seat: str) -> tuple[Contract, str]:
    """A contract and its declarer. The last bid stays with whoever made it, and any other is the seat's."""
    name, colon, declarer = str(text).partition(":")
    try:
        contract = BRIDGE.contract(name)
    except CallError as error:
        raise CallError(f"{error}, and 3NT:W for a contract by {seat_name('W')}") from None
    if colon:
        return contract, BRIDGE.seat(declarer)
    side = auction.seat_at(auction.bid_turn) if contract.bid == auction.last_bid else seat
    return contract, _declarer(contract.bid, auction, side)


def _likely(auction: Auction, seat: str) -> Mapping[tuple[Contract, str], bool]:
    """The contracts that a seat may think of, and whether each is listed however seldom it makes."""
    found = {}
    if auction.contract and auction.declarer:
        found[auction.contract, auction.declarer] = True
    ours = auction.declarer is not None and _partners(auction.declarer, seat)
    for strain in BRIDGE.strains:
        bids, game = BRIDGE.above(auction.last_bid, strain), BRIDGE.goal("game", strain)
        cheapest = () if ours and strain == auction.last_bid.strain else bids[:1]
        for bid in bids:
            if bid in cheapest or bid == game or bid.level >= 6:
                found[Contract(bid), _declarer(bid, auction, seat)] = bid in cheapest
    return found
