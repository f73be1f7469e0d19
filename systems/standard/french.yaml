# yaml-language-server: $schema=../sheet.schema.json
# What the standard chapters say, in French, chapter by chapter.
translate:
  fr:
    # notrump_range.yaml, weak_two_range.yaml and gaps.yaml
    The least that a 1NT opening shows: Le minimum que montre l'ouverture de 1SA
    The most that it shows: Le maximum qu'elle montre
    The least that a weak two shows: Le minimum que montre un deux faible
    The most that a weak two shows: Le maximum que montre un deux faible
    A hand that no bid describes passes: Une main qu'aucune enchère ne décrit passe
    Once both hands are described, the contract is placed by the tricks in sight:
      Une fois les deux mains décrites, le contrat dépend des levées en vue
    So it is in the later stages of a contested auction: De même à la fin d'une séquence compétitive
    So is a light overcall of their preempt with a freak:
      De même pour une intervention légère sur un barrage, avec une main excentrée
    So is coming in when their artificial opening is passed:
      De même pour réveiller sur leur ouverture artificielle
    So is coming in late, or over their game: De même pour intervenir tard, ou sur leur manche

    # gambling.yaml
    Over a gambling 3NT: Contre le 3SA gambling
    They run from the gambling 3NT: Ils se dégagent du 3SA gambling
    Answering the double of their minor: Répondre au contre de leur mineure
    Takeout, with the majors in mind: Contre d'appel, orienté vers les majeures

    # strong_club.yaml
    Over a strong club: Contre le trèfle fort

    # advances.yaml
    To play, with strength or with many trumps: Pour les jouer, avec du jeu ou beaucoup d'atouts
    To play, with their suit stopped: Pour les jouer, avec l'arrêt dans leur couleur
    A limit raise or better, or any game force: Un soutien limite ou mieux, ou tout forcing de manche
    Weak, with four or more trumps: Faible, avec au moins quatre atouts
    A simple raise, with three or more {y}: Soutien simple, avec au moins trois cartes à {y}
    A fit in {y}, and enough to compete: Un fit à {y}, et de quoi lutter
    To play, with long {M}: Pour les jouer, avec une longue à {M}
    Five or more {M}, not forcing: Au moins cinq cartes à {M}, non forcing
    Their suit stopped, inviting game: L'arrêt dans leur couleur, propose la manche
    Their suit stopped, {hcp} HCP: L'arrêt dans leur couleur, {hcp} points H
    Five or more {m}, not forcing: Au moins cinq cartes à {m}, non forcing
    Four or more {z}, and more than a minimum: Au moins quatre cartes à {z}, et mieux qu'un minimum
    To play: Pour les jouer
    Their suit stopped, and more than a minimum: L'arrêt dans leur couleur, et mieux qu'un minimum
    More than a minimum: Mieux qu'un minimum
    A minimum: Minimum

    # after_strong_rebids.yaml
    Four or more {z}, and the values for game: Au moins quatre cartes à {z}, et de quoi jouer la manche
    Five or more {y}, and perhaps weak: Au moins cinq cartes à {y}, peut-être faible
    Support for {x}, and the values for game: Soutien à {x}, et de quoi jouer la manche
    Weak: Faible
    Four or more {z}: Au moins quatre cartes à {z}
    Extra length in {y}: Une longueur supplémentaire à {y}
    Preference for {x}: Préférence à {x}
    The other suits stopped: Les autres couleurs sont arrêtées
    Five or more {M}, and the values for game: Au moins cinq cartes à {M}, et de quoi jouer la manche
    To play, with a singleton and no better game: Pour les jouer, avec un singleton et pas de meilleure manche

    # balancing.yaml
    Balanced, {hcp} HCP: Main régulière, {hcp} points H
    Six or more good {y}, {hcp} HCP: Au moins six belles cartes à {y}, {hcp} points H
    Takeout, and perhaps light: Contre d'appel, peut-être léger
    Five or more {M}, and perhaps light: Au moins cinq cartes à {M}, peut-être léger
    Five or more {m}, and perhaps light: Au moins cinq cartes à {m}, peut-être léger
    Four good {M}, for want of a better call: Quatre belles cartes à {M}, faute de mieux
    Too weak, or too long in their suit: Trop faible, ou trop long dans leur couleur
    Five or more {y}, and perhaps light: Au moins cinq cartes à {y}, peut-être léger
    Takeout of {y}, with too many {x} to double before:
      Contre d'appel sur {y}, avec trop de cartes à {x} pour contrer plus tôt

    # competing.yaml
    A fit in {x}, and enough to compete: Un fit à {x}, et de quoi lutter
    SOS, asking for another suit: SOS, demande une autre couleur

    # contested_rebids.yaml
    Six or more good {x}, {hcp} HCP: Au moins six belles cartes à {x}, {hcp} points H
    A second suit, with four or more {z}: Une deuxième couleur, avec au moins quatre cartes à {z}
    Takeout. Partner may be waiting with their suit:
      Contre d'appel. Le partenaire guette peut-être avec leur couleur
    Six or more {x}: Au moins six cartes à {x}
    Takeout, with extra values: D'appel, avec du jeu en plus
    A second suit, {z}, with extra playing strength:
      Une deuxième couleur, à {z}, avec des levées de jeu en plus
    Six or more good {x}: Au moins six belles cartes à {x}
    Support for {y}, and the values for game: Soutien à {y}, et de quoi jouer la manche
    Invites game, with support for {y}: Propose la manche, avec un soutien à {y}
    A fit in {y}: Un fit à {y}
    Their suit stopped, and extra values: L'arrêt dans leur couleur, et des plus-values
    Balanced, with their suit stopped: Main régulière, avec l'arrêt dans leur couleur
    Six or more {x}, {hcp} HCP: Au moins six cartes à {x}, {hcp} points H
    Penalty: Punitif
    A weak opening, with six or more {x}: Une ouverture faible, avec au moins six cartes à {x}
    Waits for partner, who has promised another call: Attend le partenaire, qui a promis de reparler
    Five or more {y}: Au moins cinq cartes à {y}
    The values for game, asking for a stopper: De quoi jouer la manche, demande un arrêt
    Seven or more {x} between us, {hcp} HCP: Au moins sept cartes à {x} dans la ligne, {hcp} points H

    # defence.yaml
    Five or more cards in each minor: Au moins cinq cartes dans chaque mineure
    Fairly balanced, {hcp} HCP, with their suit stopped:
      Main assez régulière, {hcp} points H, avec l'arrêt dans leur couleur
    Strong, with long {M}: Fort, avec une longue à {M}
    Takeout, or any very strong hand: Contre d'appel, ou toute main très forte
    An overcall, with five or more {M}: Intervention, avec au moins cinq cartes à {M}
    An overcall, with five or more {m}: Intervention, avec au moins cinq cartes à {m}
    A strong hand, with {hcp} HCP: Une main forte, avec {hcp} points H
    An overcall, with five or more {y}: Intervention, avec au moins cinq cartes à {y}
    Penalty, with {hcp} HCP: Punitif, avec {hcp} points H
    Penalty, with {hcp} HCP, and usually a long suit if minimum:
      Punitif, avec {hcp} points H, et en principe une longue si minimum
    Weak, with seven or more {y}: Faible, avec au moins sept cartes à {y}
    Natural, with five or more {y}: Naturel, avec au moins cinq cartes à {y}
    Long {y}, and too weak to defend: Une longue à {y}, et trop faible pour défendre
    Good {strain}, asking for the lead: De belles cartes à {strain}, demande l'entame
    Long {y}, to get in their way: Une longue à {y}, pour les gêner
    No suit to bid: Pas de couleur à nommer

    # interference.yaml
    A raise to game at least: Un soutien de manche au moins
    A limit raise, with three or more {M}: Soutien limite, avec au moins trois cartes à {M}
    Three or more {M}, {dummy_points(M)} points in support:
      Au moins trois cartes à {M}, {dummy_points(M)} points de soutien
    A fit in {M}, and enough to compete: Un fit à {M}, et de quoi lutter
    "{'Five' if strain == H else 'Four'} or more {y}, and enough to respond":
      Au moins {'cinq' if strain == H else 'quatre'} cartes à {y}, et de quoi répondre
    Five or more {y}, and at least invitational values:
      Au moins cinq cartes à {y}, au moins propositionnel
    Five or more {m}, and the values for game: Au moins cinq cartes à {m}, et de quoi jouer la manche
    The values for game, usually with support: De quoi jouer la manche, en général avec un soutien
    A limit raise, with four or more {x}: Soutien limite, avec au moins quatre cartes à {x}
    Four or more {x}, {hcp} HCP: Au moins quatre cartes à {x}, {hcp} points H
    Perhaps only four {m}, with {hcp} HCP and no better bid:
      Peut-être quatre cartes à {m} seulement, avec {hcp} points H et pas de meilleure enchère
    Their suit stopped: Un arrêt dans leur couleur
    Four or more {y}, and no stopper: Au moins quatre cartes à {y}, sans arrêt
    No stopper, and no other suit: Ni arrêt ni autre couleur
    "{hcp} HCP, with a penalty in mind": "{hcp} points H, avec l'idée de punir"
    Long {y}, to play: Longue à {y}, pour les jouer
    Weak, with five or more trumps and shape: Faible, avec au moins cinq atouts et de la distribution
    Preemptive, with good support: Barrage, avec un beau soutien
    A simple raise in {x}, too weak to redouble: Soutien simple à {x}, trop faible pour surcontrer
    Weak, with six or more {y}, to play: Faible, avec au moins six cartes à {y}, pour les jouer
    Four or more {y}, and enough to respond: Au moins quatre cartes à {y}, et de quoi répondre
    "{hcp} HCP, with no better bid": "{hcp} points H, faute de meilleure enchère"
    Long {y}, {hcp} HCP, not forcing: Une longue à {y}, {hcp} points H, non forcing
    "{hcp} HCP, with no raise and no suit to show": "{hcp} points H, sans soutien ni couleur à montrer"
    Nothing to say: Rien à dire

    # leads.yaml
    A singleton: Un singleton
    The king from ace-king alone: Le roi avec as-roi secs
    Top of a doubleton: La plus forte d'un doubleton
    The ace from ace-king: L'as avec as-roi
    The ace, which is not underled against a suit: L'as, sous lequel on n'entame pas à la couleur
    The king from ace-king: Le roi avec as-roi
    Fourth best: La quatrième meilleure
    Top of touching honours: Le plus fort de deux honneurs qui se suivent
    Top of an interior sequence: La tête d'une séquence intérieure
    Second highest from a suit without an honour: La deuxième carte d'une couleur sans honneur
    Top of three small cards: La plus forte de trois petites cartes
    Low from three small cards: La plus petite de trois petites cartes
    Low from three to an honour: La plus petite sous un honneur troisième
    A high card encourages: Une grosse carte appelle
    High-low with a doubleton, for a ruff: Gros-petit avec un doubleton, pour couper
    A low card discourages: Une petite carte décourage
    High-low shows an even number of cards: Gros-petit montre un nombre pair de cartes
    Low-high shows an odd number: Petit-gros montre un nombre impair
    A high card asks for the higher of the other suits:
      Une grosse carte demande la plus chère des autres couleurs
    A low card asks for the lower, or for neither: Une petite carte demande la moins chère, ou aucune

    # notrump.yaml
    Six or more {M}, with a slam in mind: Au moins six cartes à {M}, avec un espoir de chelem
    To play, with six or more {M}: Pour les jouer, avec au moins six cartes à {M}
    Five or more {M}, offering a choice of games: Au moins cinq cartes à {M}, laisse le choix de la manche
    Invites 3NT, with six or more {m}: Propose 3SA, avec au moins six cartes à {m}
    Invites 3NT: Proposition de 3SA
    To play, with five or more {x}: Pour les jouer, avec au moins cinq cartes à {x}
    No game: Pas de manche
    Stayman, with the values for game: Stayman, avec de quoi jouer la manche
    Invites 3NT, with a stopper between us: Propose 3SA, avec un arrêt dans la ligne
    Four or more {M}: Au moins quatre cartes à {M}
    No four cards in an unbid major: Pas quatre cartes dans une majeure non nommée
    Accepts: Accepte
    Declines: Refuse
    Support for {M}, and more than a minimum: Soutien à {M}, et mieux qu'un minimum
    Support for {M}, and a minimum: Soutien à {M}, et un minimum
    Eight or more {M} between us: Au moins huit cartes à {M} dans la ligne
    No support for {M}: Pas de soutien à {M}

    # openers_choices.yaml
    Support for {y}: Soutien à {y}
    Nothing more to show: Plus rien à montrer
    Declines, with six or more {x}: Refuse, avec au moins six cartes à {x}
    Preference for {M}: Préférence à {M}
    Support for {z}: Soutien à {z}
    Invites game, with five or more {z}: Propose la manche, avec au moins cinq cartes à {z}
    Preference for {z}: Préférence à {z}

    # openers_rebid.yaml
    A minimum, with no game in sight: Un minimum, sans manche en vue
    Four or more {M}, {dummy_points(M)} points in support:
      Au moins quatre cartes à {M}, {dummy_points(M)} points de soutien
    Invites game, with four or more {M} and {hcp} HCP:
      Propose la manche, avec au moins quatre cartes à {M} et {hcp} points H
    A minimum raise, usually with four {M}: Soutien minimum, en général avec quatre cartes à {M}
    Normally balanced, {hcp} HCP: Main en principe régulière, {hcp} points H
    A jump shift, with four or more {z} and {hcp} HCP:
      Bicolore à saut, avec au moins quatre cartes à {z} et {hcp} points H
    Four or more {z}, not strong enough for a jump shift:
      Au moins quatre cartes à {z}, pas assez fort pour un bicolore à saut
    Four or more {y}, {hcp} HCP: Au moins quatre cartes à {y}, {hcp} points H
    A minimum raise, usually with four {y}: Soutien minimum, en général avec quatre cartes à {y}
    A minimum raise, with three {y}: Soutien minimum, avec trois cartes à {y}
    No game in sight: Pas de manche en vue
    A reverse, with four or more {z}, longer {x} and {hcp} HCP:
      Bicolore cher, avec au moins quatre cartes à {z}, davantage à {x} et {hcp} points H
    Six or more {x}, and the values for game: Au moins six cartes à {x}, et de quoi jouer la manche
    A minimum, with no suit to show: Minimum, sans couleur à montrer
    Five {x}, with nothing else to show: Cinq cartes à {x}, sans rien d'autre à montrer
    Support for {y}, and more than a minimum: Soutien à {y}, et mieux qu'un minimum
    Support for {y}, and a minimum: Soutien à {y}, et un minimum
    A reverse, with four or more {z}, longer {x} and extra values:
      Bicolore cher, avec au moins quatre cartes à {z}, davantage à {x} et des plus-values
    Four or more {z}, and extra values: Au moins quatre cartes à {z}, et des plus-values
    Five or more {x}, with nothing else to show: Au moins cinq cartes à {x}, sans rien d'autre à montrer
    No suit to show: Pas de couleur à montrer

    # The openings
    Very strong in high cards, or nearly game in hand: Très fort en honneurs, ou presque la manche en main
    Weak, with long {x}, usually eight: Faible, avec une longue à {x}, en principe huit cartes
    Weak, with long {x}, usually seven: Faible, avec une longue à {x}, en principe sept cartes
    A weak two, with {length(x)} {x} and {hcp} HCP:
      Deux faible, avec {length(x)} cartes à {x} et {hcp} points H
    An opening hand, with five or more {M}: Une ouverture, avec au moins cinq cartes à {M}
    An opening hand, with four or more diamonds (three if 4=4=3=2):
      Une ouverture, avec au moins quatre cartes à carreau (trois avec 4=4=3=2)
    An opening hand, with three or more clubs: Une ouverture, avec au moins trois cartes à trèfle
    No opening: Pas d'ouverture

    # overcalls.yaml
    Weak, with long {y}, usually seven: Faible, avec une longue à {y}, en principe sept cartes
    Balanced, {hcp} HCP, with their suit stopped:
      Main régulière, {hcp} points H, avec l'arrêt dans leur couleur
    Preemptive, with very long {M}: Barrage, avec une très longue couleur à {M}
    Weak, with six or more {y}: Faible, avec au moins six cartes à {y}
    Natural, with six or more good {y}, since they have bid two suits:
      Naturel, avec au moins six belles cartes à {y}, puisqu'ils ont nommé deux couleurs
    No suit to bid, and not the hand for a double: Pas de couleur à nommer, ni la main pour contrer

    # placing.yaml
    To play, with a fit in {M}: Pour les jouer, avec un fit à {M}
    Accepts, with help in {m} or a maximum: Accepte, avec une aide à {m} ou un maximum
    A second suit, not forcing: Une deuxième couleur, non forcing
    Six or more {y}, to play: Au moins six cartes à {y}, pour les jouer

    # preempts.yaml
    Five or more good {y}, and interest in game: Au moins cinq belles cartes à {y}, et un espoir de manche
    Interest in game. Asks for a side ace or king: Espoir de manche. Demande un as ou un roi à côté
    To play, in a suit that needs no support: Pour les jouer, dans une couleur autonome
    Adds to the preempt. Not an invitation: Prolonge le barrage. Ce n'est pas une proposition
    A minimum, {hcp} HCP: Un minimum, {hcp} points H
    A maximum, with the ace or king of {y}: Un maximum, avec l'as ou le roi de {y}
    A maximum, with no side ace or king: Un maximum, sans as ni roi à côté
    A raise, with three or more cards or a doubleton honour:
      Soutien, avec au moins trois cartes ou un honneur second
    A maximum, with values in {z}: Un maximum, avec une force à {z}
    A maximum, without support: Un maximum, sans soutien
    A minimum, without support: Un minimum, sans soutien
    Leaves the rest to partner: Laisse la suite au partenaire

    # raises.yaml
    First-round control of {y}, with a slam in mind: Contrôle de premier tour à {y}, avec un espoir de chelem
    Four {M} only, offering a choice of games: Quatre cartes à {M} seulement, laisse le choix de la manche
    A game try, asking for help in {y}: Enchère d'essai, demande une aide à {y}
    Invites game: Proposition de manche
    A maximum, or help in {y}: Un maximum, ou une aide à {y}
    A stopper in {y}, looking for game: Un arrêt à {y}, à la recherche de la manche

    # responders_rebid.yaml
    Three or more {M}, and the values for game at least:
      Au moins trois cartes à {M}, et de quoi jouer la manche ou plus
    Invites game, with support for {M}: Propose la manche, avec un soutien à {M}
    To play, with six or more {y}: Pour les jouer, avec au moins six cartes à {y}
    Five or more {y}, offering a choice of games: Au moins cinq cartes à {y}, laisse le choix de la manche
    A new suit, usually with four or more {z}: Nouvelle couleur, en général avec au moins quatre cartes à {z}
    Invites game, with six or more {y}: Proposition de manche, avec au moins six cartes à {y}
    Invites game, with support for {minor}: Propose la manche, avec un soutien à {minor}
    Invites game, with two or more {x}: Propose la manche, avec au moins deux cartes à {x}
    A new suit, usually with four or more spades:
      Nouvelle couleur, en général avec au moins quatre cartes à pique
    Five {y} and four or more {z}, not forcing: Cinq cartes à {y} et au moins quatre à {z}, non forcing
    "{hcp} HCP, with no fit": "{hcp} points H, sans fit"
    Invites game, with support for {m}: Propose la manche, avec un soutien à {m}
    No game, and no better place: Ni manche ni meilleur contrat
    A maximum, with eight or more {suit} between us:
      Un maximum, avec au moins huit cartes à {suit} dans la ligne
    A maximum, with the other suits stopped: Un maximum, avec les autres couleurs arrêtées

    # major_raises.yaml and responses.yaml
    Weak in high cards, with long trumps and shape:
      Peu de points d'honneur, avec beaucoup d'atouts et de la distribution
    Four or more {M}, and enough to respond: Au moins quatre cartes à {M}, et de quoi répondre
    Four or more diamonds, and enough to respond: Au moins quatre cartes à carreau, et de quoi répondre
    "{'Five' if y == H or passed_hand else 'Four'} or more {y}, and at least invitational values":
      Au moins {'cinq' if y == H or passed_hand else 'quatre'} cartes à {y}, au moins propositionnel
    A limit raise, with no four-card major: Soutien limite, sans majeure quatrième
    Support for {m}, {hcp} HCP, with no four-card major: Soutien à {m}, {hcp} points H, sans majeure quatrième
    "{hcp} HCP, with no raise and no suit to show at the one level":
      "{hcp} points H, sans soutien ni couleur à montrer au palier de un"
    Perhaps only three {m}, with {hcp} HCP and no better bid:
      Peut-être trois cartes à {m} seulement, avec {hcp} points H et pas de meilleure enchère
    The points for a slam, and no other suit: Les points du chelem, sans autre couleur
    "{hcp} HCP, with no other suit to show": "{hcp} points H, sans autre couleur à montrer"
    Too weak to respond: Trop faible pour répondre

    # slams.yaml
    The points for a slam: Les points du chelem
    Invites 6NT: Quantitatif, propose 6SA

    # takeout_doubles.yaml
    Long, strong trumps, playing for a penalty: Des atouts longs et forts, pour punir
    "{total_points} points with length, looking for the best game":
      "{total_points} points HL, à la recherche de la meilleure manche"
    Four or more {M}, inviting game: Au moins quatre cartes à {M}, propose la manche
    Four or more {m}, inviting game: Au moins quatre cartes à {m}, propose la manche
    A forced choice of suit, perhaps with no points: Choix forcé d'une couleur, peut-être sans un point
    No suit to bid, and perhaps no points: Pas de couleur à nommer, peut-être sans un point
    Four or more {x}, and enough to compete: Au moins quatre cartes à {x}, et de quoi lutter
    No preference: Pas de préférence
    Invites game, with four or more {y} and {dummy_points(y)} points in support:
      Propose la manche, avec au moins quatre cartes à {y} et {dummy_points(y)} points de soutien
    Four or more {y}, and extra values: Au moins quatre cartes à {y}, et des plus-values
    Long {z}, and nearly game in hand: Une longue à {z}, et presque la manche en main
    Very strong, asking for more: Très fort, demande d'en dire plus
    Five or more {z}, too strong for an overcall: Au moins cinq cartes à {z}, trop fort pour une intervention
    Fairly balanced, too strong for an overcall of 1NT: Main assez régulière, trop forte pour intervenir à 1SA
    Their suit stopped, and no major: L'arrêt dans leur couleur, sans majeure
    The longer minor, with no major and no stopper: La mineure la plus longue, sans majeure ni arrêt

    # two_clubs.yaml
    Four or more {y}: Au moins quatre cartes à {y}
    A positive response, with five or more good {x}: Réponse positive, avec au moins cinq belles cartes à {x}
    A positive response, with five or more good diamonds:
      Réponse positive, avec au moins cinq belles cartes à carreau
    A positive response, balanced: Réponse positive, main régulière
    Waiting, with any strength: Relais d'attente, de toute force
    Waiting: Relais d'attente
    Balanced, too strong for 2NT: Main régulière, trop forte pour 2SA
    Five or more {x}: Au moins cinq cartes à {x}
    Takeout: Contre d'appel
    Perhaps only four {x}, usually in a three-suited hand:
      Peut-être quatre cartes à {x} seulement, en général dans un tricolore
    Support for {x}: Soutien à {x}
    No long suit, and no support: Ni longue ni soutien
    Support for {x}, with some values: Soutien à {x}, avec un peu de jeu
    Support for {x}, and little else: Soutien à {x}, et guère plus
    No support, and no suit to show: Ni soutien ni couleur à montrer

    # Titles of sections
    Raising a major: Soutenir une majeure
    The advancer shows a major after the cue-bid: Une majeure après le cue-bid en réponse au contre
    Opener tries again over a preference: L'ouvreur relance sur une préférence
    The reverser hears a weak answer: Une réponse faible au bicolore cher
    A slam opposite an opening: Un chelem en face d'une ouverture
    Passing their double: Passer sur leur contre
    Responder has forced with a new suit: Le répondant a forcé par une nouvelle couleur
    The jump shifter's second call: La deuxième enchère après un changement de couleur à saut
    They reopen with a double: Ils réveillent par un contre
    Opener's second suit after 2♣: La deuxième couleur de l'ouvreur de 2♣
    After the answer to 2NT: Après la réponse à 2SA
    The doubler hears a jump: Le contreur entend un saut
    Raising an overcall: Soutenir une intervention
    Advancing without support: Répondre à l'intervention sans soutien
    Answering the advancer's cue-bid: L'intervenant répond au cue-bid
    After a reverse: Après un bicolore cher
    After opener's jump shift: Après un bicolore à saut
    After a jump rebid of opener's suit: Après une répétition à saut de l'ouvreur
    Balancing over an opening: Réveiller sur une ouverture
    Balancing when they stop low: Réveiller quand ils s'arrêtent bas
    A delayed takeout double: Le contre d'appel différé
    Our low contract is doubled for a penalty: Notre petit contrat est contré pour punir
    Reopening: Le réveil de l'ouvreur
    Opener's rebid opposite a silent partner: La redemande en face d'un partenaire muet
    Opener's rebid over a new bid: La redemande sur une nouvelle enchère
    After the redouble: Après le surcontre
    The redoubler's second call: La deuxième annonce du surcontreur
    Over a preempt: Sur un barrage
    Over an artificial preempt: Sur un barrage artificiel
    Over a weak notrump: Sur un sans-atout faible
    Over a notrump opening: Sur une ouverture à sans-atout
    Partner has doubled 1NT: Le partenaire a contré 1SA
    Doubling an artificial bid: Contrer une enchère conventionnelle
    Over a strong opening: Sur une ouverture forte
    Raising a major over an overcall: Soutenir une majeure après intervention
    Responding over an overcall: Réponses après intervention
    Answering the cue-bid: Réponses au cue-bid
    Responding over 1NT or a two-suiter: Réponses après une intervention par 1SA ou bicolore
    Responding over a takeout double: Réponses après un contre d'appel
    Slam tries in a long major: Essais de chelem dans une longue majeure
    Responding to notrump: Réponses à sans-atout
    They overcall our notrump: Ils interviennent sur notre sans-atout
    Answering the cue-bid Stayman: Réponses au cue-bid Stayman
    Answering a notrump invitation: Réponses à une proposition à sans-atout
    Answering the invitation after a transfer: Réponses à la proposition après un Texas
    Answering a forcing suit: Réponses à une couleur forcing
    After a jump shift or a forcing 2NT: Après un changement de couleur à saut ou 2SA forcing
    After an invitation in notrump: Après une proposition à sans-atout
    Responder has shown a weak two-suiter: Le répondant a montré un bicolore faible
    Passing a passed hand: Passer en face d'une main passée
    Raising responder's major: Soutenir la majeure du répondant
    After a response at the one level: Après une réponse au palier de un
    After a response of 1NT: Après la réponse de 1SA
    Unbalanced rebids at the one level's pace:
      Redemandes des mains irrégulières après une réponse au palier de un
    After a response at the two level: Après une réponse au palier de deux
    Strong and notrump openings: Ouvertures fortes et à sans-atout
    Preempts: Les barrages
    One of a suit: Un à la couleur
    Overcalls and takeout doubles: Interventions et contres d'appel
    Partner has raised with a cue-bid: Le partenaire a soutenu par un cue-bid
    Answering an invitation with a long minor: Répondre à une proposition avec une longue mineure
    The values for game, and nothing to bid: De quoi jouer la manche, et rien à nommer
    The overcaller hears 1NT: L'intervenant entend 1SA
    Responding to a preempt: Réponses à un barrage
    Answering 2NT: Réponses à 2SA
    Answering a new suit: Réponses à une nouvelle couleur
    The preemptor has spoken: Le barreur a tout dit
    After a single raise of a major: Après un soutien simple en majeure
    Answering a game try: Réponses à une enchère d'essai
    Answering an invitation in a major: Réponses à une proposition en majeure
    After a raise of a minor: Après un soutien en mineure
    Setting trumps after a response at the two level: Fixer l'atout après une réponse au palier de deux
    Responder's rebid with a major fit: La deuxième enchère du répondant avec un fit majeur
    Responder's rebid with the values for game: La deuxième enchère du répondant avec de quoi jouer la manche
    Responder's invitations: Les propositions du répondant
    Responder's weak rebids: Les deuxièmes enchères faibles du répondant
    After responding 1NT: Après avoir répondu 1SA
    New suits: Changements de couleur
    Raising a minor: Soutenir une mineure
    Responding without a suit to show: Répondre sans couleur à montrer
    Slams over notrump: Les chelems sur sans-atout
    Leaving the double in: Transformer le contre
    Strong answers to a takeout double: Réponses fortes au contre d'appel
    The forced answer to a takeout double: La réponse forcée au contre d'appel
    A free answer to a takeout double: La réponse libre au contre d'appel
    The doubler's rebid: La redemande du contreur
    Answering the advancer's cue-bid after a double: Le contreur répond au cue-bid
    Responding to 2♣: Réponses à 2♣
    The rebid after 2♣: La redemande après 2♣
    The rebid after a positive response: La redemande après une réponse positive
    Responder's second call after 2♣: La deuxième annonce du répondant après 2♣
    Responder's choice of games: Le répondant choisit la manche
    Four or more {x}, in an unbalanced hand: Au moins quatre cartes à {x}, dans une main irrégulière
    Counts thirteen tricks: Compte treize levées
    Escaping to a minor: Se dégager dans une mineure
    Weak, with a long minor. Asks for two clubs: Faible, avec une longue mineure. Demande de dire deux trèfles
    As asked: Rectification
    Five or more diamonds, to play: Au moins cinq cartes à carreau, pour les jouer
    Five or more clubs: Au moins cinq cartes à trèfle
    Completing the escape: Obéir au dégagement
    Choosing the minor to escape to: Choisir la mineure du dégagement

    # game_force.yaml, game_force_rebids.yaml, game_force_later.yaml and cue_raises.yaml
    A fit in {M}, to play: Un fit à {M}, pour les jouer
    A limit raise of {M}, or better: Un soutien au moins limite à {M}
    A limit raise of {m} or better, or a game force with no natural bid:
      Un soutien au moins limite à {m}, ou une main de manche sans enchère naturelle
    A minimum, with their suit stopped: Minimum, avec l'arrêt dans leur couleur
    A second suit, with five or more {z} or extra values:
      Deuxième couleur, avec au moins cinq cartes à {z} ou du jeu en plus
    A second suit, with four or more {m}: Deuxième couleur, avec au moins quatre cartes à {m}
    A splinter, with four or more hearts and at most one card in {m}:
      Splinter, avec au moins quatre cartes à cœur et au plus une à {m}
    A stopper in {w}: Un arrêt à {w}
    A stopper in {z}, and the values for game: Un arrêt à {z}, et de quoi jouer la manche
    Accepts the invitation: Accepte la proposition
    Agrees {m}, with a slam in mind: Fixe l'atout {m}, espoir de chelem
    Asks for a stopper in {w}: Demande un arrêt à {w}
    Balanced, and outside the range of a notrump opening:
      Main régulière, hors de la zone d'une ouverture à sans-atout
    Clubs or a balanced hand, forcing to game: Du trèfle ou une main régulière, forcing de manche
    Extra length in {M}: De la longueur en plus à {M}
    Extra length in {m}: De la longueur en plus à {m}
    Extra length in {x}: De la longueur en plus à {x}
    First-round control of {x}, with a slam in mind: Contrôle du premier tour à {x}, espoir de chelem
    Five or more hearts, forcing to game: Au moins cinq cartes à cœur, forcing de manche
    Forcing, with nothing to show: Passe forcing, sans rien à montrer
    Four or more diamonds, forcing to game: Au moins quatre cartes à carreau, forcing de manche
    Four or more {z}, promising nothing extra: Au moins quatre cartes à {z}, sans promettre de jeu en plus
    Length or strength in {z}, looking for 3NT: Une longueur ou une force à {z}, à la recherche de 3SA
    More than a minimum, with no ace to show: Plus qu'un minimum, sans as à montrer
    No stopper, and not enough to insist on game: Pas d'arrêt, et pas de quoi imposer la manche
    Nothing new to show: Rien de nouveau à montrer
    Sets {M} as trumps, with more than a minimum: Fixe l'atout {M}, avec plus qu'un minimum
    Six or more solid {x}: Au moins six cartes maîtresses à {x}
    Six or more solid {x}, setting trumps: Au moins six cartes maîtresses à {x}, fixe l'atout
    Support for hearts, and a bare minimum: Soutien à cœur, strict minimum
    Support for {m}, leaving room for 3NT: Soutien à {m}, sans dépasser 3SA
    The other suits stopped, of any strength: Les autres couleurs gardées, force illimitée
    Three or more hearts: Au moins trois cartes à cœur
    Three or more {y}, and no stopper in {w}: Au moins trois cartes à {y}, sans arrêt à {w}
    To play, with the other suits stopped: Pour les jouer, avec les autres couleurs gardées
    Weak, with five or more {m}: Faible, avec au moins cinq cartes à {m}
    Weak, with four or more {M}: Faible, avec au moins quatre cartes à {M}
    Two over one: Deux sur un
    Raising responder's hearts in a game force: Soutenir les cœurs du répondant en forcing de manche
    Opener's rebid in a game force: La redemande en forcing de manche
    They overcall in a game force: Ils interviennent en forcing de manche
    Agreeing a major in a game force: Fixer une majeure en forcing de manche
    Answering the fourth suit in a game force: Réponses à la quatrième couleur en forcing de manche
    Showing shape in a game force: Décrire sa distribution en forcing de manche
    A slam in a minor after a game force: Le chelem en mineure en forcing de manche
    Notrump slams in a game force: Les chelems à sans-atout en forcing de manche
    Answering the slam invitation in a game force: Répondre à la proposition de chelem en forcing de manche
    Heading for notrump in a game force: Vers les sans-atout en forcing de manche
    A major is agreed in a game force: Une majeure est fixée en forcing de manche
    The cue-bid raise of a major: Le cue-bid de soutien en majeure
    The cue-bid raise of a minor: Le cue-bid de soutien en mineure
    Answering the cue-bid raise of a major: Répondre au cue-bid de soutien en majeure
    Answering the cue-bid raise of a minor: Répondre au cue-bid de soutien en mineure
    Opener has declined the cue-bid raise: L'ouvreur a refusé après le cue-bid de soutien
    Agrees {M}, and shows the ace of {m}: Fixe l'atout {M}, et montre l'as de {m}
    Choosing a game when 3NT is in doubt: Choisir la manche quand 3SA est douteux

    # The names of the chapters
    Opening bids: Les ouvertures
    Responding to one of a suit: Les réponses à l'ouverture de 1 à la couleur
    Rebids and invitations: Redemandes et propositions
    After a notrump opening: Après l'ouverture à sans-atout
    After a strong opening: Après une ouverture forte
    After a preempt: Après un barrage
    Two-over-one game force: Le 2 sur 1 forcing de manche
    Slam bidding: Les chelems
    When they interfere: Quand ils interviennent
    When they open: Quand ils ouvrent
    Later rounds: La suite des enchères
