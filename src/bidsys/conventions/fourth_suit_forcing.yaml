# yaml-language-server: $schema=../../../systems/sheet.schema.json
format: 1
name: Fourth suit forcing
game: bridge
kind: convention
says: When we have bid three suits, responder's bid of the fourth asks opener to describe the hand further.

sections:
  - title: The fourth suit
    after: bid:x bid:y bid:z
    if: not passed_hand and not game_forced and partner.named(x) and partner.named(z) and me.named(y)
    rules:
      - call: cheapest w
        for: {w: suits}
        up_to: 3H
        when: >-
          call.level >= 2 and not any(has_fit(M) for M in majors)
          and at_least(NT) >= game_total(NT) and (not guard(w) or y in majors and length(y) >= 5)
        says: The fourth suit, forcing to game. It promises nothing in {w}
        artificial: true
        forcing: game
        then:
          - call: cheapest y
            when: length(y) >= 3
            says: Three-card support
          - call: cheapest NT
            up_to: 3NT
            when: guard(w)
            says: A stopper in {w}
          - call: cheapest z
            when: length(z) >= 5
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
    Three-card support: Soutien de trois cartes
    A stopper in {w}: Un arrêt à {w}
    Five or more {z}: Au moins cinq cartes à {z}
    Nothing new to show: Rien de nouveau à montrer
