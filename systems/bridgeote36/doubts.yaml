# yaml-language-server: $schema=../sheet.schema.json
# When a count of points is left to look-ahead, for any number of players. No call by rules depends on it.
define:
  # Early in the auction too much is still to come: looking ahead is then slow, and gains nothing.
  late: balancing or we.bids + they.bids >= 3
  # The points by which a count may be off. It is cheapest to look further where a pass would end it all.
  doubt(n): 1.5 * n if balancing else n if late else 0
