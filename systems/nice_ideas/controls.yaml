# yaml-language-server: $schema=../sheet.schema.json
# Chapter 3-4: control bids, where the manual is more particular than the convention.
name: Slam bidding
define:
  side_suits: "[s for s in suits if s != trump]"
  first_round_held(x): first_round_control(x) or partner.first_round_control(x)
  first_rounds_held: >-
    sum(first_round_held(s) for s in side_suits) + (has(ace, trump) or partner.has(ace, trump))
  no_suit_open: all(second_round_control(s) or partner.second_round_control(s) for s in side_suits)
  grand_in_view: grand_values(trump) and (trump in majors or first_rounds_held == 4 and 3+ kings)

  # Blackwood is left to the player who began, and in a major, where there is room for any answer.
  keeps_to_controls: not me.said(control) or trump in minors

sections:
  # Opposite the raise of a response a slam needs 18 points. Opposite a weaker one it is in sight with 22.
  - title: A new suit after the raise of a major
    after:
      - one_suit:M (any) single_raise:2M (P|X)
      - opener_raise:2M (P|X)
      - overcall_raise:2M (P|X)
    rules:
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: first_round_control(z) and points(M) >= (18 if partner.opened else 22)
        says: First-round control of {z}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: game

  - title: A jump in a new suit after the raise of a major
    after: [single_raise:2M (P|X), opener_raise:2M (P|X)]
    reads_only: true
    rules:
      - call: jump z
        for: {z: suits}
        when: first_round_control(z) and 18+ points(M)
        says: First-round control of {z}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: game

  - title: Answering a control bid
    after: control (P|X)
    if: trump and trump != NT and not we.said(blackwood_aces) and not partner.said(notrump)
    priority: 1
    rules:
      - call: cheapest z
        for: {z: cheapest_first(side_suits)}
        up_to: 5 trump
        when: >-
          first_round_control(z) and not me.first_round_control(z)
          and (not me.said(control) or call < game(trump))
        says: First-round control of {z}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: round
      - call: 6 trump
        when: first_rounds_held >= 3 and no_suit_open and slam_values(trump) and not grand_in_view
        says: Every suit is controlled
        tags: [signoff]
        agrees: trump
      # At the five level there is no room left. It is enough to control the suits that partner has skipped.
      - call: 6 trump
        when: >-
          last_bid > game(trump) and first_rounds_held >= 3 and not grand_in_view
          and all(second_round_control(s) or not partner.denies(first_round_control(s)) for s in side_suits)
        says: Three first-round controls between us
        tags: [signoff]
        agrees: trump
      - call: cheapest trump
        when: keeps_to_controls and first_rounds_held < 3 and at_least(trump) <= grand_total(trump)
        says: No further ace or void to show

  - title: Control bids have ended at the five level
    if: >-
      we.said(control) and not we.said(blackwood_aces) and ours and level == 5 and strain == trump
      and partner.last == last_bid and not we.said(signoff)
    priority: 1
    rules:
      - call: P
        when: first_rounds_held < 3
        says: Goes no further
      - call: 6 trump
        when: >-
          no_suit_open and not grand_in_view
          and (first_rounds_held == 4 or trump in majors or slam_values(trump))
        says: Every suit is controlled
        tags: [signoff]
        agrees: trump

examples:
  # Blackwood, but a control bid with a void.
  - {hand: AKQ963.K2.KQ2.A2, auction: 1S P 3S P, call: 4NT}
  - {hand: AKJ963..AQT7.KQ2, auction: 1S P 3S P, call: 4D}
  # A new suit after a single raise, and the answers.
  - {hand: A4.AKJ73.KQJ5.K2, auction: 1H P 2H P, call: 2S}
  - {hand: 763.Q984.A72.J53, auction: 1H P 2H P 3C P, call: 3D}
  - {hand: 763.Q984.K72.Q53, auction: 1H P 2H P 3C P, call: 3H}
  # A control is answered by the cheapest control.
  - {hand: 2.AKJ43.Q72.KQ43, auction: 1H P 2C P 4C P 4D P, call: 4H}
  # The ace of trumps makes the third first-round control.
  - {hand: 73.K4.AQ83.AQ962, auction: 1H P 2C P 4C P 4D P 4S P, call: 6C}
  - {hand: Q3.K4.AQ83.K9652, auction: 1H P 2C P 4C P 4D P 4S P, call: 5C}
  - {hand: A4.KQJ82.K3.KQ73, auction: 1H P 2C P 4C P 4D P 4S P 5C P, call: P}
