# yaml-language-server: $schema=../sheet.schema.json
# What the defences to 1NT share: the hands that come in, and the answers once their suits are known.
define:
  # High cards and the two longest suits are added, as in the rule of 20. A weak notrump calls for a sounder
  # hand, since the game may be ours.
  over_weak_notrump: weak(lho) if balancing else weak(rho)
  for_safety: (1 if vulnerable else 0) + (1 if over_weak_notrump else 0)
  reaches(total): hcp + longest_length + second_length >= total + for_safety
  sound_entry: 6+ hcp and reaches(16 if balancing else 18)

  # Six cards and a poor four count as one suit.
  two_suiter(x, y): >-
    (5-5 in [x, y] or 5-4 in [x, y] and longest_length <= 6 and not (poor_side_suit(x) or poor_side_suit(y)))
    and hcp(x) + hcp(y) >= 5
  poor_side_suit(x): 6 longest_length and 4 x and hcp(x) <= 2
  one_suiter(x): 6+ x and longest(x) and (2+ honours(x) or 7+ x or 12+ hcp)
  minor_two_suiter: 5-5 in minors and hcp(C) + hcp(D) >= 6 and reaches(18 if balancing else 19)
  three_level_suit(x): >-
    one_suiter(x) and 9+ suit_quality(x) and playing_tricks >= (6.5 if vulnerable else 5.5)
    or one_suiter(x) and 2+ honours(x) and 12+ hcp
  game_alone(M): 7+ M and 3+ honours(M) and 8.5+ playing_tricks

  # Partner's shape is worth about two points more than it counts. Mine counts only with three trumps.
  shown_suit(x): partner.length(x).min >= 4
  sure_fit(x): length(x) + partner.length(x).min
  best_fit(x): shown_suit(x) and all(sure_fit(x) >= sure_fit(s) for s in suits if shown_suit(s))
  with_partner(x): (raise_points(x) if 3+ x else hcp) + partner.own_points.low + 2
  raise_to_game(x): with_partner(x) >= game_total(x)
  game_try(x): with_partner(x) >= game_total(x) - (3 if 4+ x else 1 if pattern == 4333 else 2)
  notrump_game: hcp + partner.hcp.low >= game_total(NT) - 1
  notrump_try: hcp + partner.hcp.low >= game_total(NT) - 3
  side_suits_guarded: all(guard(s) for s in suits if not shown_suit(s))
  misfit: all(sure_fit(s) <= 6 for s in suits if shown_suit(s))
  suit_of_my_own(x): not shown_suit(x) and not theirs(x) and 6+ x and 2+ honours(x) and misfit

sections:
  - title: Partner's suits are known
    after: suits_known (P|X)
    priority: 1
    rules:
      - call: game M
        for: {M: majors}
        when: best_fit(M), sure_fit(M) >= 8, raise_to_game(M)
        says: To play
        agrees: M
      - call: 3M
        for: {M: majors}
        when: level == 2, best_fit(M), sure_fit(M) >= 8, game_try(M)
        says: Invites game in {M}
        tags: [invitation]
        agrees: M
      - call: 3NT
        when: notrump_game, side_suits_guarded or hcp + partner.hcp.low >= game_total(NT) + 1
        says: To play
      - call: 5m
        for: {m: minors}
        when: best_fit(m), sure_fit(m) >= 9, with_partner(m) >= game_total(m)
        says: To play
        agrees: m
      - call: 2NT
        when: not partner.just(second_suit_unknown), notrump_try, side_suits_guarded
        says: Invites 3NT
        tags: [invitation]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          suit_of_my_own(x), call.level == 2 or 7+ x or 3+ honours(x), not (partner.just(landy) and step 1)
        says: A long suit of my own, {x}
        tags: [signoff]
      - call: P
        when: not partner.artificial, best_fit(strain) or level == 2 and sure_fit(strain) >= 7 and me.acted
        says: No game
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: best_fit(x), x != strain or partner.artificial
        says: The better of partner's suits
        tags: [suit_chosen]
      - call: 3NT
        when: notrump_try
        says: To play
      - call: P
        says: No game

  - title: Partner has chosen among my suits
    after: suits_known (P|X) suit_chosen:x (P)
    priority: 1
    rules:
      - call: cheapest x
        up_to: 4D
        when: 5+ x, 15+ hcp or 13+ hcp and 5+ second_length, losers <= (5 if x in majors else 4)
        says: Invites game in {x}
        tags: [invitation]
        agrees: x
      - call: P
        when: 4+ losers
        says: No game

  - title: They bid over partner's suits
    after: suits_known (2D..3S)
    priority: 1
    for: {x: [S, H, D, C]}
    when: best_fit(x), not they.named(x)
    rules:
      - call: game x
        when: x in majors, sure_fit(x) >= 8, raise_to_game(x) or sure_fit(x) >= 10 and game_try(x)
        says: To play
        agrees: x
      - call: jump x
        up_to: 3S
        when: x in majors, sure_fit(x) >= 8, game_try(x)
        says: Invites game in {x}
        tags: [invitation]
        agrees: x
      - call: cheapest x
        up_to: 3S
        when: >-
          sure_fit(x) >= 8 and 3+ hcp or 3 x and 6+ hcp if call.level == 2
          else sure_fit(x) >= 9 and 6+ raise_points(x) or sure_fit(x) >= 8 and 9+ raise_points(x)
        says: Competes in {x}
        agrees: x

translate:
  fr:
    To play: Pour les jouer
    Invites game in {M}: Proposition de manche à {M}
    Invites game in {x}: Proposition de manche à {x}
    Invites 3NT: Propose 3SA
    A long suit of my own, {x}: Une longue personnelle à {x}
    No game: Pas de manche
    The better of partner's suits: La meilleure des couleurs du partenaire
    Competes in {x}: Enchère compétitive à {x}
    # Titles of sections
    Partner's suits are known: Les couleurs du partenaire sont connues
    Partner has chosen among my suits: Le partenaire a choisi parmi mes couleurs
    They bid over partner's suits: Ils enchérissent sur les couleurs du partenaire
