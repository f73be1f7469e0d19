extends: sayc
sections:
  - after: ""
    replaces: calls
    rules:
      - 1M: 10+ hcp, 5+ M, longest(M); Five or more {M}, {hcp} HCP
      - 2D: false      # we have no use for this call
  - after: 1M
    replaces: calls
    rules:
      - 3M: 4+ M, 3-6 hcp; Weak, with four or more {M} [tag preempt]    # the old call was an invitation
examples:
  - {hand: KQ962.A84.J72.85, call: 1S}
  - {hand: AKQ962.AK4.AK2.8, call: 2C}                  # 2♣ still comes first
  - {hand: K83.Q96.Q732.874, auction: 1S P, call: 2S}   # and the other responses stay
  - {hand: K843.96.Q732.874, auction: 1S P, call: 3S}
