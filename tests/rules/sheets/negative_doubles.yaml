kind: convention
says: A double of an overcall shows the unbid majors.

sections:
  - title: Negative doubles
    after: 1x (1D..2S:y)
    if: any(unbid(s) for s in majors)
    rules:
      - call: X
        when: all(length(s) >= 4 for s in majors if unbid(s)) and hcp >= 4 + 2 * level
        says: The unbid majors, {hcp} points
        artificial: true
        forcing: round
        then:
          - call: any M
            for:
              M: [s for s in majors if partner.length(s).min >= 4]
            when: length(M) >= 4 and call.jump == (1 if hcp >= 16 else 0)
            agrees: M
          - call: cheapest NT
            when: stopper(y)
          - call: cheapest x
