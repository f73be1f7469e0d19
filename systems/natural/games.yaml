# yaml-language-server: $schema=../sheet.schema.json
# Bidding and inviting game. In order of merit: a major fit, notrump, a minor fit.
define:
  may_invite: >-
    not we.said(invitation) and not game_forced and (partner.last != P or not me.acted or me.last == X)

  # A new suit is forcing when partner would have to go to the three level to return to the first.
  strong_change: >-
    call.level == 3 or call.level == 2 and call.strain > me.first_suit and (me.first_suit or strain != NT)
  exploring: (ours or game_forced) and trump not in majors and not we.said(stayman)
  game_going: >-
    game_values(NT)
    or not partner.just(weak) and own_points + partner.own_points.low >= game_total(H)
    and expected(NT) >= game_total(NT) - 1

  # A doubled contract, ours or theirs, that is already worth as much as a game.
  well_placed: >-
    partner.just(penalty) and rho.last == P or ours and doubled and level >= 3 and not game_forced

  passed_by_partner: ours and partner.last == P and not game_forced
  game_open: >-
    partner.acted and not in_game and not well_placed and not passed_by_partner and (ours or not told_all)
  notrump_in_view: trump not in majors and not major_fit

sections:
  - title: Correcting partner's game
    if: in_game and partner.last == last_bid and level <= 4
    defer: true
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: strain == NT and hidden_fit(M) and plays_better(M)
        says: Prefers game in {M}
        agrees: M
      - call: 4S
        when: strain == H and trump != H and partner.named(S) and fit(S) > fit(H) and fit(H) < 8
        says: Prefers game in spades
        agrees: S

  - title: Games
    if: game_open
    defer: true
    rules:
      - call: game M
        for: {M: [S, H]}
        when: has_fit(M) and game_values(M)
        says: To play, with eight {M} between us
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: >-
          may_invite and (ours or call.jump > 0) and (we.named(M) or partners(M))
          and not offers_choice(M) and has_fit(M) and game_chance(M)
        says: Invites game in {M}
        tags: [invitation]
        agrees: M

  - title: Games without a major fit
    if: game_open and (game_forced or my_ceiling + partner_mean(NT) >= (23 if ours else 25))
    defer: true
    rules:
      # Before settling for notrump, look for a major fit that partner cannot know of.
      - call: cheapest M
        for: {M: [S, H]}
        up_to: 3S
        when: game_forced and me.named(M) and me.length(M).low < 6 and length(M) >= 6
        says: Extra length in {M}
      - call: any M
        for: {M: cheapest_first(majors)}
        up_to: 3S
        when: >-
          exploring and unbid(M) and (strong_change or call.jump == 0 and game_forced)
          and not (partner.just(invitation) and me.said(notrump))
          and partner.length(M).high >= (4 if me.length(M).high < 5 else 3)
          and length(M) + partner.length(M).high >= 8 and length(M) >= 4 and game_going
        says: Four or more {M}, and the values for game
        forcing: game
      - call: 3M
        for: {M: [S, H]}
        when: offers_choice(M) and length(M) >= 5 and game_going
        says: Five {M}, offering a choice of games
        forcing: game

      - call: 3M
        for: {M: [S, H]}
        when: >-
          ours and trump not in majors and partner.introduced(M) and partner.length(M).high >= 5
          and (partner.just(invitation) or game_forced) and not me.named(M) and me.length(M).low < 3
          and length(M) == 3 and pattern != 4333 and game_values(NT)
        says: Three {M}, offering a choice of games
        forcing: game

      # A game in a suit, without a sure fit or in a minor, must beat 3NT clearly.
      - call: game x
        for: {x: [S, H, D, C]}
        when: >-
          legal(3NT) and ours and we.named(x) and fit(x) >= (7 if x in majors else 8) and last_bid >= 2NT
          and game_values(NT) and score_if(call) >= score_if(3NT) + strain_margin * margin_scale
          and gain_by(call) > 0
        says: To play, in the game that promises most
        agrees: x
      - call: 3NT
        when: notrump_in_view and notrump_hand and all_suits_guarded and game_values(NT)
        says: To play
      - call: 2NT
        when: >-
          may_invite and notrump_in_view and notrump_hand
          and all_suits_guarded and game_chance(NT)
        says: Invites 3NT
        tags: [invitation]

      # The values for game, but no strain yet.
      - call: game M
        for: {M: [S, H]}
        when: not theirs(M) and length(M) >= 6 and suit_quality(M) >= 9 and game_values(M)
        says: To play, in a suit that needs no support
        agrees: M
      - call: any x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: >-
          exploring and not partner.just(invitation) and unbid(x)
          and (strong_change or call.jump == 0 and game_forced)
          and game_going and length(x) >= 4
          and (game_forced or not me.first_suit or length(me.first_suit) >= 5)
        says: Four or more {x}, and the values for game
        forcing: game
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: game_forced and not theirs(x) and length(x) >= 5 and length(x) > me.length(x).low
        says: Extra length in {x}
      - call: any m
        for: {m: minors}
        up_to: 3D
        when: >-
          exploring and not game_forced and not partner.just(invitation) and unbid(m) and strong_change
          and strain != NT
          and game_going and length(m) >= 3 and guard(m) and not all_suits_guarded
        says: A stopper in {m}, and the values for game
        forcing: game
      - call: 3m
        for: {m: [D, C]}
        when: game_forced and has_fit(m)
        says: Support for {m}, leaving room for 3NT
      - call: game m
        for: {m: [D, C]}
        when: >-
          (partners(m) or me.named(m)) and has_fit(m)
          and game_by(m, -game_margin if game_forced else push_margin)
          and (not (legal(3NT) and their_suits_guarded) or score_if(call) > score_if(3NT))
        says: To play, with eight {m} between us
        agrees: m
      - call: 3NT
        when: >-
          ours and notrump_in_view and their_suits_guarded and game_values(NT)
          and all(length(s) >= 2 or guard(s) for s in suits if not vouched(s))
        says: To play
      - call: game M
        for: {M: [S, H]}
        when: ours and we.named(M) and fit(M) >= 7 and game_values(NT) and at_least(M) >= game_total(M)
        says: To play, in the best fit that we have
        agrees: M

      - call: 3x
        for: {x: [S, H, D, C]}
        when: >-
          may_invite and (ours or call.jump > 0) and we.named(x) and not offers_choice(x)
          and (has_fit(x) or length(x) >= 6 and me.length(x).low < 6)
          and (game_chance(NT) or game_chance(x))
        says: Invites game, with a fit or a long suit in {x}
        tags: [invitation]

  # The estimate goes by opener's average, but a second suit may hide much more.
  - title: Too strong to pass a second suit
    after: 1y bid:z 2x
    if: not game_forced and partner.named(x) and me.hcp.low < 10
    when: hcp >= 11 and hcp + partner.hcp.high >= game_total(NT) + 1
    defer: true
    rules:
      - call: 3x
        when: length(x) >= 4
        says: Invites game, with a fit or a long suit in {x}
        tags: [invitation]
      - call: 2NT
        when: semi_balanced
        says: Invites 3NT
        tags: [invitation]
