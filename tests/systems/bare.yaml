# yaml-language-server: $schema=../../systems/sheet.schema.json
# Openings and entries alone, without `natural`: the least on which a convention can hang.
sections:
  - after: ""
    when: 12 <= hcp <= 21
    rules:
      - {call: 1M, for: {M: [S, H]}, when: length(M) >= 5 and longest(M)}
      - {call: 1D, when: diamonds > clubs}
      - {call: 1C}
  - after: (1x)
    rules:
      - {call: cheapest y, for: {y: [S, H, D, C]}, when: y != x and hcp >= 10 and length(y) >= 5}
      - {call: X, when: hcp >= 12 and length(x) <= 2}
