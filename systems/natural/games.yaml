# yaml-language-server: $schema=../sheet.schema.json
# Bidding and inviting game. First a major fit, then the search for one, then the best of the other games.
define:
  may_invite: >-
    not we.said(invitation) and not game_forced and (partner.last != P or not me.acted or me.last == X)
    and not (limited and partner_retreated)

  # A new suit is forcing when partner would have to go to the three level to return to the first.
  strong_change: >-
    call.level == 3 or call.level == 2 and call.strain > me.first_suit and (me.first_suit or strain != NT)
  forcing_change: unbid(call.strain) and (strong_change or call.jump == 0 and game_forced)
  exploring: (ours or game_forced) and trump not in majors and not we.said(stayman)
  game_going: >-
    game_values(NT)
    or not partner.just(weak) and own_points + partner.own_points.low >= game_total(H)
    and expected(NT) >= game_total(NT) - 1

  passed_by_partner: ours and partner.last == P and not game_forced
  game_open: >-
    partner.acted and not in_game and not well_placed and not passed_by_partner and (ours or not told_all)
  notrump_in_view: trump not in majors and not major_fit
  going_slowly(x): game_forced and ours and cheapest(x) < game(x) and in_charge and slam_chance(x)
  ready_for_3nt: notrump_hand and all_suits_guarded and not slam_chance(NT)
  fourth_card_possible(M): >-
    length(M) + partner.length(M).high >= 8 and (me.length(M).high >= 5 or partner.length(M).high >= 4)

sections:
  - title: Inviting a slam
    if: ours and strain == NT and not we.said(signoff) and not we.said(slam_invitation) and slam_in_range
    defer: true
    rules:
      - call: 4NT
        when: >-
          in_charge, notrump_hand, partner_high(NT) - partner_low(NT) <= 4 or level == 3,
          at_most(NT) >= slam_total(NT),
          slam_chance(NT)
        says: Invites 6NT
        tags: [slam_invitation]

  - title: Correcting partner's game
    if: in_game and partner.last == last_bid and level <= 4
    choose_by: score_if(call)
    defer: true
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: >-
          strain == NT, not theirs(M), has_fit(M), me.length(M).low + partner.length(M).low < 8 or M == trump
        says: Prefers game in {M}
        agrees: M
      - call: game x
        for: {x: [S, H, D, C]}
        when: >-
          strain != trump, not theirs(x), not semi_balanced or strain != NT,
          we.named(x) and fit(x) >= 7 and length(x) > me.length(x).low or 7+ x
          or strain != NT and has_fit(x) and we.named(x),
          gain_by(call) >= (strain_margin if x in majors else strain_margin + high_margin)
        says: Prefers game in {x}
        agrees: x

  - title: Games
    if: game_open
    defer: true
    rules:
      - call: game M
        for: {M: [S, H]}
        when: has_fit(M), game_values(M), not going_slowly(M)
        says: To play, with a fit or a long suit in {M}
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: >-
          may_invite, ours or call.jump > 0, we.named(M) or partners(M), not offers_choice(M), has_fit(M),
          game_chance(M)
        says: Invites game in {M}
        tags: [invitation]
        agrees: M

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

  - title: Games without a major fit
    if: game_open and (game_forced or me.hcp.max + partner_mean(NT) >= 21)
    choose_by: score_if(call)
    defer: true
    rules:
      - call: 3NT
        when: notrump_in_view, their_suits_guarded, shortest_length >= 1 or partner.named(NT), game_values(NT)
        says: To play
      - call: game M
        for: {M: [S, H]}
        when: self_sufficient(M), game_values(M), not going_slowly(M)
        says: To play, with a fit or a long suit in {M}
        agrees: M
      - call: game M
        for: {M: [S, H]}
        when: ours, we.named(M), fit(M) >= 7, call.jump == 0, game_values(NT)
        says: To play, in the best fit that we have
        agrees: M
      - call: game m
        for: {m: [D, C]}
        when: >-
          (partners(m) or me.named(m)) and has_fit(m) or 7+ m and self_sufficient(m),
          last_bid >= 3C and game_on_balance(m) or not semi_balanced and game_sure_in(m)
          or game_forced and (last_bid >= 3H or not semi_balanced)
        says: To play, with a fit or a long suit in {m}
        agrees: m

  - title: Inviting game
    if: game_open and may_invite and last_bid < 3S
    defer: true
    rules:
      - call: 2NT
        when: notrump_in_view, notrump_hand, all_suits_guarded, game_chance(NT)
        says: Invites 3NT
        tags: [invitation]
      - call: 3x
        for: {x: [S, H, D, C]}
        when: >-
          ours or call.jump > 0, we.named(x), not offers_choice(x),
          has_fit(x) or 6+ x and me.length(x).low < 6,
          game_chance(NT) or game_chance(x)
        says: Invites game, with a fit or a long suit in {x}
        tags: [invitation]

  # The estimate goes by opener's average, but a second suit may hide much more.
  - title: Too strong to pass a second suit
    after: 1y bid:z 2x
    if: not game_forced and partner.named(x) and me.hcp.low < 10
    when: 11+ hcp, hcp + partner.hcp.high > game_total(NT)
    defer: true
    rules:
      - call: 3x
        when: 4+ x
        says: Invites game, with a fit or a long suit in {x}
        tags: [invitation]
      - call: 2NT
        when: semi_balanced
        says: Invites 3NT
        tags: [invitation]
