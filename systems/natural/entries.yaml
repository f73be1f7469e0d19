# yaml-language-server: $schema=../sheet.schema.json
# Our first action, when they have opened.
define:
  # The last to speak may borrow a king from partner.
  entry_points: hcp + 3 if balancing else hcp
  short_in_theirs: all(length(s) <= 2 if theirs(s) else length(s) >= 3 for s in suits)
  own_suit(x): unbid(x) and rho.length(x).min < 5 and lho.length(x).min < 5 and longest(x)

sections:
  - title: Natural entries
    if: they.opened and not we.acted and they.bids <= 2 and last_bid <= 4D and they.hcp.low < 20
    defer: true
    rules:
      - call: X
        when: >-
          strain == NT, level == 1, they.bids == 1,
          17+ hcp or 15+ hcp and (weak(lho) if balancing else weak(rho))
        says: Penalty, with {hcp} HCP
        tags: [penalty]
      - call: cheapest NT
        up_to: 2NT
        when: they.last_suit, they.bids == 1, balanced, 15-18 hcp, their_suits_guarded
        says: Balanced, {hcp} HCP, with their suit stopped
        tags: [notrump]
      - call: 3NT
        when: strain != NT, level == 3, semi_balanced, 16-21 hcp, their_suits_guarded, not short_in_theirs
        says: To play, with their suit stopped
      - call: X
        when: they.last_suit, strain != NT, 18+ hcp, length(strain) <= 4, longest_length <= 6
        says: Takeout, or any very strong hand
        tags: [takeout]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          own_suit(x), 6+ x or 5+ x and 2+ honours(x), entry_points >= 5 + 3 * call.level, 7-17 hcp,
          strain != NT or not balanced
        says: An overcall, with five or more {x}
        tags: [overcall]
      - call: X
        when: they.last_suit, strain != NT, short_in_theirs, entry_points >= 10 + level + they.bids
        says: Takeout, or any very strong hand
        tags: [takeout]

  # Most hands end here, and need no estimate.
  - title: Staying out
    if: they.opened and not we.acted and level <= 5
    rules:
      - call: P
        when: longest_length <= 4 or longest_length == 5 and second_length <= 4 and not balancing, hcp <= 9
        says: Too weak, or the wrong shape, to come in

  - title: Coming in late
    if: they.opened and not we.acted
    for: {x: [S, H, D, C]}
    when: own_suit(x), 2+ honours(x)
    choose_by: score_if(call)
    defer: true
    rules:
      - call: cheapest x
        when: >-
          7+ x or 6+ x and (last_bid < game(strain) or 4+ second_length) or 5+ x and balancing and level <= 2
          and call.level <= 2, playing_tricks >= call.level + (2 if call.level <= 3 else 3),
          worth_competing(call)
        says: Long {x}, with the tricks for this level
      - call: any x
        when: call.jump > 0, call == game(x) or call.level >= 6, 7+ x, playing_tricks >= call.level + 4.5
        says: Long {x}, with the tricks for this level
