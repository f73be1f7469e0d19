extends: sayc
define:
  opening: 13+ hcp          # SAYC offers this term
  entry: 1+ aces            # it has an `entry` too, which stays as it is
examples:
  - {hand: AQ32.K54.J8.QT97, call: P}
