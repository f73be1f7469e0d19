# yaml-language-server: $schema=../sheet.schema.json
# The 2NT enquiry over the Multi, and what the weak hand does when nothing is asked of it.
sections:
  - title: Answering 2NT after the Multi
    after: multi_ask (P|X)
    priority: 1
    rules:
      - call: 3m
        for: {M: majors, m: C if M == H else D}
        when: 6+ M and (9+ hcp or 8 hcp and 2+ top_honours(M))
        says: A good weak two in {M}
        tags: [multi_answer]
        artificial: true
        agrees: M
        forcing: round
      - call: 3M
        for: {M: majors}
        when: 6+ M
        says: A minimum weak two in {M}
        tags: [multi_answer]
        agrees: M

  - title: They overcall 2NT after the Multi
    after: multi_ask (3C..3H)
    priority: 1
    rules:
      - call: 3M
        for: {M: majors}
        when: 6+ M and not theirs(M)
        says: A weak two in {M}
        tags: [multi_answer]
        agrees: M

  # With a slam in sight, the slam conventions take over.
  - title: Placing the contract after the Multi
    after: multi_answer (P|X)
    when: not (may_ask and worth_asking(trump))
    priority: 1
    rules:
      - call: 6 trump
        when: has_fit(trump) and slam_sure(trump) and 2+ aces
        says: To play
        tags: [signoff]
      - call: 4M
        for: {M: majors}
        when: M != trump and 6+ M and suit_quality(M) >= 9 and length(trump) <= 1
        says: To play, in a suit that needs no support
        tags: [signoff]
        agrees: M
      - call: 3NT
        when: >-
          multi_lack <= 2, all(guard(s) for s in suits if s != trump),
          length(trump) == 0 or length(trump) == 1 and any(6+ m and top_honours(m) == 3 for m in minors)
        says: To play
        tags: [signoff]
      - call: game trump
        when: multi_game(trump) or multi_lack <= 0 or 2+ length(trump) and partner.artificial
        says: To play
        tags: [signoff]
      - call: 3 trump
        says: No game
        tags: [signoff]
      - call: P
        says: No game

  - title: The weak Multi has spoken
    if: me.said(multi) and me.hcp.min <= 11 and not forced and not (partner.artificial and ours)
    when: hcp <= 11
    priority: 1
    rules:
      - call: cheapest M
        for: {M: majors}
        up_to: 3S
        when: 6+ M, not theirs(M), partner.just(multi_choice) and fit(M) >= 9 or ours and me.just(multi)
        says: A weak two in {M}
        tags: [multi_major, preempt]
        agrees: M
      - call: P
        says: Leaves the rest to partner
