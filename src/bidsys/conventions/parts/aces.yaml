# yaml-language-server: $schema=../sheet.schema.json
# The ask for aces, and what follows the answer. The convention that includes this gives the answers, and
# defines gives_step(n) and partner_aces.
replaceable: [gives_step, asked_cards]

define:
  asked_cards: aces
  aces_shown(x): len([s for s in suits if s < x])     # the steps below five of a suit

  # The answer must not carry us past five of the trump suit with two aces missing.
  room_to_ask(x): aces >= (2 if x == C else 1 if x == D else 0)
  trump_king_likely: has(king, trump) or kings + partner.kings.min >= 3
  all_the_kings: kings == 4 or kings > 0 and 4 - kings in partner.kings

sections:
  - title: Blackwood
    if: may_ask
    rules:
      - call: 4NT
        for: {x: slam_suit}
        when: worth_asking(x) and room_to_ask(x)
        says: Blackwood, asking for aces with {x} as trumps
        tags: [blackwood]
        artificial: true
        agrees: x
        forcing: round

  - title: Blackwood where we would not have asked
    if: asking_position
    reads_only: true
    rules:
      - call: 4NT
        for: {x: slam_suit}
        says: Blackwood, asking for aces with {x} as trumps
        tags: [blackwood]
        artificial: true
        agrees: x
        forcing: round

  - title: An answer that shows a void
    after: blackwood (P|X)
    reads_only: true
    rules:
      - call: 5NT
        when: asked_cards % 2 == 0, shortest_length == 0
        says: An even number of aces, and a void
        tags: [blackwood_aces]
        artificial: true
        forcing: round
      - call: 6x
        for: {x: suits}
        when: x <= trump, asked_cards % 2 == 1, shortest_length == 0
        says: An odd number of aces, and a void
        tags: [blackwood_aces]
        artificial: true
        forcing: round if x != trump

  # The answers that are left keep their meaning. A double says that they have taken ours.
  - title: They overcall Blackwood
    after: blackwood (5C..5S)
    rules:
      - call: 5x
        for: {x: suits}
        when: gives_step(aces_shown(x) + 1)
        says: "Aces: {aces}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if x != trump
      - call: X
        when: gives_step(aces_shown(strain) + 1)
        says: "Aces: {aces}"
        tags: [blackwood_aces]
      - call: P
        says: "Aces: {aces}"
        tags: [blackwood_aces]

  - title: After the answer to Blackwood
    after: blackwood_aces (any)
    rules:
      - call: 7NT
        when: aces + partner_aces == 4, 3+ kings, hcp + partner.hcp.low >= 35, grand_sure(NT)
        says: To play
        tags: [signoff]
      - call: 5NT                    # with clubs as trumps, any king carries us past six
        when: >-
          aces + partner_aces == 4,
          grand_values(trump) or ours and trump in majors and chance(trump, 13) >= 0.3,
          trump != C or grand_values(NT) or grand_sure(C)
        says: We have all the aces. Asks for kings
        tags: [blackwood_kings]
        artificial: true
        forcing: round
      - call: 5 trump
        when: ours, aces + partner_aces == 3, chance(trump, 12) < 0.25
        says: An ace is missing, and the slam is against the odds
        tags: [signoff, blackwood_stop]
      - call: 6 trump
        when: aces + partner_aces >= 3
        says: To play
        tags: [signoff]
      - call: P
        when: not ours and doubled
        says: Two aces are missing. Defends
      - call: 5 trump
        says: Two aces are missing. To play
        tags: [signoff, blackwood_stop]
      - call: P
        when: ours and strain == trump
        says: Two aces are missing. To play
      - call: X
        says: Two aces are missing. Defends
        tags: [penalty]
      - call: 5M
        for: {M: [S, H]}
        when: not we.named(M)
        says: Two aces are missing. Asks partner to bid 5NT
        tags: [asks_for_5nt]
        artificial: true
        forcing: round
      - call: 6 trump
        when: ours
        says: To play
        tags: [signoff]

  - title: Stopping in 5NT
    after: asks_for_5nt (P|X)
    rules:
      - call: 5NT
        says: As asked
        tags: [signoff]

  - title: The asker chooses another contract
    after: blackwood_aces (P|X)
    reads_only: true
    rules:
      - call: any x
        for: {x: strains}
        when: we.named(x) or call.level >= 6
        says: To play
        tags: [signoff]
      - call: 5x
        for: {x: suits}
        when: cheapest(trump).level == 6
        says: Two aces are missing. Asks partner to bid 5NT
        tags: [asks_for_5nt]
        artificial: true
        forcing: round

  - title: After the answer about kings
    after: blackwood_kings (P|X) bid (P|X)
    rules:
      - call: 7NT
        when: all_the_kings, chance(NT, 13) >= chance(trump, 13) - 0.02
        says: To play
        tags: [signoff]
      - call: 7 trump
        when: all_the_kings and chance(trump, 13) >= 0.55 or trump_king_likely and grand_sure(trump)
        says: To play
        tags: [signoff]
      - call: 6 trump
        says: To play
        tags: [signoff]
      - call: P
        when: strain == trump
        says: A king is missing
      - call: 6NT
        says: To play
        tags: [signoff]

translate:
  fr:
    Blackwood, asking for aces with {x} as trumps: Blackwood, demande les as, atout {x}
    "Aces: {aces}": "As : {aces}"
    We have all the aces. Asks for kings: Nous avons tous les as. Demande les rois
    To play: Pour les jouer
    Two aces are missing. Defends: Il manque deux as. Choisit la défense
    Two aces are missing. To play: Il manque deux as. Arrêt
    A king is missing: Il manque un roi
    # Titles of sections
    Blackwood: Blackwood
    Blackwood where we would not have asked: Le Blackwood là où nous ne l'aurions pas posé
    They overcall Blackwood: Ils interviennent sur le Blackwood
    After the answer to Blackwood: Après la réponse au Blackwood
    The asker chooses another contract: Le demandeur choisit un autre contrat
    After the answer about kings: Après la réponse aux rois
    An answer that shows a void: Une réponse qui montre une chicane
    An even number of aces, and a void: Un nombre pair d'as, et une chicane
    An odd number of aces, and a void: Un nombre impair d'as, et une chicane
    Two aces are missing. Asks partner to bid 5NT: Il manque deux as. Demande au partenaire de dire 5SA
    Stopping in 5NT: S'arrêter à 5SA
    As asked: Rectification
    An ace is missing, and the slam is against the odds:
      Il manque un as, et le chelem a moins d'une chance sur deux
