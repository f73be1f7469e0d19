# yaml-language-server: $schema=../sheet.schema.json
# They overcall our opening. A new suit no longer forces to game, and the raises change.
include: [standard/cue_raises, standard/they_interfere]

sections:
  - title: No penalty double of a three-level overcall
    after: one_suit (3C..3S)
    if: not rho.artificial
    replaces: calls
    rules:
      - X: false

examples:
  - {hand: KJ84.86.AQ72.K53, auction: 1C 3H, call: X}
  - {hand: 84.K96.AQJ72.J85, auction: 1S 2C, call: 2D}
