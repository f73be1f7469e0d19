# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Fourth suit forcing
game: bridge
kind: convention
says: When we have bid three suits, responder's bid of the fourth asks opener to describe the hand further.

options:
  to_game:
    default: true
    says: It is forcing to game after a response at the one level too
  after_two_level:
    default: true
    says: It is forcing to game after a response at the two level

define:
  game_force: to_game or after_two_level and me.first_bid.level == 2 or call.level == 3
  no_raise: not any(has_fit(M) for M in majors) or 18+ hcp      # no fit, or too strong for a raise to game
  more_to_say: not notrump_hand or 17+ hcp      # too shapely, or too strong, for 3NT

sections:
  - title: The fourth suit
    after: bid:x bid:y bid:z
    if: >-
      not passed_hand and not game_forced and not partner.just(reverse)
      and partner.named(x) and partner.named(z) and me.named(y)
    rules:
      - call: cheapest w
        for: {w: suits}
        up_to: 3H
        when: >-
          call.level >= 2 and no_raise
          and game_force and (at_least(NT) >= game_total(NT) or hcp >= 13)
          and (not guard(w) or y in majors and length(y) >= 5 or more_to_say)
          and (to_game or length(y) <= 5 or y in minors or suit_quality(y) <= 8 or hcp >= 16)
        says: The fourth suit, forcing to game. It promises nothing in {w}
        tags: [fourth_suit]
        artificial: true
        forcing: game
      - call: 2w
        for: {w: suits}
        when: >-
          call.jump == 0 and not game_force and no_raise
          and (hcp >= 12
               or hcp >= 11 and not guard(w) and length(z) <= 3 and length(x) <= 3 and length(y) <= 5)
          and (not guard(w) or y in majors and length(y) >= 5 and hcp >= 13 or more_to_say)
          and (length(y) <= 5 or y in minors or suit_quality(y) <= 8 or hcp >= 16)
        says: The fourth suit, forcing for one round. It promises nothing in {w}
        tags: [fourth_suit]
        artificial: true
        forcing: round

  - title: Answering the fourth suit
    after: bid:x bid:y bid:z fourth_suit:w (P|X)
    rules:
      - call: jump y
        up_to: 3S
        when: not game_forced, 3+ y, 15+ hcp or 14 hcp and shortest_length <= 1
        says: Three or more {y}, and extra values
        forcing: game
      - call: cheapest y
        when: 3+ y
        says: Three or more {y}
      - call: 3NT
        when: not game_forced and guard(w) and 15+ hcp
        says: A stopper in {w}, and extra values
      - call: cheapest NT
        up_to: 3NT
        when: guard(w)
        says: A stopper in {w}
      - call: cheapest z
        when: 5+ z
        says: Five or more {z}
      - call: cheapest x
        says: Nothing new to show

examples:
  - {hand: AKT96.K7.932.A42, auction: 1H P 1S P 2C P, call: 2D}
  - {hand: Q43.AQ652.4.KQ53, auction: 1H P 1S P 2C P 2D P, call: 2S}
  - {hand: 4.AQ652.KJ4.KQ53, auction: 1H P 1S P 2C P 2D P, call: 2NT}

translate:
  fr:
    When we have bid three suits, responder's bid of the fourth asks opener to describe the hand further.:
      Après trois couleurs, le répondant nomme la quatrième pour que l'ouvreur précise sa main.
    The fourth suit, forcing to game. It promises nothing in {w}:
      Quatrième couleur, forcing de manche. Ne promet rien à {w}
    The fourth suit, forcing for one round. It promises nothing in {w}:
      Quatrième couleur, forcing un tour. Ne promet rien à {w}
    It is forcing to game after a response at the one level too:
      Elle est forcing de manche même après une réponse au palier de un
    It is forcing to game after a response at the two level:
      Elle est forcing de manche après une réponse au palier de deux
    Three or more {y}, and extra values: Au moins trois cartes à {y}, avec du jeu en plus
    A stopper in {w}, and extra values: Un arrêt à {w}, avec du jeu en plus
    Three or more {y}: Au moins trois cartes à {y}
    A stopper in {w}: Un arrêt à {w}
    Five or more {z}: Au moins cinq cartes à {z}
    Nothing new to show: Rien de nouveau à montrer
    # Titles of sections
    The fourth suit: La quatrième couleur
    Answering the fourth suit: Réponses à la quatrième couleur
