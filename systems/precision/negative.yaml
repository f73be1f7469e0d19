# yaml-language-server: $schema=../sheet.schema.json
# After 1♣ and the negative 1♦. Stayman and transfers follow the notrump rebids.
name: After the strong 1♣
include: [terms.yaml]

define:
  # The longest suit, and the higher of two. With 4-4-4-1, the cheaper major.
  main_suit(x): >-
    (x == H if 4 hearts else x == S) if shape 4441
    else 5+ x and longest(x) and not any(longest(s) for s in suits if s > x)
  game_in_hand(x): 22+ hcp or 18+ hcp and 4+ quick_tricks and playing_tricks >= (9.5 if x in majors else 10.5)

sections:
  - title: Opener's rebid after the negative
    after: [strong_club (P|X) negative (P|X), strong_club (X) P]
    priority: 2                      # the hand is described before any slam is bid
    rules:
      - call: 1NT
        when: balanced, hcp <= 18, not long_major
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening, one_notrump]
      - call: 2NT
        when: balanced, hcp <= 21, not long_major
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 3NT
        when: balanced, 24-26 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 4NT
        when: balanced, 27+ hcp
        says: Balanced, {hcp} HCP
        tags: [slam_invitation]
      - call: any x
        for: {x: [S, H, D, C]}
        when: call.level == (2 if x in majors else 3), main_suit(x), game_in_hand(x)
        says: Natural, usually five or more {x}, with 22 HCP or game in hand
        tags: [strong_rebid]
        forcing: game
      - call: 2x
        for: {x: [D, C]}
        when: main_suit(x)
        says: Five or more {x}, {hcp} HCP, not forcing
        tags: [simple_rebid]
      - call: 1M
        for: {M: [S, H]}
        when: main_suit(M)
        says: Five or more {M}, or four in a 4-4-4-1 hand, {hcp} HCP, not forcing
        tags: [simple_rebid]

  - title: Raising after the negative
    after: simple_rebid:M (any)
    if: cheapest(M).level <= 3
    when: 3+ M
    rules:
      - call: 4M
        when: 4+ M, 5+ hcp, 10+ dummy_points(M)
        says: Four or more {M}, a short suit and a maximum
        agrees: M
      - call: 3M
        when: 4+ M and 5+ hcp and 8+ dummy_points(M) if call.jump else dummy_points(M) >= (6 if 4+ M else 7)
        says: Invites game, with support for {M}
        tags: [invitation]
        agrees: M
      - call: 2M
        when: 5+ dummy_points(M) or 4+ hcp
        says: Three or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M

  - title: Responder's second call after the negative
    after: simple_rebid:x (P|X)
    if: level <= 2
    rules:
      - call: 1S
        when: unbid(S), not enemy(S), 4+ spades, 5+ hcp or 4+ hcp and 5+ spades
        says: Four or more spades, {hcp} HCP
        tags: [maximum_negative]
      - call: 2y
        for: {y: [S, H, D, C]}
        when: >-
          call.jump == 0, suit_to_bid(y), 5+ hcp or 3+ hcp and 6+ y and length(x) <= 1,
          y in majors or level == 2 or not balanced
        says: Five or more {y}, {hcp} HCP
        tags: [maximum_negative]
      - call: 1NT
        when: 5+ hcp
        says: No fit, {hcp} HCP
        tags: [maximum_negative]
      - call: 3x
        when: x in minors, 3+ x, 5+ hcp, 7+ dummy_points(x)
        says: Invites game, with support for {x}
        tags: [invitation]
      - call: 3y
        for: {y: [H, D, C]}
        when: call.jump == 0, suit_to_bid(y), 5+ hcp, 0 x or 1 x and 6+ y
        says: Five or more {y}, {hcp} HCP
      - call: 2NT
        when: 6+ hcp, their_suits_guarded
        says: Invites 3NT
        tags: [invitation]
      - call: P
        says: No game

  - title: Opener's third call after the negative
    after: simple_rebid:x (P|X) maximum_negative (P|X)
    for: {y: partner.last.strain}
    when: not slam_values(x)
    rules:
      - call: 4y
        when: y in majors, has_fit(y), dummy_points(y) + partner.hcp.low >= 26
        says: To play
        agrees: y
      - call: 3y
        when: y in majors, has_fit(y), dummy_points(y) + partner.hcp.low >= 23
        says: Invites game, with support for {y}
        tags: [invitation]
        agrees: y
      - call: 2y
        when: y in majors, has_fit(y)
        says: Support for {y}, and a minimum
        agrees: y
      - call: 4x
        when: x in majors, 6+ x, game_sure_in(x)
        says: To play
        agrees: x
      - call: jump z
        for: {z: [H, D, C]}
        up_to: 3H
        when: unbid(z), z < x, 4+ z, 20+ hcp or 18+ hcp and 5+ z, not semi_balanced or z == H
        says: Four or more {z}, and the values for game
        forcing: game
      - call: 3NT
        when: 20+ hcp, y == NT or x in majors or not unbid_major
        says: To play
      - call: 2z
        for: {z: [H, S, D, C]}
        when: unbid(z), call.jump == 0, 4+ z, z < x and hcp <= 19, 5 x or z in majors or 5+ z or 4 x
        says: Four or more {z}, not forcing
      - call: 2z
        for: {z: [H, S]}
        when: unbid(z), call.jump == 0, 4+ z, z > x, 18+ hcp or y != NT
        says: Four or more {z}, and longer {x}
        forcing: round
      - call: 3x
        when: 6+ x, call.jump == 1, 18+ hcp or 7.5+ playing_tricks
        says: Invites game, with six or more {x}
        tags: [invitation]
      - call: cheapest x
        when: 6+ x, call.level == 2 or length(y) <= 1
        says: Six or more {x}, and a minimum
      - call: 2NT
        when: 18+ hcp
        says: Invites 3NT
        tags: [invitation]
      - call: 1NT
        says: No fit, {hcp} HCP
      - call: P
        when: y == NT or 2+ y
        says: No game

  - title: After opener's forcing jump
    after: strong_rebid:x (P|X)
    rules:
      - call: 3x
        when: 3+ x, 4+ hcp, 1+ controls
        says: Support for {x}, with an ace or a king
        agrees: x
      - call: 4x
        when: x in majors, 3+ x
        says: Support for {x}, and little else
        agrees: x
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 3S
        when: suit_to_bid(y), y in majors or 6+ y or 2+ hcp(y)
        says: Five or more {y}
      - call: 4x
        when: x in minors, 3+ x, shortest_length <= 1
        says: Support for {x}
        agrees: x
      - call: cheapest NT
        says: No support, and no suit to show

examples:
  - {hand: AQ32.KJ4.K8.KT97, auction: 1C P 1D P, call: 1NT}
  - {hand: AQ32.KJ4.AK.KT97, auction: 1C P 1D X, call: 2NT}
  - {hand: AQ32.KQJ4.8.AJ97, auction: 1C P 1D P, call: 1H}
  - {hand: A2.KJ4.K8.AQJ973, auction: 1C P 1D P, call: 2C}
  - {hand: AKQJ82.AK4.KQ8.7, auction: 1C P 1D P, call: 2S}
  - {hand: AQ32.KJ4.K8.KT97, auction: 1C X P P, call: 1NT}
  - {hand: J8532.954.83.T97, auction: 1C P 1D P 1NT P, call: 2H}
  - {hand: J85.9542.83.T973, auction: 1C P 1D P 1S P, call: P}
  - {hand: K85.Q542.83.T973, auction: 1C P 1D P 1S P, call: 2S}
  - {hand: 85.Q542.K83.JT73, auction: 1C P 1D P 1S P, call: 1NT}
  - {hand: 985.9542.83.T973, auction: 1C P 1D P 2S P, call: 4S}
