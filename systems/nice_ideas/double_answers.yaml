# yaml-language-server: $schema=../sheet.schema.json
# Chapters 2-2 and 2-3: answering partner's takeout double or cue-bid.
define:
  # Once they have bid again, an answer is optional: 4 points up to the two level, and more above it.
  worth_a_free_bid(y): length(y) >= 4 and points >= (4 if call.level <= 2 else 2 + 2 * call.level)

  # Their suit is our longest, or they have preempted and we have no major.
  no_suit_to_bid: >-
    all(length(s) < length(strain) for s in suits if s != strain) or level >= 3 and not unbid_major

sections:
  - title: Answering the takeout double
    after: takeout_double (any)
    if: not in_game and level <= 4
    rules:
      # Ruling: "no reasonable bid" means long, strong trumps. Over the one level, length is enough.
      - call: P
        when: >-
          rho.last == P and 4+ length(strain)
          and (5+ length(strain) and 3+ honours(strain) or level >= 2 and no_suit_to_bid)
        says: Plays for a penalty
      - call: game M
        for: {M: [S, H]}
        when: not they.named(M) and 5+ M and longest(M) and 11+ points
        says: The values for game, with four or more {call.strain}
        agrees: M
      - call: any NT
        up_to: 3NT
        when: >-
          stopped_and_balanced
          and (7 <= hcp <= 10 and not unbid_major if call == 1NT
               else 11 <= hcp <= 12 if call == 2NT
               else hcp >= 13 if level <= 2 else hcp >= 9 and not unbid_major)
        says: Balanced with a stopper, {hcp} high-card points
        tags: [notrump_answer]
      - call: cheapest cue_suit
        up_to: 3S
        when: 11+ hcp or 11+ points and 9+ hcp and length(cue_suit) <= 3
        says: A cue-bid, {points} points with distribution
        tags: [cue_advance]
        artificial: true
        forcing: round
      - call: X
        when: >-
          free_bid and level <= 2 and they.times(strain) == 1
          and length(strain) >= 4 and points >= 8 and hcp >= 7
        says: Four or more cards in the suit that they have just bid
        tags: [penalty]
      - call: jump y
        for: {y: suits}
        up_to: 3S
        when: best_suit(y) and 4+ y and 8+ points and 5+ hcp
        says: The best suit, {y}, inviting game
        tags: [invitation, jump_answer]
      - call: game y
        for: {y: majors}
        when: >-
          level == 3 and length(y) >= 4 and points >= 8 and hcp >= 5
          and (call.jump == 1 and best_suit(y) and game_values(y) or not they.named(y) and points >= 11)
        says: The values for game, with four or more {call.strain}
        agrees: y
      # Ruling: over a preempt there is no room for the cue-bid.
      - call: game y
        for: {y: minors}
        when: level >= 3 and call.jump == 1 and best_suit(y) and 5+ y and 14+ points
        says: The values for game, with four or more {call.strain}
        agrees: y
      - call: cheapest y
        for: {y: suits}
        when: call < game(y) and best_suit(y) and (not free_bid or worth_a_free_bid(y))
        says: The best suit, {y}
        tags: [weak_answer]
      - call: cheapest y
        for: {y: suits}
        when: call >= game(y) and best_suit(y) and (not free_bid or worth_a_free_bid(y) and call == game(y))
        says: The best suit, {y}

  - title: Answering the cue-bid overcall
    after: cue_overcall (P|X)
    rules:
      - call: cheapest NT
        up_to: 3NT
        when: stopped_and_balanced and not unbid_major
        says: Balanced, with a stopper
      - call: cheapest y
        for: {y: suits}
        when: best_suit(y)
        says: The best suit, {y}

examples:
  - {hand: 6.T64.K9764.JT72, auction: 1S X P, call: 2D}
  - {hand: 8642.T642.K97.72, auction: 1D X P, call: 1H}
  - {hand: 8642.T642.J97.72, auction: 1D X 2D, call: P}
  - {hand: KQ64.T64.K976.72, auction: 1H X P, call: 2S}
  - {hand: Q64.KT6.K976.J72, auction: 1H X P, call: 1NT}
  - {hand: AQ642.T6.KJ76.72, auction: 1H X P, call: 4S}
  - {hand: AQ64.T62.KJ76.K2, auction: 1H X P, call: 2H}
  - {hand: AK5.AT43.95.J754, auction: 3S X P, call: 4H}
  - {hand: K8762.T93.96.Q73, auction: 2S X P, call: P}
  - {hand: 5432.KJ.KJ4.9654, auction: 1D X 3D, call: 3S}
