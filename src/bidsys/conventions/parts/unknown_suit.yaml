# yaml-language-server: $schema=../sheet.schema.json
# Finding the suit that partner's entry over 1NT has not named. It uses the terms of over_their_notrump.yaml.
define:
  # The longest suit that I have not shown yet.
  hidden_suit(x): >-
    length(x) >= (6 if me.said(one_suit_unknown) else 4) and me.length(x).min < 4
    and all(length(x) >= length(s) for s in suits if me.length(s).min < 4)
  ready_for_it: all(length(s) >= 2 for s in suits if s != strain and partner.length(s).high >= 4)

sections:
  - title: They bid before partner's suit is known
    after: one_suit_unknown|second_suit_unknown (2C..3D showing natural)
    if: strain != NT
    priority: 1
    rules:
      - call: X
        when: hcp + partner.hcp.mean >= 18 + level, length(strain) <= 3, ready_for_it
        says: Asks for the unknown suit. Partner passes if it is theirs
        tags: [asks_for_the_suit]
        artificial: true

  - title: Naming the unknown suit
    after: asks_for_the_suit (P|X|XX)
    priority: 1
    rules:
      - call: 3x
        for: {x: suits}
        when: ours, last_bid <= 2S, 6+ x, hidden_suit(x), 16+ hcp
        says: Six or more {x}, inviting game
        tags: [invitation]
      - call: P
        when: not ours, hidden_suit(strain)
        says: The suit is {strain}
      - call: P
        when: hidden_suit(strain)
        says: The suit is {strain}
        agrees: strain
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: hidden_suit(x)
        says: The suit is {x}
        tags: [suits_known]
      - call: cheapest NT
        up_to: 3NT
        says: A strong hand, without a long suit

  - title: Naming the long suit after they bid
    after: [one_suit_unknown (2C..2H) P (P), one_suit_unknown (P|X|XX) asks_for_the_suit (2D..2H)]
    priority: 1
    rules:
      - call: 2x
        for: {x: [S, H, D]}
        when: hidden_suit(x), not theirs(x), reaches(18)
        says: The suit is {x}
        tags: [suits_known]

translate:
  fr:
    Asks for the unknown suit. Partner passes if it is theirs:
      Demande la couleur inconnue. Le partenaire passe si c'est la leur
    The suit is {strain}: La couleur est {strain}
    The suit is {x}: La couleur est {x}
    Six or more {x}, inviting game: Au moins six cartes à {x}, proposition de manche
    A strong hand, without a long suit: Une main forte, sans longue
    # Titles of sections
    They bid before partner's suit is known: Ils enchérissent avant que la couleur du partenaire soit connue
    Naming the unknown suit: Nommer la couleur inconnue
    Naming the long suit after they bid: Nommer la longue après leur enchère
