extends: ours.yaml
options:
  invitation.needed: 23
examples:
  - hand: KJ5.Q65.K932.865
    auction: 1NT P
    call: 2NT
