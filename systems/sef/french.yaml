# yaml-language-server: $schema=../sheet.schema.json
# What SEF's own chapters say, in French, chapter by chapter.
translate:
  fr:
    # sef.yaml
    The French federation's standard. Five-card majors, a strong notrump, a strong 2♣ and a 2♦ game force.:
      Le Système d'Enchères Français. Majeure cinquième, SA fort, 2♣ fort indéterminé, 2♦ forcing de manche.

    # interference.yaml
    Notrump before a double for the minors: Sans-atout plutôt que le contre d'appel aux mineures
    Game in notrump over an overcall: La manche à sans-atout après une intervention
    A double at the three level is negative: Le contre reste Spoutnik au palier de trois

    # leads.yaml
    Odd-even, the lowest from an odd number: Pair-impair, la plus petite d'un nombre impair de cartes
    Odd-even, the second from an even number of small cards:
      Pair-impair, la deuxième d'un nombre pair de petites cartes
    Odd-even, the third from an even number with an honour:
      Pair-impair, la troisième d'un nombre pair de cartes avec un honneur
    The king from a strong suit, asking partner to unblock:
      Le roi dans une belle couleur, demande le déblocage
    Top of a sequence: Tête de séquence
    The middle card from three to an honour: La carte intermédiaire sous un honneur troisième

    # major_raises.yaml
    The raise of 3NT: Le 3SA fitté
    Four or more {M} and no singleton, {dummy_points(M)} points in support:
      Fitté, au moins quatre cartes à {M}, sans singleton, {dummy_points(M)} points HLD
    Weak in high cards, with shape and usually five trumps:
      Barrage, peu de points H, de la distribution et en principe cinq atouts
    A limit raise, usually with four or more {M} and 11-12 points in support:
      Soutien limite, en principe au moins quatre cartes à {M} et 11-12 points HLD
    A limit raise, with three {M} and usually 11-12 points in support:
      2SA fitté, trois cartes à {M}, en principe 11-12 points HLD
    After the raise of 2NT: Après le 2SA fitté
    After the raise of 3NT: Après le 3SA fitté
    Raising on to keep them out: Le barrage après un soutien simple
    Long {M}, to keep them out. Not an invitation: Barrage, avec une longue à {M}. Ne propose pas la manche
    Trying for game with 2NT: L'essai à 2SA
    A general try for game in {M}: Enchère d'essai généralisée, pour la manche à {M}
    Answering the general try: Réponses à l'essai généralisé
    The delayed raise: Le soutien différé
    Three or more {M}, with a slam in mind:
      Soutien différé forcing, au moins trois cartes à {M}, espoir de chelem

    # michaels.yaml
    Both majors over a minor: Le bicolore majeur sur une ouverture mineure
    Michaels, with five or more cards in each major: Michaels précisé, bicolore majeur au moins 5-5
    Clubs over 1♣: L'intervention à 2♣ sur 1♣
    Natural, with six or more good clubs: Naturel, au moins six beaux trèfles
    A major and a minor over a major: Les bicolores majeur-mineur sur une ouverture majeure
    Michaels, with five or more {other} and five or more clubs:
      Michaels précisé, bicolore {other}-trèfle au moins 5-5
    Michaels, with five or more {other} and five or more diamonds:
      Michaels précisé, bicolore {other}-carreau au moins 5-5
    A preempt in clubs over a major: Le barrage à trèfle sur une ouverture majeure
    Weak, with long clubs, since 3♣ would show two suits: Barrage à trèfle, puisque 3♣ montrerait un bicolore
    Advancing Michaels: Réponses au Michaels précisé
    A fit in {M}, and some values: Un fit à {M}, et du jeu
    Preference for {m}: Préférence à {m}
    After the preference: Après la préférence
    A strong hand, inviting game: Main forte, proposition de manche

    # minor_transfers.yaml
    Transfers to a minor: Les Texas mineurs
    A transfer to clubs, weak or worth game. Six cards, or five in each minor:
      Texas trèfle, faible ou de manche. Six cartes, ou un bicolore mineur 5-5
    A transfer to diamonds, weak or worth game, with six or more cards:
      Texas carreau, faible ou de manche, avec au moins six cartes
    Completing the transfer to a minor: Rectifier le Texas mineur
    After the transfer to a minor: Après le Texas mineur
    At most one spade: Singleton ou chicane à pique
    At most one heart: Singleton ou chicane à cœur
    Sets {m} as trumps, with a slam in mind: Fixe l'atout {m}, espoir de chelem
    At most one card in the other minor: Singleton ou chicane dans l'autre mineure
    Responder is short in a major: Le répondant a une courte majeure
    To play, with {short} stopped: Pour les jouer, avec l'arrêt à {short}
    Prefers {m}, with little wasted in {short}: Préfère jouer à {m}, avec peu de points perdus à {short}
    They overcall the transfer to a minor: Ils interviennent sur le Texas mineur
    Long {m}, to play: Une longue à {m}, pour les jouer

    # openings.yaml
    The strong openings: Les ouvertures fortes
    Forcing to game, with 24 points or game in hand. Asks for aces:
      Forcing de manche, à partir de 24 points HL ou avec la manche en main. Demande les as
    Strong. Either balanced with 22-23 HCP, or a long suit and about a trick short of game:
      Fort indéterminé. Main régulière de 22-23 points H, ou unicolore à une levée environ de la manche
    The notrump openings: Les ouvertures à sans-atout
    Balanced or nearly so, {hcp} HCP: Main régulière ou semi-régulière, {hcp} points H
    Balanced, {hcp} HCP, with no five-card major: Main régulière, {hcp} points H, sans majeure cinquième

    # rebids.yaml
    A strong notrump with five hearts: La force de 1SA avec cinq cartes à cœur
    Three {m} only, in a balanced hand of {hcp} HCP:
      Trois cartes seulement à {m}, dans une main régulière de {hcp} points H
    A raise promises a fit: Le soutien de l'ouvreur garantit le fit
    A minimum, with eight or more {M} between us:
      Soutien simple, première zone, avec au moins huit cartes à {M} dans la ligne
    A strong balanced hand hears 1NT: La main régulière forte sur la réponse de 1SA
    The brake after a reverse: Le 2SA modérateur après un bicolore cher
    The brake, with {hcp} HCP. Opener returns to the first suit with a minimum:
      2SA modérateur, {hcp} points H. L'ouvreur minimum revient à sa première couleur
    Answering the brake: Réponses au 2SA modérateur
    Five or more {z}, and the values for game: Au moins cinq cartes à {z}, et de quoi jouer la manche
    The reverser has a minimum: Le bicolore cher est minimum

    # responses.yaml
    The jump shift: Le changement de couleur à saut
    A jump shift, with five or more good {y} and {hcp} HCP:
      Changement de couleur à saut, avec au moins cinq belles cartes à {y} et {hcp} points H
    1NT over a major: La réponse de 1SA sur une majeure
    Notrump over a minor: Les réponses à sans-atout sur une mineure
    Balanced, {hcp} HCP, with no four-card major: Main régulière, {hcp} points H, sans majeure quatrième
    Diamonds over 1♣: La réponse de 1♦ sur 1♣
    Usually four or more diamonds, and enough to respond:
      En principe au moins quatre cartes à carreau, et de quoi répondre

    # roudi.yaml
    Roudi: Le Roudi
    Roudi, with five or more {M} and {hcp} HCP. Asks for three-card support:
      Roudi, au moins cinq cartes à {M} et {hcp} points H. Recherche le fit de trois cartes
    Answering Roudi: Réponses au Roudi
    Only two {M}: Deux cartes seulement à {M}
    Three {M}, and a minimum: Trois cartes à {M}, minimum
    Three {M}, and a maximum: Trois cartes à {M}, maximum
    They overcall Roudi: Ils interviennent sur le Roudi
    Support for {M}: Soutien à {M}
    Roudi has found a fit: Après une réponse fittée au Roudi
    Sets {M} as trumps, with a slam in mind: Fixe l'atout {M}, espoir de chelem
    Roudi has found no fit: Après la réponse de 2♦ au Roudi
    Five spades and four or more hearts: Cinq cartes à pique et au moins quatre à cœur
    Four or more {m}, in an unbalanced hand: Au moins quatre cartes à {m}, dans une main irrégulière
    Responder has both majors: Le répondant a un bicolore majeur
    Four hearts, and a maximum: Quatre cartes à cœur, maximum
    Four hearts, and a minimum: Quatre cartes à cœur, minimum
    No fit, and a maximum: Pas de fit, maximum
    No fit, and a minimum: Pas de fit, minimum

    # stayman.yaml
    Five-five in the majors: Le bicolore majeur 5-5
    Five or more cards in each major, to play in game: Bicolore majeur au moins 5-5, limité à la manche
    Choosing a major: Le choix de la majeure
    The fourth answer to Stayman: Le Stayman à quatre réponses
    Four cards in each major: Les deux majeures quatrièmes
    Opener has shown both majors: L'ouvreur a montré les deux majeures
    A transfer to hearts, for game at least: Texas pour les cœurs, de quoi jouer au moins la manche
    A transfer to spades, for game at least: Texas pour les piques, de quoi jouer au moins la manche
    Invites game in {M}: Proposition de manche à {M}
    Completing the transfer to the fit: Rectifier dans la majeure fittée

    # third_suit.yaml
    The third suit: La troisième couleur forcing
    The third suit, forcing, with {hcp} HCP and usually five {M}. It promises nothing in {z}:
      Troisième couleur forcing, {hcp} points H, en principe cinq cartes à {M}. Ne promet rien à {z}
    Five-five in the majors over a repeated minor: Le bicolore majeur 5-5 sur la répétition d'une mineure
    Five or more cards in each major, and the values for game: Bicolore majeur au moins 5-5, forcing de manche
    Answering the third suit: Réponses à la troisième couleur forcing
    Four hearts, without three spades: Quatre cartes à cœur, sans trois cartes à pique
    A maximum, with the fourth suit stopped: Maximum, avec l'arrêt dans la quatrième couleur
    A minimum, with the fourth suit stopped: Minimum, avec l'arrêt dans la quatrième couleur
    A maximum, with no fit and no stopper in the fourth suit:
      Maximum, sans fit ni arrêt dans la quatrième couleur
    A minimum, with nothing new to show: Minimum, rien de nouveau à montrer
    Opener has shown four hearts: L'ouvreur a montré quatre cartes à cœur
    Opener has a minimum for the third suit: L'ouvreur est minimum sur la troisième couleur

    # two_clubs.yaml
    The relay over 2♣: Le relais sur 2♣
    An obligatory relay, with any hand: Relais obligatoire, quelle que soit la main
    They overcall a strong opening: Ils interviennent sur une ouverture forte
    Five or more {x}, and the values for game: Au moins cinq cartes à {x}, et de quoi jouer la manche
    Some values, and no suit to show: Du jeu, sans couleur à nommer
    Six or more {x}, about a trick short of game. Not forcing:
      Unicolore fort, au moins six cartes à {x}, à une levée environ de la manche. Non forcing
    Responding to the strong major: Réponses à l'unicolore majeur fort
    Support for {M}, with a slam in mind: Soutien à {M}, espoir de chelem
    Support for {M}, and a trick or so: Soutien à {M}, avec une levée environ
    Five or more good {y}, without support: Au moins cinq belles cartes à {y}, sans fit
    Some values, without support: Du jeu, sans fit
    No trick to offer: Aucune levée à apporter
    Responding to the strong minor: Réponses à l'unicolore mineur fort
    Support for {m}, with a slam in mind: Soutien à {m}, espoir de chelem

    # two_diamonds.yaml
    Showing aces over 2♦: Les réponses à l'as sur 2♦
    No ace, at most one king, and {hcp} HCP: Pas d'as, au plus un roi, {hcp} points H
    No ace, but two kings or at least eight points: Pas d'as, mais deux rois ou au moins huit points H
    One ace, in a major: Un as majeur
    The ace of {m}, and no other: L'as de {m}, et aucun autre
    Three aces: Trois as
    Two aces of the same colour: Deux as de même teinte
    Two aces of the same rank: Deux as de même rang
    Two aces, of different colours and ranks: Deux as mélangés
    The rebid after 2♦: La redemande après 2♦
    Five {x}, looking for the best slam: Cinq cartes à {x}, recherche du meilleur chelem
    Four {x} only, in a three-suited hand: Quatre cartes seulement à {x}, dans un tricolore
    Responder's second call after 2♦: La deuxième enchère du répondant après 2♦
    "{'Four' if x in minors else 'Five'} or more {M}":
      Au moins {'quatre' if x in minors else 'cinq'} cartes à {M}
    Five or more {m}: Au moins cinq cartes à {m}
    Opener has a second long suit: L'ouvreur a un bicolore 5-5
    Responder has two aces, and hears a suit: Le répondant a deux as, et l'ouvreur nomme sa couleur
    No support for {x}: Pas de fit à {x}
    Opener counts the aces: L'ouvreur fait le compte des as
    The values for a slam in {x}: De quoi jouer le chelem à {x}

    # two_over_one.yaml
    Opener's rebid after a two-over-one: La redemande de l'ouvreur après un deux sur un
    Four or more {y}, and a minimum in high cards: Au moins quatre cartes à {y}, minimum en points H
    A reverse, with four or more spades, longer hearts and extra values:
      Bicolore cher, avec au moins quatre cartes à pique, davantage à cœur et des plus-values
    Six or more good {M}, {hcp} HCP: Au moins six belles cartes à {M}, {hcp} points H
    Four or more {y}, and more than a minimum: Au moins quatre cartes à {y}, et mieux qu'un minimum
    Four or more {z} and extra values, or five good ones:
      Au moins quatre cartes à {z} et des plus-values, ou cinq belles cartes
    The catch-all, usually a minimum. It does not promise a sixth card:
      Répétition par défaut, en principe minimum. Ne promet pas six cartes
    After the rebid of 2NT: Après la redemande à 2SA
    Six or more {y}: Au moins six cartes à {y}
    Four or more {z}, in an unbalanced hand: Au moins quatre cartes à {z}, dans une main irrégulière
    Responder has shown a second suit over 2NT: Le répondant a nommé une deuxième couleur sur 2SA
    Responder invites with 2NT over the catch-all:
      Le répondant propose par 2SA sur la répétition de la majeure
    A minimum, with six or more {M}: Minimum, avec au moins six cartes à {M}
    Opener has more than the 2NT showed: L'ouvreur a mieux que 15-17 pour sa redemande à 2SA
    Opener has raised hearts: L'ouvreur a soutenu les cœurs

    # weak_twos.yaml
    The weak twos: Les deux majeurs faibles
    A weak two, with six good {M} and {hcp} HCP: Deux faible, six belles cartes à {M} et {hcp} points H
