# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Jacoby 2NT
game: bridge
kind: convention
says: Over one of a major, 2NT is a raise to game that asks opener for a short suit.

sections:
  - title: Jacoby 2NT
    after: 1M
    if: not passed_hand
    rules:
      - call: 2NT
        when: 4+ M and raise_points(M) >= 13 and 11+ hcp
        says: Four or more {M}, and the values for game
        tags: [jacoby_2nt]
        artificial: true
        forcing: game
        agrees: M

  - title: Answering Jacoby 2NT
    after: 1M jacoby_2nt (P|X)
    priority: 1                      # ahead of the slam conventions
    rules:
      - call: 4x
        for: {x: suits}
        when: x < M and 5+ x and top_honours(x) >= 2
        says: A good second suit, with five or more {x}
        artificial: true
        forcing: round
      - call: 3x
        for: {x: suits}
        when: length(x) <= 1
        says: A singleton or void in {x}
        tags: [jacoby_shortness]
        artificial: true
        forcing: round
      - call: 3M
        when: 18+ hcp or 6+ M and 16+ own_points
        says: No short suit, and a strong hand
      - call: 3NT
        when: 15+ hcp or 14 hcp and not balanced
        says: No short suit, and medium strength
        artificial: true
        forcing: round
      - call: 4M
        says: No short suit, and a minimum

  # Behind the slam conventions and `natural`, for a system that has neither.
  - title: Reaching game after Jacoby 2NT
    if: forced and we.said(jacoby_2nt)
    priority: -1
    rules:
      - call: game trump
        says: To play
      - call: cheapest trump
        when: ours
        says: To play
      - call: X
        says: Penalty

examples:
  - {hand: KQ83.A96.KJ32.74, auction: 1S P, call: 2NT}
  - {hand: AJ962.KQ4.AT73.8, auction: 1S P 2NT P, call: 3C}
  - {hand: AJ962.K4.AJ7.852, auction: 1S P 2NT P, call: 4S}
  - {hand: KQ83.KQ6.872.KJ4, auction: 1S P 2NT P 3C P, call: 4S}

translate:
  fr:
    Over one of a major, 2NT is a raise to game that asks opener for a short suit.:
      Sur une ouverture majeure, 2SA est un soutien de manche qui demande une courte à l'ouvreur.
    Four or more {M}, and the values for game: Au moins quatre cartes à {M}, et de quoi jouer la manche
    A good second suit, with five or more {x}: Belle deuxième couleur, au moins cinq cartes à {x}
    A singleton or void in {x}: Singleton ou chicane à {x}
    No short suit, and a strong hand: Pas de courte, main forte
    No short suit, and medium strength: Pas de courte, force intermédiaire
    No short suit, and a minimum: Pas de courte, minimum
    To play: Pour les jouer
    Penalty: Punitif
    # Titles of sections
    Jacoby 2NT: 2SA Jacoby
    Answering Jacoby 2NT: Réponses au 2SA Jacoby
    Reaching game after Jacoby 2NT: Atteindre la manche après 2SA Jacoby
