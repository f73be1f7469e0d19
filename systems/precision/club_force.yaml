# yaml-language-server: $schema=../sheet.schema.json
# The later rounds when 1♣ has led to a game force. The hand that jumps to game has nothing to spare.
name: After the strong 1♣
include: [terms.yaml]

define:
  in_club_force: >-
    we.said(strong_club) and game_forced and we.bids >= 3 and last_bid < 3NT and not partner.just(club_cue)

  # Partner may still hold four cards in this major, or I have a fifth to show.
  major_to_show(M): >-
    not enemy(M) and not we.named(M) and not we.said(three_suited_positive)
    and (5+ M or 4 M and partner.length(M).max >= 4)

sections:
  - title: A major is trumps after 1♣
    if: in_club_force and ours and trump in majors and not we.said(control)
    rules:
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 4 trump
        when: x != trump, to_spare_in(trump), first_round_control(x), x in minors or not we.named(x)
        says: First-round control of {x}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: round
      - call: 3 trump
        when: to_spare_in(trump)
        says: More than a minimum, with no ace to show
      - call: 4 trump
        says: To play

  - title: Finding the strain after 1♣
    if: in_club_force and trump not in majors and not partner.just(penalty)
    rules:
      - call: cheapest M
        for: {M: [S, H]}
        up_to: 3S
        when: partner.named(M), has_fit(M), call.level == 2 or to_spare_in(M)
        says: Sets {M} as trumps
        agrees: M
      - call: 4M
        for: {M: [S, H]}
        when: partner.named(M), has_fit(M)
        says: To play, with a fit in {M}
        agrees: M
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        up_to: 3S
        when: major_to_show(M)
        says: Four or more {M}
      - call: cheapest M
        for: {M: [S, H]}
        up_to: 3S
        when: me.times(M) == 1, length(M) >= (6 if me.first_suit == M else 5)
        says: Extra length in {M}
      - call: cheapest m
        for: {m: [D, C]}
        up_to: 3D
        when: partner.named(m), has_fit(m), not me.named(m), 4+ m or not balanced or to_spare
        says: Support for {m}, leaving room for 3NT
      - call: cheapest m
        for: {m: cheapest_first(minors)}
        up_to: 3D
        when: >-
          not trump, not enemy(m), not we.named(m), 4+ m, me.first_suit or 5+ m, not balanced,
          not semi_balanced or call.level == 2 or to_spare or not all_suits_guarded
        says: Four or more {m}
      - call: cheapest m
        for: {m: [D, C]}
        up_to: 3D
        when: >-
          not trump, me.times(m) == 1, not partner.named(m), 6+ m,
          not semi_balanced or to_spare or not all_suits_guarded
        says: Six or more {m}
      - call: 4M
        for: {M: [S, H]}
        when: self_sufficient(M), 7+ M or partner.length(M).low >= 1
        says: To play, with six or more {M}
        agrees: M

  - title: Notrump or a minor after 1♣
    if: in_club_force and trump not in majors and ours
    rules:
      - call: 2NT
        when: enemy_stopped, to_spare or not balanced or not partner.named(NT) and not partner.balanced
        says: Nothing more to show
      - call: 4m
        for: {m: [D, C]}
        when: >-
          we.named(m), has_fit(m),
          slam_chance(m) and (to_spare and not balanced or shortest_length <= 1) or slam_values(m)
        says: Sets {m} as trumps, with a slam in mind
        agrees: m
      - call: 4NT
        when: strain == NT, notrump_hand, hcp + partner.hcp.low >= 30, hcp + partner.hcp.high >= 33
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 3NT
        when: enemy_stopped, all_suits_guarded or not trump
        says: To play
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: trump, not we.named(x), not enemy(x), guard(x)
        says: Length or strength in {x}, looking for 3NT
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: enemy(x), not enemy_stopped
        says: The values for game, asking for a stopper
        artificial: true
      - call: 3NT
        when: enemy_stopped, semi_balanced
        says: To play

examples:
  - {hand: K4.AQ965.983.972, auction: 1C P 1H P 2H P, call: 4H}
  - {hand: K4.AQ965.983.A72, auction: 1C P 1H P 2H P, call: 3C}
  - {hand: K43.AQ965.98.972, auction: 1C P 1H P 1S P, call: 2S}
  - {hand: K4.AQ9653.983.92, auction: 1C P 1H P 1NT P, call: 2H}
  - {hand: K4.AQ965.983.972, auction: 1C P 1H P 1NT P, call: 3NT}
  - {hand: AQ32.K4.AK83.JT9, auction: 1C P 1NT P 2C P 2S P, call: 4S}
  - {hand: K432.94.AQ965.72, auction: 1C P 2D P 2NT P, call: 3S}
