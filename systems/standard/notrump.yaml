# yaml-language-server: $schema=../sheet.schema.json
# What Stayman, transfers and Gerber leave. It reckons from partner's range, so it serves any notrump.
name: After a notrump opening
include: [terms.yaml]

sections:
  - title: Slam tries in a long major
    after: one_notrump_opening (P|X)
    priority: 1                      # ahead of the transfer
    rules:
      - call: 3M
        for: {M: [S, H]}
        when: strong_suit(M) and second_length <= 3 and 30 <= total_points + partner.hcp.low <= 32
        says: Six or more {M}, with a slam in mind
        forcing: game
        agrees: M

  - title: Escaping to a minor
    after: one_notrump_opening (X)
    rules:
      - call: XX
        when: 5+ clubs or 5+ diamonds, hcp + partner.hcp.high <= 20
        says: Weak, with a long minor. Asks for two clubs
        artificial: true
        forcing: round
        tags: [escape]

  - title: Completing the escape
    after: escape
    rules:
      - call: 2C
        says: As asked

  - title: Choosing the minor to escape to
    after: escape (P) 2C (P|X)
    rules:
      - call: 2D
        when: diamonds > clubs
        says: Five or more diamonds, to play
        tags: [signoff]
      - call: P
        says: Five or more clubs

  - title: Responding to notrump
    after: notrump (P|X)
    if: level <= 2
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: not theirs(M) and 6+ M and total_points + partner.hcp.low >= 25
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: not theirs(M) and not partner.just(notrump_opening) and 5+ M and game_sure
        says: Five or more {M}, offering a choice of games
        forcing: game
      - call: 3m
        for: {m: [D, C]}
        when: >-
          level == 1 and not theirs(m) and length(m) >= 6 and not game_sure
          and (game_possible or good_suit(m) and total_points + partner.hcp.high >= 26)
        says: Invites 3NT, with six or more {m}
        tags: [invitation]
      - call: 3NT
        when: >-
          game_sure or total_points + partner.hcp.low >= 25 and game_possible
          or game_possible and 5+ longest_length and game_sure_in(NT)
          or level == 2 and total_points + partner.hcp.mean >= 25
        says: To play
      - call: 2NT
        when: not doubled and game_possible
        says: Invites 3NT
        tags: [invitation]
      - call: 2x
        for: {x: [S, H, D, C]}
        when: not theirs(x) and 5+ x and longest(x) and (x != C or doubled and they.opened)
        says: To play, with five or more {x}
        tags: [signoff]
      - call: P
        says: No game

  - title: They overcall our notrump
    after: notrump (2C..3S)
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: not theirs(M) and 6+ M and total_points + partner.hcp.low >= 25
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: not theirs(M) and 5+ M and total_points + partner.hcp.low >= 25
        says: Five or more {M}, and the values for game
        forcing: game
      - call: X
        when: >-
          level == 2 and length(strain) >= 4 and honours(strain) >= 2 and hcp + partner.hcp.low >= 22
        says: Penalty
        tags: [penalty]
      - call: 3x
        for: {x: their_suit}
        when: level == 2 and unbid_major and game_sure
        says: Stayman, with the values for game
        tags: [cue_stayman]
        artificial: true
        forcing: game
      - call: 3m
        for: {m: [D, C]}
        when: not theirs(m) and 5+ m and game_sure and not their_suits_guarded
        says: Five or more {m}, and the values for game
        forcing: game
      - call: 3NT
        when: game_sure and (their_suits_guarded or level == 2)
        says: To play
      - call: 2x
        for: {x: [S, H, D]}
        when: not theirs(x) and 5+ x and longest(x) and total_points + partner.hcp.low >= 20
        says: To play, with five or more {x}
      - call: 2NT
        when: game_possible and their_suits_guarded and notrump_hand
        says: Invites 3NT, with a stopper between us
        tags: [invitation]

  - title: Answering the cue-bid Stayman
    after: cue_stayman (P|X)
    rules:
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        when: not theirs(M) and 4+ M
        says: Four or more {M}
      - call: 3NT
        says: No four cards in an unbid major

  - title: Answering a notrump invitation
    after: notrump (any) invitation:2NT (P|X)
    rules:
      - call: 3NT
        when: total_points + partner.hcp.mean >= 25 or game_values(NT) and total_points > me.hcp.min
        says: Accepts
      - call: P
        says: Declines

  - title: Answering the invitation after a transfer
    after: transfer_completed:M (P|X) invitation:2NT (P|X)
    rules:
      - call: 4M
        when: 3+ M and (hcp > me.hcp.min or 4+ M)
        says: Support for {M}, and more than a minimum
        agrees: M
      - call: 3M
        when: 3+ M
        says: Support for {M}, and a minimum
        tags: [signoff]
        agrees: M

  - title: Answering a forcing suit
    after: notrump (any) 3M (P|X)
    if: game_forced and not partner.artificial
    rules:
      - call: 4M
        when: fit(M) >= 8
        says: Eight or more {M} between us
        agrees: M
      - call: 3NT
        says: No support for {M}

examples:
  - {hand: KJ73.Q95.KT4.Q93, auction: 1NT P, call: 3NT}
  - {hand: J742.962.T8532.7, auction: 1NT X, call: XX}
  - {hand: J742.962.T8532.7, auction: 1NT X XX P 2C P, call: 2D}
  - {hand: K83.Q96.A732.Q74, auction: 1NT P, call: 3NT}
  - {hand: K83.Q96.A732.874, auction: 1NT P, call: 2NT}
  - {hand: 83.962.AQJ732.74, auction: 1NT P, call: 3D}
  - {hand: AQJ962.K4.A73.74, auction: 1NT P, call: 3S}
  - {hand: QT962.84.K73.742, auction: 1H 1NT P, call: 2S}
  - {hand: KQ96.84.A732.Q42, auction: 1NT 2H, call: 3H}
  - {hand: AQ3.KJ5.A832.K97, auction: 1NT P 2NT P, call: 3NT}
