# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Garbage Stayman
game: bridge
kind: convention
says: Over 1NT, a weak three-suiter that is short in clubs bids Stayman and passes the answer.
over: [notrump]
needs: [stayman]

define:
  # 4=4=4=1, 4=4=5=0, or four-three in the majors with five diamonds. A five-card major is shown instead.
  garbage: not game_possible and clubs <= 1 and 4-5 diamonds and 3-4 hearts and 3-4 spades
  answered(x): partner.length(x).min >= 4

sections:
  - title: Garbage Stayman
    after: notrump:1NT (P)
    if: not they.acted
    rules:
      - call: 2C
        when: garbage
        says: Stayman, which may be a weak hand that is short in clubs
        tags: [stayman]
        artificial: true
        forcing: round

  - title: The weak hand hears the answer
    after: notrump:1NT (P) stayman (P|X) any (P|X)
    when: garbage
    priority: 1
    rules:
      - call: 3M
        for: {M: majors}
        when: strain == M, 4 M, hcp + partner.hcp.high >= game_total(NT) - 1
        says: Invites game in {M}
        tags: [invitation]
        agrees: M
      - call: P
        when: 2D <= last_bid <= 2S
        says: Weak, and content with this suit
      - call: 2D
        says: Weak and short in clubs, to play
        tags: [signoff]
      # Some systems answer 2NT, with a maximum or with both majors.
      - call: 3M
        for: {M: majors}
        when: last_bid == 2NT, answered(M), 4 M
        says: Weak and short in clubs, to play
        tags: [signoff]
        agrees: M
      - call: 3D
        when: last_bid == 2NT, not answered(H)
        says: Weak and short in clubs, to play
        tags: [signoff]

  - title: They overcall, and the weak hand has had enough
    after: [notrump:1NT (P) stayman (bid) any (any), notrump:1NT (P) stayman (P|X) any (bid)]
    if: not forced
    priority: 1
    rules:
      - call: P
        when: garbage, not any(answered(M) and 4 M and cheapest(M).level == 2 and not ours for M in majors)
        says: A weak hand

examples:
  - {hand: J852.9743.Q863.4, auction: 1NT P, call: 2C}
  - {hand: J85.9743.Q8632.4, auction: P P 1NT P, call: 2C}
  - {hand: J852.9743.4.Q863, auction: 1NT P, call: P}
  - {hand: J852.9743.Q863.4, auction: 1NT P 2C P 2D P, call: P}
  - {hand: J85.9743.Q8632.4, auction: 1NT P 2C P 2S P, call: P}
  - {hand: J852.9743.Q863.4, auction: 1NT P 2C P 2H P, call: P}
  - {hand: J852.9743.Q863.4, auction: 1NT P 2C X XX P, call: 2D}
  - {hand: J852.9743.Q863.4, auction: 1NT P 2C 3C P P, call: P}
  - {hand: K852.A743.K863.4, auction: 1NT P 2C P 2H P, call: 4H}

translate:
  fr:
    Over 1NT, a weak three-suiter that is short in clubs bids Stayman and passes the answer.:
      Sur 1SA, un tricolore faible et court à trèfle fait un Stayman, puis passe sur la réponse.
    Stayman, which may be a weak hand that is short in clubs:
      Stayman, éventuellement avec une main faible et courte à trèfle
    Invites game in {M}: Proposition de manche à {M}
    Weak, and content with this suit: Faible, et se contente de cette couleur
    Weak and short in clubs, to play: Faible et court à trèfle, pour les jouer
    A weak hand: Main faible
    # Titles of sections
    Garbage Stayman: Stayman faible
    The weak hand hears the answer: La main faible après la réponse
    They overcall, and the weak hand has had enough: Ils interviennent, et la main faible en reste là
