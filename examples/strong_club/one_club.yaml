# 1♦ is the negative. Every other response shows 8 points and forces to game.
sections:
  - title: Responses to 1♣
    after: 1C
    rules:
      - call: 1D
        when: hcp <= 7
        says: Negative, {hcp} HCP
        tags: [negative]
        artificial: true
        forcing: round
      - call: cheapest x
        for: {x: [S, H, C]}
        when: 5+ x and longest(x)
        says: Five or more {x}, {hcp} HCP
        tags: [positive]
        forcing: game
      - call: 2D
        when: 5+ diamonds
        says: Five or more diamonds, {hcp} HCP
        tags: [positive]
        forcing: game
      - call: 1NT
        says: No five-card suit, {hcp} HCP
        tags: [positive]
        forcing: game

  - title: Opener's rebid after the negative
    after: 1C 1D
    rules:
      - call: 1NT
        when: balanced and hcp <= 19
        says: Balanced, {hcp} HCP
        tags: [notrump]
      - call: 2NT
        when: balanced and hcp <= 23
        says: Balanced, {hcp} HCP
        tags: [notrump]
      - call: 3NT
        when: balanced
        says: Balanced, {hcp} HCP
      - call: jump x
        for: {x: reversed(suits)}
        when: 22+ hcp and 5+ x and longest(x)
        says: Five or more {x}, {hcp} HCP
        forcing: game
      - call: cheapest x
        for: {x: reversed(suits)}
        when: 5+ x and longest(x)
        says: Five or more {x}, {hcp} HCP
      - call: 1M
        for: {M: [H, S]}
        when: length(M) == 4
        says: Four {M} in a three-suited hand, {hcp} HCP

  # The next bid up is the relay, so a natural bid in that strain is made one level higher.
  - title: Opener's rebid after a positive
    after: 1C positive
    rules:
      - call: cheapest x
        for: {x: reversed(suits)}
        when: partner.named(x) and 3+ x
        says: Three or more {x}, {hcp} HCP
        agrees: x
      - call: any x
        up_to: 3S
        for: {x: reversed(suits)}
        when: 5+ x and longest(x)
        says: Five or more {x}, {hcp} HCP
      - call: any NT
        up_to: 2NT
        says: No fit and no suit to show, {hcp} HCP

examples:
  - {hand: J432.954.K8.T973, auction: 1C P, call: 1D}
  - {hand: K4.AQ965.983.972, auction: 1C P, call: 1H}
  - {hand: K432.A54.Q8.T973, auction: 1C P, call: 1NT}
  - {hand: AQ32.KJ4.K8.KT97, auction: 1C P 1D P, call: 1NT}
  - {hand: AQ32.KJ4.AK8.KT9, auction: 1C P 1H P, call: 1S}
  - {hand: K4.AQ965.983.972, auction: 1C P 1H P 1S P, call: 2C}
  - {hand: AQJ32.K4.AK8.T97, auction: 1C P 1H P, call: 2S}
