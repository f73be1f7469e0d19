# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Multi-Landy
game: bridge
kind: convention
says: Over their 1NT, 2♣ is the majors, 2♦ one major, 2♥ or 2♠ that suit and a minor, and 2NT the minors.
replaces: [cappelletti, landy]
include: [parts/over_their_notrump.yaml, parts/both_majors.yaml, parts/unknown_suit.yaml]

define:
  # What the hand is worth if partner's six cards are in this major.
  try_opposite(M): 2+ M and with_partner(M) >= game_total(M) - 2

sections:
  - title: Multi-Landy
    after: [(1NT), (1NT) P (P)]
    priority: 1
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: game_alone(M)
        says: To play, with seven or more {M}
      - call: X
        when: 15+ hcp, 18+ hcp or second_length <= 4 and (semi_balanced or 16+ hcp)
        says: Penalty, with {hcp} HCP
        tags: [penalty]
      - call: 2C
        when: sound_entry, two_suiter(H, S)
        says: Both majors, at least five-four
        tags: [landy, suits_known]
        artificial: true
      - call: 2NT
        when: minor_two_suiter
        says: Both minors, at least five-five
        tags: [suits_known]
        artificial: true
        forcing: round
      - call: 3M
        for: {M: [S, H]}
        when: not balancing, 7+ M, three_level_suit(M), hcp <= 9
        says: Weak, with seven or more {M}
        tags: [preempt]
      - call: 2D
        when: sound_entry, one_suiter(H) or one_suiter(S)
        says: Six or more cards in one major
        tags: [one_major, one_suit_unknown]
        artificial: true
      - call: 2M
        for: {M: [S, H]}
        when: sound_entry, 5 M, two_suiter(M, C) or two_suiter(M, D), 1+ honours(M) or 5+ second_length
        says: Five {M}, and four or more cards in a minor
        tags: [suits_known, second_suit_unknown]
        alert: true
      - call: 3m
        for: {m: [D, C]}
        when: three_level_suit(m)
        says: Six or more {m}
        tags: [suits_known]
      - call: P
        says: No suit or pair of suits to show

  - title: Partner has one long major
    after: one_major (P|X)
    priority: 1
    rules:
      - call: 2NT
        when: try_opposite(H) and try_opposite(S) or notrump_game
        says: Asks for the major and the strength
        tags: [one_major_ask]
        artificial: true
        forcing: round
      - call: P
        when: 6+ diamonds, 2+ honours(D), spades <= 1 or hearts <= 1, spades <= 2, hearts <= 2
        says: Long diamonds, and no fit for a major
        agrees: D
      - call: 2S
        when: try_opposite(H)
        says: Pass with spades. Invites game in hearts
        tags: [invites_in_hearts]
        pass_or_correct: true
      - call: 2H
        says: Pass, or bid spades
        tags: [asks_for_the_suit]
        pass_or_correct: true

  - title: Partner invites if the major is hearts
    after: invites_in_hearts (P|X)
    priority: 1
    rules:
      - call: P
        when: spades > hearts
        says: The suit is spades
        agrees: S
      - call: 4H
        when: own_points >= me.own_points.low + 3
        says: Hearts, and more than a minimum
        agrees: H
      - call: 3H
        says: Hearts, and a minimum
        tags: [signoff]
        agrees: H

  - title: Showing the major and the strength
    after: one_major_ask (P|X)
    priority: 1
    rules:
      - call: 3C
        when: hearts >= spades, own_points >= me.own_points.low + 3
        says: Hearts, and more than a minimum
        tags: [one_major_maximum]
        artificial: true
        forcing: game
      - call: 3D
        when: own_points >= me.own_points.low + 3
        says: Spades, and more than a minimum
        tags: [one_major_maximum]
        artificial: true
        forcing: game
      - call: 3M
        for: {M: majors}
        when: 6+ M
        says: A minimum, with six or more {M}
        tags: [suits_known]

  - title: Partner has a long major and more than a minimum
    after: one_major_maximum (P|X)
    for: {M: H if strain == C else S}
    priority: 1
    rules:
      - call: 3NT
        when: 0-1 M, side_suits_guarded
        says: To play
      - call: 4M
        says: To play
        agrees: M

  - title: Partner has a major and a minor
    after: second_suit_unknown:M (P|X)
    priority: 2
    rules:
      - call: 2NT
        when: >-
          3+ clubs, 3+ diamonds, 0-1 M or 2 M and notrump_try,
          not (notrump_game and side_suits_guarded), not suit_of_my_own(S)
        says: Asks for the minor
        tags: [asks_for_the_suit]
        artificial: true
        forcing: round

examples:
  - {hand: KQ962.AJ85.72.J5, auction: 1NT, call: 2C}
  - {hand: 84.KQJ962.A72.85, auction: 1NT, call: 2D}
  - {hand: KQ9642.84.Q72.85, auction: 1NT P P, call: 2D}
  - {hand: KQ962.72.AJ85.95, auction: P P P 1NT, call: 2S}
  - {hand: 7.82.KQ962.AJ854, auction: 1NT, call: 2NT}
  - {hand: 85.72.KQJ962.A72, auction: 1NT, call: 3D}
  - {hand: KQJ6.AQ2.A85.J54, auction: 1NT, call: X}
  - {hand: KQ962.Q72.A85.J5, auction: 1NT, call: P}
  - {hand: J73.Q83.K954.742, auction: 1NT 2C P, call: 2D}
  - {hand: J73.83.K954.Q742, auction: 1NT 2D P, call: 2H}
  - {hand: J73.83.K954.Q742, auction: 1NT 2D X, call: 2H}
  - {hand: A432.J5.32.A8543, auction: 1NT 2D P, call: 2H}
  - {hand: 7.K983.A954.Q742, auction: 1NT 2D P, call: 2S}
  - {hand: K73.Q83.AK54.Q74, auction: 1NT 2D P, call: 2NT}
  - {hand: 73.K83.A954.K742, auction: 1NT 2D 2S, call: X}
  - {hand: KQJ962.84.A72.85, auction: 1NT 2D P 2H P, call: 2S}
  - {hand: 84.KQJ962.A72.85, auction: 1NT 2D P 2H X, call: P}
  - {hand: 84.KQJ962.A72.K5, auction: 1NT 2D P 2S P, call: 4H}
  - {hand: KQJ962.84.A72.K5, auction: 1NT 2D P 2NT P, call: 3D}
  - {hand: K73.Q83.AK54.Q74, auction: 1NT 2D P 2NT P 3C P, call: 4H}
  - {hand: 7.J983.K954.Q742, auction: 1NT 2S P, call: 2NT}
  - {hand: KQ962.72.AJ85.J5, auction: 1NT 2S P 2NT P, call: 3D}

translate:
  fr:
    Over their 1NT, 2♣ is the majors, 2♦ one major, 2♥ or 2♠ that suit and a minor, and 2NT the minors.:
      Sur leur 1SA, 2♣ montre les majeures, 2♦ une majeure, 2♥ ou 2♠ un bicolore mixte, 2SA les mineures.
    To play, with seven or more {M}: Pour les jouer, avec au moins sept cartes à {M}
    Penalty, with {hcp} HCP: Punitif, {hcp} H
    Both majors, at least five-four: Les deux majeures, au moins 5-4
    Both minors, at least five-five: Les deux mineures, au moins 5-5
    Weak, with seven or more {M}: Barrage, au moins sept cartes à {M}
    Six or more cards in one major: Une majeure au moins sixième
    Five {M}, and four or more cards in a minor: Cinq cartes à {M}, et une mineure au moins quatrième
    Six or more {m}: Au moins six cartes à {m}
    No suit or pair of suits to show: Ni unicolore ni bicolore à montrer
    Asks for the major and the strength: Demande la majeure et la force
    Pass with spades. Invites game in hearts: Passe avec les piques. Proposition de manche à cœur
    Pass, or bid spades: Passe, ou corrige à pique
    The suit is spades: La couleur est pique
    Hearts, and more than a minimum: Les cœurs, et mieux qu'un minimum
    Hearts, and a minimum: Les cœurs, et un minimum
    Spades, and more than a minimum: Les piques, et mieux qu'un minimum
    A minimum, with six or more {M}: Minimum, avec au moins six cartes à {M}
    To play: Pour les jouer
    Asks for the minor: Demande la mineure
    # Titles of sections
    Multi-Landy: Multi-Landy
    Partner has one long major: Le partenaire a une longue majeure
    Partner invites if the major is hearts: Le partenaire propose la manche si la majeure est cœur
    Showing the major and the strength: Montrer la majeure et la force
    Partner has a long major and more than a minimum: Le partenaire a une majeure et mieux qu'un minimum
    Partner has a major and a minor: Le partenaire a un bicolore mixte
