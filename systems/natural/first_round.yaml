# yaml-language-server: $schema=../sheet.schema.json
# The plainest openings, responses and rebids, for a system that has none of its own.
define:
  # The longest suit comes first: the higher of two long ones, and the cheaper of two short ones.
  next_suit(x): >-
    unbid(x) and 4+ x
    and all(length(x) > length(s) or length(x) == length(s) and (x > s or length(x) == 4)
            for s in suits if s != x and unbid(s))

sections:
  - title: Natural openings
    after: ""
    defer: true
    rules:
      - call: 1x
        for: {x: [S, H, D, C]}
        when: 13+ own_points, 10+ hcp, longest(x)
        says: An opening hand, longest in {x}

  - title: Natural first responses
    if: partner.opened and partner.bids == 1 and not me.acted and partner.last.level == 1 and level <= 2
    for: {x: partner.last_suit}
    defer: true
    rules:
      - call: 2x
        when: x in majors, has_fit(x), 6-10 raise_points(x)
        says: Support for {x}, and a minimum
        tags: [single_raise]
        agrees: x
      - call: 3x
        when: x in majors, has_fit(x), 11-12 raise_points(x)
        says: Invites game in {x}
        tags: [invitation]
        agrees: x
      - call: 1y
        for: {y: cheapest_first(suits)}
        when: 6+ hcp, next_suit(y) or hcp <= 11 and y in majors and unbid(y) and 4+ y and longest(y)
        says: Four or more {y}, with enough to respond
        forcing: round if not passed_hand
      - call: 1M
        for: {M: [H, S]}
        when: 6-11 hcp, unbid(M), 4+ M
        says: Four or more {M}, with enough to respond
        forcing: round if not passed_hand
      - call: 2y
        for: {y: cheapest_first(suits)}
        when: call.jump == 0, 10+ hcp, next_suit(y), y in minors or 5+ y
        says: Four or more {y}, and at least invitational values
        forcing: round if not passed_hand
      - call: 2x
        when: has_fit(x), 6-10 hcp
        says: Support for {x}, and a minimum
        tags: [single_raise]
        agrees: x
      - call: 1NT
        when: 6-10 hcp, their_suits_guarded
        says: "{hcp} HCP, with no raise and no suit to show"

  - title: Natural first rebids
    if: me.opened and me.bids == 1 and me.first_suit and ours and partner.last == last_bid and level == 1
    when: not major_fit, hcp <= 18
    defer: true
    rules:
      - call: 1M
        for: {M: [H, S]}
        when: unbid(M), 4+ M
        says: Four or more {M}
      - call: 1NT
        when: balanced, hcp <= 15, their_suits_guarded
        says: Fairly balanced, not strong
      - call: 2x
        for: {x: [H, D, C]}
        when: unbid(x), x < me.first_suit, 4+ x, 5+ length(me.first_suit), not balanced
        says: A second suit, not forcing
