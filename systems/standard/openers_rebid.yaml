# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call, when responder's left-hand opponent has stayed out or only doubled.
include: [terms.yaml, notrump_range.yaml, after_two_over_one.yaml, openers_choices.yaml]

define:
  jump_shifts: maximum or 18+ hcp and shortest_length <= 1 or 17+ hcp and 5+ second_length

sections:
  - title: Passing a passed hand
    after: one_suit:x (any) new_suit:y (P|X)
    if: partner.passed_hand
    rules:
      - call: P
        when: >-
          longest_length <= 5,
          hcp <= 13 and 2-3 y if level == 2 else hcp <= 12 and 3 y and spades <= 3
        says: A minimum, with no game in sight

  - title: Passing their double
    after: one_suit:x (any) new_suit:1y (X)
    rules:
      - call: P
        when: balanced, hcp <= 13, length(y) <= 2 or y in minors, not (unbid(S) and 4+ spades), hearts <= 3
        says: A minimum, with no suit to show

  - title: Raising responder's major
    after: one_suit:x (any) new_suit:1M (P|X)
    when: 4+ M
    rules:
      - call: 4M
        when: 19+ hcp or 19+ dummy_points(M) and 16+ hcp and shortest_length <= 1
        says: Four or more {M}, {dummy_points(M)} points in support
        agrees: M
      - call: 3M
        when: 16+ dummy_points(M) and (15+ hcp or 13+ hcp and shortest_length <= 1)
        says: Invites game, with four or more {M} and {hcp} HCP
        tags: [invitation]
        agrees: M
      - call: 2M
        says: A minimum raise, usually with four {M}
        tags: [single_raise]
        agrees: M

  - title: After a response at the one level
    after: one_suit:x (any) new_suit:1y (P|X)
    rules:
      - call: 2NT
        when: balanced and (18+ hcp or 17 hcp and 16 <= nt_max <= 17) and their_suits_guarded
        says: Normally balanced, {hcp} HCP
        tags: [notrump_rebid, jump_rebid]
      - call: jump z
        for: {z: [S, H, D, C]}
        when: unbid(z) and (z < x or call.level == 2) and jump_shifts and 4+ z
        says: A jump shift, with four or more {z} and {hcp} HCP
        tags: [jump_shift]
        forcing: game
      - call: 1z
        for: {z: [H, S]}
        when: unbid(z) and 4+ z
        says: Four or more {z}, not strong enough for a jump shift
        tags: [second_suit]
      - call: 3y
        when: y == D and 4+ diamonds and medium and not balanced
        says: Four or more {y}, {hcp} HCP
        tags: [jump_rebid]
        agrees: y
      - call: 2y
        when: y == D and 4+ diamonds and pattern != 4333
        says: Four or more {y}, {hcp} HCP
        tags: [single_raise]
        agrees: y
      - call: 2y
        when: y in majors and partner.length(y).min >= 5 and length(y) == 3 and not medium
        says: A minimum raise, usually with four {y}
        tags: [single_raise]
        agrees: y
      - call: 1NT
        when: balanced and hcp <= 17 and their_suits_guarded
        says: Normally balanced, {hcp} HCP
        tags: [notrump_rebid]

  - title: After a response of 1NT
    after: one_suit:x (any) notrump_response (P|X)
    rules:
      - call: 3NT
        when: >-
          semi_balanced and (x in minors or 5 x and (x == H or hearts <= 3))
          and hcp + partner.hcp.mean >= 26
        says: To play
      - call: 2NT
        when: balanced and hcp + partner.hcp.mean >= 24
        says: Invites 3NT
        tags: [invitation]
      - call: P
        when: balanced
        says: No game in sight
      - call: jump z
        for: {z: [H, D, C]}
        when: unbid(z) and z < x and jump_shifts and 4+ z
        says: A jump shift, with four or more {z} and {hcp} HCP
        tags: [jump_shift]
        forcing: game

  - title: Unbalanced rebids at the one level's pace
    after: one_suit:x (any) new_suit:1C..1S|notrump_response (P|X)
    rules:
      - call: 2z
        for: {z: [S, H, D]}
        when: unbid(z) and z > x and call.jump == 0 and medium and 16+ hcp and reverse(x, z)
        says: A reverse, with four or more {z}, longer {x} and {hcp} HCP
        tags: [reverse]
        forcing: round
      - call: 2z
        for: {z: [H, D, C]}
        when: >-
          unbid(z) and z < x and length(z) >= 4 and not balanced
          and (length(x) <= 5 or length(z) >= 5
          or 6 x and (z == H or 14+ hcp or 4+ hcp(z) and not good_suit(x)))
        says: Four or more {z}, not strong enough for a jump shift
        tags: [second_suit]
      - call: 4x
        when: x in majors and 6+ x and (19+ hcp or maximum and strong_suit(x) or 7+ x and 8.5+ playing_tricks)
        says: Six or more {x}, and the values for game
      - call: 3NT
        when: x in minors and 6+ x and 18+ hcp and their_suits_guarded
        says: To play
      - call: 3x
        when: 6+ x, 16+ hcp or medium and good_suit(x) or 13+ hcp and 7.5+ playing_tricks and strong_suit(x)
        says: Six or more {x}, {hcp} HCP
        tags: [jump_rebid]
      - call: 2x
        when: 6+ x
        says: Six or more {x}, {hcp} HCP
        tags: [suit_rebid]
      - call: 2y
        for: {y: partner.last_suit}
        when: y in majors and length(y) == 3 and not medium
        says: A minimum raise, with three {y}
        tags: [single_raise]
        agrees: y
      - call: 2NT
        when: 18+ hcp and strain == NT
        says: Invites 3NT
        tags: [invitation]
      - call: 2NT
        when: 18+ hcp and strain != NT
        says: Normally balanced, {hcp} HCP
        tags: [notrump_rebid, jump_rebid]
      - call: P
        when: strain == NT
        says: No game in sight
      - call: 1NT
        when: nt_min > 14 and semi_balanced and hcp <= 14 and their_suits_guarded or length(x) <= 4
        says: Normally balanced, {hcp} HCP
        tags: [notrump_rebid]
      - call: 2x
        says: Five {x}, with nothing else to show
        tags: [suit_rebid]

examples:
  - {hand: K9.QJ2.A95.Q9643, auction: 1C P 1D X, call: P}
  - {hand: KJ83.A6.AQ732.87, auction: 1D P 1S P, call: 2S}
  - {hand: KJ83.A6.AQ73.872, auction: 1D P 1H P, call: 1S}
  - {hand: KJ8.A62.AQ73.872, auction: 1D P 1S P, call: 1NT}
  - {hand: KJ8.AK2.AQ73.Q72, auction: 1D P 1S P, call: 2NT}
  - {hand: 83.AKJ2.AQJ73.K7, auction: 1D P 1S P, call: 2H}
  - {hand: 8.AQJ962.AK3.Q72, auction: 1H P 1S P, call: 3H}
  - {hand: AQJ83.K96.K32.72, auction: 1S P 1NT P, call: P}
