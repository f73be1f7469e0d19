# yaml-language-server: $schema=../sheet.schema.json
# Opener's first rebid after a positive response, with or without their bidding.
name: After the strong 1♣
include: [terms.yaml]

define:
  # A major comes before support for a minor, and a balanced hand with one keeps the bidding low.
  raises(x): >-
    3+ x and (x in majors or not any(suit_to_bid(M) for M in majors)
              and (4+ x or not (balanced and unbid_major) and longest_length <= 5))

sections:
  - title: Opener's rebid after a positive
    after: strong_club (any) positive (any)
    if: last_bid < 3NT
    priority: 2                      # trumps are set before any slam convention
    rules:
      - call: cheapest x
        for: {x: partner.last_suit}
        when: x in suits, raises(x), x in majors or call.level <= 3 or not (enemy_stopped and notrump_hand)
        says: Three or more {x}, setting trumps
        agrees: x
      - call: X
        when: 4+ length(strain), 2+ honours(strain)
        says: Penalty
        tags: [penalty]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: suit_to_bid(x), call <= 3S or x in majors or not enemy_stopped and 6+ x
        says: Five or more {x}
      - call: cheapest NT
        when: enemy_stopped, ours or notrump_hand and (call.level <= 2 or hcp <= 19)
        says: No long suit and no support, usually balanced
      - call: P
        when: not ours
        says: A forcing pass, which leaves the decision to partner
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: enemy(x)
        says: No long suit, no support and no stopper
        artificial: true
      - call: cheapest NT
        says: No long suit and no support, usually balanced

  - title: Opener's rebid after a balanced positive
    after: strong_club (P) balanced_positive (P|X)
    priority: 2
    rules:
      - call: cheapest M
        for: {M: [S, H]}
        when: 5+ M, length(M) >= max(spades, hearts)
        says: Five or more {M}
      - call: 2C
        when: unbid_major, diamonds <= 4 or balanced
        says: Stayman, asking for a four-card major
        tags: [club_stayman]
        artificial: true
      - call: any m
        for: {m: [D, C]}
        when: call != 2C, suit_to_bid(m), not balanced or level == 2 or 19+ hcp
        says: Five or more {m}
      - call: 2NT
        when: 19+ hcp
        says: No suit to show, {hcp} HCP
      - call: 6NT
        when: hcp + partner.hcp.min >= slam_total(NT)
        says: The points for a slam
        tags: [signoff]
      - call: 4NT
        when: level == 2, 18+ hcp
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 3NT
        says: No suit to show, {hcp} HCP

  - title: Answering opener's Stayman
    after: club_stayman (P|X)
    priority: 2
    rules:
      - call: 2M
        for: {M: [H, S]}
        when: 4 M
        says: Four {M}
      - call: 2D
        says: No four-card major
        artificial: true

examples:
  - {hand: AQ32.KJ4.AK8.T97, auction: 1C P 1H P, call: 2H}
  - {hand: AQJ32.K4.AK8.T97, auction: 1C P 1H P, call: 1S}
  - {hand: AQ32.K4.AK83.JT9, auction: 1C P 1H P, call: 1NT}
  - {hand: AQJ32.K4.AK8.T97, auction: 1C P 2C P, call: 2S}
  - {hand: AQ32.K4.AK83.JT9, auction: 1C P 1NT P, call: 2C}
  - {hand: AQ3.K42.AK83.JT9, auction: 1C P 1NT P, call: 3NT}
  - {hand: K432.A54.Q8.T973, auction: 1C P 1NT P 2C P, call: 2S}
  - {hand: AQ3.KJ4.AK83.T97, auction: 1C P 1H 2S, call: 3H}
  - {hand: 963.K4.AKQ3.AJ97, auction: 1C P 1H 2S, call: P}
