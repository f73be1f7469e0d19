# yaml-language-server: $schema=../sheet.schema.json
# Responding when they have overcalled. Negative doubles come before these.
include: [terms.yaml, over_a_double.yaml]

sections:
  - title: Raising a major over an overcall
    after: one_suit:M (1S..4D)
    if: strain != NT and not rho.artificial
    when: 3+ M
    rules:
      - call: cheapest y
        for: {y: their_suit}
        up_to: 3S
        when: 13+ dummy_points(M) and 11+ hcp
        says: A raise to game at least
        tags: [cue_raise]
        artificial: true
        forcing: game
        agrees: M
      - call: 4M
        when: >-
          dummy_points(M) >= (11 if cheapest(M).level >= 3 and length(M) >= 4 else 13 if level <= 2 else 12)
          or length(M) >= 5 and not balanced
        says: To play, with strength or with many trumps
        agrees: M
      - call: 3M
        when: call.jump == 1 and 11+ dummy_points(M)
        says: A limit raise, with three or more {M}
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: 6+ dummy_points(M) or 4+ M and 5 dummy_points(M)
        says: Three or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M
      - call: 3M
        when: call.jump == 0 and dummy_points(M) >= (7 if 4+ M else 9)
        says: A fit in {M}, and enough to compete
        agrees: M

  - title: Responding over an overcall
    after: one_suit:x (1D..3S)
    if: strain != NT and not rho.artificial
    rules:
      - call: X
        when: level == 3 and length(strain) >= 4 and honours(strain) >= 3 and 9+ hcp
        says: Penalty
        tags: [penalty]
      - call: 1y
        for: {y: [S, H, D]}
        when: unbid(y) and responding and length(y) >= (5 if strain == H else 4) and response_suit(y)
        says: "{'Five' if strain == H else 'Four'} or more {y}, and enough to respond"
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 2y
        for: {y: [S, H, D, C]}
        when: >-
          unbid(y) and call.jump == 0 and length(y) >= 5 and first_choice(y) and hcp >= 9
          and total_points >= 11
        says: Five or more {y}, and at least invitational values
        tags: [new_suit, two_over_one]
        forcing: round if not passed_hand
      - call: 3M
        for: {M: [S, H]}
        when: >-
          unbid(M) and call.jump == 0
          and (5+ M and (12+ hcp or 10+ hcp and 12+ total_points and fair_suit(M)) or 6+ M and 9+ hcp)
        says: Five or more {M}, and the values for game
        forcing: game if not passed_hand
      - call: 3NT
        when: >-
          their_suits_guarded, notrump_hand, hcp >= (15 if legal(2NT) else 12),
          hcp <= 18 or level == 3 or x in majors
        says: To play, with their suit stopped
      - call: 2NT
        when: >-
          their_suits_guarded and length(strain) <= 4 and notrump_hand
          and hcp >= (12 if level == 1 and support(x) else 11) and hcp <= 14
        says: Their suit stopped, {hcp} HCP
        tags: [invitation]
      - call: 3m
        for: {m: [D, C]}
        when: >-
          unbid(m), call.jump == 0, 5+ m, longest(m), 13+ total_points, 11+ hcp or 7+ m and good_suit(m)
        says: Five or more {m}, and the values for game
        forcing: round if not passed_hand
      - call: cheapest y
        for: {y: their_suit}
        up_to: 3S
        when: x in minors, 13+ hcp and length(y) <= 4 or 19+ hcp
        says: The values for game, usually with support
        tags: [cue_force]
        artificial: true
        forcing: game
      - call: 3x
        when: x in minors and length(x) >= 4 and (hcp >= 10 if call.jump else hcp >= 8 and support(x))
        says: A limit raise, with four or more {x}
        tags: [limit_raise]
        agrees: x
      - call: 1NT
        when: their_suits_guarded and 7-11 hcp and notrump_hand
        says: Their suit stopped, {hcp} HCP
        tags: [notrump_response]
      - call: 2x
        when: x in minors, 4+ x, responding or shapely_raise(x)
        says: Four or more {x}, {hcp} HCP
        tags: [single_raise]
        agrees: x
      - call: 2m
        for: {m: minors}
        when: unbid(m) and call.jump == 0 and 4+ m and 11+ hcp and not trump_stack
        says: Perhaps only four {m}, with {hcp} HCP and no better bid
        tags: [new_suit, two_over_one]
        forcing: round if not passed_hand

  - title: Answering the cue-bid
    after: cue_force (P|X)
    rules:
      - call: cheapest NT
        when: their_suits_guarded
        says: Their suit stopped
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 3S
        when: unbid(y) and 4+ y
        says: Four or more {y}, and no stopper
      - call: cheapest x
        for: {x: me.first_suit}
        says: No stopper, and no other suit

  - title: Responding over 1NT or a two-suiter
    after: one_suit:x (1NT..3S)
    if: strain == NT or rho.artificial
    rules:
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 3S
        when: rho.artificial and y != x and rho.length(y).min >= 5 and support(x) and 13+ dummy_points(x)
        says: A raise to game at least
        tags: [cue_raise]
        artificial: true
        forcing: game
        agrees: x
      - call: 4x
        when: >-
          x in majors and (length(x) >= 5 and not balanced or length(x) >= 4 and dummy_points(x) >= 11
          and rho.artificial)
        says: To play, with strength or with many trumps
        agrees: x
      - call: X
        when: 10+ hcp, strain == NT or 12+ hcp or any(4+ s and rho.length(s).min >= 5 for s in suits)
        says: "{hcp} HCP, with a penalty in mind"
        tags: [penalty]
      - call: cheapest x
        up_to: 3S
        when: support(x) and dummy_points(x) >= call.level + (5 if 3 x else 4)
        says: A fit in {x}, and enough to compete
        agrees: x
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 3S
        when: >-
          y != x and rho.length(y).min < 4 and 6+ y and (fair_suit(y) or y in majors and 5+ hcp)
          and total_points >= 3 + 2 * call.level
        says: Long {y}, to play
        tags: [weak]

examples:
  - {hand: T5.J.AKQ8764.854, auction: 1S 2H, call: 3D}
  - {hand: K84.5.A963.KQT85, auction: 1H 2C, call: P}
  - {hand: K83.Q96.Q732.874, auction: 1S 2C, call: 2S}
  - {hand: KQ83.A96.KJ32.74, auction: 1S 2C, call: 3C}
  - {hand: KJ832.Q96.Q73.74, auction: 1D 1H, call: 1S}
  - {hand: K83.KJ6.Q732.874, auction: 1C 1H, call: 1NT}
  - {hand: K83.AJ6.QJ32.874, auction: 1C 1NT, call: X}
