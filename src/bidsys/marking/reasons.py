"""Tells a broken agreement from a difference of judgement. docs/review.md draws the line in words."""

from enum import StrEnum
from typing import NamedTuple

from bidsys.games import BRIDGE, PASS, SUITS, Call, Hand
from bidsys.marking.departure import DepartingCall, is_estimated, is_high
from bidsys.marking.nearby import POINTS, distances, nearby_hands, points
from bidsys.rules import Decision, RuleRef

_LIMITED = 5  # the widest range of points with which partner has left the decision to the player
_FAR_IN_POINTS, _FAR_IN_CARDS = 4, 2  # from which a call misleads though no agreement defines it
_SHORT_SUIT = 4  # the cards with which an overcall misleads, if it shows any more


class Reason(StrEnum):
    """Why a call is a broken agreement, for the first five, or else a difference of judgement."""

    FORCING = "forcing"  # it passes in a forcing auction
    MISLEADING = "misleading"  # it shows what the hand does not hold
    SHAPE = "shape"  # no hand of this shape starts with it
    UNDEFINED = "undefined"  # the system gives it no meaning
    CONVENTION = "convention"  # the system has a call for just this hand
    CLOSE = "close"  # the hand lies within the call's meaning too
    STRETCH = "stretch"  # it would do with a point or two more or less
    CHOICE = "choice"  # it misleads partner in nothing that was agreed
    SEQUEL = "sequel"  # an earlier call had already left the system


BREACHES = frozenset({Reason.FORCING, Reason.MISLEADING, Reason.SHAPE, Reason.UNDEFINED, Reason.CONVENTION})


class Agreed(NamedTuple):
    """An agreement: a call with its words, and the rule that makes it."""

    call: Call
    says: str
    rule: RuleRef | None


def reason_for(made: DepartingCall) -> Reason:
    """Why a call differs from the sheet's."""
    position, hand, meaning = made.position, made.hand, made.meaning
    is_agreed = made.is_agreed(made.decision.candidate)
    if made.asked and made.asked.outside and not is_agreed and not _ignores_a_known_force(made):
        return Reason.SEQUEL
    if position.auction.game is not BRIDGE:
        is_forced = made.call is PASS and position.forced
        return Reason.FORCING if is_forced else Reason.MISLEADING if made.misfits else Reason.CHOICE
    if made.call is PASS and position.forced:
        return Reason.SEQUEL if _is_forced_by_slip(made) else Reason.FORCING
    nearby = list(nearby_hands(hand, _leeway(made)))
    if (breach := _breach(made, hand)) and all(_breach(made, other) for other in nearby):
        return breach
    if made.is_astray or made.is_stranded:
        return Reason.SEQUEL
    if not meaning.outside and meaning.allows(hand):
        return Reason.CLOSE
    is_near = (is_agreed or made.is_defined) and any(
        position.bid(other).call is made.call or (made.misfits and not meaning.misfits(other))
        for other in nearby
    )
    return Reason.STRETCH if is_near else Reason.CHOICE


def broken_agreement(made: DepartingCall, reason: Reason) -> Agreed | None:
    """What was forgotten: that a call was forcing, what the player's call shows, or the sheet's call."""
    decision, meaning = made.decision, made.meaning
    if reason not in BREACHES:
        return None
    if reason is Reason.FORCING:
        meaning = made.position.latest_forcing_call or meaning
    elif not _is_misused(made, reason):
        return Agreed(decision.call, decision.says, decision.rule)
    return Agreed(meaning.call, meaning.says, next(iter(meaning.rules), None))


def _is_misused(made: DepartingCall, reason: Reason) -> bool:
    """Whether the lesson is what the player's call shows, and not what the sheet's call is for."""
    decision = made.decision
    if decision.call is PASS or made.position.auction.game is not BRIDGE:
        return made.call is not PASS
    is_missed = made.is_compulsory(decision) and (made.asked or made.is_first_notrump(decision.meaning))
    if is_missed or made.call is PASS or reason in (Reason.CONVENTION, Reason.UNDEFINED):
        return False
    is_too_weak = not made.is_astray and points(made.hand) < made.meaning.range(POINTS)[0]
    return is_too_weak or not made.fits_a_rule(decision)


def _ignores_a_known_force(made: DepartingCall) -> bool:
    """Whether a pass is wrong whatever partner meant: the force stood already, or partner's bid is a cue."""
    source = made.position.latest_forcing_call if made.call is PASS and made.position.forced else None
    return bool(source and (source.artificial or not source.outside))


def _is_forced_by_slip(made: DepartingCall) -> bool:
    """Whether the force came from the player's wrong call, or from partner's reply to one meant otherwise."""
    source = made.position.latest_forcing_call
    if not (source and made.previous and made.is_astray):
        return False
    away = distances(made.previous, made.hand)
    is_far = away.pop(POINTS) >= _FAR_IN_POINTS or max(away.values()) >= _FAR_IN_CARDS
    return source.seat == made.meaning.seat or (is_far and not source.artificial)


def _leeway(made: DepartingCall) -> int:
    """The points by which a player may value the hand otherwise than the sheet."""
    meaning = made.meaning
    if made.call.is_bid and any(map(made.is_first_notrump, (meaning, made.decision.meaning))):
        return 0
    if made.counts_over_them or (made.is_answer and meaning.artificial and is_high(meaning)):
        return 0  # it counts cards
    if made.asked and (made.call is PASS or made.is_game):
        low, high = made.asked.range(POINTS)
        return 2 if high - low <= _LIMITED else 1
    return 1


def _breach(made: DepartingCall, hand: Hand) -> Reason | None:
    """How the call would break an agreement, if it were made with some hand."""
    decision, meaning = made.position.bid(hand), made.meaning
    if decision.call is made.call or _is_another_try(made, decision):
        return None
    if (made.is_astray or made.is_stranded) and not made.is_answer:
        is_new = made.is_astray and made.is_defined and not made.fits_a_rule(decision)
        return Reason.MISLEADING if is_new and _is_untrue(made, hand) else None
    if not made.is_defined and not made.is_agreed(decision.candidate):
        return Reason.MISLEADING if _is_far(made, hand, decision) else None
    missed = Reason.CONVENTION if made.is_compulsory(decision) and not made.is_quiet else None
    if meaning.outside and not made.is_defined:
        is_invented = not made.is_contested and (meaning.artificial or made.is_first)
        return Reason.UNDEFINED if is_invented or made.is_answer or _is_untrue(made, hand) else missed
    if missed and (made.call is PASS or made.fits_a_rule(decision)):
        return missed
    if not made.is_defined and made.call is not PASS:
        return Reason.MISLEADING if _is_far(made, hand, decision) else missed
    return Reason.MISLEADING if _is_untrue(made, hand) else _ruled_out(made, hand, decision) or missed


def _is_untrue(made: DepartingCall, hand: Hand) -> bool:
    """Whether the main facts that partner learns are false. A quiet pass tells only of strength."""
    if made.is_quiet or made.is_astray:
        now = distances(made.meaning, hand)
        before = distances(made.previous, hand) if made.previous and made.is_astray else {}
        return any(now[name] and not before.get(name) for name in ([POINTS] if made.is_quiet else now))
    return bool(made.meaning.misfits(hand))


def _ruled_out(made: DepartingCall, hand: Hand, decision: Decision) -> Reason | None:
    """Partner builds on a first call or an answer, so these must meet their rules in full.

    That is not asked of a game bid or an invitation, nor of a suit that is bid in competition.
    """
    is_free = made.is_game or made.is_invitation or (made.is_contested and made.call.strain in SUITS)
    if made.counts_over_them and not made.meaning.allows(hand):
        return Reason.MISLEADING
    if made.call is PASS or not (made.is_answer or (made.is_first and not is_free)):
        return None
    shape = " and ".join(f"length({suit}) == {len(hand[suit])}" for suit in SUITS)
    if made.is_first and not made.meaning.hands.may(made.position.condition(shape, "a shape")):
        return Reason.SHAPE
    is_allowed = made.fits_a_rule(decision) or any(map(is_estimated, made.meaning.candidates))
    return None if is_allowed else Reason.MISLEADING


def _is_far(made: DepartingCall, hand: Hand, decision: Decision) -> bool:
    """Whether the strength of a first call, or the length of a suit, is far from what partner expects."""
    if made.is_astray or not (made.call is PASS or made.call.is_bid):
        return False
    away = distances(made.meaning, hand)
    is_judged = any(map(is_estimated, [decision.candidate, *made.meaning.candidates]))
    if away[POINTS] >= _FAR_IN_POINTS and made.is_first and not is_judged:
        return True
    suit = made.call.strain
    if suit not in SUITS or made.meaning.artificial:
        return False
    return away[suit] >= (1 if made.is_overcall and len(hand[suit]) <= _SHORT_SUIT else _FAR_IN_CARDS)


def _is_another_try(made: DepartingCall, decision: Decision) -> bool:
    """Whether the player goes another way about a slam. Another answer to the same question is not that."""
    meaning, rule = made.meaning, decision.rule
    if made.is_first or rule is None or not (is_high(meaning) and is_high(decision.meaning)):
        return False
    if made.is_game and not meaning.outside:
        return True
    is_rival = any((each.file, each.section) == (rule.file, rule.section) for each in meaning.rules[:1])
    is_asking = meaning.artificial and made.call.strain not in SUITS
    return not is_rival and (is_asking or made.fits_a_rule(decision))
