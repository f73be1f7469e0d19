# yaml-language-server: $schema=../../sheet.schema.json
# The "annonces d'arrêts", and the capot to which they lead.
define:
  # The next master of a suit that our side has not shown. After the third there is nothing to tell.
  shown(r, s): promised(r, s) or me.has(r, s).mean > 0.75
  next_master(s): >-
    top(trump, s, 1) if not shown(top(trump, s, 1), s)
    else top(trump, s, 2) if not shown(top(trump, s, 2), s) else top(trump, s, 3)
  open_master(s): not named(next_master(s), s) and not me.denies(has(next_master(s), s))
  shows_master(s): open_master(s) and has(next_master(s), s)
  none_cheaper(s): not any(shows_master(u) for u in side_suits(trump) if cheapest(u) < cheapest(s))

  # After a bid of the side suit s, the side must return to the strain for this many points.
  return_points(s): cheapest(s).level + (10 if trump < s else 0) + (0 if trump in suits else 50)
  first_answer: partner.just(proposal) and cheapest(trump).level <= min(partner.last_bid.level + 10, 110)
  going_on(s): first_answer or expects(trump, return_points(s))
  may_show: partner.just(proposal) or partner.just(master) or trump not in suits or trump_losers(trump) == 0

  # After a +1 proposal of TA or SA and partner's first master, the return shows all the other first masters.
  short_cut: >-
    me.just(light_proposal) and partner.just(master) and not all(named(top(trump, s, 1), s) for s in suits)
  all_other_masters: all(has(top(trump, s, 1), s) for s in suits if not named(top(trump, s, 1), s))

  # The last bidder leads, so he counts his own losers. The side's trumps must draw the others'.
  trumps_fall(t): >-
    t not in suits or trump_losers(t) == 0 and length(t) >= 2
    and length(t) + face_up_length(t) + partners_length(t) + held(t, t, 3) >= by_players(7, 4.5, 5.5)

sections:
  - title: Capot
    if: trump and partner.bids and not we.said(capot)
    rules:
      - call: capot trump
        when: losers(trump) <= 0 and trumps_fall(trump)
        says: All the tricks are likely to be ours
        tags: [capot]

  - title: All the other first masters
    if: short_cut
    rules:
      - call: +1 trump
        when: all_other_masters
        says: Shows {master_1(trump)} of every suit in which nobody has shown it

  - title: Showing masters
    if: trump and partner.bids and not we.said(capot)
    for: {s: cheapest_first(side_suits(trump))}
    rules:
      # The booklet's example for five: a step more leaves less room to a pair that has found its strain.
      - call: +2 s
        when: >-
          players == 5 and they.trump and partner.just(every_master) and shows_master(s) and none_cheaper(s)
          and expects(trump, return_points(s) + 20)
        says: Shows {next_master(s)} of {s}
        tags: [master]
        artificial: true
      - call: +1 s
        when: may_show and shows_master(s) and none_cheaper(s) and going_on(s)
        says: Shows {next_master(s)} of {s}
        tags: [master]
        artificial: true
      - call: +1 s
        when: >-
          may_show and trump in suits and not open_master(s) and me.bids and me.length(s).min == 0
          and me.length(s).max > 0 and length(s) == 0 and length(trump) >= 2 and going_on(s)
        says: A ruff in {s}, with two trumps or more
        tags: [master]
        artificial: true

  - title: Answering a proposal without a master to show
    if: partner.just(proposal) and not me.bids
    rules:
      - call: +1 trump
        when: trump in suits and (side_ten(trump) or belote(trump) > 0) and worth(call)
        says: No side ace, but a ten or the belote
      - call: +1 trump
        when: trump not in suits and side_ten(trump) and not partner.just(every_master) and worth(call)
        says: Shows {master_2(trump)} in some suit, but nowhere {master_1(trump)}
      # With three or five, a public bid proposes the suit.
      - call: +2 x
        for: {x: cheapest_first(suits)}
        when: >-
          players == 6 and trump not in suits and open(x) and has(jack, x) and length(x) >= 3 and worth(call)
        says: Refuses {trump}, with a good suit of {x}
        tags: [stop]
        agrees: x
