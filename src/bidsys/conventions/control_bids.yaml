# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Control bids
game: bridge
kind: convention
says: With trumps agreed and a slam in sight, a new suit shows an ace or a void there, cheapest first.

define:
  first_round(x): first_round_control(x) or partner.first_round_control(x)
  second_round(x): second_round_control(x) or partner.second_round_control(x)
  undecided: not we.said(signoff) and not we.said(blackwood) and not partner.just(slam_invitation)
  side_suits: "[s for s in suits if s != trump]"

  # Below 3NT a new suit is natural after a minor-suit raise, and a game try after a raise to two. A major
  # that we have bid is natural too.
  unmistakable: >-
    we.said(control)
    or (call > 3NT or trump in majors and (game_forced or level == 3))
    and not (call.strain in majors and we.named(call.strain))

  # Five of the trump suit must still be available.
  room: call.level < 5 or call.level == 5 and call.strain < trump

  # The lower the bid, the less it risks.
  slam_in_sight: in_charge and (slam_chance(trump) if call < game(trump) else slam_values(trump))

  # Partner's control bid is answered, unless partner has limited the hand in notrump. A bare minimum does
  # not take the auction past game.
  owes_a_control: >-
    partner.just(control) and not partner.said(notrump)
    and (call < game(trump) or last_bid > game(trump) or slam_chance(trump))

  # Partner has shown a short suit, and our honours are all elsewhere.
  nothing_wasted: >-
    partner.just(jacoby_shortness) and 13+ hcp and 3+ length(partner.last.strain)
    and not has(king, partner.last.strain) and not has(queen, partner.last.strain)

sections:
  - title: Control bids
    if: trump and trump != NT and ours and undecided and (slam_in_range or partner.just(control))
    rules:
      - call: cheapest x
        for: {x: cheapest_first(side_suits)}
        when: >-
          unmistakable and room and not me.first_round_control(x) and first_round_control(x)
          and (slam_in_sight or owes_a_control or nothing_wasted and call < game(trump))
        says: First-round control of {x}, with a slam in mind
        tags: [control]
        artificial: true
        forcing: round

  - title: Bidding the slam after control bids
    if: we.said(control) and trump and level <= 5 and undecided
    when: all(second_round(s) for s in side_suits)
    rules:
      - call: 7 trump
        when: >-
          all(first_round(s) for s in side_suits) and has(ace, trump) and has(king, trump)
          and kings >= 3 and grand_values(trump)
        says: We hold every first-round control
        tags: [signoff]
      - call: 6 trump
        when: sum(first_round(s) for s in side_suits) >= 2 and slam_values(trump)
        says: Every suit is controlled
        tags: [signoff]

  - title: No first-round control left to show
    if: partner.just(control) and trump and ours and undecided
    rules:
      - call: cheapest x
        for: {x: cheapest_first(side_suits)}
        when: >-
          call < game(trump) and partner.first_round_control(x) and not me.second_round_control(x)
          and second_round_control(x) and slam_values(trump)
        says: Second-round control of {x}
        tags: [control]
        artificial: true
        forcing: round
      - call: cheapest trump
        says: Nothing more to show

examples:
  - {hand: AKJ963..AQT7.KQ2, auction: 1S P 3S P, call: 4D}
  - {hand: Q874.A953.K43.J6, auction: 1S P 3S P 4D P, call: 4H}
  - {hand: AKJ742.KQ5.83.A4, auction: 1S P 3S P 4C X P P, call: 4S}

translate:
  fr:
    With trumps agreed and a slam in sight, a new suit shows an ace or a void there, cheapest first.:
      Atout agréé et chelem en vue, une nouvelle couleur montre l'as ou la chicane, dans l'ordre.
    First-round control of {x}, with a slam in mind: Contrôle du premier tour à {x}, espoir de chelem
    We hold every first-round control: Nous avons tous les contrôles du premier tour
    Every suit is controlled: Toutes les couleurs sont contrôlées
    Second-round control of {x}: Contrôle du second tour à {x}
    Nothing more to show: Plus rien à montrer
    # Titles of sections
    Control bids: Les contrôles
    Bidding the slam after control bids: Le chelem après les contrôles
    No first-round control left to show: Plus de contrôle du premier tour à montrer
