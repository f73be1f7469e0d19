extends: sayc
sections:
  - after: notrump
    rules:
      - call: 3NT
        when: balanced and spades < 4 and hearts < 4 and hcp <= 15 and chance(NT, 9) >= 0.25
        says: To play
examples:
  - {hand: KT9.QT9.AT98.T98, auction: 1NT P, call: 3NT}
