"""An auction as the player to call sees it, and the call that leads from one such state to the next.

States are made once, and shared by all the deals that reach them.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bidsys.games import PASS, Auction, Call, Card
from bidsys.rules.engine.candidates import Candidate, Candidates, Offer, first_possible
from bidsys.rules.engine.index import MatchedBlock
from bidsys.rules.engine.ladder import ladder_above
from bidsys.rules.engine.reading import Effects, Reading, read_call, read_outside
from bidsys.rules.engine.records import Everybody, Player, Record
from bidsys.rules.engine.replacing import with_replacements
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.states import StateCache
from bidsys.rules.engine.views import Entry, View, applying, with_aliases, without_the_double
from bidsys.rules.logic.cache import LOCK
from bidsys.rules.logic.formula import Condition, Context
from bidsys.rules.logic.hand_set import HandSet, anything
from bidsys.rules.logic.queries import RangeQuery
from bidsys.rules.logic.variables import MeasuredHand
from bidsys.rules.program import Block

_PLAIN_PASS = Effects(Entry(PASS))


class AuctionState:
    """All that conditions can read. Pairs and `players` start with the side and the player to call.

    The seats have no names here: `auction` always has the first seat as its dealer.

    Attributes:
        books: The rulebook of each side.
        visits: How often the state has been reached. The cache keeps the most visited.
        shared: The values of the definitions that have been needed here.
        default: The call of a hand that no rule covers.
        imagined: Whether the auction is one that an `as` section reads in place of the real one.
        addressing: Whether the rules are being tried for bids addressed to one player.
        addressed: Whether the last bid is addressed to the player to call.
    """

    default = PASS
    addressing = addressed = False

    __slots__ = (
        *("_candidates", "_context", "_twin", "_views", "auction", "balancing", "books", "cache", "forced"),
        *("imagined", "ladder", "legal", "ours", "partner", "players", "shared", "sides", "visits"),
        "vulnerable",
    )

    def __init__(
        self,
        auction: Auction,
        cache: StateCache,
        books: tuple[Rulebook, ...],
        vulnerable: tuple[bool, ...],
        players: "tuple[Player[Turn], ...]",
        sides: tuple[Record, Record],
        views: tuple[tuple[View, ...], tuple[View, ...]],
        imagined: bool = False,
    ) -> None:
        self.auction, self.cache, self.books, self.vulnerable = auction, cache, books, vulnerable
        self.players, self.sides, self._views, self.imagined = players, sides, views, imagined
        self.partner = players[2] if len(players) < 6 else max(players[4], players[2], key=_latest_bid)
        self.visits = 0
        self.ours = auction.bid_turn >= 0 and (len(auction.calls) - auction.bid_turn) % 2 == 0
        self.balancing = auction.passes_left == 1
        self.ladder = ladder_above(auction.game, auction.last_bid.rank)
        self.forced = self._is_forced()
        self.shared: dict[object, Any] = {}
        self.legal = auction.game.legal(auction)
        self._candidates: Candidates | None = None
        self._context: Context = None
        self._twin: AuctionState | None = None

    @classmethod
    def first(
        cls, cache: StateCache, books: tuple[Rulebook, ...], vulnerable: tuple[bool, ...], imagined: bool
    ) -> "AuctionState":
        """A new state before the first call."""
        game = books[0].game
        players: tuple[Player[Turn], ...] = (Player(anything(books[0].space)),) * len(game.seats)
        ours, theirs = (View(book.index.automaton.start(theirs=side == 1)) for side, book in enumerate(books))
        auction, sides = Auction(game, game.seats[0], "None"), (Record(), Record())
        return cls(auction, cache, books, vulnerable, players, sides, ((ours,), (theirs,)), imagined)

    def _is_forced(self) -> bool:
        auction, side, partner = self.auction, self.sides[0], self.players[-2].turn
        bid = auction.last_bid
        if bid is auction.game.bids[-1]:
            return False
        if partner and partner.effects.forcing and auction.passes:
            return True
        below_game = side.game_forced and bid.rank < self.ladder.goals["game"][bid.strain].rank
        if auction.doubled or not (below_game or bid.rank < side.forced_to):
            return False
        return self.ours or self.balancing

    def after(self, call: Call) -> "AuctionState":
        """The state after a call.

        Raises:
            IllegalCallError: If the laws forbid it.
        """
        state: AuctionState = self.cache.after[self, call.text]
        state.visits += 1
        return state

    def after_if_common(self, call: Call) -> "AuctionState":
        """Like `after`, but a state is kept only if it follows one that other deals have reached too.

        Most long auctions never come again, and keeping them would only slow the garbage collector.
        """
        if self.visits > 1 or (self, call.text) in self.cache.after:
            return self.after(call)
        return self.make_next(call.text)

    def make_next(self, text: str) -> "AuctionState":
        """A new state after a call. `after` gives the shared one."""
        call = self.auction.game.calls[text]
        auction = self.auction.then(call)
        self._find_aliases()
        turn = Turn(self, call)
        entry, (ours, theirs) = turn.effects.entry, self._views
        our_patterns, their_patterns = self.books[0].index.automaton, self.books[1].index.automaton
        views = (
            tuple([view.then(entry, their_patterns) for view in theirs]),
            tuple([view.then(entry, our_patterns) for view in ours]),
        )
        players = (*self.players[1:], Player(self.players[0], turn))
        sides = self.sides[1], Record(self.sides[0], turn)
        books, vulnerable = self.books[::-1], self.vulnerable[::-1]
        return AuctionState(auction, self.cache, books, vulnerable, players, sides, views, self.imagined)

    @property
    def known(self) -> HandSet:
        """The hands that the player to call may hold."""
        return self.players[0].known

    @property
    def context(self) -> Context:
        """What the game's estimates need of this auction, if it has any."""
        if self._context is None and (estimator := self.books[0].code.estimator):
            self._context = estimator.context(self)
        return self._context

    @property
    def twin(self) -> "AuctionState":
        """A copy for formulas that read the auction later. They and the state must not hold each other."""
        if self._twin is None:
            twin = object.__new__(type(self))
            for name in (*AuctionState.__slots__, *getattr(self, "__dict__", ())):
                setattr(twin, name, getattr(self, name))
            twin.shared, twin._candidates, twin._context = {}, None, None
            self._twin = twin
        return self._twin

    def merit(self, candidate: Candidate) -> Condition:
        """The formula whose `excess` is the `choose_by` of a candidate's section."""
        rule = candidate.rule
        fold = self.books[0].functions.condition(rule.merit, rule.params)
        merit: Condition = fold(*self.as_rules_see(candidate.call), *candidate.values)
        return merit

    @property
    def asked(self) -> "Turn | None":
        """Partner's latest call, which the player has yet to answer."""
        return self.players[-2].turn

    @property
    def last_turn(self) -> "Turn":
        """The call that led here."""
        turn = self.players[-1].turn
        assert turn is not None
        return turn

    @property
    def candidates(self) -> Candidates:
        """The rules by which the player bids here."""
        if self._candidates is None:
            self._candidates = Candidates(*self.applying(reads_only=False))
        return self._candidates

    def applying(self, reads_only: bool) -> tuple[list[MatchedBlock], list[View]]:
        """The blocks whose patterns fit, each with its view: those that bid, or those that only read."""
        self._find_aliases()
        found = applying(self.books[0], self._views[0], reads_only)
        return with_replacements(self, *found) if self.books[0].program.replaces else found

    def blocks(self, *, gated: bool = False) -> list[Block]:
        """The blocks that bid here by their patterns, and with `gated` by their `for` and `if` too."""
        fits = self.applying(reads_only=False)[0]
        open_ones = (
            code for code, bound in fits if not (gated and code.bindings) or code.bindings(self, bound)
        )
        return list(dict.fromkeys(code.block for code in open_ones))

    def offers_before_replacing(self, keep: Callable[[Block], bool]) -> list[Offer]:
        """Like `offers`, as if no section replaced others."""
        self._find_aliases()
        return self._offers(keep, applying(self.books[0], self._views[0], reads_only=False))

    def offers(self, keep: Callable[[Block], bool] = bool, *, reads_only: bool = False) -> list[Offer]:
        """Every offer of some blocks, even behind a rule that takes every hand, with what bars it."""
        return self._offers(keep, self.applying(reads_only))

    def _offers(
        self, keep: Callable[[Block], bool], found: tuple[list[MatchedBlock], list[View]]
    ) -> list[Offer]:
        kept = [(fit, view) for fit, view in zip(*found, strict=True) if keep(fit[0].block)]
        return list(Candidates([fit for fit, _ in kept], [view for _, view in kept]).all_offers(self))

    def defining(self, call: Call) -> Candidate | None:
        """The rule that says what a call does: one that makes it, or else one that only reads it.

        A fallback's rule that the player's earlier calls rule out gives way to a reading that they allow.
        """
        own, is_possible = self.candidates.defining(self, call)
        if own and (is_possible or self.books[0].program.is_own(own.rule)):
            return own
        found = [each for each, barred in self.offers(reads_only=True) if each.call is call and not barred]
        return first_possible(self, found) or own or next(iter(found), None)

    def effects(self, candidate: Candidate) -> Effects:
        """What a call does if a given rule stands for it."""
        rule, values, functions = candidate.rule, candidate.values, self.books[0].functions
        state, call = self.as_rules_see(candidate.call)
        args = state, call, *values
        forcing, forced_to = "", PASS
        if (force := rule.forcing) and (
            not force.condition or functions.value(force.condition, rule.params)(*args)
        ):
            if force.up_to:
                forced_to = next(
                    iter(functions.calls(force.up_to, ("the bid", *rule.params[1:]))(*args)), PASS
                )
            forcing = force.kind if force.kind != "bid" or forced_to.rank > call.rank else ""
        agrees = functions.value(rule.agrees, rule.params)(*args) if rule.agrees else None
        entry = Entry(call, rule.tags, rule.then, values)
        if old := candidate.replaced:
            kept = self.effects(replace(old, call=candidate.call))
            entry = (entry if rule.then else kept.entry)._replace(tags=kept.entry.tags | rule.tags)
            agrees = kept.agrees if agrees is None else agrees
        return Effects(entry, rule.artificial, agrees, forcing, forced_to)

    def forget_definitions(self) -> None:
        """Free the values of the definitions, once all the candidates are known."""
        self.shared.clear()

    def as_rules_see(self, call: Call) -> tuple["AuctionState", Call]:
        """The state and the call that are given to the rule which makes a call."""
        return self, call

    def _find_aliases(self) -> None:
        program = self.books[0].program
        if self._candidates is None and (program.aliases or program.ignores_doubles) and not self.imagined:
            ours, theirs = self._views
            if (
                program.ignores_doubles
                and (asked := self.asked)
                and (asked.effects.artificial or asked.effects.forcing)
            ):
                ours = without_the_double(ours, self.books[0])
            self._views = with_aliases(self, ours, self.books[0], self._imagine), theirs

    @property
    def histories(self) -> list[tuple["AuctionState", tuple[Entry, ...]]]:
        """The auction as the side to call reads it: as it is, and as its `as` sections rewrite it."""
        self._find_aliases()
        return [(self, view.entries) for view in self._views[0]]

    def _imagine(self, calls: list[Call]) -> tuple[Entry, ...] | None:
        """How both sides would read an auction that did not take place, if it is a legal one."""
        turned = slice(None, None, -1 if len(calls) % 2 else 1)
        state: AuctionState = self.cache.first[
            AuctionState.first, self.books[turned], self.vulnerable[turned], True
        ]
        for call in calls:
            if call.text not in state.legal:
                return None
            state = state.after(call)
        return state._views[0][0].entries

    def __reduce__(self) -> tuple[Any, ...]:
        """A state pickles as the way to it."""
        turned = slice(None, None, -1 if len(self.auction.calls) % 2 else 1)
        start = self.books[turned], self.vulnerable[turned], self.imagined
        return replay, (AuctionState.first, start, str(self.auction))

    # What follows is read by the words of `vocabulary`.

    @property
    def seat(self) -> int:
        return len(self.auction.calls) % len(self.players) + 1

    @property
    def other_partner(self) -> "Player[Turn]":
        others = [player for player in self.players[2::2] if player is not self.partner]
        return others[0] if others else Player(anything(self.books[0].space))

    def caller(self, turns_ago: int) -> "Player[Turn]":
        player = self.players[-turns_ago % len(self.players)]
        for _ in range((turns_ago - 1) // len(self.players)):
            player = player.turn.state.players[0] if player.turn else player
        return player

    def face_up(self, rank: str, suit: str) -> bool:
        return Card(suit, rank) in self.auction.exposed

    def face_up_length(self, suit: str) -> int:
        return sum(card.suit == suit for card in self.auction.exposed)

    @property
    def contest(self) -> tuple[int, int, bool, tuple[bool, ...]]:
        """The rank of the last bid, how it is doubled, whether it is ours, and who is vulnerable."""
        return self.auction.last_bid.rank, self.auction.doubled, self.ours, self.vulnerable

    @property
    def everybody(self) -> Everybody:
        if Everybody not in self.shared:
            self.shared[Everybody] = Everybody(*self.sides)
        everybody: Everybody = self.shared[Everybody]
        return everybody

    def shown(self, who: Record, query: RangeQuery, statistic: str) -> Any:
        """What a side has shown in all, or the player who has shown the most."""
        if (sets := self.shared.get(who)) is None:
            sets = self.shared[who] = [player.known for player in self._players_of(who)]
        return (max if query.boolean or type(who) is Everybody else sum)(query.read_each(sets, statistic))

    def _players_of(self, who: Record) -> "Sequence[Player[Turn]]":
        return self.players if isinstance(who, Everybody) else self.players[who is self.sides[1] :: 2]


class Turn:
    """A call in its state.

    Attributes:
        before_any_bid: Whether nobody had bid before it.
        jumps: How many levels it skips.
        introduces: Whether it names a strain that its side had not named.
    """

    __slots__ = ("_reading", "before_any_bid", "call", "effects", "introduces", "jumps", "state")

    def __init__(self, state: AuctionState, call: Call) -> None:
        self.state, self.call = state, call
        self._reading: Reading | None = None
        if call is PASS and not state.books[0].program.passes_act:  # its rules are then not needed yet
            self.effects = _PLAIN_PASS
        elif defining := state.defining(call):
            self.effects = state.effects(defining)
        else:
            self.effects = Effects(Entry(state.as_rules_see(call)[1]))
        self.before_any_bid, self.jumps = state.auction.bid_turn < 0, state.ladder.jumps[call.rank]
        self.introduces = not self.effects.artificial and call.strain not in state.sides[0].named

    @property
    def step(self) -> int:
        """1 for the cheapest of all bids, and 0 for a call that is no bid."""
        return max(0, self.call.rank - self.state.auction.last_bid.rank)

    @property
    def previous(self) -> "Turn | None":
        """The same player's call before this one."""
        return self.state.players[0].turn

    @property
    def reading(self) -> Reading:
        """What the call shows. Earlier calls are read oldest first, to keep a long auction from recursing."""
        if self._reading is None:
            with LOCK:
                unread = [self]
                while (earlier := unread[-1].previous) and not earlier._reading:
                    unread.append(earlier)
                for turn in reversed(unread):
                    turn._reading = turn._read()
        assert self._reading is not None
        return self._reading

    @property
    def known(self) -> HandSet:
        """The hands of the reading."""
        return self.reading.known

    def allows(self, hand: MeasuredHand) -> bool:
        """Whether a hand lies within the meaning, and no estimate plainly speaks against the calls."""
        if not self.known.allows(hand):
            return False
        turn: Turn | None = self
        while turn and not turn.reading.outside:
            state, candidates = turn.state, turn.state.candidates
            is_judged = any(getattr(each.condition, "uses_estimate", 0) for each in candidates.each(state))
            if is_judged and turn.call not in candidates.close(state, hand):
                return False
            turn = turn.previous
        return True

    def _read(self) -> Reading:
        state, call = self.state, self.call
        reading = read_call(state, call, state.candidates.as_far_as(state, call))
        return reading or read_outside(state.defining(call), state.known)


def _latest_bid(player: Player[Turn]) -> int:
    return player.last_bid.rank


def replay(first: Callable[..., AuctionState], start: tuple[Any, ...], calls: str) -> AuctionState:
    """The state after some calls, from the first one for some arguments, of which the books come first."""
    with LOCK:
        state: AuctionState = StateCache.of(start[0]).first[first, *start]
        for text in calls.split():
            state = state.after(state.auction.game.calls[text])
    return state
