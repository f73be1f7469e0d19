# When there is nothing to show: returning to the strain, bidding on, doubling and passing.
define:
  # Our last bid showed a master, and must not become the contract.
  stranded: ours and strain != trump and (partner.just(master) or me.just(master)) and (rho.last == P or balancing)

  # Tricks in defence: masters in their strain, and trumps that they cannot draw.
  trump_defence(t): >-
    has(jack, t) + (has(nine, t) and length(t) >= 2) + (has(ace, t) and length(t) >= 3) + (length(t) >= 4)
    if t in suits else 0
  side_defence(t, s): min(run(t, s), 2, max(length(s), 1))
  defence(t): trump_defence(t) + sum(side_defence(t, s) for s in side_suits(t))

sections:
  - title: Back to the strain
    if: stranded
    rules:
      # Ruling: where the plain return would show all the other masters, a hand with nothing skips a step.
      - call: +2 trump
        when: short_cut
        says: Nothing more to show
        tags: [return]
      - call: +1 trump
        when: not short_cut
        says: Nothing more to show
        tags: [return]
      - call: capot trump
        says: Nothing more to show

  - title: Doubling
    if: they.bids and not ours and not rho.just(master)
    rules:
      - call: X
        when: >-
          (trump_defence(strain) >= 1 or strain not in suits and any(has(master_1(strain), s) for s in suits))
          if last_bid == capot(strain)
          else defence(strain) * (18 if strain in suits else 32) >= deck(strain) - undertakes(last_bid) + 25
        says: They will not make it

  - title: Bidding on
    if: we.bids and not short_cut and not (ours and doubled) and not we.said(capot)
    for: {t: trump if trump else we.last_suit}
    rules:
      - call: +1 t
        when: not ours and worth(call)
        says: We can take this many points
        tags: [return]

  - title: Redoubling
    if: ours and doubled and last_bid != capot(strain) and not stranded
    rules:
      - call: XX
        when: strength(strain) >= needed(last_bid) + 30
        says: We will make it

  - title: Passing
    rules:
      - call: P

examples:
  - {hand: DV97.8.9.DB9, auction: 90S P 100H P, call: 100S}
  - {hand: AB87.AD.T7.R, auction: 90D P 90S X P P, call: 100D}
