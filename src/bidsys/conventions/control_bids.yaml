format: 1
name: Control bids
game: bridge
kind: convention
says: With trumps agreed and a slam in sight, a new suit shows an ace or a void there, cheapest first.

define:
  first_round(x): first_round_control(x) or partner.first_round_control(x)
  second_round(x): second_round_control(x) or partner.second_round_control(x)
  side_suits: "[s for s in suits if s != trump]"

  # Below 3NT a new suit after a minor-suit raise is natural, and so is partner's major at game.
  unmistakable: >-
    (call > 3NT or trump in majors and call.level == 3 and call.strain > trump or we.said(control))
    and not (call == game(call.strain) and call.strain in majors and we.named(call.strain) and not we.said(control))

  # Five of the trump suit must still be available.
  room: call.level < 5 or call.level == 5 and call.strain < trump

  slam_in_sight: >-
    at_most(trump) >= slam_total(trump) and assured(trump) >= slam_total(trump) - (call < game(trump))
    and hcp + partner_mean(NT) >= 26

sections:
  - title: Bidding the slam after control bids
    if: we.said(control) and trump and level <= 5 and not we.said(signoff) and not we.said(blackwood)
    when: all(second_round(s) for s in side_suits)
    rules:
      - call: 7 trump
        when: >-
          all(first_round(s) for s in side_suits) and has(ace, trump) and has(king, trump)
          and kings >= 3 and assured(trump) >= grand_total(trump)
        says: We hold every first-round control
        tags: [signoff]
      - call: 6 trump
        when: assured(trump) >= slam_total(trump) and sum(first_round(s) for s in side_suits) >= 2
        says: Every suit is controlled
        tags: [signoff]

  - title: Control bids
    if: trump and trump != NT and ours and not we.said(signoff) and not we.said(blackwood)
    rules:
      - call: cheapest x
        for: {x: cheapest_first(side_suits)}
        when: >-
          unmistakable and room and not me.first_round_control(x) and first_round_control(x)
          and (slam_in_sight or partner.just(control) and not partner.said(notrump))
        says: First-round control of {x}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: round
      - call: cheapest x
        for: {x: cheapest_first(side_suits)}
        when: >-
          partner.just(control) and room and partner.first_round_control(x) and not me.second_round_control(x)
          and second_round_control(x) and assured(trump) >= slam_total(trump)
        says: Second-round control of {x}
        tags: [control]
        artificial: true
        forcing: round
      - call: cheapest trump
        when: partner.just(control)
        says: Nothing more to show

examples:
  - {hand: AKJ963..AQT7.KQ2, auction: 1S P 3S P, call: 4D}
  - {hand: Q874.A953.K43.J6, auction: 1S P 3S P 4D P, call: 4H}
  - {hand: AKJ742.KQ5.83.A4, auction: 1S P 3S P 4C X P P, call: 4S}
