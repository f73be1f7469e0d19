# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call when the opponents hold the bid. A pass now shows a minimum with nothing to add.
include: [terms.yaml]

define:
  reopening_shape: >-
    length(strain) <= 2 and all(length(s) >= (3 if s in majors else 2) for s in suits if unbid(s))

sections:
  - title: Reopening
    after: one_suit:x (1D..3S) P
    if: strain != NT
    rules:
      - call: cheapest NT
        up_to: 2NT
        when: balanced or semi_balanced and 4+ length(strain), 18+ hcp, their_suits_guarded
        says: Normally balanced, {hcp} HCP
      - call: jump x
        up_to: 3S
        when: strong_suit(x) and medium
        says: Six or more good {x}, {hcp} HCP
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 3H
        when: unbid(z) and 5+ z and (z < x or medium) and (call.level <= 2 or 15+ total_points)
        says: A second suit, with four or more {z}
      - call: X
        when: >-
          reopening_shape and length(x) <= 6
          and (hcp >= (9 + level if level <= 2 else 14) or 0 length(strain) and 11+ hcp)
          or hcp >= 18 and length(strain) <= 3
        says: Takeout. Partner may be waiting with their suit
        tags: [takeout, reopening]
      - call: cheapest x
        up_to: 3S
        when: 6+ x and length(strain) <= 3 and (call.level <= 2 or 6+ playing_tricks)
        says: Six or more {x}
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 2S
        when: >-
          unbid(z) and (z < x or call.level == 1) and length(z) >= 4 and length(x) >= 5
          and (length(strain) <= 2 or 15+ hcp)
        says: A second suit, with four or more {z}

  - title: Opener's rebid opposite a silent partner
    after: [one_suit:x (any) P (1D..3S), one_suit:x (1NT) P]
    rules:
      - call: X
        when: >-
          strain != NT,
          takeout_shape and longest_length <= 5 and takeout_points >= level + (16 if lho.acted else 14)
          or 19+ hcp and length(strain) <= 2
        says: Takeout, with extra values
        tags: [takeout]
      - call: 1NT
        when: balanced and 18+ hcp and their_suits_guarded
        says: Balanced, {hcp} HCP
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 3H
        when: >-
          unbid(z), z < x or call.level == 1, 5-6 x, length(z) >= (5 if call.level == 3 else 4),
          playing_tricks >= call.level + 4
        says: A second suit, {z}, with extra playing strength
      - call: cheapest x
        up_to: 3S
        when: 6+ x and playing_tricks >= call.level + 3.5
        says: Six or more good {x}

  - title: Opener's rebid over a new bid
    after: one_suit:x (any) new_suit:y (1H..3S)
    rules:
      - call: 4y
        when: y in majors and fit(y) >= 8 and game_values(y)
        says: Support for {y}, and the values for game
        agrees: y
      - call: 3y
        when: >-
          y in majors and call.jump == 1 and fit(y) >= 8 and dummy_points(y) >= 16
          and (hcp >= 15 or shortest_length <= 1)
        says: Invites game, with support for {y}
        tags: [invitation]
        agrees: y
      - call: cheapest y
        up_to: 3S
        when: >-
          length(y) >= 3 and fit(y) >= 8
          and (call.level == 2 or dummy_points(y) + partner.hcp.low >= (20 if y in majors else 21))
        says: A fit in {y}
        agrees: y
      - call: 1z
        for: {z: [H, S]}
        when: unbid(z) and 4+ z
        says: Four or more {z}
      - call: 3NT
        when: their_suits_guarded and notrump_hand and hcp + partner.hcp.low >= 25
        says: To play, with their suit stopped
      - call: 2NT
        when: their_suits_guarded and semi_balanced and hcp + partner.hcp.low >= 23
        says: Their suit stopped, and extra values
        tags: [invitation]
      - call: 1NT
        when: their_suits_guarded and balanced and 13+ hcp
        says: Balanced, with their suit stopped
      - call: 3x
        when: call.jump == 1 and 6+ x and medium
        says: Six or more {x}, {hcp} HCP
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 3H
        when: >-
          unbid(z) and length(x) >= 5 and length(z) >= 4 and (call.level == 2 and z < x or medium)
        says: A second suit, with four or more {z}
        forcing: round if call.level == 3 or z > x
      - call: cheapest x
        up_to: 3S
        when: 6+ x and playing_tricks >= call.level + 3
        says: Six or more {x}

  - title: They reopen with a double
    after: one_suit:x (P) P (X)
    rules:
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 2H
        when: unbid(z), 5+ z, z < x or call.level == 1
        says: A second suit, with four or more {z}
      - call: P
        when: length(x) <= 6, hcp <= 15
        says: Nothing to say

examples:
  - {hand: AT83.AK864.K3.KQ, auction: 1H 2S P P, call: 2NT}
  - {hand: KJT72.AT632.KQ7., auction: 1S P P X, call: 2H}
  - {hand: AQJ83.K962.K32.7, auction: 1S 2C P P, call: X}
  - {hand: AQJ83.K9.832.K72, auction: 1S 2C P P, call: P}
  - {hand: KJ83.A6.AQ732.87, auction: 1D P 1S 2C, call: 2S}
  - {hand: K8.A62.AQ73.J872, auction: 1D P 1S 2H, call: P}
