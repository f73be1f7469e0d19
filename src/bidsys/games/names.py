"""What players call the strains and the cards, in each language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bidsys.games.calls import Call
from bidsys.games.suits import SUIT_WORDS


@dataclass(frozen=True)
class Names:
    """The words of one language.

    Attributes:
        ranks: With their articles, by the words that sheets use.
        phrases: By their English, with `{}` for what is filled in.
    """

    strains: Mapping[str, str]
    ranks: Mapping[str, str]
    phrases: Mapping[str, str]

    def phrase(self, english: str, *parts: str) -> str:
        """A phrase in this language."""
        return self.phrases.get(english, english).format(*parts)

    def call(self, call: Call) -> str:
        """A call as it is written in a sentence."""
        return call.text

    def cards(self, ranks: Sequence[str], suit: str) -> str:
        """Some cards of one suit.

        >>> names("en").cards(["jack", "nine"], "D"), names("fr").cards(["ace"], "S")
        ('the jack and the nine of diamonds', "l'as de pique")
        """
        *first, last = (self.ranks[rank] for rank in ranks)
        listed = self.phrase("{} and {}", ", ".join(first), last) if first else last
        return self.phrase("{} of {}", listed, self.strains[suit])


_RANKS = {
    "ace": "l'as",
    "king": "le roi",
    "queen": "la dame",
    "jack": "le valet",
    "ten": "le dix",
    "nine": "le neuf",
    "eight": "le huit",
    "bridgeote": "la bridgeote",
}
_BELOTE_STRAINS = {"TA": "Tout-Atout", "SA": "Sans-Atout"}
_NAMES = {
    "en": Names({**SUIT_WORDS, "NT": "notrump", **_BELOTE_STRAINS}, {r: f"the {r}" for r in _RANKS}, {}),
    "fr": Names(
        {"S": "pique", "H": "cœur", "D": "carreau", "C": "trèfle", "NT": "sans-atout", **_BELOTE_STRAINS},
        _RANKS,
        {
            "{} and {}": "{} et {}",
            "{} or {}": "{} ou {}",
            "{} of {}": "{} de {}",
            "has {}": "a {}",
            "has {} unless the suit is short": "a {} sauf dans une couleur courte",
            "denies {}": "dénie {}",
            "mostly {}": "en général {}",
            "yes": "oui",
            "no": "non",
            "needs {}": "il faut {}",
            "the auction is forcing": "la situation est forcing",
            "the system has its own meaning for {} here": "le système donne ici son propre sens à {}",
            "{} is artificial here": "{} est conventionnel ici",
            "it fits too, but the rule for {} comes first": "convient aussi, mais la règle de {} passe avant",
            "it fits too, but another rule for {} comes first": "convient aussi, mais une autre règle de {} "
            "passe avant",
            "hcp": "points H",
            "balanced": "régulière",
            "jacks": "valets",
            "nines": "neufs",
            "aces": "as",
            "tens": "dix",
            "kings": "rois",
            "masters": "maîtres",
            "card_points": "points",
            "top_points": "points V-9-A",
            "support_points": "points de soutien",
            "dummy_points": "points de soutien",
            "playing_tricks": "levées de jeu",
            "defensive_tricks": "levées de défense",
            "penalty_tricks": "levées de défense",
            "support_tricks": "plis de soutien",
        },
    ),
}


def number(value: float) -> str:
    """A number as a player writes it.

    >>> number(4.0), number(4.5), number(0.5)
    ('4', '4½', '½')
    """
    return f"{int(value) or ''}½" if value % 1 == 0.5 and value > 0 else f"{value:g}"


def names(language: str | None) -> Names:
    """The words of a language, or the English ones."""
    return _NAMES.get(language or "en", _NAMES["en"])
