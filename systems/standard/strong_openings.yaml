# yaml-language-server: $schema=../sheet.schema.json
# 1NT, a 2NT of 20-21, and 2♣ as the only forcing opening.
include: [terms.yaml, notrump_range.yaml]

replaceable: [game_in_hand]

define:
  game_in_hand: >-
    not balanced and (17+ hcp and 3.5+ quick_tricks and playing_tricks >= tricks_for_2c
                      or 19+ hcp and 4+ quick_tricks and 9+ playing_tricks and 6+ longest_length
                      or 20+ hcp and 4+ quick_tricks and losers <= 3
                      or 20+ hcp and 22+ total_points and losers <= 4 and (5+ spades or 5+ hearts))
  tricks_for_2c: 9 if 5+ spades or 5+ hearts else 10

sections:
  - title: Strong and notrump openings
    after: ""
    rules:
      - call: 2NT
        when: balanced and 20-21 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 2C
        when: 22+ hcp or game_in_hand
        says: Very strong in high cards, or nearly game in hand
        tags: [strong_two_clubs, strong_opening]
        artificial: true
        forcing: round
      - call: 1NT
        when: balanced and nt_min <= hcp <= nt_max
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening, one_notrump, one_notrump_opening]

examples:
  - {hand: AQ32.KJ4.K8.KT97, call: 1NT}
  - {hand: AKQJ853.AK4.A5.2, call: 2C}
