# yaml-language-server: $schema=../sheet.schema.json
# They hold the bid after 1♣, and responder has not shown 8 HCP. Opener passes with a balanced minimum,
# or with length in their suit.
name: When they interfere over 1♣
include: [terms.yaml]

define:
  short_in_enemy: >-
    all(length(s) <= 2 for s in suits if theirs(s)) and all(3+ M for M in majors if not enemy(M))

sections:
  - title: Opener competes after 1♣
    after: [strong_club (any) negative|club_values|P (1D..4S), strong_club (1D..4S) P]
    priority: 2                      # the hand is described before any slam is bid
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: not enemy(M), strong_suit(M), playing_tricks >= (9 if call.jump else 7.5), losers >= 3
        says: To play, with six or more {M}
        tags: [simple_rebid]
      - call: 3NT
        when: >-
          enemy_stopped, strain != NT, notrump_hand, not any(suit_to_bid(M) for M in majors),
          hcp + partner.hcp.low >= 25 or hcp >= (20 if level == 3 else 23) or 19+ hcp and 8.5+ playing_tricks
        says: To play, with their suit stopped
      - call: jump x
        for: {x: [S, H]}
        up_to: 3S
        when: suit_to_bid(x), partner.hcp.low >= 5, 20+ hcp
        says: Five or more {x}, and the values for game
        forcing: game
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: enemy(x), game_sure or 23+ hcp or 20+ hcp and losers <= 3
        says: The values for game
        tags: [club_cue]
        artificial: true
        forcing: game
      - call: jump x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: partner.hcp.low < 5, suit_to_bid(x), 6+ x, 19+ hcp, playing_tricks >= call.level + 5.5
        says: Invites game, with six or more {x}
        tags: [invitation]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          suit_to_bid(x), x in majors or not balanced,
          call.level <= 2 or (6+ x or 5+ second_length or x in majors and 19+ hcp)
          and playing_tricks >= call.level + (3 if call.level == 3 else 3.5 if 6+ x else 4)
        says: Five or more {x}, not forcing
        tags: [simple_rebid]
      - call: 1NT
        when: enemy_stopped, semi_balanced, hcp <= 18
        says: Their suit stopped, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 2NT
        when: enemy_stopped, strain != NT, semi_balanced, 19+ hcp
        says: Their suit stopped, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: X
        when: strain == NT and not rho.artificial, hcp + partner.hcp.low >= 21
        says: Penalty
        tags: [penalty]
      - call: X
        when: >-
          strain != NT or rho.artificial, last_bid <= 4D,
          short_in_enemy and (level <= 2 or 18+ hcp or shortest_length <= 1)
          or length(strain) <= 3 and hcp >= 18 + level
        says: Takeout
        tags: [takeout, club_takeout]
      - call: X
        when: last_bid >= 4H, hcp + partner.hcp.mean >= 22, 4+ quick_tricks
        says: We have most of the points
        tags: [penalty]
      - call: P
        says: A minimum, or length in their suit

  - title: Answering opener's takeout double
    after: club_takeout (P|XX)
    if: last_bid <= 3S
    rules:
      - call: P
        when: >-
          not redoubled, theirs(strain),
          trump_stack or level >= 2 and 4+ length(strain) and 3+ hcp(strain) and not unbid_major
        says: Plays for a penalty
      - call: 4M
        for: {M: [S, H]}
        when: not enemy(M), 6+ hcp and 5+ M and not balanced or level == 3 and 4+ M and 6+ hcp, call.jump > 0
        says: To play
      - call: jump M
        for: {M: [S, H]}
        up_to: 3S
        when: not enemy(M), 4+ M, better_major(M), 6+ hcp or 5+ hcp and 5+ M
        says: Four or more {M}, and a maximum
        tags: [invitation]
      - call: cheapest M
        for: {M: [S, H]}
        when: not enemy(M), 4+ M, better_major(M)
        says: The best suit, as asked
      - call: cheapest NT
        when: enemy_stopped, semi_balanced, hcp >= call.level + 4
        says: Their suit stopped, and a maximum
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: not enemy(x), all(length(x) >= length(s) for s in suits if not enemy(s))
        says: The best suit, as asked

  - title: Answering the cue-bid
    after: club_cue (P|X)
    rules:
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        when: not enemy(M), 4+ M, better_major(M), call <= 3S or 5+ M or not enemy_stopped
        says: The best suit, as asked
      - call: cheapest NT
        when: enemy_stopped
        says: Their suit stopped
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: not enemy(x), all(length(x) >= length(s) for s in suits if not enemy(s))
        says: The best suit, as asked

  - title: Responder competes after 1♣
    after: strong_club (any) negative|club_values (bid) P (any)
    if: not ours and last_bid <= 3S
    when: 5+ hcp
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: suit_to_bid(x), call.level <= 2 or 6+ x
        says: Five or more {x}, not forcing
      - call: X
        when: strain != NT or rho.artificial, length(strain) <= (3 if level == 1 else 2), level <= 2 or 6+ hcp
        says: Takeout, with most of the points on our side
        tags: [takeout]
      - call: 1NT
        when: enemy_stopped
        says: Their suit stopped, {hcp} HCP

examples:
  - {hand: A3.AQJ65.KQ3.J72, auction: 1C P 1D 1S, call: 2H}
  - {hand: AQ3.AJ65.KQ3.J72, auction: 1C P 1D 1S, call: 1NT}
  - {hand: 3.AQJ5.KQ32.AJ72, auction: 1C P 1D 2S, call: X}
  - {hand: Q83.AJ6.KQ32.AJ2, auction: 1C P 1D 2S, call: P}
  - {hand: 3.AQJ5.KQ32.AJ72, auction: 1C 1S P P, call: X}
  - {hand: KQJ94.A96.983.72, auction: 1C 1S P P X P, call: P}
  - {hand: T874.J83.743.K42, auction: 1C 1D P P 2D P, call: 2S}
  - {hand: 94.KQ965.J83.972, auction: 1C P 1D 1S P P, call: 2H}
