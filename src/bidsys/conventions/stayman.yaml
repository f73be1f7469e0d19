# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Stayman
game: bridge
kind: convention
says: Over notrump, the cheapest club bid asks for a four-card major.
over: [notrump]

options:
  maximum_2nt:
    default: false
    says: Opener answers 2NT with a maximum and no major
  with_flat_hand:
    default: true
    says: Responder also asks with 4-3-3-3
  with_slam_values:
    default: true
    says: Responder also asks when a slam is in sight

define:
  worth_a_question: game_possible if level == 1 else hcp + partner.hcp.mean >= game_total(NT) - 0.6

sections:
  - title: Stayman
    after: notrump (P|X)
    if: we.opened or not doubled     # a doubled overcall needs clubs to run to
    rules:
      - call: cheapest C
        up_to: 4C
        when: >-
          any(length(M) == 4 for M in majors if not they.named(M)) and worth_a_question
          and (with_slam_values or not slam_possible) and (with_flat_hand or pattern != 4333)
        says: Stayman, asking for a four-card major
        tags: [stayman]
        artificial: true
        forcing: round

  - title: Answering Stayman
    after: [stayman, stayman (X)]
    rules:
      - call: XX
        when: 5+ clubs and 3+ honours(C) or 4 clubs and 4 honours(C), spades <= 3, hearts <= 3
        says: Good clubs, offering to play there
      - call: cheapest M
        for: {M: [H, S]}      # hearts first, leaving room for spades
        when: 4+ M
        says: Four or more {M}
        tags: [stayman_major]
      - call: 2NT
        when: maximum_2nt and hcp >= me.hcp.max
        says: A maximum with no four-card major
        tags: [stayman_denial]
        forcing: round
      - call: cheapest D
        says: No four-card major
        tags: [stayman_denial]
        artificial: true

  - title: Stayman is doubled, and partner has passed
    after: stayman (X) P (P)
    rules:
      - call: XX
        when: game_possible
        says: Asks again for a four-card major
        tags: [stayman]
        artificial: true
        forcing: round

  - title: They overcall Stayman
    after: stayman (bid)
    rules:
      - call: 2M
        for: {M: [H, S]}
        when: not they.named(M) and 4+ M
        says: Four or more {M}
      - call: X
        when: length(strain) >= 4
        says: Penalty
        tags: [penalty]
      - call: P
        says: Leaves the decision to partner

  - title: Slams after Stayman
    after: stayman (P|X) stayman_major|stayman_denial (P|X)
    if: with_slam_values
    rules:
      - call: 6M
        for: {M: [H, S]}
        when: has_fit(M) and slam_sure(M)
        says: To play, with eight or more {M} between us
        tags: [signoff]
        agrees: M
      - call: 3m
        for: {m: [D, C]}
        when: >-
          not major_fit and length(m) >= 5 and not they.named(m)
          and own_points + partner.hcp.high >= slam_total(m) - (1 if shortest_length <= 1 else 0)
        says: Five or more {m}, with a slam in mind
        forcing: game
      - call: 6NT
        when: hcp + partner.hcp.low >= slam_total(NT) or level >= 4 and slam_sure(NT)
        says: To play
        tags: [signoff]
      - call: 4NT
        when: slam_possible and not major_fit and level <= 3
        says: Invites 6NT
        tags: [slam_invitation]

  - title: After the answer to Stayman
    after: stayman (P|X) stayman_major|stayman_denial (P|X)
    when: with_slam_values or not slam_possible
    rules:
      - call: P
        when: level == 2, hcp + partner.hcp.high <= 22, 3+ length(strain)
        says: Weak, and content with this suit
      - call: game M
        for: {M: [H, S]}
        when: >-
          (strain == M or not has_fit(strain)) and has_fit(M)
          and (level >= 3 or worth(M) + partner_low(M) >= game_total(M) - 1)
        says: To play, with eight or more {M} between us
        agrees: M
      - call: 3M
        for: {M: [H, S]}
        when: strain == M and 4+ M
        says: Invites game in {M}
        tags: [invitation]
        agrees: M
      - call: 3M
        for: {M: [H, S]}
        when: strain != M and not they.named(M) and 5+ M and (game_sure or level == 3)
        says: Five or more {M}, offering a choice of games
        forcing: game
      - call: 2M
        for: {M: [H, S]}
        when: not they.named(M) and 5+ M
        says: Five or more {M}, and not enough to insist on game
        tags: [invitation]
      - call: 3NT
        when: >-
          game_sure or not legal(2NT) or 5+ longest_length and own_points + partner.hcp.low >= game_total(NT)
        says: To play, unless we have a fit in the other major
      - call: 2NT
        says: Invites game
        tags: [invitation]
      - call: 4NT
        when: level == 4
        says: To play
        tags: [signoff]

  # Responder would not have asked without a major, so it must be spades.
  - title: Opener has both majors
    after: stayman (P|X) stayman_major:2H (P|X) invitation:2NT (P|X)
    if: partner.length(S).min >= 4
    when: 4+ spades
    rules:
      - call: 4S
        when: hcp > me.hcp.min
        says: To play
        agrees: S
      - call: 3S
        says: Four spades too, and a minimum
        tags: [signoff]
        agrees: S

examples:
  - {hand: KQ73.AJ84.KJ2.J3, auction: 1NT P 2C P 2H P 2NT P, call: 3S}
  - {hand: K832.Q964.A73.Q7, auction: 1NT P, call: 2C}
  - {hand: AQ32.KJ54.A8.K97, auction: 1NT P 2C P, call: 2H}
  - {hand: AQ32.KJ5.A82.K97, auction: 1NT P 2C X, call: 2S}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT P 2C P, call: 2D}
  - {hand: K832.Q964.A73.Q7, auction: 1NT P 2C P 2H P, call: 4H}
  - {hand: K832.Q96.A732.Q7, auction: 1NT P 2C P 2H P, call: 3NT}
  - {hand: AQ32.KJ54.A8.K97, auction: 1NT P 2C P 2H P 3NT P, call: 4S}
  - {hand: AQ3.KJ54.A83.Q97, auction: 1NT P 2C 2S, call: P}

translate:
  fr:
    Good clubs, offering to play there: De beaux trèfles, propose d'y jouer
    Over notrump, the cheapest club bid asks for a four-card major.:
      Sur sans-atout, l'enchère à trèfle la plus basse demande une majeure quatrième.
    Opener answers 2NT with a maximum and no major: L'ouvreur répond 2SA s'il est maximum sans majeure
    Responder also asks with 4-3-3-3: Le répondant interroge aussi avec une main 4-3-3-3
    Responder also asks when a slam is in sight: Le répondant interroge aussi avec un espoir de chelem
    Stayman, asking for a four-card major: Stayman, demande une majeure quatrième
    Four or more {M}: Au moins quatre cartes à {M}
    A maximum with no four-card major: Maximum, sans majeure quatrième
    No four-card major: Pas de majeure quatrième
    Penalty: Punitif
    To play: Pour les jouer
    Leaves the decision to partner: Laisse la décision au partenaire
    To play, with eight or more {M} between us: Pour les jouer, avec au moins huit cartes à {M} dans la ligne
    Invites game in {M}: Proposition de manche à {M}
    Five or more {M}, offering a choice of games: Au moins cinq cartes à {M}, laisse le choix de la manche
    Five or more {M}, and not enough to insist on game:
      Au moins cinq cartes à {M}, sans de quoi imposer la manche
    To play, unless we have a fit in the other major: Pour les jouer, sauf fit dans l'autre majeure
    Five or more {m}, with a slam in mind: Au moins cinq cartes à {m}, espoir de chelem
    Invites 6NT: Quantitatif, propose 6SA
    Invites game: Proposition de manche
    Four spades too, and a minimum: Quatre cartes à pique aussi, et un minimum
    # Titles of sections
    Opener has both majors: L'ouvreur a les deux majeures
    Stayman: Stayman
    Answering Stayman: Réponses au Stayman
    They overcall Stayman: Ils interviennent sur le Stayman
    Slams after Stayman: Les chelems après le Stayman
    After the answer to Stayman: Après la réponse au Stayman
    Stayman is doubled, and partner has passed: Le Stayman est contré, et le partenaire a passé
    Asks again for a four-card major: Redemande une majeure quatrième
    Weak, and content with this suit: Faible, et se contente de cette couleur
