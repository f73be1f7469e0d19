"""Random deals that follow an auction, and how the player to call divides them."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import numpy as np

from bidsys.errors import DealError
from bidsys.games import Call, Hand
from bidsys.rules import Candidate, Meaning, Position, any_hand
from bidsys.sampling.batch import Batch
from bidsys.sampling.bits import Cards, Flags, RandomSource, card_bits, written
from bidsys.sampling.dealer import Dealer
from bidsys.sampling.given import read_cards
from bidsys.sampling.hand_pool import HandPool
from bidsys.sampling.seat_requests import SeatRequest
from bidsys.threads import cached_property

_DEALS = 60_000
_MOST = 12_000  # of these, how many are looked at after the opening
_FEW = 100  # with fewer, more are dealt to order
_TRIES = (1024, 4096, 16_384)
_SEARCHES = (256, 4096)  # hands that are built in search of an example
_MOST_ESTIMATES = 512  # of these, how many are tried if that takes an estimate of tricks, which is slow
_SEED = 1


class _LimitedDealer(Dealer):
    """Gives up early, since notes ask for hundreds of auctions and some cannot happen."""

    def some(self, tries: int) -> Cards:
        """The deals that so many tries give, with a row for each seat."""
        hands = self.attempt(tries)
        return np.array([hands[seat] for seat in self._game.seats])


class SampledPosition:
    """An auction, with deals on which it happens."""

    def __init__(self, position: Position, before: "SampledPosition | None" = None) -> None:
        self.position, self.auction, self.before = position, position.auction, before
        self._row = self.auction.game.seats.index(self.auction.turn)
        self._any_hand = any_hand(self.auction.game)
        self._next: dict[Call, SampledPosition] = {}

    def after(self, call: Call) -> "SampledPosition":
        """The spot after one more call."""
        if call not in self._next:
            self._next[call] = SampledPosition(self.position.after(call), self)
        return self._next[call]

    @cached_property
    def meaning(self) -> Meaning:
        """The meaning of the last call."""
        return self.position.meanings[-1]

    @cached_property
    def candidates(self) -> list[Candidate]:
        """The rules that the player's earlier calls leave possible, in order."""
        return [each for each in self.position.candidates if self.position.hands.may(each.condition)]

    @cached_property
    def deals(self) -> Cards:
        """A row of hands for each seat."""
        if self.before is None:
            return self._dealer(_SEED).some(_DEALS)
        kept = self.before.deals[:, self.before.making(self.auction.calls[-1])]
        return kept[:, :_MOST] if self.auction.bid_turn >= 0 else kept

    def _dealer(self, seed: int) -> _LimitedDealer:
        return _LimitedDealer(list(self._requests().values()), self.auction.game, seed, self.auction.exposed)

    def top_up(self) -> None:
        """Deal to order if too few of the random deals have come this far."""
        if self.deals.shape[1] >= _FEW:
            return
        with suppress(DealError):
            dealer = self._dealer(_SEED + len(self.auction.calls))
            for tries in _TRIES:
                if self.deals.shape[1] < _FEW:
                    self.deals = np.concatenate([self.deals, dealer.some(tries)], axis=1)
        self.__dict__.pop("_choices", None)

    @cached_property
    def _choices(self) -> list[tuple[Candidate | None, Flags]]:
        return self._divide(self.deals[self._row], self.candidates)

    def _divide(self, hands: Cards, candidates: list[Candidate]) -> list[tuple[Candidate | None, Flags]]:
        """The hands that each rule takes, and last those that none does."""
        batch, left = Batch(self._any_hand.space, hands), np.ones(len(hands), np.bool_)
        choices: list[tuple[Candidate | None, Flags]] = []
        for candidate in candidates if len(hands) else ():
            met = batch.meets(candidate.condition, left, self.position.context)
            if met.any():
                choices.append((candidate, met))
                left = left ^ met
        return [*choices, (None, left)]

    def making(self, call: Call) -> Flags:
        """The deals on which the player makes a call."""
        made = np.zeros(self.deals.shape[1], np.bool_)
        for candidate, met in self._choices:
            if (candidate.call if candidate else self.position.default) is call:
                made |= met
        return made

    def seen(self) -> list[Call]:
        """The calls that are made on any of the deals."""
        return list(dict.fromkeys(candidate.call for candidate, _ in self._choices if candidate))

    def share(self, call: Call) -> float:
        """The share of the deals on which the player makes a call."""
        return int(self.making(call).sum()) / max(1, len(self.deals[0]))

    def odds(self, call: Call, guess: float = 0.3) -> float:
        """Like `share`, but never 0, so that rare calls can be ranked. Without any deal, it is `guess`."""
        return (int(self.making(call).sum()) + guess) / (len(self.deals[0]) + 1)

    def example(self, call: Call, wanted: Callable[[Candidate], bool]) -> Hand | None:
        """A hand that makes a call by the commonest of the wanted rules, in its commonest shape."""
        deck, space = self.auction.game.deck, self._any_hand.space
        for hands, choices in self._searches(call):
            ways = [hands[met] for rule, met in choices if rule and rule.call is call and wanted(rule)]
            if ways:
                batch = Batch(space, max(ways, key=len))
                typical = batch.cards[batch.shapes == np.bincount(batch.shapes).argmax()]
                return Hand._of(next(iter(written(typical[:1], deck))), deck)
        return None

    def _searches(self, call: Call) -> Iterator[tuple[Cards, list[tuple[Candidate | None, Flags]]]]:
        """The player's hands in the deals, then hands that are built to fit the call's meaning."""
        yield self.deals[self._row], self._choices
        space, seat, deck = self._any_hand.space, self.auction.turn, self.auction.game.deck
        known = self.position.meaning(call).hands
        request = self._requests(only=seat)[seat]
        holdings = request.given.holdings(card_bits(self.auction.exposed, deck), deck)
        pool, random = HandPool(known, holdings), RandomSource(_SEED)
        last = max((place for place, each in enumerate(self.candidates) if each.call is call), default=-1)
        rules = self.candidates[: last + 1]
        for tries in _SEARCHES if pool.size else ():
            hands = pool.hands(random.below(pool.size, tries))
            hands = hands[request.fitting(Batch(space, hands))]
            if self.position.context and any(getattr(each.condition, "uses_estimate", 0) for each in rules):
                hands = hands[:_MOST_ESTIMATES]
            yield hands, self._divide(hands, rules)

    def _requests(self, only: str | None = None) -> dict[str, SeatRequest]:
        if self.before is None:
            given, unknown = read_cards({}, self.auction.game), self._any_hand
            return {seat: SeatRequest(seat, given[seat], unknown) for seat in self.auction.game.seats}
        requests, seat = self.before._requests(only), self.before.auction.turn
        if only in (None, seat):
            requests[seat].add_call(self.before.position, self.auction.calls[-1])
        return requests
