# yaml-language-server: $schema=../sheet.schema.json
# They have the contract. Of the calls that the hand allows, take the one that should score best: to make, as
# a cheap sacrifice, or in defence.
define:
  # The law of total tricks: we can afford to bid for as many tricks as we have trumps.
  lawful(c): c.level <= 3 and fit(c.strain) >= c.level + 6 + caution

  # A trump short of that, we need shortness in their suit, extra values or, at a low level, the last word.
  # The five level belongs to the opponents.
  something_extra(x): length(strain) <= 1 or not me.named(x) or 16+ worth(x)
  affordable(c): >-
    (length(strain) <= 1 or fit(c.strain) >= 11 or deal_is_ours) and fit(c.strain) >= 9 if c.level >= 5
    else c.level <= 2 or fit(c.strain) >= c.level + 6 + caution or balancing and c.level == 3
    or something_extra(c.strain) and (fit(c.strain) >= c.level + 5 or within(0, c.strain, 22))

  # Five cards make a suit, six if it has been bid already or must be bid high.
  needed_length(c): 6 if me.named(c.strain) or c.level >= 3 and not me.said(takeout) else 5
  needed_tricks(c): 0 if c.level <= 2 else c.level + 1 if c.level <= 4 else c.level + 3
  long_suit(c): >-
    not theirs(c.strain) and longest(c.strain)
    and (length(c.strain) >= needed_length(c) or 5+ second_length and not me.named(c.strain))
    and playing_tricks >= needed_tricks(c)
  second_suit(c): >-
    me.acted and unbid(c.strain) and 5+ length(me.first_suit)
    and length(c.strain) >= (5 if c.level >= 3 else 4)
    and (c.strain < me.first_suit or c.level == 1 or own_points >= me.own_points.low + 4)

  may_bid_on: we.acted and not told_all
  may_double: not takeout_position and not (rho.artificial and rho.last == last_bid)
  pass_is_forcing: deal_is_ours and not balancing and not doubled and last_bid >= 3NT
  trumps_to_double: >-
    length(strain) >= (2 if pass_is_forcing else 1) and 1.5+ penalty_tricks(strain)
    if last_bid >= game(strain) and we.acted
    else 3+ length(strain) and 2+ hcp(strain) and 1.5+ penalty_tricks(strain) if level >= 3 and we.acted
    else 4+ length(strain) and 2+ honours(strain) and 2+ penalty_tricks(strain)
  on_lead: not lho.introduced(strain)
  slam_beaten: >-
    (aces >= 2 or on_lead and (level == 7 and aces >= 1 or any(has(ace, s) and has(king, s) for s in suits)))
    if strain == NT
    else has(ace, strain) and (level == 7 or top_honours(strain) >= 2 and length(strain) >= 3)

sections:
  - title: Penalty doubles
    if: they.acted and not ours and level >= 6 and may_double
    defer: true
    rules:
      - call: X
        when: slam_beaten
        says: The slam cannot be made
        tags: [penalty]

  - title: Competing
    if: they.acted and not ours and not (partner.just(penalty) and rho.last == P)
    choose_by: score_if(call) - (double_margin if call == X else for_height(call))
    defer: true
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          may_bid_on, our_fit(x), affordable(call), not pass_is_forcing or score_if(call) > score_if(X),
          worth_competing(call) or lawful(call) and gain_by(call) >= -compete_margin
        says: Competes in {x}
        agrees: x
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: may_bid_on, long_suit(call), me.times(x) <= 2, worth_competing(call)
        says: Long {x}, with the tricks for this level
      - call: game x
        for: {x: [S, H, D, C]}
        when: >-
          may_bid_on, call.jump > 0, self_sufficient(x), playing_tricks >= call.level + 3,
          worth_competing(call)
        says: Long {x}, with the tricks for this level
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 4S
        when: may_bid_on, second_suit(call), own_points >= me.own_points.low + 2, worth_competing(call)
        says: A second suit, with some extra strength
      - call: 3NT
        when: me.acted, their_suits_guarded, not major_fit, 12+ hcp, 7+ playing_tricks, worth_competing(call)
        says: To play, with their suit stopped and a source of tricks
      - call: 1NT
        when: we.opened, semi_balanced, their_suits_guarded, 8+ hcp, hcp + partner_low(NT) >= 19
        says: Their suit stopped, and half the points
      - call: X
        when: >-
          may_double, strain != NT, partner.acted or last_bid >= game(strain), level <= 5 or deal_is_ours,
          trumps_to_double, last_bid >= game(strain) or hcp + partner_mean(NT) >= 19, worth_doubling
        says: Penalty
        tags: [penalty]
      - call: X
        when: >-
          may_double, strain == NT, level <= 3, we.acted, hcp + partner.hcp.low >= 20 or 18+ hcp,
          worth_doubling
        says: Penalty
        tags: [penalty]
