# yaml-language-server: $schema=../sheet.schema.json
# The notrump openings, the two strong openings and the weak twos. The French HL points are total_points.
include: [standard/weak_openings, standard/five_card_majors]

define:
  opening: 12+ hcp or long_enough_to_open or seat == 4 and 11 hcp and rule_of_15
  long_enough_to_open: 13+ total_points and (11+ hcp or 10 hcp and 5+ second_length)

  no_other_major(x): all(length(M) <= 3 for M in majors if M != x)
  weak_two(x): >-
    6-10 hcp and 6-7 x and fair_suit(x) and (4+ hcp(x) or good_suit(x) or not vulnerable)
    and (no_other_major(x) or seat == 3)

  # A two-suiter opens at the one level, unless it is worth 2♦.
  one_suiter(x): 6+ x and second_length <= 4 and no_other_major(x)
  strong_one_suiter(x): >-
    one_suiter(x) and 18-23 hcp
    and (good_suit(x) and playing_tricks >= (8 if x in majors else 9) or hcp >= (21 if x in majors else 22))

  has_a_major: 5+ spades or 5+ hearts
  game_in_hand: >-
    18+ hcp and 4+ quick_tricks and not balanced
    and (playing_tricks >= (10 if has_a_major else 11) or 21+ hcp and 5+ second_length and losers <= 3)
  nearly_balanced: balanced or semi_balanced and not has_a_major

sections:
  - title: The strong openings
    after: ""
    replaces: calls
    priority: 1
    rules:
      - call: 2D
        when: 24+ hcp or game_in_hand or 23 hcp and not semi_balanced and longest_length == 5
        says: Forcing to game, with 24 points or game in hand. Asks for aces
        tags: [game_force]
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
        when: balanced, 15-17 hcp, not has_a_major
        says: Balanced, {hcp} HCP, with no five-card major
        tags: [notrump, notrump_opening, one_notrump, one_notrump_opening]

  - title: The weak twos
    after: ""
    if: seat < 4
    replaces: calls
    rules:
      - call: 2M
        when: weak_two(M), not opening
        says: A weak two, with six good {M} and {hcp} HCP
        tags: [preempt, weak_two]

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
  - {hand: 84.KQJ853.Q85.72, call: 2H}
  - {hand: 84.Q85.KQJ853.72, call: P}
  - {hand: K4.J87532.Q85.K2, call: P}
