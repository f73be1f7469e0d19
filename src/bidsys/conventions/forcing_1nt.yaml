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

  # Opener counts on the least that 1NT shows.
  rebid_forces: hcp + partner.hcp.min >= game_total(NT)
  rebid_invites: hcp + partner.hcp.min >= game_total(NT) - 3

  # Responder invites when opener's ordinary maximum would be enough.
  worth_a_try: hcp + partner_mean(NT) >= game_total(NT) - 1.5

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
        when: 6+ M and suit_quality(M) >= 9 and own_points + partner.hcp.min >= game_total(M)
        says: To play
        agrees: M
      - call: 3y
        for: {y: [H, D, C]}
        when: y < M and 4+ y and rebid_forces
        says: Four or more {y}, forcing to game
        forcing: game
      - call: 2S
        when: M == H and 4+ spades and hcp + partner.hcp.min >= game_total(NT) - 2
        says: A reverse, with four or more spades
        forcing: round
        then:
          - call: 4M
            when: length(M) == 3
            says: To play
            agrees: M
          - call: 3NT
            when: game_sure
            says: To play
          - call: 2NT
            says: No game
      - call: 3M
        when: 6+ M and rebid_invites and not rebid_forces
        says: Six or more {M}, inviting game
        tags: [invitation]
      - call: 3NT
        when: rebid_forces
        says: To play
      - call: 2NT
        when: balanced and hcp + partner.hcp.min >= game_total(NT) - 2
        says: Balanced, inviting game
        tags: [invitation]
      - call: 2H
        when: M == S and 4+ hearts
        says: Four or more hearts
        tags: [forcing_1nt_rebid]
      - call: 2M
        when: 6+ M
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
      - call: 4M
        when: length(M) == 3 and strain == M
        says: To play
        agrees: M
      - call: 3M
        when: length(M) == 3 or strain == M and length(M) == 2 and worth_a_try
        says: Invites game in {M}
        tags: [invitation]
        agrees: M
      - call: 3y
        for: {y: strain}
        when: y != M and length(y) >= (4 if y == H else 5) and expected(y) >= game_total(H) - 2
        says: Invites game, with support for {y}
        tags: [invitation]
        agrees: y
      - call: 3y
        for: {y: [H, D, C]}
        when: unbid(y) and 6+ y and worth_a_try and call.jump == 1
        says: Invites game, with six or more {y}
        tags: [invitation]
      - call: 2NT
        when: worth_a_try
        says: Invites 3NT
        tags: [invitation]
      - call: P
        when: fit(M) >= 7 if strain == M else length(strain) >= 4 + (length(M) == 2 and strain in minors)
        says: Content with {strain}
      - call: cheapest y
        for: {y: [H, D, C]}
        when: >-
          unbid(y) and longest(y) and length(y) >= 5
          and (length(y) >= 6 or strain != M and length(M) <= 1 and (call.level == 2 or length(strain) <= 2))
        says: Long {y}, to play
        tags: [signoff]
      - call: 2M
        when: length(M) == 2
        says: A preference, with two {M}
      - call: P
        says: Content with {strain}

  - title: Responder has invited in notrump
    after: five_card_major:M forcing_1nt (P|X) forcing_1nt_rebid (P|X) invitation:2NT (P|X)
    priority: 1
    rules:
      - call: 4M
        when: 6+ M and expected(NT) >= game_total(NT) - 1
        says: To play
      - call: 3NT
        when: expected(NT) >= game_total(NT) - 0.5
        says: To play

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
    A preference, with two {M}: Préférence, avec deux cartes à {M}
    No game: Pas de manche
    # Titles of sections
    Forcing 1NT: 1SA forcing
    Opener's rebid after the forcing 1NT: La redemande après 1SA forcing
    Responder's rebid after the forcing 1NT: La deuxième enchère du répondant après 1SA forcing
    Responder has invited in notrump: Le répondant a proposé à sans-atout
