# yaml-language-server: $schema=../sheet.schema.json
# Chapter 1-4: bidding over 1NT and 2NT. Every threshold is reckoned from the range that partner has
# shown. Stayman, Gerber and Jacoby transfers are conventions, and are tried before these rules.
name: After a notrump opening
define:
  nt_invitation: together_max >= game_total(NT) and level == 1

  # With a long major, distribution counts: 10 points opposite 16-18.
  major_game: nt_game or nt_invitation and points + partner.hcp.min >= game_total(H) - 1
  major_to_show: major_game and (5+ hearts or 5+ spades)
  slam_zone: >-
    together_max >= slam_total(NT) or not semi_balanced and points + partner.hcp.min >= slam_total(S)

sections:
  # Ruling: the manual is silent on a double. A good hand redoubles, which frees 2♣ for a weak one.
  - title: They double our 1NT
    after: one_notrump_opening (X)
    priority: 1
    rules:
      - call: XX
        when: nt_invitation and (longest_length <= 5 and not major_to_show or 4 hearts or 4 spades)
        says: A good hand, {hcp} high-card points
        tags: [strong_redouble]
      - call: 2C
        when: not nt_invitation and 5+ clubs and longest(C) and spades <= 4 and hearts <= 4
        says: Five or more {call.strain}, to play
        tags: [signoff]

  - title: Responding to notrump
    after: [notrump, notrump (X)]
    rules:
      - call: 3x
        for: {x: [S, H, D, C]}
        when: slam_zone and 5+ x and longest(x) and not theirs(x)
        says: Five or more {x}, forcing to game
        tags: [three_over_notrump]
        forcing: game
      - call: 7NT
        when: together_min >= grand_total(NT)
        says: To play
        tags: [signoff]
      - call: 6NT
        when: together_min >= slam_total(NT)
        says: To play
        tags: [signoff]
      - call: 5NT
        when: together_max > slam_total(NT)
        says: Invites 6NT, unless partner is minimum
        tags: [slam_invitation]
      - call: 4NT
        when: together_max == slam_total(NT)
        says: Invites 6NT, if partner is maximum
        tags: [slam_invitation]
      - call: 4M
        for: {M: [S, H]}
        when: 6+ M and major_game and not theirs(M)
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: 5+ M and major_game and not theirs(M)
        says: Five or more {M}, forcing to game
        tags: [three_over_notrump]
        forcing: game
      - call: 3NT
        when: nt_game
        says: To play
        tags: [signoff]
      - call: 2NT
        when: nt_invitation and not doubled
        says: Invites 3NT
        tags: [invitation]
        then:
          - call: 3NT
            when: hcp >= me.hcp.max
            says: A maximum
          - call: P
            says: Not a maximum
      - call: 2x
        for: {x: [S, H, D]}
        when: length(x) >= 5 and all(length(x) >= length(s) for s in [S, H, D]) and not theirs(x)
        says: Five or more {x}, to play
        tags: [signoff]
      - call: P
        says: No game

  # Ruling: the manual is silent on overcalls of 1NT. Suits are natural, and the rest is left to judgement.
  - title: They overcall our notrump
    after: notrump (bid)
    rules:
      - call: 3M
        for: {M: [S, H]}
        when: unbid(M) and length(M) == 5 and major_game
        says: Five or more {M}, forcing to game
        tags: [three_over_notrump]
        forcing: game
      - call: 2x
        for: {x: [S, H, D]}
        when: unbid(x) and 5+ x and longest(x) and 4+ hcp and at_least(x) < game_total(H)
        says: Five or more {x}, to play
        tags: [signoff]
      - call: 3x
        for: {x: minors}
        when: unbid(x) and 6+ x and 4+ hcp and not nt_game
        says: Six or more {x}, to play
        tags: [signoff]
      - call: 3NT
        when: >-
          nt_game and not slam_sure(NT)
          and longest_length <= 6 and hearts <= 5 and spades <= 5 and length(strain) <= 3
        says: To play

  - title: Opener's rebid over three of a suit
    after: notrump (any) three_over_notrump:x
    rules:
      - call: 3NT
        when: length(x) <= 2
        says: Only {length(x)} {x}
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: (has(ace, x) or has(king, x)) and (hcp >= me.hcp.max or me.hcp.min >= 21) and has(ace, y)
        says: Good support for {x}, a good opening, and the ace of {y}
        tags: [control]
        artificial: true
        agrees: x
        forcing: round
      - call: 4x
        when: x in majors or 4+ x
        says: Support for {x}
        agrees: x
      - call: 3NT
        says: Only {length(x)} {x}

examples:
  - {hand: 6.T64.K9764.JT72, auction: 1NT P, call: 2D}
  - {hand: 6.T64.JT72.K9764, auction: 1NT P, call: P}
  - {hand: J8.KJ5.T862.KT53, auction: 1NT P, call: 2NT}
  - {hand: J8.KJ5.T862.KT53, auction: 1NT P, call: P, options: {weak_nt: true}}
  - {hand: K43.AQ965.T32.98, auction: 1NT P, call: 3H}
  - {hand: K43.AQ9652.T3.98, auction: 1NT P, call: 4H}
  - {hand: K432.AQ965.T3.98, auction: 1NT P, call: 2C}
  - {hand: K432.AQ965.T3.98, auction: 1NT P 2C P 2D P, call: 3H}
  - {hand: J432.AQ965.T3.98, auction: 1NT P 2C P 2D P, call: 2H}
  - {hand: AJ9.KJ3.AQ92.K85, auction: 1NT P 2C P, call: 2NT}
  - {hand: AQ5.AT9.J87.A975, auction: 1NT P, call: 4NT}
  - {hand: AJ9.KJ3.AQ92.K85, auction: 1NT P 4NT P, call: 6NT}
  - {hand: AJ9.KJ3.AQ92.Q85, auction: 1NT P 4NT P, call: P}
  - {hand: AJ9.KJ3.AQ92.Q85, auction: 1NT P 5NT P, call: 6NT}
  - {hand: K82.AK94.A7.KJT6, auction: 1NT P 3S P, call: 4D}
  - {hand: K843.Q964.T32.98, auction: 2NT P, call: 3NT}
  - {hand: K843.9654.T32.98, auction: 2NT P, call: P}
  - {hand: K432.AQ965.T3.98, auction: 1NT P 2D P 2H P, call: 2S, options: {jacoby: true}}
  - {hand: 6.T64.JT72.K9764, auction: 1NT X, call: 2C}
  - {hand: K832.Q964.K73.72, auction: 1NT X, call: XX}
  - {hand: AQ4.KJ3.AQ92.852, auction: 1NT X 2C P, call: P}
