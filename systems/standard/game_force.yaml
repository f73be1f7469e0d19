# yaml-language-server: $schema=../sheet.schema.json
# A new suit at the two level over a major forces to game. It comes after the system's raises and jump shifts.
name: Two-over-one game force
include: [terms.yaml, game_force_rebids.yaml, game_force_later.yaml]

replaceable: [game_force_values]

define:
  # Enough to insist on game opposite one of x.
  game_force_values(x): >-
    13+ hcp or 12 hcp and 5+ longest_length or 11 hcp and 7+ longest_length and 2+ quick_tricks
    or 11+ hcp and x in majors and 3+ x and 13+ dummy_points(x)

  # The forcing 1NT takes the other hands.
  suits_forcing_1nt(M): not game_force_values(M)

sections:
  - title: Two over one
    after: one_suit:M
    if: not passed_hand
    when: game_force_values(M), M == S or spades <= 3 or not longest(S)
    rules:
      - call: 2H
        when: M == S, 5+ hearts, longest(H)
        says: Five or more hearts, forcing to game
        tags: [game_force]
        forcing: game
      - call: 2D
        when: 4+ diamonds, diamonds > clubs or 5+ diamonds and longest(D)
        says: Four or more diamonds, forcing to game
        tags: [game_force]
        forcing: game
      - call: 2C
        says: Clubs or a balanced hand, forcing to game
        tags: [game_force]
        forcing: game

examples:
  - {hand: 84.K96.AQJ72.K85, auction: 1S P, call: 2D}
  - {hand: 84.AQJ72.K96.K85, auction: 1S P, call: 2H}
  - {hand: K84.AQ96.K72.Q85, auction: 1S P, call: 2C}
  - {hand: 84.J96.AQJ72.Q85, auction: 1S P, call: 1NT}
  - {hand: KQ84.96.AQJ72.K5, auction: 1H P, call: 2D}
  - {hand: KQ84.96.AQJ7.K52, auction: 1H P, call: 1S}
