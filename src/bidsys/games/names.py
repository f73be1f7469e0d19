"""The names of strains, cards and calls, and the program's phrases, in one language."""

from collections.abc import Sequence
from functools import lru_cache

from bidsys.games.calls import Call
from bidsys.games.suits import SYMBOLS
from bidsys.translations import ENGLISH, N_, catalogue

_STRAINS = {
    **{"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")},
    **{"NT": N_("notrump"), "TA": N_("Tout-Atout"), "SA": N_("Sans-Atout")},
}
_RANKS = {
    **{"ace": N_("the ace"), "king": N_("the king"), "queen": N_("the queen"), "jack": N_("the jack")},
    **{"ten": N_("the ten"), "nine": N_("the nine"), "eight": N_("the eight")},
    "bridgeote": N_("the bridgeote"),
}
_LENGTHS = {"S": N_("{} spades"), "H": N_("{} hearts"), "D": N_("{} diamonds"), "C": N_("{} clubs")}
_NUMBERS = dict(
    zip(
        "2345678",
        (N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight")),
        strict=True,
    )
)
_ORDINALS = {
    **{"1": N_("singleton"), "2": N_("doubleton"), "3": N_("third"), "4": N_("fourth"), "5": N_("fifth")},
    **{"6": N_("sixth"), "7": N_("seventh"), "8": N_("eighth"), "9": N_("ninth")},
}
_OTHER_CALLS = {"P": N_("Pass"), "X": N_("X"), "XX": N_("XX"), "ALONE": N_("Alone")}


class Names:
    """The words of one language. A language that has no catalogue gets the English ones.

    Attributes:
        strains: The name of each strain, by its letters.
        ranks: The name of each rank with its article, by the word that sheets use.
    """

    def __init__(self, lang: str | None = None) -> None:
        self.lang = lang
        self._catalogue = catalogue(lang)
        self.is_english = self._catalogue is ENGLISH
        self.strains = {strain: self.phrase(name) for strain, name in _STRAINS.items()}
        self.ranks = {rank: self.phrase(name) for rank, name in _RANKS.items()}

    def phrase(self, english: str, *parts: object) -> str:
        """An English phrase in this language, with its `{}` filled in.

        >>> names("fr").phrase("denies {}", "l'as de pique")
        "dénie l'as de pique"
        """
        text = english and self._catalogue.gettext(english)  # for "", gettext gives the catalogue's header
        return text.format(*parts) if parts else text

    __call__ = phrase

    def plural(self, one: str, many: str, count: int) -> str:
        """The form of a phrase that suits a number, with that number filled in."""
        return self._catalogue.ngettext(one, many, count).format(count)

    def counted(self, phrases: tuple[str, str], figure: str, *parts: object) -> str:
        """The first of two phrases if a figure such as `4`, `5+` or `6-9` is 1, and otherwise the second."""
        return self._catalogue.ngettext(*phrases, 1 if figure == "1" else 2).format(figure, *parts)

    def length(self, figure: str, suit: str) -> str:
        """The words for the length of a suit.

        >>> [names("en").length(figure, "H") for figure in ("5+", "6", "1")]
        ['5+ hearts', 'six hearts', 'a singleton in hearts']
        """
        if figure in ("0", "1"):
            return self.phrase("a void in {}" if figure == "0" else "a singleton in {}", self.strains[suit])
        return self.phrase(_LENGTHS[suit], self.phrase(_NUMBERS[figure]) if figure in _NUMBERS else figure)

    def ordinal(self, figure: str) -> str:
        """The length of a suit as it is said after its best card: the jack fourth. A range stays as it is."""
        return self.phrase(_ORDINALS[figure]) if figure in _ORDINALS else figure

    def either(self, items: Sequence[str]) -> str:
        """Join one or more items with commas, and with `or` before the last."""
        *first, last = items
        return self.phrase("{} or {}", ", ".join(first), last) if first else last

    def listed(self, items: Sequence[str]) -> str:
        """Join one or more items with commas, and with `and` before the last."""
        *first, last = items
        return self.phrase("{} and {}", ", ".join(first), last) if first else last

    def cards(self, ranks: Sequence[str], suit: str) -> str:
        """The words for some cards of one suit.

        >>> names("en").cards(["jack", "nine"], "D"), names("fr").cards(["ace"], "S")
        ('the jack and the nine of diamonds', "l'as de pique")
        """
        return self.phrase("{} of {}", self.listed([self.ranks[rank] for rank in ranks]), self.strains[suit])

    def symbol(self, call: Call) -> str:
        """A call as a book prints it: `1♠`, `1NT`, `Pass`, `Capot ♦`, `90♥@B`, `Calls B`."""
        if call.is_bid:
            level = "Capot " if call.text.startswith("CAPOT") else call.level
            strain = self.phrase("NT") if call.strain == "NT" else SYMBOLS.get(call.strain, call.strain)
            return f"{level}{strain}{call.to and '@'}{call.to}"
        return self.phrase("Calls {}", call.to) if call.to else self.phrase(_OTHER_CALLS[call.text])

    def call(self, call: Call) -> str:
        """A call as it is typed, in English. Other languages get its `symbol`: a French C is hearts."""
        return call.text if self.is_english else self.symbol(call)


def number(value: float) -> str:
    """A number as a player writes it.

    >>> number(4.0), number(4.5), number(0.5)
    ('4', '4½', '½')
    """
    return f"{int(value) or ''}½" if value % 1 == 0.5 and value > 0 else f"{value:g}"


@lru_cache(maxsize=16)
def names(language: str | None) -> Names:
    """The shared `Names` of a language."""
    return Names(language)
