# yaml-language-server: $schema=../sheet.schema.json
# Chapter 2-4: the "réveil". They have stopped low, so partner has points that could not be shown.
name: When they open
sections:
  - title: Balancing
    if: they.opened and not we.acted and weak_stop
    rules:
      - call: P
        when: hcp < 7
        says: Too weak to balance
      - call: 1NT
        when: balanced and 10-12 hcp and their_suits_guarded
        says: Balanced with a stopper, {hcp} high-card points
        tags: [balancing_1nt]
      # Ruling: where a double is too dangerous, a stronger hand bids its suit as well.
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          not they.named(x) and length(x) >= (6 if call.level == 3 else 5)
          and all(length(x) >= length(s) for s in suits if not they.named(s))
          and (hcp <= 10 or (6+ x if strain == NT else last_bid > 2D or their_suits > 1))
        says: Five or more {x}, {hcp} high-card points
        tags: [balancing_suit]
      # Ruling: chapter 2-2 says that a double of notrump is always for a penalty.
      - call: X
        when: strain == NT and 16+ hcp
        says: Penalty, {hcp} high-card points
        tags: [penalty]
      # Ruling: the manual doubles with all the rest. Only a hand that is long in their suit defends.
      - call: X
        when: >-
          last_bid <= 2D and strain != NT and their_suits <= 2
          and all(length(s) >= 4 for s in suits if their_suits == 2 and not they.named(s))
          and length(they.last_suit) <= (5 if 13+ hcp else 4)
        says: Takeout, {hcp} high-card points
        tags: [takeout, balancing_double]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 2S
        when: not they.named(x) and 5+ x and strain != NT
        says: Five or more {x}, {hcp} high-card points
        tags: [balancing_suit]
      - call: P
        says: No safe way in

  - title: Raising a balancing suit
    after: balancing_suit:x (any)
    when: 3+ x
    rules:
      - call: 4x
        when: x in majors and 17+ support_points(x)
        says: A raise, {support_points(x)} points in support
        agrees: x
      # Ruling: the manual encourages from 13 or 14 points. A minor needs 17, as its game is further off.
      - call: cheapest x
        up_to: 3S
        when: rho.last == P and support_points(x) >= (14 if x in majors else 17) and not game_values(NT)
        says: A raise, {support_points(x)} points in support
        agrees: x
      - call: P
        when: rho.last == P and support_points(x) <= 13
        says: No game

  - title: Answering the balancing 1NT
    after: balancing_1nt
    rules:
      - call: jump x
        for: {x: [S, H, D, C]}
        when: not theirs(x) and 5+ x and longest(x) and not balanced and 14+ points
        says: Five or more {x}, inviting game
        tags: [invitation]
      - call: 3NT
        when: 14+ hcp
        says: To play
        tags: [signoff]
      - call: 2NT
        when: 12+ hcp
        says: Invites 3NT
        tags: [invitation]
        then:
          - call: 3NT
            when: hcp >= me.hcp.max
            says: A maximum
          - call: P
            says: Not a maximum
      - call: 2x
        for: {x: [S, H, D, C]}
        when: not theirs(x) and 5+ x and longest(x) and not balanced
        says: Five or more {x}, to play
        tags: [signoff]
      - call: P
        says: No game

  - title: Answering the balancing double
    after: balancing_double (any)
    rules:
      - call: P
        when: rho.last == P and 4+ length(strain) and biddable(strain) and 14+ points
        says: Plays for a penalty
      - call: cheapest cue_suit
        up_to: 3S
        when: 17+ points
        says: A cue-bid, {points} points with distribution
        artificial: true
        forcing: round
        then:
          - call: cheapest y
            for: {y: suits}
            when: best_suit(y)
            says: The best suit, {y}
      - call: any NT
        up_to: 3NT
        when: >-
          stopped_and_balanced and not unbid_major
          and (8 <= hcp <= 13 if call == 1NT else 14 <= hcp <= 15 if call == 2NT else hcp >= 16)
        says: Balanced with a stopper, {hcp} high-card points
      - call: jump y
        for: {y: suits}
        up_to: 3S
        when: best_suit(y) and 4+ y and 14+ points
        says: The best suit, {y}, inviting game
        tags: [invitation]
      - call: cheapest y
        for: {y: suits}
        when: >-
          best_suit(y)
          and (not free_bid or length(y) >= 4 and call.level <= 3 and points >= 5 + 3 * call.level)
        says: The best suit, {y}
        tags: [balancing_answer]

  # Ruling: the double covers every strong hand, which now makes its natural call.
  - title: The balancing doubler speaks again
    after: balancing_double (any) balancing_answer:y (P|X)
    if: level <= 2
    rules:
      - call: 4y
        when: y in majors and 4+ y and 21+ support_points(y)
        says: To play, with four or more {y}
        agrees: y
      - call: cheapest y
        when: y in majors and 4+ y and support_points(y) >= 14 + level
        says: Four or more {y}, {support_points(y)} points in support
        tags: [invitation]
        agrees: y
      - call: 4z
        for: {z: [S, H]}
        when: unbid(z) and 6+ z and 15+ hcp and 8.5+ playing_tricks
        says: Long {z}, to play
      - call: 3NT
        when: their_suits_guarded and 17+ hcp and 8+ playing_tricks and spades <= 4 and hearts <= 4
        says: To play
      - call: jump z
        for: {z: [S, H, D, C]}
        up_to: 3S
        when: unbid(z) and (5+ z and 18+ hcp and (z in majors or not balanced) or 6+ z and 15+ hcp)
        says: Five or more {z}, inviting game
        tags: [invitation]
      - call: any NT
        up_to: 3NT
        when: >-
          stopped_and_balanced
          and (14 <= hcp <= 16 if call == 1NT else 17 <= hcp <= 19 if call == 2NT else hcp >= 20)
        says: Balanced with a stopper, {hcp} high-card points
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 3D
        when: unbid(z) and 5+ z and longest(z) and (length(y) <= 2 or 14+ hcp) and hcp >= 5 + 3 * call.level
        says: Five or more {z}, {hcp} high-card points
      - call: cheapest y
        when: 3+ y and 17+ hcp
        says: Three or more {y}, {hcp} high-card points
        tags: [invitation]
        agrees: y
      - call: P
        when: hcp <= 16 and 2+ y
        says: Goes no further

examples:
  - {hand: AQ9865.K652.JT.A, auction: 1S P P, call: P}
  - {hand: Q953.85.J532.T42, auction: 1S P P, call: P}
  - {hand: A642.9653.AJ.K43, auction: 1C P P, call: 1NT}
  - {hand: KQ.9852.KJT97.76, auction: 1H P P, call: 2D}
  - {hand: KQ72.98.KJT9.762, auction: 1H P P, call: X}
  - {hand: KQ72.98.KJT9.762, auction: 1H P 2H P P, call: P}
  - {hand: 82.KQJ98.A32.762, auction: 1D P 1S P 2C P 2D P P, call: 2H}
  - {hand: A72.KQJ8.A32.762, auction: 1H P P X P, call: P}
  - {hand: K8732.J98.A32.76, auction: 1H P P X P, call: 1S}
  - {hand: KQ73.J98.AK2.J76, auction: 1H P P 1NT P, call: 3NT}
  - {hand: Q72.J432.K97.Q72, auction: 1H P P, call: X}
  - {hand: K32.A2.AQ73.KQ72, auction: 1H P P 1S P, call: 4S}
  - {hand: K32.A42.Q873.K72, auction: 1H P P 1S P, call: P}
  - {hand: K4.AKJ83.Q72.AQ6, auction: 1D P P X P 2C P, call: 3H}
  - {hand: KQ72.985.KJT9.A2, auction: 1H P 1NT P P, call: P}
  - {hand: KQ72.A85.KJT9.A2, auction: 1H P 1NT P P, call: X}
  - {hand: K6.AKQJ843.A7.K2, auction: 1S P P X P 2C P, call: 4H}
  - {hand: AK.AJ3.2.AK76543, auction: 1D P P X P 1H P, call: 3C}
