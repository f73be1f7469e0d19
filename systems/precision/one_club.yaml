# yaml-language-server: $schema=../sheet.schema.json
# The responses to 1♣, and what follows the weak jumps and the three-suited ones.
name: After the strong 1♣
include: [terms.yaml]

sections:
  - title: Responding to 1♣
    after: strong_club (P|X)
    rules:
      - call: 2M
        for: {M: [S, H]}
        when: 4-7 hcp, 6+ M, longest(M)
        says: Six or more {M}, {hcp} HCP
        tags: [semi_positive]
        alert: true
      - call: P
        when: doubled, hcp <= 4
        says: Any shape, {hcp} HCP
      - call: 1D
        when: hcp <= 7
        says: Negative, {hcp} HCP
        tags: [negative]
        artificial: true
        forcing: round
      - call: any x
        for: {x: [S, H, D, C]}
        up_to: 2D
        when: call != 1D, 5+ x, longest(x)
        says: Positive, with five or more {x} and {hcp} HCP
        tags: [positive]
        alert: true
        forcing: game
      - call: 3x
        for: {x: suits}
        when: shape 4441, 1 x
        says: Positive, 4-4-4-1 with a singleton in {x} and {hcp} HCP
        tags: [three_suited_positive]
        artificial: true
        forcing: game
      - call: XX
        says: Positive and balanced, {hcp} HCP
        tags: [positive]
        alert: true
        forcing: game
      - call: 1NT
        when: not doubled, hcp <= 13
        says: Positive and balanced, {hcp} HCP
        tags: [balanced_positive]
        alert: true
        forcing: game
      - call: 2NT
        when: not doubled
        says: Positive and balanced, {hcp} HCP
        tags: [balanced_positive]
        alert: true
        forcing: game

  - title: After a weak jump over 1♣
    after: semi_positive:M (P|X)
    rules:
      - call: 4M
        when: 2+ M, 3+ M and 18+ dummy_points(M) or 19+ hcp or game_sure_in(M)
        says: To play
        agrees: M
      - call: 3M
        when: 3+ M or 2 M and 18+ hcp
        says: Invites game
        tags: [invitation]
        agrees: M
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: length(M) <= 1, suit_to_bid(x), 19+ hcp or 8.5+ playing_tricks
        says: Five or more {x}, and interest in game
        forcing: round
      - call: 3NT
        when: 21+ hcp
        says: To play
      - call: 2NT
        when: 19+ hcp
        says: Invites 3NT
        tags: [invitation]
      - call: P
        says: No game

  - title: After a three-suited positive
    after: three_suited_positive:x (P|X)
    rules:
      - call: 3M
        for: {M: [H, S]}
        priority: 2                  # trumps are set before any slam is bid
        when: 4+ M, 19+ hcp or hcp(x) <= 1 or has(ace, x) and 4 hcp(x)
        says: Sets {M} as trumps, with a slam in mind
        agrees: M
      - call: 4M
        for: {M: [H, S]}
        when: 4+ M
        says: Four or more {M}
        agrees: M
      - call: 4m
        for: {m: [D, C]}
        priority: 2
        when: >-
          4+ m, all(length(m) >= length(s) for s in minors if s != x),
          all(length(s) <= 3 for s in majors if s != x), not guard(x) or hcp - hcp(x) >= 17
        says: Sets {m} as trumps
        agrees: m
      - call: 3NT
        says: To play

examples:
  - {hand: J432.954.K8.T973, auction: 1C P, call: 1D}
  - {hand: K4.AQ965.983.972, auction: 1C P, call: 1H}
  - {hand: K4.983.AQ965.972, auction: 1C P, call: 2D}
  - {hand: K432.A54.Q8.T973, auction: 1C P, call: 1NT}
  - {hand: KQ32.A54.Q8.KT73, auction: 1C P, call: 2NT}
  - {hand: KJ9832.954.Q8.73, auction: 1C P, call: 2S}
  - {hand: K432.A954.8.QT73, auction: 1C P, call: 3D}
  - {hand: J432.954.Q8.T973, auction: 1C X, call: P}
  - {hand: J432.Q54.K8.T973, auction: 1C X, call: 1D}
  - {hand: K432.A54.Q8.T973, auction: 1C X, call: XX}
  - {hand: 7.AKJ4.KQ32.K985, auction: 1C P 2S P, call: P}
  - {hand: AQ7.AKJ4.K2.Q985, auction: 1C P 2S P, call: 4S}
  - {hand: AQJ7.K82.KQJ.J85, auction: 1C P 3D P, call: 4S}
  - {hand: AQ7.K82.KQJ4.Q85, auction: 1C P 3D P, call: 3NT}
