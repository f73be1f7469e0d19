# yaml-language-server: $schema=../sheet.schema.json
# The "annonces d'arrêts". Once the strain is agreed, the cheapest bid of a side suit shows its next master,
# and so denies one in each suit that it skips. Going back to the strain says that there is no more.
define:
  # The next master of a suit that our side has not shown. After the third there is nothing to tell.
  next_master(s): >-
    master_1(trump) if not we.has(master_1(trump), s)
    else master_2(trump) if not we.has(master_2(trump), s)
    else master_3(trump)
  open_master(s): not anyone.has(next_master(s), s) and not me.denies(has(next_master(s), s))

  shows_master(s): open_master(s) and has(next_master(s), s)
  none_cheaper(s): not any(shows_master(u) for u in side_suits(trump) if cheapest(u) < cheapest(s))

  # The dialogue needs the jack and nine of trumps. Whoever knows that the side has them may begin it, even
  # over a jump raise, which is otherwise the end.
  may_show: >-
    partner.just(proposal) or partner.just(master) or trump not in suits
    or held(jack, trump) and held(nine, trump)

  # Bidding the side suit s now, the side must later return to the strain for this many points.
  return_level(s): cheapest(s).level + (10 if trump < s else 0)
  return_points(s): return_level(s) + (50 if trump not in suits else 0)
  spare(s): needed_for(trump, return_points(s)) + margin_to_go_on(trump)

  # Ruling: a player goes on while the side can expect the return, or while a capot is in reach: with any
  # hand at a low level, and higher with few losers. A third master is of use only for a capot.
  first_missing(s): not we.has(master_1(trump), s)
  near_capot: losers_within(trump, hopeful_losers)
  hopeful(s): >-
    return_level(s) <= free_level(trump) - (0 if first_missing(s) or trump == TA else 10)
    or return_level(s) <= hopeful_level(trump) and near_capot
  going_on(s): >-
    return_level(s) <= top_level(trump)
    and (capot_in_reach(trump) and hopeful(s)
    or (next_master(s) != master_3(trump) or not ours) and strength(trump) >= spare(s))
  first_answer: >-
    partner.just(proposal) and not me.bids and cheapest(trump).level <= min(partner.last_bid.level + 10, 110)
  # Partner's proposal is answered with any hand, but over an opponent's bid TA and SA want nearly the points.
  stretched(s): spare(s) - 25
  answers(s): first_answer and (rho.last == P or trump in suits or strength(trump) >= stretched(s))

  # After a +1 proposal of TA or SA and partner's first master, the return shows all the other first masters.
  short_cut: >-
    me.just(light_proposal) and partner.just(master)
    and not all(anyone.has(master_1(trump), s) for s in suits)
  all_other_masters: all(has(master_1(trump), s) for s in suits if not anyone.has(master_1(trump), s))

  # The hand with the long trumps does the counting. It needs the top two, and either a fifth trump
  # between the hands or four with the ace.
  trumps_fall: >-
    held(jack, trump) and held(nine, trump) and length(trump) >= partner.length(trump).low
    and (length(trump) + partner.length(trump).min >= fit_length
    or length(trump) >= good_length and held(ace, trump))
  covered(s): held(master_1(trump), s) or trump in suits and (length(s) == 0 or partner_ruffs(trump, s))
  # With trumps and the lead, an open suit is no danger if the way to partner's masters is clear.
  cashes_first: >-
    trump in suits and not they_lead
    and any(length(s) >= 1 and partner.has(master_1(trump), s) for s in side_suits(trump))

sections:
  - title: Capot
    if: trump and partner.bids >= 1 and last_bid < capot(trump) and not we.said(capot)
    rules:
      - call: capot trump
        when: >-
          tricks(trump) >= all_tricks and (all(covered(s) for s in side_suits(trump)) or cashes_first)
          and (trump not in suits or trumps_fall)
        says: All {all_tricks} tricks can be counted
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
    when: may_show and (answers(s) or short_cut and rho.last == P or going_on(s))
    rules:
      - call: +1 s
        when: shows_master(s) and none_cheaper(s)
        says: Shows {next_master(s)} of {s}
        tags: [master]
        artificial: true
        forcing: round
      # Ruling: in a suit that was skipped, the bid shows the ten if partner has since shown the ace.
      - call: +1 s
        when: >-
          trump in suits and not open_master(s) and me.length(s).min == 0 and me.length(s).max > 0
          and length(s) == 0 and length(trump) >= 2
        says: A ruff in {s}, with two trumps or more
        tags: [master]
        artificial: true
        forcing: round

examples:
  - {hand: AD8.TD7.RD8., auction: 90D P, call: 90S}
  - {hand: 7.A8.BV97.87, auction: 90D P 90S P, call: 100H}
  - {hand: AD8.TD7.RD8., auction: 90D P 90S P 100H P, call: 110H}
  - {hand: 7.A8.BV97.87, auction: 90D P 90S P 100H P 110H P, call: 120D}
  - {hand: AD8.TD7.RD8., auction: 90D P 90S P 100H P 110H P 120D P, call: 130C}
  - {hand: 7.A8.BV97.87, auction: 90D P 90S P 100H P 110H P 120D P 130C P, call: CAPOT-D}
  # The singleton diamond is a loser that the opponents can cash only if they lead.
  - {hand: RV987.AT.7.8, auction: 100S P 110C P 110H P 120C P 120H P 120S P, call: CAPOT-S}
  - {hand: RV987.AT.7.8, auction: P 100S P 110C P 110H P 120C P 120H P 120S P, call: P}
  - {hand: A8.87.V8.ADB, auction: 90H 90S, call: 100C}
  - {hand: V9.V8.V87.87, auction: 80TA P 90C P, call: 90TA}
  - {hand: V9.V8.987.87, auction: 80TA P 90C P, call: 90H}
  - {hand: V97.T8.AT7.A, auction: 80S P 100S P, call: 110C}
  - {hand: DV7.T8.AT7.A, auction: 80S P 100S P, call: P}
  - {hand: D8.B9.R8.A97, auction: 90TA P, call: 100C}
