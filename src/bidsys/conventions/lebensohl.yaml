# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Lebensohl
game: bridge
kind: convention
says: When they overcall our 1NT, 2NT asks for 3♣. A suit is then weak, and a game shows a stopper.
over: [notrump]
needs: [notrump]

define:
  # There is no room to invite in notrump, so the middle of opener's range decides.
  leb_game: expected(NT) >= game_total(NT) - 0.5 or own_points + partner.hcp.min >= game_total(H)
  leb_invitation: own_points + partner.hcp.max >= game_total(H)
  leb_major: any(length(M) == 4 for M in majors if not they.named(M))
  leb_long_major: >-
    leb_game and not slam_possible and any(length(M) >= 6 for M in majors if not they.named(M))
  leb_suit(y): not they.named(y) and length(y) >= 5 and (longest(y) or y in majors and leb_game)
  leb_competes(y): leb_suit(y) and (hcp >= 3 if length(y) >= 6 else leb_invitation and y in majors)

sections:
  - title: Lebensohl
    after: notrump:1NT (2D..2S:x)
    if: not rho.artificial
    when: not leb_long_major         # that hand bids its game, by Texas if it is played
    priority: 1
    rules:
      - call: X
        when: 4+ x and honours(x) >= 2 and hcp + partner.hcp.min >= 22
        says: Penalty
        tags: [penalty]
      - call: 3y
        for: {y: [S, H, D, C]}
        when: leb_game and leb_suit(y) and (y in majors or slam_possible or 6+ y and not guard(x))
        says: Five or more {y}, forcing to game
        tags: [lebensohl_suit]
        forcing: game
      - call: 3x
        when: leb_game and leb_major and not guard(x)
        says: Stayman, with no stopper in {x}
        tags: [lebensohl_cue]
        artificial: true
        forcing: game
      - call: 3NT
        when: leb_game and not slam_possible and not guard(x)
        says: The values for game, with no stopper in {x}
        tags: [lebensohl_no_stopper]
      - call: 2M
        for: {M: [S, H]}
        when: leb_suit(M) and 3+ hcp and not leb_invitation and not leb_game
        says: Five or more {M}, to play
        tags: [signoff]
      - call: 2NT
        when: (leb_major or not slam_possible) if leb_game else any(leb_competes(y) for y in suits)
        says: Lebensohl, asking for 3♣
        tags: [lebensohl]
        artificial: true
        forcing: round
      - call: P
        when: not leb_game
        says: Nothing to compete with

  - title: Opener obeys
    after: lebensohl (P|X)
    priority: 1
    rules:
      - call: 3C
        says: As asked
        tags: [lebensohl_relay]

  # Responder may have next to nothing, and will speak again with more.
  - title: They bid on over Lebensohl
    after: [lebensohl (bid), lebensohl_relay (any) P|signoff (any)]
    if: not ours
    priority: 1
    rules:
      - call: X
        when: length(strain) >= 4 and honours(strain) >= 2
        says: Penalty
        tags: [penalty]
      - call: P
        says: Leaves the decision to partner

  - title: Responder had the values for game
    after: [lebensohl_relay (bid), lebensohl (bid) P (any)]
    when: leb_game
    priority: 1
    rules:
      - call: 3NT
        when: their_suits_guarded
        says: To play
      - call: X
        says: Penalty
        tags: [penalty]

  - title: Responder shows the hand
    after: notrump (bid:x) lebensohl (P|X) lebensohl_relay (P|X)
    priority: 1
    rules:
      - call: 3x
        when: leb_game and guard(x) and leb_major
        says: Stayman, with a stopper in {x}
        tags: [lebensohl_cue]
        artificial: true
        forcing: game
      - call: 3NT
        when: leb_game and guard(x)
        says: To play, with a stopper in {x}
      - call: 3M
        for: {M: [S, H]}
        when: M > x and leb_suit(M)
        says: Five or more {M}, inviting game
        tags: [invitation]
      - call: 3y
        for: {y: [H, D]}
        when: y < x and leb_suit(y)
        says: Long {y}, to play
        tags: [signoff]
      - call: P
        says: Long clubs

  - title: Opener answers a force
    after: lebensohl_cue|lebensohl_suit (P|X)
    priority: 1
    rules:
      - call: 4M
        for: {M: [H, S]}
        when: not they.named(M) and length(M) + partner.length(M).min >= 8
        says: To play
        agrees: M
      - call: 3M
        for: {M: [H, S]}
        when: partner.artificial and unbid(M) and 4+ M
        says: Four or more {M}
      - call: 3NT
        when: their_suits_guarded or not partner.artificial and not has_fit(strain)
        says: To play
      - call: 4M                     # without a stopper, seven trumps will do
        for: {M: [H, S]}
        when: not they.named(M) and length(M) + partner.length(M).min >= 7 and longest_length <= 4
        says: To play
        agrees: M
      - call: 4m
        for: {m: [C, D]}
        when: not they.named(m) and all(fit(m) >= fit(s) for s in minors if not they.named(s))
        says: No stopper. The better minor

  - title: Neither of us may have a stopper
    after: notrump (bid:x) lebensohl_no_stopper (P|X)
    priority: 1
    rules:
      - call: 4y
        for: {y: [S, H, C, D]}
        when: not guard(x) and length(x) <= 3 and length(y) >= (5 if y in majors else 4) and longest(y)
        says: No stopper either. Long {y}
      - call: P
        says: Can stand 3NT

examples:
  - {hand: 84.93.T72.KQ8752, auction: 1NT 2S, call: 2NT}
  - {hand: KJ874.93.T72.J85, auction: 1NT 2H, call: 2S}
  - {hand: 84.AQ965.K72.Q85, auction: 1NT 2S, call: 3H}
  - {hand: 84.AQJ965.K72.Q8, auction: 1NT 2S, call: 4H}
  - {hand: 84.AQ96.K732.Q85, auction: 1NT 2S, call: 3S}
  - {hand: 84.AQ9.K732.Q852, auction: 1NT 2S, call: 3NT}
  - {hand: K4.AQ96.8732.Q85, auction: 1NT 2S, call: 2NT}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT 2S 2NT P, call: 3C}
  - {hand: 84.93.T72.KQ8752, auction: 1NT 2S 2NT P 3C P, call: P}
  - {hand: 84.93.KQ8752.T72, auction: 1NT 2S 2NT X 3C P, call: 3D}
  - {hand: K4.AQ96.8732.Q85, auction: 1NT 2S 2NT P 3C P, call: 3S}
  - {hand: 73.KJ52.AKQ2.K97, auction: 1NT 2S 2NT P 3C P 3S P, call: 4H}
  - {hand: 732.KJ5.AKQ2.K97, auction: 1NT 2S 2NT P 3C P 3S P, call: 3NT}
  - {hand: 73.KJ5.AQ4.AQ973, auction: 1NT 2S 3NT P, call: 4C}

translate:
  fr:
    When they overcall our 1NT, 2NT asks for 3♣. A suit is then weak, and a game shows a stopper.:
      Sur intervention après 1SA, 2SA demande 3♣. Une couleur est alors faible, et la manche promet l'arrêt.
    Penalty: Punitif
    To play: Pour les jouer
    Five or more {y}, forcing to game: Au moins cinq cartes à {y}, forcing de manche
    Stayman, with no stopper in {x}: Stayman, sans arrêt à {x}
    The values for game, with no stopper in {x}: De quoi jouer la manche, sans arrêt à {x}
    Five or more {M}, to play: Au moins cinq cartes à {M}, pour les jouer
    Lebensohl, asking for 3♣: Lebensohl, demande 3♣
    Nothing to compete with: Pas de quoi lutter
    As asked: Relais
    Stayman, with a stopper in {x}: Stayman, avec un arrêt à {x}
    To play, with a stopper in {x}: Pour les jouer, avec un arrêt à {x}
    Five or more {M}, inviting game: Au moins cinq cartes à {M}, proposition de manche
    Long {y}, to play: Longue à {y}, pour les jouer
    Long clubs: Longue à trèfle
    Four or more {M}: Au moins quatre cartes à {M}
    No stopper. The better minor: Pas d'arrêt. La meilleure mineure
    No stopper either. Long {y}: Pas d'arrêt non plus. Longue à {y}
    Can stand 3NT: Accepte 3SA
    Leaves the decision to partner: Laisse la décision au partenaire
    # Titles of sections
    Lebensohl: Lebensohl
    Opener obeys: L'ouvreur obéit
    They bid on over Lebensohl: Ils reparlent sur le Lebensohl
    Responder had the values for game: Le répondant avait de quoi jouer la manche
    Responder shows the hand: Le répondant décrit sa main
    Opener answers a force: L'ouvreur répond à une enchère forcing
    Neither of us may have a stopper: L'arrêt manque peut-être des deux côtés
