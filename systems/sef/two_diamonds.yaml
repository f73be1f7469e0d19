# yaml-language-server: $schema=../sheet.schema.json
# 2♦, forcing to game: the answers show aces, and then the suits are bid naturally.
name: After a strong opening
define:
  aces_in(x, y): has(ace, x) and has(ace, y)
  positive: 1+ aces or 2+ kings or 8+ hcp

sections:
  - title: Showing aces over 2♦
    after: strong_two_diamonds (P|X)
    priority: 2
    rules:
      - call: 2H
        when: not positive
        says: No ace, at most one king, and {hcp} HCP
        tags: [ace_answer]
        artificial: true
      - call: 2NT
        when: 0 aces, 6+ hcp
        says: No ace, but two kings or at least eight points
        tags: [ace_answer]
        artificial: true
      - call: 2S
        when: 1 aces, 4+ hcp, has(ace, S) or has(ace, H)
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
        when: 2 aces, 8+ hcp, aces_in(S, C) or aces_in(H, D)
        says: Two aces of the same colour
        tags: [ace_answer]
        artificial: true
      - call: 3S
        when: 2 aces, 8+ hcp, aces_in(S, H) or aces_in(D, C)
        says: Two aces of the same rank
        tags: [ace_answer]
        artificial: true
      - call: 3NT
        when: 2 aces, 8+ hcp
        says: Two aces, of different colours and ranks
        tags: [ace_answer]
        artificial: true
        forcing: round

  - title: The rebid after 2♦
    after: strong_two_diamonds (any) ace_answer|P (any)
    if: last_bid <= 4C
    priority: 2                      # the hand is described before any slam is bid
    rules:
      - call: 2NT
        when: balanced or nearly_balanced and longest_length <= 5, 24+ hcp, their_suits_guarded
        says: Balanced or nearly so, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: cheapest x
        up_to: 4D
        when: >-
          not theirs(x), 5+ x, longest(x), x in majors or not balanced,
          call.level <= 3 or partner.aces.min < 2
        says: Five or more {x}
        tags: [forcing_suit]
      - call: 4x
        when: partner.aces.min >= 2, 5 x, longest(x), not balanced, call.jump == 0
        says: Five {x}, looking for the best slam
        tags: [slam_search]
        forcing: round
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
        when: x in majors, 3+ x
        says: Support for {x}
        agrees: x
      - call: cheapest M
        up_to: 3S
        when: not theirs(M), 5+ M, longest(M)
        says: "{'Four' if x in minors else 'Five'} or more {M}"
      - call: 4x
        when: x in minors, 3+ x, positive or shortest_length <= 1
        says: Support for {x}
        agrees: x
      - call: 3M
        for: {M: [H, S]}
        when: x in minors, not theirs(M), 4 M
        says: "{'Four' if x in minors else 'Five'} or more {M}"
      - call: 3m
        when: not theirs(m), 5+ m, longest(m), fair_suit(m), length(x) <= 2
        says: Five or more {m}
      - call: cheapest NT
        when: call == 2NT or hcp <= 9
        says: No suit to show

  - title: Opener has a second long suit
    after: forcing_suit:x (P|X) 3NT (P|X)
    rules:
      - call: 4y
        when: not theirs(y), 5+ y
        says: Five or more {y}
        forcing: round if y in minors

  - title: Responder has two aces, and hears a suit
    after: slam_search:x (P|X)
    priority: 1
    rules:
      - call: 6x
        when: 3+ x
        says: Support for {x}
        agrees: x
      - call: 6NT
        says: No support for {x}

  # The answer has told how many aces are missing, so opener has no need to ask.
  - title: Opener counts the aces
    if: me.said(strong_two_diamonds) and partner.said(ace_answer) and ours and 3NT <= last_bid < 4NT
    when: aces + partner.aces.min >= 3, partner.shows(positive), partner.bids >= 2, not partner.artificial
    choose_by: score_if(call)
    rules:
      - call: 6x
        when: has_fit(x) or self_sufficient(x), chance(x, 12) >= 0.5
        says: The values for a slam in {x}
        tags: [signoff]
        agrees: x
      - call: 6NT
        when: notrump_hand, hcp + partner.hcp.mean >= slam_total(NT) - 1
        says: The points for a slam
        tags: [signoff]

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
  - {hand: AK.AK752.QJ864.A, auction: 2D P 2H P 3H P 3NT P, call: 4D}
  - {hand: KQJ2.AKJ.AQ8.KQ7, auction: 2D P 3H P, call: 6NT}
