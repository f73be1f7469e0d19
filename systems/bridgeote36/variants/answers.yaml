# yaml-language-server: $schema=../../sheet.schema.json
# Answering a proposal. With three or five players, these bids are addressed to the one who made it.
name: Answering a proposal
define:
  proposed(x): >-
    partner.said(suit_proposal) and partner.named(x)
    or other_partner.said(suit_proposal) and other_partner.named(x)
  ruffing_support(x): length(x) >= by_players(4, 3, 3) and shortest_length <= (belote(x) > 0)

sections:
  - title: Completing the trumps
    if: not trump and not taken and proposed(x)
    for: {x: cheapest_first(suits)}
    when: call.level <= free_level(x) + 10 or worth(call)
    rules:
      - call: +1 x
        when: has(second(x), x) and not anyone.has(second(x), x)
        says: Shows {second(x)} of {x}
        tags: [support]
        agrees: x
      - call: +1 x
        when: has(best(x), x) and anyone.has(second(x), x) and not anyone.has(best(x), x)
        says: Shows {best(x)} of {x}
        tags: [support]
        agrees: x
      - call: +1 x
        when: has(best(x), x) and not anyone.has(second(x), x) and not anyone.has(best(x), x)
        says: Shows {best(x)} of {x}, if partner has called it
        tags: [support]
        agrees: x

  - title: Answering +1 in a suit
    # With five, a player whose suit has been raised has found his partner.
    if: not trump and not taken and partner.just(suit_proposal) and not (players == 5 and they.named(x))
    for: {x: partner.last_suit}
    rules:
      - call: +2 TA
        when: all_unnamed(TA) and length(x) >= 1 and call.level <= 110
        says: All the {'best cards' if promoted(TA) else 'jacks'} not yet named, those of {unnamed(TA)}
        tags: [proposal, every_master]
        agrees: TA
      - call: +3 x
        when: ruffing_support(x) and worth(call)
        says: Long {x} with ruffs, but not {second(x)}
        tags: [stop]
        agrees: x
      - call: +2 x
        when: length(x) >= 2 and side_aces(x) >= 1 and worth(call)
        says: Two {x} or more and side aces, but not {second(x)}
        tags: [stop]
        agrees: x
      - call: +1 TA
        when: jacks >= 2 and top_points + partners_tops >= tout_atout_points and open(TA) and affordable(call)
        says: Proposes Tout-Atout, with two jacks opposite partner's
        tags: [proposal, light_proposal]
        agrees: TA

examples:
  - {options: {players: 3}, hand: 9.AT.T.ATRDB9, auction: 90D 90S, call: 100S@B}
  - {options: {players: 3}, hand: 87.V.RV987.V8, auction: 90D 90S 100S@B, call: 110TA@B}
  - {options: {players: 3}, hand: V.TD87.RD.D87, auction: 80S, call: 90S@A}
  - {options: {players: 5}, hand: T98.AR.7.7, auction: 80D 80S, call: 90S@B}
  - {options: {players: 5}, hand: B.DV9.D.AV, auction: 80D 80S 90S@B P, call: 100TA@A}
  # He has been chosen for diamonds, and does not go after another partner.
  - {options: {players: 5}, hand: 9.8.ATV7.8, auction: 80D 80S 90D@A P P, call: P}
  - {options: {players: 6}, hand: 98.D7.R.8, auction: 80S P 90H P, call: 90S}
