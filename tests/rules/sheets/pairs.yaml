format: 1
name: Pairs
game: bridgeote
options:
  players: {default: 3}

sections:
  - title: Closing
    if: closing
    rules:
      - call: CALL
        when: partner.said(support) or we.said(support) and ours
        says: You have the other top trump

  - title: Supporting
    after: proposal:x (any)
    rules:
      - call: +1 x
        when: has(nine, x) or face_up(nine, x) and length(x) >= 3
        says: The nine of {x}
        tags: [support]
        agrees: x
        forcing: round

  - title: Answering support
    after: support (any)
    if: not closing
    rules:
      - call: +1 s
        for: {s: cheapest_first(suits)}
        when: s != trump and has(ace, s)
        says: The ace of {s}, for {trump}
      - call: +1 trump
        says: No side ace

  - title: Proposing
    if: not addressing and not me.bids
    rules:
      - call: +1 x
        for: {x: cheapest_first(suits)}
        when: has(jack, x) and length(x) + face_up_length(x) >= 3 and not they.has(jack, x)
        says: The jack of {x}
        tags: [proposal]
