# yaml-language-server: $schema=../sheet.schema.json
# How to take a call that no rule makes, where the basics would take it amiss.
sections:
  - title: Notrump above game
    if: we.acted and trump not in majors and we.named(NT)
    reads_only: true
    rules:
      - call: 4NT
        when: hcp + partner.hcp.high >= slam_total(NT)
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 4NT                    # though the earlier calls denied the points for it
        says: Invites 6NT
        tags: [slam_invitation]
      - call: 5NT
        when: strain == NT and hcp + partner.hcp.low >= slam_total(NT)
        says: Forces to 6NT, and invites seven
        tags: [slam_invitation]
        forcing: round

  - title: Jumps in a new suit
    if: partner.acted and not they.acted
    for: {x: suits}
    when: unbid(x) and call.jump >= 1
    reads_only: true
    rules:
      - call: 4x
        when: trump in majors
        says: A slam try
        artificial: true
        forcing: round
      - call: any x
        when: call < game(x) and length(x) >= 4
        says: Natural and forcing, four or more {x}
        forcing: round

  - title: Unusual entries
    if: they.opened and not we.acted
    reads_only: true
    rules:
      - call: cheapest x
        for: {x: suits}
        up_to: 2S
        when: sum(theirs(s) for s in suits) >= 2 and theirs(x) and length(x) >= 5
        says: Natural, though they have bid {x}
      - call: any NT
        up_to: 4NT
        when: >-
          second_length >= 5
          and (call == 2NT and they.first_bid == 1NT or call == 4NT and strain != NT and level != 3)
        says: Two long suits, for partner to choose from
        artificial: true
        forcing: round
