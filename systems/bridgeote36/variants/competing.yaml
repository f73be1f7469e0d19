# yaml-language-server: $schema=../../sheet.schema.json
# When there is nothing to show: raising, bidding on, doubling and passing.
name: Competing and doubling
define:
  # Tricks in defence: trumps that they cannot draw, and masters.
  trump_defence(t): has(jack, t) + (has(nine, t) and length(t) >= 2) + (length(t) >= 3) if t in suits else 0
  defence(t): trump_defence(t) + sum(holds(t, s, 1) for s in side_suits(t))
  # A double that fails costs far more than one that succeeds gains, so it wants points to spare.
  defence_points(t): defence(t) * (22 if t in suits else 36)
  beats(c): judged(defence_points(c.strain) >= deck(c.strain) - undertakes(c) + 45, doubt(20))

sections:
  - title: Answering a proposal without a master to show
    if: partner.just(proposal) and not me.bids and not taken
    rules:
      - call: +1 trump
        when: trump in suits and (side_ten(trump) or belote(trump) > 0) and worth(call)
        says: No side ace, but a ten or the belote
      - call: +1 TA
        when: trump == TA and side_ten(TA) and not partner.just(every_master) and worth(call)
        says: No jack to show, but a nine
      - call: +1 SA
        when: trump == SA and side_ten(SA) and not partner.just(every_master) and worth(call)
        says: No ace to show, but a ten
      # With three or five, a public bid proposes the suit.
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: >-
          players == 6 and trump not in suits and open(x) and has(jack, x) and length(x) >= 3 and worth(call)
        says: Refuses {trump}, with a good suit of {x}
        tags: [stop]
        agrees: x

  # A contract scores what it names, but ten points more are worth little risk.
  - title: Raising our own contract
    if: ours and strain == trump and me.bids and partner.bids and not doubled and not we.said(top_up)
    when: expects(trump, undertakes(call) + 10)
    rules:
      - call: +3 trump
        says: We can take this many points
        tags: [top_up]
      - call: +2 trump
        says: We can take this many points
        tags: [top_up]

  - title: Leaving it there
    if: (ours or addressed) and me.bids
    rules:
      - call: P
        says: Nothing more to show

  # With three or five a double gains nothing: the bidder calls the doubler, who then shares his fate.
  - title: Doubling
    if: players == 6 and they.bids and not ours and strain == they.trump
    rules:
      - call: X
        when: trump_defence(strain) >= 1 if last_bid == capot(strain) else beats(last_bid)
        says: They will not make it

  - title: Bidding on
    if: trump and partner.bids and not ours and not short_cut and not we.said(capot)
    rules:
      - call: +1 trump
        when: partner.just(master) and worth(call)
        says: Nothing more to show
      - call: +1 trump
        when: not partner.just(master) and worth(call)
        says: We can take this many points

  - title: Repeating a suit
    if: not addressing and not ours and not partner.bids and me.last_suit and not me.said(support)
    rules:
      - call: +1 me.last_suit
        when: has(best(call.strain), call.strain) and length(call.strain) > fair_length and worth(call)
        says: We can take this many points

  - title: Passing
    rules:
      - call: P

examples:
  - {options: {players: 3}, hand: 87.V.RV987.V8, auction: 90D 90S 100S@B 110TA@B 120H@A 120SA, call: 130TA@B}
  - {options: {players: 3}, hand: TV.TBV7.ADB9., auction: 80H P 90H@A, call: 120H@C}
  - options: {players: 5}
    hand: B.DV9.D.AV
    auction: 80D 80S 90S@B P 100TA@A 120C@E 120D@C 120H@B P
    call: 120TA@A
  - options: {players: 5}
    hand: ..RV8.TR98
    auction: 80D 80S 90S@B P 100TA@A 120C@E 120D@C 120H@B P 120TA@A
    call: P
  - {options: {players: 6}, hand: A.A8.DB9., auction: 90D P 90S P 100H P 110H P 110S P 120D, call: X}
