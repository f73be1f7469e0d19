# When a pass is impossible, the least bad bid. Otherwise, a pass.
define:
  # Our artificial bid is about to become the contract.
  stranded: >-
    ours and strain != trump and rho.last == P
    and (partner.artificial and partner.last == last_bid or me.artificial and me.last == last_bid)

sections:
  - title: A bid must be found
    if: forced or stranded
    rules:
      - call: cheapest trump
        when: call.level <= 5 or ours
        says: Returns to {trump}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: game x
        when: we.named(x) and has_fit(x) and (x in majors or call < 3NT or last_bid >= 3NT or not their_suits_guarded)
        says: Eight {x} between us
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: game x
        when: not theirs(x) and length(x) >= 6 and longest(x) and (x in majors or call < 3NT or not their_suits_guarded)
        says: Six or more {x}
      - call: cheapest NT
        up_to: 3NT
        when: all_suits_guarded and shortest_length >= 1
        says: Stoppers, and nothing else to show
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: not theirs(x) and length(x) >= 4 + me.named(x) and me.times(x) <= 1
        says: Length in {x}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: partner.named(x) and fit(x) >= 7
        says: The best support that there is
      - call: cheapest NT
        up_to: 3NT
        when: their_suits_guarded
        says: Nothing better to say
      - call: X
        when: game_forced
        says: Nothing better to say
        tags: [penalty]
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: >-
          not theirs(x)
          and all(length(x) + partner.length(x).mean >= length(s) + partner.length(s).mean for s in suits if not theirs(s))
        says: Probably our longest suit
      - call: cheapest NT
        says: Nothing better to say

  - title: Nothing more to say
    rules:
      - call: P
