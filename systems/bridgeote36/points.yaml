# yaml-language-server: $schema=../sheet.schema.json
# The points that each side can expect, and so how high to go. docs/bridgeote.md explains the figures.
define:
  # A card counts in full if we hold it, and not at all if it is known to be theirs. Otherwise partner has it
  # one time in three, or in two if he proposed a strain without trumps.
  unseen(t, r, s): >-
    0 if they.has(r, s) or partner.denies(has(r, s))
    else 0.5 if t == trump and t not in suits and partner.said(proposal) else 1 / 3
  likely(t, r, s): 1 if held(r, s) else unseen(t, r, s)
  likely_masters(t, s): likely(t, master_1(t), s) + likely(t, master_2(t), s) / (2 if t == SA else 3)
  top_trumps(t): 36 * likely(t, jack, t) + 12 * likely(t, nine, t) + 6 * likely(t, ace, t)

  # What a first master brings. At Tout-Atout, one that is missing costs more when they lead.
  per_trick(t): 24 if t in suits else 42 if t == SA or they_lead else 30
  trump_points(t): >-
    top_trumps(t) + 6 * length(t) + sum(6 * max(0, 2 - length(s)) for s in side_suits(t)) if t in suits else 0
  strength(t): sum(per_trick(t) * likely_masters(t, s) for s in side_suits(t)) + trump_points(t) + belotes(t)

  # To that come the small cards, partner's trumps, and half a master if he has some of his six to place.
  small_cards(t): >-
    10 * partner.length(t).mean - 27 if t in suits
    else 24 - 3 * they_lead if t == SA else 19 if they_lead else 70
  from_tricks(t, n): small_cards(t) + per_trick(t) * n
  partner_silent: partner.passes and not partner.bids
  needed_for(t, points): >-
    points - from_tricks(t, 0.5 if partner.said(six_masters) and unplaced(t) else 0)
    + (15 if t == TA else 6) * partner_silent
  needed(c): needed_for(c.strain, undertakes(c))
  to_spare(c): strength(c.strain) - needed(c)

  # A contract that fails gives away the whole deck, so a bid wants points to spare, and most at Sans-Atout,
  # where one long suit undoes any count. Their own TA or SA often fails, and is best left to them.
  margin(t): 22 if t in suits else 20 if t == TA else 40 if partner.said(master) else 50
  over_no_trump: not ours and (strain == TA or strain == SA)
  worth(c): to_spare(c) >= margin(c.strain) + 15 * (over_no_trump and c.strain in suits and not partner.bids)
  # Ten points more for a contract that is ours already are worth hardly any risk.
  wide_margin(t): 35 if t in suits else 25 if partner.said(every_master) else 70
  margin_to_go_on(t): wide_margin(t) if ours else margin(t)

  # What the takers would get if we held nothing, and what our cards take from that.
  unopposed(t): 146 + 7 * they.length(t).mean if t in suits else (248 if t == TA else 272) + 10 * they_lead
  trump_defence(t): top_trumps(t) + 6 * likely(t, jack, t) + 9 * length(t) if t in suits else 0
  side_defence(t, s): (24 if t in suits else 36 if t == TA else 42) * likely_masters(t, s)
  defence(t): trump_defence(t) + sum(side_defence(t, s) for s in side_suits(t))
  # A double pays if they fail five times in eight.
  beats_by(c, n): defence(c.strain) >= unopposed(c.strain) - undertakes(c) + n
  beats(c): beats_by(c, 15 - double_doubt) and judged(beats_by(c, 15))
  has_spare(c, n): to_spare(c) >= n - bidding_doubt and judged(to_spare(c) >= n)
