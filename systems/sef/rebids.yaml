# yaml-language-server: $schema=../sheet.schema.json
# Where the rebids after a one-level response differ from the standard ones, and the 2NT "modérateur".
name: Rebids and invitations
define:
  five_to_repeat: any(me.named(M) and 5+ M and cheapest(M).level == 2 for M in majors)

sections:
  # This hand could not open 1NT, and is too strong to rebid it.
  - title: A strong notrump with five hearts
    after: one_suit:1H (any) new_suit:1S (P|X)
    rules:
      - call: 2m
        for: {m: [C, D]}
        when: balanced, 15-17 hcp, 3 m, spades <= 2 or partner.length(S).min < 5
        says: Three {m} only, in a balanced hand of {hcp} HCP
        tags: [second_suit]

  - title: A raise promises a fit
    after: one_suit (any) new_suit:1M (P|X)
    replaces: calls
    rules:
      - call: 2M
        when: 4+ M or 3 M and partner.length(M).min >= 5 and not medium
        says: A minimum, with eight or more {M} between us
        tags: [single_raise]
        agrees: M

  - title: A strong balanced hand hears 1NT
    after: one_suit:x (any) notrump_response:1NT (P|X)
    rules:
      - call: 2NT
        when: balanced, 17-18 hcp, partner.hcp.low <= 6
        says: Invites 3NT
        tags: [invitation]
      - call: 2m
        for: {m: [C, D]}
        when: x in majors, balanced, 16 hcp, 3 m, not theirs(m)
        says: Three {m} only, in a balanced hand of {hcp} HCP
        tags: [second_suit]

  - title: The brake after a reverse
    after: one_suit:x new_suit|notrump_response reverse:z (P|X)
    replaces: calls
    rules:
      - call: 2NT
        when: hcp <= 7 or 8 hcp and length(x) <= 2 and length(z) <= 3, not five_to_repeat
        says: The brake, with {hcp} HCP. Opener returns to the first suit with a minimum
        tags: [brake]
        artificial: true
        forcing: round

  - title: Answering the brake
    after: one_suit:x bid reverse:z brake (P|X)
    rules:
      - call: 3x
        when: hcp <= 17 or 18 hcp and not semi_balanced, playing_tricks < 8.5
        says: A minimum, with no game in sight
        tags: [weak]
      - call: 3z
        when: 5+ z
        says: Five or more {z}, and the values for game
        forcing: game
      - call: 3NT
        says: To play

  - title: The reverser has a minimum
    after: one_suit:x bid reverse:z brake (P|X) weak (P|X)
    rules:
      - call: 3z
        when: 4+ z, z in majors or length(x) <= 2
        says: Preference for {z}
        tags: [signoff]
      - call: P
        says: No game

examples:
  - {hand: AQJ96.K42.AQ3.72, auction: 1S P 1NT P, call: 2D}
  - {hand: K4.AQJ83.KJ3.Q72, auction: 1H P 1S P, call: 2C}
  - {hand: K4.AQJ83.J63.Q72, auction: 1H P 1S P, call: 1NT}
  - {hand: K83.4.KJ63.AQ972, auction: 1C P 1S P, call: 2C}
  - {hand: AQJ83.K4.KQ3.K72, auction: 1S P 1NT P, call: 2NT}
  - {hand: KJ83.962.Q73.742, auction: 1D P 1S P 2H P, call: 2NT}
  - {hand: 7.AKJ4.AQJ62.Q83, auction: 1D P 1S P 2H P 2NT P, call: 3D}
  - {hand: KJ83.962.Q73.742, auction: 1D P 1S P 2H P 2NT P 3D P, call: P}
