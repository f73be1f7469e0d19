# Plain methods for when they open.
define:
  overcall(x): length(x) >= 5 and longest(x) and honours(x) >= 2 and not they.named(x)

sections:
  - title: Overcalls and takeout doubles
    after: (1C..3S:x)
    rules:
      - call: cheapest NT
        when: balanced and 15-18 hcp and stopper(x) and level <= 2
        says: Balanced with a stopper, {hcp} HCP
      - call: cheapest y
        for: {y: reversed(suits)}
        when: overcall(y) and 5 + 3 * call.level <= hcp <= 17
        says: Five or more {y}, {hcp} HCP
      - call: X
        when: >-
          hcp >= 18 or hcp >= 11 + level and length(x) <= 2
          and all(length(y) >= 3 for y in suits if y != x)
        says: Takeout, {hcp} HCP
        tags: [takeout]
        forcing: round

  - title: Answering a takeout double
    after: (bid:x) takeout
    rules:
      - call: game M
        for: {M: [S, H]}
        when: M != x and 4+ M and 12+ hcp
        says: Four or more {M}, {hcp} HCP
      - call: 3NT
        when: stopper(x) and 12+ hcp
        says: A stopper, {hcp} HCP
      - call: cheapest y
        for: {y: reversed(suits)}
        when: y != x and length(y) == max(length(z) for z in suits if z != x)
        says: The longest unbid suit

examples:
  - {hand: AQJ32.K54.83.972, auction: 1D, call: 1S}
  - {hand: AQ32.K54.J8.KT97, auction: 1D, call: X}
  - {hand: 432.J954.983.972, auction: 1D X P, call: 1H}
