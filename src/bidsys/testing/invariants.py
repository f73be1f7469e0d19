"""The four invariants, tried on one deal."""

from collections.abc import Sequence
from dataclasses import replace

from bidsys.errors import IllegalCallError
from bidsys.games import PASS, Auction, Call, Deal
from bidsys.rules import Decision, Meaning, RuleRef
from bidsys.system import System
from bidsys.testing.strategies import before, sides


class Breach(Exception):
    """A broken invariant. The message is the whole report."""


class Trial:
    """A deal that two systems bid to its end, after some calls that were made for them.

    Attributes:
        auction: The calls so far.
    """

    def __init__(
        self, system: System, opponents: System | None, deal: Deal, start: Auction, think: bool = False
    ) -> None:
        self._system, self._opponents, self._deal, self._think = system, opponents, deal, think
        self._given = len(start.calls)
        self._made: dict[int, tuple[Auction, RuleRef | None]] = {}
        self.auction = replace(start, exposed=deal.exposed)

    def run(self) -> None:
        """Bid the deal, and try each invariant.

        Raises:
            Breach: For the first that fails.
        """
        self._finish()
        self.bid_again()
        meanings = self._system.read(self.auction, opponents=self._opponents)
        self._check_sound(meanings)
        for turn, meaning in enumerate(meanings):
            if meaning.forcing and not self._unprovided(turn, meaning):
                self._check_answered(turn, meaning)
                self._check_reached(turn, meaning)

    def _decide(self, auction: Auction) -> Decision:
        ours, theirs = sides(self._system, self._opponents, auction.turn)
        try:
            return ours.bid(self._deal[auction.turn], auction, opponents=theirs, think=self._think)
        except Exception as error:  # a user's measure may raise anything
            fault = f"{auction.turn} gets no call: {type(error).__name__}: {error}"
            raise self._breach("Legal", fault, auction, []) from error

    def _finish(self) -> None:
        """The ladder of bids has a top, so an auction of legal calls ends."""
        while not (auction := self.auction).is_over:
            decision = self._decide(auction)
            self._made[len(auction.calls)] = auction, decision.rule
            try:
                self.auction = auction.then(decision.call)
            except IllegalCallError as error:
                raise self._breach("Legal", str(error), auction, [("Rule", decision.rule)]) from None

    def bid_again(self) -> None:
        """Ask for each call once more, the last first.

        Raises:
            Breach: If one comes out otherwise.
        """
        for turn, (auction, rule) in reversed(self._made.items()):
            again, call = self._decide(auction), self.auction.calls[turn]
            if again.call != call:
                fault = f"{auction.turn} calls {call}, and {again.call} when asked again"
                raise self._breach("Honest", fault, auction, [("Rule", rule), ("Then", again.rule)])

    def _check_sound(self, meanings: Sequence[Meaning]) -> None:
        # A call that was made for a player need not fit the hand, and later meanings build on it.
        misled = {meaning.seat for meaning in meanings[: self._given]}
        for turn, (_, rule) in self._made.items():
            meaning, hand = meanings[turn], self._deal[meanings[turn].seat]
            if meaning.seat in misled or (not meaning.outside and meaning.allows(hand)):
                continue
            reading = "outside the system" if meaning.outside else ", ".join(meaning.shows) or "other hands"
            fault = f"{meaning.seat} calls {meaning.call} with {hand}, but that is read as: {reading}"
            raise self._breach("Sound", fault, before(self.auction, turn + 1), [("Rule", rule)])

    def _unprovided(self, turn: int, meaning: Meaning) -> bool:
        """Whether a call that no sheet made is one for which the sheet has no rule at all."""
        answer = self._made.get(self._answering(turn))
        return meaning.outside and answer is not None and answer[1] is None

    def _answering(self, turn: int) -> int:
        """The turn of the player whom a forcing call binds: partner, or the one to whom it is addressed."""
        auction = self.auction
        if auction.game.fixed_sides:
            return turn + 2
        later = range(turn + 1, len(auction.calls))
        return next((each for each in later if auction.seat_at(each) == auction.calls[turn].to), -1)

    def _check_answered(self, turn: int, meaning: Meaning) -> None:
        answer = self._answering(turn)
        if answer in self._made and set(self.auction.calls[turn + 1 : answer + 1]) == {PASS}:
            auction, _ = self._made[answer]
            if any(call.is_bid for call in auction.legal_calls()):
                fault = f"{auction.turn} passes partner's forcing {meaning.call}"
                raise self._unforced(fault, turn, meaning, answer)

    def _check_reached(self, turn: int, meaning: Meaning) -> None:
        auction, goal = self.auction, self._goal(meaning)
        if (
            goal is None
            or not auction.game.fixed_sides
            or auction.doubled
            or auction.last_bid.rank >= goal.rank
        ):
            return
        last = range(turn, len(auction.calls), 2)[-1]
        if last > turn and last in self._made:
            fault = (
                f"{meaning.seat}'s {meaning.call} forces to {meaning.forcing}, "
                f"but {auction.seat_at(last)} passes {auction.last_bid}"
            )
            raise self._unforced(fault, turn, meaning, last)

    def _goal(self, meaning: Meaning) -> Call | None:
        """The bid that a forcing call obliges its side to reach, if any."""
        game = self.auction.game
        if meaning.forcing in game.goals:
            return game.goal(meaning.forcing, self.auction.last_bid.strain)
        return game.calls.get(meaning.forcing or "")

    def _unforced(self, fault: str, turn: int, meaning: Meaning, passed: int) -> Breach:
        forcing = next((rule for rule in meaning.rules if rule.written.forcing), None)
        if forcing is None and turn in self._made:
            forcing = self._made[turn][1]
        rules = [("Rule", forcing), ("Pass", self._made[passed][1])]
        return self._breach("Forcing", fault, before(self.auction, passed + 1), rules)

    def _breach(
        self, invariant: str, fault: str, auction: Auction, rules: Sequence[tuple[str, RuleRef | None]]
    ) -> Breach:
        facts = [
            ("Deal", self._deal.pbn()),
            ("Auction", f'"{auction}", dealer {auction.dealer}, vulnerable {auction.vulnerable}'),
        ]
        if self._given:
            facts.append(("Given", f'"{before(auction, self._given)}" was not bid by the system'))
        facts += [(label, _place(rule)) for label, rule in rules]
        against = f", against {self._opponents.name} as East-West" if self._opponents else ""
        facts.append(("System", self._system.name + against))
        lines = [f"  {label + ':':9}{text}" for label, text in facts]
        return Breach("\n".join([f"the invariant {invariant} fails: {fault}", *lines]))


def _place(rule: RuleRef | None) -> str:
    if rule is None:
        return "no rule covers the hand"
    return f"{rule} ({rule.section})" if rule.section else str(rule)
