# yaml-language-server: $schema=../sheet.schema.json
# They overcall 1♣. Responder shows strength first: 0-4, 5-7, or 8 and more. Their double is in one_club.yaml.
name: When they interfere over 1♣
include: [terms.yaml]

define:
  trap: theirs(strain) and level <= 2 and 8-10 hcp and 5+ length(strain) and 3+ honours(strain)

sections:
  - title: They overcall 1♣
    after: strong_club (1D..3S)
    priority: 2                      # the hand is described before any slam is bid
    rules:
      - call: P
        when: hcp <= 4 or trap
        says: At most 4 HCP, or waiting for a penalty
      - call: X
        when: strain == NT and not rho.artificial
        says: Penalty, with {hcp} HCP
        tags: [penalty]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: 8+ hcp, suit_to_bid(x), call <= 3S or x in majors or 6+ x and not enemy_stopped
        says: Positive, with five or more {x} and {hcp} HCP
        tags: [positive]
        forcing: game
      - call: cheapest NT
        when: 8+ hcp, enemy_stopped
        says: Positive, with their suit stopped and {hcp} HCP
        tags: [positive]
        forcing: game
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: 8+ hcp, enemy(x)
        says: Positive, with no stopper and no suit to bid, and {hcp} HCP
        tags: [positive]
        artificial: true
        forcing: game
      - call: X
        when: strain != NT or rho.artificial
        says: Any shape, {hcp} HCP
        tags: [club_values]
        alert: true

  - title: They preempt past 3♠ over 1♣
    after: strong_club (3NT..)
    priority: 2
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 5S
        when: >-
          suit_to_bid(x), 8+ hcp and (6+ x or call.level == 4 and x in majors and good_suit(x))
          or 6+ hcp and 7+ x
        says: Long {x}, {hcp} HCP
      - call: X
        when: 5+ hcp
        says: Any shape, {hcp} HCP
        tags: [club_values]
        alert: true
      - call: P
        says: Any shape, {hcp} HCP

  - title: Answering the double that shows values
    after: club_values (P|XX)
    if: last_bid <= 3S
    rules:
      - call: P
        when: >-
          not redoubled, theirs(strain), 4+ length(strain),
          3+ honours(strain) or 5+ length(strain) or level >= 2 and 4+ hcp(strain)
        says: Plays for a penalty
      - call: 4M
        for: {M: [S, H]}
        when: >-
          suit_to_bid(M), call.jump > 0,
          strong_suit(M) and 8.5+ playing_tricks and hcp <= 21 or call.jump == 1 and 20+ hcp
        says: To play, with long {M}
        agrees: M
      - call: jump x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: 20+ hcp, suit_to_bid(x), x in majors or not balanced
        says: Five or more {x}, and the values for game
        forcing: game
      - call: 3NT
        when: >-
          enemy_stopped, notrump_hand, not any(suit_to_bid(M) for M in majors),
          level == 3 or 20+ hcp and not unbid_major
        says: To play, with their suit stopped
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: 20+ hcp, enemy(x)
        says: The values for game
        tags: [club_cue]
        artificial: true
        forcing: game
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: suit_to_bid(x), x in majors or not (balanced and enemy_stopped)
        says: Five or more {x}, not forcing
        tags: [simple_rebid]
      - call: cheapest NT
        up_to: 2NT
        when: enemy_stopped, 2+ shortest_length or not unbid_major
        says: Their suit stopped, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: P
        when: level == 3, not redoubled, theirs(strain), 3+ length(strain)
        says: Plays for a penalty
      - call: cheapest x
        for: {x: [H, S, C, D]}
        when: not enemy(x), 4+ x
        says: Four or more {x}, not forcing
      - call: cheapest NT
        says: No suit to bid, {hcp} HCP

  - title: Answering the double of a high preempt
    after: club_values (P)
    if: last_bid >= 3NT
    choose_by: score_if(call)
    rules:
      - call: P
        when: theirs(strain) or strain == NT or level >= 5 or balanced
        says: Plays for a penalty
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: suit_to_bid(x) or not enemy(x) and 4+ x and x in majors and call.level == 4 and not balanced
        says: Length in {x}

examples:
  - {hand: J432.954.Q8.T973, auction: 1C 1S, call: P}
  - {hand: J432.954.K8.QT97, auction: 1C 1S, call: X}
  - {hand: K4.AQ965.983.972, auction: 1C 1S, call: 2H}
  - {hand: KJ4.A965.983.J72, auction: 1C 1S, call: 1NT}
  - {hand: 984.A965.KJ3.J72, auction: 1C 1S, call: 2S}
  - {hand: KQJ94.Q96.983.72, auction: 1C 1S, call: P}
  - {hand: 984.A965.KJ3.J72, auction: 1C 3S, call: X}
  - {hand: KQJ974.6.A83.972, auction: 1C 4H, call: 4S}
  - {hand: A3.AQJ65.KQ3.J72, auction: 1C 1S X P, call: 2H}
  - {hand: AQ3.AJ65.KQ3.J72, auction: 1C 1S X P, call: 1NT}
  - {hand: A3.AKJ5.KQ32.AJ2, auction: 1C 1S X P, call: 2S}
