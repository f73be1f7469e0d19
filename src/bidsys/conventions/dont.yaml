# yaml-language-server: $schema=sheet.schema.json
format: 1
name: DONT
game: bridge
kind: convention
says: Over their 1NT, double is one suit, 2♣, 2♦ or 2♥ that suit and a higher one, and 2♠ natural.
replaces: [cappelletti, landy, multi_landy]
include: [parts/over_their_notrump.yaml, parts/unknown_suit.yaml]

options:
  against_weak:
    default: true
    says: It applies over a weak notrump too, and takes the place of the penalty double

define:
  # The aim is to disturb, and the bids are safe enough to be light.
  light_entry: 5+ hcp and reaches(14 if balancing else 17)
  too_strong_to_pass: hcp >= (17 if over_weak_notrump else 19)

  # With three cards in partner's suit we stay, unless any other suit would be better.
  prefers_the_other(x): >-
    all(length(s) > length(x) for s in suits if s > x) or 0-1 x
    or 2 x and all(length(s) >= 2 for s in suits if s > x)

sections:
  - title: DONT
    after: [(1NT), (1NT) P (P)]
    if: against_weak or not over_weak_notrump
    priority: 1
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: game_alone(M)
        says: To play, with seven or more {M}
      - call: 2NT
        when: minor_two_suiter, not too_strong_to_pass
        says: Both minors, at least five-five
        tags: [suits_known]
        artificial: true
        forcing: round
      - call: 2H
        when: light_entry, two_suiter(H, S)
        says: Both majors, at least five-four
        tags: [suits_known]
        alert: true
      - call: 2m
        for: {m: [D, C]}
        when: light_entry, any(two_suiter(m, s) for s in suits if s > m), 5+ m or longest_length <= 5
        says: At least five-four in {m} and a higher suit
        tags: [suits_known, second_suit_unknown]
        alert: true
      - call: 3x
        for: {x: [S, H, D, C]}
        when: not balancing, 7+ x, three_level_suit(x), hcp <= 9
        says: Weak, with seven or more {x}
        tags: [preempt]
      - call: 2S
        when: light_entry, one_suiter(S), hcp <= 11
        says: Six or more spades, and weaker than a double
        tags: [suits_known]
      - call: X
        when: light_entry and any(one_suiter(s) for s in suits) or too_strong_to_pass
        says: Any one long suit, or a very strong hand
        tags: [one_suit_unknown]
        artificial: true
      - call: P
        says: No suit or pair of suits to show

  - title: Partner's double shows one suit
    after: one_suit_unknown (P|XX)
    priority: 1
    rules:
      - call: P
        when: not redoubled, hcp + partner.hcp.low >= 22, semi_balanced
        says: Plays for a penalty
      - call: 2x
        for: {x: [S, H, D]}
        when: 6+ x, 9+ suit_quality(x)
        says: A long suit of my own, {x}
        tags: [suits_known]
      - call: 2C
        says: Pass, or bid your suit
        tags: [asks_for_the_suit]
        pass_or_correct: true

  - title: Partner has a minor and a higher suit
    after: second_suit_unknown:m (P|X)
    priority: 2
    rules:
      - call: 2NT
        when: hcp + partner.hcp.low >= game_total(NT) - 2
        says: Asks for the other suit, with a game in mind
        tags: [asks_for_the_suit]
        artificial: true
        forcing: round
      - call: 2M
        for: {M: [S, H]}
        when: not step 1, 6+ M, 9+ suit_quality(M), 0-3 m
        says: A long suit of my own, {M}
        tags: [signoff]
      - call: step 1
        when: prefers_the_other(m)
        says: Pass, or bid your other suit
        tags: [asks_for_the_suit]
        pass_or_correct: true
      - call: P
        says: Content with {m}

examples:
  - {hand: 84.KQJ962.A72.85, auction: 1NT, call: X}
  - {hand: KQJ962.84.Q72.85, auction: 1NT, call: 2S}
  - {hand: KQJ962.84.A72.K5, auction: 1NT, call: X}
  - {hand: KQ962.72.95.AJ85, auction: 1NT, call: 2C}
  - {hand: 72.KQ96.AJ852.95, auction: P P P 1NT, call: 2D}
  - {hand: KQ962.AJ85.72.J5, auction: 1NT, call: 2H}
  - {hand: K9642.QJ85.72.95, auction: 1NT, call: P}
  - {hand: K9642.QJ85.72.95, auction: 1NT P P, call: 2H}
  - {hand: 7.82.KQ962.AJ854, auction: 1NT, call: 2NT}
  - {hand: KQJ6.AQ2.K85.J54, auction: 1NT, call: P}
  - {hand: J73.83.K954.Q742, auction: 1NT X P, call: 2C}
  - {hand: J73.83.K954.Q742, auction: 1NT X XX, call: 2C}
  - {hand: 84.KQJ962.A72.85, auction: 1NT X P 2C P, call: 2H}
  - {hand: 84.85.A72.KQJ962, auction: 1NT X P 2C X, call: P}
  - {hand: J73.83.K954.Q742, auction: 1NT 2C P, call: P}
  - {hand: J732.Q83.K954.74, auction: 1NT 2C X, call: 2D}
  - {hand: KQ962.72.95.AJ85, auction: 1NT 2C P 2D P, call: 2S}
  - {hand: AJ7.KQ3.KJ54.Q74, auction: 1NT 2C P, call: 2NT}
  - {hand: 73.KJ83.A954.K74, auction: 1NT 2C 2S, call: X}
  - {hand: J73.83.K954.Q742, auction: 1NT 2H P, call: 2S}

translate:
  fr:
    Over their 1NT, double is one suit, 2♣, 2♦ or 2♥ that suit and a higher one, and 2♠ natural.:
      Sur leur 1SA, contre est un unicolore, 2♣, 2♦ ou 2♥ un bicolore avec une plus chère, et 2♠ naturel.
    It applies over a weak notrump too, and takes the place of the penalty double:
      S'applique aussi sur un sans-atout faible, à la place du contre punitif
    To play, with seven or more {M}: Pour les jouer, avec au moins sept cartes à {M}
    Both minors, at least five-five: Les deux mineures, au moins 5-5
    Both majors, at least five-four: Les deux majeures, au moins 5-4
    At least five-four in {m} and a higher suit: Bicolore au moins 5-4, {m} et une couleur plus chère
    Weak, with seven or more {x}: Barrage, au moins sept cartes à {x}
    Six or more spades, and weaker than a double: Au moins six cartes à pique, plus faible que le contre
    Any one long suit, or a very strong hand: Un unicolore quelconque, ou une main très forte
    No suit or pair of suits to show: Ni unicolore ni bicolore à montrer
    Plays for a penalty: Transforme le contre
    A long suit of my own, {x}: Une longue personnelle à {x}
    A long suit of my own, {M}: Une longue personnelle à {M}
    Pass, or bid your suit: Passe ou corrige
    Pass, or bid your other suit: Passe ou corrige dans l'autre couleur
    Asks for the other suit, with a game in mind: Demande l'autre couleur, espoir de manche
    Content with {m}: Accepte de jouer à {m}
    # Titles of sections
    DONT: DONT
    Partner's double shows one suit: Le contre du partenaire montre un unicolore
    Partner has a minor and a higher suit: Le partenaire a une mineure et une couleur plus chère
