# yaml-language-server: $schema=../sheet.schema.json
# The ask for aces, and what follows the answer. The convention that includes this gives the answers, and
# defines gives_step(n) and partner_aces.
replaceable: [gives_step, asked_cards]

define:
  asked_cards: aces
  aces_shown(x): len([s for s in suits if s < x])     # the steps below five of a suit

  # The answer must not carry us past five of the trump suit with two aces missing.
  room_to_ask(x): aces >= (2 if x == C else 1 if x == D else 0)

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
      - call: 5NT
        when: aces + partner_aces == 4 and grand_values(trump)
        says: We have all the aces. Asks for kings
        tags: [blackwood_kings]
        artificial: true
        forcing: round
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

  - title: The asker chooses another contract
    after: blackwood_aces (P|X)
    reads_only: true
    rules:
      - call: any x
        for: {x: strains}
        when: we.named(x) or call.level >= 6
        says: To play
        tags: [signoff]

  - title: After the answer about kings
    after: blackwood_kings (P|X) bid (P|X)
    rules:
      - call: 7 trump
        when: >-
          kings == 4 or kings > 0 and 4 - kings in partner.kings
          or kings + partner.kings.min == 3 and has(king, trump) and slam_near(trump, -1.4)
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
