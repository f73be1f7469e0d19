# yaml-language-server: $schema=../sheet.schema.json
translate:
  fr:
    Bernard Héron's natural system for belote with 36 cards. Steps of +1, +2 and +3, then the masters.: >-
      Le système naturel de Bernard Héron pour la belote à 36 cartes. Des enchères à +1, +2 et +3,
      puis les annonces d'arrêts.
    How many sit at the table: Le nombre de joueurs à la table

    # Proposals
    All the aces not yet named, those of {unnamed(SA)}: J'ai tous les as non nommés, à {unnamed(SA)}
    All the jacks not yet named, those of {unnamed(TA)}: J'ai tous les valets non nommés, à {unnamed(TA)}
    "{many_masters} master tricks in {t}": J'ai {many_masters} cartes maîtresses à {t}
    The jack and nine of {x}, in {good_length} cards or more:
      Pas de problème à {x}, avec valet et neuf {ordinal(good_length)}s au moins
    The jack of {x}, with the nine or in {fair_length} cards or more:
      J'ai le valet de {x}, {ordinal(fair_length)} au moins, ou second avec le neuf
    A réveil, with the nine of {x} in {revival_length} cards or more:
      Réveil, avec le neuf de {x} {ordinal(revival_length)} au moins, sans le valet
    Proposes Sans-Atout, with aces and tens: Proposition de Sans-Atout, avec des as et des dix
    Proposes Tout-Atout, with two jacks and {tout_atout_points} points in jacks, nines and aces:
      Proposition de Tout-Atout, avec plusieurs valets et {tout_atout_points} points en valets, neufs et as

    # Answers
    Shows {missing_top(x)} of {x}: J'ai {missing_top(x)} de {x}
    Shows the jack of {x}: J'ai le valet de {x}
    Long {x} with ruffs, but not {missing_top(x)}: Beau soutien à {x} et des coupes, sans {missing_top(x)}
    Two {x} or more and side aces, but not {missing_top(x)}:
      Soutien second au moins à {x} et des as à côté, sans {missing_top(x)}
    Proposes Tout-Atout, with {tout_atout_points} points in jacks, nines and aces between us:
      Proposition de Tout-Atout, avec {tout_atout_points} points en valets, neufs et as à nous deux
    The ace of {x}, and a good hand for Sans-Atout: J'ai l'as de {x}, et un beau jeu à Sans-Atout
    No side ace, but a ten or the belote: Pas d'as à annoncer, mais un dix ou la belote
    No jack to show, but a nine: Pas de valet à annoncer, mais au moins un neuf
    No ace to show, but a ten: Pas d'as à annoncer, mais au moins un dix
    Refuses {trump}, with the jack and nine of {x} in {good_length} cards or more:
      Refus du {trump}, avec valet et neuf de {x} {ordinal(good_length)}s au moins
    Refuses {trump}, with a good suit of {x}: Refus du {trump}, avec une belle couleur à {x}
    Refuses Tout-Atout, with a very good hand for Sans-Atout:
      Refus du Tout-Atout, avec un jeu exceptionnel à Sans-Atout

    # The dialogue
    Shows {next_master(s)} of {s}: J'ai {next_master(s)} de {s}
    A ruff in {s}, with two trumps or more: J'ai la coupe à {s}, et au moins deux atouts
    Shows {master_1(trump)} everywhere else, in {unnamed(trump)}:
      J'ai {master_1(trump)} partout ailleurs, à {unnamed(trump)}
    Shows the best card everywhere else, in {unnamed(trump)}:
      J'ai la maîtresse partout ailleurs, à {unnamed(trump)}
    Nothing more to show: Plus rien à annoncer
    No ace to show, but a fine hand: Pas d'as à annoncer, mais beau jeu
    Long {trump}, with the belote and a ruff: Une longue à {trump}, avec la belote et une coupe
    All the tricks are ours, unless the cards lie badly:
      Sauf mauvaise distribution, nous avons tous les plis maîtres

    # Judgement
    All the tricks are likely to be ours: Nous devrions faire tous les plis
    Proposes Tout-Atout, with two jacks and as many tricks there: >-
      Proposition de Tout-Atout, avec deux valets et autant de plis
    We can take this many points: Nous pouvons faire ces points
    They will not make it: Ils vont chuter
    We will make it: Nous allons le faire

    # Titles of sections
    A likely capot: Un capot probable
    Capot: Capot
    All the other first masters: Toutes les autres premières cartes maîtresses
    Showing masters: Annonces d'arrêts
    Showing a ruff: Annoncer la coupe
    Back to the strain: Revenir à l'atout
    Nothing to show over partner's support: Rien à annoncer sur le soutien du partenaire
    Bidding on with shape: Surenchérir avec belote et coupe
    Leaving a strain that has turned out badly: Quitter un atout qui s'annonce mal
    Doubling: Contrer
    Bidding on: Surenchérir
    Redoubling: Surcontrer
    Passing: Passer
    Proposing a strain: Proposer un atout
    Answering +1 in a suit: Réponses à +1 à la couleur
    Sans-Atout over partner's aces: Sans-Atout sur les as du partenaire
    Answering +2 or +3 in a suit: Réponses à +2 ou +3 à la couleur
    Answering Tout-Atout or Sans-Atout without a master to show:
      Réponses à Tout-Atout ou à Sans-Atout sans carte maîtresse à annoncer

    # The names of the chapters
    Answering a proposal: Répondre à une proposition
    The dialogue of masters: Les annonces d'arrêts
    Judgement: Le jugement
    Competing and doubling: Surenchérir et contrer
