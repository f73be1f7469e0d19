format: 1
name: Club
game: bridge

options:
  weak_nt:
    default: false
    says: 1NT shows 12-14

define:
  nt_min: 12 if weak_nt else 15

sections:
  - title: Openings
    after: ""
    rules:
      - call: 1NT
        when: balanced and nt_min <= hcp <= nt_min + 2
        says: Balanced, {hcp} HCP
        tags: [notrump]
      - call: 1M
        for: {M: [S, H]}
        when: 12+ hcp, 5+ M, longest(M)
        says: Five or more {M}

  - title: Raises
    after: 1M
    rules:
      - call: jump M
        when: 3+ M, 10-12 support_points(M)
        says: Limit raise
        agrees: M
        then:
          - call: 4M
            when: points >= 15

examples:
  - hand: AQ32.KJ4.K8.KT97
    call: 1NT
  - hand: K4.AQJ65.KQ3.972
    auction: 1H P 3H P
    call: 4H
