# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Checkback
game: bridge
kind: convention
says: Over opener's rebid of 1NT, 2♣ shows hopes of game, and asks about the majors and the strength.
needs: [one_suit, notrump_rebid]
replaces: [new_minor_forcing]

define:
  # Responder has a fit to look for: opposite three cards in the major bid, four in the other, or a fifth
  # in opener's own.
  checkback_slam: own_points + partner.hcp.high >= slam_total(NT)
  checkback_seeks(M): >-
    5 M or 6+ M and (checkback_slam or 4-4 in majors) if me.named(M)
    else 3 M and partner.length(M).low == 4 and partner.length(M).high >= 5 if partner.named(M)
    else 4+ M and partner.length(M).high >= 4
  checkback_values: game_possible or own_points + partner.hcp.high >= game_total(NT) + 1 and not balanced

  # What opener has to show in a major.
  checkback_length(M): 3 if partner.named(M) else 5 if me.named(M) else 4
  checkback_shows(M): length(M) >= checkback_length(M) and me.length(M).min < checkback_length(M)
  checkback_maximum: hcp >= me.hcp.high

  checkback_game(x): >-
    game_forced or expected(x) >= game_total(x)
    or expected(x) >= game_total(x) - 2 and chance(x, game(x).level + 6) >= 0.45

sections:
  - title: Checkback
    after: one_suit 1y notrump_rebid:1NT
    replaces: calls
    priority: 1
    rules:
      - call: 2C
        when: checkback_values and any(checkback_seeks(M) for M in majors)
        says: Checkback. Asks about the majors, with at least an invitation to game
        tags: [checkback]
        artificial: true
        forcing: round
      - call: 3C
        when: 6+ clubs and not game_possible and spades <= 4 and hearts <= 4
        says: Six or more clubs, to play
        tags: [signoff]

  # Hearts come first, so an answer in hearts denies nothing in spades.
  - title: Answering checkback
    after: checkback (P|X)
    priority: 1
    rules:
      - call: 3M
        for: {M: [H, S]}
        when: checkback_shows(M) and checkback_maximum
        says: A maximum, with {length(M)} {M}
        tags: [checkback_answer]
        forcing: game
      - call: 2M
        for: {M: [H, S]}
        when: checkback_shows(M)
        says: Less than a maximum, with {length(M)} {M}
        tags: [checkback_answer]
      - call: 2NT
        when: checkback_maximum
        says: A maximum, with nothing to show in the majors
        tags: [checkback_answer]
        forcing: game
      - call: 2D
        says: Less than a maximum, with nothing to show in the majors
        tags: [checkback_answer]
        artificial: true
        forcing: round

  - title: They overcall checkback
    after: checkback (2D..3H)
    priority: 1
    rules:
      - call: cheapest M
        for: {M: [H, S]}
        up_to: 3S
        when: not theirs(M) and checkback_shows(M) and call.level == 2
        says: "{length(M)} {M}"
        tags: [checkback_answer]
      - call: 3M
        for: {M: [H, S]}
        when: not theirs(M) and checkback_shows(M) and checkback_maximum and call.jump == 0
        says: A maximum, with {length(M)} {M}
        tags: [checkback_answer]
        forcing: game
      - call: X
        when: 4+ length(strain) and 2+ honours(strain)
        says: Penalty
        tags: [penalty]
      - call: P
        says: Nothing to show at this level

  # With a fit and a slam in sight, the slam conventions take over.
  - title: Responder's rebid after checkback
    after: checkback (any) checkback_answer (P|X)
    priority: 1
    rules:
      - call: 3M
        for: {M: [S, H]}
        when: me.named(M) and has_fit(M) and (slam_values(M) or checkback_slam) and game_sure
        says: Sets {M} as trumps, with a slam in mind
        agrees: M
        forcing: game
      - call: 4M
        for: {M: [S, H]}
        when: has_fit(M) and checkback_game(M) and not slam_values(M)
        says: To play
        tags: [signoff]
        agrees: M
      - call: 3y
        for: {y: [H, D, C]}
        when: not major_fit and 5+ y and any(5+ M and M > y for M in majors) and checkback_game(NT)
        says: A second suit, with five or more {y} and the values for game
        forcing: game
      - call: 6NT
        when: not major_fit and slam_values(NT)
        says: To play
        tags: [signoff]
      - call: 4NT
        when: not major_fit and slam_possible
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 3NT
        when: not major_fit and checkback_game(NT)
        says: To play, unless opener has a major still to show
        tags: [checkback_notrump]
      - call: P
        when: strain in majors and has_fit(strain) and not slam_values(strain)
        says: No game
      - call: 2M
        for: {M: [H, S]}
        when: 5+ M and me.named(M) and not checkback_game(M)
        says: Five or more {M}, and no more than an invitation
        tags: [checkback_stop]
      - call: 2NT
        when: not major_fit
        says: No fit so far, and no more than an invitation
        tags: [checkback_notrump]

  - title: Opener's last word after checkback
    after: checkback_notrump|checkback_stop (P|X)
    priority: 1
    rules:
      - call: cheapest S
        when: strain == NT and me.last_suit == H and checkback_shows(S)
        says: "{length(S)} spades too"
        agrees: S
      - call: P
        says: Nothing to add

examples:
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P, call: 2C}
  - {hand: K43.AQ965.K32.J8, auction: 1C P 1H P 1NT P, call: 2C}
  - {hand: AQ965.K43.Q32.98, auction: P P 1D P 1S P 1NT P, call: 2C}
  - {hand: AQ96.K43.KQ2.985, auction: 1D P 1S P 1NT P, call: 3NT}
  - {hand: K965.4.32.QJ9854, auction: 1D P 1S P 1NT P, call: 3C}
  - {hand: K42.Q5.AK874.J72, auction: 1D P 1S P 1NT P 2C P, call: 2S}
  - {hand: K42.A5.AK874.J72, auction: 1D P 1S P 1NT P 2C X, call: 3S}
  - {hand: K4.Q752.AK87.J72, auction: 1D P 1S P 1NT P 2C P, call: 2H}
  - {hand: K4.Q75.AK874.J72, auction: 1D P 1S P 1NT P 2C P, call: 2D}
  - {hand: K4.K75.AK874.Q72, auction: 1D P 1S P 1NT P 2C P, call: 2NT}
  - {hand: K42.Q5.AK874.J72, auction: 1D P 1S P 1NT P 2C 2H, call: 2S}
  - {hand: QJ965.Q43.KQ2.J8, auction: 1D P 1S P 1NT P 2C P 2S P, call: P}
  - {hand: QJ965.Q43.KQ2.J8, auction: 1D P 1S P 1NT P 2C P 2D P, call: 2S}
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P 2C P 3S P, call: 4S}
  - {hand: AQ965.K43.Q32.K8, auction: 1D P 1S P 1NT P 2C P 2D P, call: 3NT}
  - {hand: K42.Q752.AK87.J7, auction: 1D P 1S P 1NT P 2C P 2H P 3NT P, call: 4S}

translate:
  fr:
    Over opener's rebid of 1NT, 2♣ shows hopes of game, and asks about the majors and the strength.:
      Sur la redemande à 1SA, 2♣ interroge sur les majeures et sur la force, avec espoir de manche.
    Checkback. Asks about the majors, with at least an invitation to game:
      Checkback. Interroge sur les majeures, avec au moins une proposition de manche
    Six or more clubs, to play: Au moins six cartes à trèfle, pour les jouer
    A maximum, with {length(M)} {M}: Maximum, avec {length(M)} cartes à {M}
    Less than a maximum, with {length(M)} {M}: Pas maximum, avec {length(M)} cartes à {M}
    A maximum, with nothing to show in the majors: Maximum, sans rien à montrer en majeure
    Less than a maximum, with nothing to show in the majors: Pas maximum, sans rien à montrer en majeure
    "{length(M)} {M}": "{length(M)} cartes à {M}"
    Penalty: Punitif
    Nothing to show at this level: Rien à montrer à ce palier
    Sets {M} as trumps, with a slam in mind: Fixe l'atout {M}, espoir de chelem
    To play: Pour les jouer
    A second suit, with five or more {y} and the values for game:
      Bicolore, avec au moins cinq cartes à {y} et de quoi jouer la manche
    Invites 6NT: Quantitatif, propose 6SA
    To play, unless opener has a major still to show:
      Pour les jouer, sauf s'il reste à l'ouvreur une majeure à montrer
    No game: Pas de manche
    Five or more {M}, and no more than an invitation:
      Au moins cinq cartes à {M}, et pas plus qu'une proposition de manche
    No fit so far, and no more than an invitation: Pas encore de fit, et pas plus qu'une proposition de manche
    "{length(S)} spades too": Aussi {length(S)} cartes à pique
    Nothing to add: Rien à ajouter
    # Titles of sections
    Checkback: Checkback
    Answering checkback: Réponses au checkback
    They overcall checkback: Ils interviennent sur le checkback
    Responder's rebid after checkback: La redemande du répondant après le checkback
    Opener's last word after checkback: Le dernier mot de l'ouvreur après le checkback
