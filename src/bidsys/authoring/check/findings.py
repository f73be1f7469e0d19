"""What a check finds."""

from dataclasses import dataclass

from bidsys.games import Auction, Hand

KINDS = {
    "example": "Examples that fail",
    "forcing": "Forcing calls that partner can pass",
    "left_in": "Artificial calls that can be left in",
    "unanswered": "Artificial calls with no answer",
    "conflict": "Conventions that conflict",
    "two_meanings": "Calls with two meanings",
    "never_fires": "Rules that never fire",
    "gap": "Gaps: hands that no rule of the sheet covers",
}
"""Each kind of finding with its heading, the gravest first."""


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


@dataclass(frozen=True, slots=True)
class Report:
    """The findings of a check, by kind and then the most frequent first.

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
