# Stayman and transfers come from the catalogue. These are the hands that they leave.
sections:
  - title: Raising notrump
    after: notrump
    rules:
      - call: 6NT
        when: hcp + partner.hcp.min >= 33
        says: To play
      - call: 3NT
        when: hcp + partner.hcp.min >= 25
        says: To play
      - call: 2NT
        when: hcp + partner.hcp.max >= 25
        says: Inviting game
      - call: P

examples:
  - {hand: K43.Q65.AK83.J72, auction: 1NT P, call: 3NT}
