# yaml-language-server: $schema=../sheet.schema.json
# What each call of Nice Ideas says, in French, chapter by chapter.
translate:
  fr:
    # nice_ideas.yaml
    French natural bridge, as the Nice Ideas program bid it in 1985. Four-card majors and strong twos.:
      Le bridge naturel du programme Nice Ideas de 1985. Majeure quatrième et deux forts.
    A hand that no bid describes passes: Une main qu'aucune enchère ne décrit passe
    After the first exchange, the ranges shown are added up:
      Après le premier échange, on additionne les forces annoncées
    Competing, and doubling for a penalty, are matters of judgement:
      Les enchères compétitives et le contre punitif sont affaire de jugement
    So is coming in late, or over their game: De même pour intervenir tard, ou sur leur manche
    Responder can place the contract at once: Le répondant peut conclure tout de suite
    An opening of 1♥ or 1♠ promises five cards: L'ouverture de 1♥ ou de 1♠ promet cinq cartes
    2♣ is the only forcing opening, and 2♦, 2♥ and 2♠ show 20-23:
      2♣ est la seule ouverture forcing ; 2♦, 2♥ et 2♠ montrent 20-23
    1NT shows 13-15, not 16-18: 1SA montre 13-15, et non 16-18
    Transfers over a 1NT opening: Texas sur l'ouverture de 1SA
    A response of 2NT shows 11-12, not 13-15: La réponse de 2SA montre 11-12, et non 13-15

    # openings.yaml
    Balanced, {hcp} high-card points: Main régulière, {hcp} points H
    The strongest opening, with any shape: L'ouverture la plus forte, toute distribution
    A strong two in {x}, with eight playing tricks or the points for game:
      Deux fort à {x}, avec huit levées de jeu ou les points de la manche
    A strong two in {x}, with eight playing tricks or nearly the points for game:
      Deux fort à {x}, avec huit levées de jeu ou presque les points de la manche
    Balanced, {hcp} high-card points, no five-card major:
      Main régulière, {hcp} points H, sans majeure cinquième
    Seven or more {x} and eight tricks, with little defence:
      Au moins sept cartes à {x} et huit levées, peu de défense
    Seven or more {x}, less than an opening: Barrage, au moins sept cartes à {x}, sans l'ouverture
    An opening hand, with {length(call.strain)} {call.strain}:
      L'ouverture, avec {length(call.strain)} cartes à {call.strain}
    No opening bid: Pas d'ouverture

    # responses.yaml
    A good hand, {hcp} high-card points: Du jeu, {hcp} points H
    Penalty, {hcp} high-card points: Punitif, {hcp} points H
    A jump shift, with a slam in mind: Changement de couleur à saut, espoir de chelem
    Four or more {y}: Au moins quatre cartes à {y}
    Fairly balanced, {hcp} high-card points: Main plutôt régulière, {hcp} points H
    Balanced with stoppers, {hcp} high-card points: Main régulière avec des arrêts, {hcp} points H
    Four or more {y}, normally in a hand of average strength or better:
      Au moins quatre cartes à {y}, en principe dans une main de force moyenne ou mieux
    A raise, {as_support(x)} points in support: Fit, {as_support(x)} points de soutien
    A shapely raise, with few high cards: Soutien distribué, avec peu d'honneurs
    Four or more spades: Au moins quatre cartes à pique
    The negative response, {hcp} high-card points: Réponse négative, {hcp} points H
    Perhaps only three {y}, in a hand too strong for other bids:
      Peut-être trois cartes seulement à {y}, main trop forte pour une autre enchère
    Too strong for a raise, with no other suit: Trop fort pour un soutien, sans autre couleur
    Five or more {y}, with the values for a jump shift:
      Au moins cinq cartes à {y}, et la force d'un changement de couleur à saut
    The values for a slam in {x}: De quoi jouer le chelem à {x}

    # rebids.yaml and suit_rebids.yaml
    A second suit, {z}, and {points} points with distribution:
      Deuxième couleur à {z}, {points} points avec la distribution
    To play: Pour les jouer
    Invites game in {x}: Proposition de manche à {x}
    Goes no further: En reste là
    Penalty: Punitif
    Six or more {x}, and few high cards: Au moins six cartes à {x}, peu d'honneurs
    Waits for partner: Laisse parler le partenaire
    Support for {y}: Soutien à {y}
    Balanced: Main régulière
    A second suit, {z}: Deuxième couleur à {z}
    Five or more {x}: Au moins cinq cartes à {x}
    Four or more {y}, {support_points(y)} points in support:
      Au moins quatre cartes à {y}, {support_points(y)} points de soutien
    Five {x}, offering a choice of games: Cinq cartes à {x}, laisse le choix de la manche
    Invites 3NT: Propose 3SA
    Balanced, with no hope of game: Main régulière, sans espoir de manche
    A second suit, {z}, and {rebid_points} points with distribution:
      Bicolore économique à {z}, {rebid_points} points avec la distribution
    A reverse into {z}, {rebid_points} points with distribution:
      Bicolore cher à {z}, {rebid_points} points avec la distribution
    A jump shift, with three or more {z} and {rebid_points} points with distribution:
      Bicolore à saut, au moins trois cartes à {z} et {rebid_points} points avec la distribution
    Five or more {x}, {rebid_points} points with distribution, normally a minimum:
      Au moins cinq cartes à {x}, {rebid_points} points avec la distribution, en principe minimum
    Very good {x}, {rebid_points} points with distribution:
      Très belle couleur à {x}, {rebid_points} points avec la distribution
    Five or more {x}, {rebid_points} points with distribution:
      Au moins cinq cartes à {x}, {rebid_points} points avec la distribution
    Three {z} to an honour, for want of a better bid: Un honneur troisième à {z}, faute de mieux
    Six or more {x}, {rebid_points} points with distribution:
      Au moins six cartes à {x}, {rebid_points} points avec la distribution
    No suit to repeat, and too little for a reverse:
      Pas de couleur à répéter, et trop peu pour un bicolore cher
    Long {x} and stoppers, {hcp} high-card points: Une longue à {x} et des arrêts, {hcp} points H
    Three {y}, for want of a better bid: Trois cartes à {y}, faute de mieux
    Three {M}, for want of a better bid: Trois cartes à {M}, faute de mieux

    # notrump.yaml
    Five or more {call.strain}, to play: Au moins cinq cartes à {call.strain}, pour les jouer
    Five or more {x}, forcing to game: Au moins cinq cartes à {x}, forcing de manche
    Invites 6NT, unless partner is minimum: Propose 6SA, sauf si le partenaire est minimum
    Invites 6NT, if partner is maximum: Propose 6SA, si le partenaire est maximum
    To play, with six or more {M}: Pour les jouer, avec au moins six cartes à {M}
    Five or more {M}, forcing to game: Au moins cinq cartes à {M}, forcing de manche
    A maximum: Maximum
    Not a maximum: Pas maximum
    Five or more {x}, to play: Au moins cinq cartes à {x}, pour les jouer
    No game: Pas de manche
    Only {length(x)} {x}: Seulement {length(x)} cartes à {x}
    Good support for {x}, a good opening, and the ace of {y}:
      Beau soutien à {x}, belle ouverture, et l'as de {y}
    Support for {x}: Soutien à {x}

    # strong_twos.yaml
    A good suit of {y}, {points} points with distribution:
      Une belle couleur à {y}, {points} points avec la distribution
    A raise, {support_points(x)} points in support: Fit, {support_points(x)} points de soutien
    Balanced with two {x}, {hcp} high-card points: Main régulière avec deux cartes à {x}, {hcp} points H
    The negative response: Réponse négative
    A good suit of {y}, and enough for game: Une belle couleur à {y}, et de quoi jouer la manche
    Too weak to respond, {hcp} high-card points: Trop faible pour répondre, {hcp} points H
    Four-card support: Soutien de quatre cartes
    A second suit, {y}: Deuxième couleur à {y}
    Six or more {x}, to play: Au moins six cartes à {x}, pour les jouer
    Six or more {x}: Au moins six cartes à {x}
    Longest in {x}: La couleur la plus longue, {x}

    # overcalls.yaml
    A cue-bid, {points} points with distribution: Cue-bid, {points} points avec la distribution
    Balanced with a stopper, {hcp} high-card points: Main régulière avec un arrêt, {hcp} points H
    Takeout, {points} points with distribution: Contre d'appel, {points} points avec la distribution
    Very good {x}, seven tricks or more: Très belle couleur à {x}, sept levées ou plus
    A good suit of {x}, {playing_tricks} playing tricks:
      Une belle couleur à {x}, {playing_tricks} levées de jeu

    # advances.yaml, double_answers.yaml and doublers_rebid.yaml
    Plays for a penalty: Transforme le contre en punitif
    The values for game, with four or more {call.strain}:
      De quoi jouer la manche, avec au moins quatre cartes à {call.strain}
    Four or more cards in the suit that they have just bid:
      Au moins quatre cartes dans la couleur qu'ils viennent de nommer
    The best suit, {y}, inviting game: La meilleure couleur, {y}, proposition de manche
    The best suit, {y}: La meilleure couleur, {y}
    To play, with four or more {y}: Pour les jouer, avec au moins quatre cartes à {y}
    To play, with eight {M} between us: Pour les jouer, avec huit cartes à {M} dans la ligne
    Four or more {M}, {support_points(M)} points in support:
      Au moins quatre cartes à {M}, {support_points(M)} points de soutien
    Five or more {y}, to play: Au moins cinq cartes à {y}, pour les jouer
    Five or more {y}: Au moins cinq cartes à {y}
    No five-card suit to bid. It promises no stopper: Pas de couleur cinquième à nommer. Ne promet pas d'arrêt
    Four or more {M}: Au moins quatre cartes à {M}
    To play, with {support_tricks(x)} supporting tricks:
      Pour les jouer, avec {support_tricks(x)} levées de soutien
    Support, with {support_tricks(x)} supporting tricks: Fit, avec {support_tricks(x)} levées de soutien
    Six or more {y}, {points} points with distribution:
      Au moins six cartes à {y}, {points} points avec la distribution
    A suit of {M} worth an overcall: Une couleur à {M} qui vaut une intervention
    Six or more {y} and no support, to play: Au moins six cartes à {y} sans soutien, pour les jouer
    A stopper, and no second suit: Un arrêt, sans seconde couleur
    No second suit: Pas de seconde couleur
    Balanced, with a stopper: Main régulière, avec un arrêt
    A cue-bid, {hcp} high-card points: Cue-bid, {hcp} points H
    Five or more {y}, forcing to game: Au moins cinq cartes à {y}, forcing de manche
    Five or more {z}, inviting game: Au moins cinq cartes à {z}, proposition de manche
    Five or more {z}, {hcp} high-card points: Au moins cinq cartes à {z}, {hcp} points H
    Four or more {m}, {support_points(m)} points in support:
      Au moins quatre cartes à {m}, {support_points(m)} points de soutien
    Long {z}, to play: Une longue à {z}, pour les jouer
    Three or more {y}, {hcp} high-card points: Au moins trois cartes à {y}, {hcp} points H
    To play, with eight {m} between us: Pour les jouer, avec huit cartes à {m} dans la ligne

    # balancing.yaml
    Too weak to balance: Trop faible pour réveiller
    Five or more {x}, {hcp} high-card points: Au moins cinq cartes à {x}, {hcp} points H
    Takeout, {hcp} high-card points: Contre de réveil, {hcp} points H
    No safe way in: Pas de réveil raisonnable
    Five or more {x}, inviting game: Au moins cinq cartes à {x}, proposition de manche

    # redoubles.yaml, after_a_raise.yaml and second_responses.yaml
    A stopper, {hcp} high-card points: Un arrêt, {hcp} points H
    Invites game in {M}: Proposition de manche à {M}
    Five or more {y} and four or more {z}, forcing to game:
      Au moins cinq cartes à {y} et quatre à {z}, forcing de manche
    Five or more {y} and four or more {z}, not forcing:
      Au moins cinq cartes à {y} et quatre à {z}, non forcing
    Length or a stopper in {z}, and the values for game:
      Une longueur ou un arrêt à {z}, et de quoi jouer la manche
    Six or more {y}, inviting game: Au moins six cartes à {y}, proposition de manche
    Six or more {y}, to play: Au moins six cartes à {y}, pour les jouer
    Support for {m}, inviting game: Soutien à {m}, proposition de manche
    Preference for {x}, which promises no support: Préférence pour {x}, qui ne promet pas de soutien
    Only three {M}: Seulement trois cartes à {M}

    # third_calls.yaml and shapely_hands.yaml
    Invites game in {y}: Proposition de manche à {y}
    Support for {M}: Soutien à {M}
    Three {z}, offering a choice of games: Trois cartes à {z}, laisse le choix de la manche
    A third suit, {z}, and a void: Une troisième couleur à {z}, et une chicane
    Long {x}, in a good hand that is unfit for notrump:
      Une longue à {x}, dans une belle main impropre au sans-atout
    Long {x}, to play: Une longue à {x}, pour les jouer
    Five or more {z}: Au moins cinq cartes à {z}
    Long {m}, in a hand that is unfit for notrump: Une longue à {m}, dans une main impropre au sans-atout
    Prefers game in {M}: Préfère la manche à {M}
    Preference for {call.strain}: Préférence pour {call.strain}

    # controls.yaml and notrump_slams.yaml
    First-round control of {z}, with a slam in mind: Contrôle du premier tour à {z}, espoir de chelem
    Every suit is controlled: Toutes les couleurs sont contrôlées
    No further ace or void to show: Plus d'as ni de chicane à montrer
    Three first-round controls between us: Trois contrôles du premier tour dans la ligne
    Invites 6NT: Propose 6SA

    # later_rounds.yaml
    Three or more {M}, offering a better contract:
      Au moins trois cartes à {M}, propose un meilleur contrat
    Three {M}, offering a choice of games: Trois cartes à {M}, laisse le choix de la manche
    Five or more {M}: Au moins cinq cartes à {M}
    Only four {M}: Seulement quatre cartes à {M}
    Five or more {M}, to play: Au moins cinq cartes à {M}, pour les jouer

    # leads.yaml
    The ace with up to three small cards, or from ace-king alone:
      L'as avec une à trois petites cartes, ou dans as-roi secs
    The king from ace-king and more: Le roi dans as-roi au moins troisièmes
    Top of a sequence of honours: La tête d'une séquence d'honneurs
    Top of a sequence below a higher honour: La tête d'une séquence placée sous un honneur isolé
    The ace, which is not underled against a suit: L'as, sous lequel on n'entame pas à la couleur
    Fourth best, without a sequence of honours: La quatrième meilleure, faute de séquence d'honneurs
    Top of two or three small cards: La plus forte de deux ou trois petites cartes
    Low from three to an honour: La plus petite sous un honneur troisième
    High-low shows interest in the suit: Gros-petit montre de l'intérêt pour la couleur
    High-low with a doubleton, to ruff the third round: Gros-petit avec un doubleton, pour couper au 3e tour
    A low card discourages: Une petite carte décourage

    # Titles of sections
    Answering the takeout double: Réponses au contre d'appel
    Answering an overcall: Réponses à une intervention
    Answering the cue-bid overcall: Réponses à l'intervention par cue-bid
    Balancing: Les réveils
    Raising a balancing suit: Soutenir un réveil à la couleur
    Answering the balancing 1NT: Réponses au réveil par 1SA
    Answering the balancing double: Réponses au contre de réveil
    The doubler raises a weak answer: Le contreur soutient une réponse faible
    The doubler raises a jump in a major: Le contreur soutient un saut en majeure
    The doubler forces over a jump: Le contreur force sur un saut
    The doubler's answer to a cue-bid: La réponse du contreur à un cue-bid
    Delayed support for opener's major: Soutien différé de la majeure de l'ouvreur
    Three-card support after a 2NT rebid: Soutien de trois cartes après une redemande à 2SA
    They preempt over our opening: Ils barrent sur notre ouverture
    The redoubler speaks again: Le surcontreur reparle
    Responder repeats a five-card major over 1NT: Le répondant répète une majeure cinquième sur 1SA
    Responding to notrump: Réponses à sans-atout
    They overcall our notrump: Ils interviennent sur notre sans-atout
    Opener's rebid over three of a suit: La redemande sur trois à la couleur
    Strong openings: Ouvertures fortes
    Opening 1NT: L'ouverture de 1SA
    Preempts: Les barrages
    Opening a major, playing five-card majors: Ouvrir d'une majeure, en majeure cinquième
    Opening a long suit: Ouvrir d'une longue
    Opening without a long suit, playing five-card majors: Ouvrir sans longue, en majeure cinquième
    Opening without a long suit: Ouvrir sans longue
    No opening: Pas d'ouverture
    Strong entries: Interventions fortes
    Overcalls: Les interventions
    Too strong to pass: Trop fort pour passer
    Partner has raised a minor: Le partenaire a soutenu une mineure
    Adding up after a raise: Faire les comptes après un soutien
    Partner has redoubled: Le partenaire a surcontré
    Partner has made a jump shift: Le partenaire a changé de couleur à saut
    Raising responder's suit: Soutenir la couleur du répondant
    Notrump rebids after a new suit: Redemandes à sans-atout après un changement de couleur
    Notrump rebids after a limited response: Redemandes à sans-atout après une réponse limitée
    Rebids after a natural 2NT: Redemandes après 2SA naturel
    A balanced hand adds up after a natural notrump:
      Une main régulière fait les comptes après un sans-atout naturel
    They double or overcall 1NT: Ils contrent ou interviennent par 1SA
    Jump shifts: Changements de couleur à saut
    Responding to one of a suit: Réponses à un à la couleur
    Responding to a strong two: Réponses à un deux fort
    Responding to a two of 20-23: Réponses à un deux de 20-23
    Opener's rebid after a strong two: La redemande après un deux fort
    Responding to the artificial 2♣: Réponses au 2♣ conventionnel
    Opener's rebid after the artificial 2♣: La redemande après le 2♣ conventionnel
    Opener's second suit: La deuxième couleur de l'ouvreur
    Opener repeats the suit: L'ouvreur répète sa couleur
    Opener has no natural rebid: L'ouvreur n'a pas de redemande naturelle
    The doubler hears a jump in a minor: Le contreur entend un saut en mineure
    The doubler's rebid over notrump: La redemande du contreur sur sans-atout
    A strong doubler without support: Un contreur fort sans soutien
    The balancing doubler speaks again: L'auteur du contre de réveil reparle
    Doubling an overcall of our notrump: Contrer une intervention sur notre sans-atout
    Doubling an overcall of our suit: Contrer une intervention sur notre couleur
    They bid over the raise of our major: Ils parlent sur le soutien de notre majeure
    Opener has raised responder's major: L'ouvreur a soutenu la majeure du répondant
    Opener has jumped in responder's minor: L'ouvreur a sauté dans la mineure du répondant
    The overcaller adds up after a raise: L'intervenant fait les comptes après un soutien
    Responder's second suit: La deuxième couleur du répondant
    Responder's second suit over 1NT: La deuxième couleur du répondant sur 1SA
    Responder shows a stopper: Le répondant montre un arrêt
    Responder invites in opener's major: Le répondant propose la manche dans la majeure de l'ouvreur
    Responder repeats a six-card suit: Le répondant répète une couleur sixième
    Responder invites without a major fit: Le répondant propose la manche sans fit majeur
    A long suit after the negative 1NT: Une longue après la réponse négative de 1SA
    A weak hand takes out 2NT: Une main faible dégage 2SA
    Preference: La préférence
    Raising the suit of a jump shift: Soutenir la couleur d'un bicolore à saut
    Going back to opener's suit after a jump shift: Revenir à la couleur d'ouverture après un saut
    A slam in opener's suit after a jump shift: Le chelem dans la couleur d'ouverture après un saut
    Responder has stopped in a long suit: Le répondant s'est arrêté dans sa longue
    Responder has given preference: Le répondant a donné une préférence
    Responder has shown two suits: Le répondant a montré un bicolore
    A shapely opener over responder's notrump: Un ouvreur irrégulier sur le sans-atout du répondant
    A three-suited opener over 2NT: Un ouvreur tricolore sur 2SA
    Opener repeats a suit over notrump: L'ouvreur répète une couleur sur sans-atout
    Too shapely to bid 3NT: Trop distribué pour dire 3SA
    Taking out 3NT: Dégager 3SA
    Choosing a game for a shapely partner: Choisir la manche face à un partenaire distribué
    Seven cards are not played in 4NT: Une couleur septième ne se joue pas à 4SA
    Notrump opposite a preempt in a minor: Sans-atout face à un barrage en mineure
    No support for a repeated strong two: Sans soutien pour un deux fort répété
    A new suit after the raise of a major: Une nouvelle couleur après le soutien d'une majeure
    Answering a control bid: Réponses à une annonce de contrôle
    Control bids have ended at the five level: Les contrôles ont pris fin au palier de cinq
    Counting for a slam over 3NT: Faire les comptes du chelem sur 3SA
    Inviting a slam opposite a wide range: Proposer le chelem face à une fourchette large
    Answering an invitation to 6NT: Réponses à une proposition de 6SA
    A jump in a new suit after the raise of a major: Un saut dans une nouvelle couleur après un soutien majeur
    Notrump after the answer to a cue-bid: Sans-atout après la réponse à un cue-bid
    A strong opener doubles 1NT: Un ouvreur fort contre 1SA
    The jump shift was made on three cards: Le bicolore à saut ne comptait que trois cartes
    Three cards support a strong opener's major: Trois cartes soutiennent la majeure d'un ouvreur fort
    The jump shifter shows support: L'auteur du saut montre son soutien
    Raising with three cards in competition: Soutenir avec trois cartes en compétition
    An opening opposite an opening: Une ouverture face à une ouverture
    They double our 1NT: Ils contrent notre 1SA
    Choosing between partner's majors: Choisir entre les majeures du partenaire
    Opener has shown five cards in each suit: L'ouvreur a montré un bicolore 5-5
    Competing with three cards in opener's major: Lutter avec trois cartes dans la majeure de l'ouvreur
    Opener has raised responder's minor: L'ouvreur a soutenu la mineure du répondant
    The overcaller hears a minor raised: L'intervention en mineure a été soutenue
    Game with three cards in opener's major: La manche avec trois cartes dans la majeure de l'ouvreur

    # The names of the chapters
    Opening bids: Les ouvertures
    Rebids and invitations: Redemandes et propositions
    After a notrump opening: Après l'ouverture à sans-atout
    After a strong opening: Après une ouverture forte
    Slam bidding: Les chelems
    When they interfere: Quand ils interviennent
    When they open: Quand ils ouvrent
    Later rounds: La suite des enchères
    Penalty doubles: Les contres punitifs
