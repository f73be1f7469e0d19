# How a form presents the shipped conventions and options. Their descriptions are in their own sheets.

# The conventions in the order in which they are offered.
groups:
  Openings: [multi_2d, lucas_twos, benjamin_twos, gambling_3nt]
  After notrump:
    [stayman, jacoby_transfers, garbage_stayman, four_way_transfers, texas, smolen, puppet_stayman, baron,
     lebensohl, notrump_escape, gerber]
  After a suit opening:
    [jacoby_2nt, bergen_raises, splinters, drury, forcing_1nt, inverted_minors, new_minor_forcing, checkback,
     fourth_suit_forcing, ogust]
  In competition:
    [negative_doubles, support_doubles, jordan, responsive_doubles, michaels, unusual_notrump, multi_defence,
     strong_club_defence]
  Over their 1NT: [landy, multi_landy, cappelletti, dont]
  Asking for a slam: [blackwood, roman_blackwood, rkcb_1430, rkcb_3014, dopi, control_bids, grand_slam_force]

# The tags that conventions need, in a player's words.
needs:
  five_card_major: five-card majors
  notrump: a natural notrump bid
  notrump_opening: a natural notrump opening
  notrump_rebid: a natural notrump rebid
  one_suit: natural openings of one in a suit
  strong_opening: a forcing opening for strong balanced hands
  strong_two_clubs: a strong 2♣
  takeout_double: takeout doubles
  weak_two: weak twos
  weak_two_diamonds: a weak 2♦
  weak_two_major: weak twos in the majors

# Two options that are the ends of one range, and the limits within which it is offered.
ranges:
  - {label: 1NT opening (HCP), low: nt_min, high: nt_max, limits: [10, 19]}
  - {label: Weak twos (HCP), low: weak_two_lowest_hcp, high: weak_two_highest_hcp, limits: [3, 11]}
  - {label: The balanced hand (HCP), low: multi_2d.balanced_min, high: multi_2d.balanced_max, limits: [18, 28]}

# A label where an option's own words do not stand alone, and the values that are offered.
options:
  players: {label: Number of players, limits: [3, 6]}
  twos:
    label: Openings of two
    choices: {weak: Three weak twos, benjamin: Benjamin twos, strong: Strong twos}
  forcing_1nt.minimum: {limits: [4, 10]}
  negative_doubles.highest_level: {limits: [1, 4]}
  natural.scoring:
    label: Form of scoring
    choices: {imps: IMPs (teams), matchpoints: Matchpoints (pairs), rubber: Rubber}
  natural.their_part_score: {label: Their points below the line at rubber}
  natural.risk: {label: "How often they double a contract that fails by three, from 0 to 1"}
  natural.push_margin: {label: What a game must gain when they hold the contract}
  natural.game_margin: {label: What a game must gain when we could invite instead}
  natural.invite_margin: {label: What a game must gain for us to invite}
  natural.high_margin: {label: "How much more bidding on must gain at four of a minor, and past game"}
  natural.pass_margin: {label: How much more a penalty double must gain while partner can still act}

translate:
  fr:
    Openings: Ouvertures
    After notrump: Après sans-atout
    After a suit opening: Après une ouverture à la couleur
    In competition: En compétition
    Over their 1NT: Sur leur 1SA
    Asking for a slam: Vers le chelem
    five-card majors: la majeure cinquième
    a natural notrump bid: une enchère naturelle à sans-atout
    a natural notrump opening: une ouverture naturelle à sans-atout
    a natural notrump rebid: une redemande naturelle à sans-atout
    natural openings of one in a suit: des ouvertures naturelles de un à la couleur
    a forcing opening for strong balanced hands: une ouverture forcing pour les mains régulières fortes
    a strong 2♣: un 2♣ fort
    takeout doubles: le contre d’appel
    weak twos: les deux faibles
    a weak 2♦: un 2♦ faible
    weak twos in the majors: les deux majeurs faibles
    1NT opening (HCP): Ouverture de 1SA (points H)
    Weak twos (HCP): Deux faibles (points H)
    The balanced hand (HCP): La main régulière (points H)
    Number of players: Nombre de joueurs
    Openings of two: Ouvertures au palier de 2
    Three weak twos: Trois deux faibles
    Benjamin twos: Deux Benjamin
    Strong twos: Deux forts
    Form of scoring: Type de marque
    IMPs (teams): IMP (par quatre)
    Matchpoints (pairs): Tournoi par paires
    Rubber: Partie libre
    Their points below the line at rubber: Leurs points sous la ligne, en partie libre
    How often they double a contract that fails by three, from 0 to 1:
      La fréquence à laquelle ils contrent un contrat qui chute de trois, de 0 à 1
    What a game must gain when they hold the contract: Ce qu’une manche doit rapporter quand le contrat est à eux
    What a game must gain when we could invite instead:
      Ce qu’une manche doit rapporter quand on pourrait la proposer
    What a game must gain for us to invite: Ce qu’une manche doit rapporter pour qu’on la propose
    How much more bidding on must gain at four of a minor, and past game:
      Ce qu’une surenchère doit rapporter de plus à quatre en mineure, et après la manche
    How much more a penalty double must gain while partner can still act:
      Ce qu’un contre punitif doit rapporter de plus tant que le partenaire peut encore parler
