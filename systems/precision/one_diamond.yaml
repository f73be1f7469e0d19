# yaml-language-server: $schema=../sheet.schema.json
# Responding to 1♦, which may be a doubleton.
name: Responding to one of a suit
include: [terms.yaml]

sections:
  - title: Responding to 1♦
    after: short_diamond
    rules:
      - call: 1M
        for: {M: [H, S]}
        when: 6+ hcp, 4+ M, better_major(M), hcp <= 12 or all(length(M) >= length(m) for m in minors)
        says: Four or more {M}, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: 2NT
        when: balanced, 12-13 hcp, not unbid_major
        says: Balanced, {hcp} HCP, inviting game
        tags: [invitation]
      - call: 3NT
        when: balanced, 14-16 hcp, not unbid_major
        says: Balanced, {hcp} HCP
      - call: 2m
        for: {m: [D, C]}
        when: 11+ hcp, 12+ hcp or not balanced, 4+ m, longest(m)
        says: Four or more {m}, usually five, and {hcp} HCP
        tags: [new_suit, strong_minor]
        alert: true
        forcing: round if not passed_hand
      - call: 3D
        when: 6+ diamonds or 5 diamonds and good_suit(D) and not semi_balanced, 3-9 hcp, not unbid_major
        says: Weak, with long diamonds, usually six
        tags: [preempt]
      - call: 1NT
        when: 8+ hcp
        says: "{hcp} HCP, with no four-card major"
        tags: [notrump_response]
      - call: P
        says: No game opposite 15 HCP

  - title: Opener's rebid after 1♦ and a two-level response
    after: [short_diamond strong_minor:y (P|X), short_diamond (bid) two_over_one:y (P|X)]
    replaces: all
    rules:
      - call: 4y
        when: y in majors, 3+ y, 15+ dummy_points(y)
        says: Support for {y}, and more than a minimum
        agrees: y
      - call: 3y
        when: y in majors, 3+ y
        says: Support for {y}, and a minimum
        tags: [invitation]
        agrees: y
      - call: 2M
        for: {M: [H, S]}
        when: unbid(M), 4 M, top_of_range
        says: Four {M}, and a maximum
        forcing: game
      - call: 2NT
        when: balanced, their_suits_guarded
        says: Balanced, {hcp} HCP
        tags: [notrump_rebid]
      - call: 3NT
        when: top_of_range, notrump_hand, all(guard(s) for s in suits if not we.named(s))
        says: A maximum, with the other suits stopped
      - call: 3C
        when: not theirs(C), 4+ clubs, y != D or 5+ clubs or top_of_range
        says: Four or more clubs
      - call: 3D
        when: y == C, 6+ diamonds, good_suit(D), top_of_range
        says: Six or more good diamonds, and a maximum
        forcing: game
      - call: cheapest D
        when: diamonds >= (4 if y == D else 5)
        says: Real diamonds, with nothing else to show
      - call: 3y
        when: 3+ y
        says: Support for {y}
      - call: 2NT
        says: No suit to show
        tags: [notrump_rebid]

  # The standard raises of a minor count on four cards opposite.
  - title: Raising diamonds over an overcall
    after: short_diamond (1H..3S)
    if: strain != NT and not rho.artificial
    replaces: calls
    rules:
      - call: 3D
        when: 5+ diamonds, hcp >= (10 if call.jump else 8)
        says: Five or more diamonds, {hcp} HCP
        tags: [limit_raise]
      - call: 2D
        when: 5+ diamonds, responding
        says: Five or more diamonds, {hcp} HCP
        tags: [single_raise]

  - title: They leave a double of 1♦ in
    after: short_diamond (P) P (X) P (P)
    rules:
      - call: 1M
        for: {M: [H, S]}
        when: diamonds <= 2, 4+ M, M == S or hearts >= spades
        says: Four or more {M}, running from the double
        tags: [weak]
      - call: 2C
        when: diamonds <= 2, 5+ clubs
        says: Five or more clubs, running from the double
        tags: [weak]

examples:
  - {hand: J873.A975.52.T52, auction: 1D P P X P P, call: 1H}
  - {hand: KJ83.Q964.732.87, auction: 1D P, call: 1H}
  - {hand: K83.Q96.KJ32.874, auction: 1D P, call: 1NT}
  - {hand: K83.AQ6.KJ32.874, auction: 1D P, call: 2NT}
  - {hand: K83.AQ6.KJ32.Q74, auction: 1D P, call: 3NT}
  - {hand: K8.A6.AQJ532.874, auction: 1D P, call: 2D}
  - {hand: 83.96.KQJ532.874, auction: 1D P, call: 3D}
  - {hand: 83.Q96.KJ32.8742, auction: 1D P, call: P}
  - {hand: 83.Q96.KJ32.J742, auction: 1D 1S, call: P}
  - {hand: AQ32.KJ4.98.QT97, auction: 1D P 2D P, call: 2NT}
