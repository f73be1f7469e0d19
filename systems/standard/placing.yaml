# yaml-language-server: $schema=../sheet.schema.json
# Partner has put a plain question, and one call answers it. The slam conventions come before these.
include: [terms.yaml]

sections:
  - title: Partner has raised with a cue-bid
    after: one_suit:M (bid) cue_raise (P|X)
    rules:
      - call: game M
        priority: 1                  # partner will go on with enough for a slam opposite this hand
        when: balanced, hcp <= 16
        says: To play
      - call: game M
        says: To play

  - title: Answering an invitation with a long minor
    after: notrump (P|X) invitation:3m (P|X)
    rules:
      - call: 3NT
        when: top_honours(m) >= 1 and 3+ m or game_values(NT)
        says: Accepts, with help in {m} or a maximum
      - call: P
        says: Declines

  - title: The values for game, and nothing to bid
    if: >-
      not ours and partner.opened and me.acted and not game_forced and not partner.just(penalty)
      and not rho.artificial and strain != NT
    rules:
      - call: cheapest y
        for: {y: their_suit}
        up_to: 3S
        when: game_hand and not guard(y) and not major_fit and longest_length <= 5
        says: The values for game, asking for a stopper
        tags: [cue_force]
        artificial: true
        forcing: game

  - title: The overcaller hears 1NT
    after: overcall:y (P) 1NT (P|X)
    rules:
      - call: 2z
        for: {z: [H, D, C]}
        when: >-
          unbid(z) and z < y and length(z) >= 4 and length(y) == 5 and not balanced and not game_sure_in(NT)
        says: A second suit, not forcing
      - call: 2y
        when: 6+ y and hcp <= 14
        says: Six or more {y}, to play
        tags: [weak]

examples:
  - {hand: A73.AK853.A6.974, auction: 1H 2C 3C P, call: 4H}
  - {hand: KJ4.AQ85.KJ3.962, auction: 1D P 1H 2C P P, call: 3C}
  - {hand: Q3.82.AKJ63.KJ74, auction: 1S P 2D P 3S P, call: 4S}
  - {hand: AQJ62.K84.K73.74, auction: 1S 2C 3C P, call: 4S}
  - {hand: AQJ862.K84.K73.4, auction: 1S P 3NT P, call: 4S}
  - {hand: AQ3.KJ5.K83.A974, auction: 1NT P 3D P, call: 3NT}
  - {hand: KQJ832.96.K73.Q4, auction: 1C 1S P 1NT P, call: 2S}
