# Every good hand opens 1♣, so the other openings stop at 15 points.
sections:
  - title: Openings
    after: ""
    rules:
      - call: 1C
        when: strong
        says: Strong, {hcp} HCP and any shape
        tags: [strong_club]
        artificial: true
        forcing: round
      - call: 1M
        for: {M: [S, H]}
        when: opening and 5+ M and length(M) >= max(spades, hearts)
        says: Five or more {M}, {hcp} HCP
      - call: 1NT
        when: balanced and 13-15 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump]
      - call: 2C
        when: opening and (6+ clubs or 5 clubs and max(spades, hearts) == 4)
        says: Six or more clubs, or five and a four-card major, {hcp} HCP
      - call: 1D
        when: opening
        says: Any other opening hand, {hcp} HCP. The diamonds may be short

  - title: Preempts
    after: ""
    if: seat < 4
    when: 5-10 hcp
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: 8+ M
        says: Eight or more {M}, {hcp} HCP
        tags: [preempt]
      - call: 3x
        for: {x: suits}
        when: 7+ x and honours(x) >= 2
        says: Seven or more {x}, {hcp} HCP
        tags: [preempt]
      - call: 2x
        for: {x: [S, H, D]}
        when: length(x) == 6 and honours(x) >= 2 and second_length <= 4
        says: Six {x}, {hcp} HCP
        tags: [preempt]

examples:
  - {hand: AQ32.KJ4.K8.KT97, call: 1C}
  - {hand: K4.AQJ65.K83.972, call: 1H}
  - {hand: AQ32.J54.K8.KT97, call: 1NT}
  - {hand: K4.A65.83.KQJ972, call: 2C}
  - {hand: AQ32.K654.8.KT97, call: 1D}
  - {hand: KQJ872.54.983.72, call: 2S}
