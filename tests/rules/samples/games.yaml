extends: sayc
sections:
  - after: notrump
    when: 10-14 hcp, spades <= 3, hearts <= 3
    choose_by: expected_score(call)
    rules:
      - 3NT: otherwise; To play
      - 5m: 7+ m; To play
examples:
  - {hand: K3.Q4.AQJ8532.94, auction: 1NT P, call: 3NT}
  - {hand: 3..AKJ85432.QJ94, auction: 1NT P, call: 5D}
