# yaml-language-server: $schema=../sheet.schema.json
# Chapter 1-5: bidding over two of a suit, and over the artificial 2♣.
name: After a strong opening
define:
  # At the three level: five cards to the queen-jack, or four with two of the top honours.
  positive_suit(y): >-
    unbid(y) and longest(y) and biddable(y)
    and (length(y) >= 4 if call.level == 2 else length(y) >= 5 or length(y) == 4 and top_honours(y) >= 2)

sections:
  - title: Responding to a strong two
    after: [strong_two:x, strong_two:x (X)]
    rules:
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: 7+ points and 5+ hcp and positive_suit(y)
        says: A good suit of {y}, {points} points with distribution
        tags: [positive]
      - call: 3x
        when: 3+ x and 8+ support_points(x)
        says: A raise, {support_points(x)} points in support
        agrees: x
      - call: 4x
        when: x in majors and 3+ x and 4+ support_points(x)
        says: A raise, {support_points(x)} points in support
        agrees: x
      - call: 3NT
        when: balanced and length(x) == 2 and 8+ hcp
        says: Balanced with two {x}, {hcp} high-card points
        tags: [positive]
      # Ruling: three trumps and under 4 points also make the negative.
      - call: 2NT
        says: The negative response
        tags: [negative]
        artificial: true

  - title: Responding to a two of 20-23
    after: [limited_two:x, limited_two:x (X)]
    rules:
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: hcp >= (4 if call.level == 2 else 7) and positive_suit(y)
        says: A good suit of {y}, and enough for game
        tags: [positive]
        forcing: game
      - call: 3x
        when: 3+ x and 11+ support_points(x)
        says: A raise, {support_points(x)} points in support
        agrees: x
        forcing: game
      - call: 4x
        when: x in majors and 3+ x and 7+ support_points(x)
        says: A raise, {support_points(x)} points in support
        agrees: x
      - call: 3NT
        when: balanced and length(x) == 2 and 8+ hcp
        says: Balanced with two {x}, {hcp} high-card points
        tags: [positive]
      - call: 2NT
        when: 4+ hcp
        says: The negative response, {hcp} high-card points
        tags: [negative]
        artificial: true
        forcing: round
      - call: P
        says: Too weak to respond, {hcp} high-card points

  - title: Opener's rebid after a strong two
    after: strong_two:x|limited_two:x (any) positive|negative
    rules:
      - call: cheapest y
        for: {y: partner.last_suit}
        when: 4+ y
        says: Four-card support
        agrees: y
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 4H
        when: unbid(y) and 4+ y and last_bid < 3NT
        says: A second suit, {y}
        forcing: round
      # Ruling: opposite the negative to a 20-23 opening, only a maximum insists on game.
      - call: 4x
        when: >-
          x in majors and length(x) >= 6 and not game_forced and strain == NT
          and (level == 3 or points >= 22)
        says: Six or more {x}, to play
        agrees: x
      - call: cheapest x
        when: 6+ x and call <= 4S and (last_bid != 3NT or x in majors)
        says: Six or more {x}
        tags: [invitation]

  - title: Responding to the artificial 2♣
    after: [strong_2c, strong_2c (X)]
    rules:
      - call: any y
        for: {y: [S, H, D, C]}
        up_to: 3D
        when: call != 2D and 7+ points and 5+ hcp and positive_suit(y)
        says: A good suit of {y}, {points} points with distribution
        tags: [positive]
      - call: 3NT
        when: balanced and 8+ hcp
        says: Balanced, {hcp} high-card points
        tags: [positive]
      - call: 2D
        says: The negative response
        tags: [negative]
        artificial: true

  # Ruling: the manual does not go on. Opener shows the kind of hand, as cheaply as possible.
  - title: Opener's rebid after the artificial 2♣
    after: strong_2c (any) negative|positive:2H..3D (P|X)
    rules:
      - call: cheapest y
        for: {y: partner.last_suit}
        when: 4+ y
        says: Four-card support
        agrees: y
      - call: 2NT
        when: notrump_shape and hcp <= 24 and partner.just(negative)
        says: Balanced, {hcp} high-card points
        tags: [notrump, two_notrump, notrump_opening]
      - call: 3NT
        when: notrump_shape and partner.just(negative)
        says: Balanced, {hcp} high-card points
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: not partner.named(x) and longest(x) and not notrump_shape
        says: Longest in {x}

examples:
  - {hand: 9.T9863.KT83.763, auction: 2S P, call: 2NT}
  - {hand: 9.KQ863.KT83.763, auction: 2S P, call: 3H}
  - {hand: Q93.T986.K83.763, auction: 2S P, call: 4S}
  - {hand: Q93.T986.A83.K63, auction: 2S P, call: 3S}
  - {hand: 93.J986.A83.K632, auction: 2S P, call: 3NT}
  - {hand: 98.8532.J9862.Q3, auction: 2S P, call: P, options: {strong_2c: true}}
  - {hand: 98.8532.J9862.Q3, auction: 2C P, call: 2D, options: {strong_2c: true}}
  - {hand: AKQJ3.AKJ2.A3.K2, auction: 2S P 2NT P, call: 3H}
  - {hand: AKQJ32.AK2.A3.32, auction: 2S P 2NT P, call: 3S}
  - {hand: AKQ3.AK8.KQ32.K7, auction: 2C P 2D P, call: 2NT, options: {strong_2c: true}}
  - {hand: AKQJ32.AK2.K3.32, auction: 2S P 3NT P, call: 4S}
