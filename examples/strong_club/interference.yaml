# When they bid over 1♣, responder's strength comes first: 0-4, 5-7, or 8 and more.
sections:
  - title: They double 1♣
    after: 1C (X)
    as: 1C

  - title: They overcall 1♣
    after: 1C (1D..3S:x)
    rules:
      - call: P
        when: hcp <= 4
        says: "{hcp} HCP"
      - call: X
        when: hcp <= 7
        says: "{hcp} HCP, any shape"
        tags: [values]
        artificial: true
      - call: cheapest y
        for: {y: reversed(suits)}
        when: y != x and 5+ y and longest(y)
        says: Five or more {y}, {hcp} HCP
        forcing: game
      - call: cheapest NT
        when: stopper(x)
        says: A stopper in {x}, {hcp} HCP
        forcing: game
      - call: cheapest x
        says: No suit and no stopper, {hcp} HCP
        tags: [cue]
        artificial: true
        forcing: game

  - title: They overcall in notrump, or preempt to game
    after: [1C (1NT|2NT), 1C (3NT..)]
    rules:
      - call: X
        when: 6+ hcp
        says: For a penalty, {hcp} HCP
      - call: P

  - title: Opener's rebid after the double or the cue bid
    after: [1C (bid:x) values, 1C (bid:x) cue]
    rules:
      - call: P
        when: 4+ x and top_honours(x) >= 2
        says: For a penalty
      - call: cheapest y
        for: {y: reversed(suits)}
        when: y != x and 5+ y and longest(y)
        says: Five or more {y}
      - call: cheapest NT
        when: stopper(x) and call <= 3NT
        says: A stopper in {x}
      - call: cheapest y
        for: {y: reversed(suits)}
        when: y != x and length(y) == max(length(z) for z in suits if z != x)
        says: The longest suit, without a stopper

examples:
  - {hand: J432.954.K8.QT97, auction: 1C 1S, call: X}
  - {hand: K4.AQ965.983.972, auction: 1C 1S, call: 2H}
