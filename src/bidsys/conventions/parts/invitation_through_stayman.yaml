# yaml-language-server: $schema=../sheet.schema.json
# Where 2NT is a transfer, a hand that invites 3NT bids Stayman first, with a major or without.
define:
  invites: game_possible and not game_sure
  accepts: hcp >= me.hcp.max or hcp > me.hcp.min and own_points + partner.hcp.mean >= game_total(NT)

sections:
  - title: Inviting through Stayman
    after: notrump_opening:1NT (P)
    rules:
      - call: 3NT
        when: invites, spades <= 3, hearts <= 3, own_points + partner.hcp.low >= game_total(NT)
        says: To play
      - call: 2C
        when: invites, spades <= 4, hearts <= 4
        says: Stayman, which may be an invitation without a major
        tags: [stayman]
        artificial: true
        forcing: round

  # 2NT no longer promises the other major, so 2♠ does.
  - title: Inviting with four spades
    after: notrump_opening:1NT (P) stayman (P|X) stayman_major:2H (P|X)
    priority: 1
    rules:
      - call: 2S
        when: invites, 4 spades, hearts <= 3
        says: Invites game, with four spades
        tags: [spade_invitation]

  - title: Inviting without a major
    after: notrump_opening:1NT (P) stayman (P|X) stayman_major|stayman_denial (P|X)
    priority: 1
    rules:
      - call: 2NT
        when: invites, spades <= 3, hearts <= 3
        says: Invites game
        tags: [invitation]

  - title: Partner invites with four spades
    after: spade_invitation (P|X)
    priority: 1
    rules:
      - call: 4S
        when: 4+ spades, hcp > me.hcp.min
        says: Accepts, with four spades
        agrees: S
      - call: P
        when: 4+ spades
        says: Declines, with four spades
      - call: 3NT
        when: accepts
        says: Accepts, without four spades
      - call: 2NT
        says: Declines, without four spades
        tags: [signoff]

  - title: Partner has declined, without four spades
    after: spade_invitation (P|X) 2NT (P|X)
    priority: 1
    rules:
      - call: 3m
        for: {m: minors}
        when: 6+ m
        says: To play
        tags: [signoff]

translate:
  fr:
    Stayman, which may be an invitation without a major:
      Stayman, éventuellement une proposition de manche sans majeure
    Invites game, with four spades: Proposition de manche, avec quatre cartes à pique
    To play: Pour les jouer
    Invites game: Proposition de manche
    Accepts, with four spades: Accepte, avec quatre cartes à pique
    Declines, with four spades: Refuse, avec quatre cartes à pique
    Accepts, without four spades: Accepte, sans quatre cartes à pique
    Declines, without four spades: Refuse, sans quatre cartes à pique
    # Titles of sections
    Inviting through Stayman: Proposer la manche en passant par le Stayman
    Inviting with four spades: Proposer la manche avec quatre piques
    Partner has declined, without four spades: Le partenaire a refusé, sans quatre piques
    Inviting without a major: Proposer la manche sans majeure
    Partner invites with four spades: Le partenaire propose la manche avec quatre piques
