# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Jacoby transfers
game: bridge
kind: convention
says: Over notrump, diamonds show hearts and hearts show spades, so that the strong hand declares.
over: [notrump]

options:
  minor_relay:
    default: true
    says: 2♠ makes opener bid 3♣, for a weak hand with a six-card minor
  with_slam_values:
    default: true
    says: A one-suited hand transfers even when a slam is in sight
  super_accept:
    default: false
    says: Opener jumps with a maximum and four trumps

define:
  transfers(M): >-
    length(M) >= 5 and not they.named(M) and (with_slam_values or not slam_possible or second_length >= 4)

sections:
  - title: Transfers
    after: [notrump, notrump (X)]
    rules:
      - call: cheapest H
        up_to: 4H
        when: transfers(S) and spades >= hearts
        says: A transfer, with five or more spades
        tags: [transfer]
        artificial: true
        forcing: round
      - call: cheapest D
        up_to: 4D
        when: transfers(H)
        says: A transfer, with five or more hearts
        tags: [transfer]
        artificial: true
        forcing: round
      - call: 2S
        when: >-
          minor_relay and (clubs >= 6 or diamonds >= 6) and not game_possible
          and (hcp + partner.hcp.high <= 23 or all(top_honours(m) <= 1 for m in minors))
        says: A weak hand, with six or more cards in a minor
        tags: [minor_relay]
        artificial: true
        forcing: round

  - title: Completing the relay
    after: minor_relay (P|X)
    rules:
      - call: 3C
        says: As asked

  - title: Choosing the minor
    after: minor_relay (P|X) 3C|P (P|X)
    rules:
      - call: 3D
        when: diamonds > clubs
        says: Six or more diamonds, to play
        tags: [signoff]
      - call: 3C
        says: Six or more clubs
        tags: [signoff]
      - call: P
        says: Six or more clubs

  - title: Completing the transfer
    after: [transfer, transfer (X)]
    for: {M: H if strain == D else S}
    rules:
      - call: 3M
        when: super_accept and level == 2 and 4+ M and hcp >= me.hcp.max
        says: A maximum, with four or more {M}
        tags: [invitation]
        agrees: M
      - call: XX
        when: length(strain) >= 4 and honours(strain) >= 3 and length(M) == 2
        says: Good {strain}, offering to play there
      - call: P
        when: doubled and length(M) == 2
        says: Only two {M}
      - call: cheapest M
        says: As asked
        tags: [transfer_completed]

  - title: Other ways to break the transfer
    after: [transfer, transfer (X)]
    for: {M: H if strain == D else S}
    reads_only: true
    rules:
      - call: any bid
        for: {bid: strains}
        up_to: 4M
        when: bid != M, call != 3NT, 4+ M
        says: Breaks the transfer, with four or more {M}
        artificial: true
        agrees: M
        forcing: round
      - call: any M
        up_to: 4M
        when: 4+ M
        says: Breaks the transfer, with four or more {M}
        agrees: M

  - title: They overcall the transfer
    after: transfer:x (2H..3H)
    for: {M: H if x == D else S}
    rules:
      - call: cheapest M
        up_to: 3S
        when: length(M) >= 1 + call.level and not they.named(M)
        says: Good support for {M}
        agrees: M

  - title: The doubled transfer comes back
    after: transfer:x (X) P|XX
    for: {M: H if x == D else S}
    rules:
      - call: game M
        when: 6+ M and game_sure
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - call: 3NT
        when: game_sure
        says: To play
      - call: cheapest M
        says: No game
        tags: [signoff]

  - title: After the transfer
    after: transfer_completed:M (P|X)
    rules:
      - call: any y
        for: {y: [S, H, D, C]}
        up_to: 4D
        when: >-
          call.jump == 0 if with_slam_values else call.jump == 1 and level == 2,
          not they.named(y), 4+ y, slam_possible
        says: A second suit, {y}, with a slam in mind
        forcing: game
      - call: 6M
        when: with_slam_values and 6+ M and 1+ aces and slam_sure(M)
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - call: 6NT
        when: with_slam_values and hcp + partner.hcp.low >= slam_total(NT)
        says: To play
        tags: [signoff]
      - call: 4NT
        when: with_slam_values and slam_possible
        says: Invites a slam, with five or more {M}
        tags: [slam_invitation]
      - call: game M
        when: 6+ M and not slam_possible and (game_sure or at_least(M) >= game_total(M))
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - call: 3M
        when: 6+ M and not slam_possible and at_most(M) >= game_total(M)
        says: Invites game, with six or more {M}
        tags: [invitation]
        agrees: M
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: >-
          (call < 3NT or y in majors) and not they.named(y) and length(y) >= 4
          and (game_sure or 5+ y and own_points + partner.hcp.low >= game_total(NT)) and not slam_possible
          and (y in majors or shortest_length <= 1 or hcp + partner.hcp.low >= 28 or not with_slam_values)
        says: A second suit, {y}, and the values for game
        forcing: game if call < 3NT
      - call: 3NT
        when: >-
          (game_sure or level == 3 and hcp + partner.hcp.mean >= game_total(NT) - 0.6) and not slam_possible
        says: Five {M}, offering a choice of games
      - call: 2NT
        when: game_possible and not slam_possible
        says: Invites game, with five {M}
        tags: [invitation]
      - call: P
        when: not slam_possible
        says: No game

examples:
  - {hand: 7.AJT964.862.J65, auction: 1NT P, call: 2D}
  - {hand: KJ874.983.JT7.84, auction: 1NT X, call: 2H}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT P 2H P, call: 2S}
  - {hand: KJ874.983.JT7.84, auction: 1NT P 2H P 2S P, call: P}
  - {hand: KJ874.K83.AT7.84, auction: 1NT P 2H P 2S P, call: 3NT}
  - {hand: AQ3.KJ52.A8.Q972, auction: 1NT P 2H P 2S P 3NT P, call: 4S}
  - {hand: 87.983.QJT742.84, auction: 1NT P, call: 2S}
  - {hand: 87.983.QJT742.84, auction: 1NT P 2S P 3C P, call: 3D}

translate:
  fr:
    Over notrump, diamonds show hearts and hearts show spades, so that the strong hand declares.:
      Sur sans-atout, carreau montre les cœurs et cœur les piques, pour faire jouer la main forte.
    2♠ makes opener bid 3♣, for a weak hand with a six-card minor:
      2♠ impose 3♣ à l'ouvreur, avec une main faible et une mineure sixième
    A one-suited hand transfers even when a slam is in sight:
      Un unicolore passe par le Texas même avec un espoir de chelem
    A transfer, with five or more spades: Texas, au moins cinq cartes à pique
    A transfer, with five or more hearts: Texas, au moins cinq cartes à cœur
    A weak hand, with six or more cards in a minor: Main faible, avec une mineure au moins sixième
    As asked: Rectification
    Six or more diamonds, to play: Au moins six cartes à carreau, pour les jouer
    Six or more clubs: Au moins six cartes à trèfle
    A second suit, {y}, with a slam in mind: Deuxième couleur à {y}, espoir de chelem
    To play, with six or more {M}: Pour les jouer, avec au moins six cartes à {M}
    Invites game, with six or more {M}: Proposition de manche, avec au moins six cartes à {M}
    A second suit, {y}, and the values for game: Deuxième couleur à {y}, et de quoi jouer la manche
    Five {M}, offering a choice of games: Cinq cartes à {M}, laisse le choix de la manche
    Invites game, with five {M}: Proposition de manche, avec cinq cartes à {M}
    Opener jumps with a maximum and four trumps: L'ouvreur saute s'il est maximum avec quatre atouts
    A maximum, with four or more {M}: Maximum, avec au moins quatre cartes à {M}
    Good {strain}, offering to play there: Belle couleur à {strain}, propose d'y jouer
    Only two {M}: Deux cartes seulement à {M}
    Good support for {M}: Bon soutien à {M}
    To play: Pour les jouer
    Invites a slam, with five or more {M}: Proposition de chelem, avec au moins cinq cartes à {M}
    No game: Pas de manche
    # Titles of sections
    Transfers: Les Texas
    Completing the relay: Rectifier le relais
    Choosing the minor: Choisir la mineure
    Completing the transfer: Rectifier le Texas
    They overcall the transfer: Ils interviennent sur le Texas
    The doubled transfer comes back: Le Texas contré revient au répondant
    After the transfer: Après le Texas
    Other ways to break the transfer: Autres façons de ne pas rectifier le Texas
    Breaks the transfer, with four or more {M}: Ne rectifie pas le Texas, avec au moins quatre cartes à {M}
