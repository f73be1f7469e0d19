# yaml-language-server: $schema=../sheet.schema.json
# Openings of three and four in a suit.
name: Opening bids
include: [terms.yaml]

sections:
  - title: Preempts
    after: ""
    if: seat < 4
    when: not opening
    rules:
      - call: 4x
        for: {x: [S, H, D, C]}
        when: preempts(x)
        says: Weak, with long {x}, usually eight
        tags: [preempt]
      - call: 3x
        for: {x: [S, H, D, C]}
        when: preempts(x)
        says: Weak, with long {x}, usually seven
        tags: [preempt]

examples:
  - {hand: KQJ8652.K86.J6.9, call: 3S}
  - {hand: 5.AKQ9752.9863.4, call: 4H}
  - {hand: 8.952.J63.AKJ975, auction: P P, call: 3C}
  - {hand: 84.5.KQJ8532.972, call: 3D}
