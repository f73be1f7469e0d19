# yaml-language-server: $schema=../../systems/sheet.schema.json
# A system that leaves all but its openings to `natural`.
name: Only openings
sections:
  - after: ""
    rules:
      - 1NT: 15-17 hcp, balanced; Natural [tag notrump]
      - 2NT: 20-22 hcp, balanced; Natural [tag notrump]
      - 1M: 12+ hcp, 5+ M, longest(M)
      - 1D: 12+ hcp, diamonds >= clubs
      - 1C: 12+ hcp
      - 2M: 6 M, 6-10 hcp; Natural [tag preempt]
      - 3x: 7 x, 6-10 hcp; Natural [tag preempt]
include: [natural]
