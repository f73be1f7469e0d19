# yaml-language-server: $schema=../sheet.schema.json
# The answers to Landy's 2♣. Raises, preferences and notrump bids are in over_their_notrump.yaml.
define:
  # A good hand with three cards looks for the five-three fit.
  asks_for_the_longer: >-
    spades == hearts and not any(game_try(M) and 4+ M for M in majors)
    or max(spades, hearts) == 3 and any(3 M and game_try(M) for M in majors)

sections:
  - title: Partner has both majors
    after: landy (P|X)
    priority: 2
    rules:
      - call: P
        when: 6+ clubs, spades <= 2, hearts <= 2, not notrump_try
        says: Long clubs, and no fit for a major
        agrees: C
      - call: 3D
        when: suit_of_my_own(D), 7+ diamonds or 3+ honours(D), not notrump_try
        says: Long diamonds, and no fit for a major
        tags: [signoff]
      - call: 2D
        when: asks_for_the_longer
        says: Asks for the longer major
        tags: [landy_relay]
        artificial: true
        forcing: round

  - title: Their two diamonds takes our relay
    after: landy (2D)
    priority: 2
    rules:
      - call: X
        when: 3 spades, 3 hearts, 6+ hcp
        says: Asks for the longer major
        tags: [landy_relay]
        artificial: true
        forcing: round

  - title: Showing the longer major
    after: [landy_relay (P|X|XX), landy (2D) landy_relay (2H)]
    priority: 1
    rules:
      - call: 2H
        when: hearts >= spades
        says: Five or more hearts
        tags: [suits_known]
      - call: 2S
        when: 5+ spades
        says: Five or more spades
        tags: [suits_known]

  - title: Partner wants to play in clubs
    after: landy (X) P (P|XX)
    priority: 1
    rules:
      - call: 2M
        for: {M: majors}
        when: 6+ M, 0 clubs
        says: Six or more {M}, and no club
      - call: P
        says: Accepts partner's decision

translate:
  fr:
    Long clubs, and no fit for a major: De longs trèfles, sans fit majeur
    Long diamonds, and no fit for a major: De longs carreaux, sans fit majeur
    Asks for the longer major: Demande la majeure la plus longue
    Five or more hearts: Au moins cinq cartes à cœur
    Five or more spades: Au moins cinq cartes à pique
    Six or more {M}, and no club: Au moins six cartes à {M}, et chicane à trèfle
    Accepts partner's decision: Respecte la décision du partenaire
    # Titles of sections
    Partner has both majors: Le partenaire a les deux majeures
    Their two diamonds takes our relay: Leur 2♦ nous prive du relais
    Showing the longer major: Montrer la majeure la plus longue
    Partner wants to play in clubs: Le partenaire veut jouer à trèfle
