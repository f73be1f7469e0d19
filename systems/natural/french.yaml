# yaml-language-server: $schema=../sheet.schema.json
# What each call of Natural says, in French, chapter by chapter.
translate:
  fr:
    # natural.yaml
    Judgement for the auctions that a system does not spell out.:
      Le jugement, pour les séquences qu'un système ne détaille pas.

    # judgement.yaml
    "The form of scoring: imps, matchpoints or rubber": "La marque : imps, matchpoints ou rubber"
    Our points below the line at rubber: Nos points sous la ligne, en partie libre
    Theirs: Les leurs
    How often they double a contract that fails by three:
      La fréquence à laquelle ils contrent un contrat qui chute de trois
    What a game must gain when nobody can be asked: Ce qu'une manche doit rapporter quand il faut décider seul
    The same, when they hold the contract: De même, quand le contrat est à eux
    What it must gain when we could invite instead: Ce qu'elle doit rapporter quand on pourrait la proposer
    What it must gain for us to invite: Ce qu'elle doit rapporter pour qu'on la propose
    What another strain must gain over the one that we are in:
      Ce qu'une autre couleur doit rapporter de plus que la nôtre
    What bidding on over their contract must gain: Ce qu'une surenchère doit rapporter
    How much more at four of a minor, and past game: Combien de plus à quatre en mineure, et après la manche
    What a penalty double must gain: Ce qu'un contre punitif doit rapporter
    How much more while partner can still act: Combien de plus tant que le partenaire peut encore parler
    What a call must gain if it stretches the system's meaning:
      Ce que doit rapporter une enchère qui force le sens prévu par le système
    The tricks in sight with which we bid a slam without asking:
      Les levées en vue avec lesquelles on demande le chelem sans interroger

    # part_score.yaml
    Bidding to the score: Enchérir selon la marque
    With our part-score, this is a game already: Avec notre partielle, c'est déjà la manche
    Enough for game, with our part-score: Assez pour la manche, avec notre partielle

    # first_round.yaml
    Natural openings: Ouvertures naturelles
    An opening hand, longest in {x}: L'ouverture, avec {x} pour couleur la plus longue
    Natural first responses: Premières réponses naturelles
    Support for {x}, and a minimum: Soutien à {x}, et un minimum
    Invites game in {x}: Proposition de manche à {x}
    Four or more {y}, with enough to respond: Au moins quatre cartes à {y}, et de quoi répondre
    Four or more {M}, with enough to respond: Au moins quatre cartes à {M}, et de quoi répondre
    Four or more {y}, and at least invitational values:
      Au moins quatre cartes à {y}, et au moins de quoi proposer la manche
    "{hcp} HCP, with no raise and no suit to show": "{hcp} points H, sans soutien ni couleur à montrer"
    Natural first rebids: Premières redemandes naturelles
    Four or more {M}: Au moins quatre cartes à {M}
    Fairly balanced, not strong: Main plutôt régulière, limitée
    A second suit, not forcing: Une deuxième couleur, non forcing

    # entries.yaml
    Natural entries: Interventions naturelles
    Penalty, with {hcp} HCP: Punitif, avec {hcp} points H
    Balanced, {hcp} HCP, with their suit stopped:
      Main régulière, {hcp} points H, avec l'arrêt dans leur couleur
    To play, with their suit stopped: Pour les jouer, avec l'arrêt dans leur couleur
    Takeout, or any very strong hand: Contre d'appel, ou toute main très forte
    An overcall, with five or more {x}: Intervention, avec au moins cinq cartes à {x}
    Staying out: Rester en dehors des enchères
    Too weak, or the wrong shape, to come in: Trop faible, ou mal distribué, pour intervenir
    Coming in late: Intervenir tard
    Long {x}, with the tricks for this level: Une longue à {x}, et les levées pour ce palier

    # captaincy.yaml
    Partner has placed the contract: Le partenaire a conclu
    Accepts partner's decision: Respecte la décision du partenaire
    Partner has declined my invitation: Le partenaire a refusé ma proposition
    Partner has shown a weak hand: Le partenaire a montré une main faible
    Partner passed my notrump, and now competes: Le partenaire a passé sur mon sans-atout, puis reparle
    Answering a notrump slam invitation: Réponses à une proposition de chelem à sans-atout
    Accepts the invitation: Accepte la proposition
    Declines the invitation: Refuse la proposition
    Partner has accepted the slam invitation: Le partenaire a accepté la proposition de chelem
    To play: Pour les jouer
    Partner has taken out 3NT: Le partenaire a dégagé 3SA
    A sign-off, without support for {m}: Arrêt, sans soutien à {m}
    Partner has shown two suits: Le partenaire a montré deux couleurs
    Preference for {x}: Préférence à {x}
    The cheapest suit that we could play in: La couleur jouable la plus économique
    Answering an SOS redouble: Réponses au surcontre SOS
    The longest other suit: La plus longue des autres couleurs

    # slams.yaml
    Setting trumps for a slam: Fixer l'atout en vue du chelem
    Agrees {x}, with a slam in mind: Fixe l'atout {x}, espoir de chelem
    Slams: Les chelems
    Counts thirteen tricks: Compte treize levées
    The values for a slam in {x}: De quoi jouer le chelem à {x}
    The points for a slam: Les points du chelem

    # games.yaml
    Inviting a slam: Proposer le chelem
    Invites 6NT: Quantitatif, propose 6SA
    Correcting partner's game: Rectifier la manche du partenaire
    Prefers game in {M}: Préfère la manche à {M}
    Prefers game in {x}: Préfère la manche à {x}
    Games: Les manches
    To play, with a fit or a long suit in {M}: Pour les jouer, avec un fit ou une longue à {M}
    Invites game in {M}: Proposition de manche à {M}

    # exploring.yaml
    Looking for a fit: Chercher un fit
    Extra length in {M}: De la longueur en plus à {M}
    Four or more {M}, and the values for game: Au moins quatre cartes à {M}, et de quoi jouer la manche
    Five {M}, offering a choice of games: Cinq cartes à {M}, laisse le choix de la manche
    Three {M}, offering a choice of games: Trois cartes à {M}, laisse le choix de la manche
    Four or more {x}, and the values for game: Au moins quatre cartes à {x}, et de quoi jouer la manche
    Extra length in {x}: De la longueur en plus à {x}
    A stopper in {m}, and the values for game: Un arrêt à {m}, et de quoi jouer la manche
    Support for {m}, leaving room for 3NT: Soutien à {m}, sans dépasser 3SA
    The best support that there is: Le meilleur soutien disponible
    The values for game, asking for a stopper: De quoi jouer la manche, demande un arrêt

    # other_games.yaml
    Games without a major fit: Les manches sans fit majeur
    To play, in the best fit that we have: Pour les jouer, dans notre meilleur fit
    To play, with a fit or a long suit in {m}: Pour les jouer, avec un fit ou une longue à {m}
    Inviting game: Proposer la manche
    Invites 3NT: Proposition de 3SA
    Invites game, with a fit or a long suit in {x}: Proposition de manche, avec un fit ou une longue à {x}
    Too strong to pass a second suit: Trop fort pour passer sur une deuxième couleur

    # doubles.yaml
    Answering a takeout double: Réponses à un contre d'appel
    Plays for a penalty: Transforme en punitif
    The best suit, as asked: La meilleure couleur, comme demandé
    Their suit stopped, and no major to bid: L'arrêt dans leur couleur, sans majeure à nommer
    Doubling when partner has been silent: Contrer quand le partenaire s'est tu
    Takeout, with extra values: D'appel, avec du jeu en plus
    Doubling to show values: Contrer pour montrer du jeu
    Takeout, with most of the points on our side: Contre d'appel, avec la majorité des points dans notre camp
    Partner has doubled for a penalty: Le partenaire a contré pour punir
    Pulls the double, with great shape and little defence:
      Dégage le contre, avec beaucoup de distribution et peu de défense
    Accepts the double: Laisse le contre

    # competing.yaml
    Penalty doubles: Contres punitifs
    The slam cannot be made: Le chelem doit chuter
    Competing: Enchères compétitives
    Competes in {x}: Enchère compétitive à {x}
    A second suit, with some extra strength: Deuxième couleur, avec un peu de réserve
    To play, with their suit stopped and a source of tricks:
      Pour les jouer, avec l'arrêt dans leur couleur et une source de levées
    Their suit stopped, and half the points: L'arrêt dans leur couleur, et la moitié des points
    Penalty: Punitif

    # partscores.yaml
    Partscores: Les partielles
    Adds to the preempt: Prolonge le barrage
    Support for {x}, in case partner is strong: Soutien à {x}, au cas où le partenaire serait fort
    Prefers our fit in {x}: Préfère notre fit à {x}
    Six or more {x}, to play: Au moins six cartes à {x}, pour les jouer
    A second suit, not strong: Deuxième couleur, main limitée
    Getting in their way: Gêner les adversaires
    A better partscore: Une meilleure partielle
    A better partscore in {x}: Une meilleure partielle à {x}
    Long {x}, and no wish to play where we are: Une longue à {x}, pour quitter le contrat actuel

    # escapes.yaml
    Running from a doubled notrump: Se dégager d'un sans-atout contré
    Safer in {x}: Dégagement à {x}
    SOS, asking for another suit: SOS, demande une autre couleur
    Running from any doubled contract: Se dégager de tout contrat contré
    Running from their redouble: Se dégager de leur surcontre
    Doubled in a suit that we do not hold: Contrés dans une couleur que nous n'avons pas
    Returns to {trump}: Retour à {trump}
    Probably our longest suit: Sans doute notre couleur la plus longue

    # last_resort.yaml
    They may not play undoubled: Ils ne joueront pas sans être contrés
    We have most of the points: Nous avons la majorité des points
    A bid must be found: Il faut trouver une enchère
    Content to play redoubled: Accepte de jouer surcontré
    Our fit in {x}: Notre fit à {x}
    Length in {x}: De la longueur à {x}
    Stoppers, and nothing else to show: Des arrêts, et rien d'autre à montrer
    Nothing better to say: Faute de mieux

    # stretching.yaml
    Not selling out with the values for game: Ne pas leur laisser le contrat avec de quoi jouer la manche
    Too good for a partscore: Trop beau pour une partielle
    Too much shape to defend: Trop de distribution pour défendre

    # passes.yaml
    Nothing more to say: Plus rien à dire
    No opening: Pas d'ouverture
    Content with the slam: Se contente du chelem
    Content with game: Se contente de la manche
    Too weak for game, and no better place to play: Trop faible pour la manche, et pas de meilleur contrat
    No game in sight, and no better place to play: Pas de manche en vue, et pas de meilleur contrat
    Content to defend: Accepte de jouer en flanc
    A forcing pass, which leaves the decision to partner: Passe forcing, qui laisse la décision au partenaire
    Has described the hand already: A déjà décrit sa main
    Expects more from defending than from bidding on: Attend plus du flanc que d'une surenchère
    Not enough to bid on, or to double: Pas assez pour surenchérir, ni pour contrer

    # readings.yaml
    Notrump above game: Sans-atout au-dessus de la manche
    Forces to 6NT, and invites seven: Impose 6SA, et propose le grand chelem
    Splinters: Splinters
    A splinter, with support for {y} and at most one card in {x}:
      Splinter, avec le soutien à {y} et une carte au plus à {x}
    Jumps in a new suit: Sauts dans une nouvelle couleur
    A slam try: Essai de chelem
    Natural and forcing, four or more {x}: Naturel et forcing, au moins quatre cartes à {x}
    Jumps past 3NT: Sauts au-delà de 3SA
    Sets {m} as trumps, and is forcing: Fixe l'atout à {m}, forcing
    New suits at a high level: Nouvelles couleurs à un palier élevé
    Values in {x}, and forcing: Une force à {x}, forcing
    A suit in answer to a slam invitation: Une couleur en réponse à une proposition de chelem
    Cue-bids: Cue-bids
    A cue-bid, with a good raise of {y}: Cue-bid, avec un beau soutien à {y}
    Unusual entries: Interventions inhabituelles
    Natural, though they have bid {x}: Naturel, bien qu'ils aient nommé {x}
    Both minors, for partner to choose from: Les deux mineures, au choix du partenaire
    Two long suits, for partner to choose from: Deux longues, au choix du partenaire
    Doubles and redoubles without a rule: Contres et surcontres sans règle
    Good {strain}, asking for the lead: De belles cartes à {strain}, demande l'entame
    Takeout: Contre d'appel

    # The name of a chapter
    Slam bidding: Les chelems
