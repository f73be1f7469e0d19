# yaml-language-server: $schema=sheet.schema.json
format: 1
name: New minor forcing
game: bridge
kind: convention
says: Over opener's notrump rebid, an unbid minor shows hopes of game, and asks about the majors.
needs: [one_suit, notrump_rebid]

define:
  nmf_slam: own_points + partner.hcp.high >= slam_total(NT)
  nmf_maximum: hcp >= me.hcp.high or game_forced

sections:
  - title: New minor forcing
    after: one_suit:x 1M notrump_rebid:1NT..2NT
    priority: 1
    for: {m: D if x == C else C}
    rules:
      - call: 2m
        when: 5+ M, 5 M or nmf_slam, game_possible, not (5-5 in majors and game_sure)
        says: New minor forcing. Five or more {M}, and at least an invitation to game
        tags: [new_minor]
        artificial: true
        forcing: round
      - call: 3m
        when: level == 2 and 5+ M and (length(M) == 5 or nmf_slam)
        says: New minor forcing. Five or more {M}, and the values for game
        tags: [new_minor]
        artificial: true
        forcing: game

  - title: Answering the new minor
    after: one_suit 1M notrump_rebid new_minor (P|X)
    priority: 1
    rules:
      - call: 3M
        when: 3+ M and nmf_maximum
        says: Three {M}, and enough for game
        agrees: M
        forcing: game
      - call: 2M
        when: 3+ M
        says: Three {M}, and no more than a fair minimum
        tags: [new_minor_minimum]
        agrees: M
      - call: cheapest y
        for: {y: majors}
        when: unbid(y) and 4+ y
        says: Four {y}, without three {M}
        tags: [new_minor_major]
        forcing: round
      - call: 3NT
        when: nmf_maximum
        says: No fit, and enough for game
      - call: 2NT
        says: No fit, and no more than a fair minimum
        tags: [new_minor_minimum]

  - title: They overcall the new minor
    after: one_suit 1M notrump_rebid new_minor (2D..3H)
    priority: 1
    rules:
      - call: cheapest M
        up_to: 3S
        when: 3+ M and (call.level == 2 or nmf_maximum)
        says: Three {M}
        agrees: M

  - title: Responder places the contract
    after: new_minor (P|X) new_minor_major|new_minor_minimum (P|X)
    priority: 1
    rules:
      - call: 3M
        for: {M: [S, H]}
        when: me.named(M) and has_fit(M) and (nmf_slam or slam_values(M))
        says: Sets {M} as trumps, with a slam in mind
        agrees: M
        forcing: game
      - call: 3m
        for: {m: minors}
        when: not major_fit, 5+ m, game_sure, nmf_slam or shortest_length <= 1
        says: Five or more {m}, and the values for game
        forcing: game
      - call: 6x
        for: {x: [S, H, NT]}
        when: (x == NT or has_fit(x)) and slam_values(x)
        says: To play
        tags: [signoff]
      - call: 4M
        for: {M: [S, H]}
        when: >-
          has_fit(M), game_forced or expected(M) >= game_total(M) or not balanced and chance(M, 10) >= 0.45
        says: To play
        agrees: M
      - call: 4NT
        when: slam_possible
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 3NT
        when: game_forced or expected(NT) >= game_total(NT)
        says: To play
      - call: P
        says: No game
      - call: 3M
        for: {M: strain}
        when: has_fit(M) and not me.named(M)
        says: Invites game
        tags: [invitation]
        agrees: M
      - call: 2NT
        says: Invites game
        tags: [invitation]

examples:
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P, call: 2C}
  - {hand: K43.AQ965.K32.J8, auction: 1C P 1H P 1NT P, call: 2D}
  - {hand: KJ965.K43.J32.98, auction: 1D P 1S P 2NT P, call: 3C}
  - {hand: K42.Q5.AK874.J72, auction: 1D P 1S P 1NT P 2C P, call: 2S}
  - {hand: K42.A5.AK874.J72, auction: 1D P 1S P 1NT P 2C X, call: 3S}
  - {hand: K4.Q752.AK87.J72, auction: 1D P 1S P 1NT P 2C P, call: 2H}
  - {hand: K4.Q75.AK874.J72, auction: 1D P 1S P 1NT P 2C P, call: 2NT}
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P 2C P 2S P, call: P}
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P 2C P 3S P, call: 4S}
  - {hand: AQ965.K43.Q32.K8, auction: 1D P 1S P 1NT P 2C P 2NT P, call: 3NT}
  - {hand: J.QT842.A6.AKQ94, auction: 1C P 1H P 1NT P 2D P 2NT P, call: 3C}

translate:
  fr:
    Over opener's notrump rebid, an unbid minor shows hopes of game, and asks about the majors.:
      Sur la redemande à sans-atout, une nouvelle mineure interroge sur les majeures, avec espoir de manche.
    New minor forcing. Five or more {M}, and at least an invitation to game:
      Nouvelle mineure forcing. Cinq cartes ou plus à {M}, et au moins une proposition de manche
    New minor forcing. Five or more {M}, and the values for game:
      Nouvelle mineure forcing. Au moins cinq cartes à {M}, et de quoi jouer la manche
    Three {M}, and enough for game: Trois cartes à {M}, et de quoi jouer la manche
    Three {M}, and no more than a fair minimum: Trois cartes à {M}, sans être maximum
    Four {y}, without three {M}: Quatre cartes à {y}, sans trois cartes à {M}
    No fit, and enough for game: Pas de fit, et de quoi jouer la manche
    No fit, and no more than a fair minimum: Pas de fit, sans être maximum
    To play: Pour les jouer
    Invites game: Proposition de manche
    No game: Pas de manche
    Sets {M} as trumps, with a slam in mind: Fixe l'atout {M}, espoir de chelem
    Invites 6NT: Quantitatif, propose 6SA
    Three {M}: Trois cartes à {M}
    Five or more {m}, and the values for game: Au moins cinq cartes à {m}, et de quoi jouer la manche
    # Titles of sections
    New minor forcing: La nouvelle mineure forcing
    Answering the new minor: Réponses à la nouvelle mineure
    They overcall the new minor: Ils interviennent sur la nouvelle mineure
    Responder places the contract: Le répondant conclut
