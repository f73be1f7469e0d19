kind: convention
says: Transfers, with system on over a double or two clubs.
over: [notrump]

sections:
  - title: Transfers
    after: notrump
    for:
      M: [S, H]
      below: H if M == S else D
    rules:
      - call: cheapest below
        up_to: 3H
        when: length(M) >= 5
        says: Five or more {M}
        artificial: true
        forcing: round
        then:
          - call: jump M
            when: length(M) >= 4 and hcp == me.hcp.max
            agrees: M
          - call: cheapest M
            then:
              - call: game M
                when: length(M) >= 6 and hcp + partner.hcp.min >= 24
              - call: 3NT
                when: hcp + partner.hcp.min >= 25

  - title: System on
    after: notrump (X|2C)
    as: notrump
