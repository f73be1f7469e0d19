# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Gambling 3NT
game: bridge
kind: convention
says: An opening of 3NT shows a solid minor of seven or eight cards, and no ace or king outside.
needs: [strong_opening]              # the route for a balanced hand that would have opened a natural 3NT

define:
  gambling_hand(m): >-
    7-8 m and top_honours(m) == 3 and controls == 3 and 9-12 hcp and spades <= 3 and hearts <= 3

  # Responder tells opener's minor x from the other, y, by its top honours, or else guesses the shorter.
  could_be_solid(x): top_honours(x) == 0 and length(x) <= 6
  likely_solid(x, y): could_be_solid(x) and (length(x) <= length(y) or not could_be_solid(y))

  # 3NT needs a card to reach the long suit, and a stopper or length in the other three.
  covered(x): stopper(x) or 4+ x
  sits_for(x, y): likely_solid(x, y) and 1+ x and covered(y) and covered(H) and covered(S)
  gambling_sits: (sits_for(C, D) or sits_for(D, C)) and quick_tricks >= (2 if doubled else 1.5)

  # Opener brings seven tricks, and responder counts the rest.
  side_winners: sum(playing_tricks(s) if top_honours(s) == 3 else quick_tricks(s) for s in suits)
  open_suit(x): not second_round_control(x)
  open_minor: could_be_solid(C) and open_suit(D) or could_be_solid(D) and open_suit(C)
  open_suits: sum(open_suit(M) for M in majors) + (1 if open_minor else 0)
  gambling_slam: side_winners >= 5 and 2+ aces
  gambling_trumps(n): all(length(m) >= n or not could_be_solid(m) for m in minors)
  gambling_game: side_winners >= 4 or side_winners >= 3 and gambling_trumps(2) and shortest_length <= 1
  gambling_save: gambling_trumps(4) and not balanced and not vulnerable

sections:
  - title: Gambling 3NT
    after: ""
    replaces: calls
    priority: 1
    rules:
      - call: 3NT
        when: gambling_hand(C) or gambling_hand(D)
        says: Gambling. A solid minor of seven or eight cards, and no ace or king outside
        tags: [gambling, preempt]
        alert: true

  - title: Responding to the gambling 3NT
    after: gambling (P|X)
    priority: 1
    rules:
      - call: 7C
        when: side_winners >= 6 and 3+ aces and gambling_trumps(1)
        says: A grand slam in your minor. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true
      - call: 6C
        when: gambling_slam and open_suits == 0
        says: A slam in your minor. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true
      - call: 4D
        when: gambling_slam and open_suits == 1
        says: Asks for a singleton or void, with a slam in mind
        tags: [gambling_ask]
        artificial: true
        forcing: game
      - call: 4M
        for: {M: [S, H]}
        when: 6+ M and suit_quality(M) >= 9 and playing_tricks >= 7 and 9+ hcp
        says: To play, with six or more good {M}
        tags: [signoff]
      - call: P
        when: gambling_sits
        says: Stoppers or length in the other suits
      - call: 5C
        when: gambling_game or gambling_save
        says: Game in your minor, to make or as a sacrifice. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true
      - call: 4C
        says: No wish to play 3NT. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true

  - title: They bid over the gambling 3NT
    after: gambling (4C..5D)
    priority: 1
    rules:
      - call: 6C
        when: gambling_slam and open_suits == 0
        says: A slam in your minor. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true
      - call: X
        when: quick_tricks >= 3 and 2+ length(strain) or 4+ length(strain) and penalty_tricks(strain) >= 3
        says: Penalty
        tags: [penalty]
      - call: 5C
        when: gambling_game or gambling_save
        says: Game in your minor, to make or as a sacrifice. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true
      - call: P
        says: Nothing to add

  - title: Showing the solid minor
    after: gambling_minor (P|X)
    priority: 1
    rules:
      - call: P
        when: 7+ clubs
        says: The suit is clubs
        agrees: C
      - call: cheapest D
        says: The suit is diamonds
        tags: [gambling_placed]
        agrees: D

  - title: Showing shortness after the gambling 3NT
    after: gambling_ask (P|X)
    priority: 1
    rules:
      - call: 4M
        for: {M: [H, S]}
        when: 0-1 M
        says: A singleton or void in {M}
        tags: [gambling_answer]
        artificial: true
        forcing: round
      - call: 5m
        for: {m: minors}
        when: 7+ m and shortest_length <= 1
        says: Solid {m}, and a singleton or void in the other minor
        tags: [gambling_answer]
        agrees: m
      - call: 4NT
        says: No singleton or void
        tags: [gambling_answer]

  - title: Placing the contract after the gambling 3NT
    after: [gambling_answer (P|X), gambling_ask (4H..4NT) P (P)]
    priority: 1
    rules:
      - call: 6 trump
        when: open_minor
        says: To play
        tags: [signoff]
      - call: 6C
        when: any(open_suit(M) and partner.length(M).max <= 1 for M in majors) and not trump
        says: A slam in your minor. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true
      - call: P
        when: strain == trump
        says: No slam
      - call: 5C
        says: No slam. Pass or correct
        tags: [gambling_minor]
        pass_or_correct: true

  - title: The gambler has spoken
    if: me.said(gambling) and not forced
    priority: 1
    rules:
      - call: cheapest m
        when: 7+ m, ours, me.artificial, me.last == last_bid
        says: Returns to the solid minor
        agrees: m
      - call: P
        says: Leaves the rest to partner

  - title: Responder has chosen the level
    after: [gambling_placed (P|X), gambling (P|X) P (P|X) P (P)]
    priority: 1
    rules:
      - call: P
        says: Nothing to add

examples:
  - {hand: 84.7.AKQJ853.962, auction: 3NT P 4D P 4H X P P, call: 5D}
  - {hand: 84.7.AKQJ853.962, call: 3NT}
  - {hand: Q4.73.62.AKQ9853, auction: P P, call: 3NT}
  - {hand: K4.7.AKQJ853.962, call: 1D}
  - {hand: AKQ2.AKJ.KQ8.KJ7, call: 2C}
  - {hand: AJ73.KQ62.72.A85, auction: 3NT P, call: P}
  - {hand: KJ73.962.72.Q854, auction: 3NT P, call: 4C}
  - {hand: KJ73.962.72.Q854, auction: 3NT X, call: 4C}
  - {hand: AK732.6.972.AJ54, auction: 3NT P, call: 5C}
  - {hand: AKQJ962.K62.7.J5, auction: 3NT P, call: 4S}
  - {hand: AKQ3.862.72.AK85, auction: 3NT P, call: 4D}
  - {hand: AKQ3.K62.72.AK85, auction: 3NT P, call: 6C}
  - {hand: AJ73.KQ62.72.A85, auction: 3NT 4H, call: X}
  - {hand: 84.7.AKQJ853.962, auction: 3NT P 4C X, call: 4D}
  - {hand: Q4.73.62.AKQ9853, auction: 3NT P 4C P, call: P}
  - {hand: 84.7.AKQJ853.962, auction: 3NT X P P, call: P}
  - {hand: 84.7.AKQJ853.962, auction: 3NT P 4D P, call: 4H}
  - {hand: AKQ3.862.72.AK85, auction: 3NT P 4D P 4H P, call: 6C}
  - {hand: AKQ3.862.72.AK85, auction: 3NT P 4D P 4NT P, call: 5C}

translate:
  fr:
    An opening of 3NT shows a solid minor of seven or eight cards, and no ace or king outside.:
      L'ouverture de 3SA montre une mineure maîtresse de sept ou huit cartes, sans as ni roi à côté.
    Gambling. A solid minor of seven or eight cards, and no ace or king outside:
      Gambling. Une mineure maîtresse de sept ou huit cartes, sans as ni roi à côté
    A grand slam in your minor. Pass or correct: Le grand chelem dans ta mineure. Passe ou corrige
    A slam in your minor. Pass or correct: Le chelem dans ta mineure. Passe ou corrige
    Asks for a singleton or void, with a slam in mind: Demande une courte, espoir de chelem
    To play, with six or more good {M}: Pour les jouer, avec au moins six belles cartes à {M}
    Stoppers or length in the other suits: Des arrêts ou de la longueur dans les autres couleurs
    Game in your minor, to make or as a sacrifice. Pass or correct:
      La manche dans ta mineure, en attaque ou en défense. Passe ou corrige
    No wish to play 3NT. Pass or correct: Ne veut pas jouer 3SA. Passe ou corrige
    Penalty: Punitif
    Nothing to add: Rien à ajouter
    The suit is clubs: La couleur est trèfle
    The suit is diamonds: La couleur est carreau
    A singleton or void in {M}: Singleton ou chicane à {M}
    Solid {m}, and a singleton or void in the other minor:
      Couleur maîtresse à {m}, et singleton ou chicane dans l'autre mineure
    No singleton or void: Ni singleton ni chicane
    To play: Pour les jouer
    No slam: Pas de chelem
    No slam. Pass or correct: Pas de chelem. Passe ou corrige
    Leaves the rest to partner: Laisse la suite au partenaire
    Returns to the solid minor: Revient à la mineure pleine
    # Titles of sections
    Gambling 3NT: 3SA gambling
    Responding to the gambling 3NT: Réponses au 3SA gambling
    They bid over the gambling 3NT: Ils interviennent sur le 3SA gambling
    Showing the solid minor: Montrer la mineure maîtresse
    Showing shortness after the gambling 3NT: Montrer une courte après le 3SA gambling
    Placing the contract after the gambling 3NT: Conclure après le 3SA gambling
    The gambler has spoken: L'ouvreur de 3SA a tout dit
    Responder has chosen the level: Le répondant a choisi le palier
