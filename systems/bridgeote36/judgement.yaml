# yaml-language-server: $schema=../sheet.schema.json
# When there is nothing to show: returning to the strain, or leaving it.
define:
  # Our last bid showed a master, and must not become the contract.
  stranded: ours and strain != trump and (partner.just(master) or me.just(master))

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

examples:
  - {hand: DV97.8.9.DB9, auction: 90S P 100H P, call: 100S}
  - {hand: AB87.AD.T7.R, auction: 90D P 90S X P P, call: 100D}
  - {hand: RDBV8.T.RB.8, auction: 80S P 90S P, call: 100S}
  - {hand: V87.T7.RB.87, auction: 80S P 90S P, call: P}
