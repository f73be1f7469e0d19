# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Baron
game: bridge
kind: convention
says: Over 2NT, 3♣ asks both players to bid their four-card suits upwards until a fit or 3NT is reached.
over: [notrump]

sections:
  - title: Baron
    after: notrump:2NT (P|X)
    if: we.opened or not doubled
    priority: 1                      # it takes 3♣ from Stayman
    rules:
      - call: 3C
        when: >-
          hcp + partner.hcp.min >= game_total(NT) and hearts <= 4 and spades <= 4 and pattern != 4333
          and (hearts == 4 or spades == 4 or longest_length == 4 and hcp + partner.hcp.max >= slam_total(NT))
        says: Baron, asking for four-card suits upwards
        tags: [baron]
        artificial: true
        forcing: game

  - title: Suits upwards after Baron
    after: baron (P|X)
    rules:
      - call: 3x
        for: {x: [D, H, S]}
        when: 4+ x
        says: Four or more {x}, the cheapest such suit
        tags: [baron_suit]
      - call: 3NT
        says: No four-card suit but clubs

  - title: No fit yet after Baron
    after: baron_suit:x (P|X)
    when: length(x) < 4 or x == D and hcp + partner.hcp.max < slam_total(NT)
    rules:
      - call: 3M
        for: {M: [H, S]}
        when: 4+ M
        says: Four or more {M}
        tags: [baron_suit]
      - call: 3NT
        when: me.balanced or hcp + partner.hcp.max < slam_total(NT)
        says: No fit

examples:
  - {hand: K843.Q964.T32.98, auction: 2NT P, call: 3C}
  - {hand: AQJ2.AK8.KQ32.K7, auction: 2NT P 3C P, call: 3D}
  - {hand: K843.Q964.T32.98, auction: 2NT P 3C P 3D P, call: 3H}
  - {hand: AQJ2.AK8.KQ32.K7, auction: 2NT P 3C P 3D P 3H P, call: 3S}
  - {hand: K843.Q964.T32.98, auction: 2NT P 3C P 3D P 3H P 3S P, call: 4S}

translate:
  fr:
    Over 2NT, 3♣ asks both players to bid their four-card suits upwards until a fit or 3NT is reached.:
      Sur 2SA, 3♣ fait nommer à chacun ses couleurs quatrièmes dans l'ordre, jusqu'au fit ou à 3SA.
    Baron, asking for four-card suits upwards: Baron, demande les couleurs quatrièmes dans l'ordre
    Four or more {x}, the cheapest such suit: Au moins quatre cartes à {x}, la couleur la plus économique
    No four-card suit but clubs: Pas d'autre couleur quatrième que trèfle
    Four or more {M}: Au moins quatre cartes à {M}
    No fit: Pas de fit
    # Titles of sections
    Baron: Baron
    Suits upwards after Baron: Les couleurs en montant après le Baron
    No fit yet after Baron: Pas encore de fit après le Baron
