# yaml-language-server: $schema=../sheet.schema.json
# In the last seat 1NT shows 10-14, so a strong notrump starts with a double.
include: [standard/terms]

sections:
  - title: Protecting with a strong notrump
    after: (1x) P
    rules:
      - call: X
        when: balanced, 15 hcp, not any(overcall_suit(M) for M in majors)
        says: Takeout, and perhaps light
        tags: [takeout, takeout_double, light]

examples:
  - {hand: KJ8.Q96.AQ73.K74, auction: 1D P P, call: X}
  - {hand: KJ8.Q96.AQ73.J74, auction: 1D P P, call: 1NT}
