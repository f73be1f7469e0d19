# yaml-language-server: $schema=../sheet.schema.json
# The jump shift, and the forcing notrump responses.
sections:
  - title: Strong responses
    after: one_suit:x
    if: not passed_hand
    rules:
      - call: jump y
        for: {y: [S, H, D, C]}
        when: >-
          hcp >= 17 and length(y) >= 5 and good_suit(y)
          and all(length(s) <= 3 for s in suits if s != x and s != y)
        says: A jump shift, with five or more good {y} and {hcp} HCP
        tags: [jump_shift]
        forcing: game
      - call: 3NT
        when: >-
          balanced, no_side_suit(x), not any(length(M) >= (5 if M < x else 4) for M in majors if unbid(M)),
          15-17 hcp and 2 x if x in majors else 16-18 hcp
        says: Balanced, {hcp} HCP
      - call: 2NT
        when: x in minors and balanced and 13-15 hcp and not unbid_major and no_side_suit(x)
        says: Balanced, {hcp} HCP, with no four-card major
        tags: [notrump_rebid]
        forcing: game

examples:
  - {hand: KJ3.AQ6.K732.J87, auction: 1C P, call: 2NT}
  - {hand: AKQ932.A6.K73.K7, auction: 1D P, call: 2S}
