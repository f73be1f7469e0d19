# yaml-language-server: $schema=sheet.schema.json
# The runout modelled on DONT. It finds four-four fits as well as long suits, and can stay in 1NT doubled.
format: 1
name: Notrump escape
game: bridge
kind: convention
says: When our 1NT is doubled, redouble shows one long suit, and a bid that suit and a higher one.
over: [notrump_opening]
needs: [notrump_opening]

define:
  # The longer the suit, the more points it takes to stay in notrump.
  outgunned: hcp + partner.hcp.mean < 19.5
  runs_to(x): longest(x) and (5 x and hcp + partner.hcp.mean < 21 or 6+ x and not game_possible or 7+ x)
  runs_with(x): 4 x and 4 longest_length and 4 second_length and outgunned

sections:
  # An artificial double threatens no penalty, so the system's own calls stay.
  - title: Escaping from 1NT doubled
    after: [notrump_opening:1NT (X showing natural), notrump_opening:1NT (P) P (X showing natural) P (P)]
    priority: 2                      # ahead of Stayman, transfers and what builds on them
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: 6+ M, longest(M), own_points + partner.hcp.low >= game_total(M) - 1
        says: To play, with six or more {M}
        tags: [signoff]
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: 5 M, 5+ second_length, game_sure
        says: Five {M} and another long suit, forcing to game
        tags: [runout_force]
        forcing: game
      - call: 3NT
        when: 7+ clubs or 7+ diamonds, game_possible
        says: To play, with a long minor
        tags: [signoff]
      - call: 2H
        when: 4-5 hearts, 4-5 spades, runs_to(H) or runs_to(S) or outgunned and clubs <= 3 and diamonds <= 3
        says: Weak, with both majors
        tags: [runout_majors]
      - call: 2S
        when: runs_to(S) or 6+ spades and longest(S)
        says: To play, with five or more spades
        tags: [signoff]
      - call: XX
        when: runs_to(C) or runs_to(D) or runs_to(H) or 6+ hearts
        says: Five or more clubs, diamonds or hearts. Asks for two clubs
        tags: [runout_one_suit]
        artificial: true
        forcing: round
      - call: 2m
        for: {m: [C, D]}
        when: runs_with(m)
        says: Weak, with four {m} and four cards in a higher suit
        tags: [runout_two_suits]
        alert: true
      - call: P
        says: To play, with fair values or no suit to run to

  - title: Opener waits for partner
    after: [notrump_opening:1NT (X showing natural) P (P), notrump_opening:1NT (P) P (X showing natural)]
    priority: 2
    rules:
      - call: P
        says: Leaves the decision to partner

  - title: Partner runs to one suit
    after: runout_one_suit (P)
    priority: 1
    rules:
      - call: 2C
        says: Pass, or bid your suit
        tags: [runout_relay]
        pass_or_correct: true

  - title: Partner runs to two suits
    after: runout_two_suits:m (P|X)
    priority: 1
    rules:
      - call: P
        when: 3+ m, 4+ m or any(length(s) <= 3 for s in suits if s > m)
        says: Three or more {m}
      - call: step 1
        says: Pass, or bid your other suit
        tags: [runout_relay]
        pass_or_correct: true

  - title: Naming the suit to run to
    after: runout_relay (P|X)
    priority: 1
    rules:
      - call: P
        when: longest(strain)
        says: The suit is {strain}
        agrees: strain
      - call: 2x
        for: {x: [D, H, S]}
        when: longest(x)
        says: The suit is {x}
        tags: [signoff]

  - title: Partner runs to the majors
    after: runout_majors (P|X)
    priority: 1
    rules:
      - call: 2S
        when: spades > hearts
        says: Prefers spades
        tags: [signoff]
      - call: P
        says: Prefers hearts

  - title: They bid over the escape
    after: runout_one_suit|runout_two_suits|runout_majors (bid)
    priority: 1
    rules:
      - call: 2M
        for: {M: majors}
        when: partner.just(runout_majors), 4+ M, not theirs(M)
        says: Four or more {M}
        agrees: M
      - call: P
        says: Leaves the decision to partner

  - title: Partner forces to game over the double
    after: runout_force:M (P|X)
    priority: 1
    rules:
      - call: 4M
        when: 3+ M
        says: Three or more {M}
        agrees: M
      - call: 3NT
        says: Only two {M}

examples:
  - {hand: 742.96.T8532.J73, auction: 1NT X, call: XX}
  - {hand: 742.T8532.96.J73, auction: 1NT X, call: XX}
  - {hand: T8532.742.96.J73, auction: 1NT X, call: 2S}
  - {hand: J742.96.T85.9732, auction: 1NT X, call: 2C}
  - {hand: J742.96.9732.T85, auction: 1NT P P X P P, call: 2D}
  - {hand: J742.9632.T85.97, auction: P P 1NT X, call: 2H}
  - {hand: J742.963.T85.972, auction: 1NT X, call: P}
  - {hand: KJ42.Q6.K853.972, auction: 1NT X, call: P}
  - {hand: KQJ742.6.K853.97, auction: 1NT X, call: 4S}
  - {hand: KQJ74.6.KJ853.97, auction: 1NT X, call: 3S}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT X 3S P, call: 4S}
  - {hand: AQ3.KJ5.A8532.Q9, auction: 1NT X P P, call: P}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT X XX P, call: 2C}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT X XX 2S, call: P}
  - {hand: 742.96.T8532.J73, auction: 1NT X XX P 2C X, call: 2D}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT X 2C X, call: P}
  - {hand: AQ3.KJ52.A832.Q9, auction: 1NT X 2C P, call: 2D}
  - {hand: J742.96.T85.9732, auction: 1NT X 2C P 2D X, call: 2S}
  - {hand: AQ32.KJ5.A83.Q97, auction: 1NT X 2H P, call: 2S}

translate:
  fr:
    When our 1NT is doubled, redouble shows one long suit, and a bid that suit and a higher one.:
      Sur notre 1SA contré, le surcontre montre une longue, et une couleur un bicolore avec une plus chère.
    To play, with six or more {M}: Pour les jouer, avec au moins six cartes à {M}
    Five {M} and another long suit, forcing to game: Cinq cartes à {M} et une autre longue, forcing de manche
    To play, with a long minor: Pour les jouer, avec une longue mineure
    Weak, with both majors: Faible, avec les deux majeures
    To play, with five or more spades: Pour les jouer, avec au moins cinq cartes à pique
    Five or more clubs, diamonds or hearts. Asks for two clubs:
      Au moins cinq cartes à trèfle, à carreau ou à cœur. Demande de dire 2♣
    Weak, with four {m} and four cards in a higher suit:
      Faible, avec quatre cartes à {m} et quatre dans une couleur plus chère
    To play, with fair values or no suit to run to: Pour les jouer, avec du jeu ou sans couleur de dégagement
    Leaves the decision to partner: Laisse la décision au partenaire
    Pass, or bid your suit: Passe ou corrige
    Pass, or bid your other suit: Passe ou corrige dans l'autre couleur
    Three or more {m}: Au moins trois cartes à {m}
    Three or more {M}: Au moins trois cartes à {M}
    Four or more {M}: Au moins quatre cartes à {M}
    Only two {M}: Deux cartes seulement à {M}
    The suit is {strain}: La couleur est {strain}
    The suit is {x}: La couleur est {x}
    Prefers spades: Préférence à pique
    Prefers hearts: Préférence à cœur
    # Titles of sections
    Escaping from 1NT doubled: Se dégager de 1SA contré
    Opener waits for partner: L'ouvreur s'en remet au partenaire
    Partner runs to one suit: Le partenaire se dégage avec un unicolore
    Partner runs to two suits: Le partenaire se dégage avec un bicolore
    Naming the suit to run to: Nommer la couleur de dégagement
    Partner runs to the majors: Le partenaire se dégage avec les majeures
    They bid over the escape: Ils enchérissent sur le dégagement
    Partner forces to game over the double: Le partenaire impose la manche sur le contre
