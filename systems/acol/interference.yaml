# yaml-language-server: $schema=../sheet.schema.json
# Responding over an overcall. Three trumps will raise a major. The cue-bid is a good raise or a game force.
name: When they interfere
include: [standard/terms]

redefine:
  support(x): length(x) >= (3 if x in majors else 4)

define:
  # The cue-bid leaves room to stop in three of opener's suit.
  room_to_stop(x): cheapest(their_suit).level <= 2 or level == 2 and their_suit < x
  suit_to_show: any(unbid(s) and 5+ s and cheapest(s).level <= 2 for s in suits)
  good_raise(M): 4+ M and limit_values(M) or 3 M and 10+ hcp and not suit_to_show
  stuck: 13+ hcp and longest_length <= 4 and not their_suits_guarded

sections:
  - title: Raising a major over an overcall
    after: one_suit:M (1S..4D)
    if: strain != NT and not rho.artificial
    replaces: calls
    rules:
      - call: cheapest y
        for: {y: their_suit}
        up_to: 3S
        when: good_raise(M) and (room_to_stop(M) or 12+ hcp) or stuck
        says: A good raise, or any game force
        tags: [good_raise]
        artificial: true
        forcing: round
      - call: 4M
        when: >-
          5+ M and not balanced or 4+ M and 11+ dummy_points(M)
          or 3 M and level >= 3 and 13+ dummy_points(M) and not (balanced and their_suits_guarded)
        says: To play, with strength or with many trumps
        agrees: M
      - call: 3M
        when: call.jump == 1, 4+ M, 5-9 hcp, 5+ M or shortest_length <= 1
        says: Four or more {M} and shape, too weak for the cue-bid
        tags: [preempt]
        agrees: M
      - call: 2M
        when: 3+ M, hcp <= 9, 6+ dummy_points(M) or 4+ M and 5 dummy_points(M)
        says: Three or more {M}, {hcp} HCP
        tags: [single_raise]
        agrees: M
      - call: 3M
        when: call.jump == 0, 4+ M and 7+ dummy_points(M) or 3 M and 10+ dummy_points(M) and hcp <= 12
        says: A fit in {M}, and enough to compete
        tags: []
        agrees: M

  - title: Notrump over an overcall
    after: one_suit:x (1D..3S)
    if: strain != NT and not rho.artificial
    when: their_suits_guarded, notrump_hand
    replaces: calls
    rules:
      - 3NT: hcp >= (13 if legal(2NT) else 12), hcp <= 18 or level == 3; To play, with their suit stopped
      - 2NT: length(strain) <= 4, 10-12 hcp; Their suit stopped, {hcp} HCP [tag invitation]
      - 1NT: 7-9 hcp; Their suit stopped, {hcp} HCP [tag notrump_response]

  - title: Notrump rather than a double for the minors
    after: one_suit:1H (1S)
    priority: 1
    rules:
      - call: 1NT
        when: balanced, 7-9 hcp, hearts <= 2, guard(S), 3+ hcp(S)
        says: Their suit stopped, {hcp} HCP
        tags: [notrump_response]

  - title: Raising a minor over an overcall
    after: one_suit:m (1D..3S)
    if: strain != NT and not rho.artificial
    replaces: calls
    rules:
      - call: cheapest y
        for: {y: their_suit}
        up_to: 3S
        when: 4+ m and 10+ hcp and room_to_stop(m) or 13+ hcp and length(y) <= 4 or 19+ hcp
        says: A good raise, or any game force
        tags: [good_raise]
        artificial: true
        forcing: round
      - call: 3m
        when: 5+ m and not balanced and 5-9 hcp if call.jump else 4+ m and 8+ dummy_points(m) and hcp <= 12
        says: A fit in {m}, and enough to compete
        tags: []
        agrees: m

  - title: Answering the cue-bid raise
    after: one_suit:x (bid) good_raise (P|X)
    rules:
      - 4x: x in majors, 5+ x, 15+ total_points or losers <= 5 or call.jump == 0; To play
      - call: cheapest NT
        when: their_suits_guarded, 15+ hcp or call.level == 3 and strain > x
        says: Their suit stopped, and the values for game
        forcing: game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: unbid(z), 15+ hcp, 4+ z or 3 z and balanced and guard(z)
        says: Values in {z}, and no stopper in their suit
        forcing: game
      - cheapest x: otherwise; A minimum, or nothing to show

  - title: The cue-bidder's second call
    after: one_suit:x (bid) good_raise (P|X) bid (P|X)
    when: not slam_values(x)
    rules:
      - 4x: x in majors, fit(x) >= 8, game_forced or 13+ dummy_points(x); To play [agrees x]
      - 3NT: game_forced or 13+ hcp, their_suits_guarded; To play

  # Opener may have only four, so three trumps do not insist on the major.
  - title: The redoubler has three trumps
    after: one_suit:M (X) strong_redouble (any) P (any)
    if: not ours and level <= 2
    when: 3 M, 13+ hcp, balanced
    rules:
      - 3NT: their_suits_guarded; To play

examples:
  - {hand: K83.Q96.Q732.874, auction: 1S 2C, call: 2S}
  - {hand: KQ83.A96.Q732.74, auction: 1S 2C, call: 3C}
  - {hand: K843.9.Q7632.874, auction: 1S 2C, call: 3S}
  - {hand: K83.A6.KJ732.874, auction: 1S 2C, call: 2D}
  - {hand: K83.74.KJ32.A874, auction: 1D 1H, call: 2H}
  - {hand: KJ8.74.Q963.K852, auction: 1H 1S, call: 1NT}
  - {hand: K83.AQ6.Q732.Q74, auction: 1C 1H, call: 3NT}
  - {hand: AQJ62.K84.Q73.74, auction: 1S 2C 3C P, call: 3S}
  - {hand: AQJ62.K84.AQ3.74, auction: 1S 2C 3C P, call: 4S}
  - {hand: AQ32.KJ4.Q972.A8, auction: 1S 2C 3C P, call: 3NT}
  - {hand: KQ83.A96.A732.74, auction: 1S 2C 3C P 3S P, call: 4S}
