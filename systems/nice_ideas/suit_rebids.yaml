# yaml-language-server: $schema=../sheet.schema.json
# Chapter 1-3: opener shows a second suit, or repeats the first.
define:
  # A singleton honour counts once partner has bid its suit.
  rebid_points: points(partner.last_suit) if partner.last_suit else points

  # A second suit is "économique" if partner can return to the first at the two level.
  economical(z, x): cheapest(z).level == 1 or cheapest(z).level == 2 and z < x
  reverse_into(z, x): not economical(z, x) and second_suit(z) and 18 <= rebid_points <= 21
  jump_values(z, x): rebid_points >= (20 if economical(z, x) else 22)

  # A three-card suit with an honour stands in when a good hand has nothing else.
  third_suit(z): unbid(z) and 3 z and 1+ honours(z) and 5+ length(me.first_suit)

  # Over a response at the one level a balanced hand bids notrump or passes, unless they hold a suit.
  suit_hand: not balanced or partner.last.level >= 2 or they.acted

sections:
  - title: Opener's second suit
    after: one_suit:x (any) new_suit|negative_1nt|natural_1nt (any)
    rules:
      - call: P
        when: balanced and hcp <= 16 and partner.just(negative_1nt) and rho.last == P
        says: Balanced, with no hope of game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: >-
          economical(z, x) and second_suit(z) and rebid_points <= 19
          and (call.level == 1 or length(x) <= 6 and (5+ x or suit_hand or weak_nt))
        says: A second suit, {z}, and {rebid_points} points with distribution
        tags: [cheap_second_suit]
      # Ruling: a reverse opposite a new suit at the two level adds up to game.
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level >= 2 and reverse_into(z, x)
        says: A reverse into {z}, {rebid_points} points with distribution
        tags: [reverse]
        forcing: game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level == 1 and reverse_into(z, x)
        says: A reverse into {z}, {rebid_points} points with distribution
        tags: [reverse]
        forcing: round
      - call: jump z
        for: {z: cheapest_first(suits)}
        up_to: 4H
        when: second_suit(z) and (5+ x or suit_hand or 4+ length(strain)) and jump_values(z, x)
        says: A jump shift, with three or more {z} and {rebid_points} points with distribution
        tags: [jump_second_suit]
        forcing: game

  - title: Opener repeats the suit
    after: one_suit:x (any) new_suit|negative_1nt|natural_1nt (any)
    rules:
      - call: cheapest x
        up_to: 3S
        when: rho.last == P and 5+ x and suit_hand and rebid_points <= 16
        says: Five or more {x}, {rebid_points} points with distribution, normally a minimum
        tags: [simple_repeat]
      - call: jump x
        up_to: 4S
        when: >-
          solid(x) and 17+ rebid_points and (rebid_points <= 19 or call == game(x) and rho.last != P)
          and (call < 3NT or x in majors and call == game(x) and game_values(x))
        says: Very good {x}, {rebid_points} points with distribution
        tags: [invitation]
        forcing: round if partner.last.level >= 2 and call < game(x)
      # Ruling: the manual has no bid for a strong one-suiter. With a solid major it is the game.
      - call: 4x
        when: >-
          x in majors and solid(x) and 6+ x and 20+ rebid_points
          and call.jump == 2 and (rebid_points <= 22 or rho.last != P)
        says: Very good {x}, {rebid_points} points with distribution
        agrees: x
      - call: cheapest x
        up_to: 3S
        when: >-
          rho.last != P and length(x) >= 5 and playing_tricks >= call.level + 3.5
          and 16+ rebid_points and (rebid_points <= 19 or 6+ x and hcp <= 17)
        says: Five or more {x}, {rebid_points} points with distribution

  - title: Opener has no natural rebid
    after: one_suit:x (any) new_suit|negative_1nt|natural_1nt
    rules:
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: economical(z, x) and third_suit(z) and 17 <= rebid_points <= 19
        says: Three {z} to an honour, for want of a better bid
        tags: [cheap_second_suit]
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level >= 2 and not economical(z, x) and third_suit(z) and 18 <= rebid_points <= 21
        says: Three {z} to an honour, for want of a better bid
        tags: [reverse]
        forcing: game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: partner.last.level == 1 and not economical(z, x) and third_suit(z) and 18 <= rebid_points <= 21
        says: Three {z} to an honour, for want of a better bid
        tags: [reverse]
        forcing: round
      # Ruling: a strong hand with a long minor and stoppers does not invent a suit.
      - call: 3NT
        when: strain != NT, x in minors, 6+ x, 19+ hcp, all_suits_guarded, notrump_hand, not major_fit
        says: Long {x} and stoppers, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 3NT
        when: strain == NT, x in minors, 6+ x, 19+ hcp, all_suits_guarded, notrump_hand
        says: To play
      - call: jump z
        for: {z: suits}
        up_to: 3S
        when: unbid(z) and 3+ z and (5+ x or 4+ length(strain)) and jump_values(z, x)
        says: A jump shift, with three or more {z} and {rebid_points} points with distribution
        tags: [jump_second_suit]
        forcing: game
      - call: jump x
        up_to: 3S
        when: 6+ x and rebid_points >= 19
        says: Six or more {x}, {rebid_points} points with distribution
        tags: [invitation]
        forcing: round if partner.last.level >= 2 and call < game(x)
      # The manual's choice of two small lies: notrump with the stoppers, and otherwise the suit again.
      - call: 2NT
        when: level == 2 and 15-17 hcp and notrump_hand and all_suits_guarded and not (x == D and strain == C)
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid, fifteen_up]
      - call: cheapest x
        up_to: 3S
        when: 5+ x and suit_hand and rebid_points <= 18
        says: Five or more {x}, {rebid_points} points with distribution, normally a minimum
        tags: [simple_repeat]
      # Ruling: with only four-card suits and too little for a reverse, notrump is the smallest lie.
      - call: cheapest NT
        up_to: 2NT
        when: partner.just(new_suit) and hcp <= (15 if call == 1NT else 17) and their_suits_guarded
        says: No suit to repeat, and too little for a reverse
        tags: [notrump_rebid]
      # Ruling: without their suit stopped, it is a raise with three cards.
      - call: cheapest y
        for: {y: partner.last_suit}
        up_to: 3S
        when: partner.just(new_suit) and 3 y and hcp <= 17
        says: Three {y}, for want of a better bid
        tags: [opener_raise]
        agrees: y
      - call: 1NT
        when: hcp <= 15
        says: No suit to repeat, and too little for a reverse
        tags: [notrump_rebid]

examples:
  - {hand: AKT87.KQ32.KJ.K2, auction: 1S P 2C P, call: 3H}
  - {hand: KJ.KQ32.AKT82.K2, auction: 1D P 2C P, call: 2H}
  - {hand: KQ7.Q9.AJ6532.K2, auction: 1D P 2C P, call: 2S}
  - {hand: KQ7.J9.AJ6532.K2, auction: 1D P 2C P, call: 2D}
  - {hand: K7.AKQJ92.K53.32, auction: 1H P 1S P, call: 3H}
  - {hand: A32.AK9832.96.83, auction: 1H P 1S 2D, call: P}
  - {hand: AKQJT975.Q4.KJ3.-, auction: 1S P 1NT 2H, call: 4S}
  - {hand: 74.AKJ865.AJ4.K3, auction: 1H P 1NT 2S, call: 3H}
  - {hand: AJT73.7.AJ5.KQ42, auction: 1S P 2H P, call: 2NT}
