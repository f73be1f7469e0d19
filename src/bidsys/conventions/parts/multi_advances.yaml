# yaml-language-server: $schema=../sheet.schema.json
# The answers to the two doubles of the defence to the Multi, and the doubler's rebids.
define:
  # The high cards that game would lack, were the doubler a minimum.
  doubler_lack: game_total(NT) - partner.hcp.low - hcp
  not_theirs(x): not theirs(x) and lho.length(x).min < 5 and rho.length(x).min < 5 and x != strain

  # A major of four cards comes before a minor of five.
  advance_length(x): length(x) + 1.5 if x in majors and 4+ x else length(x)
  best_advance(x): >-
    not_theirs(x) and all(advance_length(x) >= advance_length(s) for s in suits if not_theirs(s))

sections:
  - title: Partner has doubled the Multi
    after: multi_double (any)
    if: last_bid <= 4S
    priority: 1
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: not_theirs(M) and 6+ M and doubler_lack <= 3
        says: To play, with six or more {M}
        agrees: M
      - call: X
        when: strain in majors and 4+ length(strain) and doubler_lack <= 4 or level == 4 and doubler_lack <= 3
        says: Penalty
        tags: [penalty]
      - call: 3M
        for: {M: [S, H]}
        when: not_theirs(M) and 5+ M and doubler_lack <= 1
        says: Five or more {M}, and the values for game
        tags: [multi_force]
        forcing: game
      - call: 3NT
        when: doubler_lack <= (1 if 6+ longest_length else 0)
        says: To play
      - call: 2M
        for: {M: [S, H]}
        when: not_theirs(M) and 5+ M and longest(M) and (doubler_lack <= 6 or strain == D)
        says: Five or more {M}, without the values for game
        tags: [multi_advance]
      - call: 2NT
        when: doubler_lack <= 2 and notrump_hand
        says: Invites 3NT
        tags: [invitation]
      - call: P
        when: strain == D and not redoubled and 5+ diamonds
        says: Long diamonds
      - call: 3m
        for: {m: [D, C]}
        when: 6+ m and (doubler_lack <= 6 or last_bid == 2D) or 5+ m and doubler_lack <= 4
        says: Five or more {m}, without the values for game
        tags: [multi_advance]
      - call: cheapest x
        for: {x: [H, S, C]}
        when: last_bid == 2D and best_advance(x)
        says: A forced choice of suit, perhaps with no points
        tags: [multi_advance]
      - call: P
        says: Nothing to say

  - title: The doubler of the Multi hears a forcing major
    after: multi_double (any) multi_force:M (P|X)
    when: hcp <= 15
    priority: 1
    rules:
      - call: 4M
        when: 3+ M
        says: A minimum, with three or more {M}
        agrees: M
      - call: 3NT
        says: A minimum, without three {M}

  - title: The doubler of the Multi speaks again
    after: multi_double (any) multi_advance|P (any)
    if: last_bid <= 3S
    priority: 1
    rules:
      - call: P
        when: hcp <= 15
        says: The balanced minimum
      - call: 4M
        for: {M: [S, H]}
        when: >-
          partner.named(M) and has_fit(M) and expected(M) >= game_total(M) - 1 and not slam_values(M)
          or not_theirs(M) and solid_enough(M) and playing_tricks >= 9
        says: Very strong, to play
        agrees: M
      - call: 3M
        for: {M: [S, H]}
        when: partner.named(M) and has_fit(M) and not slam_values(M)
        says: Very strong, with support for {M}
        tags: [invitation]
        agrees: M
      - call: cheapest M
        for: {M: [S, H]}
        when: not_theirs(M) and 5+ M and not balanced
        says: Very strong, with five or more {M}
        forcing: round if partner.acted
      - call: 2NT
        when: semi_balanced and expected(NT) < game_total(NT) and (ours or stopper(strain))
        says: Fairly balanced, {hcp} HCP
        tags: [notrump]
      - call: 3NT
        when: notrump_hand and (ours or stopper(strain)) and expected(NT) >= game_total(NT) - 1
        says: Very strong, to play
      - call: X
        when: strain in majors and length(strain) <= 3 and longest_length <= 5
        says: Very strong, for takeout of {strain}
        tags: [multi_takeout, takeout]
      - call: cheapest m
        for: {m: [D, C]}
        when: 5+ m and not theirs(m)
        says: Very strong, with five or more {m}
        forcing: round if partner.acted

  - title: Partner has doubled their major for takeout
    after: ["... (bid:M) multi_takeout (any)", "... (bid:M) P (P) multi_takeout (any)"]
    if: last_bid <= 3S
    priority: 1
    rules:
      - call: P
        when: strain == M and rho.last == P and 4+ M and suit_quality(M) >= (7 if level == 2 else 6)
        says: Long, strong trumps, playing for a penalty
      - call: X
        when: strain != M and strain in majors and 4+ length(strain) and doubler_lack <= 5
        says: Penalty
        tags: [penalty]
      - call: 4y
        for: {y: majors}
        when: not_theirs(y), 4+ y and y != M or 6+ y, doubler_lack <= (6 if 6+ y else 3 if 5 y else 1)
        says: To play
        agrees: y
      - call: 3NT
        when: doubler_lack <= 1 and stopper(strain) and their_suits_guarded
        says: To play, with their suit stopped
      - call: 5m
        for: {m: [D, C]}
        when: 5+ m and doubler_lack <= -1
        says: To play
        agrees: m
      - call: cheapest strain
        up_to: 3S
        when: strain in majors and doubler_lack <= 0
        says: The values for game, asking for a stopper
        tags: [multi_cue]
        artificial: true
        forcing: game
      - call: jump S
        up_to: 3S
        when: not_theirs(S) and 4+ spades and doubler_lack <= 4
        says: Four or more spades, inviting game
        tags: [invitation]
      - call: 2NT
        when: doubler_lack <= 3 and stopper(strain) and not any(4+ y for y in majors if not_theirs(y))
        says: Their suit stopped, inviting game
        tags: [invitation]
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: y != M and best_advance(y) and (doubled or redoubled)
        says: A forced choice of suit, perhaps with no points
        tags: [forced_advance]
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 3S
        when: y != M and best_advance(y) and 4+ y and doubler_lack <= length(y)
        says: Four or more {y}, and enough to compete
        tags: [free_advance]
      - call: P
        says: Nothing to say

  - title: Answering the cue-bid against the Multi
    after: multi_cue:M (P|X)
    priority: 1
    rules:
      - call: 3NT
        when: stopper(M)
        says: To play, with their suit stopped
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: best_advance(y)
        says: No stopper, and length in {y}
