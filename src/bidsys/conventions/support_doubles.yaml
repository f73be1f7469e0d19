# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Support doubles
game: bridge
kind: convention
says: When they intervene below two of responder's major, opener doubles or redoubles with three-card support.
needs: [one_suit]

define:
  support_game: expected(NT) >= game_total(NT) + 0.5

sections:
  - title: Support doubles
    after: one_suit (any) 1M (X|1S|2C..2H)
    if: cheapest(M).level == 2 and not partner.artificial
    when: length(M) == 3
    priority: 1
    rules:
      - call: X
        says: A support double, with exactly three {M}
        tags: [support_double]
        artificial: true
        forcing: round
      - call: XX
        says: A support redouble, with exactly three {M}
        tags: [support_double]
        artificial: true
        forcing: round

  - title: After a support double
    after: one_suit:x (any) 1M (any) support_double (P|XX|1D..3D)
    priority: 1
    rules:
      - call: cheapest y
        for: {y: they.last_suit}
        up_to: 3S
        when: slam_values(M) or length(M) == 4 and support_game and not their_suits_guarded
        says: The values for game. Asks for a stopper in {y}
        tags: [support_cue]
        artificial: true
        forcing: game
      - call: 4M
        when: 5+ M and at_least(M) >= game_total(M)
        says: To play
        agrees: M
      - call: 3M
        when: 5+ M and expected(M) >= game_total(M) - 1
        says: Invites game in {M}
        tags: [invitation]
        agrees: M
      - call: 2M
        when: 5+ M
        says: No better partscore
      - call: 3NT
        when: support_game and (their_suits_guarded or not they.last_suit)
        says: To play, usually with only four {M}
      - call: 2NT
        when: their_suits_guarded and expected(NT) >= game_total(NT) - 1
        says: Their suit stopped, inviting game
        tags: [invitation]
      - call: 3x
        when: has_fit(x) and expected(NT) >= game_total(NT) - 1 and call.jump == 1
        says: Invites game, with support for {x}
        tags: [invitation]
      - call: 1NT
        when: their_suits_guarded and forced
        says: Four {M} and their suit stopped, not strong
      - call: 2x
        when: fit(x) >= 8
        says: Four {M}, and a preference for {x}
      - call: 2M
        when: forced
        says: No better partscore

  - title: Opener has more than a minimum
    after: support_double (2C..3S) P (P)
    rules:
      - call: X
        when: hcp >= (17 if level == 3 else 16) and length(strain) <= 2
        says: Takeout, with extra values
        tags: [takeout]

  - title: Responder asks for a stopper
    after: support_cue (P|X)
    priority: 1
    rules:
      - call: cheapest NT
        when: their_suits_guarded
        says: Their suit stopped
      - call: cheapest x
        for: {x: me.first_suit}
        when: 5+ x
        says: No stopper, and five or more {x}
      - call: cheapest x
        for: {x: partner.first_suit}
        says: No stopper, and nothing else to show

examples:
  - {hand: K42.85.AK874.K72, auction: 1D P 1S 2C, call: X}
  - {hand: 85.K42.AK874.K72, auction: 1D P 1H X, call: XX}
  - {hand: K842.85.AK87.K72, auction: 1D P 1S 2C, call: 2S}
  - {hand: QJ965.K43.J32.98, auction: 1D P 1S 2C X P, call: 2S}
  - {hand: QJ96.K43.J932.98, auction: 1D P 1S 2C X P, call: 2D}
  - {hand: AQ965.AK3.J32.98, auction: 1D P 1S 2C X P, call: 4S}
  - {hand: AQ96.AK3.Q32.984, auction: 1D P 1S 2C X P, call: 3C}
  - {hand: K42.85.AK874.K72, auction: 1D P 1S 2C X P 3C P, call: 3NT}

translate:
  fr:
    When they intervene below two of responder's major, opener doubles or redoubles with three-card support.:
      Sur une intervention sous deux de la majeure du répondant, contre ou surcontre montre trois atouts.
    A support double, with exactly three {M}: Contre de soutien, exactement trois cartes à {M}
    A support redouble, with exactly three {M}: Surcontre de soutien, exactement trois cartes à {M}
    To play: Pour les jouer
    Invites game in {M}: Proposition de manche à {M}
    No better partscore: Pas de meilleure partielle
    To play, usually with only four {M}: Pour les jouer, en général avec quatre cartes seulement à {M}
    Their suit stopped, inviting game: Un arrêt dans leur couleur, proposition de manche
    The values for game. Asks for a stopper in {y}: De quoi jouer la manche. Demande un arrêt à {y}
    Invites game, with support for {x}: Proposition de manche, avec un soutien à {x}
    Four {M} and their suit stopped, not strong: Quatre cartes à {M} et un arrêt dans leur couleur, sans plus
    Four {M}, and a preference for {x}: Quatre cartes à {M}, et une préférence à {x}
    Their suit stopped: Un arrêt dans leur couleur
    No stopper, and five or more {x}: Pas d'arrêt, et au moins cinq cartes à {x}
    No stopper, and nothing else to show: Pas d'arrêt, et rien d'autre à montrer
    Takeout, with extra values: D'appel, avec du jeu en plus
    # Titles of sections
    Support doubles: Le contre de soutien
    After a support double: Après un contre de soutien
    Opener has more than a minimum: L'ouvreur a mieux qu'un minimum
    Responder asks for a stopper: Le répondant demande un arrêt
