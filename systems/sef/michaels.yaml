# yaml-language-server: $schema=../sheet.schema.json
# "Michaels précisé": each two-suited overcall names both its suits. 2NT is the unusual notrump.
name: When they open
define:
  two_suiter_values: 10+ hcp or 8+ hcp and not vulnerable and call.level == 2
  shown(x): partner.length(x).min >= 5
  preferred(x): shown(x) and all(length(x) >= length(s) for s in suits if shown(s))
  short_in_the_minor: any(shown(m) and length(m) <= 3 for m in minors)
  enough_for_game(M): at_least(M) >= game_total(M) - (2 if 4 M else 1)
  major_to_play(M): shown(M) and 3+ M and all(length(M) >= length(s) for s in majors if shown(s))

sections:
  - title: Both majors over a minor
    after: [(1m), (1m) P]
    replaces: calls
    priority: 1
    rules:
      - call: 2D
        when: 5-5 in majors, two_suiter_values
        says: Michaels, with five or more cards in each major
        tags: [precise_michaels]
        artificial: true
        forcing: round

  - title: Clubs over 1♣
    after: (1C)
    rules:
      - call: 2C
        when: 6+ clubs, good_suit(C), 11-16 hcp, not long_major
        says: Natural, with six or more good clubs
        tags: [overcall]

  - title: A major and a minor over a major
    after: [(1M), (1M) P]
    for: {other: S if M == H else H}
    replaces: calls
    priority: 1
    rules:
      - call: 2M
        when: 5+ length(other), 5+ clubs, two_suiter_values
        says: Michaels, with five or more {other} and five or more clubs
        tags: [precise_michaels]
        artificial: true
        forcing: round
      - call: 3C
        when: 5+ length(other), 5+ diamonds, two_suiter_values
        says: Michaels, with five or more {other} and five or more diamonds
        tags: [precise_michaels]
        artificial: true
        forcing: round

  - title: A preempt in clubs over a major
    after: (1M)
    rules:
      - call: 4C
        when: 8+ clubs or 7 clubs and good_suit(C) and not vulnerable and shortest_length <= 1, 5-9 hcp
        says: Weak, with long clubs, since 3♣ would show two suits
        tags: [preempt]

  - title: Advancing Michaels
    after: precise_michaels (any)
    if: last_bid <= 4H
    rules:
      - call: 4M
        when: major_to_play(M), 5+ M or 4 M and level >= 3 and 10+ dummy_points(M) or enough_for_game(M)
        says: To play, with strength or with many trumps
        agrees: M
      - call: 3M
        when: major_to_play(M), call.jump == 1 or not ours, dummy_points(M) >= (7 if 4 M else 11)
        says: A fit in {M}, and some values
        tags: [invitation]
        agrees: M
      - call: 3NT
        when: 15+ hcp, their_suits_guarded
        says: To play, with their suit stopped
      - call: 5m
        when: shown(m), 4+ m, at_least(m) >= game_total(m)
        says: To play
        agrees: m
      - call: cheapest M
        for: {M: [H, S]}
        when: >-
          major_to_play(M) and (ours or call.level == 2)
          or ours and (preferred(M) or shown(M) and 2 M and call.level == 2 and short_in_the_minor)
        says: Preference for {M}
        tags: [michaels_preference]
      - call: cheapest m
        up_to: 4D
        when: preferred(m), ours or 4+ m and call.level == 3
        says: Preference for {m}
        tags: [michaels_preference]

  # A preference may have been dragged from a hand with nothing.
  - title: After the preference
    after: michaels_preference:x (P|X)
    rules:
      - call: game x
        when: losers <= (3 if x in majors else 2) or x in majors and losers <= 4 and 17+ hcp
        says: To play
        agrees: x
      - call: cheapest x
        when: call < game(x), losers <= 4 and 13+ hcp or x in majors and losers <= 5 and 15+ hcp
        says: A strong hand, inviting game
        tags: [invitation]
        agrees: x
      - call: P
        says: No game

examples:
  - {hand: KQ832.AJ962.7.74, auction: 1C, call: 2D}
  - {hand: KQ832.AJ962.7.74, auction: 1D, call: 2D}
  - {hand: 7.KQ832.AJ962.74, auction: 1C, call: 2NT}
  - {hand: KQ832.7.74.AQ962, auction: 1H, call: 2H}
  - {hand: KQ832.7.AQ962.74, auction: 1H, call: 3C}
  - {hand: 7.74.KQ832.AQ962, auction: 1S, call: 2NT}
  - {hand: 83.K74.A2.AQJ962, auction: 1C, call: 2C}
  - {hand: 962.74.Q832.J874, auction: 1C 2D P, call: 2S}
  - {hand: 9.7432.Q832.J874, auction: 1H 2H P, call: 3C}
  - {hand: 9.7432.Q832.J874, auction: 1H 3C X, call: 3D}
  - {hand: AJ92.743.KQ3.K87, auction: 1H 3C P, call: 4S}
  - {hand: KQJ92.KT962.8.A5, auction: 1D 2D P 2H P, call: P}
