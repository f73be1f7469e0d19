# yaml-language-server: $schema=../sheet.schema.json
# Responder's second call, with too little to insist on game or after a response of 1NT.
include: [terms.yaml]

define:
  # Back to opener's first suit, which is the longer: over a second suit even with a card less.
  false_preference(x): length(x) == 2 and length(strain) == 3 and (hcp >= 8 or x in majors)
  prefers(x): >-
    length(x) >= 4 and not balanced if strain == NT
    else length(x) >= 3 if level == 1
    else length(x) >= length(strain) or false_preference(x)

sections:
  - title: Responder's weak rebids
    after: one_suit:x (any) new_suit:y (P|X) second_suit|suit_rebid|notrump_rebid (P|X)
    if: not game_forced and last_bid < 2NT
    rules:
      - call: 1S
        when: unbid(S) and 4+ spades
        says: A new suit, usually with four or more spades
        tags: [third_suit]
        forcing: round if not passed_hand
      - call: 2x
        when: x in majors and 3+ x
        says: Preference for {x}
      - call: 2z
        for: {z: [H, D, C]}
        when: strain == NT and unbid(z) and z < y and length(y) == 5 and 4+ z
        says: Five {y} and four or more {z}, not forcing
        tags: [weak]
      - call: 2y
        when: >-
          length(y) >= 6 and (strain != x or length(x) <= 1 or y in majors and suit_quality(y) >= 8)
          or strain == NT and y in majors and length(y) >= 5 and not balanced
        says: Long {y}, to play
        tags: [weak]
      - call: 1NT
        when: 6+ hcp and their_suits_guarded and (length(x) <= 3 or others_guarded and semi_balanced)
        says: "{hcp} HCP, with no fit"
      - call: 3m
        for: {m: [D, C]}
        when: strain == m and strain != x and 4+ m and 11+ dummy_points(m)
        says: Invites game, with support for {m}
        tags: [invitation]
        agrees: m
      - call: 2x
        when: prefers(x)
        says: Preference for {x}
      - call: P
        says: No game, and no better place
      - call: 2NT
        says: Invites 3NT
        tags: [invitation]

  - title: After responding 1NT
    after: one_suit:x (any) notrump_response (P|X) second_suit|suit_rebid (P|X)
    rules:
      - call: 3 suit
        for: {suit: strain}
        when: fit(suit) >= (8 if suit in majors else 9) and 10+ dummy_points(suit) and 8+ hcp
        says: A maximum, with eight or more {suit} between us
        tags: [invitation]
        agrees: suit
      - call: cheapest y
        for: {y: [H, D, C]}
        when: >-
          unbid(y), 6+ y, length(x) <= (2 if call.level == 2 else 1), length(strain) <= 3
        says: Long {y}, to play
        tags: [weak, signoff]
      - call: 2NT
        when: 10+ hcp and others_guarded
        says: A maximum, with the other suits stopped
        tags: [invitation]
      - call: 2x
        when: length(x) >= length(strain) or length(x) == 2 and length(strain) == 3
        says: Preference for {x}
      - call: P
        says: No game, and no better place

examples:
  - {hand: KJ83.96.Q732.Q74, auction: 1H P 1S P 2C P, call: 2H}
  - {hand: KJ832.Q962.Q7.74, auction: 1D P 1S P 1NT P, call: 2H}
