# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Forcing 1NT
game: bridge
kind: convention
says: Over a five-card major, an unpassed hand's 1NT is forcing, and may be anything short of an opening.
over: [five_card_major]
needs: [five_card_major]

options:
  minimum:
    default: 6
    says: The fewest HCP for the forcing 1NT

replaceable: [suits_forcing_1nt]

define:
  # A new suit at the two level is left to the hands that can insist on game.
  suits_forcing_1nt(M): >-
    raise_points(M) + 13 < game_total(M) if length(M) == 3
    else hcp < 12 or own_points + partner.own_points.low < game_total(M)
  three_card_invitation(M): length(M) == 3 and raise_points(M) + 15 >= game_total(M)

  # Opener counts on the least that 1NT shows, and a long suit or a second one is worth a point.
  opposite_least: hcp + partner.hcp.min
  rebid_forces: >-
    opposite_least >= game_total(NT)
    or opposite_least >= game_total(NT) - 1 and longest_length + second_length >= 10
  rebid_invites(M): >-
    opposite_least >= game_total(NT) - 3
    or opposite_least >= game_total(NT) - 5 and 7+ playing_tricks and 9+ suit_quality(M)
    or 7+ M and 7.5+ playing_tricks

  # Responder invites when opener's ordinary maximum would be enough.
  worth_a_try: >-
    hcp + partner_mean(NT) >= game_total(NT) - 1.5 or 11+ hcp and hcp + partner_high(NT) >= game_total(NT)
  enough_for_game: hcp + partner_mean(NT) >= game_total(NT) - 0.5

sections:
  # Over a double or an overcall, 1NT keeps the meaning that the system gives it.
  - title: Forcing 1NT
    after: five_card_major:M
    if: not passed_hand
    priority: 1
    rules:
      - call: 1NT
        when: >-
          hcp >= minimum, M == S or spades <= 3, length(M) <= 2 or three_card_invitation(M),
          suits_forcing_1nt(M)
        says: Forcing, with less than an opening
        tags: [forcing_1nt, notrump_response]
        artificial: true
        forcing: round

  - title: Opener's rebid after the forcing 1NT
    after: five_card_major:M forcing_1nt (P|X)
    priority: 1
    rules:
      - call: 4M
        when: >-
          6+ M, second_length <= 3 or 7+ M,
          9+ suit_quality(M) and own_points + partner.hcp.min >= game_total(M)
          or rebid_forces and not semi_balanced
        says: To play
        agrees: M
      - call: 3y
        for: {y: [H, D, C]}
        when: y < M, 4+ y, rebid_forces
        says: Four or more {y}, forcing to game
        tags: [forcing_1nt_jump]
        forcing: game
      - call: 2S
        when: M == H, 4+ spades, opposite_least >= game_total(NT) - 3
        says: A reverse, with four or more spades
        tags: [forcing_1nt_reverse]
        forcing: round
      - call: 3NT
        when: rebid_forces, not balanced or opposite_least > game_total(NT)
        says: To play
      - call: 2H
        when: M == S, 4+ hearts, spades <= 6
        says: Four or more hearts
        tags: [forcing_1nt_rebid]
      - call: 3M
        when: 6+ M, second_length <= 4, rebid_invites(M)
        says: Six or more {M}, inviting game
        tags: [invitation]
      - call: 2NT
        when: balanced, opposite_least >= game_total(NT) - 2
        says: Balanced, inviting game
        tags: [invitation, forcing_1nt_strong]
      - call: 2M
        when: 6+ M, second_length <= 4 or 5+ spades and M == H
        says: Six or more {M}, not strong
        tags: [forcing_1nt_rebid]
      - call: 2D
        when: diamonds > clubs or 4+ diamonds
        says: The longer minor, perhaps only three diamonds
        tags: [forcing_1nt_rebid]
      - call: 2C
        says: The longer minor, perhaps only three clubs, or two with four spades and five hearts
        tags: [forcing_1nt_rebid]

  - title: Responder's rebid after the forcing 1NT
    after: five_card_major:M forcing_1nt (P|X) forcing_1nt_rebid:2C..2S (P|X)
    priority: 1
    rules:
      - call: 4H
        when: M == S, strain == H, 4+ hearts, raise_points(H) + partner_low(H) > game_total(H)
        says: To play
        agrees: H
      - call: 4M
        when: 3 M, strain == M
        says: To play
        agrees: M
      - call: 3M
        when: 3 M or strain == M and 2 M and worth_a_try
        says: Invites game in {M}
        tags: [invitation]
        agrees: M
      - call: 3y
        for: {y: strain}
        when: y != M, 8+ hcp, length(y) >= (4 if y == H else 5), expected(y) >= game_total(H) - 2
        says: Invites game, with support for {y}
        tags: [invitation]
        agrees: y
      - call: 3y
        for: {y: [H, D, C]}
        when: unbid(y), 6+ y, worth_a_try, call.jump == 1
        says: Invites game, with six or more {y}
        tags: [invitation]
      - call: 2NT
        when: worth_a_try
        says: Invites 3NT
        tags: [invitation]
      - call: 2H
        when: unbid(H), 6+ hearts or 5 hearts and 0-1 M and 2+ honours(H) and length(strain) <= 4
        says: Long hearts, to play
        tags: [signoff]
      - call: P
        when: >-
          fit(M) >= 7 if strain == M
          else 5+ length(strain) or 4 length(strain) and (strain == H or length(M) <= 1)
        says: Content with {strain}
      - call: cheapest y
        for: {y: [H, D, C]}
        when: >-
          unbid(y), longest(y),
          length(y) >= (7 if strain == M else 6) and (call.level == 2 or 0-1 M and 2+ honours(y) or 7+ y)
          or 5+ y and strain != M and 0-1 M and (call.level == 2 or length(strain) <= 2 and 6+ y)
          or 6 y and 0 M
        says: Long {y}, to play
        tags: [signoff]
      - call: 2M
        when: 2 M or 1 M and length(strain) <= 2
        says: A preference, usually with two {M}
        tags: [forcing_1nt_preference]
      - call: P
        says: Content with {strain}

  - title: Opener hears a preference after the forcing 1NT
    after: five_card_major:M forcing_1nt (P|X) forcing_1nt_rebid:2y (P|X) forcing_1nt_preference (P|X)
    priority: 1
    rules:
      - call: P
        when: own_points + partner_high(NT) <= game_total(M) or hcp + partner_high(NT) < game_total(NT) - 1
        says: No game
      - call: 3M
        when: 6+ M
        says: Six or more {M}, inviting game
        tags: [invitation]
        agrees: M
      - call: 3y
        when: 5+ y
        says: Invites game, with five or more {y}
        tags: [invitation]
      - call: 2NT
        says: Invites 3NT
        tags: [invitation]

  - title: Responder has invited in notrump
    after: five_card_major:M forcing_1nt (P|X) forcing_1nt_rebid:2C..2S (P|X) invitation:2NT (P|X)
    priority: 1
    rules:
      - call: 4M
        when: >-
          6+ M, not semi_balanced or 9+ suit_quality(M),
          expected(NT) >= game_total(NT) - 1 or 7+ M and 7+ playing_tricks
        says: To play
      - call: 4H
        when: M == S, 5+ hearts, enough_for_game
        says: Five hearts too, offering a choice of games
      - call: 3NT
        when: enough_for_game
        says: To play
      - call: 3M
        when: 6+ M, not semi_balanced
        says: Long {M}, to play
        tags: [signoff]
      - call: 3y
        for: {y: me.last_suit}
        when: 5+ y
        says: Long {y}, to play
        tags: [signoff]
      - call: P
        says: No game

  - title: Opener has shown strength after the forcing 1NT
    after: five_card_major:M forcing_1nt (P|X) forcing_1nt_strong|forcing_1nt_reverse|forcing_1nt_jump (P|X)
    priority: 1
    rules:
      - call: 4H
        when: M == S, strain == H and 4+ hearts or strain == NT and 6+ hearts and enough_for_game
        says: To play
        agrees: H
      - call: 4M
        when: 3 M
        says: To play
        agrees: M
      - call: 3H
        when: M == S, game_forced, 6+ hearts or 5 hearts and 0-1 M
        says: Five or more hearts
      - call: 3M
        when: game_forced, 2 M, not all(guard(s) for s in suits if unbid(s))
        says: A preference, usually with two {M}
      - call: 4m
        for: {m: minors}
        when: game_forced, strain == m, 5+ m or 4 m and 0-1 M, slam_chance(m)
        says: Support for {m}, with a slam in mind
        agrees: m
      - call: 3NT
        when: game_forced or enough_for_game or any(6+ m and 3 top_honours(m) for m in minors)
        says: To play
      - call: 3y
        for: {y: [H, D, C]}
        when: not game_forced, unbid(y), 6+ y
        says: Long {y}, to play
        tags: [signoff]
      - call: 3M
        when: strain == S, 2 M
        says: A preference, usually with two {M}
        tags: [weak]
      - call: 2NT
        says: No game
        tags: [weak]
      - call: P
        says: No game

examples:
  - {hand: 84.K962.AQ72.Q85, auction: 1S P, call: 1NT}
  - {hand: K84.A962.K972.J5, auction: 1S P, call: 1NT}
  - {hand: AQ963.K72.KJ2.74, auction: 1S P 1NT P, call: 2D}
  - {hand: AQ96.KQJ72.J2.74, auction: 1H P 1NT P, call: 2C}
  - {hand: AQ9632.K72.KJ2.7, auction: 1S P 1NT X, call: 2S}
  - {hand: AQJ63.AK2.K32.74, auction: 1S P 1NT P, call: 2NT}
  - {hand: K84.A962.K972.J5, auction: 1S P 1NT P 2C P, call: 3S}
  - {hand: 84.K962.AQ72.Q85, auction: 1S P 1NT P 2C P, call: 2NT}
  - {hand: 84.K962.QJ72.J85, auction: 1S P 1NT P 2C P, call: 2S}
  - {hand: 8.KQ9632.J72.J85, auction: 1S P 1NT P 2C P, call: 2H}
  - {hand: A4.QJ6.7642.A963, auction: 1S P 1NT P 2S P, call: 3S}
  - {hand: K4.QJ62.A7642.J3, auction: 1S P 1NT P 2H P, call: 3H}
  - {hand: AQ963.K7.AKJ2.74, auction: 1S P 1NT P 2D P 2S P, call: 2NT}
  - {hand: AJ9532.KT5.J32.Q, auction: 1S P 1NT P 2S P 2NT P, call: 3S}
  - {hand: 8.J96.QJ9762.Q85, auction: 1S P 1NT P 2NT P, call: 3D}
  - {hand: 84.K962.J72.QJ85, auction: 1S P 1NT P 3H P, call: 4H}

translate:
  fr:
    Over a five-card major, an unpassed hand's 1NT is forcing, and may be anything short of an opening.:
      Sur une majeure cinquième, sauf après passe, 1SA est forcing, avec toute main inférieure à l'ouverture.
    The fewest HCP for the forcing 1NT: Le minimum de points H pour le 1SA forcing
    Forcing, with less than an opening: Forcing, avec moins que l'ouverture
    Four or more {y}, forcing to game: Au moins quatre cartes à {y}, forcing de manche
    A reverse, with four or more spades: Bicolore cher, avec au moins quatre cartes à pique
    Six or more {M}, inviting game: Au moins six cartes à {M}, proposition de manche
    To play: Pour les jouer
    Balanced, inviting game: Main régulière, proposition de manche
    Four or more hearts: Au moins quatre cartes à cœur
    Six or more {M}, not strong: Au moins six cartes à {M}, sans plus
    The longer minor, perhaps only three diamonds: La meilleure mineure, parfois trois cartes à carreau
    The longer minor, perhaps only three clubs, or two with four spades and five hearts:
      La meilleure mineure, parfois trois cartes à trèfle, ou deux avec quatre piques et cinq cœurs
    Invites game in {M}: Proposition de manche à {M}
    Invites game, with support for {y}: Proposition de manche, avec un soutien à {y}
    Invites game, with six or more {y}: Proposition de manche, avec au moins six cartes à {y}
    Invites 3NT: Proposition de 3SA
    Content with {strain}: Se contente de {strain}
    Long {y}, to play: Longue à {y}, pour les jouer
    No game: Pas de manche
    A preference, usually with two {M}: Préférence, en principe avec deux cartes à {M}
    Five hearts too, offering a choice of games: Cinq cartes à cœur aussi, au choix de la manche
    Five or more hearts: Au moins cinq cartes à cœur
    Invites game, with five or more {y}: Proposition de manche, avec au moins cinq cartes à {y}
    Long hearts, to play: Longue à cœur, pour les jouer
    Support for {m}, with a slam in mind: Soutien à {m}, espoir de chelem
    Long {M}, to play: Longue à {M}, pour les jouer
    # Titles of sections
    Forcing 1NT: 1SA forcing
    Opener's rebid after the forcing 1NT: La redemande après 1SA forcing
    Responder's rebid after the forcing 1NT: La deuxième enchère du répondant après 1SA forcing
    Responder has invited in notrump: Le répondant a proposé à sans-atout
    Opener has shown strength after the forcing 1NT: L'ouvreur s'est montré fort après 1SA forcing
    Opener hears a preference after the forcing 1NT: L'ouvreur entend une préférence après 1SA forcing
