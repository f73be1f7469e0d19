# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Four-way transfers
game: bridge
kind: convention
says: Over 1NT, 2♠ shows clubs and 2NT diamonds. An invitation to 3NT goes through Stayman.
over: [notrump_opening]
needs: [stayman, jacoby_transfers]
include: [parts/invitation_through_stayman.yaml]

define:
  # With a six-card suit, a point less will do for game, and good honours in it are worth an invitation.
  minor_game: hcp + partner.hcp.low >= game_total(NT) - 1
  minor_invitation(m): >-
    game_possible
    or (2+ top_honours(m) or 7+ m and 1+ top_honours(m)) and own_points + partner.hcp.high >= game_total(NT)
  minor_slam_try(m): own_points + partner.hcp.high >= slam_total(m) - (1 if shortest_length <= 1 else 0)
  wants_only_aces(m): own_points + partner.hcp.min >= slam_total(m) and 3+ honours(m) and 1+ shortest_length

  # A hand that would only bid 3NT does so at once, and one with a major and some values looks for that first.
  shortness_to_show(m): any(length(s) <= 1 for s in suits if s > m)
  transfers_to(m): >-
    6+ m and longest(m) and spades <= 4 and hearts <= 4 and not wants_only_aces(m)
    and (not game_possible
         or spades <= 3 and hearts <= 3 and (not minor_game or shortness_to_show(m) or minor_slam_try(m)))
  likes(m): 3+ m and 1+ top_honours(m) or 2+ top_honours(m) or 4+ m and hcp > me.hcp.min
  asked_minor: C if partner.last_bid == 2S else D
  my_minor: C if me.length(C).min >= 6 else D

sections:
  - title: Transfers to a minor
    after: notrump_opening:1NT (P|X)
    priority: 1
    rules:
      - call: 2NT
        when: transfers_to(D)
        says: A transfer, with six or more diamonds
        tags: [four_way]
        artificial: true
        forcing: round
      - call: 2S
        when: transfers_to(C)
        says: A transfer, with six or more clubs
        tags: [four_way]
        artificial: true
        forcing: round

  - title: Answering the transfer to a minor
    after: four_way (P|X)
    for: {m: asked_minor}
    priority: 1
    rules:
      - call: step 1
        when: likes(m)
        says: A good fit for {m}
        tags: [four_way_liked]
        artificial: true
        forcing: round
      - call: 3m
        says: No good fit for {m}
        tags: [four_way_completed]

  - title: They overcall the transfer to a minor
    after: four_way (bid)
    for: {m: asked_minor}
    priority: 1
    rules:
      - call: 3m
        when: likes(m)
        says: A good fit for {m}
      - call: P
        says: Leaves the decision to partner

  - title: After the transfer to a minor
    after: four_way_liked|four_way_completed (P|X)
    for: {m: my_minor}
    priority: 1
    rules:
      - call: 3x
        for: {x: [S, H, D]}
        when: x > m, 0-1 x, minor_game
        says: At most one card in {x}, forcing to game
        tags: [four_way_shortness]
        artificial: true
        forcing: game
      - call: 4m
        when: >-
          minor_slam_try(m),
          partner.just(four_way_liked) or own_points + partner.hcp.low >= slam_total(m) - 1
        says: Sets {m} as trumps, with a slam in mind
        agrees: m
        forcing: game
      - call: 4NT
        when: slam_possible
        says: Invites a slam
        tags: [slam_invitation]
      - call: 3NT
        when: minor_game or minor_invitation(m) and partner.just(four_way_liked)
        says: To play
        tags: [signoff]
      - call: 3m
        says: To play
        tags: [signoff]
      - call: P
        says: No game

  - title: Partner has shown a long minor and a short suit
    after: four_way_shortness:x (P|X)
    for: {m: C if partner.length(C).min >= 6 else D}
    priority: 1
    rules:
      - call: 3NT
        when: stopper(x), 2+ honours(x) or 4+ x or 2 m
        says: Well guarded in {x}
      - call: 4m
        says: Little in {x}, and prefers {m}
        agrees: m

examples:
  - {hand: 87.983.84.QJT742, auction: 1NT P, call: 2S}
  - {hand: 87.983.QJT742.84, auction: P P 1NT P, call: 2NT}
  - {hand: 87.983.AQT742.84, auction: 1NT P, call: 2NT}
  - {hand: K7.J83.AQT742.84, auction: 1NT P, call: 3NT}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT P 2S P, call: 2NT}
  - {hand: AQ3.KQ5.AJ832.97, auction: 1NT P 2S X, call: 3C}
  - {hand: AQ3.KJ5.K83.QJ97, auction: 1NT P 2NT P, call: 3C}
  - {hand: AQ3.KJ5.K83.QJ97, auction: 1NT P 2NT 3H, call: P}
  - {hand: 87.983.QJT742.84, auction: 1NT P 2NT P 3C X, call: 3D}
  - {hand: 87.983.AQT742.84, auction: 1NT P 2NT P 3C P, call: 3NT}
  - {hand: 87.983.AQT742.84, auction: 1NT P 2NT P 3D P, call: P}
  - {hand: K73.8.K84.AQT742, auction: 1NT P 2S P 3C P, call: 3H}
  - {hand: AQ2.AQJ5.QJ72.95, auction: 1NT P 2S P 3C P 3H P, call: 3NT}
  - {hand: AQJ.753.AQ72.K95, auction: 1NT P 2S P 2NT P 3H P, call: 4C}
  - {hand: K7.A8.J84.AQT742, auction: 1NT P 2S P 2NT P, call: 4C}
  - {hand: K83.Q96.K732.874, auction: 1NT P, call: 2C}
  - {hand: K832.Q964.A73.Q7, auction: 1NT P, call: 2C}
  - {hand: K83.Q96.K732.874, auction: 1NT P 2C P 2H P, call: 2NT}
  - {hand: K832.Q96.K732.87, auction: 1NT P 2C P 2H P, call: 2S}
  - {hand: JT93.4.J8.AQT974, auction: 1NT P 2C P 2H P 2S P 2NT P, call: 3C}
  - {hand: AQ74.AKJ5.K8.952, auction: 1NT P 2C P 2H P 2NT P, call: 3NT}

translate:
  fr:
    Over 1NT, 2♠ shows clubs and 2NT diamonds. An invitation to 3NT goes through Stayman.:
      Sur 1SA, 2♠ montre les trèfles et 2SA les carreaux. La proposition de 3SA passe par le Stayman.
    A transfer, with six or more diamonds: Texas, au moins six cartes à carreau
    A transfer, with six or more clubs: Texas, au moins six cartes à trèfle
    A good fit for {m}: Un bon fit à {m}
    No good fit for {m}: Pas de bon fit à {m}
    Leaves the decision to partner: Laisse la décision au partenaire
    At most one card in {x}, forcing to game: Singleton ou chicane à {x}, forcing de manche
    Sets {m} as trumps, with a slam in mind: Fixe l'atout {m}, espoir de chelem
    Invites a slam: Proposition de chelem
    To play: Pour les jouer
    No game: Pas de manche
    Well guarded in {x}: Une bonne garde à {x}
    Little in {x}, and prefers {m}: Peu de chose à {x}, préfère jouer à {m}
    # Titles of sections
    Transfers to a minor: Les Texas mineurs
    Answering the transfer to a minor: Réponses au Texas mineur
    They overcall the transfer to a minor: Ils interviennent sur le Texas mineur
    After the transfer to a minor: Après le Texas mineur
    Partner has shown a long minor and a short suit: Le partenaire a montré une longue mineure et une courte
