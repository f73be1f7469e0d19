# yaml-language-server: $schema=../sheet.schema.json
# Roman Key Card Blackwood. The key cards are the four aces and the king of trumps. The convention that
# includes this defines first_step: 0 if 5♣ shows none or three, and 1 if it shows one or four.
replaceable: [gives_step, asked_cards]

define:
  asked_cards: key_cards(trump)

  # Ten trumps between us are as good as the queen.
  trump_queen: has(queen, trump) or length(trump) + partner.length(trump).min >= 10
  our_queen: >-
    trump_queen or partner.said(queen_shown)
    or partner.shows(has(queen, trump) or length(trump) + me.length(trump).min >= 10)

  gives_step(n): >-
    asked_cards % 3 == first_step if n == 1
    else asked_cards % 3 == 1 - first_step if n == 2
    else asked_cards % 3 == 2 and (trump_queen if n == 4 else not trump_queen)

  # In doubt believe the worst, and partner goes on with three more. Without room for that, believe the best.
  fewest_keys: asked_cards + partner.key_cards(trump).min
  three_more: >-
    partner.key_cards(trump).min + 3 in partner.key_cards(trump) and fewest_keys <= 2
    and (surely_strong or cheapest(trump).level > 5)
  our_keys: fewest_keys + 3 if three_more else fewest_keys

  # The answer should not carry us past five of the trump suit with two key cards missing.
  room_to_ask(x): key_cards(x) >= (3 if x == C else 1 if x == S else 2)

  side_kings: sum(has(king, s) or partner.has(king, s) for s in suits if s != trump)
  grand_is_there: our_keys == 5 and our_queen and side_kings >= 2 and grand_values(trump)

sections:
  - title: Key-card Blackwood
    if: may_ask
    rules:
      - call: 4NT
        for: {x: slam_suit}
        when: worth_asking(x) and room_to_ask(x)
        says: Asks for key cards, with {x} as trumps
        tags: [blackwood]
        artificial: true
        agrees: x
        forcing: round

  - title: Key-card Blackwood where we would not have asked
    if: asking_position
    reads_only: true
    rules:
      - call: 4NT
        for: {x: slam_suit}
        says: Asks for key cards, with {x} as trumps
        tags: [blackwood]
        artificial: true
        agrees: x
        forcing: round

  - title: Showing key cards
    after: blackwood (P|X)
    rules:
      - call: step n
        for: {n: [1, 2]}
        when: gives_step(n)
        says: "Key cards: {asked_cards}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if call.strain != trump
      - call: 5H
        when: gives_step(3)
        says: Two key cards, or five, without the queen of {trump}
        tags: [blackwood_aces]
        artificial: true
        forcing: round if trump != H
      - call: 5S
        says: Two key cards, or five, with the queen of {trump} or extra length
        tags: [blackwood_aces, queen_shown]
        artificial: true
        forcing: round if trump != S

  - title: An answer that shows a void
    after: blackwood (P|X)
    reads_only: true
    rules:
      - call: 5NT
        when: asked_cards % 2 == 0, shortest_length == 0
        says: An even number of key cards, and a void
        tags: [blackwood_aces]
        artificial: true
        forcing: round
      - call: 6x
        for: {x: suits}
        when: x <= trump, asked_cards % 2 == 1, shortest_length == 0
        says: An odd number of key cards, and a void
        tags: [blackwood_aces]
        artificial: true
        forcing: round if x != trump

  # The answers that are left keep their meaning. A double says that they have taken ours.
  - title: They overcall the ask for key cards
    after: blackwood (5C..5S)
    rules:
      - call: 5x
        for: {x: suits}
        when: gives_step(len([s for s in suits if s <= x]))
        says: "Key cards: {asked_cards}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if x != trump
      - call: X
        when: gives_step(len([s for s in suits if s <= strain]))
        says: "Key cards: {asked_cards}"
        tags: [blackwood_aces]
      - call: P
        says: "Key cards: {asked_cards}"
        tags: [blackwood_aces]

  - title: After the key cards
    after: blackwood_aces (any)
    rules:
      - call: step 1 skipping trump
        up_to: 5S
        when: >-
          ours and last_bid <= 5D and not our_queen
          and (our_keys == 4 and call.strain < trump or our_keys == 5 and grand_values(trump))
        says: Asks for the queen of {trump}
        tags: [queen_ask]
        artificial: true
        forcing: round
      - call: 5NT
        when: our_keys == 5 and our_queen and grand_values(trump)
        says: We have all the key cards and the queen. Asks for the cheapest king
        tags: [king_ask]
        artificial: true
        forcing: round
      # Where there was no room to ask for the queen, nine trumps will usually drop it.
      - call: 6 trump
        when: >-
          our_keys == 5
          or our_keys == 4 and (our_queen or fit(trump) >= 9 and partner.key_cards(trump).min != 2)
        says: To play
        tags: [signoff]
      - call: P
        when: not ours and doubled or ours and strain == trump
        says: Too much is missing for a slam
      - call: 5 trump
        says: Too much is missing for a slam
        tags: [signoff, blackwood_stop]
      - call: X
        says: Too much is missing for a slam
        tags: [penalty]
      - call: 6 trump
        when: ours
        says: To play
        tags: [signoff]

  - title: Partner has taken three key cards for none
    after: blackwood_stop (P|X)
    rules:
      - call: 6 trump
        when: asked_cards >= me.key_cards(trump).min + 3
        says: The higher number of key cards
        tags: [signoff]

  - title: Answering the queen ask
    after: queen_ask (P|X)
    rules:
      - call: cheapest trump
        when: not trump_queen
        says: No queen of {trump}
        tags: [slam_answer]
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 6 trump
        when: x != trump and has(king, x)
        says: The queen of {trump}, and the king of {x}
        tags: [slam_answer, queen_shown]
        artificial: true
        forcing: round
      - call: 5NT
        when: cheapest(trump).level == 6
        says: The queen of {trump}, and no king to show
        tags: [slam_answer, queen_shown]
        artificial: true
        forcing: round
      - call: 6 trump
        says: The queen of {trump}, and no king to show
        tags: [slam_answer, queen_shown]

  - title: Answering the king ask
    after: king_ask (P|X)
    rules:
      - call: 7 trump
        when: side_kings >= 2
        says: Two kings outside trumps
        tags: [signoff]
      - call: 6x
        for: {x: suits}
        when: x < trump and has(king, x)
        says: The king of {x}
        tags: [slam_answer]
        artificial: true
        forcing: round
      - call: 6 trump
        says: No king to show
        tags: [slam_answer]

  - title: Placing the slam
    after: slam_answer (any)
    rules:
      - call: 7 trump
        when: grand_is_there
        says: To play
        tags: [signoff]
      - call: 6 trump
        when: our_keys == 5 or partner.said(queen_shown) or strain != trump
        says: To play
        tags: [signoff]
      - call: P
        when: ours
        says: Goes no further

translate:
  fr:
    Asks for key cards, with {x} as trumps: Blackwood cinq clés, atout {x}
    "Key cards: {asked_cards}": "Clés : {asked_cards}"
    Two key cards, or five, without the queen of {trump}: Deux clés, ou cinq, sans la dame de {trump}
    Two key cards, or five, with the queen of {trump} or extra length:
      Deux clés, ou cinq, avec la dame de {trump} ou un atout de plus
    Asks for the queen of {trump}: Demande la dame de {trump}
    We have all the key cards and the queen. Asks for the cheapest king:
      Nous avons toutes les clés et la dame. Demande le roi le plus économique
    To play: Pour les jouer
    Too much is missing for a slam: Il manque trop pour un chelem
    The higher number of key cards: Le plus grand des deux nombres de clés
    No queen of {trump}: Pas la dame de {trump}
    The queen of {trump}, and the king of {x}: La dame de {trump} et le roi de {x}
    The queen of {trump}, and no king to show: La dame de {trump}, sans roi à montrer
    Two kings outside trumps: Deux rois hors atout
    The king of {x}: Le roi de {x}
    No king to show: Pas de roi à montrer
    Goes no further: S'arrête là
    # Titles of sections
    Key-card Blackwood: Blackwood cinq clés
    Key-card Blackwood where we would not have asked: Le Blackwood cinq clés là où nous ne l'aurions pas posé
    Showing key cards: Montrer les clés
    They overcall the ask for key cards: Ils interviennent sur l'appel aux clés
    After the key cards: Après les clés
    Partner has taken three key cards for none: Le partenaire a pris trois clés pour zéro
    Answering the queen ask: Réponses à l'appel à la dame
    Answering the king ask: Réponses à l'appel aux rois
    Placing the slam: Choisir le chelem
    An answer that shows a void: Une réponse qui montre une chicane
    An even number of key cards, and a void: Un nombre pair de clés, et une chicane
    An odd number of key cards, and a void: Un nombre impair de clés, et une chicane
