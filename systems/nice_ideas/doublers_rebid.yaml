# yaml-language-server: $schema=../sheet.schema.json
# Chapter 2-2: the takeout doubler's second call.
define:
  # The doubler sits well for the play, and so needs two points less than the usual total for game.
  doubler_short_by(y): game_total(y) - 2 - support_points(y)
  long_and_unbalanced(y): unbid(y) and 5+ y and longest(y) and not semi_balanced

sections:
  - title: The doubler raises a weak answer
    after: takeout_double (any) weak_answer:y (any)
    when: 4+ y
    rules:
      # Ruling: the answer shows 0-7. A raise needs the top of that, and a jump raise the middle.
      - call: game y
        when: y in majors and doubler_short_by(y) <= (1 if partner.last.level == 1 else 3)
        says: To play, with four or more {y}
        agrees: y
      - call: any y
        up_to: 4D
        when: >-
          doubler_short_by(y) <= 7 and (game_chance(y) or not ours and worth_competing(call))
          and call.level == partner.last.level + (2 if doubler_short_by(y) <= 4 else 1)
        says: Four or more {y}, {support_points(y)} points in support
        tags: [invitation]
        agrees: y

  # Ruling: a double that stood in for too strong an overcall is followed by the natural call.
  - title: A strong doubler without support
    after: takeout_double (any) weak_answer:y (P|X)
    when: length(y) <= 3 or y in minors
    rules:
      - call: 4z
        for: {z: [S, H]}
        when: unbid(z) and 6+ z and 9+ playing_tricks
        says: Long {z}, to play
      - call: 3NT
        when: >-
          notrump_hand and their_suits_guarded
          and (23+ hcp or 19+ hcp and 8+ playing_tricks or level == 3 and 16+ hcp and game_values(NT))
        says: To play
      - call: jump z
        for: {z: [S, H]}
        up_to: 3S
        when: unbid(z) and 5+ z and (21+ hcp or 18+ hcp and 8+ playing_tricks)
        says: Five or more {z}, inviting game
        tags: [invitation]
      - call: any NT
        up_to: 2NT
        when: >-
          (semi_balanced or length(y) <= 1 and not any(unbid(s) and 5+ s for s in minors))
          and not any(unbid(s) and 5+ s for s in majors) and their_suits_guarded
          and (18 <= hcp <= 20 if call == 1NT else hcp >= (21 if call.jump else 19))
        says: Balanced with a stopper, {hcp} high-card points
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 3S
        when: unbid(z) and 5+ z and longest(z) and 17+ hcp
        says: Five or more {z}, {hcp} high-card points
      - call: cheapest y
        up_to: 3S
        when: 3+ y and 19+ hcp
        says: Three or more {y}, {hcp} high-card points
        tags: [invitation]
        agrees: y
      - call: P
        when: hcp <= 20 - 3 * (level >= 3) and length(y) >= 2
        says: Goes no further

  - title: The doubler raises a jump in a major
    after: takeout_double (any) jump_answer:M (any)
    when: 4+ M
    rules:
      - call: 4M
        when: doubler_short_by(M) <= 8 or game_values(M)
        says: To play, with eight {M} between us
        agrees: M
      - call: 3M
        when: doubler_short_by(M) <= 10
        says: Four or more {M}, {support_points(M)} points in support
        tags: [invitation]
        agrees: M

  - title: The doubler hears a jump in a minor
    after: takeout_double (any) jump_answer:m (any)
    rules:
      - call: 3NT
        when: >-
          their_suits_guarded and (semi_balanced or notrump_hand and length(m) <= 3)
          and not any(unbid(s) and 5+ s for s in majors) and (16+ hcp or game_values(NT))
        says: To play
      - call: 5m
        when: 4+ m and doubler_short_by(m) <= 8
        says: To play, with eight {m} between us
        agrees: m
      - call: cheapest m
        up_to: 4D
        when: 4+ m and (doubler_short_by(m) <= 10 or not ours and worth_competing(call))
        says: Four or more {m}, {support_points(m)} points in support
        tags: [invitation]
        agrees: m

  # Ruling: a hand that was too strong to overcall goes on over a jump, even with no fit and no stopper.
  - title: The doubler forces over a jump
    after: takeout_double (any) jump_answer:y (P|X)
    when: 19+ hcp and length(y) <= 3 and not their_suits_guarded
    rules:
      - call: cheapest cue_suit
        up_to: 3S
        says: A cue-bid, {hcp} high-card points
        tags: [cue_overcall]         # it is answered in the same way
        artificial: true
        forcing: game

  # 1NT shows 7-10 and 2NT 11-12. Over 2NT there is no room to invite, so a point less will do.
  - title: The doubler's rebid over notrump
    after: takeout_double (any) notrump_answer:1NT|notrump_answer:2NT (P|X)
    rules:
      - call: 3y
        for: {y: [S, H, D, C]}
        when: long_and_unbalanced(y) and hcp >= (17 if level == 1 else 13)
        says: Five or more {y}, forcing to game
        forcing: game
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: long_and_unbalanced(y) and level == 1
        says: Five or more {y}, to play
        tags: [weak]
      - call: 3NT
        when: hcp >= (18 if level == 1 else 13)
        says: To play
      - call: 2NT
        when: 15+ hcp
        says: Invites 3NT
        tags: [invitation]
      - call: P
        says: Goes no further

  - title: The doubler's answer to a cue-bid
    after: cue_advance (P|X)
    rules:
      - call: cheapest y
        for: {y: suits}
        when: best_suit(y) and 5+ y
        says: Five or more {y}
        forcing: round if call.level <= 3
      - call: cheapest NT
        up_to: 3NT
        says: No five-card suit to bid. It promises no stopper
        forcing: round if call == 2NT or call == 1NT
        then:
          # Ruling: the cue-bidder now shows a major, so that a 4-4 fit is not lost.
          - call: cheapest M
            for: {M: cheapest_first(majors)}
            when: not they.named(M) and 4+ M
            says: Four or more {M}
            forcing: game if call.level <= 3

examples:
  - {hand: AQ32.4.AKJ3.K972, auction: 1H X P 1S P, call: 2S}
  - {hand: AQ32.4.AJ73.K972, auction: 1H X P 2S P, call: 4S}
  - {hand: AQ32.4.KJ753.K97, auction: 1H X P 1NT P, call: 2D}
  - {hand: AQ3.42.KJ75.KJ97, auction: 1H X P 2H P, call: 2NT}
  - {hand: AQ64.T62.KJ76.K2, auction: 1H X P 2H P 2NT P, call: 3S}
  - {hand: AQ93.KJ84.Q72.K4, auction: 1C X P 2NT P, call: 3NT}
  - {hand: AQ93.KJ84.AQ2.84, auction: 1C X P 1NT P, call: 2NT}
  - {hand: AQ93.KJ842.AQ2.4, auction: 1C X P 2NT P, call: 3H}
  - {hand: KQ93.AJ84.4.AKJ2, auction: 1D X P 3C P, call: 5C}
  - {hand: AQJ8.K32.AQ2.KQ3, auction: 1D X P 1H P, call: 2NT}
  - {hand: AKJ84.A3.K2.KQ32, auction: 1D X P 1H P, call: 1S}
  - {hand: Q762.AKJ7.AKJ4.J, auction: 1S X P 2C P, call: 2NT}
