# yaml-language-server: $schema=../sheet.schema.json
# Chapter 1-3: opener's rebid after a new suit, and the suits that opener shows after 1NT.
sections:
  - title: Partner has made a jump shift
    after: one_suit:x (any) jump_shift:y (P|X)
    # Ruling: the order is that of any rebid. Game is certain, so opener saves room and does not jump.
    rules:
      - call: cheapest y
        up_to: 4H
        when: length(y) >= (3 if y in majors else 4)
        says: Support for {y}
        agrees: y
      - call: cheapest NT
        up_to: 3NT
        when: notrump_rebid
        says: Balanced
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: second_suit(z) and length(x) <= 5
        says: A second suit, {z}
      - call: cheapest x
        up_to: 4D
        when: length(x) >= 5 + (call.level == 4)
        says: Five or more {x}

  - title: Raising responder's suit
    after: one_suit:x (any) new_suit:y (any)
    # Ruling: with a balanced 19 or more, notrump comes before a minor.
    when: length(y) >= 4 and not (y in minors and notrump_rebid and hcp >= 19)
    rules:
      - call: cheapest y
        up_to: 3S
        when: support_points(y) <= 16 and (rho.last == P or call.level <= partner.last.level + 1)
        says: Four-card support, up to 16 points
        agrees: y
      - call: any y
        up_to: 4S
        when: >-
          call.level == partner.last.level + 2 and support_points(y) >= 17
          and (y in minors or support_points(y) <= 19)
        says: Four-card support, {support_points(y)} points
        tags: [invitation]
        agrees: y
        forcing: round if y in minors       # it has no upper limit
      - call: 4y
        when: y in majors and partner.last.level == 1 and support_points(y) >= 20
        says: Four-card support, {support_points(y)} points
        agrees: y

  - title: Notrump rebids after a new suit
    after: one_suit:x (any) new_suit:y (any)
    when: notrump_rebid and (length(y) <= 3 or y in minors)
    rules:
      # Ruling: with weak_nt a balanced 13-15 has not opened a minor, so this rebid takes the 16-18.
      - call: 1NT
        when: hcp <= (18 if weak_nt and x in minors else 15)
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 2NT
        when: partner.last.level == 1 and 19 <= hcp <= 20
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 2NT
        when: x == D and y == C and hcp <= 15
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 2NT
        when: partner.last.level == 2 and not (x == D and y == C) and 15 <= hcp <= 17
        says: Balanced, normally 15-17 high-card points
        tags: [notrump_rebid, fifteen_up]
      # Ruling: a balanced hand that is too strong for 2NT bids the game.
      - call: 3NT
        when: >-
          hcp >= 21 if partner.last.level == 1
          else hcp >= 16 if x == D and y == C
          else hcp >= (18 if legal(2NT) else 15)
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]

  - title: Opener's second suit
    after: one_suit:x (any) new_suit|negative_1nt|natural_1nt (any)
    rules:
      - call: P
        when: balanced and hcp <= 16 and partner.just(negative_1nt) and rho.last == P
        says: Balanced, with no hope of game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: >-
          economical(z, x) and second_suit(z) and rebid_points <= 19
          and (length(x) <= 6 or call.level == 1)
        says: A second suit, {z}, with 13-19 points
      # Ruling: a reverse opposite a new suit at the two level adds up to game.
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level >= 2 and reverse_into(z, x)
        says: A reverse into {z}, 18-21 points
        tags: [reverse]
        forcing: game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level == 1 and reverse_into(z, x)
        says: A reverse into {z}, 18-21 points
        tags: [reverse]
        forcing: round
      - call: jump z
        for: {z: cheapest_first(suits)}
        up_to: 4H
        when: second_suit(z) and rebid_points >= (20 if economical(z, x) else 22)
        says: A jump into {z}, {rebid_points} points
        forcing: game

  - title: Opener repeats the suit
    after: one_suit:x (any) new_suit|negative_1nt|natural_1nt (any)
    rules:
      - call: cheapest x
        up_to: 3S
        when: rho.last == P and length(x) >= 5 and rebid_points <= 16
        says: Five or more {x}, normally 13-16 points
      - call: jump x
        up_to: 4S
        when: solid(x) and 17 <= rebid_points <= 19 and call <= game(x) and (x in majors or call < 3NT)
        says: Very good {x}, 17-19 points
        tags: [invitation]
        forcing: round if partner.last.level >= 2
      # Ruling: the manual has no bid for a strong one-suiter. With a solid major it is the game.
      - call: 4x
        when: x in majors and call.jump == 2 and solid(x) and length(x) >= 6 and 20 <= rebid_points <= 22
        says: Very good {x}, 20-22 points
        agrees: x
      - call: cheapest x
        up_to: 3S
        when: >-
          rho.last != P and length(x) >= 5 and 16 <= rebid_points <= 19
          and playing_tricks >= call.level + 3.5
        says: Five or more {x}, 16 points or more

  - title: Opener has no natural rebid
    after: one_suit:x (any) new_suit|negative_1nt|natural_1nt
    rules:
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: economical(z, x) and third_suit(z) and 17 <= rebid_points <= 19
        says: Three {z} to an honour, for want of a better bid
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level >= 2 and not economical(z, x) and third_suit(z) and 18 <= rebid_points <= 21
        says: Three {z} to an honour, for want of a better bid
        tags: [reverse]
        forcing: game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level == 1 and not economical(z, x) and third_suit(z) and 18 <= rebid_points <= 21
        says: Three {z} to an honour, for want of a better bid
        tags: [reverse]
        forcing: round
      - call: jump z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: unbid(z) and length(z) >= 3 and rebid_points >= (20 if economical(z, x) else 22)
        says: A jump into {z}, {rebid_points} points
        forcing: game
      - call: jump x
        up_to: 3S
        when: length(x) >= 6 and rebid_points >= 19
        says: Six or more {x}, 19 points or more
        tags: [invitation]
        forcing: round if partner.last.level >= 2
      - call: cheapest x
        up_to: 3S
        when: length(x) >= 5 and rebid_points <= 18
        says: Five or more {x}, normally 13-16 points
      # Ruling: with only four-card suits and too little for a reverse, notrump is the smallest lie.
      - call: cheapest NT
        up_to: 2NT
        when: partner.just(new_suit) and hcp <= (15 if call == 1NT else 17) and their_suits_guarded
        says: No five-card suit, and too little for a reverse
        tags: [notrump_rebid]

examples:
  - {hand: AQ54.732.AQ7.QT3, auction: 1C P 1S P, call: 2S}
  - {hand: AQ54.7.AQ72.KT32, auction: 1D P 1S P, call: 3S}
  - {hand: AQJ7.A.A963.Q963, auction: 1D P 1S P, call: 4S}
  - {hand: A42.43.KQ73.AJ97, auction: 1D P 1S P, call: 1NT}
  - {hand: AK2.K3.KQ73.AJ97, auction: 1D P 1H P, call: 2NT}
  - {hand: AKT87.KQ32.KJ.K2, auction: 1S P 2C P, call: 3H}
  - {hand: KJ.KQ32.AKT82.K2, auction: 1D P 2C P, call: 2H}
  - {hand: KQ7.Q9.AJ6532.K2, auction: 1D P 2C P, call: 2S}
  - {hand: KQ7.J9.AJ6532.K2, auction: 1D P 2C P, call: 2D}
  - {hand: K7.AKQJ92.K53.32, auction: 1H P 1S P, call: 3H}
  - {hand: A32.AK9832.96.83, auction: 1H P 1S 2D, call: P}
  - {hand: K4.A43.KQJ65.732, auction: 1D P 2S P, call: 2NT}
  - {hand: 4.A43.KQJ65.K432, auction: 1D P 2S P, call: 3C}
