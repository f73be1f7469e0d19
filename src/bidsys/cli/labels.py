"""The command's own words in each language. The rules' words come from the sheet."""

from bidsys.eval.measure import Measure

LANGUAGES = ("en", "fr")

_FRENCH = {
    "North": "Nord",
    "East": "Est",
    "South": "Sud",
    "West": "Ouest",
    "Pass": "Passe",
    "X": "Contre",
    "XX": "Surcontre",
    "unfinished": "enchères en cours",
    "passed out": "tout le monde a passé",
    "{} by {}": "{} par {}",
    "{} with {}": "{} avec {}",
    "{} alone": "{} seul",
    "Calls {}": "Appelle {}",
    "Alone": "Seul",
    "Face up": "Écart",
    "outside the system": "hors système",
    "artificial": "conventionnel",
    "forcing for one round": "forcing pour un tour",
    "forcing to game": "forcing de manche",
    "forcing to {}": "forcing jusqu'à {}",
    "No rule covers this hand here": "Aucune règle ne prévoit cette main ici",
    "Shows: ": "Montre : ",
    "Rule:  ": "Règle :  ",
    # explain
    "Contract: {}": "Contrat : {}",
    "{} to call.": "La parole est à {}.",
    "{} holds {} and calls": "{} a {} et annonce",
    "Rules tried, in order": "Règles essayées, dans l'ordre",
    "Why not {}?": "Pourquoi pas {} ?",
    "No rule of this system applies.": "Aucune règle de ce système ne s'applique.",
    "... {} more before these; --all lists them": "... et {} avant celles-ci ; --all les donne toutes",
    "line {}": "ligne {}",
    "fits: this is the call": "convient : c'est l'annonce",
    # quiz
    "Question {} of {}.": "Question {} sur {}.",
    "Dealer {}.": "Donneur {}.",
    "Nobody is vulnerable.": "Personne n'est vulnérable.",
    "North-South are vulnerable.": "Nord-Sud sont vulnérables.",
    "East-West are vulnerable.": "Est-Ouest sont vulnérables.",
    "Both sides are vulnerable.": "Les deux camps sont vulnérables.",
    "You are {}, with": "Vous êtes en {}, avec",
    "Type a call such as {}, or P, X, XX. ? gives the answer, and q ends the quiz.": "Tapez une annonce "
    "comme {}, ou P, X, XX. ? donne la réponse, et q arrête.",
    "Your call: ": "Votre annonce : ",
    "{} is not a call.": "{} n'est pas une annonce.",
    "{} is not allowed here.": "{} n'est pas permis ici.",
    "C could be either of two suits: write Co or T.": "C est ambigu : écrivez Co pour cœur, T pour trèfle.",
    "A bid to one player is 90S@B. The last bidder ends with CALL-B or ALONE.": "Une enchère adressée "
    "s'écrit 90P@B. Le dernier enchérisseur conclut par « appelle B » ou « seul ».",
    "The bid is right, but it is for {}.": "C'est la bonne enchère, mais elle s'adresse à {}.",
    "everybody": "tous",
    "Right.": "Exact.",
    "The system calls {}.": "Le système annonce {}.",
    "{} would mean: {}": "{} voudrait dire : {}",
    "No rule of this system makes that call here.": "Aucune règle de ce système ne fait cette annonce ici.",
    "A hand passes here only if no rule fits it.": "On ne passe ici que si aucune règle ne convient.",
    "Score: {} of {}.": "Score : {} sur {}.",
    "To look at again:": "À revoir :",
    "The same questions again: --seed {}": "Pour retrouver ces questions : --seed {}",
    # lead
    "Suit:  ": "Couleur : ",
    # eval
    "hand": "main",
    "yes": "oui",
    "no": "non",
    "Shape": "Distribution",
    "Honours": "Honneurs",
    "Tricks": "Plis",
    "Your own": "Les vôtres",
    "In these names x is a suit: S, H, D or C.": "Dans ces noms, x est une couleur : S, H, D ou C.",
    "Where x is the strain, it can also be {}.": "Quand x est l'atout, ce peut être aussi {}.",
    " or ": " ou ",
    # conventions
    "Needs: ": "Demande : ",
    "Replaces: ": "Remplace : ",
    "Options: ": "Options : ",
    "Played in: ": "Jouée dans : ",
    # simulate
    "{} holds {}": "{} a {}",
    "{} of {} layouts": "{} donnes sur {}",
    "{} layouts, double dummy. Scores are for this side, and 95% intervals are in brackets.": "{} donnes, à "
    "cartes ouvertes. Les scores sont ceux de ce camp ; entre parenthèses, les intervalles à 95 %.",
    "Makes": "Réussit",
    "Lead": "Entame",
    "Defeats": "Fait chuter",
    "Tricks taken": "Levées",
    "Note: as {}, this hand would not make these calls in this system.": "Note : en {}, cette main ne ferait "
    "pas ces enchères dans ce système.",
    "Note: the calls of {} do not fit the system and the other hands, and were read loosely.": "Note : "
    "en {}, les enchères ne cadrent pas avec le système et les autres mains ; elles sont lues largement.",
    # score
    "vulnerable": "vulnérable",
    "not vulnerable": "non vulnérable",
    "{}, {}, {}: {}": "{}, {}, {} : {}",
    "{} trick": "{} levée",
    "{} tricks": "{} levées",
    "made": "réussi",
    "defeated": "chuté",
    "down {}": "{} de chute",
    "Tricks bid and made": "Levées demandées",
    "Overtricks": "Surlevées",
    "Partscore bonus": "Prime de partielle",
    "Game bonus": "Prime de manche",
    "Slam bonus": "Prime de chelem",
    "Bonus for the double": "Prime de contre",
    "Undertricks": "Levées de chute",
    "Declarer": "Déclarant",
    "{} {}: {}": "{} {} : {}",
    "every trick": "tous les plis",
    "the defenders won a trick": "la défense a fait un pli",
    "{} in cards": "{} aux cartes",
    " and {} in belotes": " et {} de belotes",
    "{}, for {} needed": "{}, pour {} demandés",
    "Takers": "Preneurs",
    "Defenders": "Défense",
    "Contract": "Contrat",
    "Cards": "Cartes",
    "Deck": "Total du jeu",
    "Doubled": "Contré",
    "Redoubled": "Surcontré",
}

_FRENCH_MEASURES = {
    "card_points": "La valeur des cartes quand l'atout est x.",
    "top_points": "La valeur des valets, des neufs et des as à Tout-Atout.",
    "belotes": "Ce que la main annonce quand l'atout est x : 20 par roi et dame d'atout, "
    "30 avec la bridgeote.",
    "belote": "Ce que cette couleur annoncerait si elle était l'atout.",
    "masters": "Les plis maîtres quand l'atout est x : les plus fortes cartes de chaque couleur qui se "
    "suivent, ou toute la couleur si elle a quatre cartes dont les deux premières. "
    "Hors atout, l'as et son dix seulement.",
    "jacks": "Le nombre de valets.",
    "nines": "Le nombre de neufs.",
    "aces": "Le nombre d'as.",
    "tens": "Le nombre de dix.",
    "has": "La main a cette carte : has(ace, x).",
    "spades": "Le nombre de piques.",
    "hearts": "Le nombre de cœurs.",
    "diamonds": "Le nombre de carreaux.",
    "clubs": "Le nombre de trèfles.",
    "length": "Le nombre de cartes d'une couleur.",
    "longest": "Aucune couleur n'est plus longue que celle-ci.",
    "longest_length": "La longueur de la plus longue couleur.",
    "second_length": "La longueur de la deuxième couleur.",
    "shortest_length": "La longueur de la plus courte couleur.",
    "pattern": "Les quatre longueurs en un seul nombre, la plus grande d'abord : 3222, 4311.",
}


def say(lang: str | None, english: str, *parts: object) -> str:
    """A phrase in a language, or else in English, with its `{}` filled in.

    >>> say("fr", "{} by {}", "90♦", say("fr", "West"))
    '90♦ par Ouest'
    """
    phrase = _FRENCH.get(english, english) if lang == "fr" else english
    return phrase.format(*parts) if parts else phrase


def about(lang: str | None, measure: Measure, game: str) -> str:
    """What a measure counts. Those of Bridgeote have French."""
    return (
        _FRENCH_MEASURES.get(measure.name, measure.doc)
        if (lang, game) == ("fr", "bridgeote")
        else measure.doc
    )
