# yaml-language-server: $schema=../sheet.schema.json
# Chapter 3-2: responder's second call, when opener has made a rebid in a suit of his own. These rules give
# the forcing calls their shape and the others their limits. `natural` bids the games.
include: [strong_bids.yaml]

define:
  good_game_chance: 12+ hcp or 10+ hcp and 14+ points
  fits_openers_major: any(partner.named(M) and has_fit(M) for M in majors)

  # A hand with a void cannot count on 3NT.
  short_of_game: hcp <= 13 and (shortest_length == 0 or not game_values(NT))

  # A second suit nearly always shows five cards in the first.
  probable_fit(M): partner.named(M) and (has_fit(M) or 3 M and partner.length(M).mean >= 4.75)

  # Opener can return to responder's first suit at the two level.
  cheap_change(z, y): cheapest(z).level <= 2 and z < y

  # Two suits, at least 5-4. With a minor in both, a hand that is fit for notrump bids that.
  two_suited(y, z): >-
    unbid(z) and 5+ y and 4+ z and not fits_openers_major
    and (y in majors or z in majors or not (notrump_hand and all_suits_guarded))

sections:
  - title: Responder's second suit
    after: one_suit:x (any) new_suit:y (any) simple_repeat|cheap_second_suit
    if: not game_forced
    for: {z: cheapest_first(suits)}
    rules:
      - call: any z
        up_to: 3S
        when: >-
          two_suited(y, z) and good_game_chance
          and (call.level == 3 if cheap_change(z, y) else call.jump == 0)
        says: Length or a stopper in {z}, and the values for game
        forcing: game
      - call: 2z
        when: >-
          partner.just(simple_repeat) and cheap_change(z, y) and two_suited(y, z) and not good_game_chance
          and (length(x) <= 1 or z in majors and 8+ hcp)
        says: Five or more {y} and four or more {z}, not forcing

  - title: Responder's second suit over 1NT
    after: one_suit (any) new_suit:y (any) notrump_rebid:1NT
    for: {z: cheapest_first(suits)}
    rules:
      - call: 3z
        when: >-
          cheap_change(z, y) and two_suited(y, z) and good_game_chance and not (y in majors and 6+ y)
          and (z in majors or not semi_balanced)
        says: Five or more {y} and four or more {z}, forcing to game
        forcing: game

  - title: Responder shows a stopper
    after: one_suit:x (any) new_suit:y (any) simple_repeat
    if: not game_forced
    for: {z: minors}
    rules:
      - call: 3z
        when: >-
          unbid(z) and 2+ z and guard(z) and (13+ hcp or 12 hcp and game_values(NT))
          and not fits_openers_major and not (y in majors and 6+ y and solid(y))
          and (not all_suits_guarded or y in majors and 5+ y)
        says: Length or a stopper in {z}, and the values for game
        forcing: game

  - title: Responder invites in opener's major
    after: one_suit (any) new_suit (any) simple_repeat|cheap_second_suit
    if: not game_forced
    for: {M: [S, H]}
    when: probable_fit(M)
    rules:
      - call: 3M
        when: 10+ support_points(M) and hcp <= 12 and game_chance(M) and not game_values(M)
        says: Invites game in {M}
        tags: [invitation]
        agrees: M

  - title: Responder repeats a six-card suit
    after: one_suit (any) new_suit:y (any) simple_repeat|cheap_second_suit
    if: not game_forced
    when: 6+ y and not fits_openers_major
    rules:
      - call: 3y
        when: >-
          8-12 hcp and (hcp >= (10 if call.jump else 11) or game_chance(y) or game_chance(NT))
          and not (y in majors and solid(y) and game_values(y)) and (y in majors or short_of_game)
        says: Six or more {y}, inviting game
        tags: [invitation]
      - call: 2y
        when: hcp <= 9 and not (y in majors and solid(y) and game_values(y))
        says: Six or more {y}, to play
        tags: [weak, weak_long_suit]

  - title: Responder invites without a major fit
    after: one_suit (any) new_suit (any) simple_repeat|cheap_second_suit
    if: not game_forced
    when: not fits_openers_major and short_of_game
    rules:
      - call: 2NT
        when: notrump_hand and all_suits_guarded and (11+ hcp or 10 hcp and level == 2 and game_chance(NT))
        says: Invites 3NT
        tags: [invitation]
      - call: 3m
        for: {m: [D, C]}
        when: >-
          partner.named(m) and (has_fit(m) and not game_counted(m) or 4+ m and not has_fit(m))
          and (10+ hcp or 9 hcp and 12+ support_points(m))
        says: Support for {m}, inviting game
        tags: [invitation]
      - call: 2NT                    # the manual's compromise
        when: notrump_hand and their_suits_guarded and hcp >= (12 if partner.just(simple_repeat) else 11)
        says: Invites 3NT
        tags: [invitation]

  # Ruling: when their overcall has pushed opener's rebid to the three level, an opening hand still bids game.
  - title: An opening opposite an opening
    after: one_suit (bid) new_suit (P) simple_repeat:3x
    when: not slam_chance(x) and not slam_chance(NT)
    choose_by: score_if(call)
    rules:
      - call: 3NT
        when: their_suits_guarded and shortest_length >= 1 and not major_fit and (12+ hcp or game_values(NT))
        says: To play
      - call: 4x
        when: x in majors and 2+ x and (12+ hcp or game_values(x))
        says: To play
        agrees: x

  - title: A long suit after the negative 1NT
    after: one_suit:x (any) negative_1nt (any) simple_repeat|cheap_second_suit
    for: {y: [S, H, D, C]}
    rules:
      - call: cheapest y
        up_to: 3D
        when: >-
          unbid(y) and 6+ y and not fits_openers_major
          and (call.level == 2 or length(x) <= 1 and length(partner.last_suit) <= (3 if 7+ y else 2))
        says: Six or more {y}, to play
        tags: [weak, weak_long_suit]

  - title: A weak hand takes out 2NT
    after: one_suit (any) negative_1nt notrump_rebid:2NT
    rules:
      - call: 3y
        for: {y: minors}
        when: 6+ y and not has_fit(partner.first_suit) and (hcp <= 4 or hcp <= 6 and not notrump_hand)
        says: Six or more {y}, to play
        tags: [signoff]

  - title: Preference
    after: one_suit:x (any) new_suit|negative_1nt|natural_1nt (any) cheap_second_suit:z
    if: not game_forced
    rules:
      - call: 2x
        when: >-
          length(x) >= length(z) - 1 and not (z in majors and 4+ z) and short_of_game
          and (level == 2 or 4+ x or 3 x and not semi_balanced)
          and not (x in majors and has_fit(x) and (13+ support_points(x) or game_values(x)))
        says: Preference for {x}, which promises no support
        tags: [weak, preference]

examples:
  # Second suits: a reverse, or a jump when the suit is cheap. Even a 6-4 shows both.
  - {hand: AQ96.AK765.3.942, auction: 1D P 1H P 2D P, call: 2S}
  - {hand: AK765.AQ96.3.942, auction: 1D P 1S P 2D P, call: 3H}
  - {hand: 8.AKJ973.64.AJ82, auction: 1D P 1H P 2D P, call: 3C}
  - {hand: KJ765.Q963.3.942, auction: 1D P 1S P 2D P, call: 2H}
  # A stopper in a minor, to hear more.
  - {hand: AKT96.765.Q3.A42, auction: 1D P 1S P 2D P, call: 3C}
  # Six cards.
  - {hand: KJ9762.7.J432.92, auction: 1H P 1S P 2C P, call: 2S}
  - {hand: KQ9762.7.A43.J92, auction: 1H P 1S P 2C P, call: 3S}
  - {hand: 7.Q93.K98642.J52, auction: 1S P 1NT P 2C P, call: 2D}
  # Invitations.
  - {hand: Q73.AKJ64.95.J82, auction: 1D P 1H P 2C P, call: 2NT}
  - {hand: 73.AKJ64.K952.82, auction: 1D P 1H P 1S P, call: 3D}
  # Preference, unless the second suit is two cards longer.
  - {hand: KJ962.76.Q43.942, auction: 1H P 1S P 2C P, call: 2H}
  - {hand: KJ962.7.Q432.942, auction: 1H P 1S P 2C P, call: P}
  - {hand: KT6.J96.AJ642.QJ, auction: 1S P 2D P 2S P, call: 3S}
  - {hand: AQ654..AJT3.J986, auction: 1H P 1S P 2D P, call: 3D}
  - {hand: 73.AKT87.J7.AQT5, auction: 1S 3D 3H P 3S P, call: 4S}
