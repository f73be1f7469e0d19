# yaml-language-server: $schema=../../../systems/sheet.schema.json
format: 1
name: Blackwood
game: bridge
kind: convention
says: With a suit agreed or just bid, 4NT asks for aces, and 5NT then asks for kings.

define:
  slam_suit: trump if trump else partner.last_suit

  # Partner has bid the suit or shown its control, or is strong enough to have it.
  controlled(x): >-
    second_round_control(x) or partner.named(x) or partner.second_round_control(x) or partner_low(NT) >= 16

  # The answer must not carry us past five of the trump suit with two aces missing.
  room_to_ask(x): aces >= (2 if x == C else 1 if x == D else 0)

  # The number of aces that five of a suit shows: none in clubs, up to three in spades.
  aces_shown(x): len([s for s in suits if s < x])

  # An answer of "none or four" is four only if we hold none. Of any other doubt, believe the worst.
  partner_aces: 4 if aces == 0 and 4 in partner.aces else partner.aces.min

  asking_position: >-
    slam_suit and slam_suit != NT and partner.last_bid.strain != NT and not we.said(blackwood)

  # The first bid describes, and a notrump opener leaves the asking to partner.
  may_ask: >-
    asking_position and me.acted and not me.said(notrump) and not we.said(control) and not we.said(signoff)

sections:
  - title: Blackwood
    if: may_ask and me.hcp.max + partner_mean(NT) >= 26
    rules:
      - call: 4NT
        for: {x: slam_suit}
        when: >-
          has_fit(x) and assured(x) >= slam_total(x) and hcp + partner_mean(NT) >= 26
          and shortest_length >= 1 and room_to_ask(x) and all(controlled(s) for s in suits if s != x)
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

  - title: Answering Blackwood
    after: blackwood (P|X)
    rules:
      - call: step n + 1
        for: {n: [0, 1, 2, 3]}
        when: aces % 4 == n
        says: "Aces: {aces}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if call.strain != trump

  # The answers that are left keep their meaning. A double says that they have taken ours.
  - title: They overcall Blackwood
    after: blackwood (5C..5S)
    rules:
      - call: 5x
        for: {x: suits}
        when: aces % 4 == aces_shown(x)
        says: "Aces: {aces}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if x != trump
      - call: X
        when: aces % 4 == aces_shown(strain)
        says: "Aces: {aces}"
        tags: [blackwood_aces]
      - call: P
        says: "Aces: {aces}"
        tags: [blackwood_aces]

  - title: After the answer to Blackwood
    after: blackwood_aces (any)
    rules:
      - call: 5NT
        when: aces + partner_aces == 4 and assured(trump) >= grand_total(trump)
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
        tags: [signoff]
      - call: P
        when: ours and strain == trump
        says: Two aces are missing. To play
      - call: X
        says: Two aces are missing. Defends
        tags: [penalty]

  - title: Answering the ask for kings
    after: blackwood_kings (P|X)
    rules:
      - call: step n + 1
        for: {n: [0, 1, 2, 3]}
        when: kings % 4 == n
        says: "Kings: {kings}"
        artificial: true
        forcing: round if call.strain != trump
        then:
          - call: 7 trump
            when: kings == 4 or kings > 0 and 4 - kings in partner.kings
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

examples:
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P, call: 4NT}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT P, call: 5H}
  - {hand: K874.QJ95.KQ43.6, auction: 1S P 3S P 4NT X, call: 5C}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5D P, call: 6S}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P, call: 5S}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT 5D, call: 5H}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT 5H, call: X}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT 5H X P, call: 6S}
  - {hand: AKJ65.K4.Q73.972, auction: 1S P 4NT P, call: 5D}

translate:
  fr:
    With a suit agreed or just bid, 4NT asks for aces, and 5NT then asks for kings.:
      Sur une couleur agréée ou qui vient d'être nommée, 4SA demande les as, puis 5SA les rois.
    Blackwood, asking for aces with {x} as trumps: Blackwood, demande les as, atout {x}
    "Aces: {aces}": "As : {aces}"
    We have all the aces. Asks for kings: Nous avons tous les as. Demande les rois
    To play: Pour les jouer
    Two aces are missing. Defends: Il manque deux as. Choisit la défense
    Two aces are missing. To play: Il manque deux as. Arrêt
    "Kings: {kings}": "Rois : {kings}"
    A king is missing: Il manque un roi
