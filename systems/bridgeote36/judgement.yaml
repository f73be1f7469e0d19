# yaml-language-server: $schema=../sheet.schema.json
# When there is nothing to show: returning to the strain, bidding on, doubling and passing.
define:
  # Our last bid showed a master, and must not become the contract.
  stranded: ours and strain != trump and (partner.just(master) or me.just(master))

  # Against a capot: a first master, or a trump that they cannot draw.
  sure_trick(t): >-
    has(jack, t) or has(nine, t) and length(t) >= 2 or has(ace, t) and length(t) >= 3 or length(t) >= 4
    if t in suits else any(has(master_1(t), s) for s in suits)

  # Our contract without trumps is unsafe, and a suit is about as safe or safer. A point counts for more in a
  # suit, where there are fewer, and a failure costs less.
  safer_than_ours(c): to_spare(last_bid) < margin(strain) and 3 * to_spare(c) >= 2 * to_spare(last_bid) - 30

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

  # With the trumps complete and no ace to show, the return gives partner a turn to show one.
  - title: Nothing to show over partner's support
    after: support
    rules:
      - call: +1 trump
        when: to_spare(call) >= margin_to_go_on(trump)
        says: Nothing more to show

  # A jump, since the cheapest bid of a suit would show a master.
  - title: Leaving a strain that has turned out badly
    if: ours and strain not in suits and strain == trump and not we.said(capot)
    rules:
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: length(x) >= fair_length and held(jack, x) and safer_than_ours(call)
        says: Refuses {trump}, with a good suit of {x}
        tags: [stop]
        agrees: x

  - title: Doubling
    if: they.bids and not ours and not rho.just(master) and not lho.just(master)
    rules:
      - call: X
        when: sure_trick(strain) if last_bid == capot(strain) else beats(last_bid)
        says: They will not make it

  - title: Bidding on
    # Over partner's +1 in a suit, or in the short cut, the same bid would show cards.
    if: we.bids and not ours and not short_cut and not partner.just(suit_proposal) and not we.said(capot)
    for: {t: trump if trump else we.last_suit}
    rules:
      - call: +1 TA
        when: >-
          t in suits and me.bids == 1 and not they.named(TA) and jacks >= 2
          and tricks(TA) >= tricks(t) and worth(call)
        says: Proposes Tout-Atout, with two jacks and as many tricks there
        tags: [proposal]
        agrees: TA
      - call: +1 t
        when: to_spare(call) >= margin(t) + 15 * (not partner.bids)
        says: We can take this many points

  - title: Redoubling
    if: ours and doubled and last_bid != capot(strain) and not stranded
    rules:
      - call: XX
        when: to_spare(last_bid) >= wide_margin(strain)
        says: We will make it

  - title: Passing
    rules:
      - call: P

examples:
  - {hand: DV97.8.9.DB9, auction: 90S P 100H P, call: 100S}
  - {hand: AB87.AD.T7.R, auction: 90D P 90S X P P, call: 100D}
  - {hand: B9.A7.RDV97., auction: 90D 90S P P, call: 100D}
  - {hand: TB9.R7.DV97., auction: 90D 110S P P, call: P}
  - {hand: A8.A8.AT87.B, auction: 100D P 120D, call: X}
  - {hand: V.B98.RDV9.9, auction: 90D P 90S 100SA, call: 110TA}
  - {hand: RDBV8.T.RB.8, auction: 80S P 90S P, call: 100S}
  - {hand: V87.T7.RB.87, auction: 80S P 90S P, call: P}
  - {hand: A87.R87.AB.8, auction: CAPOT-S, call: X}
  - {hand: A8.R87.AB.87, auction: CAPOT-S, call: P}
