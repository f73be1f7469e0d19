# yaml-language-server: $schema=../sheet.schema.json
# The raises of a major, the strong jumps, and 2♣ over 1♦. The conventional responses come before these.
name: Responding to one of a suit
include: [standard/game_force, standard/responses]

define:
  # What inverted minors leave to the rules below.
  notrump_before_raising(m): balanced and longest_length == 4 and hcp <= 15 and (hcp <= 10 or majors_stopped)
  majors_stopped: guard(H) and guard(S)

  # Only a passed hand bids a new suit at the two level without forcing to game.
  two_level_values: passed_hand and 9+ hcp and 11+ total_points

redefine:
  # With less than an opening, a major comes before longer diamonds.
  diamonds_first(M): 12+ hcp and diamonds >= length(M) and 4 M or 7+ diamonds and 4 M

sections:
  - title: Raising a major
    after: one_suit:M
    rules:
      - call: 4M
        when: hcp <= 10, not balanced, 5+ M and 6+ dummy_points(M) or 4+ M and 13+ dummy_points(M)
        says: Weak in high cards, with long trumps and shape
        tags: [signoff]
        agrees: M
      - call: 3M
        when: 4+ M, 11-12 dummy_points(M) or 10 hcp, not passed_hand
        says: A limit raise, with four or more {M}
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: 3+ M, 6-10 dummy_points(M)
        says: Three or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M

  - title: Jump shifts
    after: one_suit:x
    if: not passed_hand
    rules:
      - call: 2y
        for: {y: [S, H, D]}
        when: y > x, 17+ hcp, 5+ y, good_suit(y), all(length(s) <= 3 for s in suits if s != x and s != y)
        says: A jump shift, with five or more good {y} and {hcp} HCP
        tags: [jump_shift]
        forcing: game

  - title: Notrump over a minor
    after: one_suit:m
    if: not passed_hand
    when: not unbid_major
    rules:
      - call: 3NT
        when: balanced, 13-15 hcp, longest_length == 4
        says: Balanced, {hcp} HCP, with no four-card major
      - call: 2NT
        when: 11-12 hcp, balanced and (longest_length == 4 or 11 hcp) or m == D and not game_force_values(m)
        says: Invites 3NT, with {hcp} HCP and no four-card major
        tags: [invitation]

  - title: Clubs over one diamond
    after: one_suit:1D
    if: not passed_hand
    rules:
      - call: 2C
        when: game_force_values(D), 4+ clubs, not unbid_major or clubs > hearts and clubs > spades
        says: Four or more clubs, forcing to game
        tags: [game_force]
        forcing: game

  - title: Responses that give way to inverted minors
    after: one_suit:m
    if: not passed_hand
    replaces: calls
    rules:
      - 3m: false
      - 6m: false

examples:
  - {hand: K83.Q96.Q732.874, auction: 1S P, call: 2S}
  - {hand: K832.A96.KJ3.874, auction: 1S P, call: 3S}
  - {hand: K83.A96.KJ32.874, auction: 1S P, call: 1NT}
  - {hand: AQ84.J76.-.J97643, auction: 1S P, call: 4S}
  - {hand: AKQ932.A6.K73.K7, auction: 1D P, call: 2S}
  - {hand: K84.Q96.K72.KJ85, auction: 1D P, call: 2NT}
  - {hand: KJ3.AQ6.K732.J87, auction: 1C P, call: 3NT}
  - {hand: K84.A6.Q72.AQ853, auction: 1D P, call: 2C}
  - {hand: K843.6.AJ8732.85, auction: 1C P, call: 1S}
