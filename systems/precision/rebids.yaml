# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call after a response at the one level. A jump or a reverse shows a maximum with shape, and
# does not force.
name: Rebids and invitations
include: [terms.yaml]

define:
  jumps_in(x): >-
    6+ x and good_suit(x) and (top_of_range and 6.5+ playing_tricks or 13+ hcp and 7.5+ playing_tricks)
  jumps_to(z): 5+ z and top_of_range and losers <= 5

redefine:
  rebid_invites(M): jumps_in(M)      # after the forcing 1NT too

sections:
  - title: Passing a passed hand
    after: one_suit:x (any) new_suit:y (P|X)
    if: partner.passed_hand
    rules:
      - call: P
        when: longest_length <= 5, hcp <= 13, 2-3 y if level == 2 else 3 y and spades <= 3
        says: A minimum, with no game in sight

  - title: Raising responder's major
    after: one_suit:x (any) new_suit:1M (P|X)
    when: 4+ M
    rules:
      - call: 3M
        when: 13+ hcp, 16+ dummy_points(M)
        says: Four or more {M}, and a maximum with shape
        tags: [invitation]
        agrees: M
      - call: 2M
        says: A minimum raise, usually with four {M}
        tags: [single_raise]
        agrees: M

  - title: A maximum with shape
    after: one_suit:x (any) new_suit:1H..1S|notrump_response (P|X)
    priority: 2                      # ahead of the rebids after a forcing 1NT
    when: not any(partner.named(M) and 4+ M for M in majors), not (legal(1S) and 4+ spades)
    rules:
      - call: 3z
        for: {z: [H, D, C]}
        when: unbid(z), z < x, jumps_to(z)
        says: Five or more {z}, and a maximum, not forcing
        tags: [invitation]
      - call: 2z
        for: {z: [S, H]}
        when: unbid(z), z > x, call.jump == 0, top_of_range, reverse(x, z)
        says: Four {z}, longer {x} and a maximum, not forcing
      - call: 3x
        when: jumps_in(x), x == H or hearts <= 3
        says: Six or more good {x}, and a maximum, not forcing
        tags: [invitation]

  - title: Opener's simple rebids
    after: one_suit:x (any) new_suit:1H..1S|notrump_response (P|X)
    if: not partner.artificial
    rules:
      - call: 1S
        when: unbid(S), 4+ spades
        says: Four or more spades
        tags: [second_suit]
      - call: 2y
        for: {y: partner.last_suit}
        when: y in majors, 3 y, partner.length(y).min >= 5
        says: A minimum raise, usually with four {y}
        tags: [single_raise]
        agrees: y
      - call: 2NT
        when: strain == NT, 15 hcp, semi_balanced, partner.hcp.high >= 10
        says: Invites 3NT
        tags: [invitation]
      - call: 1NT
        when: balanced
        says: Balanced, or nearly so, {hcp} HCP
        tags: [notrump_rebid]
      - call: P
        when: strain == NT, balanced
        says: No game in sight
      - call: 2z
        for: {z: [H, D, C]}
        when: unbid(z), z < x, 4+ z, length(x) <= 5 or 5+ z or z == H or not good_suit(x)
        says: Four or more {z}
        tags: [second_suit]
      - call: 2x
        when: 6+ x
        says: Long {x}, usually six
        tags: [suit_rebid]
      - call: 2y
        for: {y: partner.last_suit}
        when: y in majors, 3 y
        says: A minimum raise, usually with four {y}
        tags: [single_raise]
        agrees: y
      - call: P
        when: strain == NT
        says: No game in sight
      - call: 1NT
        when: semi_balanced and hcp <= 12
        says: Balanced, or nearly so, {hcp} HCP
        tags: [notrump_rebid]
      - call: 2x
        says: Long {x}, usually six
        tags: [suit_rebid]

  - title: Opener has jumped in a minor
    after: one_suit:x (any) new_suit:1M (P|X) invitation:3C..3D (P|X)
    rules:
      - call: 3M
        when: 6+ M and 10+ hcp or 5 M and 12+ hcp, x in minors or length(x) <= 2
        says: Five or more {M}, and the values for game
        forcing: game

examples:
  - {hand: AQ3.KJ4.985.QT97, auction: 1D P 1S P, call: 1NT}
  - {hand: AQ32.KJ4.98.QT97, auction: 1D P 1H P, call: 1S}
  - {hand: AQ32.KJ4.98.QT97, auction: 1D P 1S P, call: 2S}
  - {hand: AQ32.4.AKJ85.972, auction: 1D P 1S P, call: 3S}
  - {hand: K3.J4.AQ98.KT974, auction: 1D P 1S P, call: 2C}
  - {hand: Q32.AQT75.A875.7, auction: 1D P 1H P 1S P, call: 2C}
  - {hand: 3.AQJ4.AKJ85.972, auction: 1D P 1S P, call: 2H}
  - {hand: AKJ85.4.AQJ85.97, auction: 1S P 1NT P, call: 3D}
  - {hand: AKQJ85.4.A85.972, auction: 1S P 1NT P, call: 3S}
