# yaml-language-server: $schema=../sheet.schema.json
# After a strong two in diamonds, hearts or spades. It forces for one round, and 2NT is the negative.
name: After a strong opening
include: [standard/terms]

define:
  positive: 8+ hcp or 1.5+ quick_tricks
  trick_for(x): 1+ support_tricks(x) or 5+ hcp

sections:
  - title: Responding to a strong two
    after: acol_two:x (P|X|2H..3S)
    priority: 1                      # the hand is described before any slam is bid
    rules:
      - call: 3x
        when: 3+ x, 1+ aces, 7+ dummy_points(x), x in majors or not any(5+ M for M in majors)
        says: A positive raise, usually with an ace
        forcing: game
        agrees: x
      - call: 4x
        when: x in majors, 3+ x, 7+ dummy_points(x), 5+ hcp
        says: A raise to game, usually without an ace
        agrees: x
      - call: cheapest y
        up_to: 3S
        when: not theirs(y), positive, 5+ y, longest(y), fair_suit(y)
        says: A positive response, with five or more {y}
        forcing: game
      - X: 4+ length(strain), 3+ hcp(strain), 5+ hcp; Penalty [tag penalty]
      - call: cheapest x
        when: 2+ x, 12+ hcp, call < game(x)
        says: A positive raise, usually with an ace
        forcing: game
        agrees: x
      - 3NT: positive, their_suits_guarded; A positive response, with no raise and no good suit
      - 4x: x in majors, positive, 2+ x, not ours; A raise to game, usually without an ace [agrees x]
      - P: rho.last != P; Nothing to say
      - 2NT: otherwise; The negative, with {hcp} HCP [artificial, forcing, tag two_negative]

  - title: The strong two hears the negative
    after: [acol_two:x two_negative (any), acol_two:x (bid) P (any), acol_two:x (X) P (bid)]
    if: last_bid <= 3S
    rules:
      - call: cheapest y
        up_to: 3S
        when: not theirs(y), 5+ y or 4 y and length(x) <= 6 and (y < x or y in majors) and ours
        says: Four or more {y}
        tags: [two_second_suit]
        forcing: round if ours
      - 4x: x in majors, 6+ x, 9.5+ playing_tricks; Nearly game in hand [agrees x]
      - call: 3NT
        when: all(guard(s) for s in suits if s != x), 21+ hcp or 8.5+ playing_tricks and 3 top_honours(x)
        says: To play
      - X: length(strain) <= 1, length(x) <= 6, 18+ hcp; Takeout, with extra values [tag takeout]
      - 3x: otherwise; Nothing to add, and not forcing [tag two_repeated]

  - title: The strong two is repeated
    after: two_repeated:x (P|X)
    rules:
      - 4x: x in majors, trick_for(x), 1+ x; A trick for partner [agrees x]
      - 3NT: 5+ hcp; To play
      - P: otherwise; No game

  - title: The strong two shows a second suit
    after: acol_two:x ... two_second_suit:y (P|X)
    rules:
      - 4x: x in majors, 3+ x, trick_for(x); A trick for partner [agrees x]
      - 4y: y in majors, 4+ y; Support for {y} [agrees y]
      - 4x: x in majors, 2 x, 5+ hcp; A trick for partner [agrees x]
      - 3NT: 5+ hcp, others_guarded; To play
      - 4y: y in minors, 4+ y, length(x) <= 1; Support for {y} [agrees y]
      - cheapest x: otherwise; Preference for {x}

  - title: The strong two hears a positive suit
    after: acol_two:x (any) 2H..3S:y (P|X)
    if: game_forced and not partner.artificial
    priority: 1
    rules:
      - cheapest y: 3+ y, y in majors or length(x) == 5 and second_length <= 4; Support for {y} [agrees y]
      - call: cheapest z
        up_to: 3S
        when: not theirs(z), 5+ z or 4 z and length(x) <= 6
        says: Four or more {z}
      - cheapest x: 6+ x; Six or more {x}

examples:
  - {hand: 843.962.Q732.874, auction: 2S P, options: {twos: strong}, call: 2NT}
  - {hand: 843.A6.K7632.874, auction: 2S P, options: {twos: strong}, call: 3S}
  - {hand: Q843.K6.K763.874, auction: 2S P, options: {twos: strong}, call: 4S}
  - {hand: 83.KQJ62.K73.874, auction: 2S P, options: {twos: strong}, call: 3H}
  - {hand: 843.962.Q732.874, auction: 2S 3C, options: {twos: strong}, call: P}
  - {hand: AKQJ85.A94.A85.2, auction: 2S P 2NT P, options: {twos: strong}, call: 3S}
  - {hand: AKQ85.AKJ94.K5.2, auction: 2S P 2NT P, options: {twos: strong}, call: 3H}
  - {hand: AKQJ85.A94.A85.2, auction: 2S P 3H P, options: {twos: strong}, call: 4H}
  - {hand: 43.K62.K732.8743, auction: 2S P 2NT P 3S P, options: {twos: strong}, call: 4S}
  - {hand: 43.J62.9732.8743, auction: 2S P 2NT P 3S P, options: {twos: strong}, call: P}
  - {hand: 43.J62.9732.8743, auction: 2S P 2NT P 3H P, options: {twos: strong}, call: 3S}
