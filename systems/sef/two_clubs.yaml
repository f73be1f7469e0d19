# yaml-language-server: $schema=../sheet.schema.json
# 2♣, the "fort indéterminé": the relay, opener's rebid, and responder's second call.
name: After a strong opening
sections:
  - title: The relay over 2♣
    after: strong_two_clubs (P|X)
    priority: 1
    rules:
      - call: 2D
        says: An obligatory relay, with any hand
        tags: [waiting]
        artificial: true
        forcing: round

  - title: They overcall a strong opening
    after: strong_two_clubs|strong_two_diamonds (bid)
    rules:
      - call: cheapest x
        up_to: 3S
        when: not theirs(x), 5+ x, longest(x), fair_suit(x), 6+ hcp
        says: Five or more {x}, and the values for game
        forcing: game
      - call: cheapest NT
        up_to: 3NT
        when: 6+ hcp, semi_balanced, their_suits_guarded
        says: Their suit stopped, {hcp} HCP
        forcing: game
      - call: X
        when: 6+ hcp, 2+ length(strain)
        says: Some values, and no suit to show
      - call: P
        says: Waiting

  - title: The rebid after 2♣
    after: strong_two_clubs (any) waiting|P (any)
    if: last_bid < 4S
    priority: 1                      # the hand is described before any slam is bid
    rules:
      - call: cheapest x
        up_to: game x
        when: not theirs(x), 6+ x, 18-23 hcp, strong_one_suiter(x)
        says: Six or more {x}, about a trick short of game. Not forcing
        tags: [strong_suit]
      - call: 2NT
        when: 22-23 hcp, semi_balanced, their_suits_guarded
        says: Balanced or nearly so, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 3NT
        when: level == 3, 22-23 hcp, their_suits_guarded
        says: To play, with their suit stopped
      - call: X
        when: last_bid <= 4D, length(strain) <= 3
        says: Takeout
        tags: [takeout]

  - title: Responding to the strong major
    after: strong_suit:M (P|X)
    if: level <= 3
    priority: 1
    rules:
      - call: 3M
        when: 2+ M, 8+ hcp or 3+ M and 1+ aces and 7+ dummy_points(M)
        says: Support for {M}, with a slam in mind
        forcing: game
        agrees: M
      - call: 4M
        when: 2+ M, 4+ hcp or 1+ kings or 3+ M and 4+ dummy_points(M), hcp <= 9
        says: Support for {M}, and a trick or so
        agrees: M
      - call: cheapest y
        up_to: 3S
        when: not theirs(y), 5+ y, longest(y), good_suit(y), 7+ hcp
        says: Five or more good {y}, without support
        forcing: game
      - call: cheapest NT
        when: 5+ hcp or 1+ aces, length(M) <= 1
        says: Some values, without support
        forcing: game
      - call: P
        when: hcp <= 4
        says: No trick to offer

  - title: Responding to the strong minor
    after: strong_suit:3m (P|X)
    priority: 1
    rules:
      - call: 3M
        when: not theirs(M), 5+ M, longest(M), 4+ hcp
        says: Five or more {M}, and the values for game
        forcing: game
      - call: 4m
        when: 2+ m and 9+ hcp and 2+ controls or 3+ m and 4+ hcp and shortest_length <= 1
        says: Support for {m}, with a slam in mind
        forcing: game
        agrees: m
      - call: 3NT
        when: 3-11 hcp, their_suits_guarded
        says: To play
      - call: P
        when: hcp <= 2
        says: No trick to offer

examples:
  - {hand: KQ943.96.K73.874, auction: 2C P, call: 2D}
  - {hand: KQ943.96.K73.874, auction: 2C 2H, call: 2S}
  - {hand: AQ3.KQ5.AKJ2.K97, auction: 2C P 2D P, call: 2NT}
  - {hand: J843.96.Q732.K74, auction: 2C P 2D P 2NT P, call: 3C}
  - {hand: AKQJ83.AK4.Q52.2, auction: 2C P 2D P, call: 2S}
  - {hand: 74.962.8743.J874, auction: 2C P 2D P 2S P, call: P}
  - {hand: 742.96.K743.J874, auction: 2C P 2D P 2S P, call: 4S}
  - {hand: 742.96.K743.AJ74, auction: 2C P 2D P 2S P, call: 3S}
  - {hand: Q742.K96.74.J874, auction: 2C P 2D P 3D P, call: 3NT}
