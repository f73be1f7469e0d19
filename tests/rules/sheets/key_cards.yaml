kind: convention
says: Key-card Blackwood (1430) with the queen ask.

define:
  # Of the counts that partner's answer leaves open, the highest that my own key cards allow.
  together: >-
    key_cards(trump) +
    max(n for n in [0, 1, 2, 3, 4, 5] if n in partner.key_cards(trump) and n + key_cards(trump) <= 5)
  our_queen: has(queen, trump) or partner.has(queen, trump)

sections:
  - title: Asking
    if: trump and not we.said(key_card_ask)
    rules:
      - call: 4NT
        when: hcp + partner.hcp.min >= 30
        tags: [key_card_ask]
        artificial: true
        forcing: round

  - title: Answering
    after: key_card_ask
    rules:
      - call: step n
        for: {n: [1, 2, 3, 4]}
        when: >-
          key_cards(trump) % 3 == 1 if n == 1 else key_cards(trump) % 3 == 0 if n == 2
          else has(queen, trump) == (n == 4)
        says: "{key_cards(trump)} key cards"
        tags: [key_cards_shown]
        artificial: true

  - title: Placing the contract
    after: key_cards_shown
    rules:
      - call: 6 trump
        when: together == 5 or together == 4 and our_queen
      - call: step 1 skipping trump
        up_to: 5 trump
        when: together == 4 and not partner.denies(has(queen, trump))
        says: Do you have the queen?
        artificial: true
        forcing: round
        then:
          - call: 6 trump
            when: has(queen, trump)
          - call: cheapest trump
      - call: 5 trump
