"""An auction in progress, with the systems of both sides: the one way into the engine."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any

from bidsys.errors import BidsysError, IllegalCallError
from bidsys.games import Auction, Call, Hand
from bidsys.games.mentions import mention_auction
from bidsys.messages import Message
from bidsys.rules.carding import Agreement
from bidsys.rules.engine.candidates import Candidate, Offer
from bidsys.rules.engine.decision import Decision, Thought
from bidsys.rules.engine.meaning import Meaning
from bidsys.rules.engine.reading import Effects
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.state import AuctionState, Turn
from bidsys.rules.engine.states import StateCache
from bidsys.rules.engine.together import joint_term
from bidsys.rules.language.scope import OptionValue
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.formula import Condition, Context, holds
from bidsys.rules.logic.hand_set import HandSet
from bidsys.rules.logic.terms import Term
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.rules.program import Block, Gap
from bidsys.text import quoted

Thinker = Callable[["Position", Hand, list[Call]], Thought]
"""Picks among a hand's close calls by looking ahead."""


class Position:
    """An auction so far. `System.position` makes one. It never changes, and it pickles.

    Attributes:
        auction: The calls, with their dealer and vulnerability.
    """

    __slots__ = ("_language", "_state", "_thinker", "auction")

    def __init__(self, state: AuctionState, auction: Auction, language: str | None, thinker: Thinker) -> None:
        self._state, self.auction, self._language, self._thinker = state, auction, language, thinker

    def bid(self, hand: Hand | str, *, think: bool = False) -> Decision:
        """The call that a hand makes here, by the system of the player whose turn it is.

        With `think`, look-ahead picks among the calls between which an estimate would decide.

        Raises:
            IllegalCallError: If the auction is over.
        """
        auction, state = self.auction, self._state
        cards = auction.game.hand(hand)
        if auction.exposed:
            auction.game.check_exposed(auction.exposed, [cards])
        if auction.is_over:
            raise IllegalCallError(
                Message("the auction {} is over, so there is no call to make", mention_auction(auction.calls))
            )
        with LOCK:
            measured = MeasuredHand(state.books[0].space, cards)
            if not think or len(close := state.candidates.close(state, measured)) == 1:
                return Decision(state, measured, auction.turn, self._language)
        thought = self._thinker(self, cards, list(close))
        with LOCK:
            return Decision(state, measured, auction.turn, self._language, thought)

    def after(self, call: Call | str) -> "Position":
        """The position after one more call.

        Raises:
            CallError: If the call cannot be read, or the laws forbid it.
        """
        auction = self.auction.then(self.auction.game.call(call))
        self._state.books[0].trim()
        with LOCK:
            return Position(self._state.after(auction.calls[-1]), auction, self._language, self._thinker)

    def meaning(self, call: Call | str) -> Meaning:
        """What a call would mean here, with all that its player has shown before.

        Raises:
            CallError: If the call cannot be read, or the laws forbid it.
        """
        after = self.after(call)
        return after._meaning_of(after._state.last_turn)

    @property
    def meanings(self) -> list[Meaning]:
        """The meaning of each call so far."""
        meanings, state = [], self._state
        for _ in self.auction.calls:
            meanings.append(self._meaning_of(state.last_turn))
            state = state.last_turn.state
        return meanings[::-1]

    @property
    def calls(self) -> tuple[Call, ...]:
        """The calls to which the system gives a meaning here, in the order of the bidding box.

        Some hand that fits the player's earlier calls makes each of them.
        """
        if self.auction.is_over:
            return ()
        offered = {self.default, *(each.call for each in self.candidates)}
        legal = (call for call in self.auction.legal_calls() if call in offered)
        return tuple(call for call in legal if not self.meaning(call).outside)

    def _meaning_of(self, turn: Turn) -> Meaning:
        index = len(turn.state.auction.calls)
        return Meaning(turn, self.auction.seat_at(index), self._language, self.auction.calls[index])

    # The rest is for the project's own tools: dealing, leads, the check and the notes.

    @property
    def start(self) -> "Position":
        """The position before the first call."""
        state, auction = self._state, self.auction
        for _ in auction.calls:
            state = state.last_turn.state
        empty = auction.game.auction((), auction.dealer, auction.vulnerable, exposed=auction.exposed or None)
        return Position(state, empty, self._language, self._thinker)

    @property
    def options(self) -> Mapping[str, OptionValue]:
        """Those of the system of the player to call."""
        return self._state.books[0].program.options

    @property
    def hands(self) -> HandSet:
        """The hands that the player to call may hold, as the rules see them."""
        return self._state.known

    @property
    def context(self) -> Context:
        """What a condition needs here if it compares an estimate."""
        with LOCK:
            return self._state.context

    @property
    def default(self) -> Call:
        """The call of a hand that no rule covers."""
        return self._state.default

    @property
    def asked(self) -> Meaning | None:
        """Partner's latest call, which the player has yet to answer."""
        turn = self._state.asked
        return self._meaning_of(turn) if turn else None

    @property
    def forced(self) -> bool:
        """Whether the player may not pass."""
        return self._state.forced

    @property
    def latest_forcing_call(self) -> Meaning | None:
        """The latest call of the player's side that was forcing."""
        turn = self._state.asked
        while turn and not turn.effects.forcing:
            turn = turn.state.asked
        return self._meaning_of(turn) if turn else None

    def trump(self, call: Call | None = None, *, theirs: bool = False) -> str | None:
        """The strain that the side to call has agreed, or the other side. A call may name the partner."""
        with LOCK:
            state = self._state.as_rules_see(call)[0] if call else self._state
        return state.sides[theirs].trump

    @property
    def candidates(self) -> list[Candidate]:
        """The rules by which the player bids, in order, up to the first that takes every hand."""
        with LOCK:
            return list(self._state.candidates.each(self._state))

    @property
    def offers(self) -> list[Offer]:
        """Every call that a rule offers, even behind one that takes every hand, but for the fallback's."""
        program = self._state.books[0].program
        with LOCK:
            return self._state.offers(program.is_own)

    def candidates_without(self, files: Container[str]) -> list[Candidate]:
        """The candidates that there would be, but for the fallback's, without the rules of some files."""
        program = self._state.books[0].program

        def keep(block: Block) -> bool:
            return program.is_own(block) and block.rules[0].ref.file not in files

        with LOCK:
            offers = self._state.offers_before_replacing if program.replaces else self._state.offers
            return [candidate for candidate, barred in offers(keep) if not barred]

    def blocks(self, *, gated: bool = False) -> list[Block]:
        """The blocks of rules whose `after` fits. With `gated`, their `for` and `if` must hold too."""
        with LOCK:
            return self._state.blocks(gated=gated)

    def effects(self, candidate: Candidate) -> Effects:
        """What a candidate's call would do, if that candidate were the one to define it."""
        with LOCK:
            return self._state.effects(candidate)

    def is_at(self, gap: Gap) -> bool:
        """Whether this is one of the auctions that a sheet leaves without a rule on purpose."""
        gate, functions = gap.gate, self._state.books[0].functions
        with LOCK:
            return any(
                functions.bindings(gate)(state, tuple(map(match.binding.get, gate.letters)))
                for state, entries in self._state.histories
                for pattern in gate.patterns
                if (match := pattern.match(entries))
            )

    def condition(self, text: str, whose: str) -> Condition:
        """A condition on a hand alone that a user typed. The sheet's definitions are read in this position.

        Raises:
            BidsysError: If it has a fault, or speaks of the auction. The message starts with `whose`.
        """
        if not isinstance(text, str):
            raise BidsysError(Message("{} is a text such as 'hcp >= 12', not {}", whose, quoted(text)))
        book = self._state.books[0]
        with LOCK:
            node = book.hand_condition(text, whose)
            condition: Condition = book.functions.condition(node, ())(self._state)
        return condition

    def joint_condition(self, text: str, openings: Mapping[str, "Position"]) -> Term:
        """A typed condition on several hands. Definitions are read in each seat's position of `openings`.

        Raises:
            BidsysError: If it has a fault.
        """
        if not isinstance(text, str):
            raise BidsysError(Message("a condition is a text such as 'ns.hcp >= 25', not {}", quoted(text)))
        book = self._state.books[0]
        with LOCK:
            return joint_term(
                text,
                book.program.scope,
                lambda seat, node: book.functions.term(node, ())(openings[seat]._state),
            )

    def first_fitting(self, candidates: Iterable[Candidate], hand: Hand) -> Candidate | None:
        """The first of some candidates whose condition a hand meets."""
        with LOCK:
            measured, context = MeasuredHand(self._state.books[0].space, hand), self._state.context
            return next((each for each in candidates if holds(each.condition, measured, context)), None)

    def may_lead(self, hand: Hand, suit: str, rule: Agreement) -> bool:
        """Whether a suit of the player's hand meets the `when` of a rule for leads."""
        state, book = self._state, self._state.books[0]
        with LOCK:
            met = not rule.condition or book.functions.condition(rule.condition, ("x",))(state, suit)
            return holds(met, MeasuredHand(book.space, hand), state.context)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self._state, self.auction, self._language, self._thinker)

    def __repr__(self) -> str:
        return f"<Position after {quoted(self.auction, 200)}>"


def first_state(auction: Auction, north_south: Rulebook, east_west: Rulebook) -> AuctionState:
    """The state before the first call of an auction. The caller holds the lock."""
    books = north_south, east_west
    north_south.trim()
    east_west.trim()
    if auction.game.fixed_sides:
        seats = auction.seat_at(0), auction.seat_at(1)
        in_turn = books[::-1] if auction.game.seats.index(seats[0]) % 2 else books
        vulnerable = tuple(map(auction.is_vulnerable, seats))
        state: AuctionState = StateCache.of(books).first[AuctionState.first, in_turn, vulnerable, False]
    else:
        from bidsys.rules.engine import pairings

        state = pairings.first_state(auction, books)
    state.visits += 1
    return state
