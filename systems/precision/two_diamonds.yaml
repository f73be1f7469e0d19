# yaml-language-server: $schema=../sheet.schema.json
# After 2♦, which shows 4=4=1=4, 4=4=0=5, 4=3=1=5 or 3=4=1=5.
name: After 2♣ and 2♦
include: [terms.yaml]

define:
  # A major of four cards, or of three unless the clubs are longer. The longer major, and hearts if equal.
  plays_in(M): (spades > hearts) == (M == S) and (4+ M or 3 M and clubs <= 3)

sections:
  - title: Responding to the three-suited 2♦
    after: three_suiter (P|X)
    rules:
      - call: 4M
        for: {M: [H, S]}
        when: 5+ M, plays_in(M), hcp <= 13, hcp - hcp(D) >= 8 or 11+ hcp or 6+ M and 6+ hcp
        says: To play
        tags: [signoff]
        agrees: M
      - call: 3NT
        when: 13-17 hcp, not unbid_major, 4+ diamonds, 5+ hcp(D)
        says: To play
        tags: [signoff]
      - call: 2NT
        when: 11+ hcp
        says: Asks for opener's shape, {hcp} HCP
        tags: [three_suiter_ask]
        artificial: true
        forcing: round
      - call: P
        when: 6+ diamonds, not unbid_major
        says: Six or more diamonds, to play
      - call: 2M
        for: {M: [H, S]}
        when: plays_in(M)
        says: To play
        tags: [signoff]
      - call: 3C
        says: To play
        tags: [signoff]

  - title: Responder has long diamonds
    after: three_suiter (X) P (P)
    rules:
      - call: P
        says: Accepts partner's decision

  - title: Showing the three-suiter's shape
    after: three_suiter_ask (P|X)
    priority: 2                      # ahead of the slam conventions
    rules:
      - call: 3C
        when: 3 spades
        says: Exactly 3=4=1=5
        alert: true
      - call: 3D
        when: 3 hearts
        says: Exactly 4=3=1=5
        artificial: true
        forcing: round
      - call: 3NT
        when: 0 diamonds
        says: Exactly 4=4=0=5
        alert: true
      - call: 3H
        when: not top_of_range
        says: Exactly 4=4=1=4, and a minimum
        alert: true
      - call: 3S
        says: Exactly 4=4=1=4, and a maximum
        alert: true
        forcing: game

  - title: Placing the contract after 2♦
    after: three_suiter_ask (P|X) 3C..3NT (P|X)
    rules:
      - call: 4M
        for: {M: [H, S]}
        when: has_fit(M), game_hand or hcp - hcp(D) >= 10 or call.jump == 0
        says: To play
        tags: [signoff]
        agrees: M
      - call: P
        when: >-
          strain in suits and has_fit(strain) and not game_hand and (strain in majors or not major_fit)
          or strain == NT and guard(D)
        says: To play
      - call: 3M
        for: {M: [H, S]}
        when: has_fit(M)
        says: Invites game, with support for {M}
        tags: [invitation]
        agrees: M
      - call: 3NT
        when: guard(D), game_hand or clubs <= 2 or 4+ hcp(D)
        says: To play
        tags: [signoff]
      - call: 5C
        when: has_fit(C), game_hand
        says: To play
        tags: [signoff]
        agrees: C
      - call: 4C
        when: has_fit(C), not game_forced
        says: Invites game, with support for clubs
        tags: [invitation]
        agrees: C

  - title: They overcall 2♦
    after: three_suiter (2H..3S)
    rules:
      - call: X
        when: 4+ length(strain) and 7+ hcp or 3+ length(strain) and 11+ hcp, strain != D or not unbid_major
        says: Penalty
        tags: [penalty]
      - call: 4M
        for: {M: [H, S]}
        when: not enemy(M), 4+ M and 12+ hcp or 5+ M and 9+ hcp
        says: To play
        tags: [signoff]
        agrees: M
      - call: 3NT
        when: 13+ hcp, guard(D), enemy_stopped
        says: To play
        tags: [signoff]
      - call: cheapest x
        for: {x: [S, H, C]}
        up_to: 4C
        when: not enemy(x), 4+ x, total_points >= 3 * call.level - (2 if 5+ x else 0), call.level <= 3 or 5+ x
        says: To play
        tags: [signoff]

examples:
  - {hand: K983.962.Q732.74, auction: 2D P, call: 2S}
  - {hand: K9.96.Q7532.J874, auction: 2D P, call: 3C}
  - {hand: 983.96.KQJ732.74, auction: 2D P, call: P}
  - {hand: KQ83.A96.K732.74, auction: 2D P, call: 2NT}
  - {hand: K84.AQ32.8.KJT97, auction: 2D P 2NT P, call: 3C}
  - {hand: AQ32.K84.8.KJT97, auction: 2D P 2NT P, call: 3D}
  - {hand: AQ32.K842.8.KT97, auction: 2D P 2NT P, call: 3H}
  - {hand: KQ83.A96.A732.74, auction: 2D P 2NT P 3D P, call: 4S}
  - {hand: AQ32.K84.8.KJT97, auction: 2D P 2H P, call: P}
