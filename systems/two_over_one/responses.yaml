# yaml-language-server: $schema=../sheet.schema.json
# The raises of a major, the jumps, and 2♣ over 1♦. The conventional responses come before these.
include: [standard/game_force, standard/responses]

define:
  invitational_suit(y): >-
    6+ y and good_suit(y) and 9-11 hcp and not unbid_major_beside(y) and not game_force_values(y)
  unbid_major_beside(y): any(4+ M for M in majors if unbid(M) and M != y)

  # What the conventions leave to the rules below.
  suits_forcing_1nt(M): >-
    not game_force_values(M) and (3+ M or not any(invitational_suit(s) for s in suits if s < M))
  notrump_before_raising(m): balanced and longest_length == 4 and hcp <= 15 and (hcp <= 10 or majors_stopped)
  majors_stopped: guard(H) and guard(S)

  # Only a passed hand bids a new suit at the two level without forcing to game.
  two_level_values: passed_hand and 9+ hcp and 11+ total_points

redefine:
  # With less than an opening, a major comes before longer diamonds.
  diamonds_first(M): 12+ hcp and diamonds >= length(M) and 4 M or 7+ diamonds and 4 M

sections:
  - title: Raising a major
    after: one_suit:M
    rules:
      - call: 4M
        when: hcp <= 10, not balanced, 5+ M and 6+ dummy_points(M) or 4+ M and 13+ dummy_points(M)
        says: Weak in high cards, with long trumps and shape
        tags: [signoff]
        agrees: M
      - call: 3M
        when: 4+ M, 11-12 dummy_points(M) or 10 hcp, not passed_hand
        says: A limit raise, with four or more {M}
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: 3+ M, 6-10 dummy_points(M)
        says: Three or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M

  - title: Jump shifts
    after: one_suit:x
    if: not passed_hand
    rules:
      - call: 2y
        for: {y: [S, H, D]}
        when: y > x, 17+ hcp, 5+ y, good_suit(y), all(length(s) <= 3 for s in suits if s != x and s != y)
        says: A jump shift, with five or more good {y} and {hcp} HCP
        tags: [jump_shift]
        forcing: game
      - call: 3y
        for: {y: [H, D, C]}
        when: y < x, invitational_suit(y), x in minors or length(x) <= 2
        says: Invites game, with six or more good {y} and {hcp} HCP
        tags: [invitation, invitational_jump]

  - title: Notrump over a minor
    after: one_suit:m
    if: not passed_hand
    when: not unbid_major
    rules:
      - call: 3NT
        when: balanced, 13-15 hcp, longest_length == 4
        says: Balanced, {hcp} HCP, with no four-card major
      - call: 2NT
        when: 11-12 hcp, balanced and (longest_length == 4 or 11 hcp) or m == D and not game_force_values(m)
        says: Invites 3NT, with {hcp} HCP and no four-card major
        tags: [invitation]

  - title: Clubs over one diamond
    after: one_suit:1D
    if: not passed_hand
    rules:
      - call: 2C
        when: game_force_values(D), 4+ clubs, not unbid_major or clubs > hearts and clubs > spades
        says: Four or more clubs, forcing to game
        tags: [game_force]
        forcing: game

  - title: Responses that give way to inverted minors
    after: one_suit:m
    if: not passed_hand
    replaces: calls
    rules:
      - 3m: false
      - 6m: false

  - title: Answering the invitational jump
    after: one_suit:x invitational_jump:y (P|X)
    rules:
      - call: 4y
        when: y in majors, 2+ y, 14+ hcp or 3+ y and 14+ dummy_points(y)
        says: To play
        agrees: y
      - call: 4x
        when: x in majors, strong_suit(x), 15+ hcp or 7+ x and 13+ hcp
        says: To play
        agrees: x
      - call: 3x
        when: x in majors, 6+ x, 15+ hcp
        says: Six or more {x}, and the values for game
        forcing: game
      - call: 3NT
        when: >-
          15+ hcp or 13+ hcp and 2+ y and 1+ top_honours(y) and others_guarded,
          others_guarded or semi_balanced or length(y) <= 2 or dummy_points(y) <= 16
        says: To play
      - call: 5y
        when: y in minors, 3+ y, 17+ dummy_points(y)
        says: To play
        agrees: y
      - call: P
        says: No game

examples:
  - {hand: K83.Q96.Q732.874, auction: 1S P, call: 2S}
  - {hand: K832.A96.KJ3.874, auction: 1S P, call: 3S}
  - {hand: K83.A96.KJ32.874, auction: 1S P, call: 1NT}
  - {hand: AQ84.J76.-.J97643, auction: 1S P, call: 4S}
  - {hand: AKQ932.A6.K73.K7, auction: 1D P, call: 2S}
  - {hand: 84.96.AQJ872.K85, auction: 1S P, call: 3D}
  - {hand: K84.96.72.AKJ853, auction: 1D P, call: 3C}
  - {hand: K84.Q96.K72.KJ85, auction: 1D P, call: 2NT}
  - {hand: KJ3.AQ6.K732.J87, auction: 1C P, call: 3NT}
  - {hand: K84.A6.Q72.AQ853, auction: 1D P, call: 2C}
  - {hand: K843.6.AJ8732.85, auction: 1C P, call: 1S}
  - {hand: AQ963.KJ7.K3.Q74, auction: 1S P 3D P, call: 3NT}
