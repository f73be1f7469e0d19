"""Finds hands for the rules that random deals miss, and says why there are none for the rest."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from bidsys.authoring.check.face_up import with_other_face_up
from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.walk import Calls, Made, Spot, Walk
from bidsys.rules import Block, Candidate, CompiledRule, HandSet, Kind, Position, Verdict, any_hand

_ENOUGH_CALLS, _DEALS, _MOST_TRIES, _MOST_SPOTS, _COMMON = 4, 4, 3, 40, 10
_MOST_TURNED = 8  # the auctions that are tried with other face-up cards


@dataclass
class _RuleHistory:
    """What became of a rule at the spots where it applied.

    Attributes:
        open: Whether the meanings left it a hand anywhere.
        everywhere: Whether it was shut out whatever the player had shown, at each of those spots.
        reached: For each number of calls, the commonest spot that its section's pattern fits.
    """

    block: Block
    spots: int = 0
    tries: int = 0
    open: bool = False
    everywhere: bool = True
    shadows: Counter[CompiledRule | None] = field(default_factory=Counter)
    first: Spot | None = None
    reached: dict[int, Spot] = field(default_factory=dict)


class Coverage:
    """Makes every rule of the sheet fire a few times, if it can."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self._histories: dict[CompiledRule, _RuleHistory] = {}
        self._ordered: set[tuple[str, CompiledRule]] = set()
        self._seen: set[Calls] = set()
        for block, rule in walk.program.rules():
            is_off = rule.condition.op == "const" and not rule.condition.value  # an option rules it out
            if walk.is_own(rule) and walk.changes.wrote(rule) and not (block.reads_only or is_off):
                self._histories[rule] = _RuleHistory(block)

    def extend(self, shown: Container[str] = ()) -> Iterator[None]:
        """Look for hands, and for face-up cards where the game has any. It pauses after each look.

        `shown` are the places of the rules that examples have fired.
        """
        yield from self._look_at_new_spots()
        yield from self._turn_other_cards_up([rule for rule in self._histories if str(rule.ref) not in shown])
        yield from self._look_at_new_spots()

    def _look_at_new_spots(self) -> Iterator[None]:
        """Look once at each auction, and then at those to which new deals lead."""
        while spots := [spot for spot in self.walk.by_frequency() if spot.calls not in self._seen]:
            for spot in spots:
                if spot.calls not in self._seen:
                    self._seen.add(spot.calls)
                    self._look_at(spot)
                    yield

    def _turn_other_cards_up(self, rules: list[CompiledRule]) -> Iterator[None]:
        """Try the auctions of the rules that have not fired again, since they may need rare face-up cards."""
        wanted: dict[Spot, list[CompiledRule]] = {}
        for rule in rules:
            for spot in () if self.walk.fired[rule] else self._histories[rule].reached.values():
                wanted.setdefault(spot, []).append(rule)
        for spot in sorted(wanted, key=lambda spot: -spot.count)[:_MOST_TURNED]:
            for auction in with_other_face_up(spot.auction):
                if any(self._needs_hands(rule) and not self.walk.fired[rule] for rule in wanted[spot]):
                    self._look_at(Spot(auction))
                    yield

    def _needs_hands(self, rule: CompiledRule) -> bool:
        history = self._histories.get(rule)
        return bool(history and self.walk.fired[rule] < _ENOUGH_CALLS and history.tries < _MOST_TRIES)

    def _look_at(self, spot: Spot) -> None:
        position = self.walk.position(spot)
        rules = [rule for block in position.blocks() for rule in block.rules if rule in self._histories]
        for rule in rules if spot.auction.exposed else ():
            self._histories[rule].reached.setdefault(len(spot.auction.calls), spot)
        unfired = any(map(self._needs_hands, rules))
        if not unfired and (spot.count < _COMMON or not any(rule.tags or rule.then for rule in rules)):
            return
        offers = position.offers
        candidates = [candidate for candidate, verdict in offers if not verdict]
        for candidate, reason in ((each, verdict != Verdict.FAILED) for each, verdict in offers if verdict):
            if self._needs_hands(candidate.rule) and (reason or not candidate.rule.condition.auction):
                others = (other.rule for other in candidates if reason and other.call is candidate.call)
                self._shut_out(candidate, spot, next(others, None), always=not position.forced)
        for index, candidate in enumerate(candidates):
            rule, made = candidate.rule, Made(candidate.call, candidate.rule)
            kind = candidate.call.text.partition("@")[0], rule  # to whichever player it is addressed
            if self._needs_hands(rule):
                self._try(spot, position, candidate, candidates[:index])
            elif (
                rule in rules
                and (rule.tags or rule.then)
                and made not in self.walk.made
                and kind not in self._ordered
            ):
                self._ordered.add(kind)  # each call of such a rule may lead to rules of its own
                self.walk.to_order(
                    spot.auction, candidate.condition, [e.condition for e in candidates[:index]], 2
                )

    def _try(self, spot: Spot, position: Position, candidate: Candidate, earlier: list[Candidate]) -> None:
        known, history = position.hands, self._histories[candidate.rule]
        denied = [other.condition for other in earlier]
        if known.narrowed(candidate.condition, denied):
            history.open, history.first = True, history.first or spot
            history.tries += 1
            self.walk.to_order(spot.auction, candidate.condition, denied, _DEALS)
        elif history.spots < _MOST_SPOTS:
            lasting = [other.condition for other in earlier if not _by_chance(other)]
            unknown = any_hand(spot.auction.game)
            always = not unknown.narrowed(candidate.condition, lasting)
            shadow = _shadow(unknown if always else known, candidate, earlier)
            self._shut_out(candidate, spot, shadow, always=always)

    def _shut_out(
        self, candidate: Candidate, spot: Spot, shadow: CompiledRule | None, *, always: bool
    ) -> None:
        history = self._histories[candidate.rule]
        history.spots += 1
        history.first = history.first or spot
        history.everywhere &= always
        history.shadows[shadow] += 1

    def findings(self, shown: Container[str]) -> Iterator[Finding]:
        """The rules that never fired, but for those at the places that examples have shown to."""
        for rule, history in self._histories.items():
            if (
                not self.walk.fired[rule]
                and str(rule.ref) not in shown
                and not self._overridden(rule, history)
            ):
                yield self._finding(rule, history)

    def _overridden(self, rule: CompiledRule, history: _RuleHistory) -> bool:
        """Conventions and the user's sheet are there to take a system's calls and hands."""
        return self.walk.program.layers[rule.layer] == Kind.SYSTEM and any(
            shadow and shadow.layer < rule.layer for shadow in history.shadows
        )

    def _finding(self, rule: CompiledRule, history: _RuleHistory) -> Finding:
        words, call, gate = self.walk.words, rule.ref.written.call, history.block.gate
        shadow = next(
            (other for other, _ in history.shadows.most_common() if other not in (None, rule)), None
        )
        literal = gate is not None and not any(
            each.open_start
            or each.tags
            or any(not token.forms or token.showing or token.text == "any" for token in each.tokens)
            for each in gate.patterns
        )
        proved = bool(history.spots) and not history.open and (history.everywhere or literal)
        hand = None
        if history.open:
            message = words(
                "no hand was found for the rule for {}, though the meanings do not rule one out", call
            )
        elif not history.spots:
            message = words("no auction that was met reaches the rule for {}", call)
        elif shadow:
            other = shadow.ref.written.call, words.cite(shadow.ref, rule.ref.file)
            message = words("the rule for {} is shadowed by the rule for {} at {}", call, *other)
            outcomes = history.first.outcomes if history.first else {}
            hand = next((outcome.hand for made, outcome in outcomes.items() if made.rule is shadow), None)
        elif history.everywhere:
            message = words("no hand meets the condition of the rule for {}", call)
        else:
            message = words("the rule for {} needs a hand that the player's earlier calls deny", call)
        auction = history.first.auction if history.first else None
        return Finding("never_fires", message, rule.ref.file, rule.ref.line, proved, proved, auction, hand)


def _by_chance(candidate: Candidate) -> bool:
    """Whether a rule takes every hand on account of this auction, and so may take none in the next."""
    rule = candidate.rule
    return candidate.condition is True and any(node.auction for node in (rule.condition, *rule.step.args))


def _shadow(known: HandSet, candidate: Candidate, earlier: list[Candidate]) -> CompiledRule | None:
    """The earlier rule that takes all of a rule's hands, or else the one that takes the last of them."""
    left = known.narrowed(candidate.condition)
    if left is None:
        return None
    alone = (other for other in earlier if not left.narrowed(True, [other.condition]))
    together = (
        other
        for count, other in enumerate(earlier, 1)
        if not left.narrowed(True, [e.condition for e in earlier[:count]])
    )
    culprit = next(alone, None) or next(together, None)
    return culprit.rule if culprit else None
