# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Lucas twos
game: bridge
kind: convention
says: 2♥ and 2♠ are weak, with five cards and a side suit. A weak one-suiter opens a Multi 2♦, or else passes.
needs: [weak_two_major]
include: [parts/weak_opening.yaml]

define:
  # Six cards and a side suit will do too, unless the Multi has taken such hands.
  lucas_suit(M): >-
    5 M and (3+ hcp(M) and 2+ honours(M) if vulnerable else 2+ hcp(M)) and not light_opening(M)
    or 6 M and weak_two(M)
  lucas_hand(M): lucas_suit(M) and 6-10 hcp and 4+ second_length and longest_length <= 6 and not opening

  lucas_lack: game_total(NT) - partner.hcp.mean - hcp
  lucas_game(x): >-
    expected(x) >= game_total(x) or 10+ hcp and chance(x, game(x).level + 6) >= (0.42 if vulnerable else 0.5)
  lucas_invites(M): >-
    lucas_lack <= 1 or 3+ M and expected(M) >= game_total(M) - 3 or lucas_lack <= 2 and 4+ spades and M == H
  lucas_save(M): 5+ M or 4 M and shortest_length <= 1

sections:
  - title: Lucas twos
    after: ""
    if: seat < 4
    replaces: calls
    rules:
      - call: 2M
        for: {M: [S, H]}
        when: lucas_hand(M)
        says: Lucas. {hcp} HCP, with {length(M)} {M} and four or more cards in another suit
        tags: [lucas, preempt]
        alert: true

  - title: Responding to a Lucas two
    after: lucas:M (P|X)
    priority: 1
    rules:
      - call: 4M
        when: (3+ M and lucas_game(M) or lucas_save(M)) and not slam_chance(M)
        says: To play, with strength or with many trumps
        tags: [signoff]
        agrees: M
      - call: 4y
        for: {y: majors}
        when: 6+ y and suit_quality(y) >= 9 and playing_tricks >= 8 and 13-19 hcp
        says: To play, in a suit that needs no support
        tags: [signoff]
        agrees: y
      - call: 2NT
        when: lucas_invites(M)
        says: Asks for the side suit, with hopes of game
        tags: [lucas_ask]
        artificial: true
        forcing: round
      - call: 3M
        when: 4+ M and not (vulnerable and shape 4333) or 3 M and shortest_length <= 1 and not vulnerable
        says: Adds to the preempt. Not an invitation
        tags: [signoff]
        agrees: M
      - call: 2S
        when: 6+ spades and hearts <= 2 or 5 spades and hearts <= 1
        says: To play, with five or more spades
        tags: [signoff]
      - call: 3y
        for: {y: [H, D]}
        when: 0-1 M and 6+ y and suit_quality(y) >= 10
        says: To play, in a suit that needs no support
        tags: [signoff]
      - call: 3C
        when: 0-1 M and all(3+ s for s in suits if s != M) or 0 M and 5-5 in minors
        says: Short in {M}. Pass with clubs, or bid your side suit
        tags: [lucas_choice]
        pass_or_correct: true
      - call: P
        says: No game

  - title: They overcall a Lucas two
    after: lucas:M (2S..4H)
    when: not slam_values(M)
    priority: 1
    rules:
      - call: 4M
        when: 3+ M and lucas_game(M) or lucas_save(M)
        says: To play, with strength or with many trumps
        agrees: M
      - call: X
        when: >-
          lucas_lack <= 2 and strain == NT
          or 12+ hcp and 4+ length(strain) and 2+ honours(strain) and not rho.artificial
        says: Penalty
        tags: [penalty]
      - call: 3NT
        when: lucas_lack <= 0 and their_suits_guarded and notrump_hand
        says: To play
        tags: [signoff]
      - call: 3M
        when: 4+ M or 3 M and 10+ raise_points(M)
        says: Adds to the preempt. Not an invitation
        tags: [signoff]
        agrees: M
      - call: P
        when: longest_length <= 5 and hcp <= 14
        says: No game

  - title: Showing the side suit
    after: [lucas:M (any) lucas_ask|lucas_choice (P|X), lucas:M (any) lucas_ask (3C..3H)]
    priority: 1
    rules:
      - call: P
        when: partner.just(lucas_choice) and 4+ clubs
        says: The side suit is clubs
        agrees: C
      - call: 3y
        for: {y: [S, H, D, C]}
        when: 4+ y and not theirs(y) and all(length(y) >= length(s) for s in suits if s != M)
        says: Four or more {y}
        tags: [lucas_side]

  # With a slam in sight, the slam conventions take over.
  - title: Placing the contract after a Lucas two
    after: lucas:M (any) lucas_ask (any) lucas_side:y (P|X)
    priority: 1
    rules:
      - call: 6 suit
        for: {suit: [M, y]}
        when: has_fit(suit) and slam_sure(suit) and 3+ aces
        says: To play
        tags: [signoff]
      - call: 4 major
        for: {major: [S, H]}
        when: has_fit(major) and lucas_game(major)
        says: To play
        tags: [signoff]
        agrees: major
      - call: 3M
        when: 3+ M
        says: Invites game in {M}
        tags: [lucas_try]
        agrees: M
      - call: P
        when: >-
          y in majors and 4+ y
          or 3+ y and length(M) <= 2 and lucas_lack > 0 and chance(NT, 9) < 0.3 and not lucas_game(y)
        says: No game
      - call: 4M
        when: 3+ M
        says: To play
        tags: [signoff]
        agrees: M
      - call: 5y
        when: y in minors and 4+ y and lucas_game(y) and not (notrump_hand and all_suits_guarded)
        says: To play
        tags: [signoff]
        agrees: y
      - call: 3NT
        says: To play
        tags: [signoff]

  - title: They have shut out the side suit
    after: lucas:M (any) lucas_ask (bid) P (P)
    priority: 1
    rules:
      - call: 3M
        when: 3+ M and not lucas_game(M)
        says: Invites game in {M}
        tags: [lucas_try]
        agrees: M

  - title: Answering the invitation after a Lucas two
    after: lucas_try:M (P|X)
    priority: 1
    rules:
      - call: 4M
        when: 9+ hcp or 8 hcp and shortest_length <= 1 or 7+ hcp and (6 M or 5+ second_length)
        says: A maximum
      - call: P
        says: A minimum

  - title: The side suit is found
    after: lucas_choice (P|X) lucas_side (P|X)
    priority: 1
    rules:
      - call: game strain
        when: strain in majors and 4+ length(strain) and lucas_game(strain)
        says: To play
      - call: P
        says: No game

  - title: The Lucas two has spoken
    if: me.said(lucas) and not forced and not (partner.artificial and ours) and not partner.just(takeout)
    priority: 1
    rules:
      - call: P
        says: Leaves the rest to partner

examples:
  - {hand: KQ962.84.QJ73.72, call: 2S}
  - {hand: 8.AJ962.73.QJ742, auction: P P, call: 2H}
  - {hand: KQ962.8.AJ732.72, call: 1S}
  - {hand: KQ962.84.QJ7.732, call: P}
  - {hand: KQJ962.84.Q73.72, call: P}
  - {hand: J8.K973.A862.K54, auction: 2S P, call: P}
  - {hand: J843.K9.A862.954, auction: 2S P, call: 3S}
  - {hand: 8.K973.A862.K954, auction: 2S X, call: 3C}
  - {hand: AJ4.AK73.K2.A954, auction: 2S P, call: 4S}
  - {hand: A4.AK73.K92.KJ54, auction: 2S P, call: 2NT}
  - {hand: J843.K9.A862.954, auction: 2S 3H, call: 3S}
  - {hand: KQ962.84.QJ73.72, auction: 2S P 3C P, call: 3D}
  - {hand: KQ962.84.72.QJ73, auction: 2S P 3C X, call: P}
  - {hand: KQ962.QJ84.73.72, auction: 2S P 2NT P, call: 3H}
  - {hand: A4.AK73.K92.KJ54, auction: 2S P 2NT P 3H P, call: 4H}
  - {hand: A4.AK73.K92.KJ54, auction: 2S P 2NT P 3D P, call: 3NT}

translate:
  fr:
    2♥ and 2♠ are weak, with five cards and a side suit. A weak one-suiter opens a Multi 2♦, or else passes.:
      2♥ et 2♠ sont des bicolores faibles à majeure cinquième. L'unicolore ouvre de 2♦ Multi, ou passe.
    Lucas. {hcp} HCP, with {length(M)} {M} and four or more cards in another suit:
      Lucas. {hcp} points H, avec {length(M)} cartes à {M} et au moins quatre dans une autre couleur
    To play, with strength or with many trumps: Pour les jouer, avec du jeu ou beaucoup d'atouts
    To play, in a suit that needs no support: Pour les jouer, dans une couleur qui se passe de soutien
    Asks for the side suit, with hopes of game: Demande la deuxième couleur, avec espoir de manche
    Adds to the preempt. Not an invitation: Prolonge le barrage, sans proposer la manche
    To play, with five or more spades: Pour les jouer, avec au moins cinq cartes à pique
    Short in {M}. Pass with clubs, or bid your side suit:
      Court à {M}. Passe avec les trèfles, sinon nomme ta deuxième couleur
    No game: Pas de manche
    Penalty: Punitif
    To play: Pour les jouer
    The side suit is clubs: La deuxième couleur est trèfle
    Four or more {y}: Au moins quatre cartes à {y}
    Invites game in {M}: Proposition de manche à {M}
    A maximum: Maximum
    A minimum: Minimum
    Leaves the rest to partner: Laisse la suite au partenaire
    # Titles of sections
    Lucas twos: Les deux Lucas
    Responding to a Lucas two: Réponses au deux Lucas
    They overcall a Lucas two: Ils interviennent sur le deux Lucas
    Showing the side suit: Montrer la deuxième couleur
    Placing the contract after a Lucas two: Conclure après un deux Lucas
    They have shut out the side suit: Ils ont empêché de montrer la deuxième couleur
    Answering the invitation after a Lucas two: Réponses à la proposition après un deux Lucas
    The side suit is found: La deuxième couleur est trouvée
    The Lucas two has spoken: L'ouvreur du deux Lucas a tout dit
