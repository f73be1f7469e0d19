# yaml-language-server: $schema=../sheet.schema.json
# What the standard chapters leave to judgement, which `natural` supplies.
include: [terms.yaml]

gaps:
  - call: P
    says: A hand that no bid describes passes
  - if: we.bids >= 3 or me.acted and partner.acted
    says: Once both hands are described, the contract is placed by the tricks in sight
  - if: we.acted and they.acted
    says: So it is in the later stages of a contested auction
  - if: last_bid >= 3NT or they.bids >= 2
    says: So is coming in late, or over their game
  - after: (3D..3S)
    call: 4C
    says: So is a light overcall of their preempt with a freak
  - after: (2C..2S showing artificial) P
    says: So is coming in when their artificial opening is passed
