# yaml-language-server: $schema=../sheet.schema.json
# Chapter 1-3: opener raises or bids notrump. With a slam in sight, Blackwood and control bids come
# before these rules.
name: Rebids and invitations
define:
  second_suit(z): unbid(z) and length(z) >= 4 and all(length(z) >= length(s) for s in suits if unbid(s))
  notrump_rebid: balanced and their_suits_guarded

include: [suit_rebids.yaml, second_responses.yaml, third_calls.yaml]

sections:
  - title: Partner has raised a minor
    after: one_suit:m (any) raise (P|X)
    when: not slam_sure(NT)
    rules:
      - call: 2NT
        when: notrump_rebid and 19-20 hcp
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid, invitation]
      - call: 3NT
        when: >-
          notrump_rebid
          and (hcp >= (21 if level == 2 else 16) or level == 3 and all_suits_guarded and game_values(NT))
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: second_suit(z) and 18+ points and (points <= 21 or level == 3)
        says: A second suit, {z}, and {points} points with distribution
        forcing: round
      - call: jump z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: second_suit(z) and 22+ points
        says: A second suit, {z}, and {points} points with distribution
        forcing: game
      # Ruling: nine tricks are easier than eleven, even with a long minor.
      - call: 3NT
        when: hcp >= (20 if level == 2 else 15) and not balanced and all_suits_guarded
        says: To play

  - title: Partner has redoubled
    after: one_suit:x (X) redoubled_opening (any)
    # Ruling: the manual is silent. Partner will speak again, so only a weak, shapely hand bids in front.
    rules:
      - call: X
        when: level <= 2 and strain != NT and length(strain) >= 4
        says: Penalty
        tags: [penalty]
      - call: cheapest x
        up_to: 2S
        when: 6+ x and hcp <= 12 and playing_tricks <= 7
        says: Six or more {x}, and few high cards
      - call: P
        when: level <= 2
        says: Waits for partner

  - title: Partner has made a jump shift
    after: one_suit:x (any) jump_shift:y (P|X)
    # Ruling: the order is that of any rebid. Game is certain, so opener saves room and does not jump.
    rules:
      - call: cheapest y
        up_to: 4H
        when: length(y) >= (3 if y in majors else 4)
        says: Support for {y}
        agrees: y
      - call: cheapest NT
        up_to: 3NT
        when: notrump_rebid
        says: Balanced
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: second_suit(z) and length(x) <= 5
        says: A second suit, {z}
      - call: cheapest x
        up_to: 4D
        when: length(x) >= (6 if call.level == 4 else 5)
        says: Five or more {x}

  - title: Raising responder's suit
    after: one_suit:x (any) new_suit:y (any)
    # Ruling: with a balanced 19 or more, notrump comes before a minor.
    when: 4+ y and not (y in minors and notrump_rebid and 19+ hcp)
    rules:
      - call: cheapest y
        up_to: 3S
        when: support_points(y) <= 16 and (rho.last == P or call.level <= partner.last.level + 1)
        says: Four or more {y}, {support_points(y)} points in support
        tags: [opener_raise]
        agrees: y
      - call: any y
        up_to: 4S
        when: >-
          call.level == partner.last.level + 2 and support_points(y) >= 17
          and (y in minors or support_points(y) <= 19 or partner.last.level == 2)
        says: Four or more {y}, {support_points(y)} points in support
        tags: [opener_raise, invitation]
        agrees: y
        forcing: round if y in minors       # it has no upper limit
      # With 23 points opener forces with a new suit first, if they leave the room.
      - call: 4y
        when: >-
          y in majors and partner.last.level == 1 and 20+ support_points(y)
          and (support_points(y) <= 22 or rho.last != P or not any(unbid(s) and 3+ s for s in suits))
        says: Four or more {y}, {support_points(y)} points in support
        tags: [opener_game_raise]
        agrees: y

  # Ruling: when they leave no room to look for a better fit, three good cards raise responder's major.
  - title: Raising with three cards in competition
    after: one_suit (bid) new_suit:M (bid)
    rules:
      - call: cheapest M
        up_to: 4S
        when: partner.last.level >= 2 and 3 M and length(strain) <= 2 and worth_competing(call)
        says: Three {M}, for want of a better bid
        agrees: M

  - title: Notrump rebids after a new suit
    after: one_suit:x (any) new_suit:y (any)
    when: notrump_rebid and (length(y) <= 3 or y in minors)
    rules:
      # Ruling: with weak_nt a balanced 13-15 has not opened a minor, so this rebid takes the 16-18.
      - call: 1NT
        when: hcp <= (18 if weak_nt and x in minors else 15)
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 2NT
        when: partner.last.level == 1 and 19-20 hcp
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 2NT
        when: x == D and y == C and hcp <= 15
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 2NT
        when: partner.last.level == 2 and not (x == D and y == C) and 15-17 hcp
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid, fifteen_up]
      # Ruling: a balanced hand that is too strong for 2NT bids the game.
      - call: 3NT
        when: >-
          hcp >= 21 if partner.last.level == 1
          else hcp >= 16 if x == D and y == C
          else hcp >= (18 if legal(2NT) else 15)
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]

  - title: Notrump rebids after a limited response
    after: [one_suit (any) negative_1nt (any), one_suit:m (any) single_raise (bid)]
    when: notrump_rebid
    rules:
      - call: 2NT
        when: 19-20 hcp
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid, invitation]
      - call: 3NT
        when: 21+ hcp
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]

  - title: Rebids after a natural 2NT
    after: one_suit:x (any) notrump_response:2NT
    when: game_forced or expected(NT) >= game_total(NT) - 1
    rules:
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: not semi_balanced and length(x) <= 5 and second_suit(z)
        says: A second suit, {z}
        forcing: game
      - call: 3x
        when: x in majors and length(x) == 5 and not slam_sure(NT) and (game_forced or 14+ hcp)
        says: Five {x}, offering a choice of games
        forcing: game

  - title: A balanced hand adds up after a natural notrump
    after: one_suit (any) notrump_response
    when: balanced and hcp + partner.hcp.min < slam_total(NT) - 2
    rules:
      - call: 3NT
        when: game_forced or hcp + partner.hcp.min >= game_total(NT)
        says: To play
      - call: 2NT
        when: hcp + 10 >= game_total(NT)       # 1NT is 8-10
        says: Invites 3NT
        tags: [invitation]
      - call: P
        says: Goes no further

examples:
  - {hand: AK2.K3.KQ73.AJ97, auction: 1D P 1NT P, call: 2NT}
  - {hand: A2.AQT64.K97.JT8, auction: 1H P 2NT P, call: 3H}
  - {hand: Q2.4.AKJ6.AKQ872, auction: 1C P 2C P, call: 3D}
  - {hand: 2.AQT64.K974.AT8, auction: 1H P 2NT P, call: 3D}
  - {hand: A2.K43.KJ6.A9872, auction: 1C P 1NT P, call: 2NT}
  - {hand: AKJ65.K4.Q73.972, auction: 1S X XX P, call: P}
  - {hand: AKJ65.K4.73.KJ72, auction: 1S X XX 2C, call: X}
  - {hand: AQ54.732.AQ7.QT3, auction: 1C P 1S P, call: 2S}
  - {hand: AQ54.7.AQ72.KT32, auction: 1D P 1S P, call: 3S}
  - {hand: AQJ7.A.A963.Q963, auction: 1D P 1S P, call: 4S}
  - {hand: A42.43.KQ73.AJ97, auction: 1D P 1S P, call: 1NT}
  - {hand: AK2.K3.KQ73.AJ97, auction: 1D P 1H P, call: 2NT}
  - {hand: K4.A43.KQJ65.732, auction: 1D P 2S P, call: 2NT}
  - {hand: 4.A43.KQJ65.K432, auction: 1D P 2S P, call: 3C}
  - {hand: AT53.Q65.AKQ32.5, auction: 1D 3C 3H 4C, call: 4H}
  - {hand: AJ3.KJT.KT7.K952, auction: 1C P 3C P, call: 3NT}
