# yaml-language-server: $schema=../sheet.schema.json
# Our first action over their strong 1♣. They have shown no suit, so there is nothing to double for takeout.
include: [terms.yaml]

define:
  worth_a_call(x): >-
    fair_suit(x) and 6+ hcp or 10+ hcp if call.level == 1
    else 6+ x and fair_suit(x) and 8+ hcp or good_suit(x) and 11+ hcp and not balanced

sections:
  - title: Over a strong club
    after: [(1C showing strong), (1C showing strong) P (1D showing artificial)]
    rules:
      - call: 4M
        when: preempts(M)
        says: Preemptive, with very long {M}
        tags: [preempt]
      - call: 3y
        when: preempts(y)
        says: Weak, with long {y}, usually seven
        tags: [preempt]
      - call: 2y
        when: call.jump == 1, 6+ y, 4-9 hcp, good_suit(y) if vulnerable else preempt_suit(y)
        says: Weak, with six or more {y}
        tags: [preempt, weak_two]
      - call: cheapest y
        when: overcall_suit(y), worth_a_call(y)
        says: An overcall, with five or more {y}
        tags: [overcall]
      - call: P
        says: No suit to bid

examples:
  - {hand: J982.QJ7.J62.AJ4, auction: 1C, call: P, opponents: precision}
  - {hand: KJ98.AQ7.KJ62.74, auction: 1C P 1D, call: P, opponents: precision}
  - {hand: KQ982.J7.962.J84, auction: 1C, call: 1S, opponents: precision}
  - {hand: KQJ982.7.962.J84, auction: 1C P 1D, call: 2S, opponents: precision}
  - {hand: A2.97.K62.KQT984, auction: 1C, call: 2C, opponents: precision}
