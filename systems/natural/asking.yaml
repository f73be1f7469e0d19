# yaml-language-server: $schema=../sheet.schema.json
# When to ask for aces, key cards or trump honours. A chapter of the basics, shared by the slam conventions.
define:
  # Whether the two hands are worth a slam, or a grand slam, provided that the top cards are there.
  slam_values(x): assured(x) >= slam_total(x) and hcp + partner_mean(NT) >= 26
  slam_sure(x): slam_values(x)                                     # enough to bid it without asking
  grand_values(x): assured(x) >= grand_total(x)
  slam_near(x, short): assured(x) >= slam_total(x) - 3 * short      # within so many tricks of a slam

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
    slam_suit and slam_suit != NT and not notrump_in_play and not we.said(blackwood) and not we.said(gerber)

  # Partner has shown some values and not just sold out, and the points may be there.
  slam_in_range: >-
    partner.acted and (ours or partner.last != P) and my_ceiling + partner_mean(NT) >= 26
    and (partner_mean(NT) >= (9 if ours else 11) or me.hcp.mean >= 18
         or ours and (level >= 3 or not me.acted))

  # The first bid describes, and a notrump opener leaves the asking to partner.
  may_ask: >-
    partner.acted and (me.acted or partner.said(preempt)) and asking_position and not me.said(notrump)
    and not we.said(signoff) and slam_in_range

  # Partner has bid the suit or shown its control, or is strong enough to have it.
  controlled(x): >-
    second_round_control(x) or partner.named(x) or partner.second_round_control(x) or partner_low(NT) >= 15

  # A count of aces settles nothing for a hand with a void, or with two quick losers in a suit.
  worth_asking(x): >-
    has_fit(x) and slam_values(x) and shortest_length >= 1 and all(controlled(s) for s in suits if s != x)

  # With 30 points between us three key cards cannot be missing, so "none or three" is then no riddle.
  surely_strong: hcp + partner.hcp.low >= 30
