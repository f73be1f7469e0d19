name: Our system
options: {nt_min: 14, nt_max: 16}
define:
  opening: 11+ hcp                 # a term that the chapters offer

include:
  - standard/slams
  - standard/strong_openings
  - standard/weak_openings
  - suit_openings.yaml
  - standard/notrump
  - standard/two_clubs
  - standard/preempts
  - standard/responses
  - standard/rebids
  - standard/they_interfere
  - standard/they_open
  - standard/later_rounds
  - standard/leads
  - stayman
  - jacoby_transfers
  - jacoby_2nt                     # the raise to game
  - blackwood
  - natural                        # always: the chapters use its terms, and leave it the rest

examples:
  - {hand: AQ32.KJ4.K8.JT97, call: 1NT}
  - {hand: AQ32.J54.K8.JT97, call: 1S}
  - {hand: AKQ962.AK4.AK2.8, call: 2C}
  - {hand: KQ83.A6.KQ73.874, auction: 1S P, call: 2NT}
  - {hand: KQJ83.96.K73.874, auction: 1D, call: 1S}
