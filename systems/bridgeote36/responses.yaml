# yaml-language-server: $schema=../sheet.schema.json
# Answering partner's proposal. Showing a master, which comes first, is in dialogue.yaml.
name: Answering a proposal
define:
  second_master_only: side_ten(trump) and not partner.just(every_master) and not me.bids
  keeps_open: asked and not me.bids and rho.last == P or worth(call)

  # Partner has the jack, or after a réveil the nine: the other one completes the trumps. He may have either
  # if he passed only because the bidding was too high.
  missing_top(x): jack if partner.has(nine, x) and not partner.has(jack, x) else nine
  either_top(x): not partner.has(jack, x) and not partner.has(nine, x)
  # A réveil is a long suit, so its jack is shown a level higher.
  support_level(x): 110 if missing_top(x) == jack else 100

  # Three trumps with the belote and a void, four with the belote and a singleton, or four with a void.
  ruffing_support(x): >-
    length(x) >= fair_length and length(x) + (belote(x) > 0) - shortest_length >= good_length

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
        when: has(missing_top(x), x) and (call.level <= support_level(x) or worth(call))
        says: Shows {missing_top(x)} of {x}
        tags: [support]
        agrees: x
      - call: +1 x
        when: either_top(x) and has(jack, x) and (call.level <= 100 or worth(call))
        says: Shows the jack of {x}
        tags: [support]
        agrees: x
      - call: +3 x
        when: ruffing_support(x) and (call.level <= 110 or worth(call))
        says: Long {x} with ruffs, but not {missing_top(x)}
        tags: [stop]
        agrees: x
      - call: +2 x
        when: >-
          (length(x) >= 2 and side_aces(x) >= 2 or length(x) >= good_length and side_aces(x) >= 1)
          and (call.level <= 100 or worth(call))
        says: Two {x} or more and side aces, but not {missing_top(x)}
        tags: [stop]
        agrees: x
      - call: +2 TA
        when: all_unnamed(TA) and call.level <= 110
        says: All the jacks not yet named, those of {unnamed(TA)}
        tags: [proposal, every_master]
        agrees: TA
      - call: +1 TA
        when: tout_atout_answer and jacks >= 2 and affordable(call)
        says: Proposes Tout-Atout, with {tout_atout_points} points in jacks, nines and aces between us
        tags: [proposal, light_proposal]
        agrees: TA

  # The raise by +2 shows side aces. It is a stop, "unless partner wishes to change to Sans-Atout".
  - title: Sans-Atout over partner's aces
    after: suit_proposal (any) stop (any)
    if: trump in suits and partner.jumped == 1
    rules:
      - call: +1 SA
        when: aces >= 1 and card_points(SA) >= sans_atout_answer and playable(SA) and worth(call)
        says: Proposes Sans-Atout, with aces and tens
        tags: [proposal]
        agrees: SA

  - title: Answering +2 or +3 in a suit
    after: proposal:x (any)
    rules:
      # After +3, partner is looking for the three masters of a capot, so a side ace comes first.
      - call: +1 SA
        when: >-
          has(ace, x) and card_points(SA) >= sans_atout_points and call.level <= 100 and not they.named(SA)
          and (side_aces(x) == 0 or not partner.just(six_masters))
        says: The ace of {x}, and a good hand for Sans-Atout
        tags: [proposal, light_proposal]
        agrees: SA
        priority: 1
      - call: +1 x
        when: belote(x) > 0 and keeps_open
        says: No side ace, but a ten or the belote
      - call: +2 TA
        when: all_unnamed(TA) and call.level <= 110
        says: All the jacks not yet named, those of {unnamed(TA)}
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
      - call: +1 TA
        when: trump == TA and second_master_only and keeps_open
        says: No jack to show, but a nine
      - call: +1 SA
        when: trump == SA and second_master_only and keeps_open
        says: No ace to show, but a ten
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
  - {hand: TR8.BV.RV.A7, auction: 80C P 80S P 90S 100D 100H, call: 110D}
  - {hand: 87.A.A8.TDB7, auction: 80S P, call: 100S}
  - {hand: ATV.TR.T7.A8, auction: 80S P 100S P, call: 100SA}
  - {hand: RDB.AD87.87., auction: 80S P, call: 110S}
  - {hand: V7.T.RDB.DV7, auction: 80H P, call: 80TA}
  - {hand: A.AB.TRD7.T7, auction: 80H P, call: 80SA}
  - {hand: D87.TR7..T87, auction: 90S P, call: 100S}
  - {hand: 7.RDV.V8.V87, auction: 90S P, call: 100TA}
  - {hand: A7.AB.R87.T9, auction: 90S P, call: 90SA}
  - {hand: RV.A.T98.AR8, auction: 100C P, call: 100H}
  - {hand: 98.87.RD.DB9, auction: 80TA P, call: 90TA}
  - {hand: 7.R.DB.RDV98, auction: 80SA P, call: 110C}
  - {hand: RDBV9.97.R7., auction: 90S P 90SA P, call: 110S}
