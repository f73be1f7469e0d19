# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Grand slam force
game: bridge
kind: convention
says: A jump to 5NT asks partner to bid seven of the agreed suit with two of its ace, king and queen.

define:
  no_first_loser(x): first_round_control(x) or partner.first_round_control(x)
  no_second_loser(x): >-
    length(x) <= 1 or has(king, x) or partner.named(x) or partner.second_round_control(x)
    or partner_low(NT) >= 15

sections:
  # It comes before an ask for aces, which would tell this hand nothing.
  - title: Grand slam force
    if: >-
      ours and me.acted and asking_position and not we.said(signoff) and partner_mean(NT) >= 9
      and me.hcp.max + partner_mean(NT) >= 30
    priority: 1
    rules:
      - call: 5NT
        for: {x: slam_suit}
        when: >-
          has_fit(x) and top_honours(x) == 1 and in_charge and within(2, x, grand_total(x))
          and chance(x, 13) >= 0.4
          and all(no_first_loser(s) and no_second_loser(s) for s in suits if s != x)
        says: Grand slam force, asking for two top honours in {x}
        tags: [grand_slam_force]
        artificial: true
        agrees: x
        forcing: round

  - title: The grand slam force where we would not have asked
    if: asking_position
    reads_only: true
    rules:
      - call: 5NT
        for: {x: slam_suit}
        says: Grand slam force, asking for two top honours in {x}
        tags: [grand_slam_force]
        artificial: true
        agrees: x
        forcing: round

  - title: Answering the grand slam force
    after: grand_slam_force (any)
    priority: 1
    rules:
      - call: 7 trump
        when: top_honours(trump) >= 2
        says: Two of the ace, king and queen of {trump}
        tags: [signoff]
      - call: 6 trump
        says: At most one top honour in {trump}
        tags: [signoff]
      - call: X
        says: At most one top honour in {trump}
        tags: [penalty]

examples:
  - {hand: AKQ.AJ98642.AKQ.-, auction: 1S P 3H P 4H P, call: 5NT}
  - {hand: KQ74.953.Q43.KJ6, auction: 1S P 3S P 5NT P, call: 7S}
  - {hand: K874.953.QJ3.KQ6, auction: 1S P 3S P 5NT X, call: 6S}
  - {hand: KQ74.953.Q43.KJ6, auction: 1S P 3S P 5NT 6C, call: 7S}
  - {hand: A98632.AKQJ2.AK.-, auction: 1S P 3S P 5NT P 6S P, call: P}
  - {hand: AKJ65.K4.Q73.972, auction: 1S P 5NT P, call: 7S}

translate:
  fr:
    A jump to 5NT asks partner to bid seven of the agreed suit with two of its ace, king and queen.:
      Le saut à 5SA demande le grand chelem avec deux des trois gros honneurs d'atout.
    Grand slam force, asking for two top honours in {x}: Joséphine, demande deux gros honneurs à {x}
    Two of the ace, king and queen of {trump}: Deux des trois gros honneurs à {trump}
    At most one top honour in {trump}: Au plus un gros honneur à {trump}
    # Titles of sections
    Grand slam force: La Joséphine
    The grand slam force where we would not have asked: La Joséphine là où nous ne l'aurions pas posée
    Answering the grand slam force: Réponses à la Joséphine
