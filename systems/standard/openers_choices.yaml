# yaml-language-server: $schema=../sheet.schema.json
# Opener chooses the strain or the level, once responder has described the hand.
name: Rebids and invitations
include: [terms.yaml]

sections:
  - title: After a jump shift or a forcing 2NT
    after: one_suit:x jump_shift|notrump_rebid (P|X)
    rules:
      - call: cheapest y
        for: {y: partner.last_suit}
        when: length(y) >= (3 if y in majors else 4)
        says: Support for {y}
        agrees: y
      - call: cheapest x
        up_to: 3S
        when: 6+ x and (strain != NT or not semi_balanced)
        says: Six or more {x}
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: unbid(z) and 4+ z and not balanced and (strain != NT or shortest_length <= 1)
        says: Four or more {z}
      - call: cheapest NT
        says: Nothing more to show

  - title: After an invitation in notrump
    after: one_suit:x (any) invitation:2NT (P|X)
    rules:
      - call: 4x
        when: x in majors and 6+ x and game_values(x)
        says: To play
      - call: 3NT
        when: game_values(NT)
        says: Accepts
      - call: 3x
        when: 6+ x
        says: Declines, with six or more {x}
        tags: [signoff]

  - title: Responder has shown a weak two-suiter
    after: one_suit (any) new_suit:1M (P|X) notrump_rebid:1NT (P|X) weak:2z (P|X)
    rules:
      - call: 2M
        when: length(z) <= 2 or 3+ M and (length(z) == 3 or z in minors)
        says: Preference for {M}
      - call: P
        says: Preference for {z}

  - title: Responder has forced with a new suit
    after: one_suit:x (any) new_suit:y (P|X) bid (P|X) third_suit:z (P|X)
    if: last_bid <= 3S
    rules:
      - call: cheapest z
        when: z in majors, 4+ z, game_forced or hcp <= 14
        says: Support for {z}
        agrees: z
      - call: cheapest y
        up_to: 3S
        when: y in majors, 3+ y, level >= 2, game_forced or hcp <= 13
        says: Support for {y}

  - title: Opener tries again over a preference
    after: one_suit:x new_suit|notrump_response second_suit:2z 2x (P|X)
    if: me.first_bid.level == 1 and partner.first_bid.level == 1
    when: 16+ hcp, not game_sure_in(x)
    rules:
      - call: 3z
        when: 5+ z, length(x) == 5
        says: Invites game, with five or more {z}
        tags: [invitation]

  - title: The reverser hears a weak answer
    after: one_suit:x (any) bid (P|X) reverse (P|X) 2NT (P|X)
    when: hcp <= 18
    rules:
      - call: 3x
        when: 6+ x and playing_tricks <= 7.5 or shortest_length <= 1 and hcp <= 17 and 5 x
        says: A minimum, with no game in sight
        tags: [weak]

examples:
  - {hand: AKJ74.AKJ62.7.83, auction: 1S P 1NT P 2H P 2S P, call: 3H}
  - {hand: 7.AKJ4.K83.AQ962, auction: 1C P 1S P 2H P 2NT P, call: 3C}
  - {hand: A84.K94.KJ54.QT5, auction: 1D P 1H P 1NT P 2S P, call: 3H}
  - {hand: KJ8.A62.AQ73.872, auction: 1D P 1H P 1NT P 2C P, call: 2H}
  - {hand: AQJ832.K6.K32.72, auction: P P 1S P 2NT P, call: 4S}
