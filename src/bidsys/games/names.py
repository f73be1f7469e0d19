"""What players call the strains and the cards, in each language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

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


def names(language: str | None) -> Names:
    """The words of a language, or the English ones."""
    return _NAMES.get(language or "en", _NAMES["en"])
