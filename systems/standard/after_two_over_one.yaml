# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call, after a new suit at the two level.
name: Rebids and invitations
include: [terms.yaml]

sections:
  # An unpassed responder has promised another bid, so even a minimum rebid is forcing.
  - title: After a response at the two level
    after: one_suit:x (any) two_over_one:y (P|X)
    rules:
      - call: 4y
        when: y in majors and 3+ y and 15+ dummy_points(y)
        says: Support for {y}, and more than a minimum
        agrees: y
      - call: 3y
        when: y in majors and 3+ y
        says: Support for {y}, and a minimum
        tags: [invitation]
        agrees: y
      - call: 3NT
        when: balanced and 15+ hcp and their_suits_guarded
        says: Balanced, {hcp} HCP
      - call: 2z
        for: {z: [S, H, D]}
        when: unbid(z) and z > x and call.jump == 0 and 15+ hcp and reverse(x, z)
        says: A reverse, with four or more {z}, longer {x} and extra values
        forcing: game
      - call: 2z
        for: {z: [H, D]}
        when: unbid(z) and z < x and 4+ z and (length(x) <= 6 or medium)
        says: Four or more {z}
        tags: [second_suit]
        forcing: round if not partner.passed_hand
      - call: jump x
        up_to: 3S
        when: 6+ x and (17+ hcp or strong_suit(x) and medium or 14+ hcp and suit_quality(x) >= 10)
        says: Six or more good {x}, {hcp} HCP
        forcing: game
      - call: 3z
        for: {z: [H, D, C]}
        when: unbid(z) and call.jump == 0 and (15+ hcp and 4+ z or 13+ hcp and 5+ z and good_suit(z))
        says: Four or more {z}, and extra values
        forcing: game
      - call: 3y
        when: 4+ y and (x in minors or length(x) == 5)
        says: Support for {y}
        tags: [minor_raise]
        forcing: round if not partner.passed_hand and not they.acted
      - call: 2NT
        when: balanced or shape 5422 and all(guard(s) for s in suits if unbid(s)), their_suits_guarded
        says: Balanced, {hcp} HCP
        tags: [notrump_rebid]
        forcing: round if not partner.passed_hand and not they.acted
      - call: cheapest x
        when: 5+ x
        says: Five or more {x}, with nothing else to show
        tags: [suit_rebid]
        forcing: round if not partner.passed_hand and not they.acted
      - call: 3y
        when: 3+ y and not their_suits_guarded
        says: Support for {y}
        tags: [minor_raise]
        forcing: round if not partner.passed_hand and not they.acted
      - call: 2NT
        says: No suit to show
        tags: [notrump_rebid]
        forcing: round if not partner.passed_hand and not they.acted

examples:
  - {hand: AQJ83.K962.K3.72, auction: 1S P 2C P, call: 2H}
  - {hand: AQJ83.K96.K32.72, auction: 1S P 2H P, call: 3H}
  - {hand: AQJ83.96.K32.Q72, auction: 1S P 2H P, call: 2NT}
