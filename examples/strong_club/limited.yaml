# Opener has 15 points at most, so responder passes with up to 7 and no fit.
sections:
  - title: Responses to a major
    after: 1M
    rules:
      - call: 2NT
        when: length(M) >= 3 and hcp >= 17
        says: A fit in {M} and hopes of a slam, {hcp} points
        agrees: M
        artificial: true
        forcing: game
        then:
          - call: 3M
            when: hcp >= 14
            says: A maximum
          - call: 4M
            says: A minimum
      - call: 4M
        when: length(M) >= 3 and support_points(M) >= 14
        says: To play
        agrees: M
      - call: 3M
        when: length(M) >= 3 and 11 <= support_points(M) <= 13
        says: Three or more {M}, inviting game
        agrees: M
      - call: 2M
        when: length(M) >= 3 and 7 <= support_points(M) <= 10
        says: Three or more {M}, a simple raise
        agrees: M
      - call: P
        when: hcp <= 7
      - call: 1S
        when: spades >= 4
        says: Four or more spades, {hcp} points
        forcing: round
      - call: 1NT
        when: hcp <= 11
        says: No fit, {hcp} points
      - call: 2x
        for: {x: [H, D, C]}
        when: x < M and length(x) >= (5 if x == H else 4)
        says: Natural, {hcp} points
        forcing: round

  - title: Responses to 1♦
    after: 1D
    rules:
      - call: P
        when: hcp <= 7
      - call: 1M
        for: {M: [H, S]}
        when: length(M) >= 4 and (M == S or hearts > spades or spades == 4)
        says: Four or more {M}, {hcp} points
        forcing: round
      - call: 1NT
        when: hcp <= 11
        says: No major, {hcp} points
      - call: 2m
        for: {m: [D, C]}
        when: length(m) >= 4 and longest(m)
        says: Four or more {m}, {hcp} points
        forcing: round

  - title: Responses to 2♣
    after: 2C
    rules:
      - call: 2M
        for: {M: [S, H]}
        when: hcp >= 10 and length(M) >= 5
        says: Five or more {M}, {hcp} points
        forcing: round
      - call: 3NT
        when: hcp >= 13
        says: To play
      - call: 2NT
        when: hcp >= 11
        says: Inviting game
      - call: 3C
        when: hcp >= 8 and clubs >= 3
        says: A simple raise
        agrees: C
      - call: P

examples:
  - {hand: K43.Q65.A983.972, auction: 1S P, call: 2S}
  - {hand: K432.Q654.A98.97, auction: 1D P, call: 1H}
