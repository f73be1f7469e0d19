# yaml-language-server: $schema=../sheet.schema.json
# What the side can count on with t as the strain: the own hand, and what partner has shown.
# The booklet leaves all this to the player. The figures are explained in docs/bridgeote.md.
define:
  side_suits(t): "[s for s in suits if s != t]"
  held(r, s): has(r, s) or partner.has(r, s)

  # The masters of a side suit, in an unbroken run, as far as either hand has cards to cash them.
  run(t, s): >-
    0 if not held(master_1(t), s) else 1 if not held(master_2(t), s) else 2 if not held(master_3(t), s) else 3
  partners_run(t, s): partner.has(master_1(t), s) + partner.has(master_2(t), s) + partner.has(master_3(t), s)
  established(t, s): >-
    t not in suits and run(t, s) >= 2 and length(s) >= good_length and (t == TA or length(s) + run(t, s) >= 7)
  partner_ruffs(t, s): t in suits and partner.length(s).max == 0
  side_tricks(t, s): >-
    min(length(s), 2) if partner_ruffs(t, s)
    else length(s) if established(t, s)
    else min(run(t, s), max(length(s), partners_run(t, s)))

  # The longer trumps win every round, less one for a missing jack or nine.
  trump_tricks(t): >-
    max(length(t), partner.length(t).low) - (not held(jack, t)) - (not held(nine, t)) if t in suits else 0
  tricks(t): trump_tricks(t) + sum(side_tricks(t, s) for s in side_suits(t))

  # Masters that partner has promised, but not yet placed in a suit.
  promised(t): >-
    0 if trump != t else many_masters if partner.said(six_masters)
    else 2 if partner.said(proposal) and t not in suits else 0
  placed(t): sum(partners_run(t, s) for s in side_suits(t)) + (partner.length(t).low if t in suits else 0)
  unplaced(t): max(0, promised(t) - placed(t))

  # A capot is in reach until a first master is known to be with the opponents, and cannot be ruffed.
  lost(t, s): >-
    (they.has(master_1(t), s) or me.denies(has(master_1(t), s)) and partner.denies(has(master_1(t), s)))
    and t not in suits
  solid_trumps(t): t not in suits or we.has(jack, t) and we.has(nine, t)
  capot_in_reach(t): solid_trumps(t) and not any(lost(t, s) for s in suits)
