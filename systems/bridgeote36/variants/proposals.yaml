# yaml-language-server: $schema=../../sheet.schema.json
# Proposing a strain. With three or five players a proposal is public, and anyone may answer it.
name: Proposing a strain
define:
  open(t): not anyone.named(t) and (t not in suits or not against(best(t), t))
  # With three, the ace makes up for the fifth card.
  solid(x): top_two(x) and (length(x) >= good_length or length(x) == solid_length and has(top(x, x, 3), x))
  solid_length: min(good_length, 4)
  has_solid_suit: any(open(x) and solid(x) for x in suits)
  all_unnamed(t): open(t) and unnamed_suits(t) >= 2 and has_the_rest(t)
  six_masters(t): >-
    masters(t) >= many_masters + (t not in suits and any(solid(s) for s in suits))
    and (solid(t) and masters(t) >= masters(TA) if t in suits else t == TA or masters(SA) >= masters(TA))

sections:
  - title: Proposing a strain
    if: not addressing and me.bids <= 1 and (not trump if players == 6 else not addressed)
    rules:
      - call: capot t
        for: {t: [S, H, D, C, SA, TA]}
        when: masters(t) >= all_tricks and (t not in suits or length(t) >= 4)
        says: All the tricks are ours, unless the cards lie badly
        tags: [capot]
        agrees: t
      - call: +3 t
        for: {t: [S, H, D, C, TA, SA]}
        when: not me.bids and call.level <= 130 and open(t) and six_masters(t)
        says: "{many_masters} master tricks in {t}"
        tags: [proposal, six_masters]
        agrees: t
      # A hand that began by supporting another player comes back to its own masters.
      - call: +1 SA
        when: me.bids and not closing and open(SA) and masters(SA) >= many_masters and worth(call)
        says: Proposes Sans-Atout, with aces and tens
        tags: [proposal, light_proposal]
        agrees: SA
        priority: 1
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: open(x) and solid(x) and (call.level <= by_players(120, 110, 100) or worth(call))
        says: No trouble in {x}, with {best(x)} and {second(x)} in {solid_length} cards or more
        tags: [proposal]
        agrees: x
      - call: +2 SA
        when: all_unnamed(SA) and call.level <= 100
        says: All the {'best cards' if promoted(SA) else 'aces'} not yet named, those of {unnamed(SA)}
        tags: [proposal, every_master]
        agrees: SA
      - call: +2 TA
        when: all_unnamed(TA) and call.level <= 110
        says: All the {'best cards' if promoted(TA) else 'jacks'} not yet named, those of {unnamed(TA)}
        tags: [proposal, every_master]
        agrees: TA
      # Three jacks and the lead are "a fine Tout-Atout", and here the last bidder always leads.
      - call: +1 TA
        when: open(TA) and jacks >= 3 and affordable(call)
        says: Proposes Tout-Atout, with two jacks and {tout_atout_points} points in jacks, nines and aces
        tags: [proposal, light_proposal]
        agrees: TA
      - call: +1 x
        for: {x: cheapest_first(suits)}
        when: open(x) and has(best(x), x) and length(x) >= fair_length and affordable(call)
        says: Proposes {x}, with {best(x)} in {fair_length} cards or more
        tags: [suit_proposal]
      # The top two make up for a missing card, if that leaves room for both.
      - call: +1 x
        for: {x: cheapest_first(suits)}
        when: fair_length > 2 and open(x) and top_two(x) and length(x) == fair_length - 1 and affordable(call)
        says: Proposes {x}, with {best(x)} and {second(x)} in {fair_length - 1} cards
        tags: [suit_proposal]
      - call: +1 x
        for: {x: cheapest_first(suits)}
        when: not anyone.bids and has(second(x), x) and length(x) >= calling_length
        says: Calls {best(x)} of {x}, with {second(x)} in {calling_length} cards or more
        tags: [suit_proposal]
      - call: +2 SA
        when: >-
          players == 5 and open(SA) and any(runs(SA, s) for s in suits) and (call.level <= 90 or worth(call))
        says: A suit that runs at Sans-Atout, from the ace and ten
        tags: [proposal]
        agrees: SA
      - call: +1 TA
        when: open(TA) and jacks >= 2 and top_points >= tout_atout_points and affordable(call)
        says: Proposes Tout-Atout, with two jacks and {tout_atout_points} points in jacks, nines and aces
        tags: [proposal, light_proposal]
        agrees: TA
      - call: +1 SA
        when: open(SA) and card_points(SA) >= sans_atout_points and affordable(call)
        says: Proposes Sans-Atout, with aces and tens
        tags: [proposal, light_proposal]
        agrees: SA
      - call: +1 x
        for: {x: cheapest_first(suits)}
        when: >-
          me.passes and not me.bids and open(x) and has(second(x), x) and not has(best(x), x)
          and length(x) >= revival_length and call.level <= free_level(x)
        says: A réveil, with {second(x)} of {x} in {revival_length} cards or more
        tags: [suit_proposal]

examples:
  - {options: {players: 3}, hand: 87.V.RV987.V8, call: 90D}
  - {options: {players: 3}, hand: RDBV.DB98.D.7, auction: 90D, call: 90S}
  - {options: {players: 3}, hand: 9.AT.T.ATRDB9, auction: 90D 90S 100S@B 110TA@B 120H@A, call: 120SA}
  - {options: {players: 3}, hand: RV8.TD7.RD.87, call: P}
  - {options: {players: 3}, hand: RDB987.D7.R.8, call: 80S}
  # The jack lies face up, so the nine is the best spade.
  - {options: {players: 3}, hand: RD98.D7.R8.87, exposed: V.AT.AT.A, call: 80S}
  - {options: {players: 5}, hand: ..RV8.TR98, call: 80D}
  - {options: {players: 5}, hand: ARV7.T.AT., auction: 80D, call: 80S}
  - {options: {players: 5}, hand: V98.D7.R.8, call: 90S}
  - {options: {players: 5}, hand: AT8.D7.R.8, call: 90SA}
  - {options: {players: 5}, hand: RD987.7.R., call: 80S}
  - {options: {players: 6}, hand: 7.7.RV9.7, call: 90D}
  - {options: {players: 6}, hand: V9.D7.R.8, call: 90S}
  - {options: {players: 6}, hand: D.BV.V.BV, call: 80TA}
  - {options: {players: 6}, hand: V7.D7.R.8, call: 80S}
  - {options: {players: 6}, hand: D987.7.R., auction: P 80D P P P P, call: 80S}
