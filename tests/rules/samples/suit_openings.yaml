include: [standard/terms]          # for the term `opening`
sections:
  - after: ""
    rules:
      - 1x: opening, 4+ x, longest(x); Four or more {x} [tag one_suit]
  - after: one_suit:M
    rules:
      - 4M: 5+ M, 4-9 hcp, not balanced; Weak, with shape [tag signoff, agrees M]
      - 3M: 4+ M, 10-12 dummy_points(M); A limit raise [tag invitation, agrees M]
      - 2M: 4+ M, 6-9 dummy_points(M); A simple raise [tag single_raise, agrees M]
