# yaml-language-server: $schema=sheet.schema.json
format: 1
name: DOPI
game: bridge
kind: convention
says: When they bid over our 4NT, a double is the first answer, a pass the second, and bids are the others.
needs: [blackwood]

# Whichever ask is played defines gives_step(n) and asked_cards, and places the contract afterwards.
sections:
  - title: DOPI
    after: blackwood (5C..5S)
    priority: 1
    rules:
      - call: X
        when: gives_step(1)
        says: "DOPI. Aces or key cards: {asked_cards}"
        tags: [blackwood_aces]
      - call: P
        when: gives_step(2)
        says: "DOPI. Aces or key cards: {asked_cards}"
        tags: [blackwood_aces]
      - call: step 1
        when: gives_step(3)
        says: "DOPI. Aces or key cards: {asked_cards}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if call.strain != trump
      - call: step 2
        up_to: 6 trump
        says: "DOPI. Aces or key cards: {asked_cards}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if call.strain != trump

  # At the six level there is no room for steps: double with an even number, pass with an odd one.
  - title: DEPO
    after: blackwood (5NT..6S)
    priority: 1
    rules:
      - call: X
        when: asked_cards % 2 == 0
        says: "DEPO. Aces or key cards: {asked_cards}"
        tags: [blackwood_aces]
      - call: P
        says: "DEPO. Aces or key cards: {asked_cards}"
        tags: [blackwood_aces]

examples:
  - {hand: Q874.QJ95.KQ43.6, auction: 1S P 3S P 4NT 5C, call: X}
  - {hand: Q874.QJ95.A743.6, auction: 1S P 3S P 4NT 5D, call: P}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT 5C, call: 5D}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT 6C, call: X}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT 5D P P, call: 6S}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT 5D X P, call: P}

translate:
  fr:
    When they bid over our 4NT, a double is the first answer, a pass the second, and bids are the others.:
      Sur une intervention après 4SA, contre est le premier palier, passe le deuxième, puis les enchères.
    "DOPI. Aces or key cards: {asked_cards}": "DOPI. As ou clés : {asked_cards}"
    "DEPO. Aces or key cards: {asked_cards}": "DEPO. As ou clés : {asked_cards}"
    # Titles of sections
    DOPI: DOPI
    DEPO: DEPO
