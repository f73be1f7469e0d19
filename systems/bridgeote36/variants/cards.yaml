# yaml-language-server: $schema=../../sheet.schema.json
# Which cards are the masters, and which of them the side holds, with t as the strain.
define:
  as_trumps(t, s): t == s or t == TA

  # The n-th best card of a suit that is in play: one that lies face up promotes those below it.
  rank_1(t, s): jack if as_trumps(t, s) else ace
  rank_2(t, s): nine if as_trumps(t, s) else ten
  rank_3(t, s): ace if as_trumps(t, s) else king
  rank_4(t, s): ten if as_trumps(t, s) else queen
  rank_5(t, s): king if as_trumps(t, s) else bridgeote
  rank(t, s, n): >-
    rank_1(t, s) if n == 1 else rank_2(t, s) if n == 2 else rank_3(t, s) if n == 3 else rank_4(t, s)
  left(t, s, n): sum(not face_up(rank(t, s, m), s) for m in [1, 2, 3, 4] if m <= n)
  top(t, s, n): >-
    rank_1(t, s) if left(t, s, 1) >= n else rank_2(t, s) if left(t, s, 2) >= n
    else rank_3(t, s) if left(t, s, 3) >= n else rank_4(t, s) if left(t, s, 4) >= n else rank_5(t, s)
  best(x): top(x, x, 1)
  second(x): top(x, x, 2)

  # A first bid may call the jack, so it does not prove it. But that is rare, and the others go by the odds.
  named(r, s): anyone.has(r, s).mean > 0.75
  promised(r, s): partner.has(r, s).mean > 0.75 or other_partner.has(r, s)
  shown(r, s): promised(r, s) or me.has(r, s).mean > 0.75
  against(r, s): named(r, s) and not promised(r, s) and me.has(r, s).mean <= 0.75

  partner_ruffs(t, s): t in suits and (partner.length(s).max == 0 or other_partner.length(s).max == 0)
  partners_length(s): partner.length(s).mean + (other_partner.length(s).mean if players == 6 else 0)

  # The masters of a suit win as far as either hand has cards to cash them. A long suit behind two runs.
  runs(t, s): holds(t, s, 1) and holds(t, s, 2) and length(s) + face_up_length(s) >= running_length
  suit_tricks(t, s): >-
    length(s) if runs(t, s) and length(s) >= 3 else min(run(t, s), max(length(s), partners_run(t, s)))
  side_tricks(t): sum(suit_tricks(t, s) for s in side_suits(t))

  # The cards of the own hand that no master or ruff takes care of, less the discards on partner's masters.
  suit_losers(t, s): max(0, length(s) - 2) if partner_ruffs(t, s) else length(s) - suit_tricks(t, s)
  trump_losers(t): 2 * (not holds(t, t, 1)) + (not holds(t, t, 2)) if t in suits else 0
  losers(t): trump_losers(t) + sum(suit_losers(t, s) for s in side_suits(t))

  # The last bidder leads, so he counts his own losers. He can discard on partner's masters only if he has a
  # card with which to reach them. With every suit under control, the others may take care of a loser or two.
  has_entry(t): any(length(s) >= 1 and promised(top(t, s, 1), s) for s in suits)
  own_losers(t): sum(max(0, suit_losers(t, s)) for s in side_suits(t))
  losers_within(t, n): losers(t) <= n and (has_entry(t) or own_losers(t) <= n)
  spare_losers(t): by_players(2, 0, 1) if t in suits else by_players(1, 0, 0)
  few_losers(t): covered(t) and losers_within(t, spare_losers(t)) or t in suits and losers_within(t, 0)
  # The side's trumps must draw the others'.
  trumps_fall(t): >-
    t not in suits or trump_losers(t) == 0 and length(t) >= 2
    and length(t) + face_up_length(t) + partners_length(t) + holds(t, t, 3) >= by_players(7, 4.5, 6.5)
  # With the best trump and a loser more, the capot is still a matter of judgement.
  near_enough(t): (t not in suits or holds(t, t, 1)) and losers_within(t, spare_losers(t) + 1)
  counts_capot(t): near_enough(t) and judged(trumps_fall(t) and few_losers(t))
  near_capot(t): covered(t) and masters(t) >= many_masters - 3
