# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call, when responder has shown 10 points or more.
sections:
  # An unpassed responder has promised another bid, so even a minimum rebid is forcing.
  - title: After a response at the two level
    after: one_suit:x (any) two_over_one:y (P|X)
    rules:
      - call: 4y
        when: y in majors and length(y) >= 3 and dummy_points(y) >= 15
        says: Support for {y}, and more than a minimum
        agrees: y
      - call: 3y
        when: y in majors and length(y) >= 3
        says: Support for {y}, and a minimum
        tags: [invitation]
        agrees: y
      - call: 3NT
        when: balanced and hcp >= 15 and their_suits_guarded
        says: Balanced, {hcp}
      - call: 2z
        for: {z: [S, H, D]}
        when: unbid(z) and z > x and call.jump == 0 and hcp >= 15 and reverse(x, z)
        says: A reverse, with four {z}, longer {x} and extra values
        forcing: game
      - call: 2z
        for: {z: [H, D]}
        when: unbid(z) and z < x and length(z) >= 4 and (length(x) <= 6 or medium)
        says: Four or more {z}
        tags: [second_suit]
        forcing: round if not partner.passed_hand
      - call: jump x
        up_to: 3S
        when: strong_suit(x) and (medium or hcp >= 14 and suit_quality(x) >= 10)
        says: Six or more good {x}, 16 or more
        forcing: game
      - call: 3z
        for: {z: [H, D, C]}
        when: unbid(z) and call.jump == 0 and medium and length(z) >= 4
        says: Four or more {z}, 16 or more
        forcing: game
      - call: 3y
        when: length(y) >= 4 and (x in minors or length(x) == 5)
        says: Four {y}
        tags: [minor_raise]
        forcing: round if not partner.passed_hand and not they.acted
      - call: 2NT
        when: balanced and their_suits_guarded
        says: Balanced, {hcp}
        tags: [notrump_rebid]
        forcing: round if not partner.passed_hand and not they.acted
      - call: cheapest x
        when: length(x) >= 5
        says: Five or more {x}, with nothing else to show
        tags: [suit_rebid]
        forcing: round if not partner.passed_hand and call.level == 2
      - call: 3y
        when: length(y) >= 3 and not their_suits_guarded
        says: Four {y}
        tags: [minor_raise]
        forcing: round if not partner.passed_hand and not they.acted
      - call: 2NT
        says: Balanced, {hcp}
        tags: [notrump_rebid]
        forcing: round if not partner.passed_hand and not they.acted

  - title: After a jump shift or a forcing 2NT
    after: one_suit:x jump_shift|notrump_rebid (P|X)
    rules:
      - call: cheapest y
        for: {y: partner.last_suit}
        when: length(y) >= 3 + (y in minors)
        says: Support for {y}
        agrees: y
      - call: cheapest x
        up_to: 3S
        when: length(x) >= 6 and (strain != NT or not semi_balanced)
        says: Six or more {x}
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: unbid(z) and length(z) >= 4 and not balanced and (strain != NT or shortest_length <= 1)
        says: Four or more {z}
      - call: cheapest NT
        says: Nothing more to show

  - title: After an invitation in notrump
    after: one_suit:x (any) invitation:2NT (P|X)
    rules:
      - call: 4x
        when: x in majors and length(x) >= 6 and game_values(x)
        says: To play
      - call: 3NT
        when: game_values(NT)
        says: Accepts
      - call: 3x
        when: length(x) >= 6
        says: Declines, with six or more {x}
        tags: [signoff]

examples:
  - {hand: AQJ83.K962.K3.72, auction: 1S P 2C P, call: 2H}
  - {hand: AQJ83.K96.K32.72, auction: 1S P 2H P, call: 3H}
  - {hand: AQJ83.96.K32.Q72, auction: 1S P 2H P, call: 2NT}
