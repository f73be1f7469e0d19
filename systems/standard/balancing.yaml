# yaml-language-server: $schema=../sheet.schema.json
# Our first action when a pass would end the auction. Partner is marked with some points, so every call may be
# about a king lighter, and partner takes that off again.
include: [terms.yaml]

define:
  balancing_notrump_max: 15

  # A double of their partscore needs 8 HCP if they have a fit, and an opening if not. It needs one more when
  # vulnerable, and one more when it drives us to the three level.
  balancing_double: >-
    (12 if they.length(strain).mean < 7.8 else 10 if they.first_bid == 1NT else 8)
    + (1 if vulnerable else 0) + (1 if strain == S else 0)

sections:
  - title: Balancing over an opening
    after: (1x) P
    rules:
      - call: 2NT
        when: balanced and 19-21 hcp and their_suits_guarded
        says: Balanced, {hcp} HCP
        tags: [notrump]
      - call: jump y
        for: {y: [S, H, D, C]}
        when: 6+ y and good_suit(y) and 12-15 hcp
        says: Six or more good {y}, {hcp} HCP
        tags: [strong_jump]
      - call: X
        when: 16+ hcp or balanced and hcp > balancing_notrump_max
        says: Takeout, and perhaps light
        tags: [takeout, takeout_double, light]
      - call: cheapest M
        for: {M: [S, H]}
        when: overcall_suit(M) and total_points >= 5 + 2 * call.level and 6+ hcp
        says: Five or more {M}, and perhaps light
        tags: [overcall, light]
      - call: X
        when: takeout_shape and takeout_points >= 10 and 8+ hcp and longest_length <= 5
        says: Takeout, and perhaps light
        tags: [takeout, takeout_double, light]
      - call: 1NT
        when: balanced, 10 <= hcp <= balancing_notrump_max, their_suits_guarded or 3+ x and 12+ hcp
        says: Balanced, {hcp} HCP
        tags: [notrump, one_notrump]
      - call: cheapest m
        for: {m: [D, C]}
        when: >-
          overcall_suit(m) and length(x) <= 4 and total_points >= 6 + 2 * call.level
          and hcp >= (9 if spades <= 2 else 8)
        says: Five or more {m}, and perhaps light
        tags: [overcall, light]
      - call: X
        when: 11+ hcp and length(x) <= 3
        says: Takeout, and perhaps light
        tags: [takeout, takeout_double, light]
      - call: cheapest M
        for: {M: [H, S]}
        up_to: 1S
        when: length(M) == 4 and good_suit(M) and 9+ hcp and length(x) <= 3
        says: Four good {M}, for want of a better call
        tags: [overcall, light]
      - call: P
        says: Too weak, or too long in their suit

  # When they stop low in a fit, we have one too, and about half the points.
  - title: Balancing when they stop low
    if: >-
      balancing and not we.acted and they.bids >= 2 and they.first_bid <= 1NT
      and strain != NT and level == 2 and they.hcp.mean <= 24
    rules:
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: >-
          overcall_suit(y) and (y in majors or not takeout_shape)
          and (length(strain) <= 2 or 3 length(strain) and (call.level == 2 and fair_suit(y) or 11+ hcp))
          and (call.level == 2 or 6+ y or good_suit(y))
          and total_points >= 2 * call.level + (4 if they.length(strain).low >= 8 else 6)
        says: Five or more {y}, and perhaps light
        tags: [overcall, light]
      - call: X
        when: takeout_shape, length(strain) <= 2, suits_of_theirs <= 2, hcp >= balancing_double
        says: Takeout, and perhaps light
        tags: [takeout, takeout_double, light]

  - title: A delayed takeout double
    after: (1x) P (1y) P (2y)
    rules:
      - call: X
        when: >-
          hcp >= 13 and length(y) <= 1 and all(length(s) >= 3 for s in suits if s != y)
          and longest_length <= 5
        says: Takeout of {y}, with too many {x} to double before
        tags: [takeout]

examples:
  - {hand: 3.AQ95.AJ84.KJ72, auction: 1D P 1S P 2S, call: X}
  - {hand: KJ832.96.K73.874, auction: 1D P P, call: 1S}
  - {hand: KJ83.Q964.7.K874, auction: 1D P P, call: X}
  - {hand: KJ8.Q96.AJ73.J74, auction: 1D P P, call: 1NT}
  - {hand: KJ83.9.QT73.K874, auction: 1H P 2H P P, call: X}
