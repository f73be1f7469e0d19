# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Michaels cue-bid
game: bridge
kind: convention
says: A cue-bid of their opening shows five cards in each major, or in the other major and a minor.

define:
  longer_major(M): all(length(M) >= length(s) for s in majors if not they.named(s))
  michaels_shape(x): >-
    all(length(M) >= 5 for M in majors if M != x) and (x in minors or clubs >= 5 or diamonds >= 5)

  # With both majors, length counts when we are not vulnerable.
  michaels_values(x): >-
    hcp >= (12 if x in minors else 14) if call.level > 2
    else 10+ hcp if x in majors else 8+ hcp or 8+ total_points and not vulnerable

sections:
  - title: Michaels
    after: [(1x), (1x) P, (1x) P (1NT|2x), (1x) P (1NT) P, (2D..3H:x), (2D..3H:x) P]
    if: not rho.artificial
    rules:
      - call: cheapest x
        when: michaels_shape(x) and michaels_values(x)
        says: Michaels, with five or more cards in each unbid major and, over a major, in a minor
        tags: [michaels]
        artificial: true
        forcing: round

  - title: Advancing Michaels
    after: michaels:x (any)
    if: last_bid <= 4H
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: >-
          M != x and length(M) >= 3 and longer_major(M) and (call.jump or not ours)
          and (5+ M or at_least(M) >= game_total(M) - (1 if 4 M else 0))
        says: To play
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: >-
          M != x and length(M) >= 4 and longer_major(M) and raise_points(M) >= 6 and (call.jump or not ours)
        says: Four {M}, competing
        agrees: M
      - call: 3NT
        when: 15+ hcp and guard(x)
        says: To play
      - call: cheapest y
        for: {y: suits}
        up_to: 3S
        when: >-
          y in minors, x in minors,
          7+ y and spades <= 2 and hearts <= 2 or 6 y and spades <= 1 and hearts <= 1
        says: A long suit of {y}, to play
        tags: [signoff]
      - call: cheapest NT
        up_to: 2NT
        when: >-
          x in majors and ours and all(length(M) <= 2 for M in majors if M != x)
          and (clubs >= 3 and diamonds >= 3 or all(length(M) <= 1 for M in majors if M != x))
        says: Asks for the minor
        tags: [michaels_ask]
        artificial: true
        forcing: round
      - call: 4C
        when: x in majors and ours and level == 3 and all(length(M) <= 1 for M in majors if M != x)
        says: Pass, or bid your minor
        tags: [michaels_ask]
      - call: cheapest M
        for: {M: [H, S]}
        when: M != x and longer_major(M) and (ours or 3+ M and call.level == 2)
        says: Preference for {M}
        tags: [michaels_preference]

  # A preference may have been dragged from a hand with nothing.
  - title: After the preference
    after: michaels_preference:M (P|X)
    rules:
      - call: 4M
        when: losers <= 3 or losers <= 4 and 17+ hcp
        says: To play
        agrees: M
      - call: 3M
        when: losers <= 4 or losers <= 5 and 15+ hcp or 6+ M and losers <= 5 and 10+ hcp
        says: A strong hand, inviting game
        tags: [invitation]
        agrees: M
      - call: P
        says: No game

  - title: Showing the minor
    after: michaels_ask (P|X)
    rules:
      - call: P
        when: strain == C and 5+ clubs
        says: Five or more clubs
      - call: cheapest m
        for: {m: minors}
        when: 5+ m
        says: Five or more {m}

examples:
  - {hand: 7.8.AJT842.QJ954, auction: 1C 2C P, call: 2D}
  - {hand: KQ832.AJ962.7.74, auction: 1D, call: 2D}
  - {hand: KQ832.7.AQ962.74, auction: 1H, call: 2H}
  - {hand: 962.74.Q832.J874, auction: 1D 2D P, call: 2S}
  - {hand: 9.7432.Q832.J874, auction: 1H 2H P, call: 2NT}
  - {hand: KQ832.7.AQ962.74, auction: 1H 2H P 2NT P, call: 3D}
  - {hand: KQJ92.KT962.8.A5, auction: 1D 2D P 2H P, call: P}

translate:
  fr:
    A cue-bid of their opening shows five cards in each major, or in the other major and a minor.:
      Le cue-bid de leur ouverture montre les deux majeures, ou l'autre majeure et une mineure, en 5-5.
    Michaels, with five or more cards in each unbid major and, over a major, in a minor:
      Michaels, au moins cinq cartes dans chaque majeure non nommée et, sur une majeure, dans une mineure
    To play: Pour les jouer
    Four {M}, competing: Quatre cartes à {M}, compétitif
    Asks for the minor: Demande la mineure
    Preference for {M}: Préférence à {M}
    Five or more {m}: Au moins cinq cartes à {m}
    A strong hand, inviting game: Main forte, proposition de manche
    No game: Pas de manche
    Pass, or bid your minor: Passe ou corrige
    Five or more clubs: Au moins cinq cartes à trèfle
    # Titles of sections
    Michaels: Michaels
    Advancing Michaels: Réponses au Michaels
    After the preference: Après la préférence
    Showing the minor: Montrer la mineure
    A long suit of {y}, to play: Une longue à {y}, pour les jouer
