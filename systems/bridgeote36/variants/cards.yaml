# yaml-language-server: $schema=../../sheet.schema.json
# Which cards are the masters, and which of them the side holds, with t as the strain.
define:
  side_suits(t): "[s for s in suits if s != t]"
  as_trumps(t, s): t == s or t == TA

  # The n-th best card of a suit that is in play: one that lies face up promotes those below it.
  rank_1(t, s): jack if as_trumps(t, s) else ace
  rank_2(t, s): nine if as_trumps(t, s) else ten
  rank_3(t, s): ace if as_trumps(t, s) else king
  rank_4(t, s): ten if as_trumps(t, s) else queen
  rank_5(t, s): king if as_trumps(t, s) else bridgeote
  left_1(t, s): 1 - face_up(rank_1(t, s), s)
  left_2(t, s): left_1(t, s) + 1 - face_up(rank_2(t, s), s)
  left_3(t, s): left_2(t, s) + 1 - face_up(rank_3(t, s), s)
  top(t, s, n): >-
    rank_1(t, s) if left_1(t, s) >= n else rank_2(t, s) if left_2(t, s) >= n
    else rank_3(t, s) if left_3(t, s) >= n
    else rank_4(t, s) if left_3(t, s) + 1 - face_up(rank_4(t, s), s) >= n else rank_5(t, s)
  best(x): top(x, x, 1)
  second(x): top(x, x, 2)

  # A first bid may call the jack, so it does not prove it. But that is rare, and the others go by the odds.
  named(r, s): anyone.has(r, s).mean > 0.75
  promised(r, s): partner.has(r, s).mean > 0.75 or other_partner.has(r, s)
  against(r, s): named(r, s) and not promised(r, s) and me.has(r, s).mean <= 0.75

  held(t, s, n): has(top(t, s, n), s) or promised(top(t, s, n), s)
  run(t, s): 0 if not held(t, s, 1) else 1 if not held(t, s, 2) else 2 if not held(t, s, 3) else 3
  partners_run(t, s): sum(promised(top(t, s, n), s) for n in [1, 2, 3])
  partner_ruffs(t, s): t in suits and (partner.length(s).max == 0 or other_partner.length(s).max == 0)
  partners_length(s): partner.length(s).mean + (other_partner.length(s).mean if players == 6 else 0)

  # The masters of a suit win as far as either hand has cards to cash them. A long suit behind two runs.
  runs(t, s): held(t, s, 1) and held(t, s, 2) and length(s) + face_up_length(s) >= running_length
  suit_tricks(t, s): >-
    length(s) if runs(t, s) and length(s) >= 3 else min(run(t, s), max(length(s), partners_run(t, s)))
  side_tricks(t): sum(suit_tricks(t, s) for s in side_suits(t))

  # The cards of the own hand that no master or ruff takes care of, less the discards on partner's masters.
  suit_losers(t, s): max(0, length(s) - 2) if partner_ruffs(t, s) else length(s) - suit_tricks(t, s)
  trump_losers(t): 2 * (not held(t, t, 1)) + (not held(t, t, 2)) if t in suits else 0
  losers(t): trump_losers(t) + sum(suit_losers(t, s) for s in side_suits(t))
