# yaml-language-server: $schema=../sheet.schema.json
# Openings of one in a suit, with five-card majors and the better minor. It comes after the other openings.
include: [terms.yaml]

sections:
  - title: One of a suit
    after: ""
    rules:
      - call: 1M
        for: {M: [S, H]}
        when: (opening or light_opening(M)) and 5+ M and longest(M)
        says: An opening hand, with five or more {M}
        tags: [one_suit, five_card_major]
      - call: 1D
        when: (opening or light_opening(D)) and (diamonds > clubs or diamonds == clubs >= 4)
        says: An opening hand, with four or more diamonds (three if 4=4=3=2)
        tags: [one_suit]
      - call: 1C
        when: opening or light_opening(C)
        says: An opening hand, with three or more clubs
        tags: [one_suit]
      - call: P
        says: No opening

examples:
  - {hand: Q43.K82.Q.KJ8652, call: P}
  - {hand: AQ32.KJ43.K85.97, call: 1D}
  - {hand: AQ32.KJ4.K85.972, call: 1C}
  - {hand: AJ962.KQ853.8.72, call: 1S}
  - {hand: 4.KJ85.AQ74.Q972, auction: P P P, call: P}
