# yaml-language-server: $schema=../sheet.schema.json
# After 2♣, which shows six clubs, or five and a four-card major.
name: After 2♣ and 2♦
include: [terms.yaml]

define:
  side_stoppers: sum(guard(s) for s in suits if s != C)

sections:
  - title: Responding to the natural 2♣
    after: limited_two_clubs (P|X)
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: 7+ M, good_suit(M), 9-14 hcp
        says: To play, with long {M}
      - call: 2M
        for: {M: [S, H]}
        when: 8-11 hcp, 5+ M, better_major(M)
        says: Five or more {M}, {hcp} HCP, not forcing
        tags: [constructive]
      - call: XX
        when: 10+ hcp
        says: "{hcp} HCP, with no better bid"
        tags: [strong_redouble]
      - call: 2NT
        when: not doubled, 11-12 hcp, semi_balanced, not unbid_major, 2+ side_stoppers
        says: Invites 3NT
        tags: [invitation]
      - call: 2D
        when: not doubled, 11+ hcp
        says: Asks about opener's hand, {hcp} HCP
        tags: [two_clubs_ask]
        artificial: true
        forcing: round
      - call: 2D
        when: doubled, 6+ diamonds, clubs <= 2
        says: Long diamonds, to play
        tags: [weak]
      - call: 5C
        when: 5+ clubs, shortest_length <= 1, 9+ dummy_points(C)
        says: To play, with strength or with many trumps
        tags: [signoff]
        agrees: C
      - call: 4C
        when: 5+ clubs or 4 clubs and shortest_length <= 1, hcp <= 6
        says: Adds to the preempt. Not an invitation
        tags: [signoff]
        agrees: C
      - call: 3C
        when: 4+ clubs or 3 clubs and 6+ hcp and not shape 4333
        says: A simple raise, with three or more clubs
        tags: [single_raise]
        agrees: C
      - call: P
        says: No game

  - title: Answering the 2♦ inquiry
    after: two_clubs_ask (P|X)
    priority: 2                      # ahead of the slam conventions
    rules:
      - call: 2M
        for: {M: [H, S]}
        when: 4 M
        says: Four {M}
      - call: 2NT
        when: top_of_range, 2+ side_stoppers
        says: Six or more clubs and a maximum, with two side suits stopped
      - call: 3C
        says: Six or more clubs, with a minimum or few stoppers

  - title: After the answer to the 2♦ inquiry
    after: two_clubs_ask (P|X) 2H..3C (P|X)
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: strain == M and 4+ M and 14+ dummy_points(M) or strong_suit(M) and game_hand
        says: To play
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: strain == M, 4+ M
        says: Invites game, with support for {M}
        tags: [invitation]
        agrees: M
      - call: cheapest M
        for: {M: [S, H]}
        when: strain != M, 5+ M, better_major(M), game_hand
        says: Five or more {M}
        forcing: game
      - call: 3NT
        when: game_hand or strain == NT, hcp <= 17, strain == NT or others_guarded
        says: To play
      - call: 3D
        when: game_hand
        says: The values for game, looking for the best one
        artificial: true
        forcing: game
        then:
          - call: cheapest x
            for: {x: [H, S]}
            when: not we.named(x), 3+ x, guard(x), not others_guarded
            says: Length or strength in {x}, looking for 3NT
          - call: 4C
            when: 7+ clubs or 6 clubs and shortest_length == 0
            says: Very long clubs, or a void
          - call: 3NT
            says: Nothing more to show
      - call: 3C
        when: 3+ clubs or 2 clubs and not others_guarded
        says: Invites game, with support for clubs
        tags: [invitation]
      - call: 2NT
        says: Invites 3NT
        tags: [invitation]
      - call: P
        says: No game

  - title: After two of a major over 2♣
    after: limited_two_clubs (any) constructive:M (P|X)
    rules:
      - call: 4M
        when: 4+ M and 15+ dummy_points(M) or 3+ M and 17+ dummy_points(M)
        says: To play
        agrees: M
      - call: 3M
        when: 4+ M or 3 M and 15+ dummy_points(M)
        says: Invites game, with support for {M}
        tags: [invitation]
        agrees: M
      - call: 2NT
        when: top_of_range, all(guard(s) for s in suits if s != M), 15 hcp or good_suit(C) and 6+ clubs
        says: Invites 3NT
        tags: [invitation]
      - call: 3C
        when: length(M) <= 1 and 6+ clubs or 2 M and 7+ clubs
        says: Long clubs, and no fit
        tags: [weak]
      - call: 2S
        when: length(M) <= 1, 4 spades
        says: Four spades, and no fit
      - call: P
        says: No game

  - title: They overcall 2♣
    after: limited_two_clubs (2D..3S)
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: not enemy(M), strong_suit(M), 12+ hcp
        says: To play, with long {M}
      - call: 2M
        for: {M: [S, H]}
        when: suit_to_bid(M), 8-11 hcp
        says: Five or more {M}, {hcp} HCP, not forcing
        tags: [constructive]
      - call: 3M
        for: {M: [S, H]}
        when: suit_to_bid(M), 12+ hcp or 10+ hcp and 6+ M
        says: Five or more {M}, and the values for game
        forcing: game
      - call: X
        when: strain != NT, unbid_major, hcp >= 5 + 2 * level, length(strain) <= 4
        says: Negative, with an unbid major
        tags: [takeout]
      - call: 3NT
        when: 13+ hcp, enemy_stopped
        says: To play, with their suit stopped
      - call: 2NT
        when: 11+ hcp, enemy_stopped, notrump_hand
        says: Their suit stopped, {hcp} HCP
        tags: [invitation]
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: 13+ hcp, enemy(x)
        says: The values for game, asking for a stopper
        tags: [cue_force]
        artificial: true
        forcing: game
      - call: cheapest C
        when: clubs >= call.level, 6+ dummy_points(C)
        says: Support for clubs, and enough to compete
        agrees: C

examples:
  - {hand: KQ83.A96.K732.74, auction: 2C P, call: 2D}
  - {hand: KQ983.A96.732.74, auction: 2C P, call: 2S}
  - {hand: KJ3.A96.K732.874, auction: 2C P, call: 2NT}
  - {hand: 83.A962.K732.J74, auction: 2C P, call: 3C}
  - {hand: AQ32.84.K8.KJT97, auction: 2C P 2D P, call: 2S}
  - {hand: A32.84.K8.KQT973, auction: 2C P 2D P, call: 3C}
  - {hand: A32.Q4.K8.AQT973, auction: 2C P 2D P, call: 2NT}
  - {hand: KQ83.A96.K732.74, auction: 2C P 2D P 2S P, call: 3S}
  - {hand: KQ83.A96.J732.74, auction: 2C 2H, call: X}
