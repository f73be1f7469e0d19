"""What a check finds."""

from dataclasses import dataclass
from typing import NamedTuple

from bidsys.games import Auction, Hand
from bidsys.translations import N_


class FaultKind(NamedTuple):
    """A kind of finding.

    Attributes:
        weight: How much one occurrence matters beside those of other kinds. It only sets the order.
        advice: The usual repair.
    """

    heading: str
    weight: float
    advice: str = ""


KINDS = {
    "example": FaultKind("Examples that fail", 1000),
    "swallowed": FaultKind(
        "Calls of the base system that your rules swallow",
        20,
        N_(
            "Narrow your rule. Or give its section 'replaces: calls' and no priority, so that it stands "
            "where the base's rule for its call stood. To give a call up, write a rule such as '3C: false'."
        ),
    ),
    "outranked": FaultKind(
        "Hands of your rules that the base system takes first",
        2,
        N_("If that is not what you want, give your rule 'priority: 1', or write the base's call yourself."),
    ),
    "forcing": FaultKind(
        "Forcing calls that partner can pass", 8, N_("End the answers with a rule that has no 'when'.")
    ),
    "left_in": FaultKind(
        "Artificial calls that can be left in",
        8,
        N_("Make it forcing, and answer it over a double too. If it may be passed, write 'pass_or_correct'."),
    ),
    "unanswered": FaultKind(
        "Artificial calls with no answer", 4, N_("Give the rule a 'then', or its tag a section.")
    ),
    "untrue": FaultKind(
        "Words that are not true",
        3,
        N_("Change the words or the rule. Write {hcp} to have the range filled in."),
    ),
    "conflict": FaultKind("Conventions that conflict", 3, N_("Drop one, or narrow it with 'over'.")),
    "two_meanings": FaultKind("Calls with two meanings", 3),
    "definition": FaultKind(
        "Definitions that change nothing",
        3,
        N_("To replace a term that is not 'replaceable', put it under 'redefine'."),
    ),
    "never_fires": FaultKind(
        "Rules that never fire",
        2,
        N_(
            "The first rule that fits makes the call: put the narrower one first. To put a rule of yours "
            "ahead of the base system's, give it 'priority: 1'."
        ),
    ),
    "gap": FaultKind(
        "Gaps: hands that no rule of the sheet covers",
        0.2,
        N_(
            "Add a rule. If the hands are left to judgement on purpose, mark that under 'gaps'. After a "
            "double, 'ignore_doubles: true' may be all that you need."
        ),
    ),
}
_RARE, _UNCOUNTED, _COMMON = 0.0005, 0.005, 0.1  # shares of the deals


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing that is wrong with a sheet, or may be.

    Attributes:
        kind: A key of `KINDS`.
        proved: Whether it follows from the meanings. Otherwise it was seen, or missed, in sampled deals.
        fault: False for a mere remark, which does not fail the check.
        auction: The calls before the one in question.
        hand: A hand that shows it, for the player whose turn it is.
        frequency: The share of deals on which it happens. It is 0 if it was too rare to be met at random,
            and None if it is not counted.
    """

    kind: str
    message: str
    file: str
    line: int
    proved: bool
    fault: bool = True
    auction: Auction | None = None
    hand: Hand | None = None
    frequency: float | None = None

    @property
    def cost(self) -> float:
        """How much it matters beside other findings, by its kind and its frequency."""
        share = _UNCOUNTED if self.frequency is None else min(_RARE + self.frequency, _COMMON)
        return KINDS[self.kind].weight * share


@dataclass(frozen=True, slots=True)
class Report:
    """The findings of a check, kind by kind, the costliest kind and the costliest of a kind first.

    Attributes:
        deals: How many random deals were bid.
        auctions: How many different positions were met, with the deals made to order.
    """

    findings: tuple[Finding, ...]
    deals: int
    auctions: int

    @property
    def faults(self) -> tuple[Finding, ...]:
        """The findings that fail the check."""
        return tuple(finding for finding in self.findings if finding.fault)
