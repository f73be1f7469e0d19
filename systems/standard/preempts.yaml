# yaml-language-server: $schema=../sheet.schema.json
# Responding to a weak two, a higher preempt or a weak jump overcall. Below game, only a raise does not force.
name: After a preempt
include: [terms.yaml]

define:
  feature(x): has(ace, x) or has(king, x) and 2+ x

  # A balanced hand ruffs little, and does not jump to game with it unless the vulnerability is right.
  too_flat(x): shape 4333 or balanced and call.jump > 0 and length(x) <= 4 and not they_vulnerable

  # As many tricks as we have trumps, but in a minor not past the four level without ruffs.
  by_the_law(x): >-
    fit(x) >= call.level + 6
    and (shortest_length <= 1 if vulnerable or call.level == 5 else not too_flat(x))
    and not (vulnerable and call.level == 5)

sections:
  - title: Responding to a preempt
    after: preempt:x (any)
    if: partner.bids == 1 and not me.acted and last_bid < game(x)
    rules:
      - call: game x
        when: >-
          x in majors and (length(x) >= 2 or length(x) == 1 and level >= 3 and hcp >= 15)
          and (game_values(x) or by_the_law(x) or level == 3 and 3+ x and 3+ quick_tricks)
          and (not partner.just(weak_two) or level > 2 or fit(x) >= 10 or hcp >= 17
               or 3+ x and 15+ hcp and shortest_length <= 1)
        says: To play, with strength or with many trumps
        agrees: x
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 3S
        when: >-
          not theirs(y) and not passed_hand and (y in majors or length(x) <= 1)
          and (x in minors or length(x) <= 2)
          and 5+ y and longest(y) and good_suit(y)
          and (14+ hcp and 16+ total_points or 12+ hcp and 6+ y and y in majors and x in minors)
        says: Five or more good {y}, and interest in game
        tags: [over_preempt]
        forcing: round
      - call: 3NT
        when: >-
          (x in minors or length(x) <= 1)
          and all(guard(s) or 4+ s and unbid(s) for s in suits if s != x)
          and hcp >= (16 if level == 3 else 19) + (2 if length(x) <= 1 else 0)
        says: To play
      - call: 2NT
        when: >-
          partner.just(weak_two) and (hcp >= 15 and length(x) >= 2 or hcp >= 17 or hcp >= 13
          and (game_values(x) or x in majors and 3+ x and 15+ dummy_points(x)))
        says: Interest in game. Asks for a side ace or king
        tags: [weak_two_ask]
        artificial: true
        forcing: round
      - call: game M
        for: {M: [S, H]}
        when: M != x, not theirs(M), strong_suit(M), 14+ hcp and game_values(M) or 7+ M and 7+ playing_tricks
        says: To play, in a suit that needs no support
        agrees: M
      - call: game x
        when: x in minors and 2+ x and (game_values(x) or by_the_law(x))
        says: To play, with strength or with many trumps
        agrees: x
      - call: any x
        up_to: 4D
        when: >-
          fit(x) >= call.level + 6 and call.jump <= (x in minors)
          and (call.level == 3 if x in majors else call.level == 4 or fit(x) == 9)
          and (pattern != 4333 or 4+ x or x in minors or rho.last != P)
        says: Adds to the preempt. Not an invitation
        tags: [signoff]
        agrees: x
      - call: P
        when: rho.last == P, hcp <= 12
        says: No game

  - title: Answering 2NT
    after: weak_two:x (any) weak_two_ask (P|X)
    rules:
      - call: 3x
        when: hcp <= 7 or 8 hcp and not (good_suit(x) and any(feature(s) for s in suits if s != x))
        says: A minimum, {hcp} HCP
      - call: 3y
        for: {y: suits}
        when: not theirs(y) and feature(y)
        says: A maximum, with the ace or king of {y}
        tags: [feature]
        artificial: true
        forcing: round
      - call: 3NT
        says: A maximum, with no side ace or king

  - title: After the answer to 2NT
    after: weak_two:x (any) weak_two_ask (P|X) 3C..3S (P|X)
    when: not slam_values(x)
    rules:
      - call: 4x
        when: x in majors, 2+ x, game_gains(x, 90 if strain == x else 30)
        says: To play
        tags: [signoff]
        agrees: x
      - call: 3NT
        when: all_suits_guarded, game_gains(NT, 30)
        says: To play
        tags: [signoff]
      - call: 3x
        says: No game
        tags: [signoff]
        agrees: x

  - title: Answering a new suit
    after: preempt:x (any) over_preempt:y (P|X)
    rules:
      - call: cheapest y
        when: y in majors and (3+ y or length(y) == 2 and top_honours(y) >= 1)
        says: A raise, with three or more cards or a doubleton honour
        agrees: y
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: not theirs(z) and 9+ hcp and 3+ z and hcp(z) >= 3
        says: A maximum, with values in {z}
        artificial: true
        forcing: round
      - call: cheapest NT
        up_to: 3NT
        when: 9+ hcp
        says: A maximum, without support
      - call: cheapest x
        says: A minimum, without support

  - title: The preemptor has spoken
    if: >-
      me.said(preempt) and me.bids == 1 and not forced and not partner.artificial
      and not partner.just(takeout) and not stranded
    rules:
      - call: P
        says: Leaves the rest to partner

examples:
  - {hand: T9753.AK.Q32.AK4, auction: 3D P, call: 3NT}
  - {hand: AK63.Q84.AQ752.6, auction: 2H P, call: 4H}
  - {hand: KQT962.864.94.K6, auction: 2S P 2NT P, call: 3C}
  - {hand: K83.96.Q7432.J74, auction: 2S P, call: 3S}
  - {hand: K843.9.Q7432.J74, auction: 2S P, call: 4S}
  - {hand: K8.AQ96.KJ43.K74, auction: 2S P, call: 2NT}
  - {hand: AQJ962.84.K73.74, auction: 2S P 2NT P, call: 3D}
  - {hand: KQJ962.84.873.74, auction: 2S P 2NT P, call: 3S}
  - {hand: AQJ962.84.K73.74, auction: 2S P 3S P, call: P}
