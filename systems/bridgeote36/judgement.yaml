# yaml-language-server: $schema=../sheet.schema.json
# The author's judgement, from his commented deals: when a hand with no master to show bids on, or moves.
name: Judgement
define:
  # With the jack and nine between the hands, shape is worth a level of its own: 100 for four trumps, ten more
  # for each further trump and for a ruff, and the belote on top.
  shape_level(t): 60 + 10 * length(t) + (10 if shortest_length == 0 else 0) + belote(t)
  fine_trumps(c): length(trump) >= good_length and c.level <= min(shape_level(trump), 130)

  # The refusal is for the responder, or for a suit that we have bid. The proposer stays in his own TA, and
  # leaves his own SA only for a long suit.
  way_out(x): >-
    length(x) >= good_length if we.named(x) or not me.introduced(trump)
    else trump == SA and length(x) >= fit_length

sections:
  # With the trumps complete and no ace to show, the return gives partner a turn to show one.
  - title: Nothing to show over partner's support
    after: support (any)
    when: no_master
    rules:
      - call: +1 trump
        when: call.level <= 120 and (fine_trumps(call) or expects(trump, undertakes(call)))
        says: No ace to show, but a fine hand
        tags: [invitation]

  - title: Bidding on with shape
    if: trump in suits and solid_trumps(trump) and partner.bids and not ours and not we.said(capot)
    rules:
      - call: +1 trump
        when: belote(trump) > 0 and shortest_length == 0 and fine_trumps(call)
        says: Long {trump}, with the belote and a ruff

  # A jump, since the cheapest bid of a suit would show a master.
  - title: Leaving a strain that has turned out badly
    if: ours and strain not in suits and strain == trump and not we.said(capot)
    rules:
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: way_out(x) and held(jack, x) and worth(call)
        says: Refuses {trump}, with a good suit of {x}
        tags: [stop]
        agrees: x

examples:
  - {hand: RDBV8.T.RB.8, auction: 80S P 90S P, call: 100S}
  - {hand: V87.T7.RB.87, auction: 80S P 90S P, call: P}
  - {hand: .T8.9AT87.DB, auction: 80C P 80S P 90S 100D 100H 110D P, call: 120D}
  - {hand: VRD8B..RD8.7, auction: 80H 80SA 90S 100H 100S 110C, call: 110S}
  - {hand: VRD8B..RD8.7, auction: 80H 80SA 90S 100H 100S 110C 110S 120S P 130D, call: 130S}
  - {hand: ATRDV.ARD.8., auction: 100SA P 110SA P, call: 130S}
  - {hand: AV98.V98..B9, auction: 100TA P 110TA P, call: P}
