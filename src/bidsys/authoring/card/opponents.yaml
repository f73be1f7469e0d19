# The opponents against whom a card's auctions are read. They only show things, and never bid a hand.
name: Opponents
game: bridge

options:
  style:
    default: usual
    choices: [usual, other]
    says: A strong notrump, weak twos and a strong 2♣; or a weak notrump, a strong club and a Multi

sections:
  - title: The other style
    after: ""
    if: style == 'other'
    rules:
      - 1C: 16+ hcp [artificial, forcing, tag strong_club, tag strong_opening]
      - 1NT: balanced, 12-14 hcp [tag notrump, tag notrump_opening, tag one_notrump, tag one_notrump_opening]
      - 2D: 6 hearts or 6 spades, 6-10 hcp [artificial, forcing, tag multi]
      - 1M: 11+ hcp, 5+ M, longest(M) [tag one_suit]
      - 2C: 11+ hcp, 6+ clubs [tag limited_two_clubs]
      - 1D: 11+ hcp, 2+ diamonds [alert, tag short_diamond]
  - title: The usual style
    after: ""
    if: style == 'usual'
    rules:
      - 2C: 23+ hcp [artificial, forcing, tag strong_two_clubs, tag strong_opening]
      - 2NT: balanced, 20-22 hcp [tag notrump, tag notrump_opening]
      - 1NT: balanced, 15-17 hcp [tag notrump, tag notrump_opening, tag one_notrump, tag one_notrump_opening]
      - 1M: 12+ hcp, 5+ M, longest(M) [tag one_suit]
      - 1m: 12+ hcp, 3+ m, length(m) >= clubs [tag one_suit]
      - 4x: 8+ x, 5-10 hcp [tag preempt]
      - 3x: 7 x, 5-10 hcp [tag preempt]
      - call: 2x
        for: {x: [S, H, D]}
        when: 6 x, 6-10 hcp
        tags: [preempt, weak_two]
  - title: Responses
    after: [1x, 1x (any)]
    rules:
      - 2x: 3+ x, 6-9 hcp [agrees x, tag single_raise]
      - 3x: 4+ x, 10-12 hcp [agrees x, tag limit_raise]
      - cheapest y: 4+ y, longest(y), 6+ hcp [forcing, tag new_suit]
      - 1NT: 6-9 hcp
  - title: Coming in
    if: they.acted and not we.acted
    rules:
      - 1NT: balanced, 15-18 hcp [tag notrump]
      - X: 15+ hcp and strain == NT [tag penalty]
      - X: 12+ hcp and strain != NT and longest_length <= 4 [tag takeout, tag takeout_double]
      - cheapest x: longest(x), 5+ x, 13+ hcp [tag overcall]
      - call: any x                  # each level needs some hands of its own
        when: longest(x), 5+ x, hcp == 13 - call.level
        tags: [overcall]
