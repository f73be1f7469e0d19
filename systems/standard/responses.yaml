# yaml-language-server: $schema=../sheet.schema.json
# New suits, raises of a minor and 1NT, in answer to one of a suit. A system puts its own raises of a major
# and its strong responses before these.
name: Responding to one of a suit
include: [terms.yaml]

define:
  # A hand worth only one bid shows its major first. Over 1♣ there is room for diamonds, up the line.
  minor_first(M): >-
    12+ hcp and any(unbid(m) and length(m) > length(M) for m in minors) or strain == C and diamonds_first(M)
  diamonds_first(M): diamonds > length(M) and (9+ hcp or 6+ diamonds) or 12+ hcp and 4 diamonds and 4 M

sections:
  - title: New suits
    after: one_suit:x
    rules:
      - call: 1M
        for: {M: [H, S]}
        when: responding and 4+ M and better_major(M) and not minor_first(M)
        says: Four or more {M}, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 1D
        when: responding and 4+ diamonds and (clubs <= 4 or 5+ diamonds or 13+ hcp)
        says: Four or more diamonds, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 2NT
        when: passed_hand and balanced and 11+ hcp
        says: Balanced, {hcp} HCP
        tags: [invitation]
      - call: 2y
        for: {y: [H, D, C]}
        when: >-
          y < x and two_level_values and length(y) >= (5 if y == H or passed_hand else 4)
          and (x in majors or diamonds < 5 or hcp >= 13)
          and (length(y) >= 5 and longest(y) or y == C and clubs >= diamonds or y == D and diamonds > clubs)
        says: "{'Five' if y == H or passed_hand else 'Four'} or more {y}, and at least invitational values"
        tags: [new_suit, two_over_one]
        forcing: round if not passed_hand

  - title: Raising a minor
    after: one_suit:m
    rules:
      - call: 3m
        when: support(m) and hcp <= 12 and (11+ hcp or 10 hcp and not balanced)
        says: A limit raise, with no four-card major
        tags: [limit_raise, invitation]
        agrees: m
      - call: 2m
        when: support(m), responding or shapely_raise(m), hcp <= 10, 5+ m or pattern != 4333
        says: Support for {m}, {hcp} HCP, with no four-card major
        tags: [single_raise]
        agrees: m

  - title: Responding without a suit to show
    after: one_suit:x
    rules:
      - call: 1NT
        when: 6+ hcp and (hcp <= 10 or passed_hand)
        says: "{hcp} HCP, with no raise and no suit to show at the one level"
        tags: [notrump_response]
      - call: cheapest m
        for: {m: minors}
        when: m != x and 11+ hcp and 3+ m and (call.level == 1 or two_level_values)
        says: Perhaps only three {m}, with {hcp} HCP and no better bid
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 6x
        when: support(x) and 2+ aces and slam_values(x)
        says: The points for a slam, and no other suit
        tags: [signoff]
        agrees: x
      - call: 3NT
        when: 13+ hcp, x in minors or length(x) <= 4
        says: "{hcp} HCP, with no other suit to show"

      # No hand with the values to respond passes, whichever conventions are added or dropped.
      - call: 4x
        when: x in majors, 4+ x, 12+ dummy_points(x)
        says: To play, with strength or with many trumps
        tags: [signoff]
        agrees: x
      - call: 1NT
        when: 11-12 hcp
        says: "{hcp} HCP, with no raise and no suit to show at the one level"
        tags: [notrump_response]
      - call: P
        says: Too weak to respond

examples:
  - {hand: AKQ9.T82.T7.QT98, auction: 1H P, call: 1S}
  - {hand: K8.Q964.Q732.874, auction: 1S P, call: 1NT}
  - {hand: K8.Q96.AQ732.K74, auction: 1S P, call: 2D}
  - {hand: KJ83.Q964.732.87, auction: 1C P, call: 1H}
  - {hand: KJ832.Q9642.7.87, auction: 1C P, call: 1S}
