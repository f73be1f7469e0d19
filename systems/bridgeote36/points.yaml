# yaml-language-server: $schema=../sheet.schema.json
# The points that each side can expect, what a contract then pays, and so how high to go. The figures were
# fitted to the forecast of real play: see docs/bridgeote_judgement.md.
define:
  # A card that nobody has shown is partner's one time in three, and an ace two in three if he raised on aces.
  raised_on_aces: partner.said(stop) and partner.jumped == 1
  unseen(r, s): >-
    1 if promised(r, s) else 0 if against(r, s) or partner.denies(has(r, s))
    else 2 / 3 if r == ace and raised_on_aces else 1 / 3
  likely(r, s): 1 if has(r, s) else unseen(r, s)
  # In a side suit, the second master counts for about half, and for nothing if it is bare.
  bare_second(t, s): length(s) == 1 and has(master_2(t), s) and not promised(master_1(t), s)
  side_masters(t, s): likely(master_1(t), s) + (0 if bare_second(t, s) else likely(master_2(t), s) / 2)
  likely_masters(t): sum(side_masters(t, s) for s in side_suits(t))
  top_trumps(t): 31 * likely(jack, t) + 15 * likely(nine, t) + 7 * likely(ace, t)
  shortness(t): sum(max(0, 2 - length(s)) for s in side_suits(t))
  long_cards(t): sum(max(0, length(s) - 2) if holds(t, s, 1) and holds(t, s, 2) else 0 for s in suits)

  # Our points as takers, with the belotes.
  with_trumps(t): >-
    top_trumps(t) + 7 * length(t) + 12 * partner.length(t).mean + 3.5 * shortness(t)
    + 11 * likely_masters(t) + 7 * unplaced(t) - 10
  without_trumps(t): >-
    33 * likely_masters(t) + 12 * unplaced(t) + 5 * long_cards(t) + (40 if t == TA else 35)
  our_points(t): belotes(t) + (with_trumps(t) if t in suits else without_trumps(t))

  # Theirs: what they would take if we held nothing, less what our cards stop.
  their_strain: they.trump if they.trump else strain
  their_bid: last_bid if strain == their_strain else cheapest(their_strain)
  they_have_six: lho.said(six_masters) or rho.said(six_masters)
  their_points(t): >-
    123 + their_bid.level / 3 + (7 if they_have_six else 0)
    - 0.7 * top_trumps(t) - 6.5 * length(t) - 9 * likely_masters(t) if t in suits
    else (247 if t == TA else 250) + (20 if they_have_six else 0)
    - (29 if t == TA else 36) * likely_masters(t)

  # What a contract of n points wins on average. One that fails gives away the deck, and the defenders of one
  # that makes keep their cards, so it loses unless it has points to spare. Beyond a fifth of the deck they
  # add little.
  pays(t, n, points): 4 * min(points - n, deck(t) / 5) + 1.5 * n - 1.27 * deck(t)
  pays_us(t, n): pays(t, n, our_points(t))
  pays_them: pays(their_strain, undertakes(their_bid), their_points(their_strain))

  # A new contract must pay more than the one that stands. Partner may yet act if we pass, and their TA or SA
  # fails more often than it seems.
  our_strain: trump if trump else strain
  our_bid: last_bid if strain == our_strain else cheapest(our_strain)
  over_no_trump: not ours and anyone.bids and their_strain not in suits
  margin(t): (40 if t in suits else 60) + (0 if not over_no_trump else 25 if t in suits else 45)
  outbids(t, n): judged(pays_us(t, n) + (pays_them if anyone.bids else 0) >= margin(t), doubt(50))
  improves(t, n): judged(pays_us(t, n) >= pays_us(our_strain, undertakes(our_bid)) + margin(t), doubt(50))

  # Ten points more for a contract that is ours already are worth hardly any risk.
  wide_margin(t): 35 if t in suits else 50
  safe(t, n): judged(our_points(t) >= n + wide_margin(t), doubt(15))
  worth(c): >-
    outbids(c.strain, undertakes(c)) if not ours
    else safe(c.strain, undertakes(c)) if c.strain == our_strain else improves(c.strain, undertakes(c))
  # The author is bolder in the dialogue: he fights for TA or SA with a little to spare for each open suit.
  contested: not ours or they.bids and partner.said(every_master)
  expects(t, n): >-
    safe(t, n) or contested
    and (outbids(t, n) if t in suits else our_points(t) >= n + 8 * open_suits(t))
