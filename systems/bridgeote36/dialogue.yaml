# yaml-language-server: $schema=../sheet.schema.json
# The "annonces d'arrêts", for any number of players. Once the strain is agreed, the cheapest bid of a side
# suit shows its next master, and so denies one in each suit that it skips. Going back to the strain says that
# there is no more. The aim is "to see whether there is a capot, without passing one's limits".
name: The dialogue of masters
define:
  # The next master of a suit that our side has not shown. After the third there is nothing to tell.
  first_missing(s): not shown(top(trump, s, 1), s)
  third_is_next(s): shown(top(trump, s, 1), s) and shown(top(trump, s, 2), s)
  next_master(s): >-
    top(trump, s, 1) if first_missing(s) else top(trump, s, 3) if third_is_next(s) else top(trump, s, 2)
  open_master(s): not named(next_master(s), s) and not me.denies(has(next_master(s), s))

  # A third master is told once every suit is under control. Without trumps it must be three cards long, or it
  # falls under the other two.
  worth_telling(s): not third_is_next(s) or covered(trump) and (trump in suits or length(s) >= 3)
  shows_master(s): open_master(s) and has(next_master(s), s) and worth_telling(s)
  none_cheaper(s): not any(shows_master(u) for u in side_suits(trump) if cheapest(u) < cheapest(s))
  no_master: not any(shows_master(u) for u in side_suits(trump))

  # A ruff is shown in a suit that one has skipped: "had it been the ace, I would have shown it before".
  skipped(s): not open_master(s) and (me.denies(has(next_master(s), s)) or me.said(master))
  shows_ruff(s): >-
    skipped(s) and me.length(s).min == 0 and me.length(s).max > 0 and length(s) == 0 and length(trump) >= 2

  # It takes two to talk: a partner who has passed or doubled has nothing more to say.
  talking: trump and partner.bids and partner.last == partner.last_bid and not taken and not we.said(capot)
  # The dialogue needs the jack and nine of trumps. Whoever knows that the side has them may begin it, even
  # over a jump raise, which is otherwise the end.
  may_show: >-
    partner.just(proposal) or partner.just(master) or trump not in suits
    or held(best(trump), trump) and held(second(trump), trump)

  # After a bid of the side suit s, the side must return to the strain for this many points.
  return_level(s): cheapest(s).level + (10 if trump < s else 0)
  return_points(s): return_level(s) + (0 if trump in suits else 50)

  # Partner's proposal is answered with any hand, but over an opponent's bid TA and SA want nearly the points.
  asked: partner.just(proposal) and cheapest(trump).level <= min(partner.last_bid.level + 10, 110)
  first_answer: asked and (not me.bids or partner.just(every_master))
  answers: first_answer and (ours and not doubled or trump in suits)
  has_points(s): expects(trump, return_points(s) - (25 if first_answer else 0))
  invited(s): partner.just(invitation) and first_missing(s) and return_level(s) <= partner.last_bid.level + 10

  # Ruling: in search of a capot a player goes ten higher for each side suit that is under control, but twenty
  # lower once partner has nothing more. Without a capot he needs the points, and a third master is of no use.
  hopeful(s): >-
    return_level(s) <= searching_level(trump) - 10 * open_suits(trump) - (20 if partner.just(finished) else 0)
    or return_level(s) <= hopeful_level(trump) and near_capot(trump)
  going_on(s): >-
    return_level(s) <= top_level(trump)
    and (capot_in_reach(trump) and hopeful(s) or not third_is_next(s) and has_points(s))

  # After a +1 proposal of TA or SA and partner's first master, the return shows all the other first masters.
  short_cut: me.just(light_proposal) and partner.just(master) and unnamed_suits(trump) >= 1

  # With three or five, a player with a solid suit would rather choose a partner than be chosen.
  has_better: (players == 3 or players == 5) and not me.bids and has_solid_suit

sections:
  - title: Capot
    if: trump and partner.bids and not we.said(capot)
    rules:
      - call: capot trump
        when: counts_capot(trump)
        says: All the tricks are ours, unless the cards lie badly
        tags: [capot]

  - title: All the other first masters
    if: short_cut and not taken
    rules:
      - call: +1 trump
        when: has_the_rest(trump) and not promoted(trump)
        says: Shows {master_1(trump)} everywhere else, in {unnamed(trump)}
      - call: +1 trump
        when: has_the_rest(trump) and promoted(trump)
        says: Shows the best card everywhere else, in {unnamed(trump)}

  - title: Showing masters
    if: talking
    for: {s: cheapest_first(side_suits(trump))}
    when: >-
      may_show and not has_better and (answers or invited(s) or short_cut and rho.last == P or going_on(s))
    rules:
      # The booklet's example for five: a step more leaves less room to a pair that has found its strain.
      - call: +2 s
        when: >-
          players == 5 and they.trump and me.bids and shows_master(s) and none_cheaper(s)
          and expects(trump, return_points(s) + 10)
        says: Shows {next_master(s)} of {s}
        tags: [master]
        artificial: true
      - call: +1 s
        when: shows_master(s) and none_cheaper(s)
        says: Shows {next_master(s)} of {s}
        tags: [master]
        artificial: true
        forcing: round if players == 4

  # Ruffs come after the masters. Ruling: a skipped suit shows the ten if partner has since shown the ace.
  - title: Showing a ruff
    if: talking and trump in suits
    for: {s: cheapest_first(side_suits(trump))}
    rules:
      - call: +1 s
        when: may_show and shows_ruff(s) and going_on(s)
        says: A ruff in {s}, with two trumps or more
        tags: [master]
        artificial: true
        forcing: round if players == 4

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
  - {hand: AV97.T8.AT.A, auction: 80S P 100S P, call: 110C}
  - {hand: DV7.98.AR7.A, auction: 80S P 100S P, call: P}
  - {hand: D8.B9.R8.A97, auction: 90TA P, call: 100C}
  # Partner has passed, so there is nobody to tell of the ace, but the hand can redouble.
  - {hand: ATD..T8.TV97, auction: 100C P 100SA P 120C X P P, call: XX}
  # Partner has no ace, so the ace of diamonds is theirs and there is no capot to look for.
  - {hand: ADB8.ARB.V.A, auction: 80SA P 90SA P, call: P}
  # The king of clubs is only second.
  - {hand: RD7B.A8.D.TR, auction: 80TA 80SA 90S 100H 100TA 100SA 110C 120C 120D 130D 130H, call: P}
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
  - {options: {players: 5}, hand: V9.9.BV97., auction: 100TA 110H@A P P P, call: CAPOT-TA@B}
  - {options: {players: 6}, hand: AR.T8.8.8, auction: 90D P, call: 90S}
  - {options: {players: 6}, hand: DB8.A.DB., auction: 90D P 90S P, call: 100H}
  - {options: {players: 6}, hand: AR.T8.8.8, auction: 90D P 90S P 100H P P P, call: 110H}
  - {options: {players: 6}, hand: DB8.A.DB., auction: 90D P 90S P 100H P P P 110H P, call: 120C}
  - {options: {players: 6}, hand: 7.7.RV9.7, auction: 90D P 90S P 100H P P P 110H P 120C P, call: CAPOT-D}
