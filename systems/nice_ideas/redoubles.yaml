# yaml-language-server: $schema=../sheet.schema.json
# Chapters 1-3 and 3-1: after a redouble, which shows 10 high-card points. Opener may be waiting, so the
# redoubler does not let them play undoubled.
name: When they interfere
sections:
  - title: The redoubler speaks again
    after: one_suit:x (X) redoubled_opening (any) P (any)
    if: not ours and not doubled
    rules:
      - call: 4x
        when: x in majors and supports(x) and (13+ support_points(x) or level >= 3 and 12+ support_points(x))
        says: A raise, {support_points(x)} points in support
        agrees: x
      - call: 3x
        when: x in majors and supports(x) and (11+ support_points(x) or call.jump == 0)
        says: A raise, {support_points(x)} points in support
        tags: [invitation]
        agrees: x
      - call: X
        when: >-
          not (x in majors and supports(x))
          and (strain == NT or 4+ length(strain) or level >= 3 and 3 length(strain) and worth_doubling)
        says: Penalty
        tags: [penalty]
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 3S
        when: unbid(y) and 5+ y and longest(y) and not (x in majors and supports(x))
        says: Five or more {y}
        forcing: round
      - call: 3NT
        when: 13+ hcp and notrump_hand and their_suits_guarded
        says: To play
      - call: cheapest y
        for: {y: they.last_suit}
        up_to: 3S
        when: 13+ hcp
        says: A cue-bid, {hcp} high-card points
        artificial: true
        forcing: game
      - call: cheapest x
        up_to: 3D
        when: supports(x)
        says: A raise, {support_points(x)} points in support
        agrees: x
      - call: cheapest NT
        up_to: 2NT
        when: notrump_hand and their_suits_guarded
        says: A stopper, {hcp} high-card points
        tags: [invitation]
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 1S
        when: unbid(y) and 4+ y
        says: Four or more {y}
        forcing: round
      - call: cheapest x
        up_to: 2S
        when: 3+ x
        says: A raise, {support_points(x)} points in support
        agrees: x
      - call: X
        when: level >= 2 and 2+ length(strain)
        says: Penalty
        tags: [penalty]

examples:
  - {hand: 42.KQ43.A73.KJ72, auction: 1S X XX 2C P P, call: X}
  - {hand: KJ73.A4.KQ83.752, auction: 1S X XX 2H P P, call: 4S}
  - {hand: KJ73.A4.K983.752, auction: 1S X XX 2H P P, call: 3S}
  - {hand: K73.AJ4.KQ83.Q52, auction: 1S X XX 2H P P, call: 3NT}
