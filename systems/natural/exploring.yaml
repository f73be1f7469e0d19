# yaml-language-server: $schema=../sheet.schema.json
# We have the values for game, and no major fit yet. A forcing call describes the hand further.
define:
  # A new suit is forcing when partner would have to go to the three level to return to the first.
  strong_change: >-
    call.level == 3 or call.level == 2 and call.strain > me.first_suit and (me.first_suit or strain != NT)
  forcing_change: unbid(call.strain) and (strong_change or call.jump == 0 and game_forced)
  exploring: (ours or game_forced) and trump not in majors and not we.said(stayman)
  game_going: >-
    game_values(NT)
    or not partner.just(weak) and own_points + partner.own_points.low >= game_total(H)
    and expected(NT) >= game_total(NT) - 1
  ready_for_3nt: notrump_hand and all_suits_guarded and not slam_chance(NT) and hcp + partner_low(NT) < 29
  fourth_card_possible(M): >-
    length(M) + partner.length(M).high >= 8 and (me.length(M).high >= 5 or partner.length(M).high >= 4)

sections:
  - title: Looking for a fit
    if: game_open and last_bid < 3S and (game_forced or me.hcp.max + partner_mean(NT) >= 23)
    defer: true
    rules:
      - call: cheapest M
        for: {M: [S, H]}
        up_to: 3S
        when: game_forced, me.named(M), me.length(M).low < 6, 6+ M
        says: Extra length in {M}
      - call: any M
        for: {M: cheapest_first(majors)}
        up_to: 3S
        when: >-
          exploring, forcing_change, not (partner.just(invitation) and me.said(notrump)), 4+ M,
          not me.said(takeout) or 5+ M,
          fourth_card_possible(M), game_going
        says: Four or more {M}, and the values for game
        forcing: game
      - call: 3M
        for: {M: [S, H]}
        when: offers_choice(M), 5+ M, game_going
        says: Five {M}, offering a choice of games
        forcing: game
      - call: 3M
        for: {M: [S, H]}
        when: >-
          ours, trump not in majors, partner.introduced(M), partner.length(M).high >= 5,
          partner.just(invitation) or game_forced, not me.named(M), me.length(M).low < 3,
          3 M, pattern != 4333, game_values(NT)
        says: Three {M}, offering a choice of games
        forcing: game

      # A hand with a suit unstopped, much shape or hopes of a slam describes itself further.
      - call: any x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: >-
          exploring, forcing_change, not partner.just(invitation), 4+ x,
          game_forced or not me.first_suit or 5+ length(me.first_suit), not ready_for_3nt, game_going
        says: Four or more {x}, and the values for game
        forcing: game
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: game_forced, not theirs(x), 5+ x, length(x) > me.length(x).low, not ready_for_3nt
        says: Extra length in {x}
      - call: any m
        for: {m: minors}
        up_to: 3D
        when: >-
          exploring, forcing_change, not game_forced, not partner.just(invitation), strain != NT,
          3+ m, guard(m), not all_suits_guarded, game_going
        says: A stopper in {m}, and the values for game
        forcing: game
      - call: 3m
        for: {m: [D, C]}
        when: game_forced, has_fit(m), not ready_for_3nt
        says: Support for {m}, leaving room for 3NT
      - call: cheapest M
        for: {M: partner.first_suit}
        up_to: 3S
        when: game_forced, M in majors, strain != M, fit(M) >= 7, not all_suits_guarded
        says: The best support that there is
      - call: cheapest x
        for: {x: they.last_suit}
        up_to: 3S
        when: >-
          theirs(x), not they.named(NT), not their_suits_guarded, longest_length <= 6, not game_forced,
          game_sure
        says: The values for game, asking for a stopper
        artificial: true
        forcing: game
