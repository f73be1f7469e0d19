# yaml-language-server: $schema=../sheet.schema.json
# Where the weak notrump departs from the standard chapter: slam tries, and natural bidding over interference.
name: After a notrump opening
include: [standard/notrump]

define:
  slam_try(x): 6+ x and longest(x) and good_suit(x) and 17+ total_points and 15+ hcp

sections:
  - title: Slam tries in a long suit
    after: one_notrump_opening
    replaces: calls
    priority: 1                      # ahead of the transfers
    rules:
      - call: 3x
        when: slam_try(x), second_length <= 3 or x in minors and not unbid_major, total_points <= 20
        says: Six or more {x}, with a slam in mind
        tags: [slam_try]
        forcing: game

  - title: Answering the slam try
    after: slam_try:x (P|X)
    priority: 1
    rules:
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 4H
        when: 3+ x or 1+ top_honours(x), 13+ hcp, 4+ controls, has(ace, y), call < game(x)
        says: Support for {x}, a good hand and the ace of {y}
        tags: [control]
        artificial: true
        forcing: round
        agrees: x
      - 4x: x in majors, 3+ x or 1+ top_honours(x); Support for {x} [agrees x]
      - 3NT: otherwise; No wish for a slam

  - title: Our 1NT is doubled
    after: one_notrump (X)
    replaces: all
    priority: 1                      # Stayman and transfers are off
    rules:
      - call: 4M
        when: not theirs(M), 6+ M, total_points + partner.hcp.low >= 25
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - XX: hcp + partner.hcp.low >= 22; Strong, with {hcp} HCP [tag strong_redouble]
      - call: 2x
        for: {x: [S, H, D, C]}
        when: not theirs(x), longest(x), 6+ x or 5 x and (hcp + partner.hcp.low <= 19 or not balanced)
        says: To play, usually with five or more {x}
        tags: [signoff]
      - call: 2x                     # the lower of two suits, which leaves room to try the other
        for: {x: [C, D, H]}
        when: we.opened, 4 x, 4 second_length, hcp <= 4
        says: To play, usually with five or more {x}
        tags: [signoff]
      - P: otherwise; Nothing to say

  - title: Doubled again in a four-card suit
    after: one_notrump_opening (X) signoff:2x (X|P) P (X|P)
    if: doubled
    rules:
      - XX: 4 x; SOS, asking for another suit [tag sos, forcing]

  - title: They run from the redouble
    after: one_notrump (X) strong_redouble (2C..3S)
    rules:
      - X: 4+ length(strain) or 3 length(strain) and 5+ hcp(strain); Penalty [tag penalty]
      - P: otherwise; Leaves the decision to partner

  - title: The redoubler hunts a penalty
    after: [one_notrump (X) strong_redouble (P) P (2C..2S), one_notrump (X) strong_redouble (2C..2S) P (P)]
    rules:
      - X: 4+ length(strain) or 3 length(strain) and 3+ hcp(strain); Penalty [tag penalty]

  - title: Competing over their overcall of 1NT
    after: one_notrump_opening (2C..2H)
    replaces: calls
    rules:
      - call: 2x
        for: {x: [S, H, D]}
        when: not theirs(x), rho.length(x).min <= 3, longest(x), 5+ x and 6+ hcp or 6+ x and 4+ hcp
        says: To play, with five or more {x}
        tags: [weak]

  - title: The balance of points over their overcall
    after: one_notrump_opening (2C..2S)
    if: not rho.artificial
    rules:
      - call: X
        when: >-
          10-12 hcp, spades <= 4, hearts <= 4, 2+ hcp(strain),
          4+ length(strain) or 3 length(strain) and (10 hcp or they_vulnerable)
        says: Penalty
        tags: [penalty]

examples:
  - {hand: A4.K3.AQJ962.K74, auction: 1NT P, call: 3D}
  - {hand: 83.K62.AQJ732.J4, auction: 1NT P, call: 3NT}
  - {hand: KJ3.AQ5.K83.J974, auction: 1NT P 3D P, call: 3H}
  - {hand: KJ3.QJ5.83.KQJ74, auction: 1NT P 3D P, call: 3NT}
  - {hand: 742.J9862.T85.73, auction: 1NT X, call: 2H}
  - {hand: 742.J9.T85.Q8732, auction: 1NT X, call: 2C}
  - {hand: 7642.J9.8532.T85, auction: 1NT X, call: 2D}
  - {hand: 7642.J9.8532.T85, auction: 1NT X 2D X P P, call: XX}
  - {hand: KQ42.A98.Q85.J32, auction: 1NT X, call: XX}
  - {hand: AQ32.KJ4.K85.972, auction: 1NT X 2H P, call: P}
  - {hand: AQ32.KJ4.K85.972, auction: 1NT X XX 2S, call: X}
  - {hand: QJ9742.98.K85.32, auction: 1NT 2H, call: 2S}
  - {hand: K42.Q98.A853.J32, auction: 1NT 2H, call: X}
