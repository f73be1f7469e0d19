# yaml-language-server: $schema=../sheet.schema.json
# Part 3 of the manual is principles, many of which `natural` carries out. These are the later auctions that
# have no chapter of their own, and hands that show the principles at work.
name: Later rounds
sections:
  - title: Three-card support after a 2NT rebid
    after: one_suit:M new_suit notrump_rebid:2NT
    rules:
      - call: 3M
        when: length(M) == 3 and not has_fit(M) and game_values(NT) and not slam_chance(NT)
        says: Three {M}, offering a choice of games
        forcing: game
        then:
          - call: 4M
            when: 5+ M
            says: Five or more {M}
            agrees: M
          - call: 3NT
            says: Only four {M}

  # Ruling: with an opening opposite an opening, responder does not let their preempt play in peace.
  - title: They preempt over our opening
    after: one_suit (3C..4D)
    when: not slam_sure(NT)
    rules:
      - call: 3NT
        when: 12+ hcp and their_suits_guarded and notrump_hand and length(strain) <= 3
        says: To play
      - call: X
        when: length(strain) >= 3 and worth_doubling or 12+ hcp and longest_length <= 5
        says: Penalty
        tags: [penalty]

  # Ruling: most openings in a major have five cards, so three are enough to compete.
  - title: Competing with three cards in opener's major
    after: one_suit:M ...
    if: >-
      partner.opened and not ours and not doubled and (me.acted or balancing)
      and not we.said(redoubled_opening)
    rules:
      - call: cheapest M
        up_to: 3S
        when: >-
          not game_values(M) and not worth_doubling
          and (5+ M and 5+ support_points(M) or has_fit(M) and worth_competing(call)
               or 3 M and 6+ hcp and not me.named(M) and length(strain) <= 3 and worth_competing(call))
        says: Support for {M}
        agrees: M

  - title: Game with three cards in opener's major
    after: one_suit:M (any) new_suit (any) P (any)
    if: not ours and not doubled
    rules:
      - call: 4M
        when: >-
          3+ M and (game_values(M) or 13+ support_points(M) and gain_by(call) >= 0)
          or has_fit(M) and call.jump == 0 and worth_competing(call)
        says: To play
        agrees: M

  # Ruling: the manual has no responses to a preempt. Support brings in the long suit at notrump.
  - title: Notrump opposite a preempt in a minor
    after: preempt:3m
    rules:
      - call: 3NT
        when: >-
          all_suits_guarded and not slam_values(m) and not any(6+ s for s in majors)
          and (3+ m and 15+ hcp and 3+ quick_tricks or 2+ m and 18+ hcp or game_values(NT))
        says: To play

  - title: No support for a repeated strong two
    after: strong_two:M (any) positive (any) 3M
    rules:
      - call: 3NT
        when: not has_fit(M) and (all_suits_guarded or notrump_hand) and longest_length <= 6 and hcp <= 11
        says: To play

  - title: Responder repeats a five-card major over 1NT
    after: one_suit new_suit:1M notrump_rebid:1NT
    rules:
      - call: 2M
        when: >-
          length(M) >= 5 and not balanced and (M == H or hearts < 4)
          and not game_chance(M) and not game_chance(NT)
        says: Five or more {M}, to play
        tags: [signoff]

examples:
  # The fourth suit, and the three-card support that it finds.
  - {hand: AKT9.K7.QJ32.Q42, auction: 1H P 1S P 2C P, call: 3NT}
  - {hand: AKT96.K7.932.A42, auction: 1H P 1S P 2C P, call: 2D}
  # Chapter 2-5: a penalty double.
  - {hand: A2.KJ97.AK32.432, auction: 1S 3H, call: X}
  # With only four hearts, opener goes back to notrump.
  - {hand: A32.AQ43.KQ97.87, auction: 1H P 2C P 2NT P 3H P, call: 3NT}
  # Four cards support a second suit, though it may be one of three.
  - {hand: 2.J943.KQJ984.84, auction: 1S P 2D P 3H P, call: 4H}
  # Partner has doubled for a penalty.
  - {hand: AKQT73.52.Q93.T7, auction: 1S 1NT X P, call: P}
  # Calls outside the system.
  - {hand: K874.J95.A432.62, auction: 1S P 3S P 4NT P 5D P 5H P, call: 5S}
  - {hand: K83.Q9642.873.72, auction: 1NT P 2D X P P, call: 2H, options: {jacoby: true}}
  # 15 and 10 make 25.
  - {hand: 92.963.KQJ87.A65, auction: 1S P 2D P 2NT P, call: 3NT}
  # A jump in responder's major offers a choice of games, and a doubleton chooses notrump.
  - {hand: KT8.AJ.JT82.KQ54, auction: 1D P 1H P 1NT P 3H P, call: 3NT}
  - {hand: QJ42.KQ8.QJ842.9, auction: 1H P 2D X P 3C, call: 3H}
  - {hand: KJ2.KQ8.AQ842.93, auction: 1H P 2D 3C P P, call: 4H}
