# yaml-language-server: $schema=../sheet.schema.json
# 2♣ forces to game, unless opener rebids 2NT.
name: After a strong opening
include: [standard/two_clubs]

sections:
  - title: The rebid after 2♣
    after: strong_two_clubs (any) waiting|P (any)
    if: last_bid < 4S
    replaces: all
    rules:
      - call: 2NT
        when: balanced or nearly_balanced, 23-24 hcp, their_suits_guarded
        says: Normally balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 3NT
        when: balanced, their_suits_guarded
        says: Balanced, {hcp} HCP
        tags: []
      - call: cheapest x
        when: not theirs(x), 5+ x, longest(x)
        says: Five or more {x}
        tags: [strong_suit]
        forcing: game
      - X: 20+ hcp; Takeout [tag takeout]
      - call: cheapest x
        for: {x: [H, S]}
        when: not theirs(x), 4+ x
        says: Perhaps only four {x}, usually in a three-suited hand
        tags: [strong_suit]
        forcing: game

  - title: Raising opener's suit after 2♣
    after: strong_suit:2x (P|X)
    replaces: calls
    rules:
      - 3x: 3+ x, 5+ hcp, 1+ controls; Support for {x}, with some values [agrees x]

examples:
  - {hand: AQ3.KQ5.AKJ2.A97, auction: 2C P 2D P, call: 2NT}
  - {hand: AKQJ853.AK4.A5.2, auction: 2C P 2D P, call: 2S}
  - {hand: 42.9653.8743.864, auction: 2C P 2D P 2S P 2NT P 3S P, call: 4S}
