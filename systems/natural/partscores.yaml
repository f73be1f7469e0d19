# yaml-language-server: $schema=../sheet.schema.json
# The contract is ours and game is not in sight: find the best partscore, as low as possible.
define:
  may_move: ours and not in_game and not game_forced and partner.last == last_bid
  elsewhere(x): x != strain and strain != trump and not theirs(x)

  # Partner's first suit is the longer, so it is preferred even with a card less, unless that costs a level.
  prefers_first(c): >-
    length(strain) <= 3
    and length(c.strain) >= (length(strain) + 1 if c.level > level and not forced else length(strain) - 1)

sections:
  - title: Partscores
    if: may_move
    defer: true
    rules:
      - call: game M
        for: {M: majors}
        when: partner.just(preempt), strain == M, fit(M) >= 10 + caution, game_chance(M)
        says: Adds to the preempt
        agrees: M
      - call: 2x
        for: {x: strain}
        when: level == 1, not me.named(x), 3+ x, has_fit(x), 6+ hcp, at_most(x) >= game_total(x) - 2
        says: Support for {x}, in case partner is strong
        agrees: x
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          elsewhere(x), we.named(x), has_fit(x),
          x in majors or not semi_balanced if strain == NT else fit(strain) < 8
        says: Prefers our fit in {x}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 2S
        when: elsewhere(x), 6+ x, me.length(x).low < 6, fit(strain) < 8, not partner.just(preempt)
        says: Six or more {x}, to play
        tags: [weak]
      - call: 1NT
        when: their_suits_guarded, 6+ hcp, semi_balanced, fit(strain) < 8
        says: Fairly balanced, not strong
      - call: cheapest x
        for: {x: partner.first_suit}
        up_to: 3S
        when: elsewhere(x), strain != NT, partner.introduced(strain), prefers_first(call)
        says: Preference for {x}
      - call: 2x
        for: {x: [S, H, D, C]}
        when: strain == NT, unbid(x), x < me.first_suit, 4+ x, 5+ length(me.first_suit), not semi_balanced
        says: A second suit, not strong

  - title: Getting in their way
    if: ours and rho.just(takeout) and level <= 2 and not partner.acted
    defer: true
    rules:
      - call: cheapest x
        for: {x: strain}
        when: me.named(x), 6+ x, 2+ top_honours(x), not me.said(preempt), playing_tricks >= call.level + 3.5
        says: Long {x}, with the tricks for this level

  - title: A better partscore
    if: may_move
    for: {x: [S, H, D, C]}
    when: elsewhere(x), gain_by(call) >= strain_margin + for_height(call)
    choose_by: score_if(call)
    defer: true
    rules:
      - call: cheapest x
        up_to: 4D
        when: we.named(x), fit(x) >= 7
        says: A better partscore in {x}
        tags: [weak]
      - call: cheapest x
        up_to: 3S
        when: longest(x), 6+ x or 5+ x and strain == NT and level == 1
        says: Long {x}, and no wish to play where we are
        tags: [weak]
