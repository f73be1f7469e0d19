# yaml-language-server: $schema=../sheet.schema.json
# Responding to one of a suit. Raises and notrump are limit bids. Jacoby 2NT and splinters come before these.
name: Responding to one of a suit
include: [standard/terms]

define:
  two_level_values: 10+ hcp or 9 hcp and any(6+ s or 5 s and good_suit(s) for s in suits if unbid(s))
  limit_values(x): 10+ hcp or 8+ hcp and 11+ dummy_points(x)
  side_shortage(x): any(length(s) <= 1 or 2 s and not stopper(s) for s in suits if s != x)

  # A hand worth only one bid shows its major before a longer minor, unless 1♦ leaves room for both.
  longer_minor(M): >-
    any(unbid(m) and length(m) > length(M) for m in minors) and 12+ hcp
    or strain == C and diamonds > length(M) and (9+ hcp or 6+ diamonds)

sections:
  - title: Raising a major
    after: one_suit:M
    rules:
      - call: 4M
        when: hcp <= 9, 5+ M and not balanced and 6+ dummy_points(M) or 4 M and 13+ dummy_points(M)
        says: Weak and shapely, usually with five trumps
        tags: [signoff]
        agrees: M
      - call: 3M
        when: 4+ M, limit_values(M), hcp <= 12
        says: A limit raise, with four or more {M}
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: >-
          hcp <= 9, 4+ M and 4+ hcp and 6+ dummy_points(M)
          or 3 M and responding and side_shortage(M) and spades <= 3 and not two_level_values
        says: "{hcp} HCP, with four {M} or with three and a short suit"
        tags: [single_raise]
        agrees: M

  - title: Jump shifts
    after: one_suit:x
    if: not passed_hand
    rules:
      - call: jump y
        when: 16+ hcp, 5+ y, good_suit(y), all(length(s) <= 3 for s in suits if s != x and s != y)
        says: A jump shift, with five or more good {y} and {hcp} HCP
        tags: [jump_shift]
        forcing: game

  - title: Limit bids over a minor
    after: one_suit:m
    when: not unbid_major
    rules:
      - 3NT: balanced, 13-15 hcp, no_side_suit(m); Balanced, {hcp} HCP, with no four-card major
      - call: 2NT
        when: balanced, 10-12 hcp, no_side_suit(m), length(m) <= 3 or 4 m and others_guarded
        says: Balanced, {hcp} HCP, with no four-card major
        tags: [invitation]
      - call: 3m
        when: 4+ m, 10-12 hcp or 9 hcp and 5+ m and shortest_length <= 1
        says: A limit raise, with no four-card major
        tags: [limit_raise, invitation]
        agrees: m
      - call: 2m
        when: 4+ m, responding or shapely_raise(m), hcp <= 9, longest(m), pattern != 4333 or hcp <= 7
        says: Support for {m}, {hcp} HCP, with no four-card major
        tags: [single_raise]
        agrees: m

  - title: New suits
    after: one_suit:x
    rules:
      - call: 1M
        for: {M: [H, S]}
        when: responding, 4+ M, better_major(M), not longer_minor(M)
        says: Four or more {M}, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 1D
        when: responding, 4+ diamonds
        says: Four or more diamonds, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand
      - 2NT: passed_hand, balanced, 11+ hcp, hearts <= 4; Balanced, {hcp} HCP [tag invitation]
      - call: 2H
        when: x == S, two_level_values, 5+ hearts, longest(H) or hcp <= 11
        says: Five or more hearts, {hcp} HCP
        tags: [new_suit, two_over_one]
        forcing: round if not passed_hand
      - call: 2m
        for: {m: [D, C]}
        when: >-
          m < x, two_level_values, 4+ m,
          m == C or diamonds > clubs or 5+ diamonds and diamonds == clubs
        says: Four or more {m}, {hcp} HCP
        tags: [new_suit, two_over_one]
        forcing: round if not passed_hand

  - title: Responding without a suit to show
    after: one_suit:x
    rules:
      - call: cheapest m
        for: {m: minors}
        when: m < x, 10+ hcp, 3+ m
        says: Perhaps only three {m}, with {hcp} HCP and no better bid
        tags: [new_suit, two_over_one]
        forcing: round if not passed_hand
      - call: 1D
        when: 10+ hcp, 3 diamonds
        says: Perhaps only three diamonds, with {hcp} HCP and no better bid
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 1NT
        when: 6-9 hcp or passed_hand and 10+ hcp
        says: "{hcp} HCP, with no raise and no suit to show at the one level"
        tags: [notrump_response]
      - 6x: 5+ x, 2+ aces, slam_values(x); The points for a slam, and no other suit [tag signoff, agrees x]
      - call: 3NT
        when: 13+ hcp
        says: "{hcp} HCP, with no other suit to show"
      - P: otherwise; Too weak to respond

examples:
  - {hand: K843.Q96.Q73.874, auction: 1S P, call: 2S}
  - {hand: K83.6.Q7432.Q874, auction: 1S P, call: 2S}
  - {hand: K83.Q96.Q732.874, auction: 1S P, call: 1NT}
  - {hand: K843.A96.KJ3.874, auction: 1S P, call: 3S}
  - {hand: K83.A96.KJ32.874, auction: 1S P, call: 2D}
  - {hand: K83.AQ96.Q32.874, auction: 1S P, call: 2C}
  - {hand: K8432.6.QJ732.87, auction: 1S P, call: 4S}
  - {hand: KQ83.A96.KJ32.74, auction: 1S P, call: 2NT}
  - {hand: 83.962.AQJ73.Q74, auction: 1S P, call: 2D}
  - {hand: KJ3.AQ6.J732.987, auction: 1C P, call: 2NT}
  - {hand: KJ3.AQ6.K732.J87, auction: 1C P, call: 3NT}
  - {hand: 83.A96.K732.KJ74, auction: 1C P, call: 3C}
  - {hand: AKQ932.A6.K73.87, auction: 1D P, call: 2S}
  - {hand: KJ83.96.73.AQ874, auction: 1H P, call: 1S}
