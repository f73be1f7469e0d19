extends: sayc
sections:
  - title: Doubling a transfer for takeout
    after: (1NT) P (2x showing 5+ y)
    rules:
      - call: X
        when: 14+ hcp, 0-1 y
        says: Takeout of {y}
        tags: [takeout]
examples:
  - {hand: AQ32.4.KJ83.AJ97, auction: 1NT P 2D, call: X}
