# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Unusual notrump
game: bridge
kind: convention
says: A jump to 2NT over their opening shows five cards in each of the two lowest unbid suits.

define:
  lowest_two(x): not they.named(x) and sum(not they.named(s) for s in suits if s < x) <= 1
  one_of_two(x): partner.length(x).min >= 5
  better_of_two(x): one_of_two(x) and all(length(x) >= length(s) for s in suits if one_of_two(s))

sections:
  - title: Unusual notrump
    after: [(1x), (1x) P (1C..2S), (1x) P, (1x) P (2x) P]
    if: not rho.artificial and (passed_hand or not balancing or level == 2)
    rules:
      - call: 2NT
        when: all(5+ s for s in suits if lowest_two(s)), hcp >= (6 if balancing or not vulnerable else 8)
        says: Five or more cards in each of the two lowest unbid suits
        tags: [unusual_notrump]
        artificial: true
        forcing: round

  - title: Advancing the unusual notrump
    after: unusual_notrump (any)
    if: last_bid <= 3S
    rules:
      - call: game x
        for: {x: [H, D, C]}
        when: >-
          one_of_two(x) and length(x) >= 3 and (x == H or better_of_two(x)) and at_least(x) >= game_total(x)
        says: To play
        agrees: x
      - call: 4m
        for: {m: minors}
        when: better_of_two(m), 5+ m, not vulnerable or shortest_length <= 1
        says: Five or more {m}, competing
        agrees: m
      - call: cheapest M
        for: {M: majors}
        up_to: 3S
        when: unbid(M), 7+ M, all(length(s) <= 2 for s in suits if one_of_two(s))
        says: A long suit of {M}, to play
        tags: [signoff]
      - call: cheapest x
        for: {x: [H, C, D]}
        when: better_of_two(x) and (ours or 4+ x and call.level == 3)
        says: Preference for {x}
        tags: [unusual_preference]

  # A preference may have been dragged from a hand with nothing.
  - title: After the preference
    after: unusual_preference:x (P|X)
    rules:
      - call: game x
        when: losers <= (3 if x == H else 2)
        says: To play
        agrees: x
      - call: 4x
        when: x in minors and losers <= 4 and 15+ hcp
        says: A strong hand, inviting game
        tags: [invitation]
        agrees: x
      - call: P
        says: No game

examples:
  - {hand: 7.74.KQ832.AJ962, auction: 1S, call: 2NT}
  - {hand: 7.KQ832.AJ962.74, auction: 1C, call: 2NT}
  - {hand: Q832.J874.962.74, auction: 1S 2NT P, call: 3D}
  - {hand: 7.74.KQ832.AJ962, auction: 1S 2NT P 3D P, call: P}

translate:
  fr:
    A jump to 2NT over their opening shows five cards in each of the two lowest unbid suits.:
      Le saut à 2SA sur leur ouverture montre cinq cartes dans les deux plus basses couleurs non nommées.
    Five or more cards in each of the two lowest unbid suits:
      Au moins cinq cartes dans chacune des deux plus basses couleurs non nommées
    To play: Pour les jouer
    Five or more {m}, competing: Au moins cinq cartes à {m}, compétitif
    Preference for {x}: Préférence à {x}
    A strong hand, inviting game: Main forte, proposition de manche
    No game: Pas de manche
    # Titles of sections
    Unusual notrump: Le sans-atout bicolore
    Advancing the unusual notrump: Réponses au sans-atout bicolore
    After the preference: Après la préférence
    A long suit of {M}, to play: Une longue à {M}, pour les jouer
