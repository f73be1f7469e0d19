# yaml-language-server: $schema=../sheet.schema.json
# Answering an overcall. Only the cue-bid forces.
include: [terms.yaml]

define:
  borrowed: 3 if partner.said(light) else 0

  # What an overcall at this level promises beyond a plain 1♠.
  for_the_level: 0 if partner.last_bid.level == 1 else 2 if partner.last_bid.level == 2 else 3
  credit: for_the_level - 2 if partner.said(light) else for_the_level

  # The call leaves room to stop in three of partner's major, or in 3NT.
  below_three(y): call.level <= 2 or call.level == 3 and (call.strain < y or y in minors)

  five_trumps_weak(y): 5+ y and hcp <= 10 and (shortest_length <= 1 if vulnerable else not balanced)
  no_room_to_ask(y): >-
    level == 3 or level == 2 and (their_suit > y or they.first_bid.level == 2 or not their_suit)
  raise_minimum(y): >-
    (5 if 4+ y and rho.last != P else 6) if call.level == 2
    else (7 if 4+ y else 8 if y in majors and level == 2 else 9)

  # A new major needs 8 points at the one level, and two more for each level above. A minor needs one more,
  # and a sixth card saves one.
  new_suit_minimum(y): 2 * call.level + (6 if y in majors else 7)
  new_suit_values(y): total_points - borrowed >= new_suit_minimum(y) - (1 if 6+ y else 0)

  # A partner who balanced, or who came in over 1NT, has already bid our cards.
  needless_raise: call.level == 3 and ours and (partner.said(light) or they.first_bid == 1NT)

sections:
  - title: Raising an overcall
    after: overcall:y (any)
    if: not me.acted and last_bid < game(y)
    when: 3+ y
    rules:
      - call: 4y
        when: >-
          y in majors,
          five_trumps_weak(y) or no_room_to_ask(y) and game_values(y)
          or partner.last_bid.level == 3 and not partner.said(light) and 11+ hcp
        says: To play, with strength or with many trumps
        agrees: y
      - call: 3NT
        when: >-
          y in minors and their_suits_guarded and semi_balanced and hcp + credit >= (15 if level <= 2 else 13)
          and game_chance(NT)
        says: To play, with their suit stopped
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: >-
          theirs(x) and below_three(y) and dummy_points(y) - borrowed >= 11 and hcp >= 9
        says: A limit raise or better, or any game force
        tags: [advance_cue]
        artificial: true
        forcing: round
        agrees: y
      - call: 3y
        when: >-
          call.jump == 1 and length(y) >= 4 and hcp <= 7 and dummy_points(y) >= (7 if vulnerable else 5)
          and pattern != 4333
        says: Weak, with four or more trumps
        tags: [preempt]
        agrees: y
      - call: 2y
        when: dummy_points(y) - borrowed >= raise_minimum(y)
        says: A simple raise, with three or more {y}
        tags: [single_raise]
        agrees: y
      - call: 3y
        when: >-
          call.jump == 0 and dummy_points(y) - borrowed >= raise_minimum(y)
          and (not needless_raise or game_chance(y))
        says: A fit in {y}, and enough to compete
        tags: [single_raise]
        agrees: y

  - title: Advancing without support
    after: overcall:y (any)
    if: not me.acted and last_bid <= 3S
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: unbid(M) and strong_suit(M) and total_points + credit >= 17
        says: To play, with long {M}
      - call: cheapest M
        for: {M: [S, H]}
        up_to: 3S
        when: unbid(M), 5+ M, new_suit_values(M), hcp + credit <= 16, call.level == 1 or fair_suit(M)
        says: Five or more {M}, not forcing
      - call: 3NT
        when: their_suits_guarded and notrump_hand and hcp + min(credit, 1) >= (15 if legal(2NT) else 13)
        says: To play, with their suit stopped
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: theirs(x) and below_three(y) and hcp + min(credit, 1) >= 15
        says: A limit raise or better, or any game force
        tags: [advance_cue]
        artificial: true
        forcing: round
        agrees: y
      - call: 2NT
        when: >-
          their_suits_guarded and notrump_hand and hcp + credit >= (13 if credit > 0 else 12)
          and (level == 1 and not partner.said(light) or game_chance(NT))
        says: Their suit stopped, inviting game
        tags: [invitation]
      - call: 1NT
        when: their_suits_guarded, notrump_hand, hcp + credit >= (10 if rho.last != P else 8 if 2+ y else 9)
        says: Their suit stopped, {hcp} HCP
      - call: cheapest m
        for: {m: [D, C]}
        up_to: 3D
        when: unbid(m), length(m) >= (6 if call.level == 3 else 5), fair_suit(m), new_suit_values(m)
        says: Five or more {m}, not forcing

  - title: Answering the advancer's cue-bid
    after: overcall:y (any) advance_cue (P|X)
    rules:
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3H
        when: >-
          not theirs(z) and length(z) >= 4 and hcp >= (14 if level == 3 else 12)
          and (z in majors or below_three(y))
        says: Four or more {z}, and more than a minimum
        forcing: round
      - call: 4y
        when: y in majors and 14+ total_points and game_sure_in(y)
        says: To play
      - call: cheapest NT
        up_to: 3NT
        when: their_suits_guarded, hcp >= (14 if call.level == 3 else 12) - (1 if y in minors else 0)
        says: Their suit stopped, and more than a minimum
      - call: 3y
        when: call.jump == 1 and 12+ hcp
        says: More than a minimum
        tags: [invitation]
      - call: cheapest y
        says: A minimum

examples:
  - {hand: K83.Q96.Q732.874, auction: 1C 1S P, call: 2S}
  - {hand: K83.A96.KQ32.874, auction: 1C 1S P, call: 2C}
  - {hand: K832.96.QT732.87, auction: 1C 1S P, call: 3S}
  - {hand: 83.Q962.KJ3.KJ74, auction: 1C 1S P, call: 1NT}
  - {hand: KQJ83.96.K73.874, auction: 1C 1S P 2C P, call: 2S}
