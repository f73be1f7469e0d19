# yaml-language-server: $schema=../sheet.schema.json
# The raises of a major, and the strong responses. Jacoby 2NT comes before these.
include: [standard/responses]

define:
  no_side_suit(x): not any(5+ s and good_suit(s) for s in suits if s != x)

sections:
  - title: Raising a major
    after: one_suit:M
    rules:
      - call: 4M
        when: 5+ M and hcp <= 9 and not balanced and 6+ dummy_points(M)
        says: Weak, with five or more trumps and shape
        tags: [signoff]
        agrees: M
      - call: 3M
        when: >-
          3+ M, 11-12 dummy_points(M) or 10 hcp and 4+ M or passed_hand and 13+ dummy_points(M),
          not (3 M and 4+ spades and M == H and not passed_hand)
        says: A limit raise, with three or more {M}
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: 3+ M and 6-10 dummy_points(M)
        says: Three or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M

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
  - {hand: K83.Q96.Q732.874, auction: 1S P, call: 2S}
  - {hand: K83.A96.KJ32.874, auction: 1S P, call: 3S}
  - {hand: KJ3.AQ6.K732.J87, auction: 1C P, call: 2NT}
  - {hand: AKQ932.A6.K73.K7, auction: 1D P, call: 2S}
