"""Why a rule did or did not make a hand's call, as data that can be put into any language."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bidsys.games import Call
from bidsys.games.names import Names, names, number
from bidsys.rules.program import RuleRef


class Verdict(StrEnum):
    """What became of a rule that was tried for a hand."""

    CHOSEN = "chosen"  # it made the call
    FAILED = "failed"  # the hand fails one of its tests
    PRECEDED = "preceded"  # it fits, but an earlier rule fits too
    FORCING = "forcing"  # it passes, and the auction is forcing
    OVERRIDDEN = "overridden"  # it leaves its call to a higher layer that has a rule for it
    ARTIFICIAL = "artificial"  # a higher layer makes its call artificial


class Figure(NamedTuple):
    """The value, for one hand, of something that a test reads.

    Attributes:
        name: With its arguments, such as `length(♠)`.
        value: A `bool` for a measure such as `balanced`.
        estimated: Whether it is an estimate, such as `tricks(♠)`, and not a count.
    """

    name: str
    value: float | bool
    estimated: bool = False

    def text(self, language: str | None = None) -> str:
        """The name and the value.

        >>> Figure("quick_tricks", 2.5).text(), Figure("balanced", False).text("fr")
        ('quick_tricks: 2½', 'balanced: non')
        """
        if isinstance(self.value, bool):
            words = names(language)
            return f"{self.name}: {words.phrase('yes') if self.value else words.phrase('no')}"
        return f"{self.name}: {f'{self.value:g}' if self.estimated else number(self.value)}"


@dataclass(frozen=True, slots=True)
class Attempt:
    """A rule that was tried for a hand, with the call that it offers.

    Attributes:
        kind: What became of the rule.
        test: If the rule failed, the first part of its condition that is false, as the sheet writes it.
        figures: The hand's values for what that test reads.
        rival: If an earlier rule fits too, that rule's call.
    """

    call: Call
    rule: RuleRef
    kind: Verdict = Verdict.CHOSEN
    test: str = ""
    figures: tuple[Figure, ...] = ()
    rival: Call | None = None

    @property
    def reason(self) -> str:
        """Why the rule did not make the call, in English. It is empty for the rule that did."""
        return self.text()

    def text(self, language: str | Names | None = None) -> str:
        """The reason in a language, or in given words. The test stays as the sheet writes it."""
        words = language if isinstance(language, Names) else names(language)
        call = words.call(self.rival or self.call)
        match self.kind:
            case Verdict.FAILED:
                figures = ", ".join(figure.text(words.lang) for figure in self.figures)
                return words.phrase("needs {}", f"{self.test} ({figures})" if figures else self.test)
            case Verdict.PRECEDED if self.rival == self.call:
                return words.phrase("it fits too, but another rule for {} comes first", call)
            case Verdict.PRECEDED:
                return words.phrase("it fits too, but the rule for {} comes first", call)
            case Verdict.FORCING:
                return words.phrase("the auction is forcing")
            case Verdict.OVERRIDDEN:
                return words.phrase("the system has its own meaning for {} here", call)
            case Verdict.ARTIFICIAL:
                return words.phrase("{} is artificial here", call)
        return ""
