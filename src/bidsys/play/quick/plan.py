"""Declarer's count of winners, losers, ruffs and entries."""

from bidsys.games import SUITS
from bidsys.play.quick.combinations import ABSENT, after_round, cashable, is_entry, top_tricks
from bidsys.play.quick.knowledge import DECLARER, DUMMY
from bidsys.play.quick.odds import DealOdds
from bidsys.threads import cached_property


class Plan:
    """What declarer counts before each card.

    Attributes:
        tops: The top tricks of each suit.
        long: The hand with more trumps, and `short` the other.
        enemy_trumps: How many trumps the defenders have left.
    """

    def __init__(self, suits: DealOdds) -> None:
        self.suits, self.known = suits, suits.known
        self.tops = {suit: top_tricks(odds.worst_case) for suit, odds in suits.items()}
        self.long = DUMMY if suits.trumps(DUMMY) > suits.trumps(DECLARER) else DECLARER
        self.short = DUMMY - self.long
        self.enemy_trumps = len(self.known.out[self.known.trump]) if self.known.trump else 0
        self.side_suits = [suit for suit in SUITS if suit != self.known.trump]

    def held(self, seat: int, suit: str) -> int:
        """The length of a suit in declarer's hand or in dummy."""
        return len(self.known.hands[seat][suit])

    def length(self, suit: str) -> int:
        """The length of a suit in whichever of our two hands has more of it."""
        return max(self.held(DECLARER, suit), self.held(DUMMY, suit))

    def stoppers(self, suit: str) -> int:
        """How many of the highest remaining cards of a suit are ours."""
        return min(len(self.suits[suit].worst_case.partition("1")[0]), self.length(suit))

    @cached_property
    def cashable(self) -> int:
        """The tricks that the hand on lead could cash now."""
        return cashable([odds.worst_case for odds in self.suits.values()], str(self.known.me))

    def cashable_after(self, suit: str, rank: int, winner: int) -> int:
        """The tricks that our hand `winner` could cash after winning the trick to which I play this card.

        A partner who is still to play to my lead wins with the cheapest master, or else plays low.
        """
        known, me, partner = self.known, str(self.known.me), str(self.known.partner)
        partners = winner == known.partner
        layouts = {each: odds.worst_case for each, odds in self.suits.items()}
        layout = layouts[suit]
        card = [index for index, seat in enumerate(layout) if seat == me][known.mine[suit].index(rank)]
        third = ABSENT
        if len(known.trick) < 2 and (not known.trick or known.trick[0].suit == suit):
            third = layout.rfind(partner, 0, layout.find("1") % ABSENT) if partners else layout.rfind(partner)
        if len(known.trick) == 3 or (known.trick and known.trick[0].suit != suit):
            layouts[suit] = layout[:card] + layout[card + 1 :]
        else:
            layouts[suit] = after_round(layout, card, third)
        return cashable(list(layouts.values()), str(winner))

    def entries(self, seat: int, but: str = "") -> int:
        """The number of suits, other than `but`, in which a hand has an entry."""
        return sum(is_entry(odds.worst_case, str(seat)) for suit, odds in self.suits.items() if suit != but)

    @cached_property
    def slow_tricks(self) -> dict[str, float]:
        """What finesses and length would add to the top tricks of each suit."""
        known = self.known
        led = known.trick[0].suit if known.trick else ""
        return {
            suit: max(0, odds.tricks(DECLARER) - self.tops[suit])
            if suit != led and self.tops[suit] < self.length(suit)
            else 0
            for suit, odds in self.suits.items()
        }

    def tricks_needing_entries(self, seat: int, but: str) -> float:
        """The slow tricks, up to two, in the side suits other than `but` in which this hand is the longer."""
        longer = [suit for suit in self.side_suits if self.held(seat, suit) > self.held(DUMMY - seat, suit)]
        return min(2, sum(self.slow_tricks[suit] for suit in longer if suit != but))

    def quick_losers(self, suit: str) -> int:
        """The tricks that the opponents could cash in a suit if they had the lead."""
        layout = self.suits[suit].worst_case
        theirs = len(layout) - len(layout.lstrip("1"))
        if self.suits.trumps(self.long):
            ruffers = [seat for seat in (DECLARER, DUMMY) if self.suits.trumps(seat)]
            return min(theirs, *(self.held(seat, suit) for seat in ruffers))
        return self.suits[suit].longest if theirs >= self.length(suit) else theirs

    def side_suit_losers(self, but: str = "") -> int:
        """The total quick losers in the side suits other than `but`."""
        return sum(self.quick_losers(suit) for suit in self.side_suits if suit != but)

    def ruffs(self, suit: str, seat: int) -> float:
        """The losers of a side suit that a hand could ruff, once it is void."""
        if suit == self.known.trump:
            return 0
        winners = self.tops[suit] + self.slow_tricks[suit] / 2
        spare = self.held(DUMMY - seat, suit) - max(self.held(seat, suit), winners)
        return max(0, min(spare, self.suits.trumps(seat), 4 - self.held(seat, suit)))

    @cached_property
    def ruffs_wanted(self) -> float:
        """The ruffs to take in the short hand, before its trumps are gone."""
        ruffs = (
            self.ruffs(s, self.short) * (1, 1, 0.8, 0.3)[min(3, self.held(self.short, s))] for s in SUITS
        )
        return min(sum(ruffs), self.suits.trumps(self.short))

    def discards(self, suit: str) -> int:
        """The quick losers that could be discarded on the top tricks of a side suit."""
        seat = min(DECLARER, DUMMY, key=lambda seat: self.held(seat, suit))
        if not self.suits.trumps(seat):
            return 0
        losers = (
            self.quick_losers(other)
            for other in self.side_suits
            if other != suit
            and self.held(seat, other) <= self.held(DUMMY - seat, other) + (seat == self.long)
        )
        return max(0, min(self.tops[suit] - self.held(seat, suit), sum(losers)))
