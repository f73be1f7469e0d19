# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Splinters
game: bridge
kind: convention
says: Over partner's major, a double jump in a new suit shows four trumps, shortness there, and game values.
needs: [one_suit, blackwood]

define:
  # A lone king is no shortage to boast of, and a hand that is worth a slam does better to keep control.
  splinter_hand(M, x): >-
    length(M) >= 4 and length(x) <= 1 and not has(king, x)
    and raise_points(M) + partner.own_points.low >= game_total(M) and hcp + partner.hcp.low >= 21
    and raise_points(M) + partner.own_points.low < slam_total(M) - (1 if me.opened else 3)
    and hcp <= 19

  # Opposite a singleton only the ace takes a trick, and small cards can be ruffed.
  wasted(x): hcp(x) - 4 if has(ace, x) else hcp(x)
  splinter_fit(x): 3 if wasted(x) == 0 and 3+ x else 1 - wasted(x) if hcp(x) <= 1 else 0 - wasted(x)
  splinter_total(x): own_points + max(splinter_fit(x), -3) + partner_low(trump)

sections:
  - title: Splinters
    after: [one_suit:M (P|X), one_suit 1M]
    priority: 1
    rules:
      - call: double jump x
        for: {x: suits}
        up_to: 4H
        when: unbid(x) and splinter_hand(M, x)
        says: A splinter. Four or more {M}, at most one card in {x}, and the values for game
        tags: [splinter]
        artificial: true
        agrees: M
        forcing: game

  # After an overcall, other jumps are wanted for natural bids.
  - title: Splinters in their suit
    after: one_suit:M (1S..2H:x)
    priority: 1
    rules:
      - call: jump x
        up_to: 4H
        when: theirs(x) and splinter_hand(M, x)
        says: A splinter. Four or more {M}, at most one card in {x}, and the values for game
        tags: [splinter]
        artificial: true
        agrees: M
        forcing: game

  - title: After a splinter
    after: splinter:x (P|X)
    priority: 1
    rules:
      - call: 4NT
        when: >-
          splinter_total(x) >= slam_total(trump) or slam_values(trump),
          shortest_length >= 1, room_to_ask(trump), all(controlled(s) for s in suits if s != trump)
        says: Blackwood, with little wasted in {x}
        tags: [blackwood]
        artificial: true
        forcing: round
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 5 trump
        when: >-
          y != trump, first_round_control(y),
          splinter_total(x) >= slam_total(trump) - (2 if call < game(trump) else 0)
          or (slam_chance(trump) if call < game(trump) else slam_sure(trump))
        says: First-round control of {y}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: round
      - call: game trump
        says: No slam opposite short {x}
        tags: [signoff]

examples:
  - {hand: KJ84.A953.KJ43.6, auction: 1S P, call: 4C}
  - {hand: 6.KJ84.A953.KJ43, auction: 1H P, call: 3S}
  - {hand: KJ84.A953.6.KJ43, auction: 1S 2D, call: 4D}
  - {hand: AQ84.6.AKJ53.KJ4, auction: 1D P 1S P, call: 4H}
  - {hand: AQ963.K2.72.KQJ2, auction: 1S P 4C P, call: 4S}
  - {hand: AQ963.K2.72.KQJ2, auction: 1S P 4C X, call: 4S}
  - {hand: AQ963.KQ2.AQ.872, auction: 1S P 4C P, call: 4NT}

translate:
  fr:
    Over partner's major, a double jump in a new suit shows four trumps, shortness there, and game values.:
      Sur une majeure, le double saut dans une autre couleur montre quatre atouts, une courte et la manche.
    A splinter. Four or more {M}, at most one card in {x}, and the values for game:
      Splinter. Au moins quatre cartes à {M}, au plus une à {x}, et de quoi jouer la manche
    No slam opposite short {x}: Pas de chelem face à une courte à {x}
    Blackwood, with little wasted in {x}: Blackwood, avec peu de points perdus à {x}
    First-round control of {y}, with a slam in mind: Contrôle du premier tour à {y}, espoir de chelem
    # Titles of sections
    Splinters: Splinters
    Splinters in their suit: Splinters dans leur couleur
    After a splinter: Après un splinter
