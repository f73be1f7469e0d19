# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Roman Blackwood
game: bridge
kind: convention
says: 4NT asks for aces. 5♣ is 0 or 3, 5♦ 1 or 4, 5♥ two of one colour or rank, and 5♠ the other pairs.
replaces: [blackwood, rkcb_1430, rkcb_3014]
include: [parts/aces.yaml]

define:
  # Of two cards: they are alike unless they are those of spades and diamonds, or of hearts and clubs.
  alike(r): not (has(r, S) and has(r, D) or has(r, H) and has(r, C))
  roman_step(n, count, r): count % 3 == n - 1 if n <= 2 else count == 2 and (n == 4 or alike(r))
  gives_step(n): roman_step(n, aces, ace) and not (n == 4 and alike(ace))

  # In doubt believe the worst, and partner goes on with three more. Without room for that, believe the best.
  three_more: >-
    partner.aces.min + 3 in partner.aces and aces + partner.aces.min <= 1
    and (surely_strong or cheapest(trump).level > 5)
  partner_aces: partner.aces.min + 3 if three_more else partner.aces.min

sections:
  - title: Answering Roman Blackwood
    after: blackwood (P|X)
    rules:
      - call: step n
        for: {n: [1, 2]}
        when: gives_step(n)
        says: "Aces: {aces}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if call.strain != trump
      - call: 5H
        when: gives_step(3)
        says: Two aces of the same colour or rank
        tags: [blackwood_aces]
        artificial: true
        forcing: round if trump != H
      - call: 5S
        says: Two aces that differ in colour and in rank
        tags: [blackwood_aces]
        artificial: true
        forcing: round if trump != S

  - title: Partner has taken three aces for none
    after: blackwood_stop (P|X)
    rules:
      - call: 6 trump
        when: 3+ aces and me.aces.min <= 1
        says: The higher number of aces
        tags: [signoff]

  - title: Answering the ask for kings
    after: blackwood_kings (P|X)
    rules:
      - call: step n
        for: {n: [1, 2, 3, 4]}
        when: roman_step(n, kings, king)
        says: "Kings: {kings}"
        artificial: true
        forcing: round if call.strain != trump

examples:
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P, call: 4NT}
  - {hand: K874.QJ95.KQ43.6, auction: 1S P 3S P 4NT P, call: 5C}
  - {hand: K874.QJ95.A743.6, auction: 1S P 3S P 4NT X, call: 5D}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT P, call: 5H}
  - {hand: 8754.A32.JT72.A9, auction: 1S P 3S P 4NT P, call: 5S}
  - {hand: 8754.A32.JT72.A9, auction: 1S P 3S P 4NT 5S, call: X}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5D P, call: 6S}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P, call: 5S}
  - {hand: 87542.A32.A72.A9, auction: 1S P 4NT P 5C P 5S P, call: 6S}

translate:
  fr:
    4NT asks for aces. 5♣ is 0 or 3, 5♦ 1 or 4, 5♥ two of one colour or rank, and 5♠ the other pairs.:
      "4SA demande les as : 5♣ 0 ou 3, 5♦ 1 ou 4, 5♥ deux de même teinte ou de même rang, 5♠ deux mélangés."
    Two aces of the same colour or rank: Deux as de même teinte ou de même rang
    Two aces that differ in colour and in rank: Deux as mélangés
    The higher number of aces: Le plus grand des deux nombres d'as
    "Kings: {kings}": "Rois : {kings}"
    # Titles of sections
    Answering Roman Blackwood: Réponses au Blackwood romain
    Partner has taken three aces for none: Le partenaire a pris trois as pour zéro
    Answering the ask for kings: Réponses à l'appel aux rois
