# yaml-language-server: $schema=../sheet.schema.json
# The single raise, the limit raise and the weak leap to game, opposite a five-card major.
include: [terms.yaml]

sections:
  - title: Raising a major
    after: one_suit:M
    rules:
      - call: 4M
        when: hcp <= 9, not balanced, 5+ M and 6+ dummy_points(M) or 4 M and 13+ dummy_points(M)
        says: Weak in high cards, with long trumps and shape
        tags: [signoff]
        agrees: M
      - call: 3M
        when: >-
          3+ M, 11-12 dummy_points(M) or 10 hcp and 4+ M
          or (passed_hand or hcp <= 8) and 13+ dummy_points(M),
          not (3 M and 4+ spades and M == H and not passed_hand)
        says: A limit raise, with three or more {M}
        tags: [limit_raise, invitation]
        agrees: M
      - call: 2M
        when: 3+ M and 6-10 dummy_points(M)
        says: Three or more {M}, {dummy_points(M)} points in support
        tags: [single_raise]
        agrees: M

examples:
  - {hand: .Q952.KT9.K97432, auction: 1H P, call: 4H}
  - {hand: K83.Q96.Q732.874, auction: 1S P, call: 2S}
  - {hand: K83.A96.KJ32.874, auction: 1S P, call: 3S}
