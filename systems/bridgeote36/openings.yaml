# yaml-language-server: $schema=../sheet.schema.json
# Proposing a strain. The steps count from the last bid, whoever made it, so the same rules open the
# auction, enter the opponents', and offer another strain when partner's does not suit.
name: Proposing a strain
define:
  free(x): not we.named(x) and not they.has(jack, x)
  to_the_jack(x): has(jack, x) and length(x) >= fair_length
  has_solid_suit: any(top_two(x) and length(x) >= good_length for x in suits)

  # "Not on lead": TA or SA is hopeless when they lead, and have shown two first masters to cash.
  outgunned(t): t not in suits and they_lead and sum(against(master_1(t), s) for s in suits) >= 2
  playable(t): not they.named(t) and not outgunned(t)
  all_unnamed(t): playable(t) and unnamed_suits(t) >= 2 and has_the_rest(t)

  # Six masters, in the strain that has the most. A suit needs its jack and nine.
  six_masters(t): >-
    masters(t) >= many_masters and playable(t)
    and (top_two(t) and length(t) >= fair_length and masters(t) >= masters(TA) if t in suits
         else t == TA or masters(SA) >= masters(TA))

  # Ruling: the booklet sets no ceiling. A hand bids what it has up to 90 (80 at Sans-Atout), as the first of
  # its side or in answer to partner. Otherwise it bids what it is worth.
  cheap(c): >-
    c.level <= (80 if c.strain == SA else 90)
    and (not anyone.bids or ours and not me.bids or not we.bids and comes_in(c.strain))
  # A suit comes in over a suit only, and SA with a guard in it. TA wants more points, and comes in over their
  # SA too until it has been answered.
  comes_in(t): >-
    top_points >= tout_atout_entry and (not over_no_trump or they.bids == 1) if t == TA
    else not over_no_trump and (t in suits or aces >= 2 and guarded(their_strain))
  guarded(s): has(ace, s) or has(ten, s) and length(s) >= 3
  # A jump on the booklet's holding alone stops at a level, and is not for coming in over TA or SA.
  may_jump(c, n): c.level <= n and not over_no_trump or worth(c)
  affordable(c): playable(c.strain) and (cheap(c) or worth(c))

  # "About 80 points" and an ace to propose Sans-Atout, and fewer at 80 with the ace of partner's suit.
  sans_atout_hand: >-
    aces >= 1 and card_points(SA) >= sans_atout_points and (cheap(call) and not partner.bids or worth(call))
    or card_points(SA) >= sans_atout_answer and cheap(call)
    and partner.last_suit and has(ace, partner.last_suit)

sections:
  - title: Proposing a strain
    if: not trump and me.bids <= 1
    rules:
      # Partner might pass any other bid. Without trumps, the hand needs the lead.
      - call: capot t
        for: {t: [S, H, D, C, SA, TA]}
        when: masters(t) >= all_tricks and (length(t) >= fit_length if t in suits else on_lead)
        says: All the tricks are ours, unless the cards lie badly
        tags: [capot]
        agrees: t
      - call: +2 SA
        when: all_unnamed(SA) and call.level <= 110
        says: All the aces not yet named, those of {unnamed(SA)}
        tags: [proposal, every_master]
        agrees: SA
      - call: +2 TA
        when: all_unnamed(TA) and (call.level <= 110 and not me.bids or worth(call))
        says: All the jacks not yet named, those of {unnamed(TA)}
        tags: [proposal, every_master]
        agrees: TA
      - call: +3 t
        for: {t: [S, H, D, C, TA, SA]}
        when: not me.bids and six_masters(t) and may_jump(call, 130)
        says: "{many_masters} master tricks in {t}"
        tags: [proposal, six_masters]
        agrees: t
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: free(x) and top_two(x) and length(x) >= good_length and may_jump(call, 110)
        says: The jack and nine of {x}, in {good_length} cards or more
        tags: [proposal]
        agrees: x
      # A very strong Sans-Atout comes before a poor suit to the jack.
      - call: +1 SA
        when: >-
          card_points(SA) >= sans_atout_strong
          and not any(top_two(s) and length(s) >= fair_length for s in suits) and affordable(call)
        says: Proposes Sans-Atout, with aces and tens
        tags: [proposal, light_proposal]
        agrees: SA
      # Three jacks and the lead are "a fine Tout-Atout", which comes before a suit to one of them.
      - call: +1 TA
        when: jacks >= 3 and on_lead and affordable(call)
        says: Proposes Tout-Atout, with two jacks and {tout_atout_points} points in jacks, nines and aces
        tags: [proposal, light_proposal]
        agrees: TA
      # Of two suits, first the one without its ace, which then wins a trick of its own.
      - call: +1 x
        for: {with_ace: [false, true], x: cheapest_first(suits)}
        when: free(x) and to_the_jack(x) and (with_ace or not has(ace, x)) and affordable(call)
        says: The jack of {x}, with the nine or in {fair_length} cards or more
        tags: [suit_proposal]
      - call: +1 TA
        when: jacks >= 2 and top_points >= tout_atout_points and affordable(call)
        says: Proposes Tout-Atout, with two jacks and {tout_atout_points} points in jacks, nines and aces
        tags: [proposal, light_proposal]
        agrees: TA
      - call: +1 x
        for: {x: cheapest_first(suits)}
        when: free(x) and top_two(x) and affordable(call)
        says: The jack of {x}, with the nine or in {fair_length} cards or more
        tags: [suit_proposal]
      - call: +1 SA
        when: playable(SA) and sans_atout_hand
        says: Proposes Sans-Atout, with aces and tens
        tags: [proposal, light_proposal]
        agrees: SA

      # The réveil: a player who has passed has no suit to the jack, so a suit now is headed by the nine.
      - call: +1 x
        for: {x: cheapest_first(suits)}
        when: >-
          me.passes and not me.bids and free(x) and has(nine, x) and not has(jack, x)
          and length(x) >= revival_length + (call.level > 90) and call.level <= 100
          and not over_no_trump
        says: A réveil, with the nine of {x} in {revival_length} cards or more
        tags: [suit_proposal]

examples:
  - {hand: DV7.RB8.AV8., call: 80S}
  - {hand: DV7.AB8.DV8., call: 80D}
  - {hand: DV7.AB8.DV8., auction: 80H, call: 80S}
  - {hand: AD7.RB..AR97, call: P}
  - {hand: AD7.RB..AR97, auction: P 80D P P, call: 90C}
  - {hand: D.R.DV97.TRB, call: 90D}
  - {hand: T.8.AB.RV987, call: 100C}
  - {hand: DV.RB9.AD9.V, call: 80TA}
  - {hand: 8.V.V98.V87B, call: 80TA}
  - {hand: 8.V.V98.V87B, auction: P, call: 80C}
  - {hand: TR8B.V.VR.A7, auction: 80C P 80S, call: P}
  - {hand: TRD9.TR.87.T, call: P}
  - {hand: 9.DV.RV.ADBV, auction: 80S, call: 90TA}
  - {hand: T..RV.RBV987, call: 100TA}
  - {hand: ADB.TR.TD7.A, call: 80SA}
  - {hand: AB.AT.AR7.AT, call: 90SA}
  - {hand: ATRV97.A.A.A, call: CAPOT-S}
  - {hand: RDB.RV8.TR.7, auction: 100S, call: P}
