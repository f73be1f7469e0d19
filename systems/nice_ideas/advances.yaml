# yaml-language-server: $schema=../sheet.schema.json
# Chapter 2-3: answering partner's overcall in a suit.
name: When they open
include: [double_answers.yaml, doublers_rebid.yaml]

define:
  # Three small cards will do, or a doubleton honour. A jump overcall needs one trick less.
  overcall_support(x): length(x) >= 3 or length(x) == 2 and honours(x) >= 1
  raise_tricks(x): support_tricks(x) + (1 if partner.just(jump_overcall) else 0)

  # Ruling: a strong hand with only two cards in partner's minor looks for another game.
  better_to_ask(x): x in minors and length(x) <= 2 and 13+ hcp and cheapest(cue_suit) <= 3S

  # Five tricks raise a major to game by a double jump, and four by a single one.
  tricks_for_game: >-
    5 if partner.last.level == 1 or partner.just(jump_overcall) and partner.last.level == 2 else 4

  # Ruling: the manual stops at 2NT. The higher the overcall, the less 3NT needs.
  enough_for_3nt(x): >-
    15+ hcp and semi_balanced or partner.last.level >= 2 and 13+ hcp and 3+ x
    or partner.last.level == 3 and 9+ hcp and game_values(NT)

sections:
  - title: Answering an overcall
    after: overcall:x (any)
    rules:
      - call: 4x
        when: >-
          x in majors
          and (overcall_support(x) and raise_tricks(x) >= tricks_for_game and (3+ x or game_chance(x))
               or partner.last.level >= 2 and has_fit(x) and 8+ points and game_values(x))
        says: To play, with {support_tricks(x)} supporting tricks
        tags: [overcall_jump_raise]
        agrees: x
      - call: 3NT
        when: >-
          (x in minors or level == 3 and length(x) <= 2) and shortest_length >= 1 and their_suits_guarded
          and enough_for_3nt(x) and not slam_sure(x)
        says: To play
      - call: any x
        up_to: 4S
        when: >-
          call.level == partner.last.level + 2 and call < game(x) and overcall_support(x)
          and raise_tricks(x) >= (4.5 if call.level == 4 else 4) and not better_to_ask(x)
        says: Support, with {support_tricks(x)} supporting tricks
        tags: [overcall_jump_raise, invitation]
        agrees: x
      - call: any x
        up_to: 4D
        when: >-
          call.level == partner.last.level + 1 and overcall_support(x) and raise_tricks(x) >= 3
          and not better_to_ask(x)
        says: Support, with {support_tricks(x)} supporting tricks
        tags: [overcall_raise]
        agrees: x
      - call: jump y
        for: {y: [S, H, D, C]}
        up_to: 3S
        when: unbid(y) and 6+ y and 13+ points and 10+ hcp
        says: Six or more {y}, {points} points with distribution
        tags: [invitation]
      - call: cheapest M
        for: {M: [S, H], n: cheapest(M).level}
        up_to: 3S
        when: x in minors and unbid(M) and overcall_hand(M, n)
        says: A suit of {M} worth an overcall
      - call: any NT
        up_to: 2NT
        when: stopped_and_balanced and (9 <= hcp <= 10 if call == 1NT else 11 <= hcp <= 12)
        says: Balanced with a stopper, {hcp} high-card points
      - call: X
        when: strain == NT and level <= 2 and not rho.artificial and 12+ hcp
        says: Penalty, {hcp} high-card points
        tags: [penalty]
      - call: cheapest cue_suit
        up_to: 3S
        when: 13+ points and 11+ hcp
        says: A cue-bid, {points} points with distribution
        tags: [cue_after_overcall]
        artificial: true
        forcing: round
        then:
          - call: cheapest y
            for: {y: cheapest_first(suits)}
            up_to: 3S
            when: unbid(y) and 4+ y
            says: A second suit, {y}
          # Ruling: with no second suit, a stopper, or else the first suit again.
          - call: 3NT
            when: semi_balanced and their_suits_guarded and 13+ hcp
            says: A stopper, and no second suit
          - call: cheapest NT
            up_to: 3NT
            when: semi_balanced and their_suits_guarded
            says: A stopper, and no second suit
          - call: 4x
            when: x in majors and 6+ x and 16+ points
            says: No second suit
          - call: cheapest x
            says: No second suit
      # Ruling: the raise is taken as 9-12 points, so the top of that range makes it with a trick less.
      - call: cheapest x
        up_to: 3S
        when: call.level == partner.last.level + 1 and overcall_support(x) and 11+ hcp
        says: Support, with {support_tricks(x)} supporting tricks
        tags: [overcall_raise]
        agrees: x
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 3C
        when: >-
          rho.last == P and unbid(y) and 6+ y and 2+ honours(y)
          and (length(x) <= 1 or 7+ y and not has_fit(x))
        says: Six or more {y} and no support, to play

  - title: Notrump after the answer to a cue-bid
    after: cue_after_overcall (any) bid (P|X)
    when: notrump_hand and their_suits_guarded and not major_fit
    rules:
      - call: 3NT
        when: 16+ hcp or game_values(NT)
        says: To play
      - call: 2NT
        says: Invites 3NT
        tags: [invitation]

examples:
  - {hand: Q64.T62.AK76.872, auction: 1H 1S P, call: 2S}
  - {hand: 764.T62.K976.872, auction: 1H 1S P, call: P}
  - {hand: Q642.T2.AK76.872, auction: 1H 1S P, call: 3S}
  - {hand: 64.KJ2.A976.Q872, auction: 1H 1S P, call: 1NT}
  - {hand: 6.J32.AK76.AQ872, auction: 1H 1S P, call: 2H}
  - {hand: AKJ65.42.AJ3.972, auction: 1H 1S P 3S P, call: 4S}
  - {hand: 7.AQ84.KJ93.KQ52, auction: 1C 1S 2D, call: 3C}
  - {hand: 73.AQ84.KJ9.KJ52, auction: 1D 1S 1NT, call: X}
  - {hand: K3.KT2.J97.AQ642, auction: 2H P P 3D P, call: 3NT}
  - {hand: J3.AK.T963.T8632, auction: 1NT P P 2S P, call: 3S}
