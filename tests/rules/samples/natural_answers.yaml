extends: sayc
sections:
  - after: 1NT
    replaces: all
    rules:
      - 4M: 6+ M, 10+ hcp
      - 3NT: 10+ hcp
      - 2x: 5+ x; To play [tag signoff]
      - P
examples:
  - {hand: 83.QJ962.732.874, auction: 1NT P, call: 2H}
