"""The language of a check's findings, and how they name calls and rules."""

from pathlib import Path

from bidsys.games import Call
from bidsys.games.names import Names
from bidsys.rules import LeadRule, Program, RuleRef
from bidsys.system import LIBRARY


class Phrases(Names):
    """The words of one language, for the findings about one program.

    Attributes:
        plain: Whether the reader does not see the shipped files. Calls then have their suit symbols, and a
            shipped rule is named by its section.
    """

    def __init__(self, program: Program, lang: str | None = None, *, plain: bool = False) -> None:
        super().__init__(lang)
        self.plain = plain
        self._program = program

    def call(self, call: Call) -> str:
        """A call as this reader knows it."""
        return self.symbol(call) if self.plain else super().call(call)

    def cite(self, rule: RuleRef | LeadRule, beside: str = "") -> str:
        """Where a rule stands, without its file if that is the file `beside`."""
        if rule.file == beside:
            return self("line {}", rule.line)
        if self.plain and LIBRARY.ships(rule.file):
            title = rule.section if isinstance(rule, RuleRef) else ""
            return self("“{}”", self._program.translated(title or rule.sheet, self.lang))
        return f"{Path(rule.file).name}:{rule.line}"

    def cite_in_full(self, rule: RuleRef | LeadRule, beside: str) -> str:
        """The same, but with the file's whole path for a reader who can open it."""
        return self.cite(rule, beside) if self.plain else str(rule)
