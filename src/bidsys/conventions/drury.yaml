# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Reverse Drury
game: bridge
kind: convention
says: A passed hand's 2♣ is a good raise of partner's major. Opener repeats the major to stop short of game.
needs: [one_suit]

define:
  game_odds(odds): chance(trump, 10) >= odds

sections:
  - title: Drury
    after: one_suit:M (P|X)
    if: passed_hand
    priority: 1
    rules:
      - call: 2C
        when: has_fit(M), 10+ hcp or 8+ hcp and raise_points(M) >= game_total(M) - 15
        says: Drury. Support for {M}, and nearly an opening
        tags: [drury]
        artificial: true
        agrees: M
        forcing: round
      - call: 3C
        when: >-
          not doubled and not has_fit(M) and clubs >= 6 and honours(C) >= 2 and hcp >= 9 and spades <= 3
        says: Six or more clubs, and nearly an opening
        then:
          - call: 4M
            when: 6+ M and honours(M) >= 3 and expected(NT) >= game_total(NT)
            says: To play
          - call: 3NT
            when: expected(NT) >= game_total(NT)
            says: To play
          - call: 3M
            when: 6+ M and clubs <= 1
            says: No game
            tags: [signoff]
          - call: P
            says: No game

  - title: Answering Drury
    after: drury (any)
    priority: 1
    rules:
      - call: 3 trump
        when: ours, slam_values(trump) or slam_chance(trump) and 17+ hcp
        says: Starts the search for a slam
        forcing: game
        then:
          - call: cheapest x
            for: {x: cheapest_first(suits)}
            when: x != trump, call < game(trump), first_round_control(x)
            says: First-round control of {x}, with a slam in mind
            tags: [control]
            artificial: true
            forcing: round
          - call: game trump
            says: To play
      - call: game trump
        when: >-
          own_points + partner_low(trump) >= game_total(trump)
          or 12+ own_points and not balanced and game_odds(0.5)
        says: To play
      - call: 2D
        when: ours and own_points + partner_high(trump) >= game_total(trump)
        says: A full opening, inviting game
        tags: [drury_try]
        artificial: true
        forcing: round
      - call: 2 trump
        when: ours
        says: No game
        tags: [signoff]

  - title: Opener has a full opening
    after: drury_try (P|X)
    priority: 1
    rules:
      - call: game trump
        when: raise_points(trump) + partner_mean(trump) >= game_total(trump) or game_odds(0.4)
        says: To play
      - call: 2 trump
        says: No game
        tags: [signoff]

examples:
  - {hand: KJ84.A95.Q743.62, auction: P P 1S P, call: 2C}
  - {hand: KJ84.A95.Q743.62, auction: P P 1S X, call: 2C}
  - {hand: 8.J95.Q74.AQJ962, auction: P P 1S P, call: 3C}
  - {hand: AQ963.K72.J82.J4, auction: P P 1S P 2C P, call: 2S}
  - {hand: AQ963.K72.KJ2.74, auction: P P 1S P 2C X, call: 2D}
  - {hand: AQ963.KQ2.AK2.74, auction: P P 1S P 2C 2H, call: 4S}
  - {hand: AKJ753.J5.KT842.-, auction: P P 1S P 2C P, call: 4S}
  - {hand: A83.4.AT984.Q652, auction: P P 1S P 2C P 3S P, call: 4D}
  - {hand: KJ84.A954.K743.6, auction: P P 1S P 2C P 2D P, call: 4S}
  - {hand: KJ84.A95.Q743.62, auction: P P 1S P 2C P 2S P, call: P}

translate:
  fr:
    A passed hand's 2♣ is a good raise of partner's major. Opener repeats the major to stop short of game.:
      Après passe, 2♣ est un bon soutien de la majeure. L'ouvreur la répète pour refuser la manche.
    Drury. Support for {M}, and nearly an opening: Drury. Soutien à {M}, et presque l'ouverture
    Six or more clubs, and nearly an opening: Au moins six cartes à trèfle, et presque l'ouverture
    To play: Pour les jouer
    A full opening, inviting game: Une vraie ouverture, proposition de manche
    No game: Pas de manche
    Starts the search for a slam: Engage la recherche du chelem
    First-round control of {x}, with a slam in mind: Contrôle du premier tour à {x}, espoir de chelem
    # Titles of sections
    Drury: Drury
    Answering Drury: Réponses au Drury
    Opener has a full opening: L'ouvreur a une vraie ouverture
