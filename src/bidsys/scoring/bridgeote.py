"""The score of a Bridgeote deal, and the game to 1,500."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import product

from bidsys.errors import BidsysError
from bidsys.games import BRIDGEOTE, SUITS, Card, Contract, Deal
from bidsys.games.bridgeote import belote, bid_value, card_points, deck_points, is_capot, is_trump
from bidsys.scoring.checks import side_index, whole
from bidsys.text import quoted

__all__ = ["Standings", "Tally", "score"]

_GAME = 1500
_SIDES = ("NS", "EW")
# The belote points that one suit can give, as pairs for the takers and the defenders.
_BELOTES_OF_A_SUIT = ((0, 0), (20, 0), (30, 0), (0, 20), (0, 30))


@dataclass(frozen=True, slots=True)
class DealScore:
    """What a deal scores, and why. `score` makes one.

    Attributes:
        points: The takers' card points.
        capot: Whether the takers won every trick.
        belotes: What the takers announced.
        defenders_belotes: What the defenders announced.
    """

    contract: Contract
    points: int
    capot: bool
    belotes: int
    defenders_belotes: int

    @property
    def made(self) -> bool:
        """Whether the contract is made. A capot needs all the tricks, not only all the points."""
        bid = self.contract.bid
        return self.capot if is_capot(bid) else self.points + self.belotes >= bid_value(bid)

    @property
    def breakdown(self) -> dict[str, dict[str, int]]:
        """The parts of the score of `takers` and of `defenders`. Parts worth nothing are left out."""
        bid, doubled = self.contract.bid, self.contract.doubled
        deck = deck_points(bid.strain)
        if self.made and not doubled:
            takers = {"contract": bid_value(bid)}
            defenders = {"cards": deck - self.points, "belotes": self.defenders_belotes}
        else:
            stake = {"capot": bid_value(bid)} if is_capot(bid) else {"deck": deck}
            stake["belotes"] = self.belotes + self.defenders_belotes
            stake["redoubled" if doubled == 2 else "doubled"] = sum(stake.values()) * (2**doubled - 1)
            takers, defenders = (stake, {}) if self.made else ({}, stake)
        return {
            side: {name: value for name, value in parts.items() if value}
            for side, parts in (("takers", takers), ("defenders", defenders))
        }

    @property
    def takers(self) -> int:
        """The score of the side that bid the contract."""
        return sum(self.breakdown["takers"].values())

    @property
    def defenders(self) -> int:
        """The score of the other side."""
        return sum(self.breakdown["defenders"].values())


def score(
    contract: str,
    points: int | None = None,
    *,
    capot: bool = False,
    belotes: int = 0,
    defenders_belotes: int = 0,
) -> DealScore:
    """Score a deal from the takers' card points, or from `capot` if they won every trick.

    >>> deal = score("100S", 80, belotes=20)
    >>> deal.made, deal.takers, deal.defenders
    (True, 100, 80)

    Raises:
        BidsysError: If the contract cannot be read, or the deck cannot give these points or belotes.
    """
    played = BRIDGEOTE.contract(contract)
    deck = deck_points(played.strain)
    if capot not in (True, False):
        raise BidsysError(f"capot is True or False, not {quoted(capot)}")
    if points is None and not capot:
        raise BidsysError(f"to score {played}, give the takers' card points, or a capot")
    taken = deck if points is None else whole(points, f"the takers' card points in {played}", 0, deck)
    if capot and taken != deck:
        raise BidsysError(f"a capot takes all {deck} card points, not {taken}")
    ours, theirs = whole(belotes, "belotes", 0), whole(defenders_belotes, "the defenders' belotes", 0)
    _check_belotes(ours, theirs, played.strain)
    return DealScore(played, taken, bool(capot), ours, theirs)


def score_cards(
    contract: Contract, deal: Deal, takers: Collection[str], taken: Collection[Card]
) -> DealScore:
    """Score a deal from the cards of the takers' tricks. The face-up cards count for them too."""
    strain, cards = contract.strain, [*taken, *deal.exposed]
    belotes = {True: 0, False: 0}
    for seat in deal.seats:
        belotes[seat in takers] += sum(belote(deal[seat][suit]) for suit in SUITS if is_trump(suit, strain))
    points = sum(card_points(card, strain) for card in cards)
    return DealScore(contract, points, len(cards) == len(BRIDGEOTE.deck.cards), belotes[True], belotes[False])


def _check_belotes(ours: int, theirs: int, strain: str) -> None:
    trumps = sum(is_trump(suit, strain) for suit in SUITS)
    for suits in product(_BELOTES_OF_A_SUIT, repeat=trumps):
        if (sum(suit[0] for suit in suits), sum(suit[1] for suit in suits)) == (ours, theirs):
            return
    law = {
        "SA": "Sans-Atout has none",
        "TA": "at Tout-Atout each of the four suits can bring one side 20 or 30",
    }.get(strain, "the trump suit can bring one side 20 or 30")
    raise BidsysError(f"belotes of {ours} for the takers and {theirs} for the defenders cannot be: {law}")


@dataclass(frozen=True, slots=True)
class Standings:
    """Each player's total in a game to 1,500, with any number of players.

    A player wins who has over 1,500 and leads, after a deal in which his side made its contract or
    defeated a doubled one. Players of that side who are level share the win.

    >>> Standings({"A": 1450, "B": 1500, "C": 900}).then(["A", "C"], score("130H", 140))
    Standings(totals={'A': 1580, 'B': 1520, 'C': 1030}, winners=('A',))
    """

    totals: Mapping[str, int] = field(hash=False)
    winners: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for total in self.totals.values():
            whole(total, "a total", 0)

    def then(self, takers: Collection[str], deal: DealScore) -> "Standings":
        """The totals after one more deal, which some of the players took.

        Raises:
            BidsysError: If the game is over, or the takers are not some of the players.
        """
        if self.winners:
            raise BidsysError(f"the game is over: {' and '.join(self.winners)} won it")
        if not isinstance(deal, DealScore):
            raise BidsysError(f"a deal is given as score() returns it, not as {quoted(deal)}")
        if not set() < set(takers) < set(self.totals):
            raise BidsysError(f"the takers are some of {' '.join(self.totals)}, not {quoted(takers)}")
        totals = {
            seat: total + (deal.takers if seat in takers else deal.defenders)
            for seat, total in self.totals.items()
        }
        leaders = tuple(seat for seat, total in totals.items() if total == max(totals.values()) > _GAME)
        won = (deal.made or deal.contract.doubled) and all((seat in takers) == deal.made for seat in leaders)
        return Standings(totals, leaders if won else ())


@dataclass(frozen=True, slots=True)
class Tally:
    """The totals of a game to 1,500 between two pairs.

    A side wins when it has over 1,500 and leads, after a deal in which it made its own contract or
    defeated one that it had doubled.

    >>> Tally(ns=1450, ew=900).then("EW", score("90H", 60))
    Tally(ns=1610, ew=900, winner=None)
    >>> Tally(ns=1450, ew=900).then("EW", score("90HX", 60))
    Tally(ns=1770, ew=900, winner='NS')
    """

    ns: int = 0
    ew: int = 0
    winner: str | None = None

    def __post_init__(self) -> None:
        for total in (self.ns, self.ew):
            whole(total, "a side's total", 0)

    def then(self, takers: str, deal: DealScore) -> "Tally":
        """The totals after one more deal, which `NS` or `EW` took.

        Raises:
            BidsysError: If the game is over, or the side is unknown.
        """
        side = _SIDES[side_index(takers)]
        before = Standings({"NS": self.ns, "EW": self.ew}, (self.winner,) if self.winner else ())
        after = before.then([side], deal)
        return Tally(after.totals["NS"], after.totals["EW"], next(iter(after.winners), None))
