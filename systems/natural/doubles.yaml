# yaml-language-server: $schema=../sheet.schema.json
# Takeout doubles after the first round, and the answers to any double. Penalty doubles are in competing.yaml.
define:
  ready_for_any_suit: length(strain) <= 2 and longest_length <= 5 and all(3+ s for s in suits if unbid(s))
  extra_values: hcp >= me.hcp.low + 2 and hcp >= 12 + level + (0 if balancing and not me.said(takeout) else 2)
  most_of_the_points: hcp + partner_mean(NT) >= level + (21 if me.acted else 20)

  no_defence: strain != NT and level <= 3 and length(strain) == 0 and 7+ longest_length
  playable(x): not theirs(x) and (4+ x and unbid(x) or 5+ x or partners(x) and fit(x) >= 7)

sections:
  - title: Answering a takeout double
    after: [takeout, takeout (XX)]
    choose_by: score_if(call)
    rules:
      - call: P
        when: >-
          not redoubled, strain != NT,
          trump_stack or 4+ length(strain) or level >= 3 and 2+ length(strain) or level >= 4
        says: Plays for a penalty
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: playable(x) or best_unbid(x)
        says: The best suit, as asked
      - call: cheapest NT
        up_to: 2NT
        when: their_suits_guarded, semi_balanced, 6+ hcp, not any(unbid(M) and 4+ M for M in majors)
        says: Their suit stopped, and no major to bid

  - title: Doubling when partner has been silent
    if: takeout_position and not partner.acted and (level <= 3 or balancing)
    defer: true
    rules:
      - call: X
        when: >-
          ready_for_any_suit and extra_values or 19+ hcp and longest_length <= (5 if me.said(takeout) else 6),
          level <= 2 or not balanced or not me.said(notrump) and length(strain) <= 2
        says: Takeout, with extra values
        tags: [takeout]

  - title: Doubling to show values
    if: takeout_position and partner.acted
    defer: true
    rules:
      - call: X
        when: >-
          length(strain) <= 3 or 4 length(strain) and hcp(strain) <= 1, longest_length <= 5, not major_fit,
          8+ hcp, most_of_the_points,
          not me.acted or hcp >= me.hcp.low + 2
        says: Takeout, with most of the points on our side
        tags: [takeout]

  - title: Partner has doubled for a penalty
    after: penalty
    choose_by: score_if(call)
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          not theirs(x), strain == NT or length(strain) <= 1, 6+ x or partners(x) and fit(x) >= 9,
          gain_by(call) >= double_margin or 7+ x and (gain_by(call) >= 0 or no_defence)
        says: Pulls the double, with great shape and little defence
      - call: P
        when: not no_defence
        says: Accepts the double
