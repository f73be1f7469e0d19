# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call after a new suit at the two level, which has promised no other bid.
name: Rebids and invitations
include: [standard/terms]

sections:
  - title: After a response at the two level
    after: one_suit:x (any) two_over_one:2y (P|X)
    rules:
      - call: 4y
        when: y in majors, 3+ y, 15+ hcp or 4+ y and 15+ dummy_points(y)
        says: Support for {y}, and more than a minimum
        agrees: y
      - 3y: y in majors, 3+ y; Support for {y}, and a minimum [tag invitation, agrees y]
      - call: 2NT
        when: strong_notrump, their_suits_guarded
        says: Normally balanced, {hcp} HCP
        tags: [notrump_rebid]
        forcing: game
      - call: 2z
        when: unbid(z), z > x, call.jump == 0, 16+ hcp, reverse(x, z)
        says: A reverse, with four or more {z}, longer {x} and {hcp} HCP
        forcing: game
      - call: 3z
        when: unbid(z), z < x, call.jump == 1, 18+ hcp, 4+ z
        says: A jump shift, with four or more {z} and {hcp} HCP
        forcing: game
      - call: 2z
        when: unbid(z), z < x, 4+ z, worth_showing(x, z), 5+ x or length(y) <= 3
        says: Four or more {z}, not strong enough for a jump shift
        tags: [second_suit]
        forcing: round if not partner.passed_hand and not they.acted
      - call: 3z
        when: unbid(z), call.jump == 0, 16+ hcp and 4+ z or 15 hcp and 5+ z, 5+ x, length(x) <= 5 or 5+ z
        says: Four or more {z}, and extra values
        forcing: game
      - call: jump x
        up_to: 4S
        when: call.level == 3 or x in majors, 6+ x, worth_a_jump_rebid(x)
        says: Six or more {x}, {hcp} HCP
        forcing: game
      - call: 2NT
        when: 15+ hcp, length(x) <= 5, others_guarded, length(y) <= 3 or 16+ hcp
        says: Normally balanced, {hcp} HCP
        tags: [notrump_rebid]
        forcing: game
      - call: 4y
        when: 4+ y, 16+ hcp, 18+ points(y), not balanced
        says: Support for {y}, and extra values
        forcing: game
        agrees: y
      - 3y: 4+ y, not balanced, x in minors or length(x) <= 5 or 5+ y; Support for {y} [tag minor_raise]
      - call: cheapest z
        for: {z: their_suit}
        up_to: 3S
        when: 15+ hcp, not guard(z), balanced or 16+ hcp
        says: The values for game, asking for a stopper
        tags: [cue_force]
        artificial: true
        forcing: game
      - cheapest x: 5+ x, hcp <= 15; A minimum, with five or more {x} [tag suit_rebid]
      - 2NT: 15+ hcp; Normally balanced, {hcp} HCP [tag notrump_rebid, game forcing]
      - cheapest x: otherwise; A minimum, with no suit to show [tag suit_rebid]

  # A jump preference is a limit bid here too. A stronger hand bids game, or the fourth suit.
  - title: Three trumps after a response at the two level
    after: one_suit:M two_over_one second_suit (P)
    replaces: calls
    rules:
      - call: 3M
        when: 3+ M, hcp <= 11 or 12 hcp and dummy_points(M) <= 12
        says: Invites game, with support for {M}
        tags: [invitation]
        agrees: M

  - title: Opener may have only five
    after: one_suit:M two_over_one:y suit_rebid:2M (P|X)
    rules:
      - call: 2NT
        when: 11-12 hcp, not game_hand, notrump_hand, length(M) <= 2, length(y) <= 5
        says: Invites 3NT
        tags: [invitation]

  - title: Opener has a sixth card
    after: one_suit:M new_suit suit_rebid:2M invitation:2NT (P|X)
    when: 6+ M, not semi_balanced
    rules:
      - 4M: 15+ total_points or losers <= 6; To play, with six or more {M} [agrees M]
      - 3M: otherwise; Declines, with six or more {M} [tag signoff]

  - title: Responder's minor is raised
    after: one_suit:x (any) two_over_one:y (P|X) minor_raise (P|X)
    rules:
      - 4x: x in majors, 3+ x, game_hand; To play, with a fit in {x} [agrees x]
      - 3x: x in majors, 3+ x; Invites game, with support for {x} [tag invitation, agrees x]

examples:
  - {hand: AQ32.KJ4.A8.Q972, auction: 1S P 2D P, call: 2NT}
  - {hand: AQ32.KJ4.AK.Q972, auction: 1S P 2C P, call: 2NT}
  - {hand: AQJ83.K96.K32.72, auction: 1S P 2C P, call: 2S}
  - {hand: AQJ83.K962.K3.72, auction: 1S P 2C P, call: 2H}
  - {hand: AQJ83.K6.32.K972, auction: 1S P 2D P, call: 2S}
  - {hand: AQJ83.K6.32.K972, auction: 1S P 2C P, call: 3C}
  - {hand: AQJ83.K96.K32.72, auction: 1S P 2H P, call: 3H}
  - {hand: KJ85.AQ74.K972.4, auction: 1H P 2C P, call: 2D}
  - {hand: 83.Q96.AQ732.Q74, auction: 1S P 2D P 2S P, call: P}
  - {hand: K2.AKJ6.J972.T94, auction: 1S P 2D P 2S P, call: 2NT}
  - {hand: AQ9432.QT6..AJT5, auction: 1S P 2D P 2S P 2NT P, call: 4S}
  - {hand: K83.96.AQ732.Q74, auction: 1S P 2D P 2H P, call: 3S}
