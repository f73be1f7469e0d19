# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Jordan
game: bridge
kind: convention
says: Over their takeout double, 2NT is a limit raise or better.

sections:
  - title: Jordan
    after: 1x (X)
    if: not partner.artificial
    rules:
      - call: 2NT
        when: >-
          raise_points(x) >= (10 if 10+ hcp else 11) and hcp >= 9
          and (has_fit(x) and (4+ x or shortest_length <= 1) if x in majors
               else length(x) + partner.length(x).min >= 8 and spades <= 3 and hearts <= 3)
        says: A limit raise of {x}, or better
        tags: [jordan]
        artificial: true
        forcing: round
        agrees: x

  - title: Answering Jordan
    after: 1x (X) jordan (P|X)
    rules:
      - call: 4x
        when: x in majors and own_points + partner_low(x) >= game_total(x)
        says: To play
      - call: 3NT
        when: x in minors and hcp + partner.hcp.low >= game_total(NT) - 1
        says: To play
      - call: 3x
        says: A minimum
        tags: [jordan_minimum]

  - title: Opener has a minimum
    after: jordan_minimum:x (P|X)
    when: not slam_values(x)
    rules:
      - call: 4x
        when: x in majors and raise_points(x) + partner_low(x) >= game_total(x)
        says: To play
      - call: 3NT
        when: x in minors and game_sure and shortest_length >= 1
        says: To play

examples:
  - {hand: KQ83.A96.Q732.74, auction: 1S X, call: 2NT}
  - {hand: AJ962.K43.KJ7.85, auction: 1S X 2NT P, call: 3S}
  - {hand: AKJ962.A4.KQ7.85, auction: 1S X 2NT P, call: 4S}
  - {hand: KQ83.A96.AQ73.74, auction: 1S X 2NT P 3S P, call: 4S}

translate:
  fr:
    Over their takeout double, 2NT is a limit raise or better.:
      Sur leur contre d'appel, 2SA est un soutien au moins limite.
    A limit raise of {x}, or better: Soutien au moins limite à {x}
    To play: Pour les jouer
    A minimum: Minimum
    # Titles of sections
    Jordan: Jordan
    Answering Jordan: Réponses au Jordan
    Opener has a minimum: L'ouvreur est minimum
