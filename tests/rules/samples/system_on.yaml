extends: club.yaml
include:
  - stayman
sections:
  - title: System on over a double
    after: notrump (X)
    as: notrump
  - title: Over two clubs, a double is Stayman
    after: notrump (2C)
    as: notrump
    stands_for: {X: 2C}
examples:
  - hand: KJ54.Q65.A93.865
    auction: 1NT 2C
    call: X
  - hand: AQ32.KJ4.K8.KT97
    auction: 1NT 2C X P
    call: 2S
