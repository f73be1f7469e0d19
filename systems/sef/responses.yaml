# yaml-language-server: $schema=../sheet.schema.json
# Jump shifts, and the notrump responses and raises over a minor. The new suits are the standard ones.
name: Responding to one of a suit
include: [standard/responses]

define:
  two_level_values: 11+ hcp or 10 hcp and 11+ total_points or 9 hcp and 12+ total_points
  no_suit_to_show(m): balanced and not unbid_major and (m == D or diamonds <= 4)
  minor_support(m): 5+ m or m == D and 4 diamonds and (fair_suit(D) or not balanced)

redefine:
  # A major comes first, unless the diamonds are longer and the hand is worth two bids.
  diamonds_first(M): diamonds > length(M) and 11+ hcp

sections:
  - title: The jump shift
    after: one_suit:x
    if: not passed_hand
    rules:
      - call: jump y
        for: {y: [S, H, D, C]}
        when: 17+ hcp, 5+ y, good_suit(y), all(length(s) <= 3 for s in suits if s != x and s != y)
        says: A jump shift, with five or more good {y} and {hcp} HCP
        tags: [jump_shift]
        forcing: game

  - title: 1NT over a major
    after: one_suit:M
    replaces: calls
    rules:
      - call: 1NT
        when: length(M) <= 2, 6+ hcp, hcp <= 10 or passed_hand
        says: "{hcp} HCP, with no raise and no suit to show at the one level"
        tags: [notrump_response]

  - title: Notrump over a minor
    after: one_suit:m
    when: no_suit_to_show(m)
    rules:
      - call: 3NT
        when: 13-15 hcp
        says: Balanced, {hcp} HCP, with no four-card major
      - call: 2NT
        when: 11-12 hcp, not minor_support(m) or stopper(H) and stopper(S)
        says: Balanced, {hcp} HCP, with no four-card major
        tags: [invitation]
      - call: 1NT
        when: m == C, 8-10 hcp, clubs <= 4
        says: Balanced, {hcp} HCP, with no four-card major
        tags: [notrump_response]

  - title: Diamonds over 1♣
    after: one_suit:1C
    replaces: calls
    rules:
      - call: 1D
        when: >-
          responding and 4+ diamonds and (clubs <= 4 or 5+ diamonds or 13+ hcp)
          or 3 diamonds and (6-7 hcp and shape 3=3=3=4 or 13+ hcp)
        says: Usually four or more diamonds, and enough to respond
        tags: [new_suit]
        forcing: round if not passed_hand

  - title: Raising a minor
    after: one_suit:m
    replaces: calls
    rules:
      - call: 3m
        when: minor_support(m), 11-12 hcp or 10 hcp and not semi_balanced
        says: A limit raise, with no four-card major
        tags: [limit_raise, invitation]
        agrees: m
      - call: 2m
        when: minor_support(m), responding or shapely_raise(m), hcp <= 10
        says: Support for {m}, {hcp} HCP, with no four-card major
        tags: [single_raise]
        agrees: m

examples:
  - {hand: KJ83.Q964.732.87, auction: 1C P, call: 1H}
  - {hand: KJ83.96.KQ732.87, auction: 1C P, call: 1S}
  - {hand: KJ8.Q96.K732.874, auction: 1C P, call: 1NT}
  - {hand: KJ8.Q96.732.8742, auction: 1C P, call: 1D}
  - {hand: KJ8.Q96.732.8742, auction: 1D P, call: 1NT}
  - {hand: KJ8.Q96.K73.Q742, auction: 1D P, call: 2NT}
  - {hand: KJ3.AQ6.K732.J87, auction: 1C P, call: 3NT}
  - {hand: 83.962.KQJ2.Q874, auction: 1D P, call: 2D}
  - {hand: 8.A62.Q74.KQ8742, auction: 1C P, call: 3C}
  - {hand: K8.Q96.AQ732.K74, auction: 1S P, call: 2D}
  - {hand: AKQ932.A6.K73.K7, auction: 1D P, call: 2S}
