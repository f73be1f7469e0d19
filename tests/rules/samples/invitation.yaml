kind: convention
over: [notrump]
options:
  needed: 25
sections:
  - title: Inviting game
    after: notrump
    rules:
      - call: 2NT
        when: hcp + partner.hcp.min < needed <= hcp + partner.hcp.max
