sections:
  - after: ""
    rules:
      - call: 3NT
        when: (solid(C) or solid(D)) and tens >= 2
