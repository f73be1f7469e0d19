# yaml-language-server: $schema=../sheet.schema.json
# Answering partner's proposal. Showing a master, which comes first, is in dialogue.yaml.
define:
  side_aces(x): sum(has(ace, s) for s in suits if s != x)
  side_ten(t): any(has(master_2(t), s) for s in side_suits(t))

  keeps_open: first_answer and rho.last == P or worth(call)

  # Partner has the jack, or after a réveil the nine: the other one completes the trumps.
  completes(x): >-
    has(nine, x) if partner.has(jack, x) else has(jack, x) if partner.has(nine, x)
    else has(jack, x) or has(nine, x)

  # Three trumps with the belote and a void, four with the belote and a singleton, or four with a void.
  ruffing_support(x): >-
    length(x) >= fair_length and length(x) + (belote(x) > 0) - shortest_length >= good_length

  # The jacks and nines that partner has shown count toward the 50 points of Tout-Atout.
  partners_tops: sum(20 * partner.has(jack, s) + 14 * partner.has(nine, s) for s in suits)
  tout_atout_answer: jacks >= 1 and top_points + partners_tops >= tout_atout_points

sections:
  - title: Answering +1 in a suit
    after: suit_proposal:x (any)
    rules:
      - call: +3 t
        for: {t: [S, H, D, C, TA, SA]}
        when: t != x and call.level <= 130 and six_masters(t)
        says: "{many_masters} master tricks in {t}"
        tags: [proposal, six_masters]
        agrees: t
      - call: +1 x
        when: completes(x) and (call.level <= 100 or worth(call))
        says: The other of the jack and nine of {x}
        tags: [support]
        agrees: x
      - call: +3 x
        when: ruffing_support(x) and (call.level <= 110 or worth(call))
        says: Long {x} with ruffs, but not the missing top trump
        tags: [stop]
        agrees: x
      - call: +2 x
        when: >-
          (length(x) >= 2 and side_aces(x) >= 2 or length(x) >= good_length and side_aces(x) >= 1)
          and (call.level <= 100 or worth(call))
        says: Two {x} or more and side aces, but not the missing top trump
        tags: [stop]
        agrees: x
      - call: +2 TA
        when: all_unnamed(jack) and call.level <= 110
        says: All the jacks not yet named
        tags: [proposal, every_master]
        agrees: TA
      - call: +1 TA
        when: tout_atout_answer and jacks >= 2 and affordable(call)
        says: Proposes Tout-Atout, with {tout_atout_points} points in jacks, nines and aces between us
        tags: [proposal, light_proposal]
        agrees: TA

  - title: Answering +2 or +3 in a suit
    after: proposal:x (any)
    rules:
      - call: +1 SA
        when: >-
          has(ace, x) and card_points(SA) >= sans_atout_points and call.level <= 100 and not they.named(SA)
        says: The ace of {x}, and a good hand for Sans-Atout
        tags: [proposal, light_proposal]
        agrees: SA
        priority: 1
      - call: +1 x
        when: belote(x) > 0 and keeps_open
        says: No side ace, but a ten or the belote
      - call: +2 TA
        when: all_unnamed(jack) and call.level <= 110
        says: All the jacks not yet named
        tags: [proposal, every_master]
        agrees: TA
      # After +3 the capot is close, and a change of strain would only lose it.
      - call: +1 TA
        when: >-
          tout_atout_answer and aces == 0 and not partner.just(six_masters)
          and call.level <= 100 and not they.named(TA)
        says: Proposes Tout-Atout, with {tout_atout_points} points in jacks, nines and aces between us
        tags: [proposal, light_proposal]
        agrees: TA
      - call: +1 x
        when: side_ten(x) and keeps_open
        says: No side ace, but a ten or the belote

  - title: Answering Tout-Atout or Sans-Atout without a master to show
    after: proposal:TA|proposal:SA (any)
    rules:
      - call: +1 trump
        when: side_ten(trump) and not partner.just(every_master) and not me.bids and keeps_open
        says: Shows {master_2(trump)} in some suit, but nowhere {master_1(trump)}
      - call: +3 x
        for: {x: cheapest_first(suits)}
        when: not me.bids and call.level <= 120 and top_two(x) and length(x) >= good_length
        says: Refuses {trump}, with the jack and nine of {x} in {good_length} cards or more
        tags: [stop]
        agrees: x
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: >-
          not me.bids and call.level <= 110
          and (length(x) > good_length if partner.has(jack, x) else length(x) >= good_length and has(jack, x))
        says: Refuses {trump}, with a good suit of {x}
        tags: [stop]
        agrees: x
      # Whoever began with a solid suit goes back to it, rather than play where he has no master.
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: me.named(x) and call.level <= 120 and top_two(x) and length(x) >= good_length and worth(call)
        says: Refuses {trump}, with a good suit of {x}
        tags: [stop]
        agrees: x
      - call: +1 SA
        when: >-
          trump == TA and card_points(SA) >= sans_atout_strong and call.level <= 100 and not they.named(SA)
        says: Refuses Tout-Atout, with a very good hand for Sans-Atout
        tags: [proposal, light_proposal]
        agrees: SA

examples:
  - {hand: 98.A.V8.TDB7, auction: 80S P, call: 90S}
  - {hand: 98.A.V8.TDB7, auction: 80S 90H, call: 90S}
  - {hand: V8.A.98.TDB7, auction: P 80H P P 80S P, call: 90S}
  - {hand: 87.A.A8.TDB7, auction: 80S P, call: 100S}
  - {hand: RDB.AD87.87., auction: 80S P, call: 110S}
  - {hand: V7.T.RDB.DV7, auction: 80H P, call: 80TA}
  - {hand: A.AB.TRD7.T7, auction: 80H P, call: 80SA}
  - {hand: D87.TR7..T87, auction: 90S P, call: 100S}
  - {hand: 7.RDV.V8.V87, auction: 90S P, call: 100TA}
  - {hand: A7.AB.R87.T9, auction: 90S P, call: 90SA}
  - {hand: 98.87.RD.DB9, auction: 80TA P, call: 90TA}
  - {hand: 7.R.DB.RDV98, auction: 80SA P, call: 110C}
  - {hand: RDBV9.97.R7., auction: 90S P 90SA P, call: 110S}
