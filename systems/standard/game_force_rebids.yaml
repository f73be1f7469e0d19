# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call after a new suit that forces to game. Shape comes first, and strength later.
name: Two-over-one game force
include: [terms.yaml]

replaceable: [extra_values]

define:
  extra_values: 15+ hcp
  solid_suit(x): 6+ x and 3 top_honours(x) and (10+ suit_quality(x) or extra_values)

sections:
  - title: Raising responder's hearts in a game force
    after: one_suit:S game_force:2H (P|X)
    when: 3+ hearts
    rules:
      - call: 4m
        for: {m: minors}
        when: 4+ hearts, 0-1 m, not has(king, m), 12+ hcp
        says: A splinter, with four or more hearts and at most one card in {m}
        tags: [splinter]
        artificial: true
        forcing: game
        agrees: H
      - call: 4H
        when: 4+ hearts, hcp <= 12
        says: Support for hearts, and a bare minimum
        agrees: H
      - call: 3H
        says: Three or more hearts
        agrees: H

  - title: Opener's rebid in a game force
    after: one_suit:x game_force:y (P|X)
    rules:
      - call: 3x
        when: solid_suit(x), second_length <= 3, x in majors
        says: Six or more solid {x}, setting trumps
        agrees: x
      - call: 3x
        when: solid_suit(x), second_length <= 3, x in minors
        says: Six or more solid {x}
      - call: 2z
        for: {z: [H, D, S]}
        when: 4+ z, length(x) <= 6 or 5+ z
        says: Four or more {z}, promising nothing extra
      - call: 3y
        when: 4+ y, length(x) <= 5 or 6 x and extra_values, pattern != 4333, not (balanced and 18+ hcp)
        says: Four or more {y}
      - call: 3z
        for: {z: [D, C]}
        when: call.jump == 0, 5+ z or 4 z and extra_values and length(x) <= 6
        says: A second suit, with five or more {z} or extra values
      - call: 2NT
        when: balanced, length(x) <= 4 or 18+ hcp or all(guard(s) for s in suits if unbid(s))
        says: Balanced, and outside the range of a notrump opening
      - call: 2x
        says: Five or more {x}, with nothing else to show

  # A pass is forcing, so a bid says something definite.
  - title: They overcall in a game force
    after: one_suit:x game_force:y (2D..3S)
    rules:
      - call: cheapest y
        up_to: 4H
        when: 3+ y if y in majors else 4+ y and call < 3NT
        says: Support for {y}
        agrees: y
      - call: X
        when: 4+ length(strain), 2+ honours(strain)
        says: Penalty
        tags: [penalty]
      - call: cheapest z
        for: {z: [H, S, D, C]}
        up_to: 3S
        when: unbid(z), 5+ z or 4 z and (call.level == 2 or extra_values)
        says: A second suit, with four or more {z}
      - call: cheapest x
        up_to: 3S
        when: 6+ x
        says: Six or more {x}
      - call: cheapest NT
        up_to: 3NT
        when: semi_balanced, their_suits_guarded
        says: Their suit stopped
      - call: P
        says: Forcing, with nothing to show

examples:
  - {hand: AQ963.KJ72.K3.74, auction: 1S P 2D P, call: 2H}
  - {hand: AK92.AQ983.85.86, auction: 1H P 2D P, call: 2S}
  - {hand: AQ963.KJ7.83.K74, auction: 1S P 2D P, call: 2NT}
  - {hand: AQ963.872.K3.KJ4, auction: 1S P 2D P, call: 2S}
  - {hand: AQ963.87.K3.KJ42, auction: 1S P 2D P, call: 2S}
  - {hand: AQ963.A7.K3.KJ42, auction: 1S P 2D P, call: 3C}
  - {hand: AKQJ63.KQ7.83.K4, auction: 1S P 2D P, call: 3S}
  - {hand: AQ963.KJ7.83.K74, auction: 1S P 2H P, call: 3H}
  - {hand: AQ963.KJ72.8.K74, auction: 1S P 2H P, call: 4D}
  - {hand: AQ963.872.K3.KJ4, auction: 1S P 2D 2H, call: P}
