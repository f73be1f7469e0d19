"""How the unseen cards of a suit may lie, and what each play in it is then worth."""

from collections.abc import Iterator
from itertools import product
from math import comb
from typing import NamedTuple

from bidsys.games import SUITS
from bidsys.play.quick.combinations import ABSENT, ORDERS, outcome, tricks
from bidsys.play.quick.knowledge import DUMMY, LETTERS, TEN, Knowledge
from bidsys.play.signals import system_of
from bidsys.threads import cached_property

_PLACED = 3  # every placement is tried for this many of the highest unseen cards
_MOST_LAYOUTS = 22
_UNLIKELY = 0.03  # the odds of a holding that the calls or the lead denied
_ROTATED = str.maketrans("0123", "3012")


class CardOutcome(NamedTuple):
    """The result of a card: the tricks in its suit, and my chance and partner's of winning this round."""

    tricks: float
    mine: float
    partners: float

    @property
    def ours(self) -> float:
        """The chance that our side wins this round."""
        return self.mine + self.partners


class SuitOdds:
    """The likely layouts of one suit, as the hand on turn sees it.

    Attributes:
        splits: For each number of unseen cards, the chance that the first hidden hand holds that many.
    """

    def __init__(self, known: Knowledge, suit: str) -> None:
        self.known, self.suit = known, suit
        self.mine, self.out = known.mine[suit], known.out[suit]
        self.splits = self._splits()
        self._holders = {rank: str(seat) for seat, hand in known.hands.items() for rank in hand[suit]}
        if known.trick and known.trick[0].suit == suit:
            self._holders |= {card.rank: str(card.seat) for card in known.trick if card.suit == suit}
        self._ranks = sorted([*self._holders, *self.out], reverse=True)

    def _splits(self) -> list[float]:
        """The chance of each split, from the vacant places and the lengths that the calls showed."""
        known, count = self.known, len(self.out)
        others = [suit for suit in SUITS if suit != self.suit]
        vacant = [known.size(seat) - sum(_placed(known, seat, s) for s in others) for seat in known.hidden]
        weights = []
        for held in range(count + 1):
            weight = 1.0
            for seat, cards, room in zip(known.hidden, (held, count - held), vacant, strict=True):
                least, most = known.shown(seat).lengths[self.suit]
                weight *= comb(max(room, 0), cards) + 1e-6
                weight *= 1 if least <= cards + len(known.gone[seat][self.suit]) <= most else _UNLIKELY
                weight *= not (cards and (seat, self.suit) in known.voids)
            weights.append(weight)
        return [weight / sum(weights) for weight in weights]

    def lengths(self, seat: int) -> list[tuple[int, float]]:
        """Each number of cards that a seat may have left, with its chance."""
        if seat in self.known.hands:
            return [(len(self.known.hands[seat][self.suit]), 1.0)]
        return list(enumerate(self.splits if seat == self.known.hidden[0] else self.splits[::-1]))

    def length(self, seat: int) -> float:
        """The average number of cards that a seat has left in the suit."""
        return sum(cards * chance for cards, chance in self.lengths(seat))

    def short(self, seat: int, most: int = 0) -> float:
        """The chance that a seat has at most `most` cards in the suit: by default, that it is void."""
        return sum(chance for cards, chance in self.lengths(seat) if cards <= most)

    @cached_property
    def longest(self) -> int:
        """The length to allow for in the longer hidden hand."""
        count, chance = len(self.out), 0.0
        for cards in range(count, count // 2, -1):
            chance += self.splits[cards] + self.splits[count - cards]
            if chance >= 0.35:
                return cards
        return (count + 1) // 2

    @cached_property
    def layouts(self) -> list[tuple[str, float]]:
        """A small representative sample of the suit's layouts, each with its chance."""
        found: dict[str, float] = {}
        for layout, weight in self._every_layout():
            found[layout] = found.get(layout, 0) + weight
        total = sum(found.values())
        if len(found) <= _MOST_LAYOUTS:
            return [(layout, weight / total) for layout, weight in found.items()]
        chosen, reached, taken = [], 0.5, 0
        for layout, weight in found.items():  # systematic sampling, by cumulative chance
            reached += weight / total * _MOST_LAYOUTS
            if int(reached) > taken:
                chosen.append((layout, (int(reached) - taken) / _MOST_LAYOUTS))
                taken = int(reached)
        return chosen

    def _every_layout(self) -> Iterator[tuple[str, float]]:
        first, second = map(str, self.known.hidden)
        high, low = self.out[:_PLACED], self.out[_PLACED:]
        honour_odds = self._honour_odds()
        placings = []
        for seats in product((first, second), repeat=len(high)):
            points = sum(max(0, rank - TEN) for rank, seat in zip(high, seats, strict=True) if seat == first)
            placings.append((seats, seats.count(first), honour_odds**points))
        totals = [
            sum(weight * comb(len(low), held - count) for _, count, weight in placings if held >= count)
            for held in range(len(self.splits))
        ]
        for seats, count, weight in placings:
            for small in range(len(low) + 1):
                if (chance := self.splits[count + small]) < 0.005:
                    continue
                dealt = (
                    first if (n + 1) * small // len(low) > n * small // len(low) else second
                    for n in range(len(low))
                )
                holders = self._holders | dict(zip(self.out, (*seats, *dealt), strict=True))
                chance *= weight * comb(len(low), small) / totals[count + small] * self._fits_lead(holders)
                yield "".join([holders[rank] for rank in self._ranks]), chance

    def _honour_odds(self) -> float:
        """How much likelier the first hidden hand is than the second to hold a point."""
        known = self.known
        due = [
            known.shown(seat).points - sum(max(0, r - TEN) for rs in known.gone[seat].values() for r in rs)
            for seat in known.hidden
        ]
        surplus = sum(due) - sum(max(0, rank - TEN) for ranks in known.out.values() for rank in ranks)
        first, second = (max(1.5, points - surplus / 2) for points in due)
        return float((first / second) ** 0.45)

    def _fits_lead(self, holders: dict[int, str]) -> float:
        """A layout's weight, which is small if partner's opening lead of an honour contradicts it."""
        known = self.known
        lead = (known.tricks[0] if known.tricks else known.trick)[0]
        if lead.seat != known.partner or lead.suit != self.suit or lead.rank < TEN:
            return 1
        ranks = {rank for rank, seat in holders.items() if seat == "1"}.union(known.gone[1][self.suit])
        holding = "".join(LETTERS[rank] for rank in sorted(ranks, reverse=True))
        carding = system_of(known.view, known.view.turn).program.carding
        return 1 if carding.lead(holding, known.view.contract.strain)[0] == LETTERS[lead.rank] else _UNLIKELY

    def index(self, rank: int) -> int:
        """A card's place in the layouts."""
        return self._ranks.index(rank)

    def tricks(self, side: int, without: int = 0) -> float:
        """The tricks of a seat's side if it always has the lead, perhaps `without` one of my cards."""
        card = self.index(without) if without else ABSENT
        layouts = self._for(side)
        return sum(chance * tricks(layout[:card] + layout[card + 1 :]) for layout, chance in layouts)

    def play(self, side: int, rank: int) -> CardOutcome:
        """The result if I lead or follow with a card.

        The tricks are counted for the side of the seat `side`.
        """
        known, turn = self.known, side % 2
        cards = [self.index(c.rank) if c.suit == self.suit else ABSENT for c in known.trick]
        cards.append(self.index(rank))
        order = ORDERS[(known.me - len(known.trick) - turn) % 4]
        partner = str((known.partner - turn) % 4)
        total = mine = partners = 0.0
        for layout, chance in self._for(side):
            value, winner = outcome(layout, order, cards)
            total += chance * value
            mine += chance * (winner == cards[-1])
            partners += chance * (layout[winner] == partner)
        return CardOutcome(total, mine, partners)

    def _for(self, side: int) -> list[tuple[str, float]]:
        return self._rotated if side % 2 else self.layouts

    @cached_property
    def _rotated(self) -> list[tuple[str, float]]:
        return [(layout.translate(_ROTATED), chance) for layout, chance in self.layouts]

    @cached_property
    def worst_case(self) -> str:
        """For declarer: the layout in which one opponent has the length and all the high cards."""
        ours = {rank: str(seat) for seat in (0, DUMMY) for rank in self.known.hands[seat][self.suit]}
        holders = ours | dict.fromkeys(self.out[: self.longest], "1")
        return "".join(holders[rank] for rank in sorted(holders, reverse=True))


def _placed(known: Knowledge, seat: int, suit: str) -> int:
    """How many cards of a suit a hidden hand is known to have left."""
    if (seat, suit) in known.voids:
        return 0
    if any((other, suit) in known.voids for other in known.hidden):
        return len(known.out[suit])
    promised = int(known.shown(seat).lengths[suit][0]) - len(known.gone[seat][suit])
    return max(0, min(promised, len(known.out[suit])))


class DealOdds(dict[str, SuitOdds]):
    """The `SuitOdds` of each suit, and the chances of ruffs."""

    def __init__(self, known: Knowledge) -> None:
        super().__init__({suit: SuitOdds(known, suit) for suit in SUITS})
        self.known = known

    def trumps(self, seat: int) -> float:
        """How many trumps a seat has left, on average."""
        return self[self.known.trump].length(seat) if self.known.trump else 0

    def ruffs(self, seat: int, suit: str, after: int = 0) -> float:
        """The chance that a seat can ruff a suit, now or `after` some rounds."""
        trump = self.known.trump
        return self[suit].short(seat, after) * (1 - self[trump].short(seat)) if trump and suit != trump else 0

    def ruffed(self, suit: str, after: int = 0) -> float:
        """The chance that an opponent who is still to play can ruff a suit, now or `after` some rounds."""
        known = self.known
        seats = [seat for seat in (known.left, known.right) if after or not known.has_played(seat)]
        return min(1, sum(self.ruffs(seat, suit, after) for seat in seats))
