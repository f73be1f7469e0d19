# yaml-language-server: $schema=../sheet.schema.json
# The third suit: when opener repeats a minor, the cheapest new suit is artificial and forcing.
name: The third suit
define:
  needs_a_stopper: game_hand and (not others_guarded or 17+ hcp)
  natural_hearts(m, M): m == C and M == S and 4+ hearts

sections:
  - title: The third suit
    after: one_suit:m new_suit:1M suit_rebid:2m (P)
    for: {z: D if m == C else H if M == S else S}
    replaces: calls
    rules:
      - call: 2z
        when: >-
          11+ hcp or 10 hcp and 12+ total_points and 5 M,
          5 M and not natural_hearts(m, M) or 6+ M and game_hand and (15+ hcp or not strong_suit(M))
          or 4 M and needs_a_stopper
        says: The third suit, forcing, with {hcp} HCP and usually five {M}. It promises nothing in {z}
        tags: [third_suit_forcing]
        artificial: true
        forcing: round

  - title: Five-five in the majors over a repeated minor
    after: one_suit:m new_suit:1S suit_rebid:2m (P)
    priority: 1
    rules:
      - call: 3H
        when: 5-5 in majors, game_hand
        says: Five or more cards in each major, and the values for game
        forcing: game

  - title: Answering the third suit
    after: one_suit:m new_suit:M suit_rebid third_suit_forcing:z (P|X)
    priority: 1
    rules:
      - call: jump M
        when: 3+ M, 14+ hcp or 13 hcp and shortest_length <= 1
        says: Three {M}, and a maximum
        forcing: game
      - call: cheapest M
        when: 3+ M
        says: Three {M}, and a minimum
        tags: [third_suit_minimum]
      - call: cheapest H
        when: M == S, 4+ hearts
        says: Four hearts, without three spades
        tags: [third_suit_hearts]
        forcing: round
      - call: 3NT
        when: 14+ hcp, all(guard(s) for s in suits if unbid(s) and s != z)
        says: A maximum, with the fourth suit stopped
      - call: 2NT
        when: all(guard(s) for s in suits if unbid(s) and s != z)
        says: A minimum, with the fourth suit stopped
        tags: [third_suit_minimum]
      - call: 3 other
        for: {other: D if m == C else C}
        when: 14+ hcp
        says: A maximum, with no fit and no stopper in the fourth suit
        artificial: true
        forcing: game
      - call: 3m
        says: A minimum, with nothing new to show
        tags: [third_suit_minimum]

  - title: Opener has shown four hearts
    after: third_suit_hearts (P|X)
    rules:
      - call: 4H
        when: 4+ hearts
        says: To play
        agrees: H

  - title: Opener has a minimum for the third suit
    after: one_suit:m new_suit:M suit_rebid third_suit_forcing (P|X) third_suit_minimum (P|X)
    rules:
      - call: 4M
        when: strain == M and 5+ M and game_values(M) or strong_suit(M) and strain == NT and game_hand
        says: To play
        agrees: M
      - call: 3NT
        when: game_hand, strain == NT or others_guarded, not major_fit
        says: To play
      - call: P
        when: not game_hand, strain != M or 5+ M
        says: No game

examples:
  - {hand: AQ965.K43.Q32.98, auction: 1C P 1S P 2C P, call: 2D}
  - {hand: AQ965.K43.98.K32, auction: 1D P 1S P 2D P, call: 2H}
  - {hand: K43.AQ965.98.K32, auction: 1D P 1H P 2D P, call: 2S}
  - {hand: AQ965.KQ43.32.98, auction: 1C P 1S P 2C P, call: 2H}
  - {hand: K42.75.K8.AQJ762, auction: 1C P 1S P 2C P 2D P, call: 2S}
  - {hand: K42.75.A8.AQJ762, auction: 1C P 1S P 2C P 2D X, call: 3S}
  - {hand: 42.KJ5.87.AKJ762, auction: 1C P 1S P 2C P 2D P, call: 2NT}
  - {hand: 42.875.K8.AKQ762, auction: 1C P 1S P 2C P 2D P, call: 3C}
  - {hand: AQ965.K43.A32.98, auction: 1C P 1S P 2C P 2D P 2S P, call: 4S}
