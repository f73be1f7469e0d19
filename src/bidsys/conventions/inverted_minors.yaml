# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Inverted minors
game: bridge
kind: convention
says: An unpassed hand's single raise of a minor is strong and forcing, and its jump raise is weak.
needs: [one_suit]

replaceable: [notrump_before_raising]

define:
  notrump_before_raising(m): balanced and 4 m and 13+ hcp
  inverted_values: hcp + partner.hcp.low >= game_total(NT) - 4 and hcp >= 10
  inverted_game: game_forced or expected(NT) >= game_total(NT) - 0.5
  inverted_slam(m): >-
    slam_values(m) and (hcp + partner.hcp.low >= (32 if balanced else 29) or shortest_length <= 1)
  side_guards(m): all(guard(s) or partner.guard(s) for s in suits if s != m)

sections:
  # Over a double or an overcall, raises keep the meaning that the system gives them.
  - title: Inverted minors
    after: one_suit:m
    if: not passed_hand
    when: hearts <= 3 and spades <= 3
    priority: 1
    rules:
      # Marked artificial, so that the system's own weak raise is given up.
      - call: 2m
        when: inverted_values, 4+ m, longest(m) or m == D and hcp <= 11, not notrump_before_raising(m)
        says: A strong raise, with no four-card major
        tags: [inverted_raise]
        artificial: true
        agrees: m
        forcing: round
      - call: 3m
        when: 5+ m and not inverted_values and raise_points(m) >= 6 and not (balanced and 8+ hcp)
        says: A weak raise, with five or more {m}
        tags: [preempt]
        agrees: m

  - title: After the strong raise
    after: inverted_raise:m (P|X)
    priority: 1
    rules:
      - call: 3NT
        when: balanced and hcp + partner.hcp.low >= game_total(NT) + 3 and not slam_values(m)
        says: Balanced, with points to spare for game
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: game_sure and guard(y)
        says: A stopper in {y}, and the values for game
        tags: [inverted_stopper]
        artificial: true
        forcing: game
      - call: 2NT
        when: semi_balanced and guard(H) and guard(S)
        says: A minimum, with both majors stopped
        tags: [inverted_minimum]
      - call: 3m
        says: A minimum, unsuited to notrump
        tags: [inverted_minimum]

  - title: They bid over the strong raise
    if: we.said(inverted_raise) and not ours and not game_forced and last_bid <= 3S
    when: game_sure
    rules:
      - call: 3NT
        when: their_suits_guarded
        says: To play
      - call: cheapest y
        for: {y: they.last_suit}
        up_to: 3S
        says: The values for game. Asks for a stopper in {y}
        artificial: true
        forcing: game
        then:
          - call: 3NT
            when: their_suits_guarded
            says: To play
          - call: cheapest trump
            says: Nothing more to show

  # A hand that is worth a slam shows its stoppers too, and then goes on as after any forcing raise.
  - title: Looking for 3NT
    after: inverted_stopper|inverted_minimum (P|X)
    for: {m: trump}
    priority: 1
    rules:
      - call: game m
        when: not inverted_game, shortest_length <= 1, expected(m) >= game_total(m)
        says: To play
      - call: 3m
        when: not game_forced and not inverted_game and not balanced
        says: No game
        tags: [signoff]
      - call: P
        when: not inverted_game
        says: No game
      - call: 3NT
        when: strain == NT or side_guards(m), not inverted_slam(m)
        says: To play
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 3S
        when: guard(y) and not me.guard(y) and (not partner.guard(y) or inverted_slam(m))
        says: A stopper in {y}, and the values for game
        tags: [inverted_stopper]
        artificial: true
        forcing: game
      - call: 3m
        when: game_forced
        says: Nothing more to show
        tags: [inverted_stopper]
      # Partner may hold the missing stopper without having had the room to show it.
      - call: 3NT
        when: shortest_length >= 2, expected(m) < game_total(m) or balanced, not inverted_slam(m)
        says: To play
      - call: game m
        when: not inverted_slam(m)
        says: To play

examples:
  - {hand: K4.A96.KJ832.J85, auction: 1D P, call: 2D}
  - {hand: 4.962.KQ832.J852, auction: 1D P, call: 3D}
  - {hand: AQ3.KJ5.Q974.J92, auction: 1D P 2D P, call: 2NT}
  - {hand: 83.K5.AQ9764.KJ2, auction: 1D P 2D P, call: 3D}
  - {hand: 8.KQ5.AQ9764.AJ2, auction: 1D P 2D X, call: 2H}
  - {hand: K4.962.KJ832.KJ5, auction: 1D P 2D P 2H P, call: 3NT}
  - {hand: K4.A96.KJ832.K85, auction: 1D P 2D P 2NT P, call: 3NT}
  - {hand: K42.9.KJ832.QJ85, auction: 1D P 2D P 2NT P, call: 3D}
  - {hand: A43.K87.KJ54.AK2, auction: 1D P 2D 2S, call: 3NT}

translate:
  fr:
    An unpassed hand's single raise of a minor is strong and forcing, and its jump raise is weak.:
      Sauf après passe, le soutien simple d'une mineure est fort et forcing, et le soutien à saut faible.
    A strong raise, with no four-card major: Soutien fort, sans majeure quatrième
    A weak raise, with five or more {m}: Soutien de barrage, au moins cinq cartes à {m}
    Balanced, with points to spare for game: Main régulière, avec plus qu'il ne faut pour la manche
    A stopper in {y}, and the values for game: Un arrêt à {y}, et de quoi jouer la manche
    A minimum, with both majors stopped: Minimum, avec les deux majeures gardées
    A minimum, unsuited to notrump: Minimum, impropre au sans-atout
    No game: Pas de manche
    To play: Pour les jouer
    Nothing more to show: Plus rien à montrer
    The values for game. Asks for a stopper in {y}: De quoi jouer la manche. Demande un arrêt à {y}
    # Titles of sections
    Inverted minors: Soutiens mineurs inversés
    After the strong raise: Après le soutien fort
    They bid over the strong raise: Ils interviennent sur le soutien fort
    Looking for 3NT: À la recherche de 3SA
