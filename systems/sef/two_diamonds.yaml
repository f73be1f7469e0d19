# yaml-language-server: $schema=../sheet.schema.json
# 2♦, forcing to game: the answers show aces, and then the suits are bid naturally.
define:
  aces_in(x, y): has(ace, x) and has(ace, y)
  positive: 1+ aces or 2+ kings or 8+ hcp

sections:
  - title: Showing aces over 2♦
    after: game_force (P|X)
    priority: 2
    rules:
      - call: 2H
        when: not positive
        says: No ace, at most one king, and {hcp} HCP
        tags: [ace_answer]
        artificial: true
      - call: 2NT
        when: 0 aces
        says: No ace, but two kings or at least eight points
        tags: [ace_answer]
        artificial: true
      - call: 2S
        when: 1 aces, has(ace, S) or has(ace, H)
        says: One ace, in a major
        tags: [ace_answer]
        artificial: true
      - call: 3m
        when: 1 aces, has(ace, m)
        says: The ace of {m}, and no other
        tags: [ace_answer]
        artificial: true
      - call: 4C
        when: 3+ aces
        says: Three aces
        tags: [ace_answer]
        artificial: true
      - call: 3H
        when: aces_in(S, C) or aces_in(H, D)
        says: Two aces of the same colour
        tags: [ace_answer]
        artificial: true
      - call: 3S
        when: aces_in(S, H) or aces_in(D, C)
        says: Two aces of the same rank
        tags: [ace_answer]
        artificial: true
      - call: 3NT
        says: Two aces, of different colours and ranks
        tags: [ace_answer]
        artificial: true
        forcing: round

  - title: The rebid after 2♦
    after: game_force (any) ace_answer|P (any)
    if: last_bid <= 4C
    priority: 2                      # the hand is described before any slam is bid
    rules:
      - call: 2NT
        when: nearly_balanced, 24+ hcp, their_suits_guarded
        says: Balanced or nearly so, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: cheapest x
        when: not theirs(x), 5+ x, longest(x), x in majors or not balanced, call < game(x)
        says: Five or more {x}
        tags: [forcing_suit]
      - call: 3NT
        when: balanced, their_suits_guarded, hcp + partner.hcp.min < slam_total(NT) - 1
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: X
        when: last_bid <= 4D, length(strain) <= 3, longest_length <= 5
        says: Takeout
        tags: [takeout]
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: shape 4441, not theirs(x), 4 x
        says: Four {x} only, in a three-suited hand
        tags: [forcing_suit]

  - title: Responder's second call after 2♦
    after: forcing_suit:x (P|X)
    if: level <= 3
    priority: 1
    rules:
      - call: 4x
        when: x in majors, 3+ x, call.jump == 1, 0 aces, 0 kings, 2+ shortest_length
        says: Support for {x}, and little else
        agrees: x
      - call: cheapest x
        when: x in majors, 3+ x, call < game(x) or not positive or hcp <= 6
        says: Support for {x}
        agrees: x
      - call: cheapest M
        up_to: 3S
        when: not theirs(M), 5+ M, longest(M), x in minors or length(x) <= 2
        says: Five or more {M}
      - call: 4x
        when: x in minors, 3+ x, positive or shortest_length <= 1
        says: Support for {x}
        agrees: x
      - call: 3m
        when: not theirs(m), 5+ m, longest(m), fair_suit(m), length(x) <= 2
        says: Five or more {m}
      - call: cheapest NT
        when: x in minors or length(x) <= 2, call == 2NT or hcp <= 8
        says: No suit to show

examples:
  - {hand: 843.962.Q732.874, auction: 2D P, call: 2H}
  - {hand: 843.A62.Q732.874, auction: 2D P, call: 2S}
  - {hand: K43.962.K732.874, auction: 2D P, call: 2NT}
  - {hand: 843.962.A732.874, auction: 2D X, call: 3D}
  - {hand: A43.962.9732.A74, auction: 2D P, call: 3H}
  - {hand: A43.A62.9732.874, auction: 2D P, call: 3S}
  - {hand: A43.962.A732.874, auction: 2D P, call: 3NT}
  - {hand: AKQ2.AKJ.KQ8.KJ7, auction: 2D P 2H P, call: 2NT}
  - {hand: AKQJ853.AK4.A5.2, auction: 2D P 2H P, call: 2S}
  - {hand: 642.962.Q732.874, auction: 2D P 2H P 2S P, call: 4S}
  - {hand: 64.9632.Q732.874, auction: 2D P 2H P 2S P, call: 2NT}
