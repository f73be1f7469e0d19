"""Calls of a base system whose hands are all taken by rules of the sheet that stand ahead of them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bidsys.authoring.check.coverage import cite
from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.walk import Made, Spot, Walk
from bidsys.games import PASS, Hand
from bidsys.rules import Candidate, Condition, Position

_HANDS, _NEARLY_ALL = 30, 0.9


class Swallowing:
    """Deals hands for each rule of the base, and sees what the sheet calls with them."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self._found: dict[Made, Finding] = {}
        self._counts: Counter[Made] = Counter()  # of the random hands that were taken from each
        self._tried: set[Made] = set()

    def search(self) -> Iterator[None]:
        """Look at each spot where the author's rules have made a call. It pauses after each."""
        walk = self.walk
        for spot in walk.by_frequency() if walk.changes.base and walk.system.game.fixed_sides else ():
            if any(walk.changes.wrote(made.rule) for made in spot.outcomes):
                self._look_at(spot, walk.position(spot))
                yield

    def findings(self) -> Iterator[Finding]:
        """The commonest first. Of those that no random deal met, the lowest call."""
        for made in sorted(self._found, key=lambda made: made.call.rank):
            yield replace(self._found[made], frequency=min(self._counts[made] / self.walk.deals, 1))

    def _look_at(self, spot: Spot, position: Position) -> None:
        wrote = self.walk.changes.wrote
        ours = position.meanings[::-1][1::2]
        if any(each.artificial and wrote(each.candidates[0].rule) for each in ours if each.candidates):
            return  # the base's rules were written for another sense of that call
        offers = position.offers
        candidates = [each for each, barred in offers if not barred]
        taken = {PASS, *(each.call for each, _ in offers if wrote(each.rule))}
        general = {
            rule for block in position.blocks() if block.gate and block.gate.anywhere for rule in block.rules
        }
        of_the_base = position.candidates_without(self.walk.changes.files)
        for made, outcome in spot.outcomes.items():
            for hand in outcome.at_random if wrote(made.rule) else ():
                if loser := position.first_fitting(of_the_base, hand):
                    self._counts[Made(loser.call, loser.rule)] += 1
        order = [Made(each.call, each.rule) for each in of_the_base]
        for index, candidate in enumerate(candidates):
            made = Made(candidate.call, candidate.rule)
            if made in order and not (made.call in taken or made.rule in general or made in self._tried):
                earlier = of_the_base[: order.index(made)]
                ahead = [each for each in candidates[:index] if wrote(each.rule)]
                self._try(spot, position, candidate, [each.condition for each in earlier], ahead)

    def _try(
        self,
        spot: Spot,
        position: Position,
        candidate: Candidate,
        denied: list[Condition],
        ahead: list[Candidate],
    ) -> None:
        """`denied` are the conditions of the base's earlier rules, and `ahead` the author's earlier rules."""
        made = Made(candidate.call, candidate.rule)
        hands = position.hands.narrowed(candidate.condition, denied, position.context) if ahead else None
        if not hands or not any(hands.may(each.condition, position.context) for each in ahead):
            return
        self._tried.add(made)
        if made in spot.outcomes and spot.outcomes[made].count > self._counts[made]:
            return
        dealt = self.walk.hands(spot.auction, candidate.condition, denied, _HANDS)
        takers: dict[Candidate, list[Hand]] = {}
        for hand in dealt:
            if taker := position.first_fitting(ahead, hand):
                takers.setdefault(taker, []).append(hand)
        if takers and sum(map(len, takers.values())) >= _NEARLY_ALL * len(dealt):
            taker, *others = sorted(takers, key=lambda each: -len(takers[each]))
            rest = [*dict.fromkeys(str(each.call) for each in others if each.call is not taker.call)]
            message = (
                f"{made.call} ({cite(candidate.rule)}) is swallowed: its hands call {taker.call} by this rule"
                + f", or else {', '.join(rest)}" * bool(rest)
            )
            self._found[made] = self.walk.finding(
                "swallowed", message, taker.rule.ref, spot.auction, proved=False, hand=takers[taker][0]
            )
