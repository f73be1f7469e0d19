# yaml-language-server: $schema=../systems/sheet.schema.json
# For bridgeote_sheet.py's --older. A side makes the booklet's first bid, over the opponents' too, and then
# only passes: it never answers, bids again or doubles.
format: 1
name: Open and pass
game: bridgeote
extends: bridgeote36
drop: [Doubling]

sections:
  - title: Passing once our side has bid
    if: we.bids
    priority: 9
    rules:
      - call: P

examples:
  - {hand: D.R.DV97.TRB, call: 90D}
  - {hand: DV7.AB8.DV8., auction: 80H, call: 80S}
  - {hand: AD8.TD7.RD8., auction: 90D P, call: P}
  - {hand: A8.A8.AT87.B, auction: 100D P 120D, call: P}
