# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Smolen
game: bridge
kind: convention
says: When Stayman finds no major, three of responder's four-card major shows five of the other, for game.
needs: [stayman]

define:
  other_major(M): S if M == H else H
  smolen_hand(M): >-
    length(M) == 4 and length(other_major(M)) >= 5 and game_sure and not they.named(H) and not they.named(S)

sections:
  - title: Stayman, not a transfer, with five-four in the majors
    after: notrump:1NT (P|X)
    if: we.opened or not doubled
    priority: 1
    rules:
      - call: 2C
        when: smolen_hand(H) or smolen_hand(S)
        says: Stayman, asking for a four-card major
        tags: [stayman]
        artificial: true
        forcing: round

  - title: Smolen
    after: stayman (P|X) stayman_denial (P|X)
    priority: 1
    rules:
      - call: 3M
        for: {M: majors}
        when: smolen_hand(M)
        says: Smolen, four {M} and five or more {other_major(M)}
        tags: [smolen]
        artificial: true
        forcing: game

  - title: Answering Smolen
    after: smolen:M (P|X)
    priority: 1
    rules:
      - call: game x
        for: {x: other_major(M)}
        when: 3+ x
        says: Three {x}
        agrees: x
      - call: 3NT
        says: Only two {other_major(M)}

examples:
  - {hand: AQ965.K432.J3.98, auction: 1NT P, call: 2C}
  - {hand: AQ965.K432.J3.98, auction: 1NT P 2C P 2D P, call: 3H}
  - {hand: K432.AQ965.J3.98, auction: 1NT P 2C P 2D X, call: 3S}
  - {hand: KJ3.AJ5.A832.K97, auction: 1NT P 2C P 2D P 3H P, call: 4S}
  - {hand: KJ.AJ5.A832.K972, auction: 1NT P 2C P 2D P 3H X, call: 3NT}
  - {hand: AQ9652.K432.J3.9, auction: 1NT P 2C P 2D P 3H P 3NT P, call: 4S}

translate:
  fr:
    When Stayman finds no major, three of responder's four-card major shows five of the other, for game.:
      Sur un Stayman négatif, la majeure quatrième au palier de trois montre cinq cartes dans l'autre.
    Stayman, asking for a four-card major: Stayman, demande une majeure quatrième
    Smolen, four {M} and five or more {other_major(M)}:
      Chassé-croisé, quatre cartes à {M} et au moins cinq à {other_major(M)}
    Three {x}: Trois cartes à {x}
    Only two {other_major(M)}: Seulement deux cartes à {other_major(M)}
    # Titles of sections
    Stayman, not a transfer, with five-four in the majors: Stayman, et non Texas, avec un 5-4 majeur
    Smolen: Smolen
    Answering Smolen: Réponses au Smolen
