# Part 3 of the manual is principles, which `natural` carries out. These are the points where it is
# more particular, and hands that show the principles at work.
sections:
  - title: Delayed support for opener's major
    after: one_suit:M new_suit:m bid:m
    rules:
      - call: cheapest M
        when: length(M) == 3 and game_chance(M) and not slam_sure(m)
        says: Three {M}, offering a better contract
        forcing: round if call.level == 3
        agrees: M

  - title: Responder repeats a five-card major over 1NT
    after: one_suit new_suit:1M notrump_rebid:1NT
    rules:
      - call: 2M
        when: length(M) >= 5 and not balanced and not game_chance(M) and not game_chance(NT) and (M == H or hearts < 4)
        says: Five or more {M}, to play
        tags: [signoff]

examples:
  # A stopper in a minor, to hear more.
  - {hand: AKT96.765.Q3.A42, auction: 1D P 1S P 2D P, call: 3C}
  # Second suits: a reverse, or a jump when the suit is cheap.
  - {hand: AQ96.AK765.3.942, auction: 1D P 1H P 2D P, call: 2S}
  - {hand: AK765.AQ96.3.942, auction: 1D P 1S P 2D P, call: 3H}
  # The fourth suit, and the three-card support that it finds.
  - {hand: AKT9.K7.QJ32.Q42, auction: 1H P 1S P 2C P, call: 3NT}
  - {hand: AKT96.K7.932.A42, auction: 1H P 1S P 2C P, call: 2D}
  # Preference, unless the second suit is two cards longer.
  - {hand: KJ962.76.Q43.942, auction: 1H P 1S P 2C P, call: 2H}
  - {hand: KJ962.7.Q432.942, auction: 1H P 1S P 2C P, call: P}
  - {hand: KJ9762.7.J432.92, auction: 1H P 1S P 2C P, call: 2S}
  # Adding up after a raise.
  - {hand: KJ96.76.Q432.942, auction: 1D P 1S P 2S P, call: P}
  - {hand: KJ962.76.AQ3.942, auction: 1D P 1S P 2S P, call: 3S}
  - {hand: KJ962.76.AQ3.K42, auction: 1D P 1S P 2S P, call: 4S}
  - {hand: K96.K76.32.AQJ42, auction: 1H P 2C P 3C P, call: 3H}
  # Chapter 3-4: Blackwood, but a control bid with a void.
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P, call: 4NT}
  - {hand: AKJ963..AQT7.KQ2, auction: 1S P 3S P, call: 4D}
  # Chapter 2-5: a penalty double.
  - {hand: A2.KJ97.AK32.432, auction: 1S 3H, call: X}
