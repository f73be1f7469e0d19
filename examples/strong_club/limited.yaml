# Opener has 15 points at most, so responder passes with up to 7 and no fit.
sections:
  - title: Responses to a major
    after: 1M
    rules:
      - call: 2NT
        when: 3+ M and 17+ hcp
        says: A fit in {M} and hopes of a slam, {hcp} HCP
        agrees: M
        artificial: true
        forcing: game
        then:
          - call: 3M
            when: 14+ hcp
            says: A maximum
          - call: 4M
            says: A minimum
      - call: 4M
        when: 3+ M and 14+ support_points(M)
        says: To play
        agrees: M
      - call: 3M
        when: 3+ M and 11-13 support_points(M)
        says: Three or more {M}, inviting game
        agrees: M
      - call: 2M
        when: 3+ M and 7-10 support_points(M)
        says: Three or more {M}, a simple raise
        agrees: M
      - call: P
        when: hcp <= 7
      - call: 1S
        when: 4+ spades
        says: Four or more spades, {hcp} HCP
        forcing: round
      - call: 1NT
        when: hcp <= 11
        says: No fit, {hcp} HCP
      - call: 2x
        for: {x: [H, D, C]}
        when: x < M and length(x) >= (5 if x == H else 4)
        says: Natural, {hcp} HCP
        forcing: round

  - title: Responses to 1♦
    after: 1D
    rules:
      - call: P
        when: hcp <= 7
      - call: 1M
        for: {M: [H, S]}
        when: 4+ M and (M == S or hearts > spades or 4 spades)
        says: Four or more {M}, {hcp} HCP
        forcing: round
      - call: 1NT
        when: hcp <= 11
        says: No major, {hcp} HCP
      - call: 2m
        for: {m: [D, C]}
        when: 4+ m and longest(m)
        says: Four or more {m}, {hcp} HCP
        forcing: round

  - title: Responses to 2♣
    after: 2C
    rules:
      - call: 2M
        for: {M: [S, H]}
        when: 10+ hcp and 5+ M
        says: Five or more {M}, {hcp} HCP
        forcing: round
      - call: 3NT
        when: 13+ hcp
        says: To play
      - call: 2NT
        when: 11+ hcp
        says: Inviting game
      - call: 3C
        when: 8+ hcp and 3+ clubs
        says: A simple raise
        agrees: C
      - call: P

examples:
  - {hand: K43.Q65.A983.972, auction: 1S P, call: 2S}
  - {hand: K432.Q654.A98.97, auction: 1D P, call: 1H}
