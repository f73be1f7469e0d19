# yaml-language-server: $schema=../sheet.schema.json
# Going on over partner's notrump or game, and bidding or inviting game with a major fit.
include: [exploring.yaml, other_games.yaml]

define:
  may_invite: >-
    not we.said(invitation) and not game_forced and (partner.last != P or not me.acted or me.last == X)
    and not (limited and partner_retreated) and not (me.said(notrump) and partner.hcp.low < 7)

  passed_by_partner: ours and partner.last == P and not game_forced
  game_open: >-
    partner.acted and not in_game and not well_placed and not passed_by_partner and (ours or not told_all)
  notrump_in_view: trump not in majors and not major_fit
  best_major(M): has_fit(M) and not any(has_fit(s) and fit(s) > fit(M) for s in majors)
  going_slowly(x): game_forced and ours and cheapest(x) < game(x) and in_charge and slam_chance(x)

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
          strain != trump or not me.named(trump), not theirs(x), not semi_balanced or strain != NT,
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
        when: best_major(M), game_values(M), not going_slowly(M)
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
