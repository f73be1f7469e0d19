"""Opening leads by the sheet, read in both directions: the card that a hand leads, and what a card shows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Auction, Card, Hand
from bidsys.games.game import CallsLike
from bidsys.games.names import names
from bidsys.play.laws import laws_of
from bidsys.text import quoted
from bidsys.threads import cached_property
from bidsys.translations import N_

if TYPE_CHECKING:
    from bidsys.rules import Agreement, LeadRule, Position
    from bidsys.system import System

_RANKS = BRIDGE.deck.ranks
_NAMED = ("ace", "king", "queen", "jack", "ten", "nine")


@dataclass(frozen=True)
class LeadMeaning:
    """What an opening lead shows in its suit. `read_lead` makes one.

    Attributes:
        strain: That of the contract.
    """

    card: Card
    seat: str
    strain: str
    _system: "System" = field(repr=False)
    _position: "Position" = field(repr=False, compare=False)

    @cached_property
    def _holdings(self) -> "dict[str, Agreement | None]":
        """Each holding from which the sheet leads this card, and the rule by which it does."""
        carding, rank = self._system.program.carding, self.card.rank
        led = ((holding, *carding.lead(holding, self.strain)) for holding in _holdings_with(rank))
        return {holding: rule for holding, chosen, rule in led if chosen == rank}

    @property
    def _rules(self) -> "list[Agreement]":
        used = set(self._holdings.values())
        return [rule for rule in self._system.program.carding.cards if rule in used]

    @property
    def rules(self) -> "tuple[LeadRule, ...]":
        """The rules that lead this card, in order."""
        return tuple(rule.ref for rule in self._rules)

    @property
    def says(self) -> str:
        """Their words."""
        return " / ".join(filter(None, dict.fromkeys(_says(rule, self._system) for rule in self._rules)))

    @property
    def outside(self) -> bool:
        """Whether the sheet leads this card from no holding at all."""
        return not self._holdings

    @property
    def shows(self) -> tuple[str, ...]:
        """The suit's length, and the cards that are promised or denied.

        A short suit would spoil every promise, so promises are those of three cards or more.
        """
        if self.outside:
            return ()
        words, (suit, rank) = names(self._system.lang), self.card
        others = {word: each for word in _NAMED if (each := BRIDGE.deck.rank_words[word]) != rank}
        lengths = _spans(sorted(set(map(len, self._holdings))))
        facts = [] if lengths == ["1+"] else [words.length(words.either(lengths), suit)]
        longer = [holding for holding in self._holdings if len(holding) >= 3]

        def promised(*either: str) -> bool:
            return bool(longer) and all(any(others[word] in cards for word in either) for cards in longer)

        promise = N_("has {}" if len(longer) == len(self._holdings) else "has {} unless the suit is short")
        if held := list(filter(promised, others)):
            facts.append(words.phrase(promise, words.cards(held, suit)))
        elif pair := next((pair for pair in combinations(others, 2) if promised(*pair)), None):
            either = words.phrase("{} or {}", words.ranks[pair[0]], words.cards(pair[1:], suit))
            facts.append(words.phrase(promise, either))
        denied = [word for word, each in others.items() if all(each not in cards for cards in self._holdings)]
        return (*facts, words.phrase("denies {}", words.cards(denied, suit))) if denied else tuple(facts)

    def allows(self, hand: Hand | str) -> bool:
        """Whether a hand that chose this suit would lead this card."""
        held, (suit, rank), carding = BRIDGE.hand(hand), self.card, self._system.program.carding
        if not held[suit]:
            return False
        cashing = (rule for rule in carding.suits if rule.cashes and rule.applies(self.strain))
        return rank == carding.lead(held[suit], self.strain)[0] or (
            rank == held[suit][0] and any(self._position.may_lead(held, suit, rule) for rule in cashing)
        )


@dataclass(frozen=True, slots=True)
class Lead:
    """The opening lead that a hand makes. `opening_lead` makes one.

    Attributes:
        says: The words of `rule`, which chose the card within its suit. Without one, the lowest is led.
        suit_says: The words of `suit_rule`, which chose the suit. Without one, the longest is led.
        meaning: What the others learn from the card.
        cashes: Whether `suit_rule` wants a winner led, whatever card is agreed.
    """

    card: Card
    seat: str
    says: str
    rule: "LeadRule | None"
    suit_says: str
    suit_rule: "LeadRule | None"
    meaning: LeadMeaning
    cashes: bool = False


def opening_lead(
    system: "System",
    hand: Hand | str,
    auction: Auction | CallsLike,
    dealer: str = "N",
    vulnerable: str = "None",
    *,
    opponents: "System | None" = None,
) -> Lead:
    """The card that a hand leads after an auction. `opponents` is the system of declarer's side.

    >>> import bidsys
    >>> lead = opening_lead(bidsys.load("sayc"), "K8532.Q4.J96.T73", "1NT P 3NT all pass")
    >>> str(lead.card), lead.says
    ('S3', 'Fourth best')

    Raises:
        BidsysError: If the auction has not ended in a contract of bridge.
    """
    calls, seat = _ended(system, auction, dealer, vulnerable)
    held, strain, carding = BRIDGE.hand(hand), calls.last_bid.strain, system.program.carding
    # Of two suits that fit a rule: the longer, then the one with more honours, then the higher.
    suits = sorted((suit for suit in SUITS if held[suit]), key=lambda suit: _size(held[suit]), reverse=True)
    position = _leaders_turn(system, calls, seat, opponents)
    choices = ((suit, rule) for rule in carding.suits if rule.applies(strain) for suit in suits)
    suit, for_suit = next((each for each in choices if position.may_lead(held, *each)), (suits[0], None))
    rank, for_card = carding.lead(held[suit], strain)
    cashes = bool(for_suit and for_suit.cashes)
    if cashes and not _RANKS.startswith(held[suit][: held[suit].index(rank) + 1]):
        rank, for_card = held[suit][0], None
    return Lead(
        card=Card(suit, rank),
        seat=seat,
        says=_says(for_card, system),
        rule=for_card.ref if for_card else None,
        suit_says=_says(for_suit, system),
        suit_rule=for_suit.ref if for_suit else None,
        meaning=LeadMeaning(Card(suit, rank), seat, strain, system, position),
        cashes=cashes,
    )


def _leaders_turn(system: "System", calls: Auction, seat: str, opponents: "System | None") -> "Position":
    """Conditions speak for the player to call, so they are read at the leader's last turn."""
    turn = max(index for index in range(len(calls.calls) + 1) if calls.seat_at(index) == seat)
    return system.position(calls.calls[:turn], calls.dealer, calls.vulnerable, opponents)


def read_lead(
    system: "System", card: Card | str, auction: Auction | CallsLike, dealer: str = "N"
) -> LeadMeaning:
    """What an opening lead shows, if the defenders play a system.

    >>> import bidsys
    >>> read_lead(bidsys.load("sayc"), "HK", "1NT all pass").shows[0]
    'has the ace or the queen of hearts unless the suit is short'

    Raises:
        BidsysError: If there is no such card, or the auction has not ended in a contract of bridge.
    """
    calls, seat = _ended(system, auction, dealer, "None")
    return LeadMeaning(
        BRIDGE.deck.card(card), seat, calls.last_bid.strain, system, _leaders_turn(system, calls, seat, None)
    )


def _ended(
    system: "System", auction: Auction | CallsLike, dealer: str, vulnerable: str
) -> tuple[Auction, str]:
    """An auction that has a contract, and the seat on lead."""
    from bidsys.system import auction_of  # the laws of play can be imported without the engine

    if getattr(system, "game", None) is not BRIDGE:
        raise BidsysError(f"leads are those of a System for bridge, not of {quoted(system)}")
    calls = auction_of(system.game, auction, dealer, vulnerable)
    if not calls.is_over:
        raise BidsysError(f"nobody is on lead: the auction {quoted(calls, 200)} is not over. Add 'all pass'")
    if calls.contract is None:
        raise BidsysError("nobody is on lead: the deal was passed out")
    return calls, laws_of(BRIDGE).leader(calls)


def _says(rule: "Agreement | None", system: "System") -> str:
    if rule is None:
        return ""
    text: str = rule.says
    if system.lang in (None, rule.language):
        return text
    return system.program.translated(text, system.lang)


def _size(holding: str) -> tuple[int, int]:
    return len(holding), sum(rank in holding for rank in _RANKS[:5])


def _holdings_with(rank: str) -> Iterator[str]:
    for length in range(1, len(_RANKS) + 1):
        yield from ("".join(ranks) for ranks in combinations(_RANKS, length) if rank in ranks)


def _spans(lengths: list[int]) -> list[str]:
    """Some rising numbers as ranges. Where the longest is one that hardly occurs, the last is left open.

    >>> _spans([1, 3, 4, 5]), _spans([2, 3, 4, 5, 6, 7, 8])
    (['1', '3-5'], ['2+'])
    """
    firsts = [length for length in lengths if length - 1 not in lengths]
    lasts = [length for length in lengths if length + 1 not in lengths]
    return [
        f"{first}+" if last >= 8 else str(first) if first == last else f"{first}-{last}"
        for first, last in zip(firsts, lasts, strict=True)
    ]
