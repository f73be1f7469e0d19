# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Negative doubles
game: bridge
kind: convention
says: When they overcall partner's suit, a double shows the unbid majors.

options:
  highest_level:
    default: 2
    says: The highest level of overcall at which the double is negative

define:
  unbid_by_us(M): not they.named(M) and not me.named(M)

  # With five cards the suit is bid, if the hand is strong enough for the level.
  cannot_bid(M): >-
    length(M) == 4
    or length(M) >= 5 and cheapest(M).level >= 2 and (hcp <= 8 or own_points <= 8 + cheapest(M).level)

  # Over a minor both majors are unbid. When both have been bid, the double shows the minors.
  negative_shape: >-
    (spades == 4 and hearts == 4 if level == 1
     else spades >= 3 and hearts >= 3 and (spades >= 4 or hearts >= 4)
     and all(length(M) == 3 or cannot_bid(M) for M in majors))
    if unbid(S) and unbid(H)
    else cannot_bid(S) if unbid(S) else cannot_bid(H) if unbid(H) else both_minors

  # With an opening hand, a five-card minor is bid.
  both_minors: 4-4 in minors and (hcp <= 11 or diamonds == 4 and clubs == 4)

sections:
  - title: Negative doubles
    after: 1x (1D..4D:y)
    if: level <= highest_level and not rho.artificial and not partner.artificial
    rules:
      - call: X
        when: >-
          negative_shape and (hcp >= 4 + 2 * level or own_points >= 6 + 2 * level)
          and not (x in majors and has_fit(x)) and length(y) <= 4
          and (spades >= 4 or hearts >= 4 or hcp <= 11 or not guard(y))
        says: Negative, showing the unbid majors (the minors if there is none)
        tags: [negative_double]

  - title: Answering a negative double
    after: 1x (bid:y) negative_double (any)
    if: last_bid <= 4D
    rules:
      - call: P
        when: rho.last == P and 5+ y and honours(y) >= 2
        says: Plays for a penalty
      - call: 4M
        for: {M: [H, S]}
        when: >-
          unbid_by_us(M) and length(M) >= 4
          and raise_points(M) + partner.hcp.low >= (25 if cheapest(M).level >= 3 else 26)
        says: Four or more {M}, and the values for game
        agrees: M
      - call: jump M
        for: {M: [H, S]}
        up_to: 3S
        when: unbid_by_us(M) and 4+ M and raise_points(M) >= 16 and 15+ hcp
        says: Four or more {M} and extra values, inviting game
        tags: [invitation]
        agrees: M
      - call: cheapest M
        for: {M: [H, S]}
        up_to: 3S
        when: >-
          unbid_by_us(M) and length(M) >= 4 and (rho.last == P or call.level <= 2 or raise_points(M) >= 14)
        says: Four or more {M}, and a minimum
      - call: 3NT
        when: guard(y), hcp + partner.hcp.low >= (27 if level == 1 else 25), x in minors or length(x) <= 5
        says: To play
      - call: 2NT
        when: call.jump == 1 and guard(y) and semi_balanced and 17+ hcp
        says: Their suit stopped, and nearly enough for game
        tags: [invitation]
      - call: 4x
        when: x in majors and 6+ x and own_points >= 20
        says: To play
      - call: cheapest y
        up_to: 3S
        when: 19+ hcp
        says: The values for game
        tags: [negative_cue]
        artificial: true
        forcing: game
      - call: jump suit
        for: {suit: [S, H, D, C]}
        up_to: 3S
        when: >-
          own_points >= 17 and suit != y
          and (length(suit) >= 6 if suit == x else length(suit) >= 4 and partner.length(suit).min >= 4)
        says: Length in {suit} and extra values, inviting game
        tags: [invitation]
      - call: cheapest x
        up_to: 3S
        when: 6+ x and (rho.last == P or call.level <= 2 or own_points >= 15)
        says: Long {x}
      - call: 1NT
        when: their_suits_guarded and semi_balanced
        says: "{hcp} HCP, usually with their suit stopped"
      - call: cheapest m
        for: {m: minors}
        up_to: 3D
        when: >-
          m != x and m != y and length(m) >= 4 and (m < x or own_points >= 16)
          and (rho.last == P or call.level == 2 or own_points >= 15)
        says: Four or more {m}
      - call: P
        when: rho.last != P, last_bid <= 3D
        says: A minimum, with nothing to add
      - call: 2NT
        when: call.jump == 0 and guard(y) and semi_balanced
        says: Their suit stopped, {hcp} HCP
      - call: cheapest x
        when: 5+ x, rho.last == P
        says: Long {x}
      - call: cheapest M
        for: {M: [H, S]}
        up_to: 2S
        when: unbid_by_us(M) and length(M) == 3
        says: Only three {M}, for want of a better bid
      - call: 1NT
        says: "{hcp} HCP, usually with their suit stopped"
      - call: cheapest x
        when: rho.last == P
        says: A minimum, with no suit to show

  - title: The negative doubler invites
    after: 1x (bid:y) negative_double (P|XX) 2M (P)
    if: unbid_by_us(M) and not partner.jumped
    rules:
      - call: 3M
        when: 4+ M, 11-12 raise_points(M), 10+ hcp
        says: Four or more {M} and extra values, inviting game
        tags: [invitation]
        agrees: M

  # Behind `natural`, for a system that does without it.
  - title: Reaching game after opener's cue-bid
    if: forced and we.said(negative_cue)
    priority: -1
    rules:
      - call: game M
        for: {M: [S, H]}
        when: has_fit(M)
        says: To play
      - call: 3NT
        when: their_suits_guarded
        says: To play
      - call: game x
        for: {x: we.first_suit}
        when: ours or 4+ x
        says: To play
      - call: X
        says: Penalty

examples:
  - {hand: 73.K5.AQJ84.Q962, auction: 1H 1S, call: 2D}
  - {hand: Q762.AQ87.K6.T82, auction: 1D 2C X P 2H P, call: 3H}
  - {hand: KJ83.96.Q732.Q74, auction: 1D 1H, call: X}
  - {hand: 83.KJ962.Q73.Q74, auction: 1D 1S, call: X}
  - {hand: K3.AQ96.KJ732.74, auction: 1D 1S X P, call: 2H}
  - {hand: KJ3.A96.KJ73.Q74, auction: 1D 1S X P, call: 1NT}
  - {hand: 3.A92.AKQJ73.Q42, auction: 1D 1S X P, call: 3D}

translate:
  fr:
    When they overcall partner's suit, a double shows the unbid majors.:
      Sur une intervention après l'ouverture du partenaire, contre montre les majeures non nommées.
    The highest level of overcall at which the double is negative: Dernier palier où le contre est Spoutnik
    Negative, showing the unbid majors (the minors if there is none):
      Spoutnik, avec les majeures non nommées (à défaut, les mineures)
    Plays for a penalty: Transforme en punitif
    Four or more {M}, and the values for game: Au moins quatre cartes à {M}, et de quoi jouer la manche
    Four or more {M} and extra values, inviting game:
      Au moins quatre cartes à {M} et du jeu en plus, proposition de manche
    Four or more {M}, and a minimum: Au moins quatre cartes à {M}, minimum
    To play: Pour les jouer
    Their suit stopped, and nearly enough for game: Arrêt dans leur couleur, presque la manche
    The values for game: De quoi jouer la manche
    Length in {suit} and extra values, inviting game:
      De la longueur à {suit} et du jeu en plus, proposition de manche
    Long {x}: De la longueur à {x}
    Their suit stopped, {hcp} HCP: L'arrêt dans leur couleur, {hcp} points H
    "{hcp} HCP, usually with their suit stopped": "{hcp} points H, en général avec l'arrêt dans leur couleur"
    Four or more {m}: Au moins quatre cartes à {m}
    A minimum, with nothing to add: Minimum, rien à ajouter
    Penalty: Punitif
    Only three {M}, for want of a better bid: Trois cartes seulement à {M}, faute de mieux
    A minimum, with no suit to show: Minimum, sans couleur à montrer
    # Titles of sections
    The negative doubler invites: L'auteur du spoutnik propose la manche
    Negative doubles: Le contre Spoutnik
    Answering a negative double: Réponses au contre Spoutnik
    Reaching game after opener's cue-bid: Atteindre la manche après le cue-bid de l'ouvreur
