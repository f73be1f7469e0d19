# yaml-language-server: $schema=../sheet.schema.json
# At rubber, a part-score makes a lower contract into a game. These rules come before the system's own.
define:
  trick_points(c): 20 * c.level if c.strain in minors else 30 * c.level + (10 if c.strain == NT else 0)
  makes_game(c): part_score + trick_points(c) >= 100

sections:
  - title: Bidding to the score
    if: part_score > 0 and ours and partner.last == last_bid and not partner.artificial and not doubled
    when: not slam_chance(NT) and not any(has_fit(s) and slam_chance(s) for s in suits)
    priority: 1
    rules:
      - call: P
        when: makes_game(last_bid) and (semi_balanced if strain == NT else fit(strain) >= 7)
        says: With our part-score, this is a game already
      - call: any x
        for: {x: strain}
        up_to: game x
        when: makes_game(call) and has_fit(x) and chance(x, call.level + 6) >= 0.5
        says: Enough for game, with our part-score
        agrees: x
      - call: 2NT
        when: strain == NT and makes_game(call) and semi_balanced and chance(NT, 8) >= 0.5
        says: Enough for game, with our part-score
