# yaml-language-server: $schema=../../sheet.schema.json
# The booklet's holdings for a hand of ten, seven or six cards.
define:
  by_players(three, five, six): three if players == 3 else five if players == 5 else six
  all_tricks: by_players(10, 7, 6)

  # The cards of a suit for +1 with its jack, for +2 with its jack and nine, and to run behind two masters.
  fair_length: by_players(4, 3, 2)
  good_length: by_players(5, 3, 2)
  running_length: by_players(5, 3, 3)
  # The cards of a suit to the nine, as the first bid of the auction (never with six) and as a réveil.
  calling_length: by_players(6, 5, 7)
  revival_length: by_players(5, 4, 3)

  # Ruling: what the booklet asks of nine cards is scaled to the hand. Shorter hands want a little more for
  # Sans-Atout, where the takers have only their masters.
  many_masters: by_players(7, 5, 5)
  tout_atout_points: by_players(55, 40, 40)
  sans_atout_points: by_players(85, 70, 60)

  # Up to this level a hand bids what it has, and above only what it is worth.
  free_level(t): by_players(100, 90, 90) - (0 if t in suits else 10)
  # The dialogue goes on up to the searching level with every suit under control, up to the hopeful level
  # near a capot, and up to the top level with the points.
  searching_level(t): by_players(140, 130, 130) if t in suits else by_players(140, 110, 110)
  hopeful_level(t): 140
  top_level(t): 190 if t in suits else 210
