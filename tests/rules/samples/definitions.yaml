define:
  opening: 12+ hcp or rule_of_20
  good_suit(x): 5+ x and 2+ top_honours(x)
  balanced: balanced and hearts < 5 and spades < 5   # a measure can be narrowed
sections:
  - after: ""
    rules:
      - call: 1NT
        when: 12-14 hcp, balanced
      - call: 1x
        for: {x: reversed(suits)}
        when: opening and good_suit(x)
examples:
  - hand: K4.AQJ65.K83.972
    call: 1H
