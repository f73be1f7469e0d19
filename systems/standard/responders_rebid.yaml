# yaml-language-server: $schema=../sheet.schema.json
# Responder's second call, when opener may be a minimum.
name: Rebids and invitations
include: [terms.yaml, weak_rebids.yaml, after_strong_rebids.yaml]

sections:
  - title: Setting trumps after a response at the two level
    after: one_suit:M two_over_one second_suit (P)
    if: not passed_hand
    rules:
      - call: 3M
        when: 3+ M and 14+ hcp
        says: Three or more {M}, and the values for game at least
        forcing: game
        agrees: M

  - title: Responder's rebid with a major fit
    after: one_suit (any) new_suit (P|X) second_suit|suit_rebid|notrump_rebid (P|X)
    if: not game_forced and not partner.just(jump_rebid)
    for: {M: [S, H]}
    when: partner.named(M) and fit(M) >= 8
    rules:
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: strain == M, partner.times(M) >= 2, unbid(z), 4+ z, 17+ hcp, not passed_hand
        says: A new suit, usually with four or more {z}
        tags: [third_suit]
        forcing: round
      - call: 4M
        when: >-
          dummy_points(M) + opposite >= 25
          and (hcp + opposite >= 24 or shortest_length <= 1 and game_sure_in(M))
        says: To play, with a fit in {M}
        agrees: M
      - call: 3M
        when: >-
          (dummy_points(M) + opposite >= 23 or hcp + opposite >= 22)
          and (strain == M or me.first_bid.level == 1 or passed_hand or they.acted)
        says: Invites game, with support for {M}
        tags: [invitation]
        agrees: M
      - call: 2M
        when: strain == M and 7+ dummy_points(M)
        says: Four or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M

  - title: Responder's rebid with the values for game
    after: one_suit:x (any) new_suit:y (P|X) second_suit|suit_rebid|notrump_rebid|minor_raise (P|X)
    if: not game_forced
    when: game_hand or partner.just(jump_rebid) and 7+ total_points
    rules:
      - call: 4y
        when: y in majors and 6+ y and (strain == NT or suit_quality(y) >= 9 and game_values(y))
        says: To play, with six or more {y}
        agrees: y
      - call: any z
        for: {z: [S, H, D, C]}
        up_to: 3S
        when: >-
          strain == NT, unbid(z), call.jump == (1 if level == 1 and z < y else 0),
          4+ z, length(y) >= (5 if z < y else 4), not balanced
        says: Four or more {z}, and the values for game
        tags: [third_suit]
        forcing: game
      - call: 3y
        when: y in majors and partner.last == 2NT and 5+ y
        says: Five or more {y}, offering a choice of games
        forcing: game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: >-
          strain != NT and unbid(z) and length(z) >= 4 and not passed_hand
          and (z in majors and partner.length(z).high >= 4 or y in majors and length(y) >= 5 or not balanced)
        says: A new suit, usually with four or more {z}
        tags: [third_suit]
        forcing: round
      - call: 6NT
        when: balanced, hcp + opposite >= 32
        says: The points for a slam
        tags: [signoff]
      - call: 3NT
        when: notrump_hand, strain == NT or others_guarded, strain == NT or y in minors or length(y) <= 5
        says: To play
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: >-
          strain != NT, unbid(z), 3+ z, guard(z), not passed_hand, z in minors or partner.length(z).high < 4
        says: A new suit, usually with four or more {z}
        tags: [third_suit]
        forcing: round

  - title: Responder's choice of games
    after: one_suit:x (any) new_suit:y (P|X) second_suit|suit_rebid|notrump_rebid|minor_raise (P|X)
    if: not game_forced
    when: game_hand or partner.just(jump_rebid) and 7+ total_points
    choose_by: score_if(call)
    rules:
      - call: game suit
        for: {suit: [S, H, D, C]}
        when: we.named(suit), fit(suit) >= (7 if suit in majors else 8)
        says: To play
        agrees: suit
      - call: 3NT
        says: To play

  - title: Responder's invitations
    after: one_suit:x (any) new_suit:y (P|X) second_suit|suit_rebid|notrump_rebid (P|X)
    if: not game_forced and last_bid < 2NT
    when: inviting
    rules:
      - call: 3y
        when: 6+ y
        says: Invites game, with six or more {y}
        tags: [invitation]
      - call: cheapest z
        for: {z: cheapest_first(majors)}
        up_to: 2S
        when: >-
          strain != NT and unbid(z) and length(z) >= 4 and (call.level == 1 or length(y) >= 5)
          and not passed_hand
        says: A new suit, usually with four or more {z}
        tags: [third_suit]
        forcing: round
      - call: 3 minor
        for: {minor: [D, C]}
        when: >-
          partner.named(minor) and fit(minor) >= 8 and length(minor) >= 3
          and not (balanced and (others_guarded or strain == NT))
        says: Invites game, with support for {minor}
        tags: [invitation]
        agrees: minor
      - call: 2NT
        when: >-
          hcp + opposite >= (22 if forced and level == 2 else 24 if strain == NT and shape 4333 else 23),
          strain == NT or others_guarded
        says: Invites 3NT
        tags: [invitation]
      - call: 3x
        when: strain == x and 2+ x and (x in majors or 3+ x)
        says: Invites game, with two or more {x}
        tags: [invitation]
        agrees: x

examples:
  - {hand: K84.A3.Q62.AKJ85, auction: 1S P 2C P 2D P, call: 3S}
  - {hand: KJ83.96.AQ73.Q74, auction: 1H P 1S P 2C P, call: 2NT}
  - {hand: KQJ832.96.A73.J4, auction: 1H P 1S P 2C P, call: 3S}
  - {hand: AKJ83.KQ62.Q7.74, auction: 1D P 1S P 1NT P, call: 3H}
  - {hand: K83.96.AQ732.KJ4, auction: 1S P 2D P 2H P, call: 4S}
