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
  return_level(s): cheapest(s).level + (10 if trump < s else 0)
  return_points(s): return_level(s) + (0 if trump in suits else 50)
  first_answer(s): partner.just(proposal) and return_level(s) <= min(partner.last_bid.level + 10, 110)
  # With the trumps complete, each side ace that has been shown gives hope of a capot.
  hope: >-
    by_players(5, 5, 6) * sum(shown(top(trump, s, 1), s) for s in suits)
    if trump in suits and shown(second(trump), trump) else 0
  going_on(s): first_answer(s) or expects(trump, return_points(s) - hope)
  may_show: partner.just(proposal) or partner.just(master) or trump not in suits or trump_losers(trump) == 0

  # After a +1 proposal of TA or SA and partner's first master, the return shows all the other first masters.
  short_cut: >-
    me.just(light_proposal) and partner.just(master) and not all(named(top(trump, s, 1), s) for s in suits)
  all_other_masters: all(has(top(trump, s, 1), s) for s in suits if not named(top(trump, s, 1), s))

  # The last bidder leads, so he counts his own losers. The side's trumps must draw the others'.
  covered(t): all(held(t, s, 1) or length(s) == 0 or partner_ruffs(t, s) for s in side_suits(t))
  few_losers(t): >-
    covered(t) and losers(t) <= (by_players(2, 1, 1) if t in suits else by_players(1, 0, 0))
    or t in suits and losers(t) <= 0
  trumps_fall(t): >-
    t not in suits or trump_losers(t) == 0 and length(t) >= 2
    and length(t) + face_up_length(t) + partners_length(t) + held(t, t, 3) >= by_players(7, 4.5, 6.5)

sections:
  - title: Capot
    if: trump and partner.bids and not we.said(capot)
    rules:
      - call: capot trump
        when: few_losers(trump) and trumps_fall(trump)
        says: All the tricks are likely to be ours
        tags: [capot]

  - title: All the other first masters
    if: short_cut and not taken
    rules:
      - call: +1 trump
        when: all_other_masters
        says: Shows {master_1(trump)} of every suit in which nobody has shown it

  - title: Showing masters
    if: trump and partner.bids and not taken and not we.said(capot)
    for: {s: cheapest_first(side_suits(trump))}
    # With three or five, a player with a solid suit would rather choose a partner than be chosen.
    when: players == 6 or me.bids or not any(open(x) and solid(x) for x in suits)
    rules:
      # The booklet's example for five: a step more leaves less room to a pair that has found its strain.
      - call: +2 s
        when: >-
          players == 5 and they.trump and me.bids and may_show and shows_master(s) and none_cheaper(s)
          and expects(trump, return_points(s) + 10 - hope)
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

examples:
  - {options: {players: 3}, hand: RDBV.DB98.D.7, auction: 90D 90S 100S@B 110TA@B, call: 120H@A}
  # The ace of hearts lies face up, so the ten is the master.
  - {options: {players: 3}, hand: 87.T87.RD.D87, exposed: D.A.87.RB, auction: 90S, call: 100H@A}
  - {options: {players: 5}, hand: ..RV8.TR98, auction: 80D 80S 90S@B P 100TA@A, call: 120C@E}
  - {options: {players: 5}, hand: 87.7.RV8.9, auction: 80D 80S 90S@B P 100TA@A, call: 110C@E}
  - {options: {players: 5}, hand: ARV7.T.AT., auction: 80D 80S 90S@B P 100TA@A 120C@E, call: 120D@C}
  - {options: {players: 5}, hand: T98.AR.7.7, auction: 80D 80S 90S@B P 100TA@A 120C@E 120D@C, call: 120H@B}
  - options: {players: 5}
    hand: ARV7.T.AT.
    auction: 80D 80S 90S@B P 100TA@A 120C@E 120D@C 120H@B P 120TA@A P
    call: CAPOT-S@C
  - {options: {players: 6}, hand: AR.T8.8.8, auction: 90D P, call: 90S}
  - {options: {players: 6}, hand: DB8.A.DB., auction: 90D P 90S P, call: 100H}
  - {options: {players: 6}, hand: AR.T8.8.8, auction: 90D P 90S P 100H P P P, call: 110H}
  - {options: {players: 6}, hand: DB8.A.DB., auction: 90D P 90S P 100H P P P 110H P, call: 120C}
  - {options: {players: 6}, hand: 7.7.RV9.7, auction: 90D P 90S P 100H P P P 110H P 120C P, call: CAPOT-D}
