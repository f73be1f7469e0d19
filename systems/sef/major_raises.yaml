# yaml-language-server: $schema=../sheet.schema.json
# The raises of a major, and what follows them. Splinters and Drury come first. HLD points are dummy_points.
name: Responding to one of a suit
define:
  # A hand with more, but too few high cards for a new suit at the two level, has no other raise.
  limit_raise_points(M): 11-12 dummy_points(M) or 13+ dummy_points(M) and not two_level_values

sections:
  - title: The raise of 3NT
    after: one_suit:M
    if: not passed_hand
    replaces: calls
    rules:
      - call: 3NT
        when: 4+ M, 13-15 dummy_points(M), 2+ shortest_length
        says: Four or more {M} and no singleton, {dummy_points(M)} points in support
        tags: [game_raise]
        artificial: true
        forcing: game
        agrees: M

  - title: Raising a major
    after: one_suit:M
    rules:
      - call: 4M
        when: hcp <= 9, not balanced, 5+ M and 6+ dummy_points(M) or 4 M and 13+ dummy_points(M)
        says: Weak in high cards, with shape and usually five trumps
        tags: [signoff]
        agrees: M
      - call: 2NT
        when: not passed_hand, 3 M, limit_raise_points(M)
        says: A limit raise, with three {M} and usually 11-12 points in support
        tags: [notrump_raise]
        artificial: true
        forcing: round
        agrees: M
      - call: 3M
        when: 3+ M, limit_raise_points(M)
        says: A limit raise, usually with four or more {M} and 11-12 points in support
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: 3+ M, 6-10 dummy_points(M) or passed_hand and 11+ dummy_points(M) and hcp <= 7
        says: Three or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M

  - title: After the raise of 2NT
    after: one_suit:M notrump_raise (P|X)
    rules:
      - call: 4M
        when: 14+ hcp or 15+ total_points or 13+ total_points and game_gains(M, 0)
        says: Accepts
      - call: 3M
        says: Declines
        tags: [signoff]

  - title: After the raise of 3NT
    after: one_suit:M game_raise (P|X)
    rules:
      - call: 4M
        says: To play

  - title: Raising on to keep them out
    after: one_suit:M single_raise:2M (P)
    replaces: calls
    rules:
      - call: 3M
        when: 7+ M, not worth_a_try(M)
        says: Long {M}, to keep them out. Not an invitation
        tags: [signoff]

  - title: Trying for game with 2NT
    after: one_suit:M single_raise:2M (P)
    rules:
      - call: 2NT
        when: >-
          15+ total_points, worth_a_try(M), not game_sure_in(M),
          balanced or not any(needs_help(s) for s in suits if s != M)
        says: A general try for game in {M}
        tags: [general_try, invitation]
        artificial: true
        forcing: round

  - title: Answering the general try
    after: general_try (P|X)
    rules:
      - call: game trump
        when: 9+ dummy_points(trump) or 8 dummy_points(trump) and game_gains(trump, 0)
        says: Accepts
      - call: cheapest trump
        says: Declines
        tags: [signoff]

  - title: The delayed raise
    after: [one_suit:M new_suit second_suit|notrump_rebid (P), one_suit:M two_over_one suit_rebid (P)]
    if: not passed_hand and level <= 2
    replaces: calls
    priority: 2
    rules:
      - call: 3M
        when: 3+ M, 16+ dummy_points(M) or 13+ hcp and partner.hcp.min >= 15
        says: Three or more {M}, with a slam in mind
        forcing: game
        agrees: M
      - call: 4M
        when: 3+ M, 13+ dummy_points(M)
        says: Three or more {M}, {dummy_points(M)} points in support
        agrees: M

examples:
  - {hand: KQ762.KJ63.Q4.A8, auction: 1S P, call: 4S}
  - {hand: K83.Q96.Q732.874, auction: 1S P, call: 2S}
  - {hand: K83.A96.KJ32.874, auction: 1S P, call: 2NT}
  - {hand: K832.A96.KJ32.87, auction: 1S P, call: 3S}
  - {hand: KQ83.A96.KJ32.87, auction: 1S P, call: 3NT}
  - {hand: KQ83.A962.KJ32.7, auction: 1S P, call: 4C}
  - {hand: KQ8.A96.KQ432.87, auction: 1S P, call: 2D}
  - {hand: K83.A96.KJ32.874, auction: P P 1S P, call: 2C}
  - {hand: AQJ62.K84.Q73.74, auction: 1S P 2NT P, call: 3S}
  - {hand: AQJ62.K84.AQ3.74, auction: 1S P 2NT X, call: 4S}
  - {hand: AQJ62.K84.Q73.74, auction: 1S P 3NT P, call: 4S}
  - {hand: AQJ62.KJ4.AQ3.74, auction: 1S P 2S P, call: 2NT}
  - {hand: K83.Q96.KJ32.874, auction: 1S P 2S P 2NT P, call: 4S}
  - {hand: KQ8.A96.KJ432.87, auction: 1S P 2D P 2S P, call: 4S}
  - {hand: KQ8.A96.AKJ32.87, auction: 1S P 2D P 2S P, call: 3S}
