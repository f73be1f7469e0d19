# yaml-language-server: $schema=../sheet.schema.json
# Roudi: over the rebid of 1NT, 2♣ asks for three cards in responder's major.
name: Roudi
define:
  slam_hopes(M): total_points + partner.hcp.high >= slam_total(M) - 1

sections:
  - title: Roudi
    after: one_suit (any) new_suit:1M notrump_rebid:1NT (P)
    replaces: calls
    priority: 1
    rules:
      - call: 2C
        when: 11+ hcp, 5 M or 6+ M and 15+ hcp, not (5+ second_length and 12+ hcp and M == S)
        says: Roudi, with five or more {M} and {hcp} HCP. Asks for three-card support
        tags: [roudi]
        artificial: true
        forcing: round

  - title: Answering Roudi
    after: one_suit (any) new_suit:M notrump_rebid roudi (P|X)
    priority: 1
    rules:
      - call: 2D
        when: length(M) <= 2
        says: Only two {M}
        tags: [roudi_no_fit]
        artificial: true
        forcing: round
      - call: 2H
        when: total_points <= 13
        says: Three {M}, and a minimum
        tags: [roudi_fit]
        artificial: true
        forcing: round if M == S
        agrees: M
      - call: 2S
        says: Three {M}, and a maximum
        tags: [roudi_fit]
        artificial: true
        forcing: game
        agrees: M

  - title: They overcall Roudi
    after: one_suit (any) new_suit:M notrump_rebid roudi (2D..3H)
    rules:
      - call: cheapest M
        up_to: 3S
        when: 3+ M, call.level == 2 or 14+ total_points
        says: Support for {M}
        agrees: M
      - call: X
        when: 4+ length(strain), 2+ honours(strain)
        says: Penalty
        tags: [penalty]
      - call: P
        says: Nothing to say

  - title: Roudi has found a fit
    after: roudi_fit (P|X)
    for: {M: trump}
    priority: 1
    rules:
      - call: 3M
        when: slam_hopes(M) or 15+ hcp and slam_chance(M)
        says: Sets {M} as trumps, with a slam in mind
        forcing: game
      - call: 4M
        when: game_forced or 12+ hcp or shortest_length <= 1 and game_gains(M, 0)
        says: To play
        tags: [signoff]
      - call: 2M
        says: No game
        tags: [signoff]
      - call: P
        says: No game

  - title: Roudi has found no fit
    after: one_suit (any) new_suit:M notrump_rebid roudi (P|X) roudi_no_fit (P|X)
    priority: 1
    rules:
      - call: 3M
        when: 6+ M
        says: Sets {M} as trumps, with a slam in mind
        forcing: game
        agrees: M
      - call: 2H
        when: M == S, 4+ hearts, unbid(H)
        says: Five spades and four or more hearts
        tags: [roudi_hearts]
        forcing: round
      - call: 3m
        when: 4+ m, 13+ hcp, not semi_balanced, 5+ m or 16+ hcp or partner.named(m)
        says: Four or more {m}, in an unbalanced hand
        forcing: game
      - call: 6NT
        when: total_points + partner.hcp.low >= slam_total(NT)
        says: The points for a slam
        tags: [signoff]
      - call: 4NT
        when: total_points + partner.hcp.high >= slam_total(NT)
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 3NT
        when: game_hand or 12 hcp and game_gains(NT, 0)
        says: To play
      - call: 2NT
        says: Invites 3NT
        tags: [invitation]

  - title: Responder has both majors
    after: roudi_hearts (P|X)
    rules:
      - call: 4H
        when: 4+ hearts, 14+ dummy_points(H)
        says: Four hearts, and a maximum
        agrees: H
      - call: 3H
        when: 4+ hearts
        says: Four hearts, and a minimum
        agrees: H
      - call: 3NT
        when: 14+ total_points
        says: No fit, and a maximum
      - call: 2NT
        says: No fit, and a minimum

examples:
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P, call: 2C}
  - {hand: K43.AQ965.K32.J8, auction: 1C P 1H P 1NT P, call: 2C}
  - {hand: K4.Q752.AK87.J72, auction: 1D P 1S P 1NT P 2C P, call: 2D}
  - {hand: K42.Q75.AK87.972, auction: 1D P 1S P 1NT P 2C P, call: 2H}
  - {hand: K42.A75.AK87.972, auction: 1D P 1S P 1NT P 2C X, call: 2S}
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P 2C P 2D P, call: 2NT}
  - {hand: AQ965.K43.Q32.98, auction: 1D P 1S P 1NT P 2C P 2H P, call: 2S}
  - {hand: K43.AQ965.Q32.98, auction: 1D P 1H P 1NT P 2C P 2H P, call: P}
  - {hand: K43.AQ965.Q32.98, auction: 1D P 1H P 1NT P 2C P 2S P, call: 4H}
  - {hand: AQ965.K843.Q3.98, auction: 1D P 1S P 1NT P 2C P 2D P, call: 2H}
