sections:
  - after: 1x
    rules:
      - call: jump y               # never a raise
        for: {y: suits}
        when: 5+ y, 17+ hcp
      - call: cheapest best        # a raise too
        for: {best: suits}
        when: length(best) >= 5
examples:
  - hand: A4.AKJ65.KQ3.972
    auction: 1D P
    call: 2H
  - hand: A4.KQ3.AKJ65.972
    auction: 1D P
    call: 2D
