# yaml-language-server: $schema=../sheet.schema.json
# Over 1NT, 2♠ shows clubs and 3♣ diamonds. A hand that is worth game then shows its singleton.
name: After a notrump opening
define:
  weak_with(m): 6+ m and not game_possible and not (good_suit(m) and 7+ hcp and 7+ m)
  strong_with(m): >-
    6+ m and total_points + partner.hcp.low >= 26 and (shortest_length <= 1 or slam_in_view)
  slam_in_view: total_points + partner.hcp.high >= slam_total(NT)
  game_in_minors: 5-5 in minors and total_points + partner.hcp.low >= 26

sections:
  - title: Transfers to a minor
    after: [one_notrump (P), one_notrump_opening (X)]
    replaces: calls
    rules:
      - call: 2S
        when: not theirs(C), weak_with(C) or strong_with(C) or game_in_minors and not theirs(D)
        says: A transfer to clubs, weak or worth game. Six cards, or five in each minor
        tags: [minor_transfer]
        artificial: true
        forcing: round
      - call: 3C
        when: not theirs(D), weak_with(D) or strong_with(D)
        says: A transfer to diamonds, weak or worth game, with six or more cards
        tags: [minor_transfer]
        artificial: true
        forcing: round
      - call: 3D
        when: false

  - title: Completing the transfer to a minor
    after: minor_transfer (P|X)
    priority: 1
    rules:
      - call: step 1 skipping NT
        says: As asked
        tags: [minor_completed]

  - title: After the transfer to a minor
    after: minor_completed:m (P|X)
    priority: 1
    rules:
      - call: P
        when: weak_with(m)
        says: No game
      - call: 3D
        when: 5-5 in minors
        says: Five or more cards in each minor
        forcing: game
      - call: 3H
        when: spades <= 1
        says: At most one spade
        tags: [short_major]
        artificial: true
        forcing: game
      - call: 3S
        when: hearts <= 1
        says: At most one heart
        tags: [short_major]
        artificial: true
        forcing: game
      - call: 4m
        when: slam_in_view, shortest_length <= 1 or total_points + partner.hcp.low >= slam_total(NT) - 1
        says: Sets {m} as trumps, with a slam in mind
        forcing: game
        agrees: m
      - call: 4NT
        when: slam_in_view
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 3NT
        says: At most one card in the other minor
        alert: true

  - title: Responder is short in a major
    after: minor_completed:m (P|X) short_major:M (P|X)
    for: {short: S if M == H else H}
    priority: 1
    rules:
      - call: 3NT
        when: stopper(short), 4+ hcp(short) and 2+ honours(short) or 4+ length(short) or 2 m
        says: To play, with {short} stopped
      - call: 4m
        says: Prefers {m}, with little wasted in {short}
        agrees: m

  - title: They overcall the transfer to a minor
    after: minor_transfer (bid) P (P)
    for: {m: C if me.last == 2S else D}
    rules:
      - call: 3m
        when: weak_with(m)
        says: Long {m}, to play
        tags: [signoff]

examples:
  - {hand: 87.983.84.QJT742, auction: 1NT P, call: 2S}
  - {hand: 87.983.QJT742.84, auction: 1NT P, call: 3C}
  - {hand: K7.Q83.AQT742.84, auction: 1NT P, call: 3NT}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT P 2S P, call: 3C}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT P 3C X, call: 3D}
  - {hand: 87.983.QJT742.84, auction: 1NT P 3C P 3D P, call: P}
  - {hand: 7.K83.AQJ742.J84, auction: 1NT P 3C P 3D P, call: 3H}
  - {hand: AQJ.Q52.K83.KT97, auction: 1NT P 3C P 3D P 3H P, call: 3NT}
  - {hand: 953.AQ5.K83.AK97, auction: 1NT P 3C P 3D P 3H P, call: 4D}
