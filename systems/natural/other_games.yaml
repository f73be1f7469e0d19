# yaml-language-server: $schema=../sheet.schema.json
# No major fit is in sight: bid the best of the other games, or invite one.
sections:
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
          (partners(m) or me.named(m)) and has_fit(m) or 7+ m and self_sufficient(m), not major_fit,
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
