# yaml-language-server: $schema=../sheet.schema.json
# Chapter 3-3: opener's third call.
define:
  # The opening suit with six cards, or the second with five.
  long_enough_to_repeat(x): >-
    6+ x if x == me.first_suit and (me.times(x) == 1 or notrump_hand) else 5+ x

sections:
  - title: Responder has stopped in a long suit
    after: weak_long_suit:y
    rules:
      - call: 4y
        when: y in majors and 3+ y and 19+ support_points(y)
        says: To play
        agrees: y
      - call: 3y
        when: y in majors and 2+ y and 17+ support_points(y)
        says: Invites game in {y}
        tags: [invitation]
        agrees: y
      - call: cheapest x
        for: {x: me.first_suit}
        up_to: 3D
        when: length(x) >= (7 if call.level == 3 or me.times(x) > 1 else 6) and length(y) <= 1
        says: Six or more {x}, to play
        tags: [signoff]
      - call: P
        when: hcp <= 16 or length(y) <= 1
        says: No game

  - title: Responder has given preference
    after: preference:x
    rules:
      - call: P
        when: points <= 16 or hcp <= 14 and longest_length <= 5
        says: No game

  - title: Responder has shown two suits
    after: one_suit:x (any) new_suit:M (any) simple_repeat (any) bid:z
    if: game_forced and not partner.artificial
    rules:
      - call: cheapest M
        up_to: 4S
        when: 3+ M and not (z in majors and 4+ z)
        says: Support for {M}
        agrees: M

  - title: A shapely opener over responder's notrump
    after: one_suit:x (any) new_suit (any) simple_repeat|cheap_second_suit (any) 1NT|2NT
    if: not game_forced
    for: {z: partner.first_suit}
    rules:
      - call: 3z
        when: z in majors and 3 z and level == 2 and not balanced and hcp >= (14 if notrump_hand else 13)
        says: Three {z}, offering a choice of games
        forcing: game

  - title: A three-suited opener over 2NT
    after: one_suit (any) new_suit|negative_1nt (any) cheap_second_suit (any) 2NT
    if: not game_forced
    rules:
      - call: 3z
        for: {z: cheapest_first(suits)}
        when: shape 5440 and unbid(z) and 4 z
        says: A third suit, {z}, and a void
        forcing: round

  - title: Opener repeats a suit over notrump
    after: one_suit (any) new_suit|negative_1nt (any) simple_repeat|cheap_second_suit (any) 1NT|2NT
    if: not game_forced
    for: {x: [C, D, H, S]}
    when: me.named(x) and long_enough_to_repeat(x)
    rules:
      - call: 4x
        when: x in majors and (game_values(x) or not notrump_hand and hcp >= (14 if level == 2 else 17))
        says: Long {x}, to play
      - call: jump x
        up_to: 4D
        when: not notrump_hand and hcp >= (15 if level == 2 else 16)
        says: Long {x}, in a good hand that is unfit for notrump
        forcing: game if call.level == 4
      - call: cheapest x
        when: hcp <= (14 if level == 2 else 15) and (not notrump_hand or not game_values(NT))
        says: Long {x}, to play
        tags: [weak]

  - title: Opener has shown five cards in each suit
    after: one_suit:M (any) new_suit|negative_1nt (any) cheap_second_suit:z (any) 2NT (P) 3z (P|X)
    when: 3+ M
    rules:
      - call: 4M
        when: 11+ support_points(M)
        says: To play
        agrees: M
      - call: 3M
        says: Support for {M}
        tags: [signoff]

examples:
  - {hand: AKJ73.4.Q83.KJ95, auction: 1S P 1NT P 2C P 2H P, call: P}
  - {hand: AKJ73.KQ95.Q83.4, auction: 1S P 1NT P 2H P 3C P, call: P}
  - {hand: AKJ73.K84.3.AQ95, auction: 1S P 1NT P 2C P 2H P, call: 4H}
  - {hand: KQ.AJ83.KJ72.763, auction: 1H P 2C P 2D P 2H P, call: P}
  - {hand: 63.AKJ84.KQ962.5, auction: 1H P 1S P 2D P 2NT P, call: 3D}
  - {hand: K63.84.AKJ962.Q5, auction: 1D P 1S P 2D P 3H P, call: 3S}
  - {hand: 75.KQ4.QJ5.KJ864, auction: 1H P 2C P 2D P 2NT P 3D P, call: 4H}
