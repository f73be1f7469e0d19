# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call after a response at the one level. A balanced hand has 15 or more and rebids notrump,
# so a second suit shows five of the first, or 4-4-4-1.
name: Rebids and invitations
include: [standard/terms]

define:
  jump_shifts: 19+ hcp or 18 hcp and shortest_length <= 1 or 17+ hcp and 5+ second_length
  strong_notrump: balanced and 15+ hcp
  most_for_1nt: 17 if wide_rebids else 16
  jump_raise(M): 16+ hcp and pattern != 4333 or 17+ dummy_points(M) and 13+ hcp
  worth_a_jump_rebid(x): 16+ hcp or 14+ hcp and 7+ playing_tricks and (7+ x or strong_suit(x))

  # With six and four, a minimum repeats a good suit and leaves a minor unbid.
  worth_showing(x, z): length(x) <= 5 or 5+ z or 6 x and (z == H or 14+ hcp or not good_suit(x))

sections:
  - title: Passing a passed hand
    after: one_suit:x (any) new_suit:y (P|X)
    if: partner.passed_hand
    rules:
      - call: P
        when: length(x) <= 5, second_length <= 4, hcp <= 13 and 2-3 y if level == 2 else hcp <= 12 and 3 y
        says: A minimum, with no game in sight

  - title: Raising responder's major
    after: one_suit:x (any) new_suit:1M (P|X)
    when: 4+ M
    rules:
      - call: 4M
        when: 19+ hcp or 19+ dummy_points(M) and 16+ hcp and not balanced
        says: Four or more {M}, {dummy_points(M)} points in support
        agrees: M
      - 3M: jump_raise(M); Invites game, with four or more {M} and {hcp} HCP [tag invitation, agrees M]
      - 2M: otherwise; A minimum raise, usually with four {M} [tag single_raise, agrees M]

  - title: After a response at the one level
    after: one_suit:x (any) new_suit:1y (P|X)
    rules:
      - 3NT: not wide_rebids, balanced, 19+ hcp; To play
      - 2NT: balanced, hcp > most_for_1nt; Normally balanced, {hcp} HCP [tag notrump_rebid, tag jump_rebid]
      - call: 2y
        when: y in majors, partner.length(y).min >= 5, 3 y, hcp <= 15
        says: A minimum raise, usually with four {y}
        tags: [single_raise]
        agrees: y
      - 1NT: strong_notrump; Balanced, {hcp} HCP [tag notrump_rebid]
      - call: jump z
        when: unbid(z), z < x or call.level == 2, jump_shifts, 4+ z
        says: A jump shift, with four or more {z} and {hcp} HCP
        tags: [jump_shift]
        forcing: game
      - call: 1z
        for: {z: [H, S]}
        when: unbid(z), 4+ z
        says: Four or more {z}, not strong enough for a jump shift
        tags: [second_suit]
      - 3y: y == D, 4+ y, medium; Four or more {y}, {hcp} HCP [tag jump_rebid, agrees y]
      - 2y: y == D, 4+ y; Four or more {y}, {hcp} HCP [tag single_raise, agrees y]

  - title: After a response of 1NT
    after: one_suit:x (any) notrump_response (P|X)
    rules:
      - 3NT: balanced or semi_balanced and x in minors, hcp + partner.hcp.low >= 25; To play
      - 2NT: balanced, hcp + partner.hcp.high >= 26; Invites 3NT [tag invitation]
      - P: balanced; No game in sight
      - call: jump z
        when: unbid(z), z < x, jump_shifts, 4+ z
        says: A jump shift, with four or more {z} and {hcp} HCP
        tags: [jump_shift]
        forcing: game

  - title: Unbalanced rebids
    after: one_suit:x (any) new_suit:1C..1S|notrump_response (P|X)
    rules:
      - call: 2z
        when: unbid(z), z > x, call.jump == 0, 16+ hcp, reverse(x, z)
        says: A reverse, with four or more {z}, longer {x} and {hcp} HCP
        tags: [reverse]
        forcing: round
      - call: 2z
        when: unbid(z), z < x, 4+ z, worth_showing(x, z)
        says: Four or more {z}, not strong enough for a jump shift
        tags: [second_suit]
      - call: 4x
        when: x in majors, 6+ x, 19+ hcp or maximum and strong_suit(x) or 7+ x and 8.5+ playing_tricks
        says: Six or more {x}, and the values for game
      - 3NT: x in minors, 6+ x, 19+ hcp or 17+ hcp and 8+ playing_tricks and others_guarded; To play
      - call: 3x
        when: 6+ x, worth_a_jump_rebid(x)
        says: Six or more {x}, {hcp} HCP
        tags: [jump_rebid]
      - call: 2y
        for: {y: partner.last_suit}
        when: y in majors, 3 y, length(x) <= 5, shortest_length <= 1, hcp <= 15
        says: A minimum raise, usually with four {y}
        tags: [single_raise]
        agrees: y
      - 3NT: strain == NT, 19+ hcp; To play
      - 2NT: strain == NT, 17+ hcp; Invites 3NT [tag invitation]
      - P: strain == NT, length(x) <= 5; No game in sight
      - 2NT: 18+ hcp; Normally balanced, {hcp} HCP [tag notrump_rebid, tag jump_rebid]
      - 2x: otherwise; Five or more {x}, not forcing [tag suit_rebid]

  - title: After a jump shift
    after: one_suit:x jump_shift:y (P|X)
    replaces: all
    priority: 1                      # the hand is described before any slam convention
    rules:
      - cheapest y: length(y) >= (3 if y in majors else 4); Support for {y} [agrees y]
      - 6NT: level == 3, balanced, hcp + partner.hcp.min >= slam_total(NT); The points for a slam
      - cheapest NT: strong_notrump; Balanced, {hcp} HCP
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: 4+ z, length(x) <= 5 or 5+ z
        says: Four or more {z}
      - cheapest x: 5+ x; Five or more {x}
      - cheapest NT: otherwise; No suit to show

examples:
  - {hand: AQ3.KJ42.A8.Q972, auction: 1H P 1S P, call: 1NT}
  - {hand: AQ3.KJ42.A8.K972, auction: 1H P 1S P, call: 2NT}
  - {hand: AQ3.KJ42.AK.Q972, auction: 1H P 1S P, call: 3NT}
  - {hand: AQ3.KJ42.A8.K972, auction: 1H P 1S P, options: {wide_rebids: true}, call: 1NT}
  - {hand: AQ3.KJ42.AK.Q972, auction: 1H P 1S P, options: {wide_rebids: true}, call: 2NT}
  - {hand: K83.AQJ62.K85.72, auction: 1H P 1S P, call: 2H}
  - {hand: KJ83.A6.AQ732.87, auction: 1D P 1S P, call: 2S}
  - {hand: KQ83.AJ64.AK2.87, auction: 1H P 1S P, call: 3S}
  - {hand: 4.KJ85.AQ74.K972, auction: 1D P 1S P, call: 2C}
  - {hand: 83.KJ62.AQJ73.K7, auction: 1D P 1S P, call: 2D}
  - {hand: 83.AKJ2.AQJ73.K7, auction: 1D P 1S P, call: 2H}
  - {hand: 8.AQJ962.AK3.Q72, auction: 1H P 1S P, call: 3H}
  - {hand: AQ32.KJ4.A8.Q972, auction: 1S P 1NT P, call: P}
  - {hand: AQ32.KJ4.AK.J972, auction: 1S P 1NT P, call: 2NT}
  - {hand: Q3.KJ42.AK8.K972, auction: 1H P 2S P, call: 2NT}
