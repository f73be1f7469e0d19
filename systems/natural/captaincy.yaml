# yaml-language-server: $schema=../sheet.schema.json
# Partner has placed the contract, or has asked one plain question.
sections:
  - title: Partner has placed the contract
    if: partner.said(signoff) and ours and not stranded
    rules:
      - call: P
        when: hcp <= me.hcp.max or not slam_sure(strain)
        says: Accepts partner's decision

  - title: Partner has declined my invitation
    if: >-
      me.just(invitation) and ours and partner.last == last_bid and strain == trump and not in_game
      and not forced
    rules:
      - call: P
        when: not game_counted(trump)
        says: Accepts partner's decision

  - title: Partner has shown a weak hand
    if: partner.said(weak) and limited and ours and partner.last == last_bid and not forced and not doubled
    rules:
      - call: P
        when: 2+ length(strain), hcp <= me.hcp.max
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
        when: forced, hcp >= me.hcp.max
        says: Accepts the invitation
        tags: [signoff]
      - call: 6M
        for: {M: [S, H]}
        when: partner.length(M).min >= 5, 3+ M, slam_values(M)
        says: Accepts the invitation
        tags: [signoff]
        agrees: M
      - call: 6NT
        when: >-
          forced or hcp >= me.hcp.max > me.hcp.min or hcp + partner.hcp.min >= slam_total(NT)
          or hcp > me.hcp.min and slam_sure(NT)
        says: Accepts the invitation
        tags: [signoff]
      - call: P
        says: Declines the invitation

  - title: Partner has accepted the slam invitation
    after: slam_accepted (P|X)
    choose_by: score_if(call)
    rules:
      - call: 6x
        for: {x: [S, H, D, C]}
        when: has_fit(x)
        says: To play
        tags: [signoff]
      - call: 6NT
        says: To play
        tags: [signoff]

  - title: Partner has taken out 3NT
    after: ... 3NT (P) 4m (P|X)
    if: me.named(NT) and not partner.artificial
    rules:
      - call: 4NT
        when: length(m) <= 2
        says: A sign-off, without support for {m}
        tags: [signoff]

  - title: Partner has shown two suits
    after: two_suits (P|X)
    rules:
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: partners(x), all(length(x) >= length(s) for s in suits if partners(s))
        says: Preference for {x}
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: not theirs(x), 3+ x
        says: The cheapest suit that we could play in

  - title: Answering an SOS redouble
    after: sos (P)
    rules:
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: >-
          y != strain, not theirs(y),
          all(length(y) >= length(s) for s in suits if s != strain and not theirs(s))
        says: The longest other suit
        tags: [signoff]
