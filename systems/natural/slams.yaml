# yaml-language-server: $schema=../sheet.schema.json
# Slams on the count alone. Conventions that ask for aces or show controls come before these.
sections:
  - title: Partner has placed the contract
    if: partner.said(signoff) and ours and not stranded
    rules:
      - call: P
        says: Accepts partner's decision

  - title: Partner passed my notrump, and now competes
    after: notrump (P) P (bid) P (any) 2C..3S (P|X)
    if: not partner.artificial
    rules:
      - call: P
        says: Accepts partner's decision

  - title: Answering a notrump slam invitation
    after: [slam_invitation:NT, slam_invitation:NT (X)]
    rules:
      - call: 7NT
        when: forced and hcp >= me.hcp.max
        says: Accepts the invitation
        tags: [signoff]
      - call: 6M
        for: {M: [S, H]}
        when: partner.length(M).min >= 5 and length(M) >= 3 and slam_sure(M)
        says: Accepts the invitation
        tags: [signoff]
        agrees: M
      - call: 6NT
        when: >-
          forced or hcp >= me.hcp.max > me.hcp.min or hcp + partner.hcp.min >= slam_total(NT)
          or slam_sure(NT) and hcp + partner.hcp.high >= slam_total(NT)
        says: Accepts the invitation
        tags: [signoff]
      - call: P
        says: Declines the invitation

  - title: Partner has taken out 3NT
    after: ... 3NT (P) 4m (P|X)
    if: me.named(NT) and not partner.artificial
    rules:
      - call: 4NT
        when: length(m) <= 2
        says: A sign-off, without support for {m}
        tags: [signoff]

  - title: Slams
    if: >-
      partner.acted and not we.said(signoff) and not we.said(slam_invitation)
      and partner_high(NT) >= 6 and slam_in_range
    defer: true
    rules:
      - call: 7NT
        when: >-
          my_ceiling + partner.hcp.low >= 37 and notrump_hand
          and hcp + partner.hcp.low >= max(37, grand_total(NT))
        says: The points for a grand slam
        tags: [signoff]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          game_forced and partner.named(x) and x != trump and call < game(x) and (x in majors or not trump)
          and has_fit(x) and slam_chance(x) and (x in majors or call < 3NT or expected(x) >= slam_total(x))
        says: Agrees {x}, with a slam in mind
        agrees: x
      - call: 6x
        for: {x: [S, H, D, C]}
        when: >-
          in_charge and not me.said(control)
          and ((partners(x) or partner.balanced) and has_fit(x) or me.named(x) and suit_quality(x) >= 11)
          and (aces >= 2 or partner_low(NT) >= 19)
          and all(controlled(s) or partner.named(NT) for s in suits if s != x) and slam_sure(x)
        says: The points for a slam in {x}
        tags: [signoff]
        agrees: x
      - call: 6NT
        when: notrump_slam
        says: The points for a slam
        tags: [signoff]
      - call: 4NT
        when: >-
          ours and strain == NT and partner.balanced and partner_high(NT) - partner_low(NT) <= 4
          and notrump_hand and at_most(NT) >= slam_total(NT)
        says: Invites 6NT
        tags: [slam_invitation]
