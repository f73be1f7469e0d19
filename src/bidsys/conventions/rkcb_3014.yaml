# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Roman Key Card Blackwood, 3014
game: bridge
kind: convention
says: 4NT asks for key cards. 5♣ is 0 or 3, 5♦ 1 or 4, 5♥ two without the trump queen, and 5♠ two with it.
replaces: [blackwood, roman_blackwood, rkcb_1430]
include: [parts/key_cards.yaml]

define:
  first_step: 0

examples:
  - {hand: Q874.QJ95.KQ43.6, auction: 1S P 3S P 4NT P, call: 5C}
  - {hand: K874.QJ95.KQ43.6, auction: 1S P 3S P 4NT P, call: 5D}
  - {hand: K874.QJ95.KQ43.6, auction: 1S P 3S P 4NT 5D, call: X}
  - {hand: AK963.KQ2.KQ2.A2, auction: 1S P 3S P 4NT P 5D P, call: 5H}
  - {hand: Q874.A953.QJ3.J6, auction: 1S P 3S P 4NT P 5D P 5H P, call: 6S}
  - {hand: AKQJ6.AKQJ2.AQ.2, auction: 1S P 3S P 4NT P 5D P, call: 5NT}
  - {hand: 9874.93.K43.AQJ6, auction: 1S P 3S P 4NT P 5D P 5NT P, call: 6D}
  - {hand: AKQJ6.AKQJ2.AQ.2, auction: 1S P 3S P 4NT P 5D P 5NT P 6D P, call: 7S}

translate:
  fr:
    4NT asks for key cards. 5♣ is 0 or 3, 5♦ 1 or 4, 5♥ two without the trump queen, and 5♠ two with it.:
      "4SA demande les clés : 5♣ 0 ou 3, 5♦ 1 ou 4, 5♥ deux sans la dame d'atout, 5♠ deux avec la dame."
