"""Why a system did not choose a player's call, in a few lines."""

from bidsys.cli.labels import say
from bidsys.games import PASS, Call
from bidsys.rules import Decision

_MOST_REASONS = 3


def objections(decision: Decision, call: Call, lang: str | None) -> list[str]:
    """What each of the first rules for another call has against the hand. The last resorts give way."""
    attempts = decision.why_not(call)
    if not attempts and call == PASS:
        return [say(lang, "A hand passes here only if no rule fits it.")]
    if not attempts:
        return [say(lang, "No rule of this system makes that call here.")]
    own = [attempt for attempt in attempts if attempt.rule.file == attempts[0].rule.file]
    reasons = dict.fromkeys(attempt.text(lang) for attempt in own if attempt.reason)
    return [reason[0].upper() + reason[1:] for reason in list(reasons)[:_MOST_REASONS]]
