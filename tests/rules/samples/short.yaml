extends: sayc
ignore_doubles: true
sections:
  - after: ""
    replaces: calls
    rules:
      - 2D: shape 4441, 17-21 hcp; Three suits, {hcp} HCP [artificial, forcing]
        then:
          - 2M: 6+ M, 0-4 hcp; To play
          - 2NT: otherwise; Asks for the singleton [artificial, game forcing]
            then:
              - 3x: 1 x; A singleton in {x} [artificial, forcing]
examples:
  - {hand: AQ32.KJ54.AK83.4, call: 2D}
  - {hand: AQ32.KJ54.AK83.4, auction: 2D P 2NT X, call: 3C}
