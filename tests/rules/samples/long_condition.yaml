sections:
  - after: (1x)
    rules:
      - call: X
        when: >-
          hcp >= 12 and length(x) <= 2
          and all(length(s) >= 3 for s in suits if s != x)
examples:
  - hand: AQ32.K54.J8.QT97
    auction: 1D
    call: X
