"""The short wording of a card, in one language."""

import re
from collections.abc import Iterable

from bidsys.games.names import Names
from bidsys.system import System
from bidsys.text import printable
from bidsys.translations import N_

_PICTURE_CARDS = {"K": N_("K"), "Q": N_("Q"), "J": N_("J")}


class CardWords(Names):
    """The card's own words and the sheet's, in the language in which the system was loaded."""

    def __init__(self, system: System) -> None:
        self.language = system.lang or system.sheet.language
        super().__init__(self.language)
        self._translations = system.program.translations.get(self.language, {})

    def of_sheet(self, text: str) -> str:
        """A text of the sheet on one line, translated if the sheet has a translation."""
        return printable(" ".join(self._translations.get(text, text).split()))

    def holding(self, cards: str) -> str:
        """A holding such as `KJTx`, with the letters of this language and `10` for the ten."""
        return re.sub("[KQJ]", lambda card: self(_PICTURE_CARDS[card[0]]), cards).replace("T", "10")

    def joined(self, texts: Iterable[str]) -> str:
        """Some sentences on one line."""
        return ". ".join(text.rstrip(".") for text in texts if text)
