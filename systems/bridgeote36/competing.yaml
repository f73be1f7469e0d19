# yaml-language-server: $schema=../sheet.schema.json
# When there is nothing to show and nothing to mend: doubling, bidding on, redoubling and passing.
name: Competing and doubling
define:
  # The author's limits. Sans-Atout is "too risky" from 130 without a long suit or all the tricks but one.
  # Tout-Atout is not raised without a jack. Neither is repeated when partner has passed the proposal.
  long_suit: any(length(s) >= fit_length and run(SA, s) >= 2 for s in suits)
  turned_down(t): >-
    me.introduced(t) and me.times(t) == 1 and me.last_bid.strain == t and partner.last_bid < me.last_bid
    and not me.said(every_master)
  within_limits(c): >-
    (c.strain != SA or c.level < 130 or long_suit or tricks(SA) >= all_tricks - 1)
    and (c.strain != TA or jacks >= 1 or partner.said(every_master))
    and (c.strain in suits or not turned_down(c.strain))

  # Partner has just shown a master and will speak again: with short trumps, the decision is his.
  left_to_partner(t): t in suits and partner.just(master) and length(t) < fair_length

  # A double pays if they fail two times in three.
  shortfall: 3 if strain in suits else 35
  beaten: judged(their_points(strain) <= undertakes(last_bid) - shortfall, doubt(15))
  makes_doubled: judged(our_points(strain) >= undertakes(last_bid) + (10 if strain in suits else 16), 25)
  # Against a capot: a first master, or a trump that they cannot draw.
  sure_trick(t): >-
    has(jack, t) or has(nine, t) and length(t) >= 2 or has(ace, t) and length(t) >= 3 or length(t) >= 4
    if t in suits else any(has(master_1(t), s) for s in suits)

sections:
  - title: Doubling
    if: they.bids and not ours and not rho.just(master) and not lho.just(master)
    # Side aces alone do not beat a suit contract: they are ruffed.
    when: strain not in suits or last_bid == capot(strain) or sure_trick(strain)
    rules:
      - call: X
        when: judged(sure_trick(strain)) if last_bid == capot(strain) else beaten
        says: They will not make it

  - title: Bidding on
    # Over partner's +1 in a suit, or in the short cut, the same bid would show cards.
    if: we.bids and not ours and not short_cut and not partner.just(suit_proposal) and not we.said(capot)
    for: {t: trump if trump else we.last_suit}
    when: within_limits(call)
    rules:
      - call: +1 TA
        when: >-
          t in suits and me.bids == 1 and not they.named(TA) and jacks >= 2
          and tricks(TA) >= tricks(t) and worth(call)
        says: Proposes Tout-Atout, with two jacks and as many tricks there
        tags: [proposal]
        agrees: TA
      - call: +1 t
        when: not left_to_partner(t) and worth(call)
        says: We can take this many points

  - title: Redoubling
    if: ours and doubled and last_bid != capot(strain) and not stranded
    rules:
      - call: XX
        when: makes_doubled
        says: We will make it

  - title: Passing
    rules:
      - call: P

examples:
  - {hand: B9.A7.RDV97., auction: 90D 90S P P, call: 100D}
  - {hand: TB9.R7.DV97., auction: 90D 110S P P, call: P}
  - {hand: A8.A8.AT87.B, auction: 100D P 120D, call: X}
  - {hand: V.B98.RDV9.9, auction: 90D P 90S 100SA, call: 110TA}
  - {hand: A87.R87.AB.8, auction: CAPOT-S, call: X}
  - {hand: A8.R87.AB.87, auction: CAPOT-S, call: P}
  - {hand: A7.AD.V7B.VR, auction: 80H 80SA 90S 100H 100S 110C 110S 120S P 130D 130S, call: P}
  - {hand: A87.D.T7B.RD, auction: 90D P 90S 100SA 110TA 120C, call: P}
  - {hand: VB.98.V9RD.9, auction: 90D P 90S 100SA 110TA 120C P 120SA, call: P}
