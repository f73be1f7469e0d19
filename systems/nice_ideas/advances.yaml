# yaml-language-server: $schema=../sheet.schema.json
# Chapters 2-2 and 2-3: answering partner's takeout double or overcall.
include: [doublers_rebid.yaml]

define:
  # Once they have bid again, an answer is optional: 4 points up to the two level, and more above it.
  worth_a_free_bid(y): length(y) >= 4 and points >= (4 if call.level <= 2 else 2 + 2 * call.level)

  # Three small cards will do, or a doubleton honour. A jump overcall needs one trick less.
  overcall_support(x): length(x) >= 3 or length(x) == 2 and honours(x) >= 1
  raise_tricks(x): support_tricks(x) + partner.just(jump_overcall)

  # Ruling: a strong hand with only two cards in partner's minor looks for another game.
  better_to_ask(x): x in minors and length(x) <= 2 and 13+ hcp and cheapest(cue_suit) <= 3S

  # Five tricks raise a major to game by a double jump, and four by a single one.
  tricks_for_game: >-
    5 if partner.last.level == 1 or partner.just(jump_overcall) and partner.last.level == 2 else 4

sections:
  - title: Answering the takeout double
    after: takeout_double (any)
    if: not in_game and level <= 4
    rules:
      # Ruling: the only hands with "no reasonable bid" are those with long, strong trumps.
      - call: P
        when: rho.last == P and length(strain) >= 5 and honours(strain) >= 3
        says: Plays for a penalty
      - call: game M
        for: {M: [S, H]}
        when: not they.named(M) and 5+ M and longest(M) and 11+ points
        says: The values for game, with four or more {call.strain}
        agrees: M
      - call: any NT
        up_to: 3NT
        when: >-
          stopped_and_balanced
          and (7 <= hcp <= 10 and not unbid_major if call == 1NT
               else 11 <= hcp <= 12 if call == 2NT
               else hcp >= 13 if level <= 2 else hcp >= 9 and not unbid_major)
        says: Balanced with a stopper, {hcp} high-card points
        tags: [notrump_answer]
      - call: cheapest cue_suit
        up_to: 3S
        when: 11+ points and 9+ hcp
        says: A cue-bid, {points} points with distribution
        tags: [cue_advance]
        artificial: true
        forcing: round
      - call: X
        when: >-
          free_bid and level <= 2 and they.times(strain) == 1
          and length(strain) >= 4 and points >= 8 and hcp >= 7
        says: Four or more cards in the suit that they have just bid
        tags: [penalty]
      - call: jump y
        for: {y: suits}
        up_to: 3S
        when: best_suit(y) and 4+ y and 8+ points and 5+ hcp
        says: The best suit, {y}, inviting game
        tags: [invitation, jump_answer]
      - call: game y
        for: {y: majors}
        when: >-
          level == 3 and length(y) >= 4 and points >= 8 and hcp >= 5
          and (call.jump == 1 and best_suit(y) or not they.named(y) and points >= 11)
        says: The values for game, with four or more {call.strain}
        agrees: y
      # Ruling: over a preempt there is no room for the cue-bid.
      - call: game y
        for: {y: minors}
        when: level >= 3 and call.jump == 1 and best_suit(y) and 5+ y and 14+ points
        says: The values for game, with four or more {call.strain}
        agrees: y
      - call: cheapest y
        for: {y: suits}
        when: call < game(y) and best_suit(y) and (not free_bid or worth_a_free_bid(y))
        says: The best suit, {y}
        tags: [weak_answer]
      - call: cheapest y
        for: {y: suits}
        when: call >= game(y) and best_suit(y) and (not free_bid or worth_a_free_bid(y) and call == game(y))
        says: The best suit, {y}

  - title: Answering an overcall
    after: overcall:x (any)
    rules:
      - call: 4x
        when: x in majors and overcall_support(x) and raise_tricks(x) >= tricks_for_game
        says: To play, with {support_tricks(x)} supporting tricks
        tags: [overcall_jump_raise]
        agrees: x
      - call: 3NT
        when: >-
          x in minors and semi_balanced and their_suits_guarded
          and hcp >= (12 if partner.just(jump_overcall) else 15)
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
        when: rho.last == P and unbid(y) and 6+ y and honours(y) >= 2 and length(x) <= 1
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

  - title: Answering the cue-bid overcall
    after: cue_overcall (P|X)
    rules:
      - call: cheapest NT
        up_to: 3NT
        when: stopped_and_balanced and not unbid_major
        says: Balanced, with a stopper
      - call: cheapest y
        for: {y: suits}
        when: best_suit(y)
        says: The best suit, {y}

examples:
  - {hand: 6.T64.K9764.JT72, auction: 1S X P, call: 2D}
  - {hand: 8642.T642.K97.72, auction: 1D X P, call: 1H}
  - {hand: 8642.T642.J97.72, auction: 1D X 2D, call: P}
  - {hand: KQ64.T64.K976.72, auction: 1H X P, call: 2S}
  - {hand: Q64.KT6.K976.J72, auction: 1H X P, call: 1NT}
  - {hand: AQ642.T6.KJ76.72, auction: 1H X P, call: 4S}
  - {hand: AQ64.T62.KJ76.K2, auction: 1H X P, call: 2H}
  - {hand: Q64.T62.AK76.872, auction: 1H 1S P, call: 2S}
  - {hand: 764.T62.K976.872, auction: 1H 1S P, call: P}
  - {hand: Q642.T2.AK76.872, auction: 1H 1S P, call: 3S}
  - {hand: 64.KJ2.A976.Q872, auction: 1H 1S P, call: 1NT}
  - {hand: 6.J32.AK76.AQ872, auction: 1H 1S P, call: 2H}
  - {hand: AKJ65.42.AJ3.972, auction: 1H 1S P 3S P, call: 4S}
  - {hand: AK5.AT43.95.J754, auction: 3S X P, call: 4H}
  - {hand: 7.AQ84.KJ93.KQ52, auction: 1C 1S 2D, call: 3C}
  - {hand: 73.AQ84.KJ9.KJ52, auction: 1D 1S 1NT, call: X}
