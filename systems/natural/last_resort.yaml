# yaml-language-server: $schema=../sheet.schema.json
# When a pass is impossible or would throw the deal away, the least bad call.
define:
  # A minor does not go past a playable 3NT.
  spares_3nt(x): x in majors or cheapest(x) < 3NT or not their_suits_guarded
  shown_not_bid(x): me.artificial and not me.named(x) and me.length(x).min >= 5
  biddable_again(x): me.times(x) <= 1 and length(x) >= (5 if me.named(x) else 4)

sections:
  # Partner has passed, and has left the decision to me.
  - title: They may not play undoubled
    if: balancing and not ours and not doubled and not redoubled and last_bid >= 3NT and deal_is_ours
    choose_by: score_if(call) - for_height(call)
    rules:
      - call: X
        says: We have most of the points
        tags: [penalty]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: our_fit(x) or self_sufficient(x)
        says: Competes in {x}
        agrees: x

  - title: A bid must be found
    if: forced or stranded
    rules:
      - call: P
        when: partner.last == XX and length(strain) + partner.length(strain).min >= 7
        says: Content to play redoubled
      - call: cheapest trump
        when: call.level <= 5 or ours
        says: Returns to {trump}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: game x
        when: we.named(x), has_fit(x), spares_3nt(x) or last_bid >= 3NT
        says: Our fit in {x}
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: game x
        when: not theirs(x), longest(x), 6+ x or shown_not_bid(x), spares_3nt(x)
        says: Length in {x}
      - call: cheapest NT
        up_to: 3NT
        when: all_suits_guarded, shortest_length >= 1, forced or balanced or 2+ length(strain)
        says: Stoppers, and nothing else to show
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        up_to: 3S
        when: not theirs(x), biddable_again(x)
        says: Length in {x}
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: partner.named(x), fit(x) >= 7
        says: The best support that there is
      - call: cheapest NT
        up_to: 3NT
        when: their_suits_guarded
        says: Nothing better to say
      - call: X
        when: game_forced
        says: Nothing better to say
        tags: [penalty]
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: not theirs(x), all(likely_fit(x) >= likely_fit(s) for s in suits if not theirs(s))
        says: Probably our longest suit
      - call: cheapest NT
        says: Nothing better to say
