# yaml-language-server: $schema=../sheet.schema.json
# Responding to 1♥ and 1♠. The forcing 1NT, Jacoby 2NT and splinters are conventions, and come before these.
name: Responding to one of a suit
include: [terms.yaml]

define:
  no_slam_interest(M): balanced, 5+ M or longest_length == 4, 12-14 hcp, 13-15 dummy_points(M), controls <= 5

redefine:
  # Opposite a limited opening a splinter may be stronger than usual, and only responder makes one.
  splinter_hand(M, x): 4+ M, 0-1 x, not has(king, x), 10-16 hcp, 14+ dummy_points(M), not me.opened

sections:
  - title: Raising a major
    after: one_suit:M
    rules:
      - call: 4M
        priority: 1                  # ahead of Jacoby 2NT, as opener is limited
        when: >-
          5+ M and hcp <= 9 and not balanced and 6+ dummy_points(M)
          or 3+ M and no_slam_interest(M)
        says: To play, weak with many trumps or as much as 14 HCP
        tags: [signoff]
        alert: true
        agrees: M
      - call: 3M
        when: >-
          4+ M or passed_hand and 3 M, 11+ dummy_points(M) or 10 hcp, hcp <= 11 or dummy_points(M) <= 12
        says: A limit raise, with {'three' if passed_hand else 'four'} or more {M}
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: 3+ M, 7-10 dummy_points(M) or 4+ M and 6 dummy_points(M) or hcp <= 7 and 11+ dummy_points(M)
        says: Three or more {M}, usually 7-10 points in support
        tags: [single_raise]
        agrees: M

  - title: One spade over one heart
    after: one_suit:1H
    rules:
      - call: 1S
        when: >-
          4+ spades, 8+ hcp or 6+ hcp and 5+ spades or 5+ hcp and 6+ spades,
          hcp <= 12 or all(spades >= length(m) for m in minors)
        says: Four or more spades, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand

  - title: A passed hand responds to a major
    after: one_suit:M
    if: passed_hand
    rules:
      - call: 2y
        for: {y: [H, D, C]}
        when: y < M, suit_to_bid(y), 10+ hcp or 8+ hcp and 6+ y
        says: Five or more {y}, {hcp} HCP, not forcing
        tags: [new_suit, two_over_one]

  - title: Too weak for game opposite a limited opening
    after: one_suit:M
    rules:
      - call: 1NT
        when: 8+ hcp, passed_hand or not game_force_values(M)
        says: "{hcp} HCP, with no raise and no suit to show at the one level"
        tags: [notrump_response]
      - call: P
        when: hcp <= 7
        says: No fit, and no game opposite 15 HCP

examples:
  - {hand: K83.Q96.K732.874, auction: 1S P, call: 2S}
  - {hand: K832.A9.KJ32.874, auction: 1S P, call: 3S}
  - {hand: K83.A96.KJ32.874, auction: 1S P, call: 1NT}
  - {hand: KQ83.A96.KJ32.74, auction: 1S P, call: 4S}
  - {hand: KQ83.A96.AKJ2.74, auction: 1S P, call: 2NT}
  - {hand: AQ74.KJ83.5.AJ62, auction: 1S P, call: 4D}
  - {hand: 83.Q962.KQ32.874, auction: 1S P, call: P}
  - {hand: 83.KQ62.KQ32.Q74, auction: 1S P, call: 1NT}
  - {hand: 83.K96.AQJ32.K74, auction: 1S P, call: 2D}
