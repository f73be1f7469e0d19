# yaml-language-server: $schema=../sheet.schema.json
# Slams on the count alone. Conventions that ask for aces or show controls come before these.
# A system may include this chapter ahead of its own.
name: Slam bidding
define:
  trumps_for_slam(x): >-
    (partners(x) or partner.balanced) and has_fit(x)
    or 6+ x and 10+ suit_quality(x) and (hcp + partner_low(NT) >= 26 or 11.5+ playing_tricks)

  no_quick_losers(x): all(controlled(s) or partner.named(NT) for s in suits if s != x)

  # A hand that has shown a narrow range goes on from game only if it can count the points itself.
  may_overrule: in_game and not partner_has_decided and hcp + partner.hcp.low >= 32

  suit_to_show_first: level <= 2 and not we.first_suit and not we.named(NT) and not balanced
  grand_in_range: me.hcp.high + partner_mean(NT) >= 26
  no_first_loser: all(first_round_control(s) or partner.first_round_control(s) for s in suits)

sections:
  - title: Setting trumps for a slam
    if: game_forced and partner.bids >= 2 and slam_in_range
    defer: true
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          partner.named(x), not partner.artificial, x != trump, call < game(x),
          x in majors or not trump and (not partner.jumped or call < 3NT or aces <= 1),
          has_fit(x), length(x) + partner.length(x).low >= 8,
          slam_chance(x) if x in majors or call < 3NT else slam_values(x)
        says: Agrees {x}, with a slam in mind
        agrees: x

  - title: Slams
    if: >-
      slam_in_range and not left_to_partner
      and (me.acted or level >= 3 or not partner_has_more_to_say)
    when: in_charge or may_overrule, not suit_to_show_first
    choose_by: score_if(call)
    rules:
      - call: 7NT
        when: >-
          hcp + partner.hcp.low >= max(37, grand_total(NT))
          or 4 aces and (grand_sure(NT) or 13 playing_tricks)
        says: Counts thirteen tricks
        tags: [signoff]
      - call: 7x
        for: {x: [S, H, D, C]}
        when: >-
          grand_in_range, trumps_for_slam(x), 2+ top_honours(x), no_first_loser,
          grand_sure(x) or 13 playing_tricks
        says: Counts thirteen tricks
        tags: [signoff]
        agrees: x
      - call: 6x
        for: {x: [S, H, D, C]}
        when: not began_controls, trumps_for_slam(x), enough_aces, no_quick_losers(x), twelve_in_sight(x)
        says: The values for a slam in {x}
        tags: [signoff]
        agrees: x
      - call: 6x                     # where there is no way to ask, good odds have to do
        for: {x: [S, H, D, C]}
        when: >-
          we.named(x) and has_fit(x) or self_sufficient(x), me.acted or shortest_length == 0,
          last_bid >= 2NT or no_quick_losers(x),
          enough_aces or not asked_for_aces and (1+ aces or shortest_length == 0),
          within(5, x, slam_total(x)), chance(x, 12) >= 0.7 + for_haste
        says: The values for a slam in {x}
        tags: [signoff]
        agrees: x
      - call: 6NT
        when: >-
          hcp + partner_mean(NT) >= 31, shortest_length >= 1, their_suits_guarded,
          no_quick_losers(NT) and twelve_in_sight(NT) or hcp + partner.hcp.low >= slam_total(NT)
        says: The points for a slam
        tags: [signoff]
