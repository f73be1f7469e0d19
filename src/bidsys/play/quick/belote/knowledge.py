"""What a Bridgeote player knows of the cards at a turn. A card is a bit, and a set of cards a mask."""

from collections.abc import Iterable
from math import prod

from bidsys.forecast.pack import LANE_OF, LANES, pack_of
from bidsys.games.bridgeote import is_capot
from bidsys.play.quick.belote.chances import chances
from bidsys.play.view import View

SURE, LIKELY = 0.85, 0.6
"""The chances from which a player counts on something, and from which he tries it."""

CAPOT_TRICK = 100
"""What a trick is worth with a capot at stake, whatever its points."""

_TRICK, _PLAIN_TRICK = 5, 10  # what a trick brings besides the card that wins it, with trumps and without
_REACHED = 0.85  # without trumps, the chance of coming to each further round of a suit
_GUARDED = 0.8  # the chance that a guarded card outlasts one higher card
_UNRUFFED = (0.9, 0.55, 0.2, 0.1)  # the chance that each round of a side suit escapes their trumps


def each(cards: int) -> list[int]:
    """The cards of a mask, from the lowest."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def top(cards: int) -> int:
    """The highest card of a mask, or 0."""
    return 1 << cards.bit_length() >> 1


def above(card: int) -> int:
    """The higher cards of the same suit."""
    return LANE_OF[card] & -2 * card


class Knowledge:
    """One seat's reading of a position.

    Attributes:
        legal: The cards that may be played, from the lowest.
        suits: The holdings of the hand outside trumps, without the voids.
        capot: Whether a capot was bid and can still be made.
        led: The suit led, or 0.
        best: The card that is winning the trick, or 0.
        ours: Whether a partner played it.
    """

    def __init__(self, view: View) -> None:
        self.pack = pack = pack_of(view.contract.strain)
        self.trumps, self.points, self._chances = pack.trumps, pack.points, chances(view, pack)
        self.hand, self.unseen = pack.bits(view.hands[view.seat]), pack.bits(view.unseen())
        self.legal = each(pack.bits(view.legal_cards()))
        self.suits = [self.hand & lane for lane in LANES if self.hand & lane & ~self.trumps]
        takers, seats = view.takers, view._from_leader()
        self.taker = view.seat in takers
        self.capot = is_capot(view.contract.bid) and all(trick.winner in takers for trick in view.tricks)
        self.partners = [seat for seat in self._chances if (seat in takers) == self.taker]
        self.opponents = [seat for seat in self._chances if seat not in self.partners]
        self._waiting = seats[len(view.trick) + 1 :]
        table = list(map(pack.bit, view.trick))
        self.led = LANE_OF[table[0]] if table else 0
        self.best = max((card for card in table if card & (self.led | self.trumps)), default=0)
        self.ours = bool(table) and seats[table.index(self.best)] in self.partners
        self.they_have_trumps = self.holds(self.opponents, self.trumps) > 1 - SURE

    def count(self, seats: Iterable[str], cards: int) -> float:
        """How many of some cards some seats are expected to hold between them."""
        return sum(self._chances[seat][card] for seat in seats for card in each(cards & self.unseen))

    def longest(self, seats: Iterable[str], suit: int) -> float:
        """The greatest length that is expected of one of some seats."""
        return max((self.count([seat], suit) for seat in seats), default=0)

    def holds(self, seats: list[str], cards: int) -> float:
        """The chance that some seats hold any of some cards."""
        return 1 - prod(1 - self.count(seats, card) for card in each(cards & self.unseen))

    def is_master(self, card: int) -> bool:
        """Whether the opponents are all but sure to have no higher card in the suit."""
        return self.holds(self.opponents, above(card)) < 1 - SURE

    def ruffs(self, seats: Iterable[str], suit: int, best: int = 0) -> float:
        """The chance that one of some seats can ruff a suit, over the best card so far."""
        trumps = self.trumps & ~suit & -(best or 1)
        if not trumps & self.unseen:
            return 0
        return 1 - prod(1 - (1 - self.holds([seat], suit)) * self.holds([seat], trumps) for seat in seats)

    def beats(self, card: int) -> bool:
        """Whether a card would be winning the trick."""
        return card > self.best and bool(card & (self.led | self.trumps) or not self.led)

    def wins(self, card: int) -> float:
        """The chance that the side takes the trick after a card, if those to come play their best."""
        suit = self.led or LANE_OF[card]
        best, ours = (card, True) if self.beats(card) else (self.best, self.ours)
        friends = [seat for seat in self._waiting if seat in self.partners]
        enemies = [seat for seat in self._waiting if seat in self.opponents]
        unruffed, left = 0.0, 1.0
        for higher in reversed(each(above(best) & suit & self.unseen)):
            friend, enemy = self.count(friends, higher), self.count(enemies, higher)
            unruffed, left = unruffed + left * friend, left * (1 - friend - enemy)
        we_ruff, they_ruff = self.ruffs(friends, suit, best), self.ruffs(enemies, suit, best)
        return we_ruff * (1 - they_ruff / 2) + (1 - we_ruff) * (1 - they_ruff) * (unruffed + left * ours)

    def use(self, card: int) -> float:
        """The points that a card should bring later: as a master, a long card or the guard of another."""
        holding = self.hand & LANE_OF[card]
        return self._promise(holding) - self._promise(holding ^ card)

    def _promise(self, holding: int) -> float:
        """The points that a holding should win."""
        if self.capot:
            dead = self.taker and holding and not self.is_master(top(holding))
            return 0 if dead else CAPOT_TRICK * sum(self._makes(card, holding) for card in each(holding))
        trick = _TRICK if self.trumps else _PLAIN_TRICK
        return sum(self._makes(card, holding) * (trick + self.points[card]) for card in each(holding))

    def _makes(self, card: int, holding: int) -> float:
        """The chance that a card of a holding wins a trick, when the suit is played from the top."""
        suit, higher = LANE_OF[card], self.count(self.opponents, above(card))
        rounds, guards = (holding & above(card)).bit_count(), (holding & card - 1).bit_count()
        if rounds:  # the opponents' cards may fall under those above it
            higher *= min(1, max(0, self.longest(self.opponents, suit) + 1 - rounds) / 2)
        chance: float = _GUARDED**higher * min(1, max(0, guards + 1 - higher))
        if card & self.trumps:
            return (1 + chance) / 2
        if self.capot and self.taker:
            return chance
        if self.they_have_trumps:
            gone = (suit & ~(self.hand | self.unseen)).bit_count() / (len(self._chances) + 1)
            return chance * _UNRUFFED[min(rounds + round(higher) + round(gone), len(_UNRUFFED) - 1)]
        return chance if self.trumps else chance * _REACHED ** (rounds + 1)
