# yaml-language-server: $schema=../sheet.schema.json
# Chapter 1-3: responding to one of a suit. An overcall changes no value: a bid that it has
# made illegal is simply not available. The rules stand in the manual's order of preference.
name: Responding to one of a suit
define:
  # With five-card majors, the raise of a minor counts no support points.
  as_support(x): points(x) if five_card_majors and x in minors else support_points(x)

  one_level_values: hcp >= 5 or points >= 8 and hcp >= 3
  two_level_suit(y): >-
    length(y) >= 4 and biddable(y) and hcp >= 10
    or length(y) >= 5 and honours(y) >= 2 and hcp >= 9
    or length(y) >= 6 and honours(y) >= 3 and hcp >= 6
  can_show(y): >-
    unbid(y) and cheapest(y).level <= 3
    and (length(y) >= 4 and one_level_values if cheapest(y).level == 1 else two_level_suit(y))

  # The first of the suits that can be shown.
  chosen(y): can_show(y) and not any(can_show(s) and before(s, y) for s in suits if s != y)

  natural_notrump(x): balanced and all(guard(s) for s in suits if s != x)
  overcalled: rho.last != P and rho.last != X
  makeshift(y, x): >-
    unbid(y) and rho.last != X and rho.last != 1NT and not passed_hand
    and (hcp >= 12 - overcalled or supports(x) and as_support(x) >= 17)
    and all(length(y) >= length(s) for s in minors if unbid(s))

  # Ruling: a passed hand raises a major at once, since partner may pass a new suit.
  raise_at_once(x): passed_hand and x in majors and supports(x)

sections:
  - title: They double or overcall 1NT
    after: one_suit (X|1NT)
    rules:
      - call: XX
        when: 10+ hcp
        says: A good hand, {hcp} high-card points
        tags: [redoubled_opening]
      - call: X
        when: 8+ hcp
        says: Penalty, {hcp} high-card points
        tags: [penalty]

  - title: Jump shifts
    after: one_suit:x (any)
    if: not passed_hand and rho.last != X and rho.last != 1NT
    rules:
      - call: jump y
        for: {y: [S, H, D, C]}
        up_to: 4H
        when: >-
          unbid(y) and length(y) >= 5 and longest(y) and honours(y) >= 2 and biddable(y)
          and (hcp >= 16 or hcp >= 10 and playing_tricks >= 8 and points >= 16)
        says: A jump shift, with a slam in mind
        tags: [jump_shift]
        forcing: game
      - call: jump y
        for: {y: cheapest_first(suits)}
        up_to: 3S
        when: >-
          supports(x) and as_support(x) >= 17 and hcp >= 12
          and unbid(y) and length(y) >= 4 and biddable(y)
        says: A jump shift, with a slam in mind
        tags: [jump_shift]
        forcing: game

  - title: Responding to one of a suit
    after: one_suit:x (any)
    rules:
      - call: 1y
        for: {y: [D, H, S]}
        when: x in minors and chosen(y)
        says: Four or more {y}
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 1NT
        when: x == C and natural_notrump(x) and 8-10 hcp and clubs <= 4
        says: Fairly balanced, {hcp} high-card points
        tags: [notrump_response, natural_1nt]
      - call: 2NT
        when: natural_notrump(x) and (11 <= hcp <= 12 if limit_2nt else 13 <= hcp <= 15)
        says: Balanced with stoppers, {hcp} high-card points
        tags: [notrump_response]
        forcing: game if not limit_2nt
      - call: 3NT
        when: natural_notrump(x) and (13 <= hcp <= 15 if limit_2nt else 16 <= hcp <= 19)
        says: Balanced with stoppers, {hcp} high-card points
        tags: [notrump_response]
      - call: cheapest y
        for: {y: suits}
        when: call.level > 1 and rho.last != 1NT and chosen(y) and not raise_at_once(x)
        says: Four or more {y}, normally in a hand of average strength or better
        tags: [new_suit]
        forcing: round if not passed_hand and rho.last != X
      - call: 2x
        when: supports(x) and 6 <= as_support(x) <= 10
        says: A raise, {as_support(x)} points in support
        tags: [raise, single_raise]
        agrees: x
      - call: 3x
        when: supports(x) and 11 <= as_support(x) <= 12 and (x in majors or 9+ hcp)
        says: A raise, {as_support(x)} points in support
        tags: [raise, invitation]
        agrees: x
      - call: 4x
        when: supports(x) and 13 <= as_support(x) <= 16 and (x in majors or 9+ hcp)
        says: A raise, {as_support(x)} points in support
        tags: [raise]
        agrees: x
      # Chapter 3-1 allows a bold raise when they have taken the room.
      - call: cheapest x
        up_to: 5D
        when: >-
          overcalled and call.level >= 3 and supports(x) and 8-12 as_support(x)
          and (5+ x or x in majors and (shortest_length <= 1 or 10+ as_support(x))) and worth_competing(call)
        says: A raise, {as_support(x)} points in support
        tags: [raise]
        agrees: x
      # Ruling: too few high cards for three of a minor make a single raise, whatever the points.
      - call: 2x
        when: x in minors and supports(x) and as_support(x) >= 11 and hcp <= 8
        says: A shapely raise, with few high cards
        tags: [raise, single_raise]
        agrees: x
      - call: 1S
        when: x == H and chosen(S)
        says: Four or more spades
        tags: [new_suit]
        forcing: round if not passed_hand
      # Ruling: a hand that is too strong for all of these bids its best side suit, however poor.
      - call: cheapest y
        for: {y: minors}
        up_to: 3D
        when: 3+ y and makeshift(y, x)
        says: Perhaps only three {y}, in a hand too strong for other bids
        tags: [new_suit]
        forcing: round
      - call: cheapest y
        for: {y: majors}
        up_to: 3S
        when: 4+ y and makeshift(y, x)
        says: Four or more {y}, normally in a hand of average strength or better
        tags: [new_suit]
        forcing: round
      - call: 1NT
        when: (x == C or overcalled) and 8-12 hcp and semi_balanced and their_suits_guarded
        says: Fairly balanced, {hcp} high-card points
        tags: [notrump_response, natural_1nt]
      - call: 1NT
        when: x != C and not overcalled and 5-12 hcp
        says: The negative response, {hcp} high-card points
        tags: [negative_1nt]
      # Ruling: 1NT over 1♣ needs 8 points, so with 6 or 7 even four clubs are a raise.
      - call: 2C
        when: x == C and five_card_majors and 4 clubs and 6-7 hcp
        says: A raise, {as_support(x)} points in support
        tags: [raise, single_raise]
        agrees: C
      # Ruling: with no side suit at all, the strong raise has to guess the contract.
      - call: 6x
        when: supports(x) and as_support(x) >= 17 and 2+ aces and slam_values(x)
        says: The values for a slam in {x}
        tags: [signoff]
        agrees: x
      - call: 3NT
        when: x in minors and supports(x) and as_support(x) >= 17 and semi_balanced and their_suits_guarded
        says: Too strong for a raise, with no other suit
      - call: game x
        when: supports(x) and as_support(x) >= 17 and 8+ hcp
        says: Too strong for a raise, with no other suit
        agrees: x
      # Above the three level a new suit needs the strength of a jump shift.
      - call: cheapest y
        for: {y: [D, C]}
        up_to: 4D
        when: call.level == 4 and unbid(y) and 5+ y and longest(y) and biddable(y) and 16+ hcp
        says: Five or more {y}, with the values for a jump shift
        forcing: round
      - call: P
        when: rho.last == P and hcp <= 5
        says: Too weak to respond, {hcp} high-card points

examples:
  - {hand: A42.43.Q2.AKQJT6, auction: 1C P, call: 3NT}
  - {hand: AK4.AQ72.KQ8542.-, auction: 1S 4C, call: 4D}
  - {hand: A762.JT73.432.K8, auction: 1C P, call: 1H}
  - {hand: A7632.KJ732.4.82, auction: 1C P, call: 1S}
  - {hand: KQ9.A64.QJ72.Q32, auction: 1H P, call: 2NT, options: {five_card_majors: true}}
  - {hand: KQ9.A64.QJ72.Q32, auction: 1H P, call: 3NT, options: {limit_2nt: true}}
  - {hand: 92.64.KQJ732.832, auction: 1S P, call: 2D}
  - {hand: K832.Q964.973.Q7, auction: 1S P, call: 2S}
  - {hand: K832.Q964.973.Q7, auction: 1S 2H, call: 2S}
  - {hand: K832.Q964.973.Q7, auction: 1S 3C, call: P}
  - {hand: K8432.A9643.3.Q7, auction: 1S P, call: 4S}
  - {hand: K8432.A96.3.8732, auction: 1S P, call: 3S}
  - {hand: K9.KT74.T854.J92, auction: 1S P, call: 1NT}
  - {hand: K4.KQJT87.AKJ.63, auction: 1S P, call: 3H}
  - {hand: K94.KT74.A85.J92, auction: 1S X, call: XX}
  - {hand: K94.KT74.Q85.J92, auction: 1S 1NT, call: X}
  - {hand: 943.T742.Q85.J92, auction: 1D P, call: P}
  - {hand: Q32.K43.Q97.Q872, auction: 1C P, call: 1NT}
  - {hand: K6.KJ6543.T8.976, auction: 1H 2S, call: 3H}
  - {hand: J62.653.K98752.8, auction: 1C P, call: P}
