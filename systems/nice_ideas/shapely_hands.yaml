# yaml-language-server: $schema=../sheet.schema.json
# Chapter 3-1: a hand with a void, or with ten cards in two suits, does not leave partner in notrump.
define:
  untold_length(x): not theirs(x) and length(x) > me.length(x).min and me.times(x) <= 2

sections:
  - title: Too shapely to bid 3NT
    if: game_forced and ours and 3C <= last_bid <= 3S and trump not in majors
    for: {z: [H, C, D]}
    when: not major_fit and (shortest_length == 0 or longest_length + second_length >= 11)
    rules:
      - call: 4z
        when: >-
          call.jump == 0 and not partner.named(z) and (z in minors or unbid(z))
          and 5+ z and 5+ second_length and untold_length(z)
        says: Five or more {z}

  - title: Taking out 3NT
    after: ... 3NT (P|X)
    if: me.acted and not partner.artificial and not me.said(preempt) and not partner.said(signoff)
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: >-
          has_fit(M) and length(M) + partner.length(M).max >= 8
          and (me.length(M).low + partner.length(M).low < 8 or M == trump)
        says: Prefers game in {M}
        agrees: M
      - call: 4M
        for: {M: [H, S]}
        when: >-
          not notrump_hand and untold_length(M) and longest(M)
          and (6+ M or 5-5 in majors and me.named(S) and me.named(H))
        says: Prefers game in {M}
        agrees: M
      - call: 4m
        for: {m: [C, D]}
        when: >-
          not notrump_hand and untold_length(m) and not partner.named(m)
          and (5+ m or shape 5440 and 4 m and not me.named(m))
        says: Long {m}, in a hand that is unfit for notrump
        tags: [notrump_taken_out]
        forcing: round
      - call: 4M
        for: {M: [H, S]}
        when: not notrump_hand and untold_length(M) and 5+ M and 5+ second_length
        says: Prefers game in {M}
        agrees: M

  - title: Choosing a game for a shapely partner
    after: notrump_taken_out:m (P|X)
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: partner.named(M) and has_fit(M)
        says: Prefers game in {M}
        agrees: M
      - call: 5m
        when: has_fit(m)
        says: To play
        agrees: m
      - call: 4M
        for: {M: [S, H]}
        when: partner.named(M) and fit(M) >= 7
        says: Prefers game in {M}
        agrees: M
      - call: 4NT
        says: To play
        tags: [signoff]

  - title: Seven cards are not played in 4NT
    after: notrump_taken_out:m (P|X) 4NT (P|X)
    rules:
      - call: 5m
        when: 7+ m and (shortest_length == 0 or 4+ second_length)
        says: To play
        tags: [signoff]

examples:
  - {hand: 6.Q4.K83.AQJ9752, auction: 1C P 3NT P, call: 4C}
  - {hand: KQJ973.AJ85.Q72.-, auction: 1S P 2C P 2H P 3NT P, call: 4S}
  - {hand: AQ973.4.KQJ85.72, auction: 1S P 2C P 2D P 3NT P, call: 4D}
  - {hand: AQ973.J4.KQJ8.72, auction: 1S P 2C P 2D P 3NT P, call: P}
  - {hand: K4.AQ3.T72.AQ863, auction: 1S P 2C P 2D P 3NT P 4D P, call: 5D}
