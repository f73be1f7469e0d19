# yaml-language-server: $schema=../sheet.schema.json
# A contract of ours is doubled, or one of theirs redoubled, and another should cost less.
define:
  likeliest_fit(x): >-
    not theirs(x) and x != strain
    and all(likely_fit(x) >= likely_fit(s) for s in suits if s != strain and not theirs(s))

sections:
  - title: Running from a doubled notrump
    if: ours and doubled and last_bid == 1NT
    defer: true
    rules:
      - call: 2x
        for: {x: [S, H, D, C]}
        when: not theirs(x), 5+ x, longest(x), expected(NT) < 20
        says: Safer in {x}
        tags: [signoff]
      - call: XX
        when: balancing, partner.named(NT), expected(NT) < 18, 4+ second_length
        says: SOS, asking for another suit
        tags: [sos]
        forcing: round

  - title: Running from any doubled contract
    if: ours and doubled and level <= 4 and strain != trump and (balancing or rho.just(penalty))
    choose_by: score_if_punished(call)
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          x != strain, not theirs(x), we.named(x) and fit(x) >= 7 or 6+ x or 5+ x and level <= 2,
          score_if_punished(call) >= score_if(P) + double_margin
        says: Safer in {x}
        tags: [weak]

  # A redoubled partscore is a game, so neither partner leaves it in on a guess.
  - title: Running from their redouble
    if: not ours and redoubled and level <= 3 and not we.named(strain) and not we.said(lead_directing)
    rules:
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: >-
          not theirs(x) and 5+ x and longest(x) or balancing and best_unbid(x),
          (not balancing and hcp <= 5 if strain == NT else not trump_stack) or gain_by(call) >= 0
        says: Safer in {x}

  # Partner took my bid for natural, but my own cards say that it was not.
  - title: Doubled in a suit that we do not hold
    if: >-
      ours and (doubled or redoubled) and me.last == last_bid and strain != NT
      and not partners(strain) and (partner.acted or not me.opened)
    when: length(strain) <= 2
    rules:
      - call: cheapest trump
        when: trump != strain
        says: Returns to {trump}
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: likeliest_fit(x)
        says: Probably our longest suit
