# yaml-language-server: $schema=../sheet.schema.json
# Chapters 2-2 and 2-3: entering their auction. Overcalls are counted in playing tricks, not points.
name: When they open
define:
  jump_hand(x, n): solid(x) and playing_tricks >= max(7, n + 4) and points >= 12

  # Support for every unbid suit: four cards in all but one, which may be a doubleton only with 16 points.
  takeout_shape: >-
    longest_length <= 5
    and sum(length(s) < 4 for s in suits if not they.named(s)) <= 2 - their_suits
    and all(length(s) >= 3 or length(s) == 2 and points >= 16 for s in suits if not they.named(s))

  # Chapter 2-4: a preempt or a weak two that comes round is doubled with 18 points.
  strong_reopening: points >= 18 and longest_length <= 5

  # Ruling: over a preempt, high cards make up for playing tricks at the three level.
  over_a_preempt(x, n): >-
    n == 3 and they.first_bid.level >= 2 and they.hcp.low <= 10 and they.bids == 1
    and 2+ honours(x) and hcp + 2 * balancing >= (12 if 6+ x else 14) and hcp <= 16 and 5+ x

  entering: they.opened and not we.acted and not weak_stop
  can_double: they.bids <= 2 and not rho.artificial and they.first_suit and last_bid <= 4D

  # Ruling: partner would pass an overcall with the few points that game needs.
  doubles_first: 19+ hcp and (can_double or last_bid == 1NT and they.bids == 1)

sections:
  - title: Strong entries
    if: entering and they.bids <= 2 and they.first_suit
    rules:
      - call: cheapest x
        for: {x: they.first_suit}
        up_to: 3S
        when: 24+ points
        says: A cue-bid, {points} points with distribution
        tags: [cue_overcall]
        artificial: true
        forcing: game
      - call: 1NT
        when: notrump_shape and nt_min <= hcp <= nt_max and their_suits_guarded
        says: Balanced with a stopper, {hcp} high-card points
        tags: [notrump, one_notrump]
      # Ruling: over a preempt a strong balanced hand bids the game, unless the last seat has its double.
      - call: 3NT
        when: >-
          they.bids == 1 and level == 3 and hcp >= 17 and guard(strain)
          and semi_balanced and hearts <= 4 and spades <= 4 and not (balancing and points >= 18)
        says: To play
      # Ruling: over a weak two notrump is natural, and with a long minor it is the likeliest game.
      - call: 3NT
        when: >-
          2D <= last_bid <= 3S and strain != NT and their_suits_guarded and 15+ hcp and 8+ playing_tricks
          and any(6+ m and solid(m) and 2+ top_honours(m) for m in minors) and shortest_length >= 1
        says: To play
      - call: 2NT
        when: >-
          they.bids == 1 and level == 2 and strain != NT and notrump_shape and their_suits_guarded
          and 15-18 hcp and not (balancing and 18+ points)
        says: Balanced with a stopper, {hcp} high-card points
        tags: [notrump]
      - call: X
        when: balancing and they.bids == 1 and 2C <= last_bid <= 4D and strain != NT and strong_reopening
        says: Takeout, {points} points with distribution
        tags: [takeout, takeout_double]
      # Ruling: a double that makes partner bid at the four level wants 16 points.
      - call: X
        when: >-
          not (balancing and they.bids == 1) and last_bid <= 4D and not they.named(NT) and strain != NT
          and takeout_shape and points >= (18 if balancing else 14 if last_bid <= 3H else 16)
        says: Takeout, {points} points with distribution
        tags: [takeout, takeout_double]

  - title: Overcalls
    if: entering and they.bids <= 3
    for: {x: [S, H, D, C]}
    when: not they.named(x) and longest(x)
    rules:
      - call: double jump x
        up_to: 4S
        when: they.bids == 1 and 7+ x and 4-8 hcp
        says: Seven or more {x}, less than an opening
        tags: [preempt]
      # Ruling: the jump shows seven or eight tricks. With more, a major is bid to game.
      - call: 4x
        when: x in majors and call.jump == 3 and 6+ x and solid(x) and 9+ playing_tricks and 10-19 hcp
        says: Long {x}, to play
      - call: jump x
        for: {n: cheapest(x).level + 1}
        up_to: 4S
        when: (level <= 2 or x in majors) and call <= game(x) and jump_hand(x, n) and not doubles_first
        says: Very good {x}, seven tricks or more
        tags: [overcall, jump_overcall]
      - call: cheapest x
        for: {n: cheapest(x).level}
        up_to: 4S
        when: >-
          (overcall_hand(x, n) and (they.bids == 1 or n <= 2 or length(x) >= 6) or over_a_preempt(x, n))
          and not doubles_first
        says: A good suit of {x}, {playing_tricks} playing tricks
        tags: [overcall]

  # Ruling: by the letter, a very strong hand would pass with the wrong shape, or make an overcall that
  # partner passes. It doubles, unless it is long in their suit and can wait.
  - title: Too strong to pass
    if: entering and they.bids <= 2
    rules:
      - call: X
        when: >-
          can_double
          and (hcp >= 19 or hcp >= 17 and (weak_nt and level == 1 or level >= 2 and they.bids == 1)
               or hcp >= 18 and length(they.last_suit) <= 3)
        says: Takeout, {points} points with distribution
        tags: [takeout, takeout_double]
      - call: X
        when: last_bid >= 4H and level <= 5 and they.bids == 1 and 17+ hcp
        says: Penalty, {hcp} high-card points
        tags: [penalty]
      - call: X
        when: last_bid == 1NT and they.bids == 1 and 16+ hcp
        says: Penalty, {hcp} high-card points
        tags: [penalty]

examples:
  - {hand: AJ53.KQ98.J32.Q7, auction: 1C, call: X}
  - {hand: AJ53.KQ98.J32.Q7, auction: 1D, call: P}
  - {hand: AJ53.KQ98.K32.Q7, auction: 1C P 1D, call: X}
  - {hand: AJ53.KQ9.K432.Q7, auction: 1C P 1D, call: P}
  - {hand: AJT9.KJ3.AQ9.Q85, auction: 1D, call: 1NT}
  - {hand: Q87.JT5.KJ932.KQ, auction: 1C, call: P}
  - {hand: 7.QJT5.KJT932.87, auction: 1S, call: 2D}
  - {hand: AKQJ32.Q2.432.32, auction: 1H, call: 1S}
  - {hand: AKQJ32.A2.K32.32, auction: 1H, call: 2S}
  - {hand: 32.KQJ9432.32.32, auction: 1D, call: 3H}
  - {hand: AKQ32.AKQ2.A32.2, auction: 1C, call: 2C}
  - {hand: AQ32.4.KJ73.K972, auction: 3H, call: X}
  - {hand: AQ32.4.KJ73.KQ72, auction: 2H P P, call: P}
  - {hand: AQ32.K4.AKJ3.Q72, auction: 3H P P, call: X}
  - {hand: AQ742.A2.A62.KJ7, auction: 3D, call: X}
  - {hand: AT5.AK4.QT.AKQ94, auction: 1D, call: X}
  - {hand: AQJ62.873.AK4.Q8, auction: 3D, call: 3S}
  - {hand: AQ9.QJ3.63.AK752, auction: 2H, call: 2NT}
  - {hand: KJ5.Q2.AT.AKQJ98, auction: 2S, call: 3NT}
  - {hand: AKQJT72.4.KQJ2.3, auction: 1H, call: 4S}
  - {hand: AJ.K54.AKJT2.AK9, auction: 1NT, call: X}
  - {hand: KQJ7.AKQJ9.KT4.3, auction: 1D, call: X}
