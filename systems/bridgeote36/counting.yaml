# yaml-language-server: $schema=../sheet.schema.json
# The tricks that a side of four players can count on with t as the strain: the own hand, and what partner
# has shown. The booklet leaves all this to the player.
define:
  # No card lies face up, and a card is shown for certain or not at all.
  top(t, s, n): master_1(t) if n == 1 else master_2(t) if n == 2 else master_3(t)
  best(x): jack
  second(x): nine
  named(r, s): anyone.has(r, s)
  shown(r, s): we.has(r, s)
  promised(r, s): partner.has(r, s)
  against(r, s): they.has(r, s)
  partner_ruffs(t, s): t in suits and partner.length(s).max == 0

  # The masters of a side suit win as far as either hand has cards to cash them.
  established(t, s): >-
    t not in suits and run(t, s) >= 2 and length(s) >= good_length and (t == TA or length(s) + run(t, s) >= 7)
  side_tricks(t, s): >-
    min(length(s), 2) if partner_ruffs(t, s)
    else length(s) if established(t, s)
    else min(run(t, s), max(length(s), partners_run(t, s)))

  # The longer trumps win every round, less one for a missing jack or nine.
  trump_tricks(t): >-
    max(length(t), partner.length(t).low) - (not held(jack, t)) - (not held(nine, t)) if t in suits else 0
  tricks(t): trump_tricks(t) + sum(side_tricks(t, s) for s in side_suits(t))

  # Masters that partner has announced, but not yet placed in a suit.
  announced(t): >-
    0 if trump != t else many_masters if partner.said(six_masters)
    else 2 if partner.said(proposal) and t not in suits else 0
  placed(t): sum(partners_run(t, s) for s in side_suits(t)) + (partner.length(t).low if t in suits else 0)
  unplaced(t): max(0, announced(t) - placed(t))

  # The hand with the long trumps does the counting. It needs the top two, and either a fifth trump
  # between the hands or four with the ace.
  trumps_fall(t): >-
    held(jack, t) and held(nine, t) and length(t) >= partner.length(t).low
    and (length(t) + partner.length(t).min >= fit_length or length(t) >= good_length and held(ace, t))
  # With trumps and the lead, an open suit is no danger if the way to partner's masters is clear.
  cashes_first(t): >-
    t in suits and not they_lead and any(length(s) >= 1 and promised(ace, s) for s in side_suits(t))
  counts_capot(t): >-
    (covered(t) or cashes_first(t)) and (t not in suits or trumps_fall(t)) and tricks(t) >= all_tricks
  near_capot(t): covered(t) and tricks(t) >= all_tricks - 3 or losers_within(t, hopeful_losers)
