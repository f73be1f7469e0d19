"""A `View` converted to the numbers and counts that the quick player uses.

Seats are numbers: declarer is 0, the opening leader 1 and dummy 2. Ranks run from 2 to 14.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from weakref import ref

from bidsys.games import BRIDGE, SUITS, Auction, Card
from bidsys.games.cards import SUIT_WORDS
from bidsys.play.view import View
from bidsys.threads import cached_property

if TYPE_CHECKING:
    from bidsys.system import System

DECLARER, DUMMY = 0, 2
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = {letter: ACE - place for place, letter in enumerate(BRIDGE.deck.ranks)}
LETTERS = {rank: letter for letter, rank in RANKS.items()}
_BOOK = 6


class PlayedCard(NamedTuple):
    """A card, and the seat that played it."""

    seat: int
    suit: str
    rank: int


class Shown(NamedTuple):
    """What a player's calls showed: the likely high-card points, and the least and most in each suit."""

    points: float
    lengths: dict[str, tuple[float, float]]


_NOTHING = Shown(10, dict.fromkeys(SUITS, (0, 13)))


@lru_cache(maxsize=8)
def _shown_by_seat(auction: Auction, *systems: "ref[System]") -> dict[str, Shown]:
    """What each seat showed. The references are weak, so that this cache keeps no system in memory."""
    north_south, east_west = (system() for system in systems)
    assert north_south
    last = {meaning.seat: meaning for meaning in north_south.read(auction, opponents=east_west)}
    return {
        seat: Shown(meaning.mean("hcp"), {suit: meaning.range(SUIT_WORDS[suit]) for suit in SUITS})
        for seat, meaning in last.items()
    }


class Knowledge:
    """All that the hand on turn knows, once dummy is down.

    Attributes:
        me: The hand on turn. `left`, `partner` and `right` are the others.
        trump: The trump suit, or an empty string at notrump.
        hands: For each of the two visible hands, the ranks in each suit, from the highest.
        hidden: The two other seats.
        out: The ranks in each suit that the two hidden hands hold between them.
        tricks: The complete tricks, and `trick` the one in progress.
        gone: The ranks that each seat has played in each suit.
        voids: The pairs of a seat and a suit in which it has shown out.
        needed: The tricks that this side still needs, to make or to defeat the contract.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        first = BRIDGE.seats.index(view.declarer)
        self.names = BRIDGE.seats[first:] + BRIDGE.seats[:first]
        self.me = self.names.index(view.turn)
        self.left, self.partner, self.right = ((self.me + steps) % 4 for steps in (1, 2, 3))
        self.declaring = self.me % 2 == 0
        self.trump = "" if view.contract.strain == "NT" else view.contract.strain
        self.hands = {self.names.index(seat): _by_suit(cards) for seat, cards in view.hands.items()}
        self.mine = self.hands[self.me]
        self.hidden = [seat for seat in range(4) if seat not in self.hands]
        self.out = _by_suit(view.unseen())
        played = [
            PlayedCard(self.names.index(seat), card.suit, RANKS[card.rank]) for seat, card in view.played
        ]
        self.tricks = [played[start : start + 4] for start in range(0, 4 * len(view.tricks), 4)]
        self.trick = played[4 * len(view.tricks) :]
        self.gone: list[dict[str, list[int]]] = [{suit: [] for suit in SUITS} for _ in range(4)]
        for seat, suit, rank in played:
            self.gone[seat][suit].append(rank)
        rounds = [*self.tricks, self.trick]
        self.voids = {(card.seat, led[0].suit) for led in rounds for card in led if card.suit != led[0].suit}
        self.tricks_left = 13 - len(self.tricks)
        contract = _BOOK + view.contract.level
        self.needed = (contract if self.declaring else 14 - contract) - view.won(view.turn)

    def size(self, seat: int) -> int:
        """How many cards a seat has left."""
        return self.tricks_left - self.has_played(seat)

    def has_played(self, seat: int) -> bool:
        """Whether a seat has played to this trick."""
        return any(card.seat == seat for card in self.trick)

    def rounds(self, suit: str) -> list[list[PlayedCard]]:
        """The complete tricks to which a suit was led."""
        return [trick for trick in self.tricks if trick[0].suit == suit]

    def shown(self, seat: int) -> Shown:
        """What a seat's calls showed."""
        return self._shown_by_seat.get(self.names[seat], _NOTHING)

    @cached_property
    def _shown_by_seat(self) -> dict[str, Shown]:
        systems = self.view.systems
        return _shown_by_seat(self.view.auction, ref(systems["N"]), ref(systems["E"])) if systems else {}

    @cached_property
    def master(self) -> PlayedCard:
        """The card that is winning this trick, which must have begun."""
        led = self.trick[0].suit
        return max(self.trick, key=lambda card: (card.suit == self.trump, card.suit == led, card.rank))

    def beats(self, suit: str, rank: int) -> bool:
        """Whether a card would beat those played to this trick so far."""
        return rank > self.master.rank if suit == self.master.suit else suit == self.trump

    def is_master(self, suit: str, rank: int) -> bool:
        """Whether the opponents can have no higher card of a suit."""
        theirs = self.out[suit][:1] + ([] if self.declaring else self.hands[DUMMY][suit][:1])
        return all(rank > other for other in theirs)

    def sequences(self, suit: str) -> list[list[int]]:
        """My cards of a suit in groups of equals, from the highest."""
        others = self.out[suit] + [card.rank for card in self.trick if card.suit == suit]
        others += [rank for seat, hand in self.hands.items() if seat != self.me for rank in hand[suit]]
        groups: dict[int, list[int]] = {}
        for rank in self.mine[suit]:
            groups.setdefault(sum(other > rank for other in others), []).append(rank)
        return list(groups.values())


def _by_suit(cards: tuple[Card, ...]) -> dict[str, list[int]]:
    return {suit: [RANKS[card.rank] for card in cards if card.suit == suit] for suit in SUITS}
