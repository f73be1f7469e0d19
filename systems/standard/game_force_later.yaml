# yaml-language-server: $schema=../sheet.schema.json
# Both players' later calls after a bid with the tag `game_force`: first the strain, and then the level.
name: Two-over-one game force
include: [terms.yaml]

define:
  # Fast arrival: a hand with nothing in reserve jumps to game, and a better one leaves room below it.
  in_reserve: >-
    hcp >= me.hcp.low + 3 or hcp >= me.hcp.low + 2 and shortest_length <= 1
    or hcp >= me.hcp.low + 1 and 7+ longest_length

  seeking_a_strain: we.said(game_force) and we.bids >= 3 and ours and last_bid < 3NT and trump not in majors
  known_fit(x): we.named(x) and length(x) + partner.length(x).low >= 8
  longer_than_shown(x): me.named(x) and 5+ x and length(x) > me.length(x).low
  unnamed_suits: len([s for s in suits if not we.named(s)])
  covered(x): we.named(x) or guard(x) or partner.guard(x) or partner.named(NT) and not they.named(x)
  all_covered: all(covered(s) for s in suits)

  # The high cards of both hands opposite partner's minimum, and one more for a long suit.
  notrump_count: hcp + partner.hcp.low
  notrump_reaches(n): notrump_count >= n or notrump_count >= n - 1 and 5+ longest_length

sections:
  - title: Agreeing a major in a game force
    if: seeking_a_strain
    for: {M: [H, S]}
    when: partner.length(M).low >= 3, known_fit(M), M == S or 4+ hearts or not known_fit(S)
    rules:
      - call: cheapest M
        up_to: 3S
        when: in_reserve
        says: Sets {M} as trumps, with more than a minimum
        agrees: M
      - call: 4m
        for: {m: minors}
        when: >-
          strain == M, level == 3, not partner.named(m), has(ace, m), in_reserve,
          slam_chance(M) or hcp >= me.hcp.low + 5
        says: Agrees {M}, and shows the ace of {m}
        tags: [control]
        artificial: true
        forcing: round
        agrees: M
      - call: 4M
        says: A fit in {M}, to play
        agrees: M

  - title: Answering the fourth suit in a game force
    after: stopper_ask:w (P|X)
    rules:
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        up_to: 3S
        when: longer_than_shown(M)
        says: Extra length in {M}
      - call: cheapest NT
        when: guard(w)
        says: A stopper in {w}
      - call: cheapest y
        for: {y: partner.first_suit}
        when: 3+ y
        says: Three or more {y}, and no stopper in {w}
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: longer_than_shown(x)
        says: Extra length in {x}
      - call: cheapest x
        for: {x: me.first_suit}
        says: Nothing new to show

  - title: Showing shape in a game force
    if: seeking_a_strain
    rules:
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        up_to: 3S
        when: longer_than_shown(M), partner.length(M).high + length(M) >= 8
        says: Extra length in {M}
      - call: 4M
        for: {M: [S, H]}
        when: me.named(M), known_fit(M), not in_reserve
        says: A fit in {M}, to play
        agrees: M
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        up_to: 3S
        when: unbid(M), unnamed_suits >= 2, 4+ M, length(M) + partner.length(M).high >= 8
        says: Four or more {M}
      - call: 3m
        for: {m: [D, C]}
        when: >-
          partner.named(m), me.length(m).low + partner.length(m).low < 8, has_fit(m), 3+ m,
          not semi_balanced or in_reserve and 4+ m or not all_covered
        says: Support for {m}, leaving room for 3NT
      - call: 3m
        for: {m: [D, C]}
        when: >-
          longer_than_shown(m), 6+ m or me.first_suit != m,
          not all_covered or shortest_length <= 1 or in_reserve
        says: Extra length in {m}
      - call: 3m
        for: {m: [D, C]}
        when: unbid(m), unnamed_suits >= 2, 5+ m or 4 m and shortest_length <= 1 and strain == NT
        says: A second suit, with four or more {m}

  - title: A slam in a minor after a game force
    if: seeking_a_strain and level == 3 and not trump
    rules:
      - call: 4m
        for: {m: [D, C]}
        when: >-
          partner.named(m) or strain not in majors, known_fit(m), in_reserve,
          not balanced and slam_values(m) or notrump_count >= 30 and slam_chance(m)
        says: Agrees {m}, with a slam in mind
        agrees: m

  - title: Notrump slams in a game force
    if: >-
      we.said(game_force) and we.bids >= 3 and ours and trump not in majors and partner.named(NT)
      and partner.last in [2NT, 3NT]
    when: notrump_hand, not major_fit
    rules:
      - call: 7NT
        when: notrump_count >= grand_total(NT)
        says: Counts thirteen tricks
        tags: [signoff]
      - call: 6NT
        when: notrump_reaches(slam_total(NT))
        says: The points for a slam
        tags: [signoff]
      - call: 4NT
        when: >-
          notrump_count >= slam_total(NT) - 3 or notrump_reaches(slam_total(NT) - 3) and partner.last == 3NT,
          hcp >= me.hcp.low + 4, hcp + partner.hcp.max >= slam_total(NT)
        says: Invites 6NT
        tags: [slam_invitation]

  - title: Answering the slam invitation in a game force
    after: slam_invitation:4NT (P|X)
    if: we.said(game_force)
    when: not major_fit
    rules:
      - call: 6NT
        when: notrump_count >= slam_total(NT) - 1
        says: Accepts the invitation
        tags: [signoff]

  - title: Heading for notrump in a game force
    if: seeking_a_strain
    rules:
      - call: 2NT
        when: all_covered, shortest_length >= 1
        says: The other suits stopped, of any strength
      - call: 3NT
        when: all_covered, notrump_hand or strain == NT, notrump_count < slam_total(NT) - 2
        says: To play, with the other suits stopped
      - call: cheapest w
        for: {w: cheapest_first(suits)}
        up_to: 3S
        when: unnamed_suits == 1, not covered(w), not we.said(stopper_ask)
        says: Asks for a stopper in {w}
        tags: [stopper_ask]
        artificial: true
        forcing: game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: unnamed_suits >= 2, unbid(z), 3+ z, guard(z), not all_covered
        says: Length or strength in {z}, looking for 3NT

  - title: Choosing a game when 3NT is in doubt
    if: we.said(game_force) and ours and 3C <= last_bid <= 4D and last_bid != 3NT and not trump
    when: not any(we.named(s) and has_fit(s) and slam_values(s) for s in suits), hcp + partner.hcp.low < 31
    choose_by: score_if(call)
    rules:
      - call: 3NT
        when: shortest_length >= 1 or all_covered
        says: To play
      - call: game x
        for: {x: [S, H, D, C]}
        when: we.named(x), fit(x) >= (7 if x in majors else 8) or self_sufficient(x)
        says: To play
        agrees: x

  # The slam conventions have had their turn, for the hands that can see a slam.
  - title: A major is agreed in a game force
    if: >-
      we.said(game_force) and trump in majors and ours and last_bid < game(trump) and not we.said(control)
      and not partner.artificial
    rules:
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: x != trump, call < game(trump), in_reserve, first_round_control(x)
        says: First-round control of {x}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: round
      - call: 3 trump
        when: in_reserve
        says: More than a minimum, with no ace to show
      - call: game trump
        says: To play

examples:
  - {hand: K84.96.AQJ72.K85, auction: 1S P 2D P 2H P, call: 4S}
  - {hand: K84.A6.AQJ72.K85, auction: 1S P 2D P 2H P, call: 2S}
  - {hand: K84.A6.AQJ72.K85, auction: 1S P 2D P 2NT P, call: 3S}
  - {hand: 84.K96.AQJ72.K85, auction: 1S P 2D P 2H P, call: 2NT}
  - {hand: 74.KQ3.AKJ73.T97, auction: 1S P 2D P 2H P, call: 3C}
  - {hand: AJT82.AT82.Q2.K5, auction: 1S P 2D P 2H P 3C P, call: 3NT}
  - {hand: Q2.A53.AK853.JT4, auction: 1S P 2D P 2H P 3C P 3D P, call: 4S}
  - {hand: KJ5.KJ.AQJ943.Q3, auction: 1H P 2D P 2H P 3D P 3H P, call: 4D}
  - {hand: KQ843.AQ.KQ4.Q97, auction: 1S P 2C P 2NT P 3C P, call: 4C}
  - {hand: KJ965.AK843.75.4, auction: 1S P 2C P 2H P 2NT P, call: 3H}
  - {hand: AQ963.KJ72.K3.74, auction: 1S P 2D P 2H P 2S P, call: 4S}
  - {hand: AJT.AK985.K96.K7, auction: 1H P 2C P 2NT P 3NT P, call: 4NT}
  - {hand: 863.73.AQ4.AKJT4, auction: 1H P 2C P 2NT P 3NT P 4NT P, call: 6NT}
