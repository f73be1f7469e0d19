# yaml-language-server: $schema=../sheet.schema.json
# The plainest openings and entries, for a system that has none of its own.
sections:
  - title: Natural openings
    after: ""
    defer: true
    rules:
      - call: 1x
        for: {x: [S, H, D, C]}
        when: own_points >= 13 and hcp >= 10 and longest(x)
        says: An opening hand, longest in {x}

  - title: Natural first responses
    if: partner.opened and partner.bids == 1 and not me.acted and partner.last_suit and level == 1
    defer: true
    rules:
      - call: 1x
        for: {x: cheapest_first(suits)}
        when: unbid(x) and hcp >= 6 and length(x) >= 4 and all(length(x) >= length(M) for M in majors)
        says: Four or more {x}, with enough to respond
        forcing: round if not passed_hand

  - title: Natural entries
    if: they.opened and not we.acted and level <= 3 and they.bids <= 2
    defer: true
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          unbid(x) and rho.length(x).min < 5 and longest(x) and length(x) >= 5 and honours(x) >= 2
          and playing_tricks >= call.level + 3.5 and hcp >= 6 + 2 * call.level
        says: A good suit of {x}
      - call: X
        when: >-
          strain != NT and not they.named(NT) and partner.passes <= 1 and hcp >= 11 + level
          and all(length(s) <= 2 if theirs(s) else length(s) >= 3 for s in suits)
        says: Takeout
        tags: [takeout]
