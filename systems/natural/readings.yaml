# yaml-language-server: $schema=../sheet.schema.json
# How players usually mean a call that no rule makes, where the basics would take it amiss.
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

  # A jump is a splinter if a bid one level lower would already have been natural and forcing.
  - title: Splinters
    if: partner.acted and not partner.artificial and not trump and not partner.said(preempt)
    for: {y: partner.last.strain}
    reads_only: true
    rules:
      - call: any x
        for: {x: suits}
        up_to: 4H
        when: >-
          y != NT, call < game(y), not we.named(x), call.level >= 3,
          call.jump >= 2 and (x in minors or not partner.opened or call.level == 3
          or y == S and level == 1 and ours)
          or call.jump == 1 and (theirs(x) or call.level == 4 and x in minors),
          length(x) <= 1, 4+ y, hcp + partner.hcp.low >= 21
        says: A splinter, with support for {y} and at most one card in {x}
        tags: [splinter]
        artificial: true
        agrees: y
        forcing: game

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
        when: call < game(x) and 4+ x
        says: Natural and forcing, four or more {x}
        forcing: round

  - title: Jumps past 3NT
    if: partner.acted and not they.acted and not partner.said(preempt) and not partner.artificial
    reads_only: true
    rules:
      - call: 4m
        for: {m: minors}
        when: call.jump >= 1, we.named(m), we.bids >= 2, fit(m) >= 8, hcp + partner.hcp.low >= 23
        says: Sets {m} as trumps, and is forcing
        agrees: m
        forcing: game

  - title: New suits at a high level
    if: partner.acted and me.acted and ours and last_bid >= 2NT and not they.acted and not trump
    reads_only: true
    rules:
      - call: cheapest x
        for: {x: suits}
        when: unbid(x), call < game(x)
        says: Values in {x}, and forcing
        forcing: round

  - title: A suit in answer to a slam invitation
    after: slam_invitation:4NT (P|X)
    reads_only: true
    rules:
      - call: 5x
        for: {x: suits}
        says: Accepts the invitation
        tags: [slam_accepted]
        artificial: true
        forcing: round

  - title: Cue-bids
    if: partner.acted and not trump and not partner.artificial and partner.bids == 1 and not me.acted
    for: {y: partner.last_suit}
    reads_only: true
    rules:
      - call: cheapest x
        for: {x: suits}
        when: theirs(x), call < game(y), 3+ y, 10+ raise_points(y)
        says: A cue-bid, with a good raise of {y}
        artificial: true
        agrees: y
        forcing: round

  - title: Unusual entries
    if: they.opened and not we.acted
    reads_only: true
    rules:
      - call: cheapest x
        for: {x: suits}
        up_to: 2S
        when: sum(theirs(s) for s in suits) >= 2, theirs(x), 5+ x
        says: Natural, though they have bid {x}
      - call: any NT
        up_to: 4NT
        when: >-
          strain in majors or passed_hand and strain != NT, not theirs(C), not theirs(D), 5-5 in minors,
          call == 4NT and level != 3 or call == 4NT and they.bids >= 2
          or call < 3NT and (passed_hand or call == 2NT and they.bids >= 2)
        says: Both minors, for partner to choose from
        tags: [two_suits]
        artificial: true
        forcing: round
      - call: any NT
        up_to: 4NT
        when: >-
          5+ second_length,
          call == 2NT and they.first_bid == 1NT or call == 4NT and strain != NT and level != 3
          or call < 3NT and passed_hand and not balancing
        says: Two long suits, for partner to choose from
        tags: [two_suits]
        artificial: true
        forcing: round

  - title: Doubles and redoubles without a rule
    reads_only: true
    rules:
      - call: X
        when: >-
          rho.artificial, rho.last == last_bid, strain != NT, not theirs(strain), 4+ length(strain),
          3+ hcp(strain)
        says: Good {strain}, asking for the lead
        tags: [lead_directing]
      - call: X
        when: >-
          takeout_position or not we.acted and strain != NT and last_bid <= 4D, length(strain) <= 3, 7+ hcp
        says: Takeout
        tags: [takeout]
      - call: XX
        when: >-
          level <= 2, balancing or rho.just(penalty), not trump, not partner.artificial, not me.artificial,
          strain != NT or balancing
        says: SOS, asking for another suit
        tags: [sos]
        forcing: round
