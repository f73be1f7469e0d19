# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Texas transfers
game: bridge
kind: convention
says: Over 1NT or 2NT, 4♦ transfers to 4♥ and 4♥ to 4♠, with six cards and the values for game.
over: [notrump_opening]
needs: [notrump_opening]

define:
  no_slam: hcp + partner.hcp.max < slam_total(NT) - 3

  # A hand that wants only to try for a slam starts lower.
  texas_hand(M): >-
    length(M) >= 6 and longest(M) and not they.named(M)
    and (hcp + partner.hcp.min >= game_total(NT) - 1 or own_points + partner.hcp.min >= game_total(M))
    and (no_slam or slam_values(M))

sections:
  - title: Texas
    after: notrump_opening:1NT..2NT (P|X|2C..3C)
    priority: 1
    rules:
      - call: 4H
        when: texas_hand(S)
        says: Texas, six or more spades
        tags: [texas]
        artificial: true
        agrees: S
        forcing: round
      - call: 4D
        when: texas_hand(H)
        says: Texas, six or more hearts
        tags: [texas]
        artificial: true
        agrees: H
        forcing: round

  - title: Completing Texas
    after: texas (any)
    priority: 1
    rules:
      - call: 4 trump
        says: As asked
        tags: [texas_completed]

  - title: After Texas
    after: texas_completed (P|X)
    priority: 1
    rules:
      - call: P
        when: no_slam or not slam_values(trump)
        says: No slam

examples:
  - {hand: 7.AQT964.K62.J65, auction: 1NT P, call: 4D}
  - {hand: KQ8743.83.A72.84, auction: 1NT 2D, call: 4H}
  - {hand: KJ8743.83.J72.84, auction: 2NT P, call: 4H}
  - {hand: AQ3.KJ.A832.Q972, auction: 1NT P 4D P, call: 4H}
  - {hand: AQ3.KJ.A832.Q972, auction: 1NT P 4H X, call: 4S}
  - {hand: 7.AQT964.K62.J65, auction: 1NT P 4D P 4H P, call: P}
  - {hand: 7.AKQT64.KQ2.KJ5, auction: 1NT P 4D P 4H P, call: 4NT}

translate:
  fr:
    Over 1NT or 2NT, 4♦ transfers to 4♥ and 4♥ to 4♠, with six cards and the values for game.:
      Sur 1SA ou 2SA, 4♦ fait dire 4♥ et 4♥ fait dire 4♠, avec six cartes et de quoi jouer la manche.
    Texas, six or more spades: Texas à saut, au moins six cartes à pique
    Texas, six or more hearts: Texas à saut, au moins six cartes à cœur
    As asked: Rectification
    No slam: Pas de chelem
    # Titles of sections
    Texas: Texas à saut
    Completing Texas: Rectifier le Texas à saut
    After Texas: Après le Texas à saut
