"""Rules whose `says` states a range or a length that some of their hands do not have."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from bidsys.authoring.check.claims import Claim, claims_in
from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.walk import Made, Spot, Walk
from bidsys.eval.registry import measures
from bidsys.games import SUITS, Hand
from bidsys.rules import Candidate, CompiledRule, Kind, Node, Position

_LOOKS = 4  # the auctions in which each call of a rule is tried
_HCP = "{} HCP", "{} HCP"

_Count = tuple[str, tuple[str, ...]]
"""A measure's name, and its arguments."""


class Wording:
    """Looks for a hand that makes a call and of which the call's words are untrue."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self._found: dict[CompiledRule, Finding] = {}
        self._looks: Counter[Made] = Counter()
        self._measures = measures(walk.system.game.name)
        self._measures_in = cache(self._names)

    @property
    def findings(self) -> list[Finding]:
        """At most one for each rule."""
        return list(self._found.values())

    def search(self) -> Iterator[None]:
        """Look at the author's rules in their commonest auctions. It pauses after each look."""
        for spot in self.walk.by_frequency():
            for made in spot.outcomes:
                rule = made.rule
                if (
                    rule
                    and self.walk.changes.wrote(rule)
                    and self._looks[made] < _LOOKS
                    and rule not in self._found
                ):
                    self._looks[made] += 1
                    if "{" in rule.says or any(claims_in(rule.says, made.call)):
                        self._look_at(spot, self.walk.position(spot), made)
                        yield

    def _look_at(self, spot: Spot, position: Position, made: Made) -> None:
        chosen = position.bid(spot.outcomes[made].hand).candidate
        assert chosen is not None
        meaning = position.meaning(made.call)
        claims = list(claims_in(meaning.typed_words(chosen), made.call))
        if not claims:
            return
        # An author who has given a call a range seldom means the base to go on making it with other hands.
        is_extension = self.walk.program.layers[chosen.rule.layer] == Kind.USER
        candidates = position.candidates
        for index, each in enumerate(candidates):
            is_hidden = is_extension and each.rule.layer > chosen.rule.layer and self.walk.is_own(each.rule)
            if each is chosen or (is_hidden and each.call is chosen.call):
                for claim in claims:
                    counts = self._counts(
                        claim, chosen.rule, meaning.agrees or position.trump(made.call) or made.call.strain
                    )
                    if hand := self._witness(position, claim, counts, each, candidates[:index]):
                        self._report(spot, claim, counts[0], hand, chosen, each)
                        return

    def _counts(self, claim: Claim, rule: CompiledRule, strain: str) -> list[_Count]:
        """The measures that a claim may be about. Plain points are those that the rule counts, if any."""
        if claim.subject in (*SUITS, "trumps"):
            suit = strain if claim.subject == "trumps" else claim.subject
            return [("length", (suit,))] if suit in SUITS else []
        counts = [
            (each.name, (strain,) * len(each.params))
            for each in self._measures
            if getattr(each, "family", "") == "points" and not each.boolean and (strain or not each.params)
        ]
        if claim.subject == "hcp":
            return counts[:1]
        read = self._measures_in(rule.condition)
        if "distribution_points" in read or not any(name in read for name, _ in counts):
            return counts
        return [each for each in counts if each is counts[0] or each[0] in read]

    def _names(self, node: Node) -> frozenset[str]:
        own = [node.value.name] if node.op == "measure" else []
        return frozenset(own).union(*(self._measures_in(arg) for arg in node.args if arg.hand))

    def _witness(
        self,
        position: Position,
        claim: Claim,
        counts: list[_Count],
        candidate: Candidate,
        earlier: list[Candidate],
    ) -> Hand | None:
        """A hand that the claim does not fit by the first count, if each count has such a hand."""
        denials = []
        for name, args in counts:
            measure = f"{name}({', '.join(args)})" if args else name
            claimed = position.condition(f"{claim.low} <= {measure} <= {claim.high}", "a claim")
            denials.append([claimed, *(each.condition for each in earlier)])
            if not position.hands.narrowed(candidate.condition, denials[-1]):
                return None
        hands = [self.walk.hands(position.auction, candidate.condition, denied, 1) for denied in denials]
        return hands[0][0] if hands and all(hands) else None

    def _report(
        self, spot: Spot, claim: Claim, count: _Count, hand: Hand, own: Candidate, maker: Candidate
    ) -> None:
        (name, args), words = count, self.walk.words
        figure = f"{self._measures.named(name)[len(args)](hand, *args):g}"
        has = words.length(figure, args[0]) if name == "length" else words.counted(_HCP, figure)
        message = words("{} says '{}', but this hand calls it with {}", words.call(own.call), claim.text, has)
        if maker is not own:
            place = words.cite(maker.rule.ref)
            message = words("{}, by the base's rule at {}. 'replaces: calls' would end that", message, place)
        self._found[own.rule] = self.walk.finding(
            "untrue", message, own.rule.ref, spot.auction, proved=False, hand=hand
        )
