# yaml-language-server: $schema=../sheet.schema.json
define:
  game_in_hand: >-
    not balanced and (17+ hcp and 3.5+ quick_tricks and playing_tricks >= tricks_for_2c
                      or 19+ hcp and 4+ quick_tricks and 9+ playing_tricks and 6+ longest_length
                      or 20+ hcp and 4+ quick_tricks and losers <= 3
                      or 20+ hcp and 22+ total_points and losers <= 4 and (5+ spades or 5+ hearts))
  tricks_for_2c: 9 if 5+ spades or 5+ hearts else 10

  # A light opening wants a major or two quick tricks.
  # Third hand may be light with a suit to show. Fourth hand wants spades, to win the partscore.
  opening: opening_in_fourth if seat == 4 else usual_opening
  opening_in_fourth: 13+ hcp or 10+ hcp and rule_of_15 or 12 hcp and 2.5+ quick_tricks
  usual_opening: >-
    12+ hcp
    or 10+ hcp and rule_of_20 and (2+ quick_tricks or 5+ spades or 5+ hearts) and not better_to_preempt
  better_to_preempt: >-
    10 hcp and quick_tricks <= 2 and second_length <= 4 and any(7+ s and good_suit(s) for s in suits)
  light_opening(x): >-
    seat == 3 and 5+ x and longest(x)
    and (10+ hcp and good_suit(x) or 11 hcp and 2+ quick_tricks if x in majors else 11 hcp and good_suit(x))

  # A side major that is worth showing spoils a weak two. Not vulnerable, the suit may be poorer.
  two_shape(x): 6-7 x and not any(4+ M and 2+ hcp(M) or 5+ M for M in majors if M != x)
  full_two(x): 5-11 hcp and two_shape(x) and fair_suit(x)
  light_two(x): 5-11 hcp and two_shape(x) and (2+ hcp(x) or 2+ honours(x))
  sound_two(x): full_two(x) if vulnerable else light_two(x)

  # Opposite a passed partner a weak two takes liberties.
  any_fair_six(x): 5-11 hcp and 6+ x and fair_suit(x)
  wild_two(x): >-
    5-11 hcp and 6+ x and (2+ hcp(x) or 2+ honours(x))
    or 5-9 hcp and 5 x and (good_suit(x) or 3+ hcp(x) and shortest_length <= 1)
  loose_two(x): any_fair_six(x) if vulnerable else wild_two(x)
  weak_two(x): loose_two(x) if seat == 3 else sound_two(x)

sections:
  - title: Strong and notrump openings
    after: ""
    rules:
      - call: 3NT
        when: balanced and 25-27 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 2NT
        when: balanced and 20-21 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 2C
        when: 22+ hcp or game_in_hand
        says: Very strong in high cards, or nearly game in hand
        tags: [strong_two_clubs]
        artificial: true
        forcing: round
      - call: 1NT
        when: balanced and nt_min <= hcp <= nt_max
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening, one_notrump, one_notrump_opening]

  - title: Preempts
    after: ""
    if: seat < 4
    when: not opening
    rules:
      - call: 4x
        for: {x: [S, H, D, C]}
        when: preempts(x)
        says: Weak, with long {x}, usually eight
        tags: [preempt]
      - call: 3x
        for: {x: [S, H, D, C]}
        when: preempts(x)
        says: Weak, with long {x}, usually seven
        tags: [preempt]
      - call: 2x
        for: {x: [S, H, D]}
        when: weak_two(x)
        says: A weak two, with {'five or more' if seat == 3 else 'six or seven'} {x} and {hcp} HCP
        tags: [preempt, weak_two]

  - title: One of a suit
    after: ""
    rules:
      - call: 1M
        for: {M: [S, H]}
        when: (opening or light_opening(M)) and 5+ M and longest(M)
        says: An opening hand, with five or more {M}
        tags: [one_suit, five_card_major]
      - call: 1D
        when: (opening or light_opening(D)) and (diamonds > clubs or diamonds == clubs >= 4)
        says: An opening hand, with four or more diamonds (three if 4=4=3=2)
        tags: [one_suit]
      - call: 1C
        when: opening or light_opening(C)
        says: An opening hand, with three or more clubs
        tags: [one_suit]
      - call: P
        says: No opening

examples:
  - {hand: KQJ8652.K86.J6.9, call: 3S}
  - {hand: 5.AKQ9752.9863.4, call: 4H}
  - {hand: 8.952.J63.AKJ975, auction: P P, call: 3C}
  - {hand: Q43.K82.Q.KJ8652, call: P}
  - {hand: AQ32.KJ4.K8.KT97, call: 1NT}
  - {hand: AQ32.KJ43.K85.97, call: 1D}
  - {hand: AQ32.KJ4.K85.972, call: 1C}
  - {hand: AJ962.KQ853.8.72, call: 1S}
  - {hand: 84.KQJ853.Q85.72, call: 2H}
  - {hand: 84.5.KQJ8532.972, call: 3D}
  - {hand: 84.5.KQJ8532.972, vulnerable: NS, call: 2D}
  - {hand: AKQJ853.AK4.A5.2, call: 2C}
  - {hand: 4.KJ85.AQ74.Q972, auction: P P P, call: P}
