# yaml-language-server: $schema=../sheet.schema.json
name: Opening bids    # chapter 1-2 of the manual
define:
  opening: points >= 14 or hcp >= 13 or points == 13 and longest_length >= 5 and defensive_tricks >= 2

  # A seven-card suit with eight tricks: a strong two with three defensive tricks, a preempt without.
  eight_tricks(x): length(x) >= 7 and playing_tricks >= 8

  # Ruling: with 24 HCP any five-card suit will do, since partner might pass one of a suit.
  strong_hand(x, least): >-
    solid(x) and (points >= least or eight_tricks(x) and defensive_tricks >= 3 and points >= 16)
    or 5+ x and 24+ hcp

  # With 4-4-4-1, the suit below the singleton; but diamonds when the singleton is in either major.
  first_of_three(x): >-
    clubs == 1 if x == H else diamonds == 1 if x == C else x == D and (hearts == 1 or spades == 1)

  # Of two four-card suits, the higher if they touch, and otherwise the lower.
  first_of_two(x): >-
    hearts == 4 if x == S
    else diamonds == 4 if x == H
    else clubs == 4 or spades == 4 if x == D
    else diamonds < 4

  # The same choice in a 4-4-4-1 whose proper suit is too weak.
  first_of_the_rest(x): hearts == 4 if x == S else spades == 1 and not biddable(C) if x == H else true

sections:
  - title: Strong openings
    after: ""
    rules:
      # Ruling: with strong_2c a balanced 22 opens 2NT, whatever its points, so 2NT comes first.
      - call: 2NT
        when: notrump_shape and two_nt_min <= hcp <= two_nt_max
        says: Balanced, {hcp} high-card points
        tags: [notrump, two_notrump, notrump_opening]

  - title: Strong openings
    after: ""
    if: strong_2c
    rules:
      - call: 2C
        when: 23+ hcp or 24+ points
        says: The strongest opening, with any shape
        tags: [strong_2c, strong_opening]
        artificial: true
        forcing: game

  - title: Strong openings
    after: ""
    rules:
      # Ruling: the manual stops at 27. A stronger hand has no better call.
      - call: 3NT
        when: not strong_2c and notrump_shape and 25+ hcp
        says: Balanced, {hcp} high-card points
        tags: [three_notrump]
      - call: 2x
        for: {x: [S, H, D, C]}
        when: not strong_2c and longest(x) and strong_hand(x, 24)
        says: A strong two in {x}, with eight playing tricks or the points for game
        tags: [strong_two]
        forcing: game
      - call: 2x
        for: {x: [S, H, D]}
        when: strong_2c and longest(x) and strong_hand(x, 20)
        says: A strong two in {x}, with eight playing tricks or nearly the points for game
        tags: [limited_two]

  - title: Opening 1NT
    after: ""
    rules:
      - call: 1NT
        when: notrump_shape and nt_min <= hcp <= nt_max
        says: Balanced, {hcp} high-card points, no five-card major
        tags: [notrump, one_notrump, one_notrump_opening, notrump_opening]

  - title: Preempts
    after: ""
    rules:
      # Ruling: "without defensive tricks" is read as fewer than two, the least that a light opening has.
      - call: 4x
        for: {x: [S, H, D, C]}
        when: eight_tricks(x) and defensive_tricks < 2 and hcp <= 12
        says: Seven or more {x} and eight tricks, with little defence
        tags: [preempt]
      # Ruling: the manual expects 9 high-card points to be an opening. If they are not, they preempt too.
      - call: 3x
        for: {x: [S, H, D, C]}
        when: 7+ x and (4-8 hcp or 9+ hcp and not opening)
        says: Seven or more {x}, less than an opening
        tags: [preempt]

  - title: Opening a major, playing five-card majors
    after: ""
    if: five_card_majors
    when: opening and not (5 clubs and 5 spades)
    rules:
      - call: 1x
        for: {x: [S, H]}
        when: 5+ x and longest(x)
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit, five_card_major]

  - title: Opening a long suit
    after: ""
    when: opening
    rules:
      - call: 1C
        when: 5 clubs and 5 spades
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]
      - call: 1x
        for: {x: [S, H, D, C]}
        when: 5+ x and longest(x)
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]

  - title: Opening without a long suit, playing five-card majors
    after: ""
    if: five_card_majors
    when: opening
    rules:
      - call: 1C
        when: clubs > diamonds or shape 4333 and clubs == diamonds
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]
      - call: 1D
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]

  - title: Opening without a long suit
    after: ""
    if: not five_card_majors
    when: opening
    rules:
      - call: 1C
        when: shape 4333
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]
      - call: 1x
        for: {x: [C, D, H]}
        when: shape 4441 and first_of_three(x) and biddable(x)
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]
      # Ruling: when that suit is too weak, the other two are the pair of a 4-4-3-2.
      - call: 1x
        for: {x: [S, H, D, C]}
        when: shape 4441 and length(x) == 4 and biddable(x) and first_of_the_rest(x)
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]
      - call: 1x
        for: {x: suits}
        when: shape 4432 and length(x) == 4 and first_of_two(x) and biddable(x)
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]
      - call: 1x
        for: {x: suits}
        when: length(x) == 4 and biddable(x)
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]
      # Ruling: if neither suit is biddable, the lower one, which keeps a weak major quiet.
      - call: 1x
        for: {x: suits}
        when: length(x) == 4
        says: An opening hand, with {length(call.strain)} {call.strain}
        tags: [one_suit]

  - title: No opening
    after: ""
    rules:
      - call: P
        says: No opening bid

examples:
  - {hand: AKJ.AKQ94.AQJ.85, call: 2H}
  - {hand: AK432.Q32.QJ2.32, call: 1S}
  - {hand: AQ432.Q32.QJ2.J2, call: P}
  - {hand: AJ53.KQ98.J32.Q7, call: 1S}
  - {hand: AJ53.KQ98.J32.Q7, call: 1D, options: {five_card_majors: true}}
  - {hand: 8753.AKQ8.J32.K7, call: 1H}
  - {hand: AQJ3.K98.Q32.J74, call: 1C}
  - {hand: AQJ3.K984.KJ32.7, call: 1H}
  - {hand: AQJ32.K9.7.KJ432, call: 1C}
  - {hand: AQJ32.K98.KJ3.K7, call: 1S}
  - {hand: AQJ3.K98.KJ32.K7, call: 1NT}
  - {hand: AQJ3.K98.KJ32.K7, call: 1D, options: {weak_nt: true}}
  - {hand: AKQJ932.A2.K32.7, call: 2S}
  - {hand: AKQ3.AK8.KQ32.K7, call: 2NT}
  - {hand: AKQ3.AK8.KQ32.K7, call: 2C, options: {strong_2c: true}}
  - {hand: 75.K2.QJ98432.93, call: 3D}
  - {hand: KQJT9432.7.QJT.3, call: 4S}
