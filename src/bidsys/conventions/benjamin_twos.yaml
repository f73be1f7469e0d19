# yaml-language-server: $schema=sheet.schema.json
# The system keeps its own 2NT, and its own weak twos in the majors with their answers.
format: 1
name: Benjamin twos
game: bridge
kind: convention
says: 2♣ is eight playing tricks or strong and balanced, 2♦ forces to game, and 2♥ and 2♠ are weak.
needs: [weak_two_major, strong_two_clubs]

define:
  benjamin_suit(x): 2+ top_honours(x) or 3+ honours(x)
  notrump_shape: balanced or semi_balanced and spades <= 4 and hearts <= 4 and all(stopper(s) for s in suits)

  # A minor is shown at the three level, and so needs a trick more.
  eight_tricks(x): >-
    longest(x) and benjamin_suit(x) and (6+ x or 5 x and 5 second_length)
    and playing_tricks >= (8 if x in majors else 9) and 16+ hcp and 3+ quick_tricks
  nearly_game: 21+ hcp and 23+ total_points and 5+ longest_length or 22 hcp
  benjamin_game: >-
    25+ hcp or not notrump_shape
    and (23+ hcp or 19+ hcp and 4.5+ quick_tricks and playing_tricks >= tricks_for_game)
  tricks_for_game: 10 if 5+ spades or 5+ hearts else 11

  benjamin_positive: 8+ hcp or 1.5+ quick_tricks
  brings_a_trick(x): 1+ support_tricks(x) or 5+ hcp

sections:
  - title: Benjamin twos
    after: ""
    replaces: calls
    rules:
      - call: 2C
        when: >-
          not benjamin_game,
          22+ hcp if notrump_shape and longest_length <= 5
          else nearly_game or any(eight_tricks(s) for s in suits)
        says: About eight playing tricks or more in some suit, or balanced and too strong for 2NT
        tags: [benjamin_clubs]
        artificial: true
        forcing: round
      - call: 2D
        when: benjamin_game
        says: A force to game, with any shape
        tags: [benjamin_diamonds, strong_opening]
        artificial: true
        forcing: game

  - title: Responding to Benjamin's 2♣
    after: benjamin_clubs (any)
    if: last_bid <= 3S
    rules:
      - call: cheapest x
        up_to: 3S
        when: >-
          not theirs(x), call != 2D, benjamin_positive, 5+ x, longest(x), benjamin_suit(x),
          x in majors or 6+ x or rho.last == last_bid
        says: A positive response, with five or more good {x}
        tags: [benjamin_positive]
        forcing: game
      - 2D: otherwise; A relay, with any strength [artificial, forcing, tag benjamin_relay]
      - X: 4+ length(strain), 3+ hcp(strain), 5+ hcp; Penalty [tag penalty]
      - P: otherwise; Waiting

  - title: The rebid after Benjamin's 2♣
    after: benjamin_clubs (any) benjamin_relay|P (any)
    if: last_bid < 4S
    priority: 1                      # the hand is described before any slam is bid
    rules:
      - call: 2NT
        when: notrump_shape, 22+ hcp, their_suits_guarded
        says: Normally balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 3M
        when: not theirs(M), call.jump == 1, 6+ M, longest(M), second_length <= 3, 9.5+ playing_tricks
        says: Six or more {M}, and nearly game in hand
        forcing: game
        agrees: M
      - call: cheapest x
        up_to: 4S
        when: not theirs(x), 5+ x, longest(x), not balanced
        says: Five or more {x}, not forcing
        tags: [benjamin_suit]
      - 3NT: notrump_shape, their_suits_guarded; To play
      - X: otherwise; Takeout [tag takeout]
      - 2NT: otherwise; Normally balanced, {hcp} HCP [tag notrump, tag notrump_opening]

  - title: Benjamin's suit is known
    after: benjamin_suit:x (P|X)
    if: level <= 3
    rules:
      - call: cheapest x
        when: 3+ x, 1+ aces, 8+ dummy_points(x), call < game(x), x in majors or 10+ hcp and not balanced
        says: A positive raise, usually with an ace
        forcing: game
        agrees: x
      - call: 4x
        when: x in majors, 3+ x and 6+ dummy_points(x) and 3+ hcp or 2 x and level == 3 and 5+ hcp
        says: A raise to game
        agrees: x
      - call: cheapest y
        up_to: 3S
        when: not theirs(y), 5+ y, longest(y), 7+ hcp or y in majors and 5+ hcp and level == 3
        says: Five or more {y}, and the values for game
        forcing: game
      - 3x: 2+ x, 11+ hcp; A positive raise, usually with an ace [game forcing, agrees x]
      - 3NT: their_suits_guarded, hcp >= (8 if level == 2 else 4); To play
      - 2NT: 3+ hcp or 3+ x or 0 x; Weak, keeping the bidding open [artificial, forcing, tag benjamin_weak]
      - P: hcp <= 4; No trick for partner

  - title: Benjamin's suit meets a weak hand
    after: benjamin_suit:x (P|X) benjamin_weak (P|X)
    rules:
      - call: 3y
        when: not theirs(y), 5+ y or 4 y and (5 x or y in majors and 6 x)
        says: Four or more {y}
        forcing: round
      - 4x: 6+ x, 9+ playing_tricks; To play [agrees x]
      - 3NT: 21+ hcp, length(x) <= 5; To play
      - 3x: otherwise; Nothing to add, and not forcing [tag benjamin_repeated]

  - title: Benjamin's suit is repeated
    after: benjamin_repeated:x (P|X)
    rules:
      - 4x: brings_a_trick(x), 1+ x; A raise to game [agrees x]
      - 3NT: 5+ hcp; To play
      - P: otherwise; No trick for partner

  - title: Responding to Benjamin's 2♦
    after: benjamin_diamonds (any)
    if: last_bid <= 3S
    rules:
      - call: any x
        up_to: 3S
        when: >-
          not theirs(x), call != 2H, call.jump == 0 or call == 3H and legal(2H),
          benjamin_positive, 5+ x, longest(x), benjamin_suit(x)
        says: A positive response, with five or more good {x}
        tags: [benjamin_positive]
      - 2NT: 8+ hcp, balanced, their_suits_guarded; A positive response, balanced [tag benjamin_positive]
      - 2H: otherwise; Negative or waiting [artificial, forcing, tag benjamin_negative]
      - X: 4+ length(strain), 3+ hcp(strain); Penalty [tag penalty]
      - P: otherwise; Waiting

  - title: The rebid after Benjamin's 2♦
    after: benjamin_diamonds (any) benjamin_negative|P (any)
    if: last_bid < 4S
    priority: 1
    rules:
      - call: 2NT
        when: notrump_shape, 25+ hcp, their_suits_guarded
        says: Normally balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - cheapest x: not theirs(x), 5+ x, longest(x), not balanced; Five or more {x} [tag benjamin_game_suit]
      - 3NT: notrump_shape, their_suits_guarded; To play
      - X: otherwise; Takeout [tag takeout]
      - cheapest M: 4+ M; Perhaps only four {M}, in a three-suited hand [tag benjamin_game_suit]

  - title: Responder's second call after Benjamin's 2♦
    after: benjamin_game_suit:x (P|X)
    if: level <= 3
    rules:
      - 3x: 3+ x, 5+ hcp, 1+ controls; Support for {x}, with some values [agrees x]
      - 4x: x in majors, 3+ x; Support for {x} [agrees x]
      - call: cheapest y
        up_to: 3S
        when: not theirs(y), 5+ y, longest(y), y in majors or 6+ y or benjamin_suit(y)
        says: Five or more {y}
      - 4x: x in minors, 4+ x, not balanced; Support for {x} [agrees x]
      - cheapest NT: otherwise; No support, and no suit to show

  - title: The rebid after a positive response to Benjamin
    after: benjamin_positive (P|X)
    priority: 2                      # trumps are set before any slam convention
    rules:
      - call: cheapest y
        for: {y: partner.last_suit}
        when: 3+ y, y in majors or spades <= 4 and hearts <= 4
        says: Support for {y}
        agrees: y
      - cheapest x: not theirs(x), 5+ x, longest(x), x in majors or not balanced; Five or more {x}
      - 6NT: strain == NT, hcp + partner.hcp.min >= slam_total(NT) - 1; The points for a slam [tag signoff]
      - cheapest NT: otherwise; No long suit

examples:
  - {hand: 8432.9753.K2.874, auction: 2D P 2H P 2NT P, call: 3C}
  - {hand: AKQJ85.A94.A85.2, call: 2C}
  - {hand: AQ3.KQ5.AKJ2.A97, call: 2C}
  - {hand: AKQJ85.AK4.AK5.2, call: 2D}
  - {hand: 84.KQJ853.Q85.72, call: 2H}
  - {hand: 84.Q85.KQJ853.72, call: P}
  - {hand: 843.962.Q732.874, auction: 2C P, call: 2D}
  - {hand: 843.962.Q732.874, auction: 2C 2H, call: P}
  - {hand: AKQJ85.A94.A85.2, auction: 2C P 2D P, call: 2S}
  - {hand: AKQJ85.A94.A85.2, auction: 2C 3C P P, call: 3S}
  - {hand: AQ3.KQ5.AKJ2.A97, auction: 2C P 2D P, call: 2NT}
  - {hand: 43.9652.9732.874, auction: 2C P 2D P 2S P, call: P}
  - {hand: 743.K2.K7632.874, auction: 2C P 2D P 2S P, call: 4S}
  - {hand: 743.A2.K7632.874, auction: 2C P 2D P 2S P, call: 3S}
  - {hand: AKQJ85.A94.A85.2, auction: 2C P 2D P 2S P 2NT P, call: 3S}
  - {hand: 43.K652.K732.874, auction: 2C P 2D P 2S P 2NT P 3S P, call: 4S}
  - {hand: 843.962.Q732.874, auction: 2D P, call: 2H}
  - {hand: 84.AQJ62.Q732.87, auction: 2D P, call: 3H}
  - {hand: AKQJ85.AK4.AK5.2, auction: 2D P 2H P, call: 2S}
  - {hand: AKQJ85.AK4.AK5.2, auction: 2D P 3H P, call: 4H}
  - {hand: 843.962.Q732.874, auction: 2D P 2H P 2S P, call: 4S}

translate:
  fr:
    2♣ is eight playing tricks or strong and balanced, 2♦ forces to game, and 2♥ and 2♠ are weak.:
      2♣ montre huit levées de jeu ou une main régulière forte, 2♦ impose la manche, 2♥ et 2♠ sont faibles.
    Benjamin twos: Les deux Benjamin
    About eight playing tricks or more in some suit, or balanced and too strong for 2NT:
      Environ huit levées de jeu ou plus dans une couleur, ou une main régulière trop forte pour 2SA
    A force to game, with any shape: Forcing de manche, toute distribution
    Responding to Benjamin's 2♣: Réponses au 2♣ Benjamin
    A positive response, with five or more good {x}: Réponse positive, avec au moins cinq belles cartes à {x}
    A relay, with any strength: Relais, toutes forces
    Penalty: Punitif
    Waiting: Relais d'attente
    The rebid after Benjamin's 2♣: La redemande après le 2♣ Benjamin
    Normally balanced, {hcp} HCP: Main en principe régulière, {hcp} points H
    Six or more {M}, and nearly game in hand: Au moins six cartes à {M}, et presque la manche en main
    Five or more {x}, not forcing: Au moins cinq cartes à {x}, non forcing
    To play: Pour les jouer
    Takeout: Contre d'appel
    Benjamin's suit is known: La couleur du 2♣ Benjamin est connue
    A positive raise, usually with an ace: Soutien positif, en général avec un as
    A raise to game: Soutien à la manche
    Five or more {y}, and the values for game: Au moins cinq cartes à {y}, et de quoi jouer la manche
    Weak, keeping the bidding open: Faible, pour laisser reparler l'ouvreur
    No trick for partner: Pas de levée pour le partenaire
    Benjamin's suit meets a weak hand: Le 2♣ Benjamin face à une main faible
    Four or more {y}: Au moins quatre cartes à {y}
    Nothing to add, and not forcing: Rien à ajouter, non forcing
    Benjamin's suit is repeated: Le 2♣ Benjamin répète sa couleur
    Responding to Benjamin's 2♦: Réponses au 2♦ Benjamin
    A positive response, balanced: Réponse positive, main régulière
    Negative or waiting: Négatif, ou enchère d'attente
    The rebid after Benjamin's 2♦: La redemande après le 2♦ Benjamin
    Five or more {x}: Au moins cinq cartes à {x}
    Perhaps only four {M}, in a three-suited hand: Peut-être seulement quatre cartes à {M}, dans un tricolore
    No long suit: Pas de couleur longue
    Responder's second call after Benjamin's 2♦: La deuxième enchère du répondant après le 2♦ Benjamin
    Support for {x}, with some values: Soutien à {x}, avec un peu de jeu
    Support for {x}: Soutien à {x}
    Five or more {y}: Au moins cinq cartes à {y}
    No support, and no suit to show: Ni soutien ni couleur à montrer
    The rebid after a positive response to Benjamin: La redemande après une réponse positive au Benjamin
    Support for {y}: Soutien à {y}
    The points for a slam: Les points du chelem
