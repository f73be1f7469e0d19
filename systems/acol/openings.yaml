# yaml-language-server: $schema=../sheet.schema.json
# The openings: a weak notrump, the longest suit first, and 2♣ as the only force to game.
name: Opening bids
include: [standard/terms, standard/weak_two_range]

replaceable: [game_in_hand, weak_two, strong_two]

define:
  # Fourth hand wants spades for a light opening, to win the partscore.
  opening: 12+ hcp or 10+ hcp and rule_of_20 and (rule_of_15 if seat == 4 else not better_to_preempt)
  good_major: any(5+ M and good_suit(M) for M in majors)

  # A long minor does not spoil 2NT if the doubletons are stopped.
  nearly_balanced: semi_balanced and spades <= 4 and hearts <= 4 and all(stopper(s) for s in suits)

  game_in_hand: >-
    not balanced and 4+ quick_tricks
    and (17+ hcp and playing_tricks >= (9.5 if long_major else 10.5)
         or 20+ hcp and losers <= 3 and (long_major or 9+ playing_tricks)
         or 21+ hcp and 23+ total_points and (long_major or 22+ hcp))

  # Eight playing tricks and a hand of quality. Diamonds are a trick further from game.
  strong_two(x): >-
    longest(x) and good_suit(x) and (6+ x or 5 x and (5 second_length or 20+ hcp and not balanced))
    and playing_tricks >= (8 if x in majors else 8.5) and 16+ hcp and 3+ quick_tricks

  # A side major that is worth showing spoils a weak two, unless partner has passed.
  side_major(x): any(4 M and 2+ hcp(M) or 5+ M for M in majors if M != x)
  weak_two(x): >-
    6 x and weak_two_values and preempt_suit(x) and (seat == 3 or not side_major(x))
  preempts(x): >-
    length(x) >= call.level + 4 and 5-10 hcp
    and (good_suit(x) or length(x) >= call.level + 5 if vulnerable and not they_vulnerable
         else preempt_suit(x))

sections:
  - title: Strong and notrump openings
    after: ""
    rules:
      - call: 2NT
        when: balanced or nearly_balanced, 20-22 hcp
        says: Normally balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 2C
        when: 23+ hcp or game_in_hand
        says: Very strong in high cards, or game in hand
        tags: [strong_two_clubs, strong_opening]
        artificial: true
        forcing: round
      - call: 1NT
        when: balanced, 12-14 hcp, not good_major
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening, one_notrump, one_notrump_opening]
        announce: "{hcp}"

  - title: Strong twos
    after: ""
    if: twos == 'strong'
    rules:
      - call: 2x
        for: {x: [S, H, D]}
        when: strong_two(x)
        says: A strong two, with eight or more playing tricks in {x}
        tags: [acol_two]
        forcing: round

  - title: Weak twos
    after: ""
    if: seat < 4 and twos != 'strong'
    when: not opening
    rules:
      - call: 2M
        when: weak_two(M)
        says: A weak two, with six {M} and {hcp} HCP
        tags: [preempt, weak_two, weak_two_major]
      - call: 2D
        when: weak_two(D)
        says: A weak two, with six diamonds and {hcp} HCP
        tags: [preempt, weak_two, weak_two_diamonds]

  # Of two four-card suits a major comes first, and hearts before spades. With 4-4-4-1 these rules give the
  # suit below a red singleton, and the middle suit with a black one.
  - title: One of a suit
    after: ""
    rules:
      - call: 1S
        when: opening or light_opening(S), longest(S), 5+ spades or balanced and hearts <= 3
        says: An opening hand, with four or more spades
        tags: [one_suit]
      - call: 1H
        when: opening or light_opening(H), longest(H), 5+ hearts or balanced or 1 clubs
        says: An opening hand, with four or more hearts
        tags: [one_suit]
      - call: 1m
        for: {m: [D, C]}
        when: opening or light_opening(m), longest(m)
        says: An opening hand, with four or more {m}
        tags: [one_suit]
      - P: otherwise; No opening

examples:
  - {hand: AQ32.KJ4.K85.972, call: 1NT}
  - {hand: J8532.AQ4.KQ5.J2, call: 1NT}
  - {hand: AQJ32.K84.K85.72, call: 1S}
  - {hand: AQ32.KJ43.AQ8.97, call: 1H}
  - {hand: AQ32.KJ4.A8.Q972, call: 1S}
  - {hand: AQ3.KJ.AJ85.Q972, call: 1D}
  - {hand: AJ962.8.72.AKJ53, call: 1S}
  - {hand: 4.KJ85.AQ74.K972, call: 1D}
  - {hand: KJ85.4.AQ74.K972, call: 1D}
  - {hand: KJ85.AQ74.4.K972, call: 1C}
  - {hand: KJ85.AQ74.K972.4, call: 1H}
  - {hand: AQ3.KQ5.AKJ2.K97, call: 2NT}
  - {hand: AKQJ853.AK4.A5.2, call: 2C}
  - {hand: 84.KQJ853.Q85.72, call: 2H}
  - {hand: 84.KQJ853.Q85.72, options: {twos: strong}, call: P}
  - {hand: AKQJ85.A94.A85.2, call: 1S}
  - {hand: AKQJ85.A94.A85.2, options: {twos: strong}, call: 2S}
  - {hand: AKQJ85.A94.A85.2, options: {twos: benjamin}, call: 2C}
  - {hand: 84.5.KQJ8532.972, vulnerable: NS, call: 3D}
