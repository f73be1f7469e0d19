# yaml-language-server: $schema=../sheet.schema.json
# What the chapters of 2/1 say, in French.
translate:
  fr:
    Invitational jumps: Sauts propositionnels
    A jump to three of a lower suit invites game, with six good cards.:
      Un saut au palier de trois dans une couleur moins chère propose la manche, avec six belles cartes.
    Jump shifts: Changements de couleur à saut
    Five-card majors and a strong notrump. Two over one forces to game, and 1NT over a major is forcing.:
      Majeure cinquième et sans-atout fort. Deux sur un forcing de manche, et 1SA forcing sur une majeure.
    A jump shift, with five or more good {y} and {hcp} HCP:
      Changement de couleur à saut, avec au moins cinq belles cartes à {y} et {hcp} points H
    A limit raise, with four or more {M}: Soutien limite, avec au moins quatre cartes à {M}
    Answering the invitational jump: Répondre au saut propositionnel
    Balanced, {hcp} HCP, with no four-card major: Main régulière, {hcp} points H, sans majeure quatrième
    Clubs over one diamond: Les trèfles sur un carreau
    Four or more clubs, forcing to game: Au moins quatre cartes à trèfle, forcing de manche
    Invites 3NT, with {hcp} HCP and no four-card major:
      Proposition de 3SA, avec {hcp} points H, sans majeure quatrième
    Invites game, with six or more good {y} and {hcp} HCP:
      Proposition de manche, avec au moins six belles cartes à {y} et {hcp} points H
    Notrump over a minor: Les sans-atout sur une mineure
    Responses that give way to inverted minors: Les réponses que remplacent les mineures inversées
    No penalty double of a three-level overcall: Pas de contre punitif sur une intervention au palier de trois
    Spades behind the jump to 2NT: Les piques derrière le saut à 2SA
    Four cards in each major, and the values for game:
      Quatre cartes dans chaque majeure, et de quoi jouer la manche
    Spades as the fourth suit: Les piques en quatrième couleur
    The fourth suit, forcing to game. It denies four spades:
      Quatrième couleur, forcing de manche. Dénie quatre cartes à pique
    Over two clubs, a double is Stayman: Sur deux trèfles, le contre est Stayman
