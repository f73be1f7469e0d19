# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Roman Key Card Blackwood, 1430
game: bridge
kind: convention
says: 4NT asks for key cards. 5♣ is 1 or 4, 5♦ 0 or 3, 5♥ two without the trump queen, and 5♠ two with it.
replaces: [blackwood, roman_blackwood, rkcb_3014]
include: [parts/key_cards.yaml]

define:
  first_step: 1

examples:
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P, call: 4NT}
  - {hand: K874.QJ95.KQ43.6, auction: 1S P 3S P 4NT P, call: 5C}
  - {hand: Q874.QJ95.KQ43.6, auction: 1S P 3S P 4NT X, call: 5D}
  - {hand: K874.J32.AT72.Q9, auction: 1S P 3S P 4NT P, call: 5H}
  - {hand: KQ74.J32.AT72.92, auction: 1S P 3S P 4NT P, call: 5S}
  - {hand: KQ74.J32.AT72.92, auction: 1S P 3S P 4NT 5D, call: 5S}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P, call: 6S}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5D P, call: 5S}
  - {hand: AK963.KQ2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P, call: 5D}
  - {hand: Q874.A953.43.K96, auction: 1S P 3S P 4NT P 5C P 5D P, call: 6C}
  - {hand: J874.A953.43.KQ6, auction: 1S P 3S P 4NT P 5C P 5D P, call: 5S}
  - {hand: AK963.KQ2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P 5D P 5S P, call: P}
  - {hand: AK963.KQ2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P 5D P 6C P, call: 6S}
  - {hand: AK742.A32.872.Q9, auction: 1S P 4NT P 5D P 5S P, call: 6S}

translate:
  fr:
    4NT asks for key cards. 5♣ is 1 or 4, 5♦ 0 or 3, 5♥ two without the trump queen, and 5♠ two with it.:
      "4SA demande les clés : 5♣ 1 ou 4, 5♦ 0 ou 3, 5♥ deux sans la dame d'atout, 5♠ deux avec la dame."
