# yaml-language-server: $schema=../sheet.schema.json
# A pass would be plainly wrong. These sections also use calls that the system defines: none has `defer`.
define:
  selling_out: balancing and not ours
  plainly_better(c): gain_by(c) >= stretch_margin + for_height(c)
  plainly_better_if_doubled(c): score_if_punished(c) - score_if(P) >= stretch_margin

  # A suit that can be trumps without much help.
  own_trumps(x): not theirs(x) and (6+ x or 5+ x and 5+ second_length)
  freak: 7+ longest_length or 5+ second_length

sections:
  - title: Not selling out with the values for game
    if: >-
      partner.acted and not in_game and not well_placed and not game_forced and not (doubled and not ours)
      and me.hcp.max + partner.hcp.low >= 25
    when: >-
      hcp + partner.hcp.low >= game_total(NT) or selling_out and expected(NT) >= game_total(NT) + 1,
      not part_score
    choose_by: score_if(call)
    rules:
      - call: any x
        for: {x: [S, H, D, C]}
        when: >-
          call == game(x) or call.jump == 0 and call > game(x), not theirs(x),
          fit(x) >= 7 or 5+ x and longest(x) and partner.length(x).mean >= 2.5,
          call.level <= 4 or not balanced or fit(x) >= 9, gain_by(call) > 0
        says: To play, in the best fit that we have
        agrees: x
      - call: 3NT
        when: their_suits_guarded or ours, notrump_hand, gain_by(call) > 0
        says: To play
      # Responder's first double of a low overcall is the system's to define.
      - call: X
        when: >-
          me.acted or level >= 3 or not partner.opened or partner.first_bid > 1S,
          takeout_position or 1+ length(strain) and gain_by(X) > 0
        says: We have most of the points

  # Only a player who has already bid or doubled stretches here, or a first bid would show no strength.
  - title: Too good for a partscore
    if: me.acted and ours and not in_game and partner.last == last_bid and not doubled and not redoubled
    choose_by: score_if(call)
    rules:
      - call: game x
        for: {x: [S, H, D, C]}
        when: has_fit(x) or own_trumps(x), within(4, x, game_total(x)), plainly_better(call)
        says: To play, in the best fit that we have
        agrees: x
      - call: 3NT
        when: their_suits_guarded, semi_balanced, within(2, NT, game_total(NT)), plainly_better(call)
        says: To play
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: >-
          x != strain, own_trumps(x) or not theirs(x) and 5+ x and length(strain) <= 1, fit(strain) < 8,
          plainly_better(call)
        says: Long {x}, and no wish to play where we are

  - title: Too much shape to defend
    if: not ours and level >= 3 and not well_placed and not deal_is_ours
    for: {x: [S, H, D, C]}
    when: 4 <= call.level <= 5, plainly_better_if_doubled(call)
    choose_by: score_if(call)
    rules:
      - call: cheapest x
        when: our_fit(x), fit(x) >= 9
        says: Competes in {x}
        agrees: x
      - call: cheapest x
        when: >-
          own_trumps(x), longest(x), playing_tricks >= call.level + 1, not me.named(x) or freak,
          me.acted or hcp >= (10 if level == 3 else 8)
        says: Long {x}, with the tricks for this level
