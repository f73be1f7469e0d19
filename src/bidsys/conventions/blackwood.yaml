# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Blackwood
game: bridge
kind: convention
says: With a suit agreed or just bid, 4NT asks for aces, and 5NT then asks for kings.
replaces: [roman_blackwood, rkcb_1430, rkcb_3014]
include: [parts/aces.yaml]

define:
  gives_step(n): aces % 4 == n - 1

  # An answer of "none or four" is four only if we hold none. Of any other doubt, believe the worst.
  partner_aces: 4 if aces == 0 and 4 in partner.aces else partner.aces.min

sections:
  - title: Answering Blackwood
    after: blackwood (P|X)
    rules:
      - call: step n
        for: {n: [1, 2, 3, 4]}
        when: gives_step(n)
        says: "Aces: {aces}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if call.strain != trump

  - title: Answering the ask for kings
    after: blackwood_kings (P|X)
    rules:
      - call: step n + 1
        for: {n: [0, 1, 2, 3]}
        when: kings % 4 == n
        says: "Kings: {kings}"
        artificial: true
        forcing: round if call.strain != trump

examples:
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P, call: 4NT}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT P, call: 5H}
  - {hand: K874.QJ95.KQ43.6, auction: 1S P 3S P 4NT X, call: 5C}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5D P, call: 6S}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P, call: 5S}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT 5D, call: 5H}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT 5H, call: X}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT 5H X P, call: 6S}
  - {hand: AKJ65.K4.Q73.972, auction: 1S P 4NT P, call: 5D}

translate:
  fr:
    With a suit agreed or just bid, 4NT asks for aces, and 5NT then asks for kings.:
      Sur une couleur agréée ou qui vient d'être nommée, 4SA demande les as, puis 5SA les rois.
    "Kings: {kings}": "Rois : {kings}"
    # Titles of sections
    Answering Blackwood: Réponses au Blackwood
    Answering the ask for kings: Réponses à l'appel aux rois
