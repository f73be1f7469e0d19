# yaml-language-server: $schema=../sheet.schema.json
# A convention, so that it comes before the forcing 1NT, and gives way to one that uses its calls.
name: Invitational jumps
kind: convention
says: A jump to three of a lower suit invites game, with six good cards.

define:
  invitational_suit(y): >-
    6+ y and good_suit(y) and 9-11 hcp and not unbid_major_beside(y) and not game_force_values(y)
  unbid_major_beside(y): any(4+ M for M in majors if unbid(M) and M != y)

sections:
  - title: Invitational jumps
    after: one_suit:x
    if: not passed_hand
    priority: 1
    rules:
      - call: 3y
        for: {y: [H, D, C]}
        when: y < x, invitational_suit(y), x in minors or length(x) <= 2
        says: Invites game, with six or more good {y} and {hcp} HCP
        tags: [invitation, invitational_jump]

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
  - {hand: 84.96.AQJ872.K85, auction: 1S P, call: 3D}
  - {hand: K84.96.72.AKJ853, auction: 1D P, call: 3C}
  - {hand: AQ963.KJ7.K3.Q74, auction: 1S P 3D P, call: 3NT}
