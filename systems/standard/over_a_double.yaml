# yaml-language-server: $schema=../sheet.schema.json
# They have doubled our opening for takeout: the response, and what follows a redouble. Jordan comes first.
include: [terms.yaml]

define:
  # A good hand still shows a long suit or looks for a major, unless it would rather defend.
  better_to_redouble(x, y): 10+ hcp and 4 y and (y in minors or length(x) <= 1 or x in majors and 12+ hcp)

sections:
  - title: Responding over a takeout double
    after: one_suit:x (X)
    rules:
      - call: 4x
        when: x in majors and 5+ x and not balanced
        says: Weak, with five or more trumps and shape
        tags: [signoff]
        agrees: x
      - call: 3x
        when: >-
          length(x) >= (4 if x in majors else 5) and 5 <= dummy_points(x) and hcp <= 8 and pattern != 4333
          and not (x in minors and unbid_major)
        says: Preemptive, with good support
        tags: [preempt]
        agrees: x
      - call: 2x
        when: x in majors and 3+ x and 6+ dummy_points(x) and hcp <= 9
        says: A simple raise in {x}, too weak to redouble
        tags: [single_raise]
        agrees: x
      - call: jump y
        for: {y: [S, H, D, C]}
        when: length(y) >= call.level + 4 and fair_suit(y) and hcp <= 7
        says: Weak, with six or more {y}, to play
        tags: [preempt]
      - call: 1y
        for: {y: [D, H, S]}
        when: responding, 4+ y, response_suit(y), not better_to_redouble(x, y)
        says: Four or more {y}, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand
      - call: XX
        when: 10+ hcp
        says: "{hcp} HCP, with no better bid"
        tags: [strong_redouble]
      - call: 2y
        for: {y: [H, D, C]}
        when: y < x and 6+ hcp and (6+ y or length(y) == 5 and good_suit(y) and length(x) <= 1)
        says: Long {y}, {hcp} HCP, not forcing
        tags: [weak]
      - call: 2x
        when: support(x) and responding
        says: A simple raise in {x}, too weak to redouble
        tags: [single_raise]
        agrees: x
      - call: 1NT
        when: 7+ hcp and notrump_hand
        says: "{hcp} HCP, with no raise and no suit to show"
        tags: [notrump_response]
      - call: P
        says: Nothing to say

  - title: After the redouble
    after: one_suit:x (X) strong_redouble (any)
    rules:
      - call: X
        when: 4+ length(strain), length(x) <= 5
        says: Penalty
        tags: [penalty]
      - call: cheapest x
        up_to: 3D
        when: 6+ x and hcp <= 12
        says: A weak opening, with six or more {x}
      - call: P
        says: Waits for partner, who has promised another call

  - title: The redoubler's second call
    after: one_suit:x (X) strong_redouble (any) P (any)
    if: not ours and level <= 2
    rules:
      - call: game x
        when: x in majors, 3+ x, 13+ dummy_points(x)
        says: To play
        agrees: x
      - call: cheapest x
        when: x in majors, 3+ x
        says: Seven or more {x} between us, {hcp} HCP
        agrees: x
      - call: X
        when: strain == NT or length(strain) >= 4 and hcp(strain) >= 3
        says: Penalty
        tags: [penalty]
      - call: 3NT
        when: 13+ hcp and their_suits_guarded
        says: To play
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: unbid(y) and 5+ y and longest(y)
        says: Five or more {y}
        forcing: round
      - call: cheapest y
        for: {y: their_suit}
        when: 13+ hcp
        says: The values for game, asking for a stopper
        tags: [cue_force]
        artificial: true
        forcing: game
      - call: cheapest NT
        when: their_suits_guarded
        says: Their suit stopped, {hcp} HCP
      - call: cheapest x
        when: fit(x) >= 7
        says: Seven or more {x} between us, {hcp} HCP

examples:
  - {hand: Q83.KT86.QJ2.K93, auction: 1S X XX 2C P P, call: 2S}
  - {hand: AT53.A42.J3.J654, auction: 1C X, call: 1S}
  - {hand: K3.AJ64.QJ32.874, auction: 1S X, call: XX}
  - {hand: K832.6.QT632.874, auction: 1S X, call: 3S}
