# What a card asks of a sheet. Each line of a box gives the meanings of some calls after some auctions.
#
#   after       The auctions, from the dealer, with every pass. One that the sheet never bids is skipped.
#   either      Only the auction that has most to tell is used, and the label names it.
#   against     The style of the opponents, from opponents.yaml.
#   vulnerable  Such as NS. The dealer is North.
#   calls, but  The calls that are wanted, or not wanted: such as 1NT, or one of the `kinds` below.
#   alerted     Only the calls that are alerted or announced.
#   or_alerted  Those, as well as `calls`.
#   natural     An auction is skipped if a call of ours in it is artificial.
#   answers     Partner's answers to the artificial calls follow.
#   compare     Only what differs from the last line without `compare` is told.
#   detail      From 0. A page that is too full loses the highest first.

boxes:
  approach:
    title: General approach and style
    lines:
      - {calls: [1C, 1D, 1H, 1S]}
      - {calls: [1NT, 2NT]}
      - {calls: [2C, 2D, 2H, 2S]}
      - {label: Two over one, after: [1H P], either: true, calls: [2C, 2D]}
  special:
    title: Special bids that may require a defence or an alert
    empty: None
    lines:
      - {label: Openings, alerted: true}
      - {label: 3rd seat, after: [P P], alerted: true, compare: true}
      - {label: 4th seat, after: [P P P], alerted: true, compare: true}
      - {label: Vulnerable, vulnerable: NS, alerted: true, compare: true}
      - {label: Over their suit, after: &suits [1C, 1D, 1H, 1S], alerted: true, but: [X]}
      - {label: Over their 1NT, after: [1NT], alerted: true}
      - {label: Over our 1♣, after: [1C P], alerted: true, detail: 1}
      - {label: Over our 1♦, after: [1D P], alerted: true, detail: 1}
      - {label: Over our 1♥/1♠, after: [1H P, 1S P], alerted: true, detail: 1}
      - {label: Over our 1NT, after: [1NT P], alerted: true, detail: 2}
  other:
    title: Other agreements, each in a sample auction
  overcalls:
    title: Overcalls
    empty: &none No special agreement
    lines:
      - {after: *suits, calls: [suit]}
      - {label: Reopening, after: &reopening [1C P P, 1D P P, 1H P P, 1S P P], calls: [suit], compare: true, detail: 1}
      - {label: Responses, after: [1C 1H P, 1D 1S P, 1H 1S P], but: [leap, high, 3NT], detail: 1}
  notrump_overcall:
    title: 1NT overcall
    empty: *none
    lines:
      - {after: *suits, calls: [1NT]}
      - {label: Reopening, after: *reopening, calls: [1NT], compare: true}
      - {after: [1C 1NT P], either: true, calls: [2C, 2D, 2H, 2S], detail: 1}
  jump_overcalls:
    title: Jump overcalls
    empty: *none
    lines:
      - {after: *suits, calls: [jump, 2NT]}
      - {label: Reopening, after: *reopening, calls: [jump, 2NT], compare: true, detail: 1}
      - {after: *suits, calls: [leap, high, 3NT, 4NT], detail: 3}
  cue_bids:
    title: Direct and jump cue-bids
    empty: *none
    lines:
      - {after: *suits, calls: [cue, jump_cue]}
      - {label: Reopening, after: *reopening, calls: [cue, jump_cue], compare: true, detail: 2}
      - {after: [1H 2H P], either: true, alerted: true, detail: 2}
  against_notrump:
    title: Against 1NT
    empty: *none
    lines:
      - {label: Strong, after: [1NT]}
      - {label: Weak, after: [1NT], against: other, compare: true}
      - {label: Reopening, after: [1NT P P], compare: true, detail: 1}
      - {label: Passed hand, after: [P P P 1NT], compare: true, detail: 3}
  against_preempts:
    title: Against preempts
    empty: *none
    lines:
      - {label: Weak twos, after: [2D, 2H, 2S], but: [leap, high]}
      - {label: Three level, after: [3C, 3D, 3H, 3S], calls: [X, 3NT, suit], or_alerted: true}
      - {label: Four level, after: [4H, 4S], calls: [X, 4NT], detail: 1}
      - {label: Multi 2♦, after: [2D], against: other, calls: [X, 2H, 2S, 2NT], or_alerted: true, detail: 1}
  against_strong:
    title: Against artificial strong openings
    empty: *none
    lines:
      - {label: 1♣, after: [1C], against: other, but: [leap, high]}
      - {label: 2♣, after: [2C], but: [jump, leap, high]}
  over_double:
    title: Over their takeout double
    empty: *none
    lines:
      - {after: [1C X, 1D X, 1H X, 1S X], natural: true, but: [3NT, high_raise]}
  takeout_doubles:
    title: Takeout doubles
    empty: *none
    lines:
      - {after: *suits, calls: [X]}
      - {label: Reopening, after: *reopening, calls: [X], compare: true}
      - {label: Responses, after: [1C X P, 1D X P, 1H X P, 1S X P], but: [leap, high, 3NT], detail: 1}
  special_doubles:
    title: Special, artificial and competitive doubles
    empty: *none
    lines:
      - {after: [1C 1D], either: true, calls: [X], detail: 1}
      - {after: [1D 1S], either: true, calls: [X]}
      - {after: [1S 2H], either: true, calls: [X], detail: 2}
      - {after: [1NT 2H], either: true, calls: [X], detail: 1}
      - {after: [1D 1S P P], either: true, calls: [X], detail: 1}
      - {after: [1D P 1H 1S], either: true, calls: [X]}
      - {after: [1D P 1H X], either: true, calls: [XX]}
      - {after: [1H X 2H], either: true, calls: [X]}
      - {after: [1D 1S 2D], either: true, calls: [X], detail: 1}
      - {after: [1H P 2H], either: true, calls: [X], detail: 2}
  over_overcall:
    title: Over their overcall
    lines:
      - {after: [1D 1H], either: true, but: [X, 3NT, leap, high, high_raise], detail: 1}
      - {after: [1S 2D], either: true, but: [X, 3NT, leap, high, high_raise], detail: 1}
      - {label: Over 1NT, after: [1D 1NT, 1H 1NT], calls: [X], or_alerted: true, detail: 2}
  slam:
    title: High-level bidding
    empty: *none
    lines:
      - after: &fit [1S P 3S P, 1H P 3H P, 1D P 1S P 3S P, 1S P 2C P 2S P 3S P, 1S P 2S P, 1S P]
        either: true
        calls: [4NT]
        answers: true
      - after: [1S P 3S P 4NT P 5D P, 1D P 1S P 3S P 4NT P 5D P, 1S P 2S P 4NT P 5D P]
        either: true
        alerted: true
        detail: 1
      - {after: [1S P 3S P, 1D P 1S P 3S P], either: true, calls: [4C, 4D, 4H, 5NT], alerted: true}
      - {after: [1S P 3S P 4NT 5D, 1D P 1S P 3S P 4NT 5C], either: true, calls: [P, X], or_alerted: true, detail: 1}
      - {after: [1NT P], either: true, calls: [4C, 4NT], answers: true}

# In the row of an opening of one of a suit: its rebids over the cheapest new suit.
rebids:
  - {calls: [1NT, 2NT], or_alerted: true, but: [leap, high, 4NT, 5NT], detail: 1}

# In the row of an opening: the answers to a response. The box for slams has the rest.
answers: {but: [4NT, 5NT]}

# In the row of an opening: the opponent's next call, by the opening's kind. `cheapest` is a bid in a new suit.
competition:
  one_suit:
    - {after: [cheapest], calls: [jump_raise, cue], detail: 2}
    - {after: [X], alerted: true, detail: 2}
  notrump:
    - {after: [X], calls: [XX, 2C, 2D, 2H, 2S], detail: 1}
    - {label: Overcalled, after: [2D, 2H, 2S], calls: [X, suit, 2NT], or_alerted: true, detail: 1}
  other:
    - {after: [X], calls: [XX], or_alerted: true, but: [4NT, 5NT], detail: 2}
    - {after: [cheapest], calls: [X], or_alerted: true, but: [4NT, 5NT], detail: 2}

# A double of an overcall counts as negative if its tags or its words match this.
negative_double: (?i)negative|take-?out|spo?utnik|négatif|d'appel

# The names of calls, where a line is about several auctions.
kinds:
  suit: New suit
  jump: Jump
  leap: Double jump
  high: Higher jump
  raise: Raise
  jump_raise: Jump raise
  high_raise: Higher raise
  cue: Cue-bid
  jump_cue: Jump cue-bid

translate:
  fr:
    General approach and style: Approche générale et style
    Two over one: Deux sur un
    Special bids that may require a defence or an alert: Enchères spéciales, à alerter ou demandant une défense
    None: Aucune
    Openings: Ouvertures
    3rd seat: En troisième
    4th seat: En quatrième
    Vulnerable: Vulnérable
    Over their suit: Sur leur couleur
    Over their 1NT: Sur leur 1SA
    Over our 1♣: Sur notre 1♣
    Over our 1♦: Sur notre 1♦
    Over our 1♥/1♠: Sur notre 1♥/1♠
    Over our 1NT: Sur notre 1SA
    Other agreements, each in a sample auction: Autres conventions, chacune dans une séquence type
    Overcalls: Interventions
    No special agreement: Pas de convention particulière
    Reopening: En réveil
    Responses: Réponses
    1NT overcall: Intervention à 1SA
    Jump overcalls: Interventions à saut
    Direct and jump cue-bids: Cue-bids directs et à saut
    Against 1NT: Contre 1SA
    Strong: Fort
    Weak: Faible
    Passed hand: Après passe
    Against preempts: Contre les barrages
    Weak twos: Deux faibles
    Three level: Palier de 3
    Four level: Palier de 4
    Multi 2♦: 2♦ Multi
    Against artificial strong openings: Contre les ouvertures fortes artificielles
    Over their takeout double: Sur leur contre d'appel
    Takeout doubles: Contres d'appel
    Special, artificial and competitive doubles: Contres spéciaux, artificiels et compétitifs
    Over their overcall: Sur leur intervention
    Over 1NT: Sur 1SA
    High-level bidding: Enchères de chelem
    Overcalled: Sur intervention
    New suit: Couleur
    Jump: Saut
    Double jump: Double saut
    Higher jump: Saut plus haut
    Raise: Soutien
    Jump raise: Soutien à saut
    Higher raise: Soutien plus haut
    Cue-bid: Cue-bid
    Jump cue-bid: Cue-bid à saut

# The names of the shipped conventions, where a language has its own.
conventions:
  fr:
    Benjamin twos: Deux Benjamin
    Bergen raises: Soutiens Bergen
    Control bids: Contrôles
    Defence to a strong club: Défense contre le trèfle fort
    Defence to the Multi: Défense contre le Multi
    Forcing 1NT: 1SA forcing
    Four-way transfers: Texas dans les quatre couleurs
    Fourth suit forcing: Quatrième couleur forcing
    Gambling 3NT: 3SA Gambling
    Garbage Stayman: Stayman faible
    Grand slam force: Joséphine
    Inverted minors: Soutiens mineurs inversés
    Jacoby 2NT: 2SA Jacoby
    Jacoby transfers: Texas
    Jordan: Truscott
    Lucas twos: Deux Lucas
    Michaels cue-bid: Cue-bid Michaels
    Negative doubles: Contre Spoutnik
    New minor forcing: Nouvelle mineure forcing
    Notrump escape: Dégagements sur 1SA contré
    Responsive doubles: Contre responsif
    Reverse Drury: Drury inversé
    Roman Blackwood: Blackwood romain
    Roman Key Card Blackwood, 1430: Blackwood cinq clés, 41-30
    Roman Key Card Blackwood, 3014: Blackwood cinq clés, 30-41
    Support doubles: Contre de soutien
    Texas transfers: Texas au palier de 4
    Unusual notrump: 2SA bicolore
