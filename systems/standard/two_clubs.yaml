# yaml-language-server: $schema=../sheet.schema.json
name: After a strong opening
include: [terms.yaml]

sections:
  - title: Responding to 2♣
    after: strong_two_clubs (any)
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          not theirs(x) and (x != D or call.level == 3 or doubled)
          and 5+ x and longest(x)
          and (8+ hcp and 2+ top_honours(x) or x in majors and 7+ hcp and 8+ total_points and fair_suit(x))
        says: A positive response, with five or more good {x}
        forcing: game
      - call: 3D
        when: rho.last == P and 8+ hcp and 5+ diamonds and top_honours(D) >= 2
        says: A positive response, with five or more good diamonds
        forcing: game
      - call: 2NT
        when: 8+ hcp and balanced and their_suits_guarded
        says: A positive response, balanced
        tags: [notrump_response]
        forcing: game
      - call: 2D
        when: rho.last == P
        says: Waiting, with any strength
        tags: [waiting]
        artificial: true
        forcing: round
      - call: X
        when: length(strain) >= 4 and hcp(strain) >= 3
        says: Penalty
        tags: [penalty]
      - call: P
        says: Waiting

  - title: The rebid after 2♣
    after: strong_two_clubs (any) waiting|P (any)
    if: last_bid < 4S
    rules:
      - call: 2NT
        when: balanced and hcp <= 24 and their_suits_guarded
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 3NT
        when: balanced and their_suits_guarded
        says: Balanced, too strong for 2NT
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: not theirs(x) and 5+ x and longest(x)
        says: Five or more {x}
        tags: [strong_suit]
        forcing: 3x if x in majors and call.level == 2
      - call: X
        when: 20+ hcp
        says: Takeout
        tags: [takeout]
      - call: cheapest x
        for: {x: [H, S]}
        when: not theirs(x) and 4+ x
        says: Perhaps only four {x}, usually in a three-suited hand
        tags: [strong_suit]
        forcing: 3x if x in majors and call.level == 2

  - title: The rebid after a positive response
    after: strong_two_clubs (any) bid (P|X)
    if: game_forced
    priority: 2                      # trumps are set before any slam convention
    rules:
      - call: cheapest x
        for: {x: partner.last_suit}
        when: 3+ x and (x in majors or spades < 5 and hearts < 5)
        says: Support for {x}
        agrees: x
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: 5+ x and longest(x) and (x in majors or not balanced)
        says: Five or more {x}
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: strain == NT, 4+ x, shortest_length <= 1
        says: Four or more {x}, in an unbalanced hand
      - call: 6NT
        when: strain == NT, hcp + partner.hcp.min >= slam_total(NT) - 1
        says: The points for a slam
        tags: [signoff]
      - call: 2NT
        says: No long suit, and no support
        tags: [notrump_rebid]
      - call: cheapest NT
        says: No long suit, and no support

  - title: Responder's second call after 2♣
    after: strong_suit:x (P|X)
    if: level <= 3
    rules:
      - call: 3x
        when: 3+ x and 5+ hcp and controls >= 1
        says: Support for {x}, with some values
        forcing: game
        agrees: x
      - call: 4x
        when: x in majors and 3+ x
        says: Support for {x}, and little else
        agrees: x
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 3S
        when: not theirs(y) and 5+ y and longest(y) and (y in majors or 6+ y or fair_suit(y))
        says: Five or more {y}
        forcing: round
      - call: 4x
        when: x in minors and 4+ x and not balanced
        says: Support for {x}
        agrees: x
      - call: cheapest NT
        says: No support, and no suit to show

  - title: Opener's second suit after 2♣
    after: strong_suit:x (P|X) 2NT (P|X)
    rules:
      - call: 3y
        for: {y: [S, H, D, C]}
        when: not theirs(y), 4+ y, y in majors or 5+ y or 5 x
        says: Four or more {y}
        forcing: round

examples:
  - {hand: AKQ86.AKT82.A.86, auction: 2C P 2D P 2S P 2NT P, call: 3H}
  - {hand: 843.962.Q732.874, auction: 2C P, call: 2D}
  - {hand: KQ943.96.K73.874, auction: 2C P, call: 2S}
  - {hand: AQ3.KQ5.AKJ2.K97, auction: 2C P 2D P, call: 2NT}
  - {hand: J843.96.Q732.K74, auction: 2C P 2D P 2NT P, call: 3C}
  - {hand: 843.962.Q732.874, auction: 2C P 2D P 2S P, call: 4S}
