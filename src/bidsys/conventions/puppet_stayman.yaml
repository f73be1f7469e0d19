# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Puppet Stayman
game: bridge
kind: convention
says: Over 2NT, 3♣ asks for a five-card major, and then finds a four-four fit with opener as declarer.
over: [notrump]
needs: [notrump]
replaces: [baron]

sections:
  - title: Puppet Stayman
    after: notrump:2NT (P|X)
    if: we.opened or not doubled
    priority: 1
    rules:
      - call: 3C
        when: >-
          expected(NT) >= game_total(NT) - 0.6 and hearts <= 4 and spades <= 4
          and any(length(M) == 4 or length(M) == 3 and partner.length(M).max >= 5 and pattern != 4333
                  for M in majors if not they.named(M))
        says: Puppet Stayman, asking for a major of five or four cards
        tags: [puppet]
        artificial: true
        forcing: game

  - title: Answering Puppet Stayman
    after: puppet (P|X)
    priority: 1
    rules:
      - call: 3M
        for: {M: majors}
        when: 5+ M
        says: Five {M}
        tags: [puppet_five]
      - call: 3D
        when: 4 hearts or 4 spades
        says: One four-card major, or both
        tags: [puppet_four]
        artificial: true
        forcing: round
      - call: 3NT
        says: No major of four cards or more

  - title: They overcall Puppet Stayman
    after: puppet (3D..3S)
    rules:
      - call: 3M
        for: {M: majors}
        when: not they.named(M) and 5+ M
        says: Five {M}
        tags: [puppet_five]
      - call: P
        says: Leaves the decision to partner

  - title: Opener has a five-card major
    after: puppet_five:M (P|X)
    when: not slam_possible
    rules:
      - call: 4M
        when: 3+ M
        says: To play, with eight or more {M} between us
        agrees: M
      - call: 3NT
        says: To play

  # Responder bids the major that is not held, so that opener will declare.
  - title: Opener has a four-card major
    after: puppet_four (P|X)
    priority: 1
    rules:
      - call: 4D
        when: 4 hearts and 4 spades
        says: Both majors
        tags: [puppet_choice]
        artificial: true
        forcing: round
      - call: 3H
        when: 4 spades
        says: Four spades
        tags: [puppet_choice]
        artificial: true
        forcing: round
      - call: 3S
        when: 4 hearts
        says: Four hearts
        tags: [puppet_choice]
        artificial: true
        forcing: round
      - call: 3NT
        when: not slam_possible
        says: To play

  - title: Opener chooses the game
    after: puppet_choice (P|X)
    priority: 1
    rules:
      - call: 4M
        for: {M: majors}
        when: length(M) + partner.length(M).min >= 8
        says: To play, with eight or more {M} between us
        agrees: M
      - call: 3NT
        says: To play

examples:
  - {hand: K843.Q96.T432.98, auction: 2NT P, call: 3C}
  - {hand: AQJ52.AK8.KQ3.Q7, auction: 2NT P 3C P, call: 3S}
  - {hand: AQJ2.AK8.KQ32.Q7, auction: 2NT P 3C X, call: 3D}
  - {hand: AQJ.AK8.KQ32.Q72, auction: 2NT P 3C P, call: 3NT}
  - {hand: K843.Q96.T432.98, auction: 2NT P 3C P 3D P, call: 3H}
  - {hand: K843.Q964.T32.98, auction: 2NT P 3C P 3D P, call: 4D}
  - {hand: K843.Q96.T432.98, auction: 2NT P 3C P 3H P, call: 4H}
  - {hand: AQJ2.AK8.KQ32.Q7, auction: 2NT P 3C P 3D P 3H P, call: 4S}
  - {hand: AQJ2.AK8.KQ32.Q7, auction: 2NT P 3C P 3D P 3S P, call: 3NT}

translate:
  fr:
    Over 2NT, 3♣ asks for a five-card major, and then finds a four-four fit with opener as declarer.:
      Sur 2SA, 3♣ demande une majeure cinquième, puis trouve le fit 4-4 en faisant jouer l'ouvreur.
    Puppet Stayman, asking for a major of five or four cards:
      Puppet Stayman, demande une majeure cinquième ou quatrième
    Five {M}: Cinq cartes à {M}
    One four-card major, or both: Une majeure quatrième, ou les deux
    No major of four cards or more: Pas de majeure quatrième ni cinquième
    Leaves the decision to partner: Laisse la décision au partenaire
    To play, with eight or more {M} between us: Pour les jouer, avec au moins huit cartes à {M} dans la ligne
    To play: Pour les jouer
    Both majors: Les deux majeures
    Four spades: Quatre cartes à pique
    Four hearts: Quatre cartes à cœur
    # Titles of sections
    Puppet Stayman: Puppet Stayman
    Answering Puppet Stayman: Réponses au Puppet Stayman
    They overcall Puppet Stayman: Ils interviennent sur le Puppet Stayman
    Opener has a five-card major: L'ouvreur a une majeure cinquième
    Opener has a four-card major: L'ouvreur a une majeure quatrième
    Opener chooses the game: L'ouvreur choisit la manche
