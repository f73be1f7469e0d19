"""Tells a broken agreement from a difference of judgement. docs/review.md gives the line in words."""

from enum import StrEnum
from typing import NamedTuple

from bidsys.games import BRIDGE, PASS, SUITS, Call, Hand
from bidsys.marking.nearby import POINTS, distances, nearby_hands
from bidsys.rules import Candidate, Decision, Meaning, Position, RuleRef, Verdict
from bidsys.threads import cached_property

_NARROW = 5  # the widest range of points with which a player counts as limited
_FAR_IN_POINTS, _FAR_IN_CARDS = 4, 2  # from which a call misleads though only `natural` defines it
_NOTRUMP = "notrump"  # the tag of a natural notrump bid with a narrow range


class Reason(StrEnum):
    """Why a call is a broken agreement, for the first four, or else a difference of judgement."""

    FORCING = "forcing"  # it passes in a forcing auction
    MISLEADING = "misleading"  # it shows what the hand does not hold
    UNDEFINED = "undefined"  # the system gives it no meaning
    CONVENTION = "convention"  # the system has a call for just this hand
    CLOSE = "close"  # the hand lies within the call's meaning too
    STRETCH = "stretch"  # it would do with a point or two more or less
    CHOICE = "choice"  # it misleads partner in nothing that was agreed
    SEQUEL = "sequel"  # an earlier call had already left the system


BREACHES = frozenset({Reason.FORCING, Reason.MISLEADING, Reason.UNDEFINED, Reason.CONVENTION})


class Agreed(NamedTuple):
    """An agreement: a call with its words, and the rule that makes it."""

    call: Call
    says: str
    rule: RuleRef | None


class Difference:
    """A call that is not the sheet's."""

    def __init__(self, position: Position, hand: Hand, decision: Decision, meaning: Meaning) -> None:
        self._position, self._hand, self._decision, self._meaning = position, hand, decision, meaning
        self._call, self._asked = meaning.call, position.asked
        self._earlier = [each for each in position.meanings if each.seat == meaning.seat]
        self._own_rules = {candidate.rule for candidate, _ in position.offers}

    @cached_property
    def reason(self) -> Reason:
        """Why the call differs."""
        hand, asked = self._hand, self._asked
        if asked and asked.outside and not self._is_own(self._decision.candidate):
            return Reason.SEQUEL
        if self._call is PASS and self._position.forced:
            source = self._position.latest_forcing_call
            is_own_slip = source and source.seat == self._meaning.seat and self._is_astray
            return Reason.SEQUEL if is_own_slip else Reason.FORCING
        if self._position.auction.game is not BRIDGE:
            return Reason.MISLEADING if self.misfits else Reason.CHOICE
        nearby = list(nearby_hands(hand, self._leeway))
        if (breach := self._breach(hand)) and all(map(self._breach, nearby)):
            return breach
        if self._is_astray:
            return Reason.SEQUEL
        if not self._meaning.outside and self._meaning.allows(hand):
            return Reason.CLOSE
        is_near = (self.misfits and not all(map(self._meaning.misfits, nearby))) or any(
            self._position.bid(other).call is self._call for other in nearby
        )
        return Reason.STRETCH if is_near else Reason.CHOICE

    @cached_property
    def misfits(self) -> tuple[str, ...]:
        """What the call shows and the hand does not hold, but for what earlier calls had shown already."""
        old = self._earlier[-1].misfits(self._hand) if self._earlier else []
        return tuple(fact for fact in self._meaning.misfits(self._hand) if fact not in old)

    @property
    def broken(self) -> Agreed | None:
        """The agreement that was forgotten: the forcing call's, the misused call's, or the missed call's."""
        decision, meaning = self._decision, self._meaning
        if self.reason not in BREACHES:
            return None
        if self.reason is Reason.FORCING:
            meaning = self._position.latest_forcing_call or meaning
        elif (
            self.reason is not Reason.MISLEADING
            or self._call is PASS
            or not self._fails(decision)
            or (self._has_acted(self._asked) and self._is_convention(decision))
        ):
            return Agreed(decision.call, decision.says, decision.rule)
        return Agreed(meaning.call, meaning.says, next(iter(meaning.rules), None))

    def _breach(self, hand: Hand) -> Reason | None:
        """How the call would break an agreement with some hand."""
        decision, meaning = self._position.bid(hand), self._meaning
        is_defined = any(map(self._is_own, meaning.candidates))
        if decision.call is self._call or self._is_another_try(decision):
            return None
        if not is_defined and not self._is_own(decision.candidate):
            return Reason.MISLEADING if self._is_far(hand, decision) else None
        is_missed = self._is_convention(decision) and not self._is_quiet
        if self._is_astray and not self._is_answer:
            return Reason.MISLEADING if self._fails(decision) and self._strays_anew(hand) else None
        if meaning.outside and not is_defined:
            is_odd = self._is_answer or meaning.artificial or self._is_first or self._misleads(hand)
            return Reason.UNDEFINED if is_odd else Reason.CONVENTION if is_missed else None
        if is_missed and (self._call is PASS or not self._fails(decision)):
            return Reason.CONVENTION
        if not is_defined and self._call is not PASS:
            is_untrue = self._is_far(hand, decision)
        else:
            is_untrue = self._misleads(hand) or self._is_ruled_out(hand, decision)
        if is_untrue:
            return Reason.MISLEADING
        return Reason.CONVENTION if is_missed else None

    def _misleads(self, hand: Hand) -> bool:
        """Whether the main facts that partner has learnt are untrue. A quiet pass tells only of strength."""
        if self._is_astray:
            return self._strays_anew(hand)
        if self._is_quiet:
            return distances(self._meaning, hand)[POINTS] > 0
        return bool(self._meaning.misfits(hand))

    def _is_ruled_out(self, hand: Hand, decision: Decision) -> bool:
        """Whether a first call or an answer, on which partner builds, is never made with such a hand."""
        is_contested = any(call is not PASS for call in self._position.auction.calls[::-2])
        is_free = self._is_game or (is_contested and self._call.strain in SUITS)
        if self._call is PASS or not (self._is_answer or (self._is_first and not is_free)):
            return False
        shape = " and ".join(f"length({suit}) == {len(hand[suit])}" for suit in SUITS)
        has_shape = self._meaning.hands.may(self._position.condition(shape, "a shape"))
        return (self._is_first and not has_shape) or (
            self._fails(decision) and not any(map(_is_estimated, self._meaning.candidates))
        )

    def _strays_anew(self, hand: Hand) -> bool:
        before, now = distances(self._earlier[-1], hand), distances(self._meaning, hand)
        return any(now[name] and not before[name] for name in now)

    def _is_far(self, hand: Hand, decision: Decision) -> bool:
        """Whether a first call or a natural bid is far from what any partner would expect."""
        if self._is_astray or (self._call is not PASS and not self._call.is_bid):
            return False
        away = distances(self._meaning, hand)
        is_judged = any(map(_is_estimated, [decision.candidate, *self._meaning.candidates]))
        is_off = away[POINTS] >= _FAR_IN_POINTS and self._is_first and not is_judged
        return is_off or (away.get(self._call.strain, 0) >= _FAR_IN_CARDS and not self._meaning.artificial)

    def _is_convention(self, decision: Decision) -> bool:
        """Whether the sheet's call is one that the hand must use. A try for slam is a matter of judgement."""
        meaning = decision.meaning
        if not self._is_own(decision.candidate) or _is_estimated(decision.candidate):
            return False
        if meaning.artificial:
            return self._is_answer or decision.call.level <= 3
        return _NOTRUMP in meaning.tags and self._is_first

    def _is_another_try(self, decision: Decision) -> bool:
        """Whether the hand fits two ways towards a slam, and not two answers to one question."""
        meaning, rule = self._meaning, decision.rule
        if min(self._call.level, decision.call.level) <= 3 or rule is None or self._fails(decision):
            return False
        is_rival = any(each.file == rule.file and each.section == rule.section for each in meaning.rules[:1])
        return not self._is_first and not (meaning.artificial and is_rival)

    def _fails(self, decision: Decision) -> bool:
        """Whether a hand fails every rule for the call, and is not merely taken by an earlier rule."""
        return all(each.kind is not Verdict.PRECEDED for each in decision.why_not(self._call))

    def _is_own(self, candidate: Candidate | None) -> bool:
        return candidate is not None and candidate.rule in self._own_rules

    @property
    def _leeway(self) -> int:
        """The points by which a player may value the hand otherwise than the sheet."""
        meaning, asked = self._meaning, self._asked
        is_notrump = _NOTRUMP in meaning.tags | self._decision.meaning.tags
        if (is_notrump and self._is_first and self._call.is_bid) or (
            meaning.artificial and self._is_answer and self._call.level > 3
        ):
            return 0
        if asked and self._has_acted(asked) and (self._call is PASS or self._is_game):
            low, high = asked.range(POINTS)
            return 2 if high - low <= _NARROW else 1
        return 1

    @cached_property
    def _is_astray(self) -> bool:
        """Whether the player's earlier calls have misdescribed the hand by more than a point."""
        hands = [self._hand, *nearby_hands(self._hand, 1)]
        return bool(self._earlier) and all(map(self._earlier[-1].misfits, hands))

    @property
    def _is_answer(self) -> bool:
        """Whether the player answers partner's artificial call, with no opponent in between."""
        return bool(self._asked and self._asked.artificial and self._position.auction.passes)

    @property
    def _is_quiet(self) -> bool:
        """Whether the call is a pass that answers nothing: partner has passed, or an opponent has acted."""
        return self._call is PASS and not (self._has_acted(self._asked) and self._position.auction.passes)

    @property
    def _is_first(self) -> bool:
        return not any(map(self._has_acted, self._earlier))

    @property
    def _is_game(self) -> bool:
        game = BRIDGE.goal("game", self._call.strain) if self._call.is_bid else None
        return game is not None and self._call.rank >= game.rank and not self._meaning.artificial

    @staticmethod
    def _has_acted(meaning: Meaning | None) -> bool:
        return meaning is not None and meaning.call is not PASS


def _is_estimated(candidate: Candidate | None) -> bool:
    return bool(candidate and getattr(candidate.condition, "uses_estimate", False))
