# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Cappelletti
game: bridge
kind: convention
says: Over their 1NT, 2♣ is any one suit, 2♦ the majors, 2♥ or 2♠ that suit and a minor, and 2NT the minors.

define:
  # The last player may be a little lighter, and a vulnerable one wants a little more.
  capp_values: hcp >= 8 and total_points >= caution + (10 if balancing else 11)
  capp_pair(x, y): length(x) >= 5 and length(y) >= 4 and hcp(x) + hcp(y) >= 6
  shown(x): partner.length(x).min >= 4

sections:
  - title: Cappelletti
    after: [(1NT), (1NT) P (P)]
    priority: 1
    rules:
      - call: X
        when: 15+ hcp and (longest_length <= 5 or 17+ hcp)
        says: Penalty
        tags: [penalty]
      - call: 2D
        when: capp_values and (capp_pair(H, S) or capp_pair(S, H))
        says: Both majors, at least five-four
        tags: [capp_majors]
        artificial: true
        forcing: round
      - call: 2NT
        when: capp_values and capp_pair(C, D) and 5+ diamonds
        says: Both minors, at least five-five
        tags: [capp_minors]
        artificial: true
        forcing: round
      - call: 2M
        for: {M: majors}
        when: capp_values and length(M) == 5 and any(capp_pair(M, m) for m in minors)
        says: Five {M}, and a minor
        tags: [capp_major]
      - call: 2C
        when: capp_values and any(length(s) >= 6 and honours(s) >= 2 for s in suits) or hcp >= 15
        says: Any one long suit
        tags: [capp_one_suit]
        artificial: true
        forcing: round
      - call: 3x
        for: {x: suits}
        when: not balancing and 7+ x and honours(x) >= 3
        says: Seven or more {x}, weak
        tags: [preempt]
      - call: P
        says: No suit or pair of suits to show

  # If they bid on instead, each of us competes in the suits that are known.
  - title: Partner has one long suit
    after: capp_one_suit (P|X)
    priority: 1
    rules:
      - call: 2x
        for: {x: [S, H]}
        when: 6+ x and honours(x) >= 3
        says: A long suit of my own, {x}
        tags: [signoff]
      - call: 2D
        says: Pass, or bid your suit
        tags: [capp_relay]

  - title: Showing the long suit
    after: [capp_relay (P|X), capp_one_suit (2D..2S) P (P)]
    priority: 1
    rules:
      - call: P
        when: longest(strain)
        says: The suit is {strain}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: longest(x) and (ours or call.level == 2)
        says: The suit is {x}

  - title: No fit for partner's pair of suits
    after: capp_majors|capp_minors|capp_major (P|X)
    priority: 1
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          length(x) >= 6 and honours(x) >= 1 and not shown(x)
          and all(length(s) + partner.length(s).min <= 6 for s in suits if shown(s))
        says: A long suit of my own, {x}
        tags: [signoff]
      - call: 2NT
        when: partner.just(capp_major) and length(strain) <= 1 and min(clubs, diamonds) >= 3
        says: Asks for the minor
        tags: [capp_ask]
        artificial: true
        forcing: round

  - title: Choosing among partner's suits
    after: capp_majors|capp_minors|capp_major (P|X)
    for: {x: "[s for s in suits if shown(s)]"}
    when: all(length(x) >= length(s) for s in suits if shown(s))
    priority: 1
    rules:
      - call: game x
        when: length(x) + partner.length(x).min >= 8 and at_least(x) >= game_total(x) - 1
        says: To play
        agrees: x
      - call: 3x
        when: x in majors and length(x) + partner.length(x).min >= 8 and expected(x) >= game_total(x) - 3
        says: Invites game in {x}
        tags: [invitation]
        agrees: x
      - call: P
        when: strain == x
        says: No game
      - call: cheapest x
        says: The better of partner's suits
        tags: [signoff]

  - title: Showing the minor
    after: capp_ask (P|X)
    priority: 1
    rules:
      - call: 3m
        for: {m: minors}
        when: 4+ m
        says: Four or more {m}
        tags: [signoff]

examples:
  - {hand: 84.KQJ962.A72.85, auction: 1NT, call: 2C}
  - {hand: KQ962.AJ85.72.J5, auction: 1NT, call: 2D}
  - {hand: KQ962.72.AJ85.J5, auction: 1NT P P, call: 2S}
  - {hand: 7.82.KQ962.AJ854, auction: 1NT, call: 2NT}
  - {hand: KQJ6.AQ2.A85.J54, auction: 1NT, call: X}
  - {hand: KQ962.Q72.A85.J5, auction: 1NT, call: P}
  - {hand: J73.83.K954.Q742, auction: 1NT 2C X, call: 2D}
  - {hand: 84.KQJ962.A72.85, auction: 1NT 2C P 2D P, call: 2H}
  - {hand: 84.A72.KQJ962.85, auction: 1NT 2C P 2D P, call: P}
  - {hand: J73.83.K954.Q742, auction: 1NT 2D P, call: 2S}
  - {hand: 7.J983.K954.Q742, auction: 1NT 2S P, call: 2NT}
  - {hand: 9.JT743.AJT82.73, auction: 1NT 2S P, call: P}
  - {hand: KQ962.72.AJ85.J5, auction: 1NT 2S P 2NT P, call: 3D}

translate:
  fr:
    Over their 1NT, 2♣ is any one suit, 2♦ the majors, 2♥ or 2♠ that suit and a minor, and 2NT the minors.:
      Sur leur 1SA, 2♣ est un unicolore, 2♦ les majeures, 2♥ ou 2♠ un bicolore mixte, 2SA les mineures.
    Penalty: Punitif
    Both majors, at least five-four: Les deux majeures, au moins 5-4
    Both minors, at least five-five: Les deux mineures, au moins 5-5
    Five {M}, and a minor: Cinq cartes à {M}, et une mineure
    Any one long suit: Un unicolore quelconque
    Seven or more {x}, weak: Barrage, au moins sept cartes à {x}
    No suit or pair of suits to show: Ni unicolore ni bicolore à montrer
    A long suit of my own, {x}: Une longue personnelle à {x}
    Pass, or bid your suit: Passe ou corrige
    The suit is {strain}: La couleur est {strain}
    The suit is {x}: La couleur est {x}
    To play: Pour les jouer
    Invites game in {x}: Proposition de manche à {x}
    The better of partner's suits: La meilleure des couleurs du partenaire
    Asks for the minor: Demande la mineure
    Four or more {m}: Au moins quatre cartes à {m}
    No game: Pas de manche
    # Titles of sections
    Cappelletti: Cappelletti
    Partner has one long suit: Le partenaire a un unicolore
    Showing the long suit: Montrer la longue
    No fit for partner's pair of suits: Pas de fit dans le bicolore du partenaire
    Choosing among partner's suits: Choisir parmi les couleurs du partenaire
    Showing the minor: Montrer la mineure
