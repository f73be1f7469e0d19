# yaml-language-server: $schema=../sheet.schema.json
# After one of a major and a new suit at the two level. Responder has promised another bid.
name: Rebids and invitations
define:
  extras: 15+ hcp or 14 hcp and 16+ total_points

sections:
  - title: Opener's rebid after a two-over-one
    after: one_suit:M two_over_one:y (P|X)
    if: not partner.passed_hand
    replaces: all
    priority: 1                      # the hand is described before any slam is bid
    rules:
      - call: 4y
        when: y == H, 4+ hearts, hcp <= 13
        says: Four or more {y}, and a minimum in high cards
        tags: []
        agrees: y
      - call: 3y
        when: y == H, 3+ hearts
        says: Support for {y}
        tags: []
        forcing: game
        agrees: y
      - call: 2z
        for: {z: [H, D]}
        when: z < M, 4+ z, length(M) <= 6 or medium
        says: Four or more {z}
        tags: [second_suit]
        forcing: round
      - call: 2S
        when: M == H, 4+ spades, extras
        says: A reverse, with four or more spades, longer hearts and extra values
        tags: []
        forcing: game
      - call: 3M
        when: 6+ M, good_suit(M), 17+ total_points and 15+ hcp or 14+ hcp and suit_quality(M) >= 10
        says: Six or more good {M}, {hcp} HCP
        tags: []
        forcing: game
      - call: 3y
        when: y in minors, 4+ y, 14+ hcp or 13 hcp and shortest_length <= 1 or 5+ y
        says: Four or more {y}, and more than a minimum
        tags: []
        forcing: game
      - call: 3z
        for: {z: [D, C]}
        when: call.jump == 0, 4+ z, extras or 13+ hcp and 5+ z and good_suit(z)
        says: Four or more {z} and extra values, or five good ones
        tags: []
        forcing: game
      - call: 2NT
        when: 15+ hcp, semi_balanced or 17+ hcp
        says: Normally balanced, {hcp} HCP
        tags: [strong_notrump_rebid, notrump_rebid]
        forcing: game
      - call: 2M
        says: The catch-all, usually a minimum. It does not promise a sixth card
        tags: [suit_rebid]
        forcing: round

  - title: After the rebid of 2NT
    after: one_suit:M two_over_one:y strong_notrump_rebid (P|X)
    rules:
      - call: 3y
        when: 6+ y, y == H or 14+ hcp or shortest_length <= 1
        says: Six or more {y}
      - call: 3z
        for: {z: cheapest_first(suits)}
        when: unbid(z), 4+ z, 5+ y, shortest_length <= 1
        says: Four or more {z}, in an unbalanced hand
      - call: 3NT
        says: To play

  - title: Responder has shown a second suit over 2NT
    after: strong_notrump_rebid (P|X) 3z (P|X)
    if: not me.named(z) and partner.first_suit != z
    rules:
      - call: 3NT
        when: length(z) <= 3, hcp <= 17, all(guard(s) for s in suits if unbid(s))
        says: To play

  - title: Responder invites with 2NT over the catch-all
    after: one_suit:M two_over_one suit_rebid:2M invitation:2NT (P|X)
    rules:
      - call: 4M
        when: 6+ M, 13+ hcp or 7+ M or game_values(M)
        says: To play
        agrees: M
      - call: 3M
        when: 6+ M
        says: A minimum, with six or more {M}
        tags: [signoff]
      - call: 3NT
        when: 13+ hcp
        says: Accepts
      - call: P
        when: semi_balanced
        says: Declines

  - title: Opener has more than the 2NT showed
    after: strong_notrump_rebid (P|X) 3NT (P|X)
    rules:
      - call: 4NT
        when: 19+ hcp or 18 hcp and good_suit(me.first_suit)
        says: Invites 6NT
        tags: [slam_invitation]

  - title: Opener has raised hearts
    after: one_suit:1S two_over_one:2H 3H (P|X)
    if: game_forced
    rules:
      - call: 4H
        says: To play

examples:
  - {hand: AQJ83.96.K32.Q72, auction: 1S P 2H P, call: 2S}
  - {hand: AQJ83.K6.KJ2.Q72, auction: 1S P 2D P, call: 2NT}
  - {hand: AQJ83.K962.K3.72, auction: 1S P 2C P, call: 2H}
  - {hand: AQJ83.96.K3.K872, auction: 1S P 2D P, call: 2S}
  - {hand: AQJ83.96.A3.KQ72, auction: 1S P 2D P, call: 3C}
  - {hand: AQJ83.K96.KJ2.72, auction: 1S P 2H P, call: 3H}
  - {hand: KJ83.A96.KJ32.72, auction: 1D P 2C P, call: 2NT}
  - {hand: 72.KJ6.AQ732.J74, auction: 1S P 2D P 2S P, call: 2NT}
  - {hand: 72.KJ6.AQ732.J74, auction: 1S P 2D P 2NT P, call: 3NT}
