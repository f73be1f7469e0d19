"""Where the sheet has nothing to say: gaps, passed forcing calls, and artificial calls that go wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.walk import Made, Outcome, Spot, Walk
from bidsys.games import DOUBLE, PASS, SUITS, Call, Hand
from bidsys.games.calls import from_opening
from bidsys.rules import PASS_OR_CORRECT, Candidate, Kind, Meaning, Position, RuleRef

_PROBED_SPOTS = 120
_EARLY = 2  # after more calls than these, the fallback bids about as well as a rule that was dropped


class Holes:
    """Finds the hands that fall through the sheet."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self._probed: set[Spot] = set()

    def probe(self) -> Iterator[None]:
        """Look for rare uncovered hands at the commonest spots. It pauses after each."""
        for spot in filter(self.walk.is_changed, self.walk.by_frequency()[:_PROBED_SPOTS]):
            self._probe(spot, self.walk.position(spot))
            yield

    def probe_answers(self) -> Iterator[None]:
        """Do the same once after each artificial or forcing call, however rare. It pauses after each spot."""
        seen: set[tuple[object, ...]] = set()
        for spot in self.walk.by_frequency():
            if spot.auction.calls[-1:] in ((PASS,), (DOUBLE,)) and (
                spot.follows_change or not self.walk.changes.base
            ):
                position = self.walk.position(spot)
                partner = position.asked
                if partner and (partner.artificial or position.forced):
                    key = _rule_of(partner), partner.call, spot.auction.calls[-1], position.forced
                    if key not in seen and partner.artificial:
                        self._probe(spot, position)
                    if position.forced and (key not in seen or spot.count):
                        self._probe_force(spot, position)
                    seen.add(key)
                yield

    def _probe(self, spot: Spot, position: Position) -> None:
        walk = self.walk
        covered = spot not in self._probed and all(walk.is_own(made.rule) for made in spot.outcomes)
        if covered and not self._intended(position, None):
            self._probed.add(spot)
            own = [each.condition for each, barred in position.offers if not barred]
            walk.to_order(spot.auction, True, own, 1)

    def _probe_force(self, spot: Spot, position: Position) -> None:
        """Look for a hand that not even the fallback has a call for."""
        conditions = [each.condition for each in position.candidates]
        if True not in conditions and all(made.call is not PASS for made in spot.outcomes):
            self.walk.to_order(spot.auction, True, conditions, 1)

    def findings(self) -> Iterator[Finding]:
        """One finding for each hole. Auctions that differ in their opening passes alone count together."""
        merged: dict[tuple[object, ...], Finding] = {}
        for key, finding in (*self._at_spots(), *self._left_in()):
            first = merged.setdefault(key, finding)
            if first is not finding:
                # Before the opening, one deal can meet the same hole at every seat.
                share = min((first.frequency or 0) + (finding.frequency or 0), 1.0)
                merged[key] = replace(first, frequency=share)
        # An artificial call that is left in because its force is passed needs no second finding.
        return (
            each for key, each in merged.items() if key[0] != "left_in" or ("forcing", key[1]) not in merged
        )

    def _intended(
        self, position: Position, call: Call | None, *, by_name: bool = False, by_author: bool = False
    ) -> bool:
        """Whether a sheet marks the gap here. `by_name` asks for a mark with a pattern of its own."""
        program, partner = self.walk.program, position.asked

        def newest(layers: Iterable[int]) -> int:
            return min(
                (each for each in layers if program.layers[each] == Kind.USER), default=len(program.layers)
            )

        # A base cannot vouch for the answers to an artificial call that it does not know. Where the sheet
        # above it alone has a section, it vouches only for passes.
        must_answer = partner and partner.artificial and not position.auction.calls[-1].is_bid
        asking = newest(
            each.rule.layer for each in (partner.candidates[:1] if partner and must_answer else ())
        )
        asking = 0 if by_author else asking
        blocks = (block for block in position.blocks(gated=True) if not (block.gate and block.gate.anywhere))
        answering = newest([max((block.layer for block in blocks if program.is_own(block)), default=-1)])
        return any(
            position.is_at(gap)
            for gap in program.gaps
            if gap.layer <= (asking if gap.call is PASS else min(asking, answering))
            and gap.call in (None, call)
            and not (by_name and gap.gate.anywhere)
        )

    def _at_spots(self) -> Iterator[tuple[tuple[object, ...], Finding]]:
        for spot in self.walk.by_frequency():
            for made, outcome in sorted(spot.outcomes.items(), key=lambda item: -item[1].count):
                if not self.walk.is_own(made.rule) and (found := self._hole(spot, made, outcome)):
                    yield found

    def _hole(self, spot: Spot, made: Made, outcome: Outcome) -> tuple[tuple[object, ...], Finding] | None:
        if outcome.fresh is None and made.call is not PASS:
            return None
        walk, words, auction = self.walk, self.walk.words, spot.auction
        position = walk.position(spot)
        partner, force = position.asked, position.latest_forcing_call
        is_unforced = made.call is PASS and position.forced
        if outcome.fresh is None and not is_unforced:
            return None
        lost = self._lost(spot, outcome)
        if not (lost or walk.is_changed(spot)):
            return None

        def finding(kind: str, message: str, where: RuleRef | None, count: int, proved: bool) -> Finding:
            hand = lost[0][0] if lost else outcome.hand
            return walk.finding(
                kind, message, where, auction, proved=proved, hand=hand, frequency=count / walk.deals
            )

        if is_unforced and force:
            call, rule = words.call(force.call), _rule_of(force)
            message = words("{} is forcing, but no rule gives this hand a call, so it passes", call)
            return ("forcing", rule), finding(
                "forcing", message, rule, outcome.count, not position.candidates
            )
        if outcome.fresh is None or (partner and PASS_OR_CORRECT in partner.tags):
            return None
        asked = partner and partner.artificial and auction.calls[-1] is PASS
        own = [each for each, barred in position.offers if not barred]
        is_borrowed = any(
            each.call is made.call and each.rule.forcing and walk.changes.wrote(each.rule) for each in own
        )
        by_author = bool(lost) or (is_borrowed and bool(walk.changes.base))
        if self._intended(position, made.call, by_name=bool(asked), by_author=by_author):
            return None
        if partner and asked and not own:
            call, rule = words.call(partner.call), _rule_of(partner)
            message = words("{} is artificial, but no rule answers it", call)
            return ("unanswered", rule), finding("unanswered", message, rule, outcome.count, True)
        if self._intended(position, made.call, by_author=by_author):
            return None
        call = words.call(made.call)
        default = words("it passes by default" if made.call is PASS else "it plays alone by default")
        answer = words("{} comes from {}", call, words.cite(made.rule.ref)) if made.rule else default
        message = words("no rule covers this hand: {}" if own else "no rule applies here: {}", answer)
        if is_borrowed:
            message = words("{}, and partner takes it for your forcing {}", message, call)
        count = outcome.fresh
        if lost:
            message = words("{}. The base system calls {}", message, words.call(lost[0][1]))
            count = min(count, len(lost))
        calls = from_opening(auction.calls)
        return ("gap", calls, is_borrowed), finding(
            "gap", message, self._place_to_mend(own, partner), count, not own or spot in self._probed
        )

    def _lost(self, spot: Spot, outcome: Outcome) -> list[tuple[Hand, Call]]:
        """The hands for which the base had a bid that the sheet has taken away, each with that bid."""
        changes = self.walk.changes
        if not (changes.base and changes.removes) or spot.follows_change or outcome.fresh is None:
            return []
        if sum(call is not PASS for call in spot.auction.calls) > _EARLY:
            return []
        position, lost = changes.base.position(spot.auction), []
        for hand in outcome.at_random or [outcome.hand]:
            chosen = position.bid(hand).candidate
            if chosen and chosen.call is not PASS and changes.base.program.is_own(chosen.rule):
                lost.append((hand, chosen.call))
        is_read_alike = not lost or all(
            ours.hands is theirs.hands
            for ours, theirs in zip(self.walk.position(spot).meanings, position.meanings, strict=True)
            if ours.call is not PASS
        )
        return lost if is_read_alike else []

    def _place_to_mend(self, own: list[Candidate], partner: Meaning | None) -> RuleRef | None:
        """The last rule here, or else that of partner's call. A convention's is the last choice."""
        sources = partner.candidates[:1] if partner else ()
        rules = filter(self.walk.is_own, [each.rule for each in (*reversed(own), *sources)])
        layers = self.walk.program.layers
        best = min(
            rules,
            key=lambda rule: (not self.walk.changes.wrote(rule), layers[rule.layer] == Kind.CONVENTION),
            default=None,
        )
        return best.ref if best else None

    def _left_in(self) -> Iterator[tuple[tuple[object, ...], Finding]]:
        walk = self.walk
        for spot in sorted(walk.endings, key=lambda spot: -spot.count):
            auction = spot.auction
            if auction.bid_turn < 0 or not auction.game.fixed_sides:  # there the last bidder can change it
                continue
            position = walk.position(spot)
            bid, theirs = position.meanings[auction.bid_turn], (auction.bid_turn - len(auction.calls)) % 2
            if not bid.artificial or PASS_OR_CORRECT in bid.tags or not (rule := _rule_of(bid)):
                continue
            if position.trump(theirs=bool(theirs)) == bid.call.strain:
                continue
            reply = auction.bid_turn + 2
            if reply < len(position.meanings) and _shows_suit(position.meanings[reply], bid.call.strain):
                continue
            # The hand to show is the last one of that side to pass.
            calls = auction.calls[: len(auction.calls) - theirs]
            before = walk.system.game.auction(calls, auction.dealer, auction.vulnerable)
            passing = walk.spots.get((calls, auction.vulnerable, ()), Spot(before))
            hand = next((each.hand for made, each in passing.outcomes.items() if made.call is PASS), None)
            if hand is None or not walk.is_changed(passing):
                continue
            count = sum(outcome.count for made, outcome in spot.outcomes.items() if made.call is PASS)
            call = walk.words.call(bid.call)
            contract = call + "X" * auction.doubled
            message = walk.words(
                "{} is artificial, but this hand passes and {} is the contract", call, contract
            )
            found = walk.finding(
                "left_in", message, rule, before, proved=False, hand=hand, frequency=count / walk.deals
            )
            yield ("left_in", rule), found


def _shows_suit(answer: Meaning, strain: str) -> bool:
    """Whether partner's pass shows four cards in a bid's suit, and so means to play there."""
    return strain in SUITS and not answer.outside and answer.range(f"length({strain})")[0] >= 4


def _rule_of(meaning: Meaning | None) -> RuleRef | None:
    return next(iter(meaning.rules), None) if meaning else None
