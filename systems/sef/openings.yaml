# yaml-language-server: $schema=../sheet.schema.json
# What opens, the two strong openings and notrump. The French HL points are total_points.
name: Opening bids
include: [standard/notrump_range, standard/high_preempts, weak_twos.yaml, standard/five_card_majors]

define:
  opening: 12+ hcp or long_enough_to_open or seat == 4 and 11 hcp and rule_of_15
  long_enough_to_open: 13+ total_points and (11+ hcp or 10 hcp and 5+ second_length)

  no_other_major(x): all(length(M) <= 3 for M in majors if M != x)

  # A two-suiter opens at the one level, unless it is worth 2♦.
  one_suiter(x): 6+ x and second_length <= 4 and no_other_major(x)
  strong_one_suiter(x): >-
    one_suiter(x) and 18-23 hcp
    and (good_suit(x) and playing_tricks >= (8 if x in majors else 9) or 21+ hcp)

  game_in_hand: >-
    18+ hcp and 4+ quick_tricks and not balanced
    and (playing_tricks >= (10 if long_major else 11) or 21+ hcp and 5+ second_length and losers <= 3)
  nearly_balanced: balanced or semi_balanced and not long_major

sections:
  - title: The strong openings
    after: ""
    rules:
      - call: 2D
        when: 24+ hcp or game_in_hand or 23 hcp and not semi_balanced and longest_length == 5
        says: Forcing to game, with 24 points or game in hand. Asks for aces
        tags: [strong_two_diamonds, strong_opening]
        artificial: true
        forcing: game
      - call: 2C
        when: 22-23 hcp and (nearly_balanced or shape 5422) or any(strong_one_suiter(s) for s in suits)
        says: Strong. Either balanced with 22-23 HCP, or a long suit and about a trick short of game
        tags: [strong_two_clubs]
        artificial: true
        forcing: round

  - title: The notrump openings
    after: ""
    rules:
      - call: 2NT
        when: nearly_balanced, 20-21 hcp
        says: Balanced or nearly so, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 1NT
        when: balanced, nt_min <= hcp <= nt_max, not long_major
        says: Balanced, {hcp} HCP, with no five-card major
        tags: [notrump, notrump_opening, one_notrump, one_notrump_opening]

examples:
  - {hand: AQ32.KJ4.K8.KT97, call: 1NT}
  - {hand: AQ832.KJ4.K8.KT9, call: 1S}
  - {hand: AQ832.KJ42.J8.97, call: P}
  - {hand: AQ8632.KJ4.J8.97, call: 1S}
  - {hand: AQ3.KQ5.AKJ2.K97, call: 2C}
  - {hand: AKQJ83.AK4.Q52.2, call: 2C}
  - {hand: AKJ83.AKJ42.A5.2, call: 1S}
  - {hand: AKQJ853.AK4.A5.2, call: 2D}
  - {hand: AKQ2.AKJ.KQ8.KJ7, call: 2D}
