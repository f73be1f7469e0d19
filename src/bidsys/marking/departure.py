"""A call that is not the sheet's, with the facts about it on which its marking turns."""

from bidsys.games import BRIDGE, PASS, Hand
from bidsys.marking.nearby import nearby_hands
from bidsys.rules import Candidate, Decision, Meaning, Position, Verdict
from bidsys.threads import cached_property

_NOTRUMP = "notrump"  # the tag of a natural notrump bid with a narrow range
_INVITATION = "invitation"
_BELOW_SLAM_TRIES = 3  # the highest level


class DepartingCall:
    """A player's call, where the sheet makes another.

    Attributes:
        decision: The sheet's call.
        meaning: That of the player's call.
        asked: Partner's latest call, unless that was a pass.
        previous: The player's own latest call, with all that the player has shown.
        is_first: Whether the player has only passed so far.
    """

    def __init__(self, position: Position, hand: Hand, decision: Decision, meaning: Meaning) -> None:
        self.position, self.hand, self.decision, self.meaning = position, hand, decision, meaning
        self.call, asked = meaning.call, position.asked
        self.asked = asked if asked and asked.call is not PASS else None
        earlier = [each for each in position.meanings if each.seat == meaning.seat]
        self.previous = earlier[-1] if earlier else None
        self.is_first = all(each.call is PASS for each in earlier)
        self._agreed = {candidate.rule for candidate, _ in position.offers}

    def is_agreed(self, candidate: Candidate | None) -> bool:
        """Whether a rule is the system's own or a convention's, and not a fallback's such as `natural`."""
        return candidate is not None and candidate.rule in self._agreed

    def is_compulsory(self, decision: Decision) -> bool:
        """Whether the sheet's call is a convention that its hand must use. A try for slam is not."""
        if not self.is_agreed(decision.candidate) or is_estimated(decision.candidate):
            return False
        if decision.meaning.artificial:
            return self.is_answer or not is_high(decision.meaning)
        return self.is_first_notrump(decision.meaning)

    def is_first_notrump(self, meaning: Meaning) -> bool:
        """Whether a call would enter the auction with a narrow range of notrump."""
        return self.is_first and _NOTRUMP in meaning.tags

    def fits_a_rule(self, decision: Decision) -> bool:
        """Whether the hand of a decision meets a rule for the player's call, though another comes first."""
        return any(each.kind is Verdict.PRECEDED for each in decision.why_not(self.call))

    @cached_property
    def is_defined(self) -> bool:
        """Whether the call has a rule that was agreed."""
        return any(map(self.is_agreed, self.meaning.candidates))

    @cached_property
    def old_misfits(self) -> list[str]:
        """What the player's earlier calls have shown and the hand does not hold."""
        return self.previous.misfits(self.hand) if self.previous else []

    @cached_property
    def misfits(self) -> tuple[str, ...]:
        """What this call adds to those."""
        return tuple(fact for fact in self.meaning.misfits(self.hand) if fact not in self.old_misfits)

    @cached_property
    def is_astray(self) -> bool:
        """Whether the player's earlier calls have misdescribed the hand by more than a point."""
        previous = self.previous
        return bool(previous and self.old_misfits and all(map(previous.misfits, nearby_hands(self.hand, 1))))

    @cached_property
    def is_stranded(self) -> bool:
        """Whether earlier calls, though true, have left the hand with no true call, as after a missed 1NT."""
        return not self.old_misfits and bool(self.decision.meaning.misfits(self.hand))

    @property
    def is_contested(self) -> bool:
        """Whether the opponents have done more than pass."""
        return any(call is not PASS for call in self.position.auction.calls[::-2])

    @property
    def is_reply(self) -> bool:
        """Whether the call follows partner's, with only a pass in between."""
        return bool(self.asked and self.position.auction.passes)

    @property
    def is_answer(self) -> bool:
        """Whether it replies to an artificial call."""
        return bool(self.asked and self.asked.artificial and self.is_reply)

    @property
    def is_answer_over_them(self) -> bool:
        """Whether it is an agreed answer to a forcing artificial bid, after their double or in a slam try."""
        asked = self.asked
        if not (asked and asked.artificial and asked.forcing and asked.call.is_bid and self.is_defined):
            return False
        return not self.is_reply and (is_high(asked) or self.position.auction.last_bid is asked.call)

    @property
    def counts_over_them(self) -> bool:
        """Whether it is such an answer in a slam try, and is a pass or a double that stands for a step."""
        return bool(self.asked and is_high(self.asked) and self.is_answer_over_them and not self.call.is_bid)

    @property
    def is_quiet(self) -> bool:
        """Whether it is a pass that replies to nothing."""
        return self.call is PASS and not (self.is_reply or self.is_answer_over_them)

    @property
    def is_overcall(self) -> bool:
        """Whether it is the side's first bid, after the opponents have opened."""
        return self.call.is_bid and self.is_first and self.is_contested and not self.asked

    @property
    def is_invitation(self) -> bool:
        """Whether it is a natural try for game."""
        return _INVITATION in self.meaning.tags and not self.meaning.artificial

    @property
    def is_game(self) -> bool:
        """Whether it is a natural bid of game or more."""
        game = BRIDGE.goal("game", self.call.strain) if self.call.is_bid else None
        return game is not None and self.call.rank >= game.rank and not self.meaning.artificial


def is_estimated(candidate: Candidate | None) -> bool:
    """Whether a rule rests on an estimate of tricks."""
    return bool(candidate and getattr(candidate.condition, "uses_estimate", False))


def is_high(meaning: Meaning) -> bool:
    """Whether a call is past 3NT, where an artificial one looks for a slam."""
    return meaning.call.level > _BELOW_SLAM_TRIES
