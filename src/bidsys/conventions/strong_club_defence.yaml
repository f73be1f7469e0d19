# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Defence to a strong club
game: bridge
kind: convention
says: Over their strong 1♣, and its negative 1♦, a double shows the majors and 1NT the minors (Mathe).

define:
  # The aim is to take away their room, so shape counts for more than points.
  two_suiter(x, y, cards): >-
    4+ x and 4+ y and length(x) + length(y) >= cards and hcp(x) + hcp(y) >= (6 if vulnerable else 4)
    and abs(length(x) - length(y)) <= 1
  decent_suit(x): longest(x) and (2+ honours(x) and 3+ hcp(x) or not vulnerable and 6+ x and 1+ honours(x))

  # The advancer bids for as many tricks as we have trumps, counting partner for four and a half.
  offered(x): partner.length(x).min >= 4
  better_offered(x): all(length(x) >= length(s) for s in suits if offered(s))
  lawful_level(x): length(x) - (2 if vulnerable or balanced else 1)

sections:
  - title: Over their strong club
    after:
      - (1C showing artificial and strong)
      - (1C showing artificial and strong) P (1D showing artificial)
    priority: 1
    rules:
      - call: P
        when: 16+ hcp and longest_length <= 5
        says: Nothing to show, or a strong hand that will come in later
      - call: X
        when: two_suiter(H, S, 9 if vulnerable or balanced else 8) and 5+ hcp
        says: Both majors
        tags: [club_two_suiter]
        artificial: true
        forcing: round
      - call: 1NT
        when: two_suiter(C, D, 10 if vulnerable else 9) and 5+ hcp
        says: Both minors, at least five-four
        tags: [club_two_suiter]
        artificial: true
        forcing: round
      - call: 4M
        for: {M: [S, H]}
        when: decent_suit(M) and (8+ M or 7 M and playing_tricks >= (8 if vulnerable else 7))
        says: Preemptive, with very long {M}
        tags: [preempt]
      - call: 3x
        for: {x: [S, H, D, C]}
        when: 7+ x and decent_suit(x) and hcp <= 11
        says: Weak, with seven or more {x}
        tags: [preempt]
      - call: 2x
        for: {x: [S, H, D]}
        when: call.jump == 1 and 6+ x and decent_suit(x) and hcp <= 10
        says: Weak, with six or more {x}
        tags: [preempt]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: decent_suit(x) and (5+ x and 7+ hcp if call.level == 1 else 6+ x and 6+ hcp)
        says: An overcall, with {length(x)} {x}
        tags: [club_overcall]
      - call: P
        says: Nothing to show, or a strong hand that will come in later

  - title: No fit for partner over their strong club
    after: club_two_suiter|club_overcall (any)
    when: all(fit(s) <= (7 if 7+ longest_length else 6) for s in suits if offered(s))
    priority: 1
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: not offered(M) and not theirs(M) and 7+ M and playing_tricks >= 9
        says: A long suit of my own, {M}
        tags: [signoff]
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 2S
        when: not offered(y) and not theirs(y) and 6+ y and suit_quality(y) >= 9
        says: A long suit of my own, {y}
        tags: [signoff]

  - title: Partner has shown two suits over their strong club
    after: club_two_suiter (any)
    for: {x: "[s for s in suits if offered(s)]"}
    when: better_offered(x)
    priority: 1
    rules:
      - call: 4x
        when: x in majors and 4+ x and (lawful_level(x) >= 4 or 10+ hcp and chance(x, 10) >= 0.5)
        says: To play, with strength or with many trumps
        agrees: x
      - call: any x
        up_to: 4D
        when: 4+ x and call.level == min(lawful_level(x), 4)
        says: Support for {x}, to get in their way
        tags: [signoff]
        agrees: x
      - call: cheapest x
        when: >-
          ours or doubled or redoubled or 3+ x and call.level == 1 and 5+ hcp
          or 4+ x and 8+ hcp and call.level <= 3 and not (vulnerable and balanced)
        says: The better of partner's suits
        tags: [signoff]

  - title: Partner has overcalled their strong club
    after: club_overcall:x (any)
    priority: 1
    rules:
      - call: 4x
        when: x in majors, fit(x) >= 10 and not balanced or has_fit(x) and 10+ hcp and chance(x, 10) >= 0.5
        says: To play, with strength or with many trumps
        agrees: x
      - call: any x
        up_to: 4D
        when: >-
          has_fit(x), hcp >= (6 if vulnerable else 3),
          call.level == min(fit(x) - (7 if shape 4333 else 6), 3 if x in majors else 4)
        says: Support for {x}, to get in their way
        tags: [signoff]
        agrees: x
      - call: P
        when: hcp <= 11
        says: No support to show

examples:
  - {hand: KQ96.AJ852.73.84, auction: 1C, call: X, opponents: precision}
  - {hand: KQ96.AJ852.73.84, auction: 1C P 1D, call: X, opponents: precision}
  - {hand: 8.73.KQ962.AJ854, auction: 1C, call: 1NT, opponents: precision}
  - {hand: KQJ96.852.K73.84, auction: 1C, call: 1S, opponents: precision}
  - {hand: KQJ962.85.973.84, auction: 1C, call: 2S, opponents: precision}
  - {hand: 85.973.K4.KQJ962, auction: 1C, call: 2C, opponents: precision}
  - {hand: AQ8.KJ6.AQ73.J74, auction: 1C, call: P, opponents: precision}
  - {hand: J73.86.Q9542.862, auction: 1C X XX, call: 1S, opponents: precision}
  - {hand: J7432.8.Q954.862, auction: 1C X 1D, call: 4S, opponents: precision}
  - {hand: J743.Q86.95.Q862, auction: 1C 1NT X, call: 2C, opponents: precision}
  - {hand: J.AKT843.J3.8762, auction: 1C 1S P, call: 2H, opponents: precision}
  - {hand: T72.KQ987.74.K63, auction: 1C 1H X, call: 3H, opponents: precision}
  - {hand: J743.86.Q954.K62, auction: 1C 1S X, call: 3S, opponents: precision}

translate:
  fr:
    Over their strong 1♣, and its negative 1♦, a double shows the majors and 1NT the minors (Mathe).:
      Sur leur 1♣ fort, et sur son 1♦ négatif, contre montre les majeures et 1SA les mineures (Mathe).
    Nothing to show, or a strong hand that will come in later:
      Rien à montrer, ou une main forte qui parlera plus tard
    Both majors: Les deux majeures
    Both minors, at least five-four: Les deux mineures, au moins 5-4
    Preemptive, with very long {M}: Barrage, avec une très longue couleur à {M}
    Weak, with seven or more {x}: Barrage, au moins sept cartes à {x}
    Weak, with six or more {x}: Barrage, au moins six cartes à {x}
    An overcall, with {length(x)} {x}: Intervention, avec {length(x)} cartes à {x}
    To play, with strength or with many trumps: Pour les jouer, avec du jeu ou beaucoup d'atouts
    Support for {x}, to get in their way: Soutien à {x}, pour les gêner
    The better of partner's suits: La meilleure des couleurs du partenaire
    A long suit of my own, {y}: Une longue personnelle à {y}
    A long suit of my own, {M}: Une longue personnelle à {M}
    No support to show: Pas de soutien à montrer
    # Titles of sections
    Over their strong club: Sur leur trèfle fort
    No fit for partner over their strong club: Pas de fit avec le partenaire sur leur trèfle fort
    Partner has shown two suits over their strong club:
      Le partenaire a montré un bicolore sur leur trèfle fort
    Partner has overcalled their strong club: Le partenaire est intervenu sur leur trèfle fort
