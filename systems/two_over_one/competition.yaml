# yaml-language-server: $schema=../sheet.schema.json
# They come in over our opening. A new suit no longer forces to game, and the raises change.
name: When they interfere
include: [standard/cue_raises, standard/they_interfere]

redefine:
  # Over their double, a good hand redoubles unless it has a five-card suit to show.
  better_to_redouble(x, y): 10+ hcp and 4 y

sections:
  - title: No penalty double of a three-level overcall
    after: one_suit (3C..3S)
    if: not rho.artificial
    replaces: calls
    rules:
      - X: false

  - title: Over two clubs, a double is Stayman
    after: one_notrump_opening (2C)
    as: one_notrump_opening
    stands_for: {X: 2C}

examples:
  - {hand: KJ32.Q832.A2.832, auction: 1NT 2C, call: X}
  - {hand: AQ84.K5.AJ73.Q85, auction: 1NT 2C X P, call: 2S}
  - {hand: 83.KJ832.Q72.832, auction: 1NT 2C, call: 2D}
  - {hand: AQ84.K5.AJ73.Q85, auction: 1NT 2C 2D P, call: 2H}
  - {hand: KQ85.72.AJ43.J64, auction: 1H X, call: XX}
  - {hand: KJ84.86.AQ72.K53, auction: 1C 3H, call: X}
  - {hand: 84.K96.AQJ72.J85, auction: 1S 2C, call: 2D}
