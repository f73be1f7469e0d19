# yaml-language-server: $schema=../sheet.schema.json
# Opener's second call in competition. A balanced hand holds a strong notrump, and has yet to say so.
name: When they interfere
include: [standard/terms]

define:
  no_major_fit: not any(4+ M and not they.named(M) and not me.named(M) for M in majors)

sections:
  - title: Reopening with a strong notrump
    after: one_suit:x (1D..2S) P
    if: strain != NT and not rho.artificial
    when: strong_notrump
    rules:
      - 1NT: their_suits_guarded, 3+ length(strain) or 18+ hcp; Balanced, {hcp} HCP

  - title: Going back to opener's major
    after: one_suit:M (2C..2H) P (P) reopening (P)
    rules:
      - call: 2M
        when: 2+ M, length(strain) <= 3, not unbid_major, not any(5+ s for s in suits if unbid(s)), hcp <= 8
        says: A forced choice of suit, perhaps with no points
        tags: [forced_advance]

  - title: A strong notrump over a new bid
    after: one_suit:x (any) new_suit:y (1H..2S)
    if: not rho.artificial
    when: strong_notrump, y in minors or fit(y) <= 7
    rules:
      - 1NT: their_suits_guarded, hcp <= most_for_1nt; Balanced, with their suit stopped
      - 3NT: their_suits_guarded, hcp + partner.hcp.low >= 25; To play, with their suit stopped
      - call: 2NT
        when: their_suits_guarded, hcp + partner.hcp.low >= 23
        says: Their suit stopped, and extra values
        tags: [invitation]
      - X: strain != NT, length(strain) <= 3; Balanced, {hcp} HCP, with no clear bid [tag takeout]

  - title: Raising with three in competition
    after: one_suit:x (any) new_suit:1M (2C..2H)
    rules:
      - call: 2M
        when: 3 M, not balanced, length(x) <= 5, length(strain) <= 2, hcp <= 15
        says: A fit in {M}
        agrees: M

  - title: Notrump in answer to a negative double
    after: one_suit:x (1D..2S:y) negative_double (P)
    priority: 1                      # the convention would rebid notrump on a minimum
    when: no_major_fit, length(y) <= 4
    rules:
      - 1NT: strong_notrump, hcp <= most_for_1nt; Balanced, {hcp} HCP, usually with their suit stopped
      - 3NT: strong_notrump, guard(y), hcp >= (19 if level == 1 else 17); To play
      - 2NT: strong_notrump, guard(y); Their suit stopped, and extra values [tag invitation]
      - call: cheapest y
        when: strong_notrump, hcp >= (18 if level == 1 else 17)
        says: The values for game, asking for a stopper
        tags: [negative_cue]
        artificial: true
        forcing: game
      - cheapest m: hcp <= 14, m < x, 4+ m, length(x) <= 5, call.level == 2; Four or more {m}
      - 2x: hcp <= 14, 5+ x; Long {x}

examples:
  - {hand: J5.963.Q973.8743, auction: 1S 2H P P X P, call: 2S}
  - {hand: AQ32.KJ4.A8.Q972, auction: 1S 2D P P, call: X}
  - {hand: AQ3.KJ42.A8.Q972, auction: 1H 1S P P, call: 1NT}
  - {hand: AQ3.KJ42.A8.Q972, auction: 1H P 1S 2D, call: X}
  - {hand: AQ3.KJ42.AK.Q972, auction: 1H P 1S 2D, call: 3NT}
  - {hand: KJ3.AQ642.8.Q972, auction: 1H P 1S 2D, call: 2S}
  - {hand: AQ3.KJ4.A8.Q9732, auction: 1C 1S X P, call: 1NT}
  - {hand: KJ32.Q4.85.AQJ73, auction: 1C 1S X P, call: 2C}
