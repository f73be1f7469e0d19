# yaml-language-server: $schema=../sheet.schema.json
translate:
  fr:
    Bernard Héron's natural system for belote with 36 cards. Steps of +1, +2 and +3, then the masters in order.:
      Le système naturel de Bernard Héron pour la belote à 36 cartes. Des paliers de +1, +2 et +3, puis les arrêts dans l'ordre.
    How many sit at the table: Le nombre de joueurs à la table

    # Proposals
    All the aces not yet named: Tous les as non nommés
    All the jacks not yet named: Tous les valets non nommés
    "{many_masters} master tricks in {t}": "{many_masters} plis maîtres à {t}"
    The jack and nine of {x}, in {good_length} cards or more:
      Valet et neuf de {x}, dans {good_length} cartes au moins
    The jack of {x}, with the nine or in {fair_length} cards or more:
      Le valet de {x}, avec le neuf ou dans {fair_length} cartes au moins
    A réveil, with the nine of {x} in {revival_length} cards or more:
      Un réveil, avec le neuf de {x} dans {revival_length} cartes au moins
    Proposes Sans-Atout, with aces and tens: Propose le Sans-Atout, avec des as et des dix
    Proposes Tout-Atout, with two jacks and {tout_atout_points} points in jacks, nines and aces:
      Propose le Tout-Atout, avec deux valets et {tout_atout_points} points en valets, neufs et as

    # Answers
    The other of the jack and nine of {x}: Le neuf ou le valet de {x} qui manque au partenaire
    Long {x} with ruffs, but not the missing top trump: Long à {x} avec des coupes, sans le gros atout manquant
    Two {x} or more and side aces, but not the missing top trump: >-
      Au moins deux cartes à {x} et des as à côté, sans le gros atout manquant
    Proposes Tout-Atout, with {tout_atout_points} points in jacks, nines and aces between us:
      Propose le Tout-Atout, avec {tout_atout_points} points en valets, neufs et as à nous deux
    The ace of {x}, and a good hand for Sans-Atout: L'as de {x}, et un beau jeu de Sans-Atout
    No side ace, but a ten or the belote: Pas d'as à côté, mais un dix ou la belote
    Shows {master_2(trump)} in some suit, but nowhere {master_1(trump)}: >-
      Montre {master_2(trump)} dans une couleur, mais nulle part {master_1(trump)}
    Refuses {trump}, with the jack and nine of {x} in {good_length} cards or more:
      Refuse le {trump}, avec valet et neuf de {x} dans {good_length} cartes au moins
    Refuses {trump}, with a good suit of {x}: Refuse le {trump}, avec une belle couleur à {x}
    Refuses Tout-Atout, with a very good hand for Sans-Atout: >-
      Refuse le Tout-Atout, avec un très beau jeu de Sans-Atout

    # The dialogue
    Shows {next_master(s)} of {s}: Montre {next_master(s)} de {s}
    A ruff in {s}, with two trumps or more: La coupe à {s}, avec au moins deux atouts
    Shows {master_1(trump)} of every suit in which nobody has shown it: >-
      Montre {master_1(trump)} de chaque couleur où personne ne l'a annoncé
    Nothing more to show: Plus rien à annoncer
    All {all_tricks} tricks can be counted: Les {all_tricks} plis se comptent

    # Judgement
    All the tricks are likely to be ours: Nous devrions faire tous les plis
    Proposes Tout-Atout, with two jacks and as many tricks there: >-
      Propose le Tout-Atout, avec deux valets et autant de plis
    We can take this many points: Nous pouvons faire ces points
    They will not make it: Ils vont chuter
    We will make it: Nous allons le faire

    # Titles of sections
    A likely capot: Un capot probable
    Capot: Capot
    All the other first masters: Tous les autres premiers maîtres
    Showing masters: Montrer les maîtres
    Back to the strain: Retour à l'atout
    Nothing to show over partner's support: Rien à montrer sur le soutien du partenaire
    Leaving a strain that has turned out badly: Quitter un atout qui s'annonce mal
    Doubling: Contrer
    Bidding on: Surenchérir
    Redoubling: Surcontrer
    Passing: Passer
    Proposing a strain: Proposer un atout
    Answering +1 in a suit: Réponses à +1 à la couleur
    Answering +2 or +3 in a suit: Réponses à +2 ou +3 à la couleur
    Answering Tout-Atout or Sans-Atout without a master to show:
      Réponses à Tout-Atout ou à Sans-Atout sans maître à montrer
