# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Gerber
game: bridge
kind: convention
says: Over notrump, a jump to 4♣ asks for aces, and 5♣ then asks for kings.
over: [notrump]

define:
  long_suit(x): length(x) >= 6 and longest(x) and honours(x) >= 3
  together: own_points + partner.hcp.min
  enough_for_six: 4 - aces in partner.aces or 3 - aces in partner.aces
  every_king: kings == 4 or kings > 0 and 4 - kings in partner.kings

sections:
  - title: Gerber
    after: notrump:1NT..2NT (P|X)
    if: not partner.artificial
    rules:
      - call: 4C
        when: any(long_suit(s) for s in suits) and shortest_length >= 1 and together >= slam_total(H)
        says: Gerber, asking for aces
        tags: [gerber]
        artificial: true
        forcing: round

  - title: Gerber where we would not have asked
    after: notrump:1NT..2NT (P|X)
    if: not partner.artificial
    reads_only: true
    rules:
      - call: 4C
        says: Gerber, asking for aces
        tags: [gerber]
        artificial: true
        forcing: round

  - title: Answering Gerber
    after: gerber (P|X)
    priority: 1                      # here and below, 4NT is not Blackwood
    rules:
      - call: step n + 1
        for: {n: [0, 1, 2, 3]}
        when: aces % 4 == n
        says: "Aces: {aces}"
        tags: [gerber_aces]
        artificial: true

  - title: After the answer to Gerber
    after: gerber_aces (P|X)
    priority: 1
    rules:
      - call: 5C
        when: 4 - aces in partner.aces and together >= grand_total(H)
        says: We have all the aces. Asks for kings
        tags: [gerber_kings]
        artificial: true
        forcing: round
      - call: 6x
        for: {x: [S, H, D, C]}
        when: 6+ x, longest(x), enough_for_six
        says: To play
        tags: [signoff]
      - call: 6NT
        when: enough_for_six
        says: To play
        tags: [signoff]
      - call: 4M
        for: {M: [S, H]}
        when: 6+ M
        says: Two aces are missing. To play
        tags: [signoff]
      - call: 4NT
        says: A sign-off. Two aces are missing
        tags: [signoff]
      - call: P
        says: Two aces are missing. To play

  - title: Any other bid after Gerber is to play
    after: [gerber_aces (P|X), gerber_kings (P|X) bid (P|X)]
    reads_only: true
    rules:
      - call: any x
        for: {x: strains}
        says: To play
        tags: [signoff]

  - title: Answering the ask for kings
    after: gerber_kings (P|X)
    rules:
      - call: step n + 1
        for: {n: [0, 1, 2, 3]}
        when: kings % 4 == n
        says: "Kings: {kings}"
        artificial: true
        forcing: round

  - title: After the answer about kings
    after: gerber_kings (P|X) bid (P|X)
    rules:
      - call: 7NT
        when: every_king, longest_length <= 5 or chance(NT, 13) >= 0.7
        says: To play
        tags: [signoff]
      - call: 7x
        for: {x: [S, H, D, C]}
        when: longest(x), every_king
        says: To play
        tags: [signoff]
      - call: 6x
        for: {x: [S, H, D, C]}
        when: longest(x) and 5+ x
        says: To play
        tags: [signoff]
      - call: 6NT
        says: To play
        tags: [signoff]

examples:
  - {hand: KQJ962.A2.KQ2.K2, auction: 1NT P, call: 4C}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT P 4C P, call: 4S}
  - {hand: KQ3.KQJ.KQ32.J97, auction: 1NT P 4C P, call: 4D}
  - {hand: KQJ962.A2.KQ2.J2, auction: 1NT P 4C P 4S P, call: 6S}
  - {hand: KQ4.AJ3.KQ72.J85, auction: 1NT P 4C P 4H P 4NT P, call: P}

translate:
  fr:
    Over notrump, a jump to 4♣ asks for aces, and 5♣ then asks for kings.:
      Sur sans-atout, le saut à 4♣ demande les as, puis 5♣ les rois.
    Gerber, asking for aces: Gerber, demande les as
    "Aces: {aces}": "As : {aces}"
    We have all the aces. Asks for kings: Nous avons tous les as. Demande les rois
    To play: Pour les jouer
    Two aces are missing. To play: Il manque deux as. Arrêt
    "Kings: {kings}": "Rois : {kings}"
    A sign-off. Two aces are missing: Enchère d'arrêt. Il manque deux as
    # Titles of sections
    Gerber: Gerber
    Gerber where we would not have asked: Le Gerber là où nous ne l'aurions pas posé
    Answering Gerber: Réponses au Gerber
    After the answer to Gerber: Après la réponse au Gerber
    Any other bid after Gerber is to play: Toute autre enchère après le Gerber est un arrêt
    Answering the ask for kings: Réponses à l'appel aux rois
    After the answer about kings: Après la réponse aux rois
