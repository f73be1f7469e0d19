# yaml-language-server: $schema=../sheet.schema.json
# When a pass is impossible, the least bad bid. Otherwise, a pass.
define:
  # A minor does not go past a playable 3NT.
  spares_3nt(x): x in majors or cheapest(x) < 3NT or not their_suits_guarded
  shown_not_bid(x): me.artificial and not me.named(x) and me.length(x).min >= 5
  likely_fit(x): length(x) + partner.length(x).mean

sections:
  - title: A bid must be found
    if: forced or stranded
    rules:
      - call: P
        when: partner.last == XX and length(strain) + partner.length(strain).min >= 7
        says: Content to play redoubled
      - call: cheapest trump
        when: call.level <= 5 or ours
        says: Returns to {trump}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: game x
        when: we.named(x) and has_fit(x) and (spares_3nt(x) or last_bid >= 3NT)
        says: Our fit in {x}
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: game x
        when: not theirs(x) and longest(x) and (length(x) >= 6 or shown_not_bid(x)) and spares_3nt(x)
        says: Length in {x}
      - call: cheapest NT
        up_to: 3NT
        when: all_suits_guarded and shortest_length >= 1 and (forced or balanced or length(strain) >= 2)
        says: Stoppers, and nothing else to show
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: not theirs(x) and length(x) >= 4 + me.named(x) and me.times(x) <= 1
        says: Length in {x}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: partner.named(x) and fit(x) >= 7
        says: The best support that there is
      - call: cheapest NT
        up_to: 3NT
        when: their_suits_guarded
        says: Nothing better to say
      - call: X
        when: game_forced
        says: Nothing better to say
        tags: [penalty]
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: not theirs(x) and all(likely_fit(x) >= likely_fit(s) for s in suits if not theirs(s))
        says: Probably our longest suit
      - call: cheapest NT
        says: Nothing better to say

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
        when: >-
          x != strain and not theirs(x)
          and all(likely_fit(x) >= likely_fit(s) for s in suits if s != strain and not theirs(s))
        says: Probably our longest suit

  - title: Not selling out with the values for game
    if: >-
      partner.acted and not ours and not doubled and not redoubled and last_bid < game(strain)
      and not rho.artificial and my_ceiling + partner.hcp.low >= 25
    when: hcp + partner.hcp.low >= 25
    defer: true
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: not theirs(M) and (length(M) >= 6 or has_fit(M))
        says: To play, in the best fit that we have
        agrees: M
      - call: 3NT
        when: their_suits_guarded and length(strain) <= 3
        says: To play
      - call: X
        when: length(strain) >= 2 and (balancing or level >= 3 or partner.said(notrump))
        says: We have most of the points
        tags: [penalty]
      - call: 5m
        for: {m: [D, C]}
        when: level >= 4 - balancing and not theirs(m) and (has_fit(m) or length(m) >= 6)
        says: To play, in the best fit that we have
        agrees: m
      - call: cheapest x
        for: {x: they.last_suit}
        up_to: 3S
        when: length(strain) <= 1 and (balancing or level >= 3)
        says: The values for game, and short in their suit
        artificial: true
        forcing: game

  - title: Nothing more to say
    rules:
      - call: P
        says: Nothing more to say
