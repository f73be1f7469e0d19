# yaml-language-server: $schema=../sheet.schema.json
# Chapter 2-2: the takeout doubler's second call.
define:
  # The doubler sits well for the play, and so needs two points less than the usual total for game.
  doubler_short_by(y): game_total(y) - 2 - support_points(y)

sections:
  - title: The doubler raises a weak answer
    after: takeout_double (any) weak_answer:y (any)
    when: 4+ y and not slam_sure(y)
    rules:
      # Ruling: the answer shows 0-7. A raise needs the top of that, and a jump raise the middle.
      - call: game y
        when: y in majors and doubler_short_by(y) <= (1 if partner.last.level == 1 else 3)
        says: To play, with four or more {y}
        agrees: y
      - call: any y
        up_to: 4D
        when: >-
          doubler_short_by(y) <= 7
          and call.level == partner.last.level + (2 if doubler_short_by(y) <= 4 else 1)
        says: Four or more {y}, {support_points(y)} points in support
        tags: [invitation]
        agrees: y

  - title: The doubler raises a jump in a major
    after: takeout_double (any) jump_answer:M (any)
    when: 4+ M and not slam_sure(M)
    rules:
      - call: 4M
        when: doubler_short_by(M) <= 8
        says: To play, with eight {M} between us
        agrees: M
      - call: 3M
        when: doubler_short_by(M) <= 10
        says: Four or more {M}, {support_points(M)} points in support
        tags: [invitation]
        agrees: M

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

  - title: The doubler takes out 1NT
    after: takeout_double (any) notrump_answer:1NT
    rules:
      - call: 2y
        for: {y: [S, H, D, C]}
        when: unbid(y) and 5+ y and not semi_balanced and not game_chance(NT)
        says: Five or more {y}, to play
        tags: [signoff]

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
