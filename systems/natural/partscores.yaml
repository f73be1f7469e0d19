# yaml-language-server: $schema=../sheet.schema.json
# The contract is ours and game is not in sight: find the best partscore, as low as possible.
define:
  trumps_now: length(strain) + partner.length(strain).mean

sections:
  - title: Partscores
    if: ours and not in_game and not game_forced and partner.last == last_bid
    defer: true
    rules:
      - call: game M
        for: {M: majors}
        when: partner.just(preempt) and strain == M and fit(M) >= 10 + caution and game_chance(M)
        says: Adds to the preempt
        agrees: M
      - call: 2x
        for: {x: [S, H, D, C]}
        when: >-
          strain == x and level == 1 and not me.named(x) and length(x) >= 3 and has_fit(x)
          and worth(x) + partner_high(x) >= game_total(x) - 2
        says: Support for {x}, in case partner is strong
        agrees: x
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          x != strain and strain != trump and we.named(x) and has_fit(x)
          and (x in majors or not semi_balanced if strain == NT else fit(strain) < 8)
        says: Prefers our fit in {x}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 2S
        when: >-
          x != strain and strain != trump and not theirs(x) and me.length(x).low < 6
          and length(x) >= 6 and fit(strain) < 8 and not partner.just(preempt)
        says: Six or more {x}, to play
        tags: [weak]
      - call: 1NT
        when: their_suits_guarded and hcp >= 6 and semi_balanced and fit(strain) < 8
        says: Fairly balanced, not strong
      - call: cheapest x
        for: {x: partner.first_suit}
        up_to: 3S
        when: >-
          x != strain and strain != NT and strain != trump and partner.introduced(strain)
          and length(x) + 1 >= length(strain) + 2 * (call.level > level and not forced)
          and length(strain) <= 3
        says: Preference for {x}
      - call: 2x
        for: {x: [S, H, D, C]}
        when: >-
          strain == NT and unbid(x) and x < me.first_suit and call.jump == 0
          and length(x) >= 4 and length(me.first_suit) >= 5 and not semi_balanced
        says: A second suit, not strong
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          x != strain and strain != trump and not theirs(x) and me.length(x).low < 6 and longest(x)
          and (length(x) >= 5 + (call.level == 3) and not notrump_hand if strain == NT
               else length(x) >= 5 + call.level - level and trumps_now < 6 and length(x) >= 6)
        says: Long {x}, and no wish to play where we are
        tags: [weak]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 4D
        when: >-
          x != strain and strain != trump and we.named(x) and fit(x) >= 7
          and gain_by(call) >= high_margin
        says: A better partscore in {x}
        tags: [weak]
