# yaml-language-server: $schema=../sheet.schema.json
# After a raise: game tries and their answers, for whichever player was raised.
name: Rebids and invitations
include: [terms.yaml]

define:
  needs_help(x): >-
    2+ losers(x) and (4+ x or 3 x and not any(4 s and 2+ losers(s) and s < trump for s in suits))
  help_in(x): 2 if losers(x) <= 1 or 5+ hcp(x) else 1 if 1+ top_honours(x) else 0
  worth_a_try(M): >-
    game_chance(M)
    or total_points + partner.hcp.high >= (26 if balanced else 25) and hcp + partner.hcp.high >= 24

sections:
  - title: After a single raise of a major
    after: single_raise:2M (P|X)
    rules:
      - call: jump y
        for: {y: cheapest_first(suits)}
        up_to: 4D
        priority: 1                  # ahead of a blind slam, when a count of aces would not settle it
        when: not we.named(y) or y in minors, first_round_control(y), slam_values(M), not worth_asking(M)
        says: First-round control of {y}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: game
      - call: 4M
        when: 5+ M or 4 M and partner.length(M).low >= 4, game_sure_in(M)
        says: To play
      - call: 3NT
        when: game_sure and semi_balanced and length(M) == 4
        says: Four {M} only, offering a choice of games
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: >-
          not partner.opened, not balanced, not theirs(y), call.level == 2 or y < M, needs_help(y),
          worth_a_try(M)
        says: A game try, asking for help in {y}
        tags: [game_try, invitation]
        artificial: true
        forcing: round
      - call: 3M
        when: worth_a_try(M)
        says: Invites game
        tags: [invitation]
      - call: P
        says: No game

  - title: Answering a game try
    after: game_try:y (P|X)
    rules:
      - call: game trump
        when: raise_points(trump) + help_in(y) >= me.raise_points(trump).mean + 1.5
        says: A maximum, or help in {y}
      - call: cheapest trump
        says: Declines

  - title: Answering an invitation in a major
    after: invitation:3M (P|X)
    if: trump == M
    rules:
      - call: 4M
        when: game_values(M)
        says: Accepts
      - call: P
        says: Declines

  - title: After a raise of a minor
    after: single_raise:m|limit_raise:m (P|X)
    rules:
      - call: 3NT
        when: semi_balanced and their_suits_guarded and game_values(NT)
        says: To play
      - call: 2NT
        when: semi_balanced and their_suits_guarded and 16+ hcp and game_chance(NT)
        says: Invites 3NT
        tags: [invitation]
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        up_to: 3S
        when: >-
          not theirs(y) and length(y) >= 3 and guard(y)
          and total_points + partner.hcp.mean >= (25 if level == 2 else 26)
        says: A stopper in {y}, looking for game
        artificial: true
        forcing: round
      - call: 5m
        when: game_values(m)
        says: To play
      - call: P
        says: No game

examples:
  - {hand: J72.AKQJ2.AKJ6.3, auction: 1C P 1H P 2H P, call: 4D}
  - {hand: Q65.T864.AJ73.76, auction: 1S P 2S P 3D P, call: 4S}
  - {hand: AQJ62.K84.K73.74, auction: 1S P 2S P, call: P}
  - {hand: AQJ62.AK4.Q732.4, auction: 1S P 2S P, call: 3D}
  - {hand: AKJ962.AK4.KJ3.4, auction: 1S P 2S P, call: 4S}
  - {hand: K83.962.AQ54.872, auction: 1S P 2S P 3D P, call: 4S}
  - {hand: AQJ62.AK4.J732.4, auction: 1S P 3S P, call: 4S}
