# yaml-language-server: $schema=../sheet.schema.json
# What Precision's own chapters say, in French.
translate:
  fr:
    A forcing pass, which leaves the decision to partner: Passe forcing, qui laisse la décision au partenaire
    A limit raise, with {'three' if passed_hand else 'four'} or more {M}:
      Soutien limite, avec au moins {'trois' if passed_hand else 'quatre'} cartes à {M}
    A minimum, or length in their suit: Minimum, ou de la longueur dans leur couleur
    A simple raise, with three or more clubs: Soutien simple, avec au moins trois cartes à trèfle
    A strong club with natural positive responses. The other openings show 11-15, and 1NT is 13-15.:
      Un trèfle fort, aux réponses positives naturelles. Les autres ouvertures montrent 11-15, et 1SA 13-15.
    Accepts partner's decision: Respecte la décision du partenaire
    Any shape, {hcp} HCP: Toute distribution, {hcp} points H
    Asks about opener's hand, {hcp} HCP: Relais, demande à l'ouvreur de se décrire, {hcp} points H
    Asks for opener's shape, {hcp} HCP: Demande la distribution de l'ouvreur, {hcp} points H
    At most 4 HCP, or waiting for a penalty: Au plus 4 points H, ou dans l'attente d'un punitif
    Balanced, or nearly so, {hcp} HCP: Main régulière ou presque, {hcp} points H
    Balanced, {hcp} HCP, inviting game: Main régulière, {hcp} points H, proposition de manche
    Exactly 3=4=1=5: Exactement 3=4=1=5
    Exactly 4=3=1=5: Exactement 4=3=1=5
    Exactly 4=4=0=5: Exactement 4=4=0=5
    Exactly 4=4=1=4, and a maximum: Exactement 4=4=1=4, maximum
    Exactly 4=4=1=4, and a minimum: Exactement 4=4=1=4, minimum
    Five or more diamonds, {hcp} HCP: Au moins cinq cartes à carreau, {hcp} points H
    Five or more {M}: Au moins cinq cartes à {M}
    Five or more {M}, or four in a 4-4-4-1 hand, {hcp} HCP, not forcing:
      Au moins cinq cartes à {M}, ou quatre dans un 4-4-4-1, {hcp} points H, non forcing
    Five or more {M}, {hcp} HCP: Au moins cinq cartes à {M}, {hcp} points H
    Five or more {M}, {hcp} HCP, not forcing: Au moins cinq cartes à {M}, {hcp} points H, non forcing
    Five or more {m}: Au moins cinq cartes à {m}
    Five or more {x}, and interest in game: Au moins cinq cartes à {x}, espoir de manche
    Five or more {x}, and the values for game: Au moins cinq cartes à {x}, et de quoi jouer la manche
    Five or more {x}, not forcing: Au moins cinq cartes à {x}, non forcing
    Five or more {x}, {hcp} HCP, not forcing: Au moins cinq cartes à {x}, {hcp} points H, non forcing
    Five or more {y}, {hcp} HCP: Au moins cinq cartes à {y}, {hcp} points H
    Five or more {y}, {hcp} HCP, not forcing: Au moins cinq cartes à {y}, {hcp} points H, non forcing
    Five or more {z}, and a maximum, not forcing: Au moins cinq cartes à {z}, maximum, non forcing
    Four or more clubs: Au moins quatre cartes à trèfle
    Four or more spades: Au moins quatre cartes à pique
    Four or more spades, and enough to respond: Au moins quatre cartes à pique, et de quoi répondre
    Four or more spades, {hcp} HCP: Au moins quatre cartes à pique, {hcp} points H
    Four or more {M}, a short suit and a maximum: Au moins quatre cartes à {M}, une courte, maximum
    Four or more {M}, and a maximum: Au moins quatre cartes à {M}, maximum
    Four or more {M}, and a maximum with shape: Au moins quatre cartes à {M}, maximum et distribué
    Four or more {m}: Au moins quatre cartes à {m}
    Four or more {m}, usually five, and {hcp} HCP:
      Au moins quatre cartes à {m}, en général cinq, et {hcp} points H
    Four or more {x}, not forcing: Au moins quatre cartes à {x}, non forcing
    Four or more {z}, and longer {x}: Au moins quatre cartes à {z}, et davantage à {x}
    Four or more {z}, not forcing: Au moins quatre cartes à {z}, non forcing
    Four spades, and no fit: Quatre cartes à pique, sans fit
    Four {M}: Quatre cartes à {M}
    Four {M}, and a maximum: Quatre cartes à {M}, maximum
    Four {z}, longer {x} and a maximum, not forcing:
      Quatre cartes à {z}, davantage à {x}, maximum, non forcing
    Invites game, with six or more {x}: Proposition de manche, avec au moins six cartes à {x}
    Invites game, with support for clubs: Proposition de manche, avec un soutien à trèfle
    Invites game, with support for {x}: Proposition de manche, avec un soutien à {x}
    Length in {x}: De la longueur à {x}
    Length or strength in {x}, looking for 3NT: Longueur ou force à {x}, en vue de 3SA
    Long clubs, and no fit: Longue à trèfle, sans fit
    Long diamonds, to play: Longue à carreau, pour les jouer
    Long {x}, usually six: Longue à {x}, en général sixième
    Natural, usually five or more {x}, with 22 HCP or game in hand:
      Naturel, en général au moins cinq cartes à {x}, avec 22 points H ou la manche en main
    Long {x}, {hcp} HCP: Longue à {x}, {hcp} points H
    Negative, with an unbid major: Spoutnik, avec une majeure non nommée
    Negative, {hcp} HCP: Réponse négative, {hcp} points H
    No fit, and no game opposite 15 HCP: Pas de fit, et pas de manche en face de 15 points H
    No fit, {hcp} HCP: Pas de fit, {hcp} points H
    No four-card major: Pas de majeure quatrième
    No game opposite 15 HCP: Pas de manche en face de 15 points H
    No long suit and no support, usually balanced: Ni longue ni soutien, main en général régulière
    No long suit, no support and no stopper: Ni longue, ni soutien, ni arrêt
    No suit to bid, {hcp} HCP: Pas de couleur à nommer, {hcp} points H
    No suit to show, {hcp} HCP: Pas de couleur à montrer, {hcp} points H
    Plays for a penalty: Transforme en punitif
    Positive and balanced, {hcp} HCP: Réponse positive, main régulière, {hcp} points H
    Positive, 4-4-4-1 with a singleton in {x} and {hcp} HCP:
      Réponse positive, 4-4-4-1 avec un singleton à {x} et {hcp} points H
    Positive, with five or more {x} and {hcp} HCP:
      Réponse positive, avec au moins cinq cartes à {x} et {hcp} points H
    Positive, with no stopper and no suit to bid, and {hcp} HCP:
      Réponse positive, sans arrêt ni couleur à nommer, {hcp} points H
    Positive, with their suit stopped and {hcp} HCP:
      Réponse positive, avec l'arrêt dans leur couleur et {hcp} points H
    Real diamonds, with nothing else to show: De vrais carreaux, sans rien d'autre à montrer
    Sets {M} as trumps: Fixe l'atout {M}
    Sets {M} as trumps, with a slam in mind: Fixe l'atout {M}, espoir de chelem
    Sets {m} as trumps: Fixe l'atout {m}
    Sets {m} as trumps, with a slam in mind: Fixe l'atout {m}, espoir de chelem
    Six or more clubs and a maximum, with two side suits stopped:
      Au moins six cartes à trèfle, maximum, avec deux arrêts annexes
    Six or more clubs, or five and a four-card major, {hcp} HCP:
      Au moins six cartes à trèfle, ou cinq et une majeure quatrième, {hcp} points H
    Six or more clubs, with a minimum or few stoppers:
      Au moins six cartes à trèfle, minimum ou avec peu d'arrêts
    Six or more diamonds, to play: Au moins six cartes à carreau, pour les jouer
    Six or more good diamonds, and a maximum: Au moins six belles cartes à carreau, maximum
    Six or more good {x}, and a maximum, not forcing: Au moins six belles cartes à {x}, maximum, non forcing
    Six or more {M}, {hcp} HCP: Au moins six cartes à {M}, {hcp} points H
    Six or more {m}: Au moins six cartes à {m}
    Six or more {x}, and a minimum: Au moins six cartes à {x}, minimum
    Stayman, asking for a four-card major: Stayman, demande une majeure quatrième
    Support for clubs, and enough to compete: Soutien à trèfle, et de quoi lutter
    Support for {x}, with an ace or a king: Soutien à {x}, avec un as ou un roi
    Takeout, with most of the points on our side: D'appel, notre camp ayant la majorité des points
    The best suit, as asked: La meilleure couleur, comme demandé
    The values for game: De quoi jouer la manche
    The values for game, looking for the best one: De quoi jouer la manche, cherche la meilleure
    Their suit stopped, and a maximum: L'arrêt dans leur couleur, maximum
    Three or more {M}, usually 7-10 points in support:
      Au moins trois cartes à {M}, en général 7-10 points de soutien
    Three or more {x}, setting trumps: Au moins trois cartes à {x}, fixe l'atout
    Three-suited with at most one diamond, {hcp} HCP:
      Tricolore avec au plus une carte à carreau, {hcp} points H
    To play, weak with many trumps or as much as 14 HCP:
      Conclusion, soit en barrage, soit avec au plus 14 points H
    Two or more diamonds, {hcp} HCP: Au moins deux cartes à carreau, {hcp} points H
    Very long clubs, or a void: De très longs trèfles, ou une chicane
    We have most of the points: Nous avons la majorité des points
    Weak, with long diamonds, usually six: Faible, avec une longue à carreau, en général sixième
    "{hcp} HCP, with no four-card major": "{hcp} points H, sans majeure quatrième"
    # Titles of sections
    A major is trumps after 1♣: L'atout est une majeure après 1♣
    A maximum with shape: Un maximum distribué
    A passed hand responds to a major: Réponses à une majeure après passe
    After a three-suited positive: Après une réponse positive tricolore
    After a weak jump over 1♣: Après un saut faible sur 1♣
    After opener's forcing jump: Après le saut forcing de l'ouvreur
    After the answer to the 2♦ inquiry: Après la réponse au relais à 2♦
    After two of a major over 2♣: Après deux en majeure sur 2♣
    Answering opener's Stayman: Réponses au Stayman de l'ouvreur
    Answering opener's takeout double: Réponses au contre d'appel de l'ouvreur
    Answering the 2♦ inquiry: Réponses au relais à 2♦
    Answering the double of a high preempt: Réponses au contre d'un barrage élevé
    Answering the double that shows values: Réponses au contre qui montre du jeu
    Finding the strain after 1♣: Trouver la dénomination après 1♣
    Limited openings: Les ouvertures limitées
    Notrump or a minor after 1♣: Sans-atout ou une mineure après 1♣
    One spade over one heart: Un pique sur un cœur
    Opener competes after 1♣: L'ouvreur lutte après 1♣
    Opener has jumped in a minor: L'ouvreur a sauté en mineure
    Opener's rebid after 1♦ and a two-level response: La redemande après 1♦ et une réponse au palier de deux
    Opener's rebid after a balanced positive: La redemande après une réponse positive régulière
    Opener's rebid after a positive: La redemande après une réponse positive
    Opener's rebid after the negative: La redemande après la réponse négative
    Opener's simple rebids: Les redemandes simples
    Opener's third call after the negative: La troisième enchère de l'ouvreur après la réponse négative
    Placing the contract after 2♦: Choisir le contrat après 2♦
    Raising after the negative: Soutenir après la réponse négative
    Raising diamonds over an overcall: Soutenir les carreaux après intervention
    Responder competes after 1♣: Le répondant lutte après 1♣
    Responder has long diamonds: Le répondant est long à carreau
    Responder's second call after the negative: La deuxième enchère du répondant après la réponse négative
    Responding to 1♣: Réponses à 1♣
    Responding to 1♦: Réponses à 1♦
    Responding to the natural 2♣: Réponses au 2♣ naturel
    Responding to the three-suited 2♦: Réponses au 2♦ tricolore
    Showing the three-suiter's shape: Décrire le tricolore
    They overcall 1♣: Ils interviennent sur 1♣
    They overcall 2♣: Ils interviennent sur 2♣
    They overcall 2♦: Ils interviennent sur 2♦
    They preempt past 3♠ over 1♣: Ils barrent au-delà de 3♠ sur 1♣
    Too weak for game opposite a limited opening: Trop faible pour la manche face à une ouverture limitée
    They leave a double of 1♦ in: Ils transforment le contre de 1♦
    Four or more {M}, running from the double: Au moins quatre cartes à {M}, pour se dégager du contre
    Five or more clubs, running from the double: Au moins cinq cartes à trèfle, pour se dégager du contre

    # The names of the chapters
    After the strong 1♣: Après le 1♣ fort
    When they interfere over 1♣: Quand ils interviennent sur 1♣
    After 2♣ and 2♦: Après 2♣ et 2♦
