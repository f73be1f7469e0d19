# yaml-language-server: $schema=../sheet.schema.json
# The figures for four players. Those for three, five and six are in variants/.
replaceable: [capot_losers]

define:
  all_tricks: 9

  # The booklet's holdings: the masters for +3, and the cards of a suit for +1, for +2 and for a réveil.
  many_masters: 6
  fair_length: 3
  good_length: 4
  revival_length: 4
  # Trumps between the two hands that will draw the others'.
  fit_length: 5
  # The points for +1 at Tout-Atout: to propose, and over their bid.
  tout_atout_points: 50
  tout_atout_entry: 75
  # At Sans-Atout: to answer at 80, to propose, and before a poor suit.
  sans_atout_answer: 65
  sans_atout_points: 75
  sans_atout_strong: 100

  # The first to speak leads, whoever plays the contract.
  on_lead: seat == 1
  they_lead: seat % 2 == 0

  # The losers with which a capot is worth bidding, and worth asking about: see capot.yaml.
  capot_losers: 0.5
  hopeful_losers: 1.6
  # With up to so many losers more, a capot is left to look-ahead.
  capot_reach: 2.5
  # The dialogue goes on up to the searching level with every suit under control, up to the hopeful level
  # near a capot, and up to the top level with the points. Up to the free level it costs little.
  free_level(t): 110 if t in suits else 90
  searching_level(t): 130 if t in suits else 110
  hopeful_level(t): 140 if t in suits else 150 if t == TA else 130
  top_level(t): 160 if t in suits else 200
