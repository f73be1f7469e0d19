# yaml-language-server: $schema=../../sheet.schema.json
# When there is nothing to show: returning to the strain, bidding on, doubling and passing.
define:
  # Our last bid showed a master, and must not become the contract. With six, the last to speak sees to it.
  stranded: >-
    ours and strain != trump and (partner.just(master) or me.just(master)) and partner.bids
    and other_partner.last == P

  # Tricks in defence: trumps that they cannot draw, and masters.
  trump_defence(t): has(jack, t) + (has(nine, t) and length(t) >= 2) + (length(t) >= 3) if t in suits else 0
  defence(t): trump_defence(t) + sum(held(t, s, 1) for s in side_suits(t))
  beats(c): defence(c.strain) * (22 if c.strain in suits else 36) >= deck(c.strain) - undertakes(c) + 30

sections:
  - title: Back to the strain
    if: stranded
    rules:
      # Ruling: where the plain return would show all the other masters, a hand with nothing skips a step.
      - call: +2 trump
        when: short_cut
        says: Nothing more to show
      - call: +1 trump
        when: not short_cut
        says: Nothing more to show

  # With three or five a double gains nothing: the bidder calls the doubler, who then shares his fate.
  - title: Doubling
    if: players == 6 and they.bids and not ours and not strain != they.trump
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
        when: me.bids and ours
        says: Nothing more to show
      - call: P
