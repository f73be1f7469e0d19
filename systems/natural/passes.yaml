# yaml-language-server: $schema=../sheet.schema.json
# No call is better than a pass. Its words say why.
sections:
  - title: Nothing more to say
    rules:
      - call: P
        when: not anyone.opened
        says: No opening
      - call: P
        when: not we.acted
        says: Too weak, or the wrong shape, to come in
      - call: P
        when: ours and level >= 6
        says: Content with the slam
      - call: P
        when: in_game and limited and partner.last == last_bid
        says: Accepts partner's decision
      - call: P
        when: in_game
        says: Content with game
      - call: P
        when: ours and not me.acted
        says: Too weak for game, and no better place to play
      - call: P
        when: ours and partner.just(invitation)
        says: Declines the invitation
      - call: P
        when: ours
        says: No game in sight, and no better place to play
      - call: P
        when: doubled
        says: Content to defend
      - call: P
        when: deal_is_ours and not balancing
        says: A forcing pass, which leaves the decision to partner
      - call: P
        when: told_all
        says: Has described the hand already
      - call: P
        when: balancing
        says: Expects more from defending than from bidding on
      - call: P
        says: Not enough to bid on, or to double
