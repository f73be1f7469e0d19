format: 1
name: Blackwood
game: bridge
kind: convention
says: With a suit agreed or just bid, 4NT asks for aces, and 5NT then asks for kings.

define:
  slam_suit: trump if trump else partner.last_suit

  # Partner has bid the suit or shown its control, or is strong enough to have it.
  controlled(x): second_round_control(x) or partner.named(x) or partner.second_round_control(x) or partner_low(NT) >= 16

  # The answer must not carry us past five of the trump suit with two aces missing.
  room_to_ask(x): aces >= (2 if x == C else 1 if x == D else 0)

  # The first bid describes, and a notrump opener leaves the asking to partner.
  may_ask: >-
    slam_suit and slam_suit != NT and partner.last_bid.strain != NT and me.acted and not me.said(notrump)
    and not (we.said(blackwood) or we.said(control) or we.said(signoff))

sections:
  - title: Blackwood
    if: may_ask
    rules:
      - call: 4NT
        for: {x: slam_suit}
        when: >-
          has_fit(x) and assured(x) >= slam_total(x) and hcp + partner_mean(NT) >= 26
          and shortest_length >= 1 and room_to_ask(x) and all(controlled(s) for s in suits if s != x)
        says: Blackwood, asking for aces with {x} as trumps
        tags: [blackwood]
        artificial: true
        agrees: x
        forcing: round

  - title: Answering Blackwood
    after: blackwood (P|X)
    rules:
      - call: step n + 1
        for: {n: [0, 1, 2, 3]}
        when: aces % 4 == n
        says: "Aces: {aces}"
        tags: [blackwood_aces]
        artificial: true
        forcing: round if call.strain != trump

  - title: After the answer to Blackwood
    after: blackwood_aces (any)
    rules:
      - call: 5NT
        when: 4 - aces in partner.aces and assured(trump) >= grand_total(trump)
        says: We have all the aces. Asks for kings
        tags: [blackwood_kings]
        artificial: true
        forcing: round
      - call: 6 trump
        when: 4 - aces in partner.aces or 3 - aces in partner.aces
        says: To play
        tags: [signoff]
      - call: 5 trump
        says: Two aces are missing. To play
        tags: [signoff]
      - call: P
        when: ours and strain == trump
        says: Two aces are missing. To play

  - title: Answering the ask for kings
    after: blackwood_kings (P|X)
    rules:
      - call: step n + 1
        for: {n: [0, 1, 2, 3]}
        when: kings % 4 == n
        says: "Kings: {kings}"
        artificial: true
        forcing: round if call.strain != trump
        then:
          - call: 7 trump
            when: kings == 4 or kings > 0 and 4 - kings in partner.kings
            says: To play
            tags: [signoff]
          - call: 6 trump
            says: To play
            tags: [signoff]
          - call: P
            when: strain == trump
            says: A king is missing
          - call: 6NT
            says: To play
            tags: [signoff]

examples:
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P, call: 4NT}
  - {hand: 8754.J32.AT72.A9, auction: 1S P 3S P 4NT P, call: 5H}
  - {hand: K874.QJ95.KQ43.6, auction: 1S P 3S P 4NT X, call: 5C}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5D P, call: 6S}
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P 4NT P 5C P, call: 5S}
