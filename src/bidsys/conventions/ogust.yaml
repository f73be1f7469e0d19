# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Ogust
game: bridge
kind: convention
says: Over a weak two, 2NT asks. 3♣ and 3♦ are minimum, 3♥ and 3♠ maximum, the higher with a good suit.
over: [weak_two]
needs: [weak_two]

define:
  ogust_maximum: hcp >= me.hcp.mean
  ogust_suit: top_honours(trump) >= 2

sections:
  - title: Ogust
    after: weak_two:x (P|X|2H|2S)
    priority: 1
    rules:
      - call: 2NT
        when: >-
          (length(x) >= 2 and game_possible or length(x) == 1 and game_sure)
          and (length(x) >= 3 and x in majors or not any(length(M) >= 5 for M in majors if unbid(M)))
        says: Ogust, asking about the hand and the suit
        tags: [ogust]
        artificial: true
        agrees: x
        forcing: round

  - title: Answering Ogust
    after: ogust (P|X)
    priority: 1
    rules:
      - call: 3NT
        when: top_honours(trump) == 3
        says: The ace, king and queen of {trump}
        tags: [ogust_answer]
      - call: 3S
        when: ogust_maximum and ogust_suit
        says: A maximum, with two top honours in {trump}
        tags: [ogust_answer]
        artificial: true
        forcing: round if trump != S
      - call: 3H
        when: ogust_maximum
        says: A maximum, without two top honours in {trump}
        tags: [ogust_answer]
        artificial: true
        forcing: round if trump != H
      - call: 3D
        when: ogust_suit
        says: A minimum, with two top honours in {trump}
        tags: [ogust_answer]
        artificial: true
        forcing: round if trump != D
      - call: 3C
        says: A minimum, without two top honours in {trump}
        tags: [ogust_answer]
        artificial: true
        forcing: round

  - title: After the answer to Ogust
    after: ogust_answer (P|X)
    when: not (may_ask and worth_asking(trump))
    priority: 1
    rules:
      - call: game trump
        when: trump in majors and (expected(trump) >= game_total(trump) or last_bid > 3S)
        says: To play
        tags: [signoff]
      - call: 3NT
        when: trump == D and notrump_hand and (expected(NT) >= game_total(NT) - 1 or last_bid > 3D)
        says: To play
        tags: [signoff]
      - call: game trump
        when: expected(trump) >= game_total(trump) and strain != NT
        says: To play
        tags: [signoff]
      - call: P
        when: strain == trump or strain == NT
        says: Goes no further
      - call: cheapest trump
        says: To play
        tags: [signoff]

examples:
  - {hand: K4.AQ96.AQ32.J85, auction: 2S P, call: 2NT}
  - {hand: QJT963.K2.872.94, auction: 2S P 2NT P, call: 3C}
  - {hand: KQ9763.82.872.94, auction: 2S P 2NT X, call: 3D}
  - {hand: QJT963.K2.A72.94, auction: 2S P 2NT P, call: 3H}
  - {hand: 82.KQ9763.A72.J4, auction: 2H P 2NT P, call: 3S}
  - {hand: AKQ963.82.872.94, auction: 2S P 2NT P, call: 3NT}
  - {hand: K4.AQ96.AQ32.J85, auction: 2S P 2NT P 3C P, call: 3S}
  - {hand: K4.AQ96.AQ32.J85, auction: 2S P 2NT P 3H P, call: 4S}

translate:
  fr:
    Over a weak two, 2NT asks. 3♣ and 3♦ are minimum, 3♥ and 3♠ maximum, the higher with a good suit.:
      Sur un deux faible, 2SA interroge. 3♣ et 3♦ minimum, 3♥ et 3♠ maximum, le second avec une belle couleur.
    Ogust, asking about the hand and the suit: Ogust, interroge sur la main et sur la couleur
    The ace, king and queen of {trump}: As, roi et dame de {trump}
    A maximum, with two top honours in {trump}: Maximum, avec deux gros honneurs à {trump}
    A maximum, without two top honours in {trump}: Maximum, sans deux gros honneurs à {trump}
    A minimum, with two top honours in {trump}: Minimum, avec deux gros honneurs à {trump}
    A minimum, without two top honours in {trump}: Minimum, sans deux gros honneurs à {trump}
    To play: Pour les jouer
    Goes no further: S'arrête là
    # Titles of sections
    Ogust: Ogust
    Answering Ogust: Réponses à l'Ogust
    After the answer to Ogust: Après la réponse à l'Ogust
