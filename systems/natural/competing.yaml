# yaml-language-server: $schema=../sheet.schema.json
# They have the contract. Bid on if ours should score better, whether it makes or is a cheap sacrifice.
sections:
  - title: Competing
    if: we.acted and not ours and not game_forced and not told_all and not partner.just(penalty)
    defer: true
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 5S
        when: >-
          partner.acted and (we.named(x) or partner.length(x).low >= 3) and has_fit(x)
          and worth_competing(call)
        says: Competes in {x}
        agrees: x
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 4S
        when: >-
          me.acted and unbid(x) and (x < me.first_suit or call.level == 1)
          and length(x) >= 4 + (call.level >= 3) and length(me.first_suit) >= 5
          and own_points >= me.own_points.low + 2 and worth_competing(call)
        says: A second suit, with some extra strength
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 5D
        when: >-
          not they.named(x) and me.times(x) <= 2 and longest(x)
          and length(x) >= 5 + me.named(x) + (not me.said(takeout) and not me.named(x) and call.level > 1)
          and worth_competing(call)
        says: Long {x}, with the tricks for this level
      - call: 3NT
        when: >-
          me.acted and their_suits_guarded and not major_fit and notrump_hand and hcp >= 16
          and playing_tricks + partner_mean(NT) / 4 >= 8.5 and game_chance(NT)
        says: To play, with their suit stopped and a source of tricks
      - call: 1NT
        when: we.opened and semi_balanced and their_suits_guarded and hcp + partner_low(NT) >= 19 and hcp >= 8
        says: Their suit stopped, and half the points

  - title: Running from a doubled notrump
    if: ours and doubled and last_bid == 1NT
    defer: true
    rules:
      - call: 2x
        for: {x: [S, H, D, C]}
        when: not theirs(x) and length(x) >= 5 and longest(x) and expected(NT) < 20
        says: Safer in {x}

  - title: Running from any doubled contract
    if: ours and doubled and level <= 4 and strain != trump and (balancing or rho.just(penalty))
    defer: true
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          x != strain and not theirs(x) and (we.named(x) and fit(x) >= 7 or length(x) >= 6)
          and score_if_punished(call) >= score_if(P) + 100
        says: Safer in {x}
        tags: [weak]

  # A redoubled partscore is a game, so neither partner leaves it in on a guess.
  - title: Running from their redouble
    if: not ours and redoubled and level <= 3 and not we.named(strain)
    rules:
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: >-
          (length(x) >= 5 and longest(x) and not theirs(x) or balancing and best_unbid(x))
          and (not balancing and strain == NT and hcp <= 5 or strain != NT and not trump_stack
               or gain_by(call) >= 0)
        says: Safer in {x}

  - title: Coming in late
    if: not we.acted and they.bids >= 2 and not rho.artificial
    defer: true
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 5D
        when: >-
          not they.named(x) and length(x) >= 5 + (call.level >= 3 or not balancing) and longest(x)
          and honours(x) >= 2 and (last_bid < game(strain) or length(x) >= 7 or second_length >= 5)
          and gain_by(call) >= compete_margin + (0 if balancing else high_margin)
        says: Long {x}, with the tricks for this level
