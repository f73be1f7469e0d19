# yaml-language-server: $schema=../../sheet.schema.json
# The last bidder's last word, with three or five players.
name: The last word
define:
  # The top cards that another player is likely to bring, against the average of the rest.
  help(t): >-
    sum((2 + (s == t)) * has(top(t, s, 1), s) + (1 + (s == t)) * has(top(t, s, 2), s) for s in suits)
  ahead_by(n): partner.help(strain).mean >= they.help(strain).mean / (players - 2) + n
  # Each card that is no master gives away a trick, and with five a trick holds more.
  spare_tricks: max(0, deck(strain) - undertakes(last_bid)) // (by_players(0.16, 0.25, 1) * deck(strain))
  makes_it_alone: >-
    masters(strain) >= all_tricks - spare_tricks
    and (strain not in suits or top_two(strain) and length(strain) >= by_players(5, 4, 0))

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
        when: masters(strain) >= all_tricks - spare_tricks - 2 and judged(makes_it_alone)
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
    if: closing and ahead_by(1)
    rules: &most_shown
      - call: CALL
        says: Calls the player who has shown the most for the contract

  - title: Calling the likeliest player
    if: closing and ahead_by(-0.01)
    rules: *most_shown

examples:
  - options: {players: 3}
    hand: 87.V.RV987.V8
    auction: 90D 90S 100S@B 110TA@B 120H@A 120SA 130TA@B P P
    call: CALL-B
  - {options: {players: 3}, hand: 87.A87.RD.D87, auction: 90S 100H@A P P, call: 100S@A}
  - {options: {players: 3}, hand: ATRV97.AT.A.8, auction: 100S P P, call: ALONE}
  - {options: {players: 3}, hand: RDV8.87.RD.87, auction: 80S P X P P, call: CALL-C}
  - options: {players: 5}
    hand: ARV7.T.AT.
    auction: 80D 80S 90S@B P 100TA@A 120C@E 120D@C 120H@B P 120TA@A P CAPOT-S@C P P P P
    call: CALL-C
  - {options: {players: 5}, hand: RV98.87..7, auction: P P 80SA P P 110S P P P P, call: CALL-C}
