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
    replaces: calls
    rules:
      - call: 2NT
        when: 11-12 hcp
        says: Balanced, {hcp} HCP, with no four-card major
        tags: [invitation]
      - call: 3NT
        when: 13-15 hcp
        says: Balanced, {hcp} HCP, with no four-card major

  - title: Too strong for notrump over 1♣
    after: one_suit:1C
    if: not passed_hand
    rules:
      - call: 1D
        when: no_major and balanced and 16+ hcp and diamonds <= 3
        says: Four or more diamonds, or a strong balanced hand
        tags: [new_suit]
        forcing: round

  # SAYC's limit raise and its leap to a slam give way to inverted minors.
  - title: Calls given up over a minor
    after: one_suit:m
    if: not passed_hand
    replaces: calls
    rules:
      - {call: 3m, when: false}
      - {call: 6m, when: false}

  # Strong hands force to game at the two level, and leave the leap to game to the shapely ones.
  - title: Leaps over a major
    after: one_suit:M
    if: not passed_hand
    replaces: calls
    rules:
      - call: 4M
        when: hcp <= 9 and not balanced and (5+ M and raise_points(M) >= 6 or 4+ M and raise_points(M) >= 13)
        says: Weak in high cards, with four or more {M} and shape
      - {call: 3NT, when: false}
      - {call: 6M, when: false}

  # These stand where SAYC's new suits stood, behind its raises, its jump shifts and a major at the one level.
  # Weaker hands go through the forcing 1NT.
  - title: Two hearts over one spade
    after: one_suit:1S
    if: not passed_hand
    replaces: calls
    rules:
      - call: 2H
        when: game_response(S) and 5+ hearts and longest(H)
        says: Five or more hearts, forcing to game
        tags: [game_force]
        forcing: game

  - title: Two of a minor over a major
    after: one_suit:M
    if: not passed_hand
    when: game_response(M)
    replaces: calls
    rules:
      - call: 2D
        when: 4+ diamonds and (diamonds > clubs or 5+ diamonds and longest(D))
        says: Four or more diamonds, forcing to game
        tags: [game_force]
        forcing: game
      - call: 2C
        says: Clubs or a balanced hand, forcing to game
        tags: [game_force]
        forcing: game

  - title: Clubs over one diamond
    after: one_suit:1D
    if: not passed_hand
    replaces: calls
    rules:
      - call: 2C
        when: game_response(D)
        says: Clubs or a balanced hand, forcing to game
        tags: [game_force]
        forcing: game
      - call: 3C
        when: 6+ clubs and 10+ hcp and no_major and not game_response(D)
        says: Six or more clubs, inviting game
        tags: [invitation]
      - call: 1NT
        when: responding
        says: "{hcp} HCP, with no four-card major"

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
        says: A second suit, {z}, with five or more cards or extra values
        tags: [game_force_rebid]
      - call: 2NT
        when: length(x) <= 5 and (balanced and all(guard(s) for s in suits if unbid(s)) or length(x) <= 4)
        says: Balanced, and either too weak or too strong to open 1NT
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
        says: Four or more {M}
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
  - {hand: A4.K9.AKQJ72.K85, auction: 1S P, call: 3D}
  - {hand: AQ84.J76.-.J97643, auction: 1S P, call: 4S}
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
