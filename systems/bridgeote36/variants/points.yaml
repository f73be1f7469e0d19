# yaml-language-server: $schema=../../sheet.schema.json
# The points that a side can expect. The weights were fitted to deals solved double dummy.
define:
  face_up_points(t): >-
    sum(20 * face_up(jack, s) + 14 * face_up(nine, s) for s in suits if as_trumps(t, s))
    + (2 if t == SA else 1) * sum(
    11 * face_up(ace, s) + 10 * face_up(ten, s) + 4 * face_up(king, s) + 3 * face_up(queen, s) for s in suits)
  partners_points(t): >-
    partner.card_points(t).mean + (other_partner.card_points(t).mean if players == 6 else 0)

  own_count(t): >-
    by_players(20, 25, 25) * held(t, t, 1) + by_players(12, 15, 15) * held(t, t, 2)
    + by_players(5, 9, 9) * length(t) + by_players(6, 10, 10) * side_tricks(t) if t in suits
    else by_players(15, 25, 25) * side_tricks(t)
  public_count(t): by_players(50, 20, 30) if t in suits else by_players(90, 60, 80)
  expects(t, points): own_count(t) + belotes(t) >= points - public_count(t)
  worth(c): expects(c.strain, undertakes(c))
  affordable(c): c.level <= free_level(c.strain) or worth(c)
