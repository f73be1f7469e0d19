# yaml-language-server: $schema=../sheet.schema.json
# The masters that the side holds with t as the strain, for any number of players. `top(t, s, n)` is the n-th
# best card of a suit: see counting.yaml for four players, and variants/cards.yaml for the face-up cards.
define:
  side_suits(t): "[s for s in suits if s != t]"
  held(r, s): has(r, s) or promised(r, s)
  holds(t, s, n): held(top(t, s, n), s)
  top_two(x): has(best(x), x) and has(second(x), x)
  side_aces(x): sum(has(top(x, s, 1), s) for s in side_suits(x))
  side_ten(t): any(has(top(t, s, 2), s) for s in side_suits(t))

  # The masters of a side suit in an unbroken run, and those of them that partner has shown.
  run(t, s): 0 if not holds(t, s, 1) else 1 if not holds(t, s, 2) else 2 if not holds(t, s, 3) else 3
  partners_run(t, s): sum(promised(top(t, s, n), s) for n in [1, 2, 3])

  # The suits whose first master nobody has shown, and whether this hand has them all.
  unnamed(t): "[s for s in suits if not named(top(t, s, 1), s)]"
  has_the_rest(t): all(has(top(t, s, 1), s) for s in suits if not named(top(t, s, 1), s))
  promoted(t): any(face_up(master_1(t), s) for s in suits)
  unnamed_suits(t): sum(not named(top(t, s, 1), s) for s in suits)
  # The jacks and nines that partner has shown count toward the points of Tout-Atout.
  partners_tops: sum(20 * promised(jack, s) + 14 * promised(nine, s) for s in suits)

  # We win the first round of a side suit with its master or with a ruff. A void is safe without trumps too,
  # where the last bidder leads.
  safe_void(t, s): length(s) == 0 and (t in suits or players != 4)
  controls(t, s): holds(t, s, 1) or safe_void(t, s) or partner_ruffs(t, s)
  covered(t): all(controls(t, s) for s in side_suits(t))
  open_suits(t): sum(not controls(t, s) for s in side_suits(t))

  # A capot is in reach until a first master is known to be with the opponents, and cannot be ruffed.
  denied(r, s): partner.denies(has(r, s)) and (players != 6 or other_partner.denies(has(r, s)))
  theirs(r, s): against(r, s) or denied(r, s) and not has(r, s)
  lost(t, s): t not in suits and theirs(top(t, s, 1), s) and not safe_void(t, s)
  solid_trumps(t): t not in suits or shown(best(t), t) and shown(second(t), t)
  capot_in_reach(t): solid_trumps(t) and not any(lost(t, s) for s in suits)

  # With three or five players: another player has just chosen me, so I am in the contract as it is.
  taken: addressed and not ours
