# yaml-language-server: $schema=../sheet.schema.json
# They have the contract. Of the calls that the hand allows, take the one that should score best: to make, as
# a cheap sacrifice, or in defence.
define:
  # The law of total tricks: we can afford to bid for as many tricks as we have trumps.
  enough_trumps(c): fit(c.strain) >= c.level + 6 + caution
  lawful(c): c.level <= 3 and enough_trumps(c)

  # With fewer trumps than that, we need something extra or, at a low level, the last word.
  new_support(c): not me.named(c.strain) and (c.level <= 3 or not balanced or 7+ hcp)
  something_extra(c): length(strain) <= 1 or new_support(c) or 16+ worth(c.strain)
  nearly_enough(c): something_extra(c) and (fit(c.strain) >= c.level + 5 or within(0, c.strain, 22))
  below_five(c): c.level <= 2 or enough_trumps(c) or nearly_enough(c) or balancing and c.level == 3

  # The five level belongs to the opponents.
  at_five(x): fit(x) >= 11 or fit(x) >= 9 and (length(strain) <= 1 or deal_is_ours)
  affordable(c): at_five(c.strain) if c.level >= 5 else below_five(c)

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

  # The lower their contract, the better the trumps that a penalty double needs.
  can_double_a_game: length(strain) >= (2 if pass_is_forcing else 1) and 1.5+ penalty_tricks(strain)
  can_double_at_three: 3+ length(strain) and 2+ hcp(strain) and 1.5+ penalty_tricks(strain)
  can_double_alone: 4+ length(strain) and 2+ honours(strain) and 2+ penalty_tricks(strain)
  trumps_to_double: >-
    can_double_alone if level <= 2 or not we.acted
    else can_double_at_three if last_bid < game(strain)
    else can_double_a_game
  large_penalty: gain_by(X) >= 2 * double_margin

  # Against a slam only sure tricks count.
  on_lead: not lho.introduced(strain)
  ace_and_king: any(has(ace, s) and has(king, s) for s in suits)
  notrump_slam_beaten: 2+ aces or on_lead and (ace_and_king or level == 7 and 1+ aces)
  two_trump_tricks: >-
    has(ace, strain) and 2+ top_honours(strain) and 3+ length(strain)
    or rho.introduced(strain) and 4+ length(strain) and 3+ honours(strain)
  suit_slam_beaten: two_trump_tricks or has(ace, strain) and level == 7
  slam_beaten: notrump_slam_beaten if strain == NT else suit_slam_beaten

sections:
  - title: Penalty doubles
    if: they.acted and not ours and level >= 6 and may_double
    defer: true
    rules:
      - call: X
        when: slam_beaten or 2+ aces and large_penalty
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
          trumps_to_double or 2+ length(strain) and large_penalty, some_defence,
          last_bid >= game(strain) or hcp + partner_mean(NT) >= 19, worth_doubling
        says: Penalty
        tags: [penalty]
      - call: X
        when: >-
          may_double, strain == NT, level <= 3, we.acted, hcp + partner.hcp.low >= 20 or 18+ hcp,
          worth_doubling
        says: Penalty
        tags: [penalty]
