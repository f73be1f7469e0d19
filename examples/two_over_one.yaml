# yaml-language-server: $schema=../systems/sheet.schema.json
# One partnership's 2/1: the shipped system, with the conventions that they prefer. Try:
#   bidsys explain "1S P 3C P 4S" --system examples/two_over_one.yaml
#   bidsys diff two_over_one examples/two_over_one.yaml
format: 1
name: Our 2/1
extends: two_over_one

include:
  - bergen_raises
  - four_way_transfers
  - dont                             # in place of Cappelletti
  - ogust

examples:
  - {hand: K843.96.AJ72.J85, auction: 1S P, call: 3C}
  - {hand: 84.K96.AQJ72.K85, auction: 1S P, call: 2D}
  - {hand: 84.96.732.QJ9853, auction: 1NT P, call: 2S}
  - {hand: 84.KQJ962.A72.85, auction: 1NT, call: X}
