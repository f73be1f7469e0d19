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
    What a doubtful game in a suit must gain over 3NT:
      Ce qu'une manche douteuse à la couleur doit rapporter de plus que 3SA
    What bidding on over their contract must gain: Ce qu'une surenchère doit rapporter
    How much more at four of a minor, and past game: Combien de plus à quatre en mineure, et après la manche
    How much more when partner has just passed: Combien de plus quand le partenaire vient de passer
    What a penalty double must gain: Ce qu'un contre punitif doit rapporter
    The tricks in sight with which we ask for aces: Les levées en vue avec lesquelles on demande les as

    # first_round.yaml
    An opening hand, longest in {x}: L'ouverture, avec {x} pour couleur la plus longue
    Four or more {x}, with enough to respond: Au moins quatre cartes à {x}, et de quoi répondre
    A good suit of {x}: Une belle couleur à {x}
    Takeout: Contre d'appel

    # slams.yaml
    Accepts partner's decision: Respecte la décision du partenaire
    Accepts the invitation: Accepte la proposition
    Declines the invitation: Refuse la proposition
    The points for a grand slam: Les points du grand chelem
    Agrees {x}, with a slam in mind: Fixe l'atout {x}, espoir de chelem
    The points for a slam in {x}: Les points du chelem à {x}
    The points for a slam: Les points du chelem
    A sign-off, without support for {m}: Arrêt, sans soutien à {m}
    Invites 6NT: Propose 6SA

    # games.yaml
    Three {M}, offering a choice of games: Trois cartes à {M}, propose le choix de la manche
    To play, in the game that promises most: Pour jouer, dans la manche qui promet le plus
    Prefers game in {M}: Préfère la manche à {M}
    Prefers game in spades: Préfère la manche à pique
    To play, with eight {M} between us: Pour les jouer, avec huit cartes à {M} dans la ligne
    Invites game in {M}: Proposition de manche à {M}
    Extra length in {M}: De la longueur en plus à {M}
    Four or more {M}, and the values for game: Au moins quatre cartes à {M}, et de quoi jouer la manche
    Five {M}, offering a choice of games: Cinq cartes à {M}, laisse le choix de la manche
    To play: Pour les jouer
    Invites 3NT: Propose 3SA
    To play, in a suit that needs no support: Pour les jouer, dans une couleur autonome
    Four or more {x}, and the values for game: Au moins quatre cartes à {x}, et de quoi jouer la manche
    Extra length in {x}: De la longueur en plus à {x}
    A stopper in {m}, and the values for game: Un arrêt à {m}, et de quoi jouer la manche
    Support for {m}, leaving room for 3NT: Soutien à {m}, sans dépasser 3SA
    To play, with eight {m} between us: Pour les jouer, avec huit cartes à {m} dans la ligne
    To play, in the best fit that we have: Pour les jouer, dans notre meilleur fit
    Invites game, with a fit or a long suit in {x}: Proposition de manche, avec un fit ou une longue à {x}

    # doubles.yaml
    Plays for a penalty: Transforme le contre en punitif
    The longest suit, as asked: La couleur la plus longue, comme demandé
    Penalty: Punitif
    The slam cannot be made: Le chelem doit chuter
    We have most of the points: Nous avons la majorité des points
    Takeout, with extra values: Contre d'appel, avec de la réserve
    Accepts the double: Laisse le contre

    # partscores.yaml
    A better partscore in {x}: Une meilleure partielle à {x}
    Adds to the preempt: Prolonge le barrage
    Support for {x}, in case partner is strong: Soutien à {x}, au cas où le partenaire serait fort
    Prefers our fit in {x}: Préfère notre fit à {x}
    Six or more {x}, to play: Au moins six cartes à {x}, pour les jouer
    Fairly balanced, not strong: Main plutôt régulière, limitée
    Preference for {x}: Préférence à {x}
    A second suit, not strong: Deuxième couleur, main limitée
    Long {x}, and no wish to play where we are: Une longue à {x}, pour quitter le contrat actuel

    # competing.yaml
    Competes in {x}: Enchère compétitive à {x}
    A second suit, with some extra strength: Deuxième couleur, avec un peu de réserve
    Long {x}, with the tricks for this level: Une longue à {x}, et les levées pour ce palier
    To play, with their suit stopped and a source of tricks:
      Pour les jouer, avec l'arrêt dans leur couleur et une source de levées
    Their suit stopped, and half the points: L'arrêt dans leur couleur, et la moitié des points
    Safer in {x}: Dégagement à {x}

    # last_resort.yaml
    Returns to {trump}: Retour à {trump}
    Our fit in {x}: Notre fit à {x}
    Length in {x}: De la longueur à {x}
    Stoppers, and nothing else to show: Des arrêts, et rien d'autre à montrer
    The best support that there is: Le meilleur soutien disponible
    Nothing better to say: Faute de mieux
    Probably our longest suit: Sans doute notre couleur la plus longue
    The values for game, and short in their suit: De quoi jouer la manche, avec une courte dans leur couleur
    Nothing more to say: Plus rien à dire
    Content to play redoubled: Accepte de jouer surcontré

    # readings.yaml
    Forces to 6NT, and invites seven: Impose 6SA, et propose le grand chelem
    A slam try: Essai de chelem
    Natural and forcing, four or more {x}: Naturel et forcing, au moins quatre cartes à {x}
    Natural, though they have bid {x}: Naturel, bien qu'ils aient nommé {x}
    Two long suits, for partner to choose from: Deux longues, au choix du partenaire

    # Titles of sections
    Competing: Enchères compétitives
    Running from a doubled notrump: Se dégager d'un sans-atout contré
    Running from any doubled contract: Se dégager de tout contrat contré
    Running from their redouble: Se dégager de leur surcontre
    Coming in late: Intervenir tard
    Answering a takeout double: Réponses à un contre d'appel
    Penalty doubles: Contres punitifs
    Doubling when partner has been silent: Contrer quand le partenaire s'est tu
    Partner has doubled for a penalty: Le partenaire a contré pour punir
    Natural openings: Ouvertures naturelles
    Natural first responses: Premières réponses naturelles
    Natural entries: Interventions naturelles
    Correcting partner's game: Rectifier la manche du partenaire
    Games: Les manches
    Games without a major fit: Les manches sans fit majeur
    Too strong to pass a second suit: Trop fort pour passer sur une deuxième couleur
    A bid must be found: Il faut trouver une enchère
    Doubled in a suit that we do not hold: Contrés dans une couleur que nous n'avons pas
    Not selling out with the values for game: Ne pas leur laisser le contrat avec de quoi jouer la manche
    Partscores: Les partielles
    Notrump above game: Sans-atout au-dessus de la manche
    Jumps in a new suit: Sauts dans une nouvelle couleur
    Unusual entries: Interventions inhabituelles
    Partner has placed the contract: Le partenaire a conclu
    Partner passed my notrump, and now competes: Le partenaire a passé sur mon sans-atout, puis reparle
    Answering a notrump slam invitation: Réponses à une proposition de chelem à sans-atout
    Partner has taken out 3NT: Le partenaire a dégagé 3SA
    Slams: Les chelems
