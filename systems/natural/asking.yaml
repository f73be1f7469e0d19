# yaml-language-server: $schema=../sheet.schema.json
# When to ask for aces, key cards or trump honours. A chapter of the basics, shared by the slam conventions.
define:
  # With the points for a slam opposite a minimum, we look for it. A few points short, the estimate decides.
  slam_counted(x): worth(x) + partner_low(x) >= slam_total(x) + 1 and hcp + partner_low(NT) >= 28

  # An unlimited partner will go on unasked with more than a minimum, so it takes better odds to jump ahead.
  # However narrow its range, an opening in a suit has more to tell about its shape.
  only_opened: partner.opened and not me.acted and level <= 2 and not partner.named(NT)
  partner_has_more_to_say: >-
    only_opened and not partner.said(preempt)
    or (level <= 2 or (game_forced or not me.acted) and last_bid < 3NT) and not trump
    and (partner.hcp.high - partner.hcp.low > 4 or partner.hcp.max - partner.hcp.low > 10)
  for_haste: 0.2 if partner_has_more_to_say else 0
  slam_odds(x, odds): within(3, x, slam_total(x)) and chance(x, 12) >= odds + for_haste
  slam_values(x): slam_counted(x) or slam_odds(x, 0.48)            # enough to ask for aces
  slam_sure(x): slam_counted(x) or slam_odds(x, 0.6)               # enough to bid it without asking
  slam_chance(x): slam_counted(x) or slam_odds(x, 0.3)             # enough to try for it
  grand_values(x): within(4, x, grand_total(x)) and chance(x, 13) >= 0.5
  grand_sure(x): within(3, x, grand_total(x)) and chance(x, 13) >= 0.7 + for_haste

  # A hand that has shown a narrow range leaves the level to partner, unless it is better than it said.
  limited: me.acted and me.hcp.max - me.hcp.low <= 6 and (me.hcp.low < 16 or me.said(notrump) or in_game)
  partner_has_decided: partner.said(blackwood) or partner.said(gerber) or ours and level >= 6
  in_charge: not partner_has_decided and (not limited or hcp > me.hcp.max)

  # The suit agreed, or else the one that partner has just bid.
  slam_suit: trump if trump else partner.last_suit

  # Over natural notrump, and over the notrump bidder's answer to a convention, 4NT and 5NT invite. After
  # Gerber, and when partner has taken my 3NT out to a minor, 4NT is to play.
  notrump_in_play: >-
    partner.last_bid.strain == NT and partner.named(NT)
    or partner.just(stayman_major) or partner.just(transfer_completed)
    or partner.said(notrump) and partner.bids == 2 and not trump
    or me.last_bid == 3NT and me.named(NT) and strain in minors and not partner.artificial
  asking_position: >-
    slam_suit and slam_suit != NT and not notrump_in_play and not asked_for_aces

  # A two-over-one has left room to find a fit first.
  still_describing: we.said(game_force) and ours and not trump and last_bid < 3H

  # Partner has not just sold out, and the points may be there.
  slam_in_range: >-
    partner.acted and (ours or partner.last != P) and not still_describing
    and me.hcp.high + partner_high(NT) >= (25 if me.acted else 20)

  # The first bid describes, and then the captain asks.
  may_ask: >-
    partner.acted and (me.acted or partner.said(preempt)) and asking_position and not we.said(signoff)
    and slam_in_range

  # Partner has bid the suit or shown its control, or is strong enough to have it.
  controlled(x): >-
    second_round_control(x) or partner.named(x) or partner.second_round_control(x) or partner_low(NT) >= 15

  # While there is room below game, a control bid is answered, and a doubt about a suit is settled.
  control_first(x): >-
    trump and ours and last_bid < 4C and not second_round_control(x) and not partner.second_round_control(x)
    and not partner.named(x) and partner_low(NT) < 20
    or partner.just(control) and cheapest(x) < game(trump) and has(ace, x) and not me.first_round_control(x)

  can_set_trumps(x): game_forced and cheapest(x) < game(x)

  # A count of aces settles nothing for a hand with a void, or with two quick losers in a suit. Nor can a
  # hand that is much the weaker count the tricks, but it asks rather than jump to a slam.
  worth_asking(x): >-
    in_charge and has_fit(x) and shortest_length >= 1
    and (trump or hcp >= partner.hcp.low - 2 or slam_sure(x) and not can_set_trumps(x))
    and all(controlled(s) and not control_first(s) for s in suits if s != x)
    and slam_values(x) and (aces <= 3 or chance(x, 13) >= 0.25)

  # If we have asked, the answer says. If not, we need two aces ourselves, or a partner who must have some.
  asked_for_aces: we.said(blackwood) or we.said(gerber)
  enough_aces: aces + partner.aces.high >= 3 if asked_for_aces else 2+ aces or partner_low(NT) >= 19
  left_to_partner: me.said(signoff) or me.said(slam_invitation)
  began_controls: me.said(control)

  # With 30 points between us, or 17 opposite, three key cards are not missing: "none or three" is no riddle.
  surely_strong: hcp + partner.hcp.low >= 30 or partner.hcp.low >= 17
