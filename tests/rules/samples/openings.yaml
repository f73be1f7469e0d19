sections:
  - after: ""
    rules:
      - call: 1NT
        when: 15-17 hcp, balanced
      - call: 1C
        when: 12+ hcp
  - after: 1C 1x
    rules:
      - call: 1NT
        when: balanced and hcp <= 17
