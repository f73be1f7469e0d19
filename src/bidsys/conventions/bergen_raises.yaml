# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Bergen raises
game: bridge
kind: convention
says: With four cards in opener's major, 3♣ is a constructive raise, 3♦ a limit one, and the jump raise weak.
over: [five_card_major]
needs: [five_card_major]

options:
  reverse:
    default: false
    says: 3♣ is the limit raise, and 3♦ the constructive one

define:
  constructive_minor: D if reverse else C
  limit_minor: C if reverse else D

  # The points that game would lack, opposite a minimum opening. A lighter one is not counted on.
  bergen_lack(M): game_total(M) - max(partner.own_points.low, 13) - raise_points(M)
  bergen_game(M): bergen_lack(M) <= 0 and 11+ hcp
  bergen_limit(M): bergen_lack(M) <= (3 if 10+ hcp else 2) and 8+ hcp and not bergen_game(M)
  bergen_constructive(M): bergen_lack(M) <= 6 and 5-9 hcp

  # Five trumps and shape still go straight to game, and a flat hand is worth only a single raise.
  bergen_trumps(M): 4 M or 5+ M and (balanced or 9+ hcp)

  bergen_accepts: own_points + partner_mean(trump) >= game_total(trump) or chance(trump, 10) >= 0.5

sections:
  # After a pass, a double or an overcall, the system's own raises apply.
  - title: Bergen raises
    after: five_card_major:M
    if: not passed_hand
    replaces: calls
    priority: 2                      # ahead of any other use of these jumps
    rules:
      - call: 3m
        for: {m: limit_minor}
        when: bergen_trumps(M) and bergen_limit(M)
        says: Bergen. A limit raise, with four or more {M}
        tags: [bergen]
        artificial: true
        agrees: M
        forcing: round
      - call: 3m
        for: {m: constructive_minor}
        when: bergen_trumps(M) and bergen_constructive(M) and not shape 4333
        says: Bergen. A constructive raise, with four or more {M} and {hcp} HCP
        tags: [bergen, bergen_constructive]
        artificial: true
        agrees: M
        forcing: round
      - call: 3M
        when: >-
          bergen_trumps(M) and hcp <= 6 and not bergen_constructive(M) and not shape 4333
          and raise_points(M) >= (5 if vulnerable else 3)
        says: Weak, with four or more {M}
        tags: [bergen_weak, preempt]
        agrees: M
        alert: true

  # The jump raise no longer invites. A three-card limit raise starts with a new suit or a forcing 1NT, and a
  # hand with too few high cards for a new suit makes a single raise.
  - title: Three trumps, playing Bergen raises
    after: five_card_major:M
    if: not passed_hand
    rules:
      - call: 2M
        when: 3 M and bergen_lack(M) <= 2 and (hcp <= 8 or total_points <= 10) and (M == S or spades <= 3)
        says: A single raise, with three or more {M}
        tags: [single_raise]
        agrees: M

  - title: Three trumps, after a new suit
    after: five_card_major:M 2C..2H:y 2D..2H:z
    if: not game_forced and not passed_hand and not me.artificial and z < M
    rules:
      - call: 2M
        when: 3 M and bergen_lack(M) >= 1
        says: Preference for {M}, perhaps with a three-card limit raise

  # With a slam in sight, the slam conventions take over.
  - title: Answering a Bergen raise
    after: bergen (P|X)
    when: not slam_values(trump)
    priority: 1
    rules:
      - call: game trump
        when: bergen_accepts
        says: To play
      - call: 3D
        when: partner.just(bergen_constructive) and own_points + partner_high(trump) >= game_total(trump)
        says: Invites game, with nothing said about diamonds
        tags: [bergen_try]
        artificial: true
        forcing: round
      - call: 3 trump
        says: No game
        tags: [signoff]

  - title: Answering the try after a Bergen raise
    after: bergen_try (P|X)
    priority: 1
    rules:
      - call: game trump
        when: raise_points(trump) > me.raise_points(trump).mean
        says: A maximum
      - call: 3 trump
        says: A minimum
        tags: [signoff]

  - title: Opener has declined a Bergen raise
    after: bergen (any) signoff:3M (P|X)
    priority: 1
    rules:
      - call: 4M
        when: raise_points(M) + partner.own_points.low >= game_total(M) - 1
        says: Too much shape to stop

  - title: They overcall a Bergen raise
    after: bergen|bergen_try (3D..4D)
    when: not slam_values(trump)
    priority: 1
    rules:
      - call: game trump
        when: worth(trump) + partner_mean(trump) >= game_total(trump) or chance(trump, 10) >= 0.5
        says: To play
      - call: 3 trump
        says: No game
        tags: [signoff]

  - title: After the weak jump raise
    after: bergen_weak (P|X)
    when: not slam_values(trump)
    priority: 1
    rules:
      - call: game trump
        when: bergen_accepts and (14+ hcp or 6+ length(trump))
        says: To play
      - call: P
        says: No game

examples:
  - {hand: K843.Q96.K732.87, auction: 1S P, call: 3C}
  - {hand: K843.Q96.K732.87, auction: 1S P, call: 3D, options: {bergen_raises.reverse: true}}
  - {hand: A96.KJ84.QJ32.87, auction: 1H P, call: 3D}
  - {hand: Q843.96.Q7532.87, auction: 1S P, call: 3S}
  - {hand: K84.Q96.K7532.87, auction: 1S P, call: 2S}
  - {hand: K843.Q96.K73.872, auction: 1S P, call: 2S}
  - {hand: K843.Q96.K732.87, auction: P P 1S P, call: 2S}
  - {hand: K84.A9.KQ732.872, auction: 1S P, call: 2D}
  - {hand: AQ962.K74.QJ4.J5, auction: 1S P 3C P, call: 3S}
  - {hand: AQ962.KJ4.KJ4.J5, auction: 1S P 3C X, call: 3D}
  - {hand: AQ962.KJ4.AJ4.J5, auction: 1S P 3D P, call: 4S}
  - {hand: AQ962.KJ4.AKJ4.5, auction: 1S P 3C 3H, call: 4S}
  - {hand: K843.A96.Q732.87, auction: 1S P 3C P 3D P, call: 4S}
  - {hand: AQ962.KJ4.AJ4.J5, auction: 1S P 3S P, call: P}

translate:
  fr:
    With four cards in opener's major, 3♣ is a constructive raise, 3♦ a limit one, and the jump raise weak.:
      Avec quatre atouts en majeure, 3♣ est un soutien constructif, 3♦ est limite, le soutien à saut faible.
    3♣ is the limit raise, and 3♦ the constructive one: 3♣ est le soutien limite, et 3♦ le soutien constructif
    Bergen. A limit raise, with four or more {M}: Bergen. Soutien limite, au moins quatre cartes à {M}
    Bergen. A constructive raise, with four or more {M} and {hcp} HCP:
      Bergen. Soutien constructif, au moins quatre cartes à {M} et {hcp} points H
    Weak, with four or more {M}: Barrage, au moins quatre cartes à {M}
    A single raise, with three or more {M}: Soutien simple, au moins trois cartes à {M}
    Preference for {M}, perhaps with a three-card limit raise:
      Préférence pour {M}, peut-être avec un soutien limite de trois cartes
    To play: Pour les jouer
    Invites game, with nothing said about diamonds: Proposition de manche, sans rapport avec les carreaux
    No game: Pas de manche
    A maximum: Maximum
    A minimum: Minimum
    Too much shape to stop: Trop de distribution pour s'arrêter
    # Titles of sections
    Bergen raises: Les soutiens Bergen
    Three trumps, playing Bergen raises: Trois atouts, avec les soutiens Bergen
    Three trumps, after a new suit: Trois atouts, après un changement de couleur
    Answering a Bergen raise: Réponses à un soutien Bergen
    Answering the try after a Bergen raise: Réponses à l'essai après un soutien Bergen
    Opener has declined a Bergen raise: L'ouvreur a refusé la manche sur un soutien Bergen
    They overcall a Bergen raise: Ils interviennent sur un soutien Bergen
    After the weak jump raise: Après le soutien de barrage
