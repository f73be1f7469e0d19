"""Where the sheet has nothing to say: gaps, passed forcing calls, and artificial calls that go wrong."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from bidsys.authoring.check.coverage import cite
from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.walk import Made, Outcome, Spot, Walk
from bidsys.games import PASS, Call
from bidsys.rules import Candidate, Kind, Meaning, Position, RuleRef

_PROBED_SPOTS = 120


class Holes:
    """Finds the hands that fall through the sheet."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self._probed: set[Spot] = set()

    def probe(self) -> Iterator[None]:
        """Look for rare uncovered hands at the commonest spots. It pauses after each."""
        for spot in self.walk.by_frequency()[:_PROBED_SPOTS]:
            self._probe(spot, self.walk.position(spot))
            yield

    def probe_answers(self) -> Iterator[None]:
        """Do the same once after each artificial call, however rare it is. It pauses after each spot."""
        seen: set[tuple[RuleRef | None, Call]] = set()
        for spot in self.walk.by_frequency():
            if spot.auction.calls[-1:] == (PASS,):
                position = self.walk.position(spot)
                partner = position.asked
                if partner and partner.artificial and (key := (_rule_of(partner), partner.call)) not in seen:
                    seen.add(key)
                    self._probe(spot, position)
                yield

    def _probe(self, spot: Spot, position: Position) -> None:
        walk = self.walk
        covered = spot not in self._probed and all(walk.is_own(made.rule) for made in spot.outcomes)
        if covered and not self._intended(position, None):
            self._probed.add(spot)
            walk.to_order(spot, True, [each.condition for each, barred in position.offers if not barred], 1)

    def findings(self) -> Iterator[Finding]:
        """One finding for each hole. Auctions that differ in their opening passes alone count together."""
        merged: dict[tuple[object, ...], Finding] = {}
        for key, finding in (*self._at_spots(), *self._left_in()):
            first = merged.setdefault(key, finding)
            if first is not finding:
                # Before the opening, one deal can meet the same hole at every seat.
                share = min((first.frequency or 0) + (finding.frequency or 0), 1.0)
                merged[key] = replace(first, frequency=share)
        return iter(merged.values())

    def _intended(self, position: Position, call: Call | None, *, by_name: bool = False) -> bool:
        """Whether a sheet marks the gap here. `by_name` asks for a mark with a pattern of its own."""
        program, partner = self.walk.program, position.asked
        speaking = [rule for block in position.blocks() for rule in block.rules[:1]]
        if partner and partner.call is not PASS:
            speaking += [source.rule for source in partner.candidates[:1]]
        # A sheet cannot vouch for the auctions that a sheet which extends it has made its own.
        ranks = (rule.layer for rule in speaking if program.layers[rule.layer] == Kind.USER)
        newest = min(ranks, default=len(program.layers))
        return any(
            position.is_at(gap)
            for gap in program.gaps
            if gap.layer <= newest and gap.call in (None, call) and not (by_name and gap.gate.anywhere)
        )

    def _at_spots(self) -> Iterator[tuple[tuple[object, ...], Finding]]:
        for spot in self.walk.by_frequency():
            for made, outcome in sorted(spot.outcomes.items(), key=lambda item: -item[1].count):
                if not self.walk.is_own(made.rule) and (found := self._hole(spot, made, outcome)):
                    yield found

    def _hole(self, spot: Spot, made: Made, outcome: Outcome) -> tuple[tuple[object, ...], Finding] | None:
        walk, auction = self.walk, spot.auction
        position = walk.position(spot)
        partner = position.asked
        calls = tuple(dropwhile(lambda call: call is PASS, auction.calls))

        def finding(kind: str, message: str, where: RuleRef | None, count: int, proved: bool) -> Finding:
            file, line = (where.file, where.line) if where else (str(walk.system.path), 1)
            return Finding(kind, message, file, line, proved, True, auction, outcome.hand, count / walk.deals)

        if position.forced and made.call is PASS and (force := position.latest_forcing_call):
            message = f"{force.call} is forcing, but no rule gives this hand a call, so it passes"
            bare = not position.candidates
            return ("forcing", _rule_of(force)), finding(
                "forcing", message, _rule_of(force), outcome.count, bare
            )
        asked = partner and partner.artificial and auction.calls[-1] is PASS
        if outcome.fresh is None or self._intended(position, made.call, by_name=bool(asked)):
            return None
        own = [each for each, barred in position.offers if not barred]
        if partner and asked and not own:
            message = f"{partner.call} is artificial, but no rule answers it"
            return ("unanswered", _rule_of(partner)), finding(
                "unanswered", message, _rule_of(partner), outcome.count, True
            )
        if self._intended(position, made.call):
            return None
        default = "it passes by default" if made.call is PASS else "it plays alone by default"
        answer = f"{made.call} comes from {cite(made.rule)}" if made.rule else default
        message = f"no rule covers this hand: {answer}" if own else f"no rule applies here: {answer}"
        where = self._place_to_mend(own, partner)
        return ("gap", calls), finding("gap", message, where, outcome.fresh, not own or spot in self._probed)

    def _place_to_mend(self, own: list[Candidate], partner: Meaning | None) -> RuleRef | None:
        """The last rule here, or else that of partner's call. A convention's is the last choice."""
        sources = partner.candidates[:1] if partner else ()
        rules = filter(self.walk.is_own, [each.rule for each in (*reversed(own), *sources)])
        layers = self.walk.program.layers
        best = min(rules, key=lambda rule: layers[rule.layer] == Kind.CONVENTION, default=None)
        return best.ref if best else None

    def _left_in(self) -> Iterator[tuple[tuple[object, ...], Finding]]:
        walk = self.walk
        for spot in sorted(walk.endings, key=lambda spot: -spot.count):
            auction = spot.auction
            if auction.bid_turn < 0 or not auction.game.fixed_sides:  # there the last bidder can change it
                continue
            position = walk.position(spot)
            bid, theirs = position.meanings[auction.bid_turn], (auction.bid_turn - len(auction.calls)) % 2
            if not (bid.artificial and (rule := _rule_of(bid))):
                continue
            if position.trump(theirs=bool(theirs)) == bid.call.strain:
                continue
            # The hand to show is the last one of that side to pass.
            calls = auction.calls[: len(auction.calls) - theirs]
            before = walk.system.game.auction(calls, auction.dealer, auction.vulnerable)
            outcomes = walk.spots[calls, auction.vulnerable].outcomes
            hand = next(outcome.hand for made, outcome in outcomes.items() if made.call is PASS)
            count = sum(outcome.count for made, outcome in spot.outcomes.items() if made.call is PASS)
            message = f"{bid.call} is artificial, but this hand passes and {auction.contract} is the contract"
            yield (
                ("left_in", rule),
                Finding(
                    "left_in", message, rule.file, rule.line, False, True, before, hand, count / walk.deals
                ),
            )


def _rule_of(meaning: Meaning | None) -> RuleRef | None:
    return next(iter(meaning.rules), None) if meaning else None
