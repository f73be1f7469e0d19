# yaml-language-server: $schema=../sheet.schema.json
# Our first action over an opening of one of a suit, in the direct seat or after their response.
# Michaels and the unusual notrump come before these.
include: [terms.yaml]

define:
  too_strong: >-
    18+ hcp
    or length(their_suit) <= 3 and second_length <= 4
    and (17 hcp or 16 hcp and (6+ spades or 6+ hearts) and 7+ playing_tricks
         or 15-16 hcp and 9+ playing_tricks)

  # The higher the bid, the better the hand and the suit must be.
  at_one(x): >-
    9+ hcp or 8+ hcp and (3+ hcp(x) or not vulnerable and not balanced)
    or 7+ hcp and (6+ x or 3+ hcp(x) and not vulnerable) if x in majors
    else 11+ hcp or 9+ hcp and fair_suit(x) or 7+ hcp and 6+ x
  at_two(x): >-
    15+ hcp or 13+ hcp and 3+ hcp(x) or 11+ hcp and good_suit(x) or 10+ hcp and 6+ x
    or 9+ hcp and good_suit(x) and 5+ second_length
  at_three(x): >-
    6+ x and fair_suit(x) and (12+ hcp or 10+ hcp and 5+ second_length) or 15+ hcp and 3 top_honours(x)
  overcalls(x): >-
    overcall_suit(x)
    and (at_one(x) if call.level == 1 else at_two(x) if call.level == 2 else at_three(x))

  # A double is riskier once both opponents have bid. A passed hand cannot be mistaken for more than it is.
  takeout_minimum: (12 if they.bids == 1 else 14 if level <= 2 else 15) - (1 if passed_hand else 0)
  perfect_shape: length(their_suit) <= 1 or 4-4 in majors or they.bids == 2
  both_other_suits: level == 1 and suits_of_theirs == 2 and hcp >= (11 if vulnerable else 10)

  # With no major to find, a good minor is a better start than a double.
  good_minor: >-
    not unbid_major and 2+ length(their_suit) and any(overcall_suit(m) and good_suit(m) for m in minors)

sections:
  - title: Overcalls and takeout doubles
    after: [(1x), (1x) P (1C..3S)]
    rules:
      - call: 1NT
        when: >-
          balanced, 15-18 hcp if they.bids == 1 else 16-18 hcp, their_suits_guarded,
          not (takeout_shape and 4-4 in majors),
          not any(overcall_suit(M) and fair_suit(M) and cheapest(M).level == 1 for M in majors)
        says: Balanced, {hcp} HCP, with their suit stopped
        tags: [notrump, one_notrump]
      - call: X
        when: too_strong
        says: Takeout, or any very strong hand
        tags: [takeout, takeout_double]
      - call: 4M
        for: {M: [S, H]}
        when: not theirs(M), preempts(M) or 7+ M and hcp <= 13 and playing_tricks >= (8 if vulnerable else 7)
        says: Preemptive, with very long {M}
        tags: [preempt]
      - call: 3y
        for: {y: [S, H, D, C]}
        when: not theirs(y) and call.jump >= 1 and preempts(y)
        says: Weak, with long {y}, usually seven
        tags: [preempt]
      - call: 2y
        for: {y: [S, H, D]}
        when: >-
          not theirs(y), call.jump == 1, 6+ y, 4-9 hcp or 10 hcp and quick_tricks <= 1.5,
          5+ hcp and good_suit(y) if vulnerable else preempt_suit(y)
        says: Weak, with six or more {y}
        tags: [preempt, weak_two]
      - call: cheapest M
        for: {M: [S, H]}
        up_to: 3S
        when: overcalls(M)
        says: An overcall, with five or more {M}
        tags: [overcall]
      - call: X
        when: >-
          takeout_shape, 12+ hcp or 10+ hcp and perfect_shape,
          takeout_points >= takeout_minimum or both_other_suits, not good_minor,
          longest_length <= 5 or 4-4 in majors, unbid_major or longest_length <= 4 or not legal(1D)
        says: Takeout, or any very strong hand
        tags: [takeout, takeout_double]
      - call: cheapest m
        for: {m: [D, C]}
        up_to: 3D
        when: overcalls(m)
        says: An overcall, with five or more {m}
        tags: [overcall]
      - call: X
        when: >-
          (length(their_suit) <= 2 and hcp >= 13 + level or 3 length(their_suit) and hcp >= 14 + level)
          and all(length(s) >= (3 if s in majors else 2) for s in suits if not theirs(s))
        says: Takeout, or any very strong hand
        tags: [takeout, takeout_double]
      - call: X
        when: >-
          they.bids == 1, 3 length(their_suit), hcp(their_suit) <= 4, all(3+ s for s in suits),
          14+ hcp or 13 hcp and unbid_major and not vulnerable
        says: Takeout, or any very strong hand
        tags: [takeout, takeout_double]
      - call: 2y
        for: {y: [S, H, D, C]}
        when: suits_of_theirs == 2 and theirs(y) and strong_suit(y) and hcp >= 10
        says: Natural, with six or more good {y}, since they have bid two suits
        tags: [overcall]
      - call: P
        when: longest_length <= 6 or level == 1
        says: No suit to bid, and not the hand for a double

examples:
  - {hand: 6.AQT973.AJT96.3, auction: 1S P 2S, call: 3H}
  - {hand: AKQ864.8.A85.K62, auction: 1H, call: X}
  - {hand: KJ83.T4.AQ64.J72, auction: 1C P 1H, call: X}
  - {hand: Q43.K63.84.AKQ94, auction: 1D, call: 2C}
  - {hand: KJ65.A76.AQ5.854, auction: 1H, call: X}
  - {hand: KQJ83.96.K73.874, auction: 1D, call: 1S}
  - {hand: KQJ832.96.73.874, auction: 1D, call: 2S}
  - {hand: K83.96.AQJ732.K4, auction: 1S, call: 2D}
  - {hand: AQ3.KJ5.AJ32.J97, auction: 1H, call: 1NT}
  - {hand: KJ83.AQ96.7.K874, auction: 1D, call: X}
  - {hand: AKQJ83.A6.K73.K4, auction: 1D, call: X}
  - {hand: K8.Q96.AJ732.K74, auction: 1D, call: P}
  - {hand: 84.AKJT96.K73.Q4, auction: 1C P 1H, call: 2H}
