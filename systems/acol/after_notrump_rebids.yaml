# yaml-language-server: $schema=../sheet.schema.json
# Opener has rebid notrump with 15 or more. There is no checkback: responder shows his shape naturally.
name: Rebids and invitations
include: [standard/terms]

define:
  enough_for_game: hcp + partner.hcp.low >= 25 or total_points + partner.hcp.low >= 25 and 6+ longest_length
  enough_to_invite: hcp + partner.hcp.high >= 25

sections:
  - title: Game after a rebid of 1NT
    after: one_suit:x (any) new_suit:y (P|X) notrump_rebid:1NT (P|X)
    replaces: all
    when: enough_for_game or enough_to_invite and total_points + partner.hcp.low >= 25
    rules:
      - 4y: y in majors, 6+ y; To play, with six or more {y} [agrees y]
      - call: any z
        up_to: 3S
        when: >-
          unbid(z), call.jump == (1 if z < y else 0), 4+ z, 5+ y,
          y in majors and z in majors or shortest_length <= 1
        says: Four or more {z}, and the values for game
        tags: [choice_of_games]
        forcing: game
      - call: 3y
        when: y in majors, 5 y
        says: Five or more {y}, offering a choice of games
        tags: [choice_of_games]
        forcing: game
      - call: 3x
        when: x in majors and 3+ x and pattern != 4333 or 4+ x and not balanced
        says: Support for {x}, and the values for game
        tags: [choice_of_games]
        forcing: game
      - 3NT: otherwise; To play

  - title: Partscores and invitations after a rebid of 1NT
    after: one_suit:x (any) new_suit:y (P|X) notrump_rebid:1NT (P|X)
    rules:
      - call: 4y
        when: y in majors, 6+ y, total_points + partner.hcp.low >= 24, shortest_length <= 1
        says: To play, with six or more {y}
        agrees: y
      - call: 3y
        when: y in minors, 6+ y, total_points + partner.hcp.low >= 24
        says: Invites game, with six or more {y}
        tags: [invitation]
      - call: 2NT
        when: hcp + partner.hcp.low >= 24 or enough_to_invite and pattern != 4333
        says: Invites 3NT
        tags: [invitation]
      - call: 2z
        when: unbid(z), z < y, 5 y, 4+ z, z in majors or 5+ z
        says: Five {y} and four or more {z}, not forcing
        tags: [weak]
      - 2y: 6+ y or y in majors and 5 y; Long {y}, to play [tag weak]
      - 2x: support(x), shortest_length <= 1; Preference for {x} [tag weak]
      - 2m: unbid(m), 6+ m; Long {m}, to play [tag weak]
      - P: otherwise; No game, and no better place

  # Any bid over 2NT forces to game.
  - title: After a rebid of 2NT
    after: one_suit:x (any) new_suit:y (P|X) notrump_rebid:2NT (P|X)
    replaces: all
    rules:
      - P: hcp + partner.hcp.high <= 24, longest_length <= 5; No game
      - 4y: y in majors, 6+ y, not slam_chance(y); To play, with six or more {y} [agrees y]
      - call: 3x
        when: x in majors, 3+ x, pattern != 4333, y in minors or length(y) <= 4
        says: Three {x}, offering a choice of games
        tags: [choice_of_games]
        forcing: game
      - call: 3M
        for: {M: [H, S]}
        when: unbid(M), 4+ M, 5+ y or 5+ M, y in majors or partner.length(M).max >= 4
        says: Four or more {M}, and the values for game
        tags: [choice_of_games]
        forcing: game
      - call: 3y
        when: y in majors and 5+ y or 6+ y and slam_chance(y)
        says: Five or more {y}, offering a choice of games
        tags: [choice_of_games]
        forcing: game
      - call: 3 minor
        for: {minor: [D, C]}
        when: minor != y, not theirs(minor), 4+ minor, shortest_length <= 1, 13+ hcp
        says: Four or more {minor}, and extra values
        tags: [choice_of_games]
        forcing: game
      - 3NT: otherwise; To play

  - title: After a rebid of 3NT
    after: one_suit:x (any) new_suit:1y (P|X) 3NT (P|X)
    rules:
      - call: 4NT
        when: semi_balanced, length(y) <= 5, total_points + partner.hcp.low >= slam_total(NT), slam_chance(NT)
        says: Invites 6NT
        tags: [slam_invitation]
      - 4y: y in majors, 6+ y, fit(y) >= 8 or good_suit(y); To play, with six or more {y} [agrees y]
      - 4H: y == S, 5-5 in majors, x != H; Five or more cards in each major, for opener to choose

  - title: Opener chooses a major
    after: one_suit:m (any) new_suit:1S (P|X) 3NT (P|X) 4H (P|X)
    rules:
      - 4S: spades > hearts; Preference for spades
      - P: otherwise; Preference for hearts

  - title: Opener chooses the game
    after: one_suit:x (any) new_suit:y (P|X) notrump_rebid (P|X) choice_of_games (P|X)
    rules:
      - call: cheapest major
        for: {major: cheapest_first(majors)}
        when: we.named(major), length(major) + partner.length(major).low >= 8
        says: Eight or more {major} between us
        agrees: major
      - 3y: y in majors, 3+ y; Support for {y}
      - 3x: x in majors, 5+ x; Five or more {x}
      - cheapest NT: otherwise; No fit in a major

  - title: Accepting with a fit
    after: one_suit:x (any) new_suit:M (P|X) notrump_rebid:1NT (P|X) invitation:2NT (P|X)
    rules:
      - call: 3M
        when: 3 M, pattern != 4333, hcp > me.hcp.min
        says: Accepts, with three {M} in case partner has five
        tags: [three_card_support]
        forcing: game
      - 3NT: hcp > me.hcp.min; Accepts
      - P: otherwise; Declines

  - title: Responder counts the trumps
    after: three_card_support:M (P|X)
    rules:
      - 4M: 5+ M; Five or more {M} [agrees M]
      - 3NT: otherwise; To play

examples:
  - {hand: KJ83.96.Q732.874, auction: 1H P 1S P 1NT P, call: P}
  - {hand: KJ83.96.KQ32.874, auction: 1H P 1S P 1NT P, call: 2NT}
  - {hand: KJ83.96.KQ32.Q74, auction: 1H P 1S P 1NT P, call: 3NT}
  - {hand: KJ8532.96.Q73.74, auction: 1H P 1S P 1NT P, call: 2S}
  - {hand: AJ832.96.KQ3.Q74, auction: 1H P 1S P 1NT P, call: 3S}
  - {hand: AJ832.9.KQ32.Q74, auction: 1H P 1S P 1NT P, call: 3D}
  - {hand: KQ3.KJ42.A8.K972, auction: 1H P 1S P 1NT P 3D P, call: 3S}
  - {hand: KQ3.KJ42.A8.K972, auction: 1H P 1S P 1NT P 2NT P, call: 3S}
  - {hand: KJ83.96.KQ32.874, auction: 1H P 1S P 1NT P 2NT P 3S P, call: 3NT}
  - {hand: KJ83.96.Q732.874, auction: 1H P 1S P 2NT P, call: P}
  - {hand: KJ83.96.K732.874, auction: 1H P 1S P 2NT P, call: 3NT}
  - {hand: KJ83.96.Q732.874, auction: 1H P 1S P 2NT P, options: {wide_rebids: true}, call: 3NT}
  - {hand: KJ8532.96.Q73.74, auction: 1H P 1S P 3NT P, call: 4S}
  - {hand: KJ832.Q9642.Q7.4, auction: 1D P 1S P 3NT P, call: 4H}
  - {hand: AQ3.K5.AKJ4.Q972, auction: 1D P 1S P 3NT P 4H P, call: 4S}
  - {hand: KJ83.A6.KQ32.J74, auction: 1H P 1S P 3NT P, call: 6NT}
  - {hand: K83.96.AQ732.Q74, auction: 1S P 2D P 2NT P, call: 3S}
  - {hand: AQ32.KJ4.A8.Q972, auction: 1S P 2D P 2NT P 3S P, call: 3NT}
  - {hand: AQJ32.KJ4.A8.972, auction: 1S P 2D P 2NT P 3S P, call: 4S}
