"""Where the unseen cards may lie, given the cards that are known and what the auction has shown.

People misbid, so that no deal may fit. The calls are then believed less, a step at a time and for as few
seats as will do, until deals turn up. The last step believes nothing, and so cannot fail.
"""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import numpy as np

from bidsys.errors import DealError
from bidsys.games import PASS, Auction, Card, Deal, Game
from bidsys.rules import HandSet, Meaning, Position, any_hand
from bidsys.rules.logic.hand_set import anything
from bidsys.sampling.batch import Batch
from bidsys.sampling.bits import Cards, card_bits, written
from bidsys.sampling.dealer import Dealer
from bidsys.sampling.given import Given
from bidsys.sampling.hand_pool import HandPool
from bidsys.sampling.seat_requests import Choice, SeatRequest
from bidsys.sampling.shuffle import assemble, branch

_FIRST_BATCH, _LARGEST_BATCH = 512, 16_384
_TESTED_AT_ONCE = 128
_ENOUGH_DEALS = 4  # the deals that must turn up at a time for a belief to be kept
_TRIES_PER_TEST = 100  # putting a deal to the rules may take as long as this many tries


class _Turn(NamedTuple):
    """A call's meaning, and the position in which it was made."""

    position: Position
    meaning: Meaning


@dataclass(frozen=True)
class _Belief:
    """What a hand is taken to be: one of a set, that would also make some calls."""

    known: HandSet
    choices: Sequence[Choice] = ()


@dataclass
class Layouts:
    """Endless deals, of which all that fit are equally likely.

    Attributes:
        held: The cards that each seat is known to have been dealt. No card stands twice.
        position: The same auction with the systems of both sides. Without it the calls say nothing.
        patience: The tries in which a few deals must turn up, or else the calls are believed less.
        trusted: The seats whose calls keep their meaning until doubting all the others' has failed.
        relaxed: The seats whose calls have been outside the system, or could not be believed in full.
        tested: How many deals have been put to the rules so far.
    """

    auction: Auction
    held: Mapping[str, Iterable[Card]]
    position: Position | None
    seed: int
    patience: int = 100_000
    trusted: Container[str] = ()
    relaxed: set[str] = field(default_factory=set, init=False)
    tested: int = field(default=0, init=False)

    def __iter__(self) -> Iterator[Deal]:
        game = self.auction.game
        given = {seat: Given(named=card_bits(self.held.get(seat, ()), game.deck)) for seat in game.seats}
        turns = self._turns([seat for seat in game.seats if given[seat].size < game.deck.hand_size])
        self.relaxed.update(seat for seat in turns if any(turn.meaning.outside for turn in turns[seat]))
        ranked = {seat: _beliefs_in(turns.get(seat, ()), game) for seat in game.seats}
        yield from self._deals(given, {seat: own[0] for seat, own in ranked.items()}, self.seed)
        bidders = {seat for seat in turns if any(turn.meaning.call is not PASS for turn in turns[seat])}
        for number, beliefs in enumerate(_weaker_beliefs(ranked, given, bidders, self.auction, self.trusted)):
            doubted = {seat for seat in beliefs if beliefs[seat] is not ranked[seat][0]}
            for deal in self._deals(given, beliefs, branch(self.seed, number)):
                self.relaxed |= doubted
                yield deal

    def _turns(self, seats: Sequence[str]) -> dict[str, list[_Turn]]:
        """The calls of some seats, each in its position."""
        turns: dict[str, list[_Turn]] = {seat: [] for seat in seats}
        if self.position:
            position = self.position.start
            for call in self.auction.calls:
                turns.get(position.auction.turn, []).append(_Turn(position, position.meaning(call)))
                position = position.after(call)
        return turns

    def _deals(self, given: Mapping[str, Given], beliefs: Mapping[str, _Belief], seed: int) -> Iterator[Deal]:
        """Deals for as long as they are not too rare."""
        game = self.auction.game
        requests = [SeatRequest(seat, given[seat], beliefs[seat].known, outlined=True) for seat in game.seats]
        try:
            dealer = Dealer(requests, game, seed, self.auction.exposed)
        except DealError:
            return
        size, work, patience = _FIRST_BATCH, 0, self.patience
        found: list[Deal] = []
        while work < patience:
            hands = dealer.attempt(size)
            work, size = work + size, min(2 * size, _LARGEST_BATCH)
            for start in range(0, len(hands[game.seats[0]]), _TESTED_AT_ONCE):
                some = {seat: cards[start : start + _TESTED_AT_ONCE] for seat, cards in hands.items()}
                found += _making_the_calls(some, beliefs, game)
                self.tested += (count := len(some[game.seats[0]]))
                work += _TRIES_PER_TEST * count
                if len(found) >= _ENOUGH_DEALS:
                    yield from found
                    found, work, patience = [], 0, 10 * self.patience  # bad luck must not end a stream
                elif work >= patience:
                    return


def _making_the_calls(hands: Mapping[str, Cards], beliefs: Mapping[str, _Belief], game: Game) -> list[Deal]:
    kept = np.ones(len(hands[game.seats[0]]), np.bool_)
    for seat, belief in beliefs.items():
        batch = Batch(belief.known.space, hands[seat])
        for choice in belief.choices:
            kept = choice.made_by(batch, kept)
    holdings = (written(hands[seat][kept], game.deck) for seat in game.seats)
    return [assemble(each, game) for each in zip(*holdings, strict=True)]


def _beliefs_in(turns: Sequence[_Turn], game: Game) -> list[_Belief]:
    """What may be believed of a player's hand, from the most that the calls say down to nothing.

    The steps are the very calls, their meaning, the meaning without the last call, and the shapes alone.
    """
    shown = [turn.meaning.hands for turn in turns]
    sets = [*shown[:-3:-1], *(anything(known.space, known.shapes) for known in shown[-1:]), any_hand(game)]
    beliefs = [_Belief(known) for known in dict.fromkeys(sets)]
    if turns and not any(turn.meaning.outside for turn in turns):
        beliefs.insert(0, _Belief(shown[-1], [Choice(turn.position, turn.meaning.read_as) for turn in turns]))
    return beliefs


def _weaker_beliefs(
    ranked: Mapping[str, list[_Belief]],
    given: Mapping[str, Given],
    bidders: set[str],
    auction: Auction,
    trusted: Container[str],
) -> Iterator[dict[str, _Belief]]:
    """What to believe of all the seats once the most has failed, down to nothing.

    At each step one seat alone is doubted, those who only passed first, and then all of them.
    """
    deck = auction.game.deck
    placed = sum(each.named for each in given.values()) | card_bits(auction.exposed, deck)
    possible = {}
    for seat, own in ranked.items():
        holdings = given[seat].holdings(placed, deck)
        possible[seat] = [belief for belief in own if HandPool(belief.known, holdings).size]
    alone = [[seat] for seat in sorted(ranked, key=bidders.__contains__)]
    tried = [{seat: own[0] for seat, own in ranked.items()}]
    steps = range(max(map(len, possible.values())))
    sparing = {seat: left[:2] if seat in trusted else left for seat, left in possible.items()}
    for choices, step, doubted in product((sparing, possible), steps, [*alone, list(ranked)]):
        beliefs = {seat: left[min(step * (seat in doubted), len(left) - 1)] for seat, left in choices.items()}
        if beliefs not in tried:
            tried.append(beliefs)
            yield beliefs
