# yaml-language-server: $schema=../sheet.schema.json
# Chapter 3-2: finding the trump suit after a jump shift or a reverse.
sections:
  # A strong hand that bids two suits has five cards in the first, or it would have bid notrump.
  - title: Three cards support a strong opener's major
    after:
      - one_suit:M (any) new_suit|negative_1nt (any) jump_second_suit|reverse (P|X)
      - one_suit:M (any) new_suit|negative_1nt (any) cheap_second_suit (any) preference (P) 2NT (P|X)
    when: 3+ M and not (strain in majors and 4+ length(strain))
    rules:
      - call: 4M
        when: support_points(M) <= 10 and (game_forced or 7+ support_points(M))
        says: To play
        agrees: M
      - call: 3M
        says: Support for {M}
        agrees: M

  - title: Raising the suit of a jump shift
    after: one_suit (any) new_suit (any) jump_second_suit:2M
    rules:
      - call: 3M
        when: 4+ M
        says: Four or more {M}
        agrees: M

  - title: The jump shift was made on three cards
    after: jump_second_suit:2M (P) 3M (P|X)
    rules:
      - call: 3NT
        when: 3 M
        says: Only three {M}

  - title: The jump shifter shows support
    after: one_suit:x (any) jump_shift:y (any) bid (P|X)
    if: strain != y
    rules:
      - call: 3x
        when: supports(x) or x in majors and 3+ x
        says: Support for {x}
        agrees: x

  # Ruling: a jump shift on four cards was made for the sake of opener's suit, where the hand is played.
  - title: Going back to opener's suit after a jump shift
    after: one_suit:x (any) jump_shift:y (any) bid:y (P|X)
    if: x in majors and y in majors
    priority: 1
    rules:
      - call: cheapest x
        when: 4 y and supports(x) and (call < game(x) or not (may_ask and worth_asking(y)))
        says: Support for {x}
        agrees: x

  - title: A slam in opener's suit after a jump shift
    after: one_suit:x (any) jump_shift:y (any) bid:y (any) 4NT (any) blackwood_aces (P|X)
    priority: 1
    rules:
      - call: 6x
        when: 4 y and supports(x) and aces + partner.aces.min >= 3
        says: To play
        tags: [signoff]
        agrees: x

examples:
  - {hand: AK83.KQ74.Q3.K72, auction: 1H P 2S P 3S P, call: 4H}
  - {hand: T92.KJ87.A97.T86, auction: 1S P 1NT P 3C P, call: 4S}
  - {hand: AQ92.K87.A97.T86, auction: 1H P 1S P 3C P, call: 3H}
  - {hand: 43.642.KJ9.A9752, auction: 1H P 1NT P 2D P 2H P 2NT P, call: 4H}
  - {hand: 2.AT85.KQJ86.AK2, auction: 1D P 2H P 2NT P, call: 3D}
