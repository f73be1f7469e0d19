# yaml-language-server: $schema=../systems/sheet.schema.json
# SAYC, with a new suit at the two level forcing to game. Try:
#   bidsys explain "1S P 2D P 2H P 2S" --system examples/two_over_one.yaml
#   bidsys diff sayc examples/two_over_one.yaml
format: 1
name: 2/1 Game Force
extends: sayc
says: SAYC, in which a new suit at the two level is forcing to game, and 1NT over a major is forcing.

include:
  - forcing_1nt
  - inverted_minors
  - splinters
  - new_minor_forcing
  - drury
  - rkcb_1430
  - sheet: fourth_suit_forcing
    options: {to_game: true}

define:
  game_response(x): hcp >= 12 and own_points >= 13 or x in majors and length(x) == 3 and raise_points(x) >= 13
  no_major: hearts <= 3 and spades <= 3
  extras: hcp >= 15

# A passed hand, and any hand over their double or overcall, responds as in SAYC.
sections:
  - title: Notrump over a minor
    after: one_suit:m
    if: not passed_hand
    when: no_major and balanced
    rules:
      - call: 2NT
        when: 11-12 hcp
        says: Balanced, 11-12, with no four-card major
        tags: [invitation]
      - call: 3NT
        when: 13-15 hcp
        says: Balanced, 13-15, with no four-card major
      - call: 1D
        when: 16+ hcp
        says: Four or more diamonds, or a strong balanced hand
        tags: [new_suit]
        forcing: round

  - title: Two over one
    after: one_suit:x
    if: not passed_hand
    when: game_response(x) and not (x in majors and 4+ x)
    rules:
      - call: 2y
        for: {y: [H, D, C]}
        when: y < x and length(y) >= 5 and longest(y) and all(length(M) < length(y) for M in majors if M > x)
        says: Five or more {y}, forcing to game
        tags: [game_force]
        forcing: game
      - call: 2m
        for: {m: minors}
        when: >-
          m < x and length(m) >= 3 and (m == D or clubs >= diamonds or x == D and balanced)
          and (x == S or x == H and spades <= 3 or no_major)
        says: Forcing to game, with {m} or a balanced hand
        tags: [game_force]
        forcing: game

  # These are the other hands that SAYC would bid at the two level. Over 1♠ they all go through 1NT.
  - title: Not enough for two over one
    after: one_suit:1D|one_suit:1H
    if: not passed_hand
    when: 9+ hcp and not (strain == H and 3+ hearts)
    rules:
      - call: 1M
        for: {M: [H, S]}
        when: 4+ M and (M == S or hearts > spades or hearts == spades == 4) and hcp <= 16
        says: Four or more {M}, 6 or more
        tags: [new_suit]
        forcing: round
      - call: 3C
        when: strain == D and 6+ clubs and 10+ hcp and no_major
        says: Six or more clubs, inviting game
        tags: [invitation]
      - call: 1NT
        when: strain == D and diamonds <= 4 and 4+ clubs and no_major and not game_response(D)
        says: Up to 11, with no major
        tags: [notrump_response]

  # Game is certain, so opener shows shape and saves room. Only a bid at the three level promises more.
  - title: Opener's rebid after two over one
    after: one_suit:x game_force:y (P|X)
    rules:
      - call: 3y
        when: hearts >= 3 if y == H else length(y) >= 4 and hearts != 4 and spades != 4
        says: Support for {y}
        tags: [game_force_rebid]
        agrees: y
      - call: 3x
        when: 6+ x and top_honours(x) == 3 and second_length <= 3 and extras
        says: Solid {x}, and extra values
        agrees: x
      - call: 2z
        for: {z: [D, H, S]}
        when: 4+ z and call.jump == 0
        says: Four or more {z}, of any strength
        tags: [game_force_rebid]
      - call: 3z
        for: {z: [D, C]}
        when: call.jump == 0 and length(z) >= 5 - extras
        says: A second suit, {z}, with five cards or extra values
        tags: [game_force_rebid]
      - call: 2NT
        when: length(x) <= 5 and (balanced and all(guard(s) for s in suits if unbid(s)) or length(x) <= 4)
        says: Balanced, with a minimum or 18-19
        tags: [game_force_rebid]
      - call: 2x
        says: Five or more {x}, with nothing else to show
        tags: [game_force_rebid]

  # Fast arrival: the hand that jumps to game has nothing to spare. Control bids follow the slower raise.
  - title: Responder's rebid after two over one
    after: one_suit game_force (P|X) game_force_rebid (P|X)
    if: trump not in majors
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: partner.named(M) and has_fit(M) and cheapest(M).level == 3 and raise_points(M) <= 15
        says: Support for {M}, and a minimum
        agrees: M
      - call: cheapest M
        for: {M: [S, H]}
        when: partner.named(M) and has_fit(M)
        says: Sets {M} as trumps
        agrees: M
      - call: cheapest M
        for: {M: [H, S]}
        up_to: 3S
        when: unbid(M) and 4+ M and partner.length(M).max >= 4
        says: Four {M}
      - call: cheapest y
        for: {y: me.first_suit}
        up_to: 3H
        when: 6+ y and not trump
        says: Six or more {y}
      - call: 2NT
        when: all(guard(s) for s in suits if unbid(s))
        says: The other suits stopped, of any strength
      - call: 3NT
        when: (strain == NT or all(guard(s) for s in suits if unbid(s))) and not extras
        says: A minimum, to play

# What is left to judgement, which `natural` supplies.
gaps:
  - call: P
    says: A hand that no bid describes passes
  - if: we.bids >= 3 or we.acted and they.acted
    says: Later rounds and contested auctions are natural
  - after: one_suit:m 2NT|3C|3NT
    says: Opener places the contract

examples:
  - {hand: 84.K96.AQJ72.K85, auction: 1S P, call: 2D}
  - {hand: 84.J96.AQJ72.Q85, auction: 1S P, call: 1NT}
  - {hand: K84.AQ96.K72.Q85, auction: 1S P, call: 2C}
  - {hand: K843.6.AQJ72.J85, auction: 1H P, call: 1S}
  - {hand: K84.96.72.AKJ853, auction: 1D P, call: 3C}
  - {hand: K84.Q96.K72.KJ85, auction: 1D P, call: 2NT}
  - {hand: AQ963.KJ72.K3.74, auction: 1S P 2D P, call: 2H}
  - {hand: AQ963.KJ7.83.K74, auction: 1S P 2D P, call: 2NT}
  - {hand: AKQJ63.KQ7.83.K4, auction: 1S P 2D P, call: 3S}
  - {hand: K84.96.AQJ72.K85, auction: 1S P 2D P 2H P, call: 2S}
  - {hand: K84.96.AQJ72.K85, auction: 1S P 2D P 2NT P, call: 4S}
  - {hand: K84.A6.AQJ72.K85, auction: 1S P 2D P 2NT P, call: 3S}
  - {hand: 84.K96.AQJ72.K85, auction: 1S P 2D P 2H P, call: 2NT}
  - {hand: AQ963.KJ72.K3.74, auction: 1S P 2D P 2H P 2S P, call: 4S}
