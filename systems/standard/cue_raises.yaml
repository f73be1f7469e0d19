# yaml-language-server: $schema=../sheet.schema.json
# Over their overcall the cue-bid is a limit raise or better, and the jump raise is weak. The other
# responses are those of interference.yaml.
include: [terms.yaml]

replaceable: [limit_raise_values]

define:
  limit_raise_values(x): >-
    11+ dummy_points(x) and 8+ hcp if x in majors else 11+ hcp or 10 hcp and support(x)
  one_notrump_will_do(m): level == 1 and balanced and 4 m and hcp <= 11 and their_suits_guarded

sections:
  - title: The cue-bid raise of a major
    after: one_suit:M (1S..2H:y)
    if: not rho.artificial
    replaces: calls
    rules:
      - call: cheapest y
        when: 3+ M, limit_raise_values(M), length(M) <= 4 or balanced or 10+ hcp
        says: A limit raise of {M}, or better
        tags: [limit_cue]
        artificial: true
        forcing: round
        agrees: M
      - call: jump M
        up_to: 3S
        when: >-
          4 M or 5+ M and balanced, 2-6 hcp or 7 hcp and not balanced,
          dummy_points(M) >= (6 if vulnerable else 4), dummy_points(M) <= 9
        says: Weak, with four or more {M}
        tags: [preempt]
        agrees: M

  - title: The cue-bid raise of a minor
    after: one_suit:m (1D..2C:y)
    if: not rho.artificial
    replaces: calls
    rules:
      - call: cheapest y
        when: >-
          4+ m and limit_raise_values(m) and not one_notrump_will_do(m)
          or 13+ hcp and 3 m and length(y) <= 4 or 19+ hcp
        says: A limit raise of {m} or better, or a game force with no natural bid
        tags: [limit_cue]
        artificial: true
        forcing: round
      - call: 3m
        when: 5+ m, 3-7 hcp, not balanced or not vulnerable, 5+ dummy_points(m), not unbid_major
        says: Weak, with five or more {m}
        tags: [preempt]
        agrees: m

  - title: Answering the cue-bid raise of a major
    after: one_suit:M (bid) limit_cue (any)
    rules:
      - call: 4M
        when: own_points + partner_low(M) >= game_total(M) or not balanced and game_on_balance(M)
        says: To play
      - call: 3M
        when: ours or 6+ M
        says: A minimum
        tags: [cue_declined]

  - title: Answering the cue-bid raise of a minor
    after: one_suit:m (bid) limit_cue (P|X)
    rules:
      - call: 3NT
        when: their_suits_guarded, game_sure or hcp + partner.hcp.low >= game_total(NT) - 1
        says: To play, with their suit stopped
      - call: 2NT
        when: their_suits_guarded, notrump_hand
        says: A minimum, with their suit stopped
        tags: [cue_declined]
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: unbid(z), 3+ z, guard(z), game_sure
        says: A stopper in {z}, and the values for game
        artificial: true
        forcing: game
      - call: 3m
        says: No stopper, and not enough to insist on game
        tags: [cue_declined]

  - title: Opener has declined the cue-bid raise
    after: one_suit:x (bid:y) limit_cue (any) cue_declined (P|X)
    when: not slam_values(x)
    rules:
      - call: 4x
        when: x in majors, 13+ dummy_points(x), hcp + partner.hcp.high >= 23
        says: To play
      - call: 3NT
        when: x in minors, game_hand, their_suits_guarded
        says: To play
      - call: 3x
        when: x in minors, not game_hand, not balanced
        says: No game
        tags: [signoff]

examples:
  - {hand: K83.A96.KJ32.874, auction: 1S 2C, call: 3C}
  - {hand: K832.96.Q8732.74, auction: 1S 2C, call: 3S}
  - {hand: K83.Q96.Q732.874, auction: 1S 2C, call: 2S}
  - {hand: 83.A96.KQJ32.J74, auction: 1D 1S, call: 2S}
  - {hand: 83.962.KQ8732.74, auction: 1D 1S, call: 3D}
  - {hand: AQJ62.K84.Q73.74, auction: 1S 2C 3C P, call: 3S}
  - {hand: AQJ62.K84.AJ7.43, auction: 1S 2C 3C P, call: 4S}
  - {hand: K83.A96.AKJ2.874, auction: 1S 2C 3C P 3S P, call: 4S}
  - {hand: KJ2.K84.A974.Q83, auction: 1D 1S 2S P, call: 2NT}
