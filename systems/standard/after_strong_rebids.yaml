# yaml-language-server: $schema=../sheet.schema.json
# Responder's second call, when opener has reversed or jumped.
include: [terms.yaml]

sections:
  - title: After a reverse
    after: one_suit:x (any) new_suit|notrump_response (P|X) reverse:z (P|X)
    rules:
      - call: 3z
        when: 4+ z and 8+ hcp
        says: Four or more {z}, and the values for game
        forcing: game
        agrees: z
      - call: 3y
        for: {y: me.first_suit}
        when: y in majors, 6+ y, good_suit(y), 10+ hcp
        says: Extra length in {y}
        forcing: game
      - call: cheapest y
        for: {y: me.first_suit}
        when: y in majors and call.level == 2 and 5+ y
        says: Five or more {y}, and perhaps weak
        forcing: round
      - call: 3NT
        when: 9+ hcp and others_guarded and semi_balanced
        says: To play
      - call: 3x
        when: 3+ x and 8+ hcp
        says: Support for {x}, and the values for game
        forcing: game
      - call: 3NT
        when: 9+ hcp
        says: To play
      - call: 2NT
        says: Weak

  - title: After opener's jump shift
    after: one_suit:x (any) new_suit|notrump_response (P|X) jump_shift:z (P|X)
    rules:
      - call: cheapest z
        when: z in majors and 4+ z
        says: Four or more {z}
        agrees: z
      - call: cheapest y
        for: {y: me.first_suit}
        up_to: 3S
        when: length(y) >= (5 if call.level == 2 else 6) and (x in minors or length(x) <= 2)
        says: Extra length in {y}
      - call: 3x
        when: 3+ x and (x in majors or not others_guarded)
        says: Preference for {x}
      - call: cheapest NT
        when: >-
          others_guarded and (x in minors or length(x) <= 1 or hcp >= 7
          and all(hcp(s) >= 3 for s in suits if unbid(s)))
        says: The other suits stopped
      - call: 4z
        when: z in minors and 4+ z and not balanced
        says: Four or more {z}
        agrees: z
      - call: 3x
        when: 2+ x
        says: Preference for {x}

  - title: After a jump rebid of opener's suit
    after: one_suit:x (any) new_suit|notrump_response (P|X) jump_rebid:3C..3S (P|X)
    rules:
      - call: 4x
        when: x in majors and strain == x and 2+ x and game_values(x)
        says: To play
        agrees: x
      - call: 3M
        for: {M: majors}
        when: me.named(M), 5+ M and 10+ hcp or 6+ M and 8+ hcp
        says: Five or more {M}, and the values for game
        forcing: game
      - call: 3NT
        when: >-
          (strain in minors or length(strain) <= 1) and hcp >= 8 and their_suits_guarded
          and (others_guarded or semi_balanced)
        says: To play
      - call: 4x
        when: x in majors and strain == x and length(x) == 1 and game_values(x)
        says: To play, with a singleton and no better game
        agrees: x

  - title: The jump shifter's second call
    after: one_suit:x jump_shift:y bid (P|X)
    if: not trump
    priority: 1                      # the suit is described before any slam is bid
    rules:
      - call: cheapest y
        up_to: 3S
        when: strong_suit(y), length(x) <= 3
        says: Extra length in {y}

examples:
  - {hand: A54.AKQ974.2.AQ8, auction: 1D P 2H P 2NT P, call: 3H}
  - {hand: KJ832.962.Q7.742, auction: 1D P 1S P 2H P, call: 2S}
  - {hand: KJ83.Q962.K7.742, auction: 1D P 1S P 2H P, call: 3H}
  - {hand: KJ83.96.Q732.K74, auction: 1H P 1S P 3H P, call: 4H}
