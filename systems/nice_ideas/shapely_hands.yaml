# yaml-language-server: $schema=../sheet.schema.json
# Chapter 3-1: a hand with a void, or with ten cards in two suits, does not leave partner in notrump.
name: Later rounds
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
      # Chapter 3-3: four of a minor leads to five, so a single long suit needs the points to be repeated.
      - call: 4m
        for: {m: [C, D]}
        when: >-
          not notrump_hand and untold_length(m) and not partner.named(m) and 5+ m
          and (me.times(m) == 0 or me.times(m) == 1 and (5+ second_length or game_counted(m)))
        says: Long {m}, in a hand that is unfit for notrump
        tags: [notrump_taken_out]
        forcing: round
      - call: 4M
        for: {M: [H, S]}
        when: not notrump_hand and untold_length(M) and 5+ M and 5+ second_length and gain_by(call) >= 0
        says: Prefers game in {M}
        agrees: M

  - title: Choosing a game for a shapely partner
    after: notrump_taken_out:m (P|X)
    rules:
      - call: 6m
        when: has_fit(m) and 1+ top_honours(m) and 2+ aces and chance(m, 12) >= 0.55
        says: To play
        tags: [signoff]
        agrees: m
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
      - call: 5m
        when: fit(m) >= 7 or score_if(call) >= score_if(4NT)
        says: To play
        agrees: m
      - call: 4NT
        says: To play
        tags: [signoff]

  - title: Choosing between partner's majors
    after: ... 3NT (P|X) 4H (P|X)
    if: partner.introduced(S) and partner.introduced(H) and partner.times(H) == 2
    rules:
      - call: 4S
        when: spades > hearts
        says: Preference for {call.strain}
        agrees: S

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
  - {hand: Q76.T.AK63.KJ843, auction: 1S P 2C P 2H P 3NT P 4H P, call: 4S}
  - {hand: KT5.A932.K74.A95, auction: 1D P 1H P 1S P 3NT P 4D P, call: 6D}
  - {hand: 9.QT.AKT9743.QJ3, auction: 1D P 2C P 3D P 3NT P, call: P}
