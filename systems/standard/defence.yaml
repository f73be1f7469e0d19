# yaml-language-server: $schema=../sheet.schema.json
# Our first action over their preempts, notrump openings and strong 2♣.
include: [terms.yaml]

define:
  # Each level costs a point or so. The last to speak may borrow from partner.
  entry: level + (9 if balancing else 11)

  entry_for(c): entry + c.level - level - (1 if length(their_suit) <= 1 else 0)

  running_minor: any(length(m) >= 6 and top_honours(m) >= 2 for m in minors) and playing_tricks >= 7.5

  # When five cards are enough for an overcall: of a preempt, and of 1NT.
  fit_to_show(M): >-
    6+ M or call.level == 2 and (fair_suit(M) or not takeout_shape) or good_suit(M) and 5+ second_length
    or fair_suit(M) and (call.level == 3 or they.bids >= 2) and (good_suit(M) or not takeout_shape)
  five_will_do(y): >-
    call.level == 2 and not balanced and hcp >= (8 if balancing else 10)
    and (good_suit(y) or not vulnerable) and (y in majors or good_suit(y) and (balancing or 13+ hcp))

sections:
  - title: Over a preempt
    after:
      - (2C..5D:x showing natural)
      - (2C..5D:x showing natural) P
      - (2C..4D:x showing not strong) P (3C..5D)
      - (2C..3S:x showing natural) P (3x|4x) P
      - (1x) P (4C..5D)
    if: strain != NT and not rho.artificial
    rules:
      - call: 2NT
        when: >-
          semi_balanced and (longest_length <= 5 or hcp >= 17) and spades <= 5 and hearts <= 5
          and (14-18 hcp if balancing else 15-18 hcp) and not (takeout_shape and unbid_major)
          and their_suits_guarded
        says: Fairly balanced, {hcp} HCP, with their suit stopped
        tags: [notrump]
      - call: 4M
        for: {M: [S, H]}
        when: >-
          not theirs(M) and call.jump >= 1 and strong_suit(M)
          and playing_tricks >= 7 + max(call.jump, they.bids) / 2
          and 13-19 hcp and (playing_tricks < 10 or level > 3)
        says: Strong, with long {M}
      - call: 3M
        for: {M: [S, H]}
        when: not theirs(M) and call.jump == 1 and strong_suit(M) and 16-18 hcp
        says: Strong, with long {M}
        tags: [strong_jump]
      - call: 3NT
        when: >-
          their_suits_guarded, 16-22 hcp, spades <= 5, hearts <= 5, spades + hearts <= 9,
          level == 3 and not (takeout_shape and unbid_major) or 19+ hcp and balanced and not unbid_major
          or running_minor
        says: To play, with their suit stopped
      - call: X
        when: last_bid <= 4D, 19+ hcp or 18 hcp and longest_length <= 5 or 15+ hcp and 10+ playing_tricks
        says: Takeout, or any very strong hand
        tags: [takeout, takeout_double]
      - call: cheapest M
        for: {M: [S, H]}
        up_to: 4S
        when: >-
          overcall_suit(M) and fit_to_show(M) and hcp >= 9
          and (total_points >= entry_for(call) or strong_suit(M) and playing_tricks >= call.level + 4.5)
        says: An overcall, with five or more {M}
        tags: [overcall]
      - call: X
        when: >-
          last_bid <= 4D and takeout_shape and takeout_points >= entry + 0.5 and hcp >= entry - 2
          and (length(their_suit) <= 1 or hcp >= entry)
          and longest_length <= 5
        says: Takeout, or any very strong hand
        tags: [takeout, takeout_double]
      - call: cheapest m
        for: {m: [D, C]}
        up_to: 5D
        when: >-
          overcall_suit(m) and total_points >= entry + (1 if call.level <= 3 else 2)
          and (6+ m and fair_suit(m)
               or good_suit(m) and call.level == 3 and hcp >= entry + 1 and length(their_suit) <= 3)
          and (call.level <= 4 or playing_tricks >= 8)
        says: An overcall, with five or more {m}
        tags: [overcall]
      - call: X
        when: >-
          last_bid <= 4D, length(their_suit) <= 3, all(3+ M for M in majors if not theirs(M)),
          hcp >= entry + (1 if level == 2 and shape 4333 else 2)
        says: Takeout, or any very strong hand
        tags: [takeout, takeout_double]
      - call: 4NT
        when: level == 4, strain in majors, 5-5 in minors, 14+ hcp
        says: Five or more cards in each minor
        tags: [two_suits]
        artificial: true
        forcing: round
      - call: X
        when: last_bid >= 4H, 15+ hcp, 3+ quick_tricks, longest_length <= 6 or playing_tricks < level + 4
        says: Penalty
        tags: [penalty]

  # Such as the Multi. Their suit is not known, so a double only shows strength.
  - title: Over an artificial preempt
    after: (2C..3S showing artificial and not strong)
    rules:
      - call: 2NT
        when: balanced, 16-18 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump]
      - call: X
        when: 19+ hcp or 16+ hcp and longest_length <= 4
        says: A strong hand, with {hcp} HCP
        tags: [takeout]
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: overcall_suit(y) and rho.length(y).min < 4 and fair_suit(y) and total_points >= 10 + call.level
        says: An overcall, with five or more {y}
        tags: [overcall]

  - title: Over a weak notrump
    after: [(1NT showing weak), (1NT showing weak) P]
    rules:
      - call: X
        when: 15+ hcp
        says: Penalty, with {hcp} HCP
        tags: [penalty]

  - title: Over a notrump opening
    after: [(1NT), (1NT) P, (1NT) P (2C..2S)]
    rules:
      - call: X
        when: strain == NT and 15+ hcp and (17+ hcp or longest_length >= 5 or they.hcp.mean < 20)
        says: Penalty, with {hcp} HCP, and usually a long suit if minimum
        tags: [penalty]
      - call: 3y
        for: {y: [S, H, D, C]}
        when: not theirs(y) and call.jump == 1 and preempts(y)
        says: Weak, with seven or more {y}
        tags: [preempt]
      - call: cheapest y
        for: {y: [S, H, D, C]}
        up_to: 3H
        when: >-
          overcall_suit(y) and rho.length(y).min < 5 and 3+ hcp(y)
          and hcp >= 2 * call.level + (3 if balancing else 5) and (length(y) >= 6 or five_will_do(y))
        says: Natural, with five or more {y}
        tags: [overcall]

  - title: Partner has doubled 1NT
    after: (1NT) penalty (P|2C..2S)
    rules:
      - call: X
        when: length(strain) >= 4 and hcp(strain) >= 3 and 6+ hcp
        says: Penalty
        tags: [penalty]
      - call: 2y
        for: {y: [S, H, D, C]}
        when: strain == NT and 6+ y and hcp <= 4
        says: Long {y}, and too weak to defend
        tags: [signoff]

  # But a double of a low artificial response to one of a suit is for takeout of that suit.
  - title: Doubling an artificial bid
    if: >-
      rho.artificial and rho.last == last_bid and strain != NT and not we.acted and they.bids >= 2
      and level >= 2
      and not (they.bids == 2 and (they.first_bid <= 1S and level <= 3 or they.first_bid == 3NT))
    rules:
      - call: X
        when: >-
          length(strain) >= (5 if level <= 3 else 3), 2+ top_honours(strain),
          3+ honours(strain) or 6+ length(strain)
        says: Good {strain}, asking for the lead
        tags: [lead_directing]

  - title: Over a strong opening
    after: [(2C showing strong), (2C showing strong) P (2D), (2NT)]
    rules:
      - call: 3y
        for: {y: [S, H, D]}
        when: call.jump == 1 and preempts(y)
        says: Weak, with seven or more {y}
        tags: [preempt]
      - call: cheapest y
        for: {y: [S, H, D, C]}
        when: >-
          not theirs(y), good_suit(y), preempt_tricks >= call.level + 6,
          6+ y and call.level == 3 and not vulnerable or length(y) >= call.level + 4
        says: Long {y}, to get in their way
        tags: [preempt]
      - call: P
        says: No suit to bid

examples:
  - {hand: 7.A8.KQJ84.AQJ62, auction: 4S, call: 4NT}
  - {hand: KT87.K4.KQ76.KQ2, auction: 2H, call: X}
  - {hand: KJ83.9.AQ73.K874, auction: 2H, call: X}
  - {hand: AQ3.KJ5.AJ32.Q97, auction: 2H, call: 2NT}
  - {hand: AQJ832.9.AQ7.874, auction: 3H, call: 3S}
  - {hand: AQ3.KJ5.AKJ32.97, auction: 3H, call: 3NT}
  - {hand: KQJ832.9.A73.874, auction: 1NT, call: 2S}
