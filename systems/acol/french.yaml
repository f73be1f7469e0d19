# yaml-language-server: $schema=../sheet.schema.json
# What Acol's own chapters say, in French.
translate:
  fr:
    Standard English Acol. A weak notrump, four-card majors and limit raises.:
      L'Acol du Standard English. Sans-atout faible, majeure quatrième et soutiens limites.
    Three weak twos, Benjamin twos, or strong twos: Trois deux faibles, les deux Benjamin, ou les deux forts
    Opener rebids 1NT with 15-17 and 2NT with 18-19, in place of 15-16, 17-18 and 3NT with 19:
      Redemande à 1SA avec 15-17 et à 2SA avec 18-19, au lieu de 15-16, 17-18 et 3SA avec 19
    Game after a rebid of 1NT: La manche après la redemande à 1SA
    Partscores and invitations after a rebid of 1NT: Partielles et propositions après la redemande à 1SA
    Long {m}, to play: De la longueur à {m}, pour les jouer
    After a rebid of 2NT: Après la redemande à 2SA
    Three {x}, offering a choice of games: Trois cartes à {x}, laisse le choix de la manche
    Four or more {M}, and the values for game: Au moins quatre cartes à {M}, et de quoi jouer la manche
    Four or more {minor}, and extra values: Au moins quatre cartes à {minor}, avec du jeu en plus
    After a rebid of 3NT: Après la redemande à 3SA
    Five or more cards in each major, for opener to choose:
      Au moins cinq cartes dans chaque majeure, au choix de l'ouvreur
    Opener chooses a major: L'ouvreur choisit une majeure
    Preference for spades: Préférence pour pique
    Preference for hearts: Préférence pour cœur
    Opener chooses the game: L'ouvreur choisit la manche
    Eight or more {major} between us: Au moins huit cartes à {major} dans la ligne
    No fit in a major: Pas de fit majeur
    Accepting with a fit: Accepter avec un fit
    Accepts, with three {M} in case partner has five:
      Accepte, avec trois cartes à {M} au cas où le partenaire en aurait cinq
    Responder counts the trumps: Le répondant compte les atouts
    Five or more {M}: Au moins cinq cartes à {M}
    Support for {y}, and extra values: Soutien à {y}, avec du jeu en plus
    A minimum, with five or more {x}: Minimum, avec au moins cinq cartes à {x}
    Three trumps after a response at the two level: Trois atouts après une réponse au palier de deux
    Opener may have only five: L'ouvreur peut n'avoir que cinq cartes
    Opener has a sixth card: L'ouvreur a une sixième carte
    Declines, with six or more {M}: Refuse, avec au moins six cartes à {M}
    Responder's minor is raised: La mineure du répondant est soutenue
    To play, with a fit in {x}: Pour les jouer, avec un fit à {x}
    Invites game, with support for {x}: Proposition de manche, avec un soutien à {x}
    Reopening with a strong notrump: Réveiller avec une main régulière forte
    Going back to opener's major: Revenir à la majeure de l'ouvreur
    A strong notrump over a new bid: La main régulière forte sur une nouvelle enchère
    Balanced, {hcp} HCP, with no clear bid: Main régulière, {hcp} points H, sans enchère évidente
    Raising with three in competition: Soutenir avec trois cartes en compétition
    A fit in {M}: Un fit à {M}
    Notrump in answer to a negative double: Sans-atout en réponse au contre Spoutnik
    Balanced, {hcp} HCP, usually with their suit stopped:
      Main régulière, {hcp} points H, en général avec un arrêt dans leur couleur
    Four or more {m}: Au moins quatre cartes à {m}
    Long {x}: De la longueur à {x}
    A good raise, or any game force: Un bon soutien, ou toute main forcing de manche
    Four or more {M} and shape, too weak for the cue-bid:
      Au moins quatre cartes à {M} et de la distribution, trop faible pour le cue-bid
    Three or more {M}, {hcp} HCP: Au moins trois cartes à {M}, {hcp} points H
    Notrump over an overcall: Sans-atout sur une intervention
    Notrump rather than a double for the minors: Sans-atout plutôt qu'un contre pour les mineures
    Raising a minor over an overcall: Soutenir une mineure sur une intervention
    A fit in {m}, and enough to compete: Un fit à {m}, et de quoi lutter
    Answering the cue-bid raise: Réponses au cue-bid de soutien
    Their suit stopped, and the values for game: Arrêt dans leur couleur, et de quoi jouer la manche
    Values in {z}, and no stopper in their suit: Une force à {z}, sans arrêt dans leur couleur
    A minimum, or nothing to show: Minimum, ou rien à montrer
    The cue-bidder's second call: La deuxième enchère de l'auteur du cue-bid
    The redoubler has three trumps: Le surcontreur a trois atouts
    Slam tries in a long suit: Essais de chelem dans une longue
    Six or more {x}, with a slam in mind: Au moins six cartes à {x}, espoir de chelem
    Answering the slam try: Réponses à l'essai de chelem
    Support for {x}, a good hand and the ace of {y}: Soutien à {x}, une belle main et l'as de {y}
    No wish for a slam: Pas d'envie de chelem
    Our 1NT is doubled: Notre 1SA est contré
    Strong, with {hcp} HCP: Fort, avec {hcp} points H
    To play, usually with five or more {x}: Pour les jouer, en général avec au moins cinq cartes à {x}
    Doubled again in a four-card suit: Contré de nouveau dans une couleur quatrième
    They run from the redouble: Ils se dégagent du surcontre
    Leaves the decision to partner: Laisse la décision au partenaire
    The redoubler hunts a penalty: Le surcontreur cherche la pénalité
    Competing over their overcall of 1NT: Lutter après leur intervention sur 1SA
    The balance of points over their overcall: La majorité des points sur leur intervention
    Unbalanced rebids: Redemandes des mains irrégulières
    Five or more {x}, not forcing: Au moins cinq cartes à {x}, non forcing
    After a jump shift: Après un changement de couleur à saut
    Very strong in high cards, or game in hand: Très fort en honneurs, ou la manche en main
    Strong twos: Les deux forts
    A strong two, with eight or more playing tricks in {x}: Deux fort, avec au moins huit levées de jeu à {x}
    Weak twos: Les deux faibles
    A weak two, with six {M} and {hcp} HCP: Deux faible, avec six cartes à {M} et {hcp} points H
    A weak two, with six diamonds and {hcp} HCP: Deux faible, avec six cartes à carreau et {hcp} points H
    An opening hand, with four or more spades: Une ouverture, avec au moins quatre cartes à pique
    An opening hand, with four or more hearts: Une ouverture, avec au moins quatre cartes à cœur
    An opening hand, with four or more {m}: Une ouverture, avec au moins quatre cartes à {m}
    A balanced hand is raised: La main régulière est soutenue
    Four {M} only, inviting game with {hcp} HCP:
      Quatre cartes seulement à {M}, propose la manche avec {hcp} points H
    The raiser hears notrump: Après le soutien, l'ouvreur dit sans-atout
    Four trumps, and the values for game: Quatre atouts, et de quoi jouer la manche
    Content with notrump: Se contente de sans-atout
    The raiser has only three trumps: Le soutien n'était que de trois cartes
    A strong notrump hears a limit raise: La main régulière forte face à un soutien limite
    Weak and shapely, usually with five trumps: Faible et distribué, en général avec cinq atouts
    A limit raise, with four or more {M}: Soutien limite, avec au moins quatre cartes à {M}
    "{hcp} HCP, with four {M} or with three and a short suit":
      "{hcp} points H, avec quatre cartes à {M}, ou trois et une courte"
    Jump shifts: Changements de couleur à saut
    A jump shift, with five or more good {y} and {hcp} HCP:
      Changement de couleur à saut, avec au moins cinq belles cartes à {y} et {hcp} points H
    Limit bids over a minor: Enchères limites sur une mineure
    Balanced, {hcp} HCP, with no four-card major: Main régulière, {hcp} points H, sans majeure quatrième
    Five or more hearts, {hcp} HCP: Au moins cinq cartes à cœur, {hcp} points H
    Four or more {m}, {hcp} HCP: Au moins quatre cartes à {m}, {hcp} points H
    Perhaps only three diamonds, with {hcp} HCP and no better bid:
      Parfois trois cartes seulement à carreau, avec {hcp} points H, faute de mieux
    Responding to a strong two: Réponses à un deux fort
    A positive raise, usually with an ace: Soutien positif, en général avec un as
    A raise to game, usually without an ace: Soutien à la manche, en général sans as
    A positive response, with five or more {y}: Réponse positive, avec au moins cinq cartes à {y}
    A positive response, with no raise and no good suit: Réponse positive, sans soutien ni belle couleur
    The negative, with {hcp} HCP: La réponse négative, avec {hcp} points H
    The strong two hears the negative: Le deux fort face à la réponse négative
    Nearly game in hand: Presque la manche en main
    Nothing to add, and not forcing: Rien à ajouter, non forcing
    The strong two is repeated: Le deux fort répète sa couleur
    A trick for partner: Une levée pour le partenaire
    The strong two shows a second suit: Le deux fort montre une deuxième couleur
    The strong two hears a positive suit: Le deux fort face à une réponse positive à la couleur
    Raising opener's suit after 2♣: Soutenir la couleur de l'ouvreur après 2♣
