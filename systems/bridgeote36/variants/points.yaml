# yaml-language-server: $schema=../../sheet.schema.json
# The points that a side can expect. The weights were fitted to deals solved double dummy, and the bases
# tuned by matches that the forecast of real play scored.
define:
  face_up_points(t): >-
    sum(20 * face_up(jack, s) + 14 * face_up(nine, s) for s in suits if as_trumps(t, s))
    + (2 if t == SA else 1) * sum(
    11 * face_up(ace, s) + 10 * face_up(ten, s) + 4 * face_up(king, s) + 3 * face_up(queen, s) for s in suits)

  # Three are two against one, and take most of the points with any hand. Five are two against three.
  own_count(t): >-
    by_players(15, 20, 25) * holds(t, t, 1) + by_players(5, 12, 18) * holds(t, t, 2)
    + by_players(3, 12, 9) * length(t) + by_players(3, 9, 7) * side_tricks(t) if t in suits
    else (by_players(4, 13, 10) if t == TA else by_players(6, 16, 17)) * side_tricks(t)
  base(t): >-
    by_players(100, 2, 2) + by_players(0, 10, 10) * partners_length(t) if t in suits
    else (by_players(193, 120, 138) if t == TA else by_players(173, 80, 83))
    - by_players(15, 25, 20) * sum(against(top(t, s, 1), s) for s in suits)
  # A card that lies face up is sure to be ours, but we might have won it anyway.
  public_count(t): base(t) + by_players(0.2, 0.5, 0) * face_up_points(t)

  expects(t, points): judged(own_count(t) + belotes(t) >= points - public_count(t), doubt(15))
  worth(c): expects(c.strain, undertakes(c))
  affordable(c): c.level <= free_level(c.strain) or worth(c)
