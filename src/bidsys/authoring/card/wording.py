"""The short wording of a card, in one language."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence

from bidsys.authoring.card.plan import plan, shorthands
from bidsys.games import PASS, SUITS, SYMBOLS, Call
from bidsys.games.names import Names
from bidsys.system import System
from bidsys.text import printable
from bidsys.translations import N_

_PICTURE_CARDS = {"K": N_("K"), "Q": N_("Q"), "J": N_("J")}
_FORCING = {"round": N_("F1"), "game": N_("FG")}
_LONGEST = 240  # characters in one text


class CardWords(Names):
    """The card's own words and the sheet's, in the language in which the system was loaded."""

    def __init__(self, system: System) -> None:
        self.language = system.lang or system.sheet.language
        super().__init__(self.language)
        self._program = system.program
        self._shorthand = shorthands().get(self.language, shorthands()["en"])
        self._understood = self._shorthand, shorthands()["en"]  # a text may lack its translation

    def of_sheet(self, text: str) -> str:
        """A text of the sheet on one line, translated if the sheet has a translation."""
        return one_line(self._program.translated(text, self.language))

    def of_plan(self, text: str) -> str:
        """A heading or a label of the card's plan."""
        return plan().translate.get(self.language, {}).get(text, text)

    def convention(self, name: str) -> str:
        """The name of a convention."""
        return plan().conventions.get(self.language, {}).get(name) or self.of_sheet(name)

    def shortened(self, text: str, *, verbatim: bool = False) -> str:
        """A call's words as a card writes them. With `verbatim`, only the suits' names are replaced."""
        text = _replaced(one_line(text).rstrip("."), self._shorthand.symbols)
        if not verbatim:
            text = _replaced(text, self._shorthand.short)
        return text if verbatim else text[:1].upper() + text[1:]

    def with_roles(self, text: str) -> str:
        """A text in which signs stand for suits, with words for those signs.

        A symbol at its start is spelled out, since it would seem to belong to the call before it.
        """
        text = _replaced(text, self._shorthand.roles)
        suit = next((suit for suit in SUITS if text.startswith(f"{SYMBOLS[suit]} ")), None)
        return self.strains[suit].capitalize() + text[1:] if suit else text

    def gives_strength(self, text: str) -> bool:
        """Whether a text has a number of points."""
        return any(re.search(each.strength, text, re.IGNORECASE) for each in self._understood)

    def gives_length(self, text: str) -> bool:
        """Whether a text has a number of cards."""
        return any(re.search(each.length, text, re.IGNORECASE) for each in self._understood)

    def is_routine(self, text: str) -> bool:
        """Whether a text only says that the call places the contract."""
        return bool(re.search(self._shorthand.routine, text, re.IGNORECASE))

    def symbol(self, call: Call) -> str:
        """A call as a book prints it, but with `X` and `XX` in any language."""
        return call.text if call.text in ("X", "XX") else super().symbol(call)

    def forcing(self, limit: str | Call | None) -> str:
        """How far a call forces."""
        if isinstance(limit, Call):
            return self("forcing to {}", self.symbol(limit))
        return self(_FORCING[limit]) if limit else ""

    def sequence(self, calls: Sequence[Call], *, ours_last: bool) -> str:
        """An auction with the opponents' calls in brackets, and without their passes."""
        written = []
        for back, call in enumerate(reversed(calls)):
            if back % 2 != ours_last:
                written.append(self.symbol(call))
            elif call is not PASS:
                written.append(f"({self.symbol(call)})")
        return "–".join(reversed(written))

    def holding(self, cards: str) -> str:
        """A holding such as `KJTx`, with the letters of this language and `10` for the ten."""
        return re.sub("[KQJ]", lambda card: self(_PICTURE_CARDS[card[0]]), cards).replace("T", "10")

    def joined(self, texts: Iterable[str]) -> str:
        """Some sentences on one line."""
        return ". ".join(text.rstrip(".") for text in texts if text)


def one_line(text: str) -> str:
    """A text without line breaks and control characters. One that no card could hold ends in `…`."""
    text = printable(" ".join(text.split()))
    return text if len(text) <= _LONGEST else textwrap.wrap(text[: _LONGEST + 1], _LONGEST)[0] + "…"


def _replaced(text: str, replacements: Mapping[str, str]) -> str:
    for pattern, replacement in replacements.items():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
