# yaml-language-server: $schema=../../sheet.schema.json
# The last bidder's last word, with three or five players.
define:
  # What another player has shown for the contract, against the average of the rest.
  ahead_by(n): partner.card_points(strain).mean >= they.card_points(strain).mean / (players - 2) + n
  # Each loser gives away a trick, and with five a trick holds more.
  loser_cost: by_players(25, 40, 0) * deck(strain) / 160
  makes_it_alone: >-
    (strain not in suits or runs(strain, strain) and length(strain) >= 4)
    and losers(strain) <= max(0, deck(strain) - undertakes(last_bid)) // loser_cost

sections:
  - title: Changing the bid
    if: closing and ours and addressing and me.just(master)
    rules:
      - call: +1 trump
        says: Nothing more to show

  # A partner would score as much as the bidder, and he is a rival in the game.
  - title: Playing alone
    if: closing and not addressing
    rules:
      - call: ALONE
        when: makes_it_alone
        says: I can make it by myself

  - title: Calling the doubler
    if: closing and doubled and partner.last == X
    rules:
      - call: CALL
        says: Calls the doubler, whose double lapses

  - title: Calling the partner of the last bid
    if: closing and ours and partner.bids
    rules:
      - call: CALL
        says: Calls the partner with whom the contract was bid

  - title: Calling a player who has shown cards
    if: closing and ahead_by(8)
    rules: &most_shown
      - call: CALL
        says: Calls the player who has shown the most for the contract

  - title: Calling the likeliest player
    if: closing and ahead_by(-0.01)
    rules: *most_shown
