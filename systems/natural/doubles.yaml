# yaml-language-server: $schema=../sheet.schema.json
# Penalty doubles, later takeout doubles, and the answers to both.
define:
  slam_beaten: >-
    aces >= 2 if strain == NT
    else has(ace, strain) and (level == 7 or top_honours(strain) >= 2 and length(strain) >= 3)

sections:
  - title: Answering a takeout double
    after: [takeout, takeout (XX)]
    rules:
      - call: P
        when: >-
          not redoubled and strain != NT
          and (trump_stack or last_bid >= 4H and longest_length <= 5 or best_defended)
        says: Plays for a penalty
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          partner.named(x) and fit(x) >= 7
          and all(score_if(call) >= score_if(cheapest(s)) for s in suits if not theirs(s) and length(s) >= 4)
        says: Preference for {x}
      - call: cheapest x
        for: {x: [H, S, D, C]}
        when: best_unbid(x)
        says: The longest suit, as asked

  - title: Penalty doubles
    if: they.acted and not ours and not (rho.artificial and rho.last == last_bid)
    defer: true
    rules:
      - call: X
        when: >-
          strain != NT and level <= 5 and (partner.acted or last_bid >= game(strain))
          and length(strain) >= (1 + (not we.acted) if last_bid >= game(strain) else 3 if level >= 3 else 4)
          and worth_doubling
        says: Penalty
        tags: [penalty]
      - call: X
        when: >-
          strain == NT and level <= 3 and we.acted and hcp + partner.hcp.low >= 20 and longest_length <= 6
          and worth_doubling
        says: Penalty
        tags: [penalty]
      - call: X
        when: level >= 6 and slam_beaten
        says: The slam cannot be made
        tags: [penalty]
      - call: X
        when: balancing and last_bid >= game(strain) and level <= 5 and game_forced
        says: We have most of the points
        tags: [penalty]

  - title: Doubling when partner has been silent
    if: >-
      me.acted and not partner.acted and not me.said(preempt)
      and not ours and strain != NT and last_bid <= (4D if balancing else 3S)
    defer: true
    rules:
      - call: X
        when: >-
          hcp >= max(me.hcp.low + 2, 12 + level + 2 * (not balancing))
          and longest_length <= 5 + (hcp >= 19) and length(strain) <= 2 + (hcp >= 19)
          and all(length(s) >= 3 - (hcp >= 18) for s in suits if not theirs(s))
        says: Takeout, with extra values
        tags: [takeout]

  - title: Partner has doubled for a penalty
    after: penalty
    rules:
      - call: P
        says: Accepts the double
