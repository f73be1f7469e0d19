"""The table's French for what only Bridgeote has."""

FRENCH = {
    # The table
    "taker": "preneur",
    "defence": "défense",
    "partner": "partenaire",
    "Double": "Contre",
    "Redouble": "Surcontre",
    "with": "avec",
    "to": "à",
    "all": "tous",
    "tricks": "plis",
    "cards": "cartes",
    "{}: {}": "{} : {}",
    "Your choice:": "Votre choix :",
    "Your turn.": "À vous de jouer.",
    "A step 1 2 3, or 4 for a capot, and c d h s, a for TA or n for SA. p passes, and x doubles. "
    "With 3 or 5 players, Tab addresses the bid. For a card, its suit and rank.": "Un palier 1 2 3, ou 4 "
    "pour un capot, puis t k c p (♣ ♦ ♥ ♠), a (TA) ou s (SA). p passe, x contre. À 3 ou à 5, Tab adresse "
    "l'enchère. Pour une carte, sa couleur puis a 1 r d b v 9 8 7.",
    # Calls and sides
    "{}: it undertakes {}.": "{} : il faut faire {}.",
    "It is addressed to {}.": "L'enchère s'adresse à {}.",
    "The others have passed: play alone, or call a partner.": "Les autres ont passé : jouez seul, ou appelez "
    "un partenaire.",
    "The others have passed: play alone, call a partner, or change your bid.": "Les autres ont passé : jouez "
    "seul, appelez un partenaire ou changez d'enchère.",
    "You play {} with {}.": "Vous jouez {} avec {}.",
    "You play {} alone.": "Vous jouez {} seul.",
    "The double lapses.": "Le contre tombe.",
    "You take {}, against {}.": "Vous prenez {}, contre {}.",
    "You defend {}, against {}.": "Vous défendez {}, contre {}.",
    "with {}": "avec {}",
    "alone": "seul",
    " and ": " et ",
    # Results
    "Nobody scores, and the deal passes to the left.": "Personne ne marque, et la donne passe au suivant.",
    "You win!": "Vous gagnez !",
    "The game goes to {}, with {}.": "La partie revient à {}, avec {}.",
    "Enter begins a new game.": "Entrée commence une nouvelle partie.",
    # The laws of the trick
    "You must follow suit, and go higher than the best card.": "Il faut fournir, et monter.",
    "You must ruff: you have none of the suit, and your side is not master.": "Il faut couper : vous n'avez "
    "pas de la couleur, et votre camp n'est pas maître.",
    "You must overruff: your side is not master.": "Il faut surcouper : votre camp n'est pas maître.",
    "You must play a trump, even a lower one: your side is not master.": "Il faut mettre de l'atout, même "
    "plus petit : votre camp n'est pas maître.",
    # The reasons for a card
    "It is master: no higher card of the suit is left.": "Elle est maîtresse : il ne reste rien de plus fort "
    "dans la couleur.",
    "It gives up the lead for few points.": "Pour rendre la main à peu de frais.",
    "Your side is master so far: you add points to the trick.": "Votre camp est maître : vous chargez.",
    "The other side is master: you give as few points as you can.": "L'autre camp est maître : vous donnez "
    "le moins de points possible.",
    "It costs some points now, but keeps the cards that matter later.": "Elle coûte quelques points, mais "
    "garde les cartes qui serviront.",
}
