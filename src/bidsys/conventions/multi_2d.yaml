# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Multi 2♦
game: bridge
kind: convention
says: An opening of 2♦ is a weak two in either major. It takes the place of all three weak twos.
needs: [weak_two_diamonds, weak_two_major]
replaces: [benjamin_twos]
include: [parts/weak_opening.yaml, parts/multi_enquiry.yaml]

options:
  strong_balanced:
    default: false
    says: 2♦ may also be a strong balanced hand, which rebids in notrump
  balanced_min:
    default: 22
    says: The least that the balanced hand has
  balanced_max:
    default: 23
    says: The most that it has

define:
  multi_weak: seat < 4 and not opening and hcp <= 11 and any(6 M and weak_two(M) for M in majors)
  multi_strong: strong_balanced and balanced and balanced_min <= hcp <= balanced_max
  major_hidden: >-
    partner.said(multi) and partner.hcp.min <= 11 and all(partner.length(M).min < 6 for M in majors)

  # Responder counts on the worse of the majors that opener may hold, and on the weak hand.
  multi_trumps(n): all(length(M) >= n for M in majors if not theirs(M))
  multi_lack: game_total(NT) - partner.hcp.low - hcp
  multi_invites: multi_lack <= (6 if multi_trumps(3) and not balanced else 4 if multi_trumps(2) else 2)
  multi_preempts: not shape 4333 and (not vulnerable or not balanced or 9+ hcp)
  multi_own_spades: 7+ spades and suit_quality(S) >= 10 and playing_tricks >= 7.5
  multi_game(M): chance(M, 10) >= (0.4 if vulnerable else 0.47)

sections:
  - title: Multi 2♦
    after: ""
    replaces: calls
    priority: 1
    rules:
      - call: 2D
        when: multi_weak or multi_strong
        says: Multi. A weak two in either major{', or a strong balanced hand' if strong_balanced else ''}
        tags: [multi]
        artificial: true
        forcing: round
      - 2M: false                    # free for another use, such as lucas_twos

  - title: Responding to the Multi
    after: multi (P|X)
    priority: 1
    rules:
      - call: 4S
        when: multi_own_spades and not multi_invites
        says: To play, in a suit that needs no support
        tags: [signoff]
      - call: 2NT
        when: multi_invites
        says: Asks for the major and the strength, with hopes of game
        tags: [multi_ask]
        artificial: true
        forcing: round
      - call: 4H
        when: multi_trumps(4) and multi_preempts
        says: Four cards or more in each major. Pass or correct
        tags: [multi_choice]
        pass_or_correct: true
      - call: 3H
        when: multi_trumps(3) and multi_preempts
        says: Three cards or more in each major, and no invitation. Pass or correct
        tags: [multi_choice]
        pass_or_correct: true
      - call: 3m
        for: {m: minors}
        when: 7+ m and 3+ honours(m) and spades <= 2 and hearts <= 2
        says: To play, in a suit that needs no support
        tags: [signoff]
      - call: 2S
        when: spades <= 2 and (4+ hearts or 3 hearts and 10+ hcp)
        says: Pass with spades. With hearts I can play higher
        tags: [multi_choice]
        pass_or_correct: true
      - call: 2H
        says: Pass with hearts, or else bid on
        tags: [multi_choice]
        pass_or_correct: true

  - title: They bid while the major is unknown
    if: major_hidden and not ours and not me.said(penalty)
    for: {M: S if theirs(H) else H}
    priority: 1
    rules:
      - call: X
        when: >-
          13+ hcp and 4+ length(strain) and 2+ honours(strain) and not rho.artificial
          or multi_invites and (strain == NT or last_bid >= game(strain) and 3+ quick_tricks)
        says: Penalty
        tags: [penalty]
      - call: 4M
        when: not theirs(M) and (multi_trumps(4) and multi_preempts or multi_trumps(2) and multi_lack <= 3)
        says: Game in your major, to make or as a sacrifice. Pass or correct
        tags: [multi_choice]
        pass_or_correct: true
      - call: 4S
        when: M == H and not theirs(S) and multi_own_spades
        says: To play, in a suit that needs no support
        tags: [signoff]
      - call: 3NT
        when: multi_lack <= 1 or multi_invites and playing_tricks >= 9, their_suits_guarded
        says: To play
        tags: [signoff]
      - call: cheapest M
        up_to: 3S
        when: >-
          not theirs(M),
          multi_trumps(3) and multi_preempts or multi_trumps(2) and hcp >= (9 if call.level == 2 else 13)
        says: Competes in your major. Pass or correct
        tags: [multi_choice]
        pass_or_correct: true
      - call: cheapest m
        for: {m: minors}
        up_to: 4D
        when: not theirs(m) and 6+ m and suit_quality(m) >= 10 and playing_tricks >= call.level + 4
        says: To play, in a suit that needs no support
        tags: [signoff]
      - call: P
        says: Nothing to add

  - title: The Multi is strong and balanced
    if: strong_balanced and me.just(multi) and not partner.just(penalty)
    when: multi_strong
    priority: 1
    rules:
      - call: 2NT
        when: their_suits_guarded
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 3NT
        when: their_suits_guarded
        says: Balanced, {hcp} HCP
        tags: [multi_notrump]
      - call: X
        says: Balanced, {hcp} HCP
        tags: [takeout]
      - call: 4S
        when: spades > hearts
        says: Balanced and strong, with more spades than hearts
        agrees: S
      - call: P
        says: Nothing to add

  - title: Showing the major after the Multi
    after: multi_choice (P|X)
    priority: 1
    rules:
      - call: P
        when: 6+ length(strain)
        says: A weak two in {strain}
        agrees: strain
      - call: cheapest M
        for: {M: majors}
        when: 6+ M
        says: A weak two in {M}
        tags: [multi_major, preempt]
        agrees: M

  - title: Opener has corrected to the other major
    after: multi_major:M (P|X)
    if: not in_game
    priority: 1
    rules:
      - call: 4M
        when: 4+ M and multi_preempts or 3+ M and 10+ hcp and multi_game(M)
        says: To play, with strength or with many trumps
      - call: 3M
        when: 3+ M and (multi_preempts or 4+ M)
        says: Adds to the preempt. Not an invitation
        tags: [signoff]
      - call: P
        says: No game

examples:
  - {hand: 84.KQJ853.Q85.72, auction: 2D X P P, call: 2H}
  - {hand: 84.KQJ853.Q85.72, call: 2D}
  - {hand: AQJ962.84.973.74, auction: P P, call: 2D}
  - {hand: AQJ962.84.AJ3.74, call: 1S}
  - {hand: 84.Q85.KQJ853.72, call: P}
  - {hand: AQ3.KQ5.AKJ2.K97, call: 2C}
  - {hand: AQ3.KQ5.AKJ2.K97, call: 2D, options: {multi_2d.strong_balanced: true}}
  - {hand: AQ3.KQ5.AKJ2.K97, auction: 2D P 2H P, call: 2NT, options: {multi_2d.strong_balanced: true}}
  - {hand: K83.96.Q7432.KJ4, auction: 2D P, call: 2H}
  - {hand: 8.K962.A743.KJ74, auction: 2D X, call: 2S}
  - {hand: K83.Q96.A7432.74, auction: 2D P, call: 3H}
  - {hand: K843.Q962.A743.7, auction: 2D P, call: 4H}
  - {hand: K83.AQ6.AQ43.J74, auction: 2D P, call: 2NT}
  - {hand: K83.96.A7432.K74, auction: 2D 2H, call: 2S}
  - {hand: 84.KQJ853.Q85.72, auction: 2D P 2H X, call: P}
  - {hand: AQJ962.84.973.74, auction: 2D P 2H P, call: 2S}
  - {hand: 84.KQJ853.Q85.72, auction: 2D P 2S P, call: 3H}
  - {hand: 84.KQJ853.K85.72, auction: 2D P 2NT P, call: 3C}
  - {hand: AQJ962.84.973.74, auction: 2D P 2NT X, call: 3S}
  - {hand: K83.A96.AQ43.QJ4, auction: 2D P 2NT P 3C P, call: 4H}
  - {hand: K8.A96.KQ43.QJ42, auction: 2D P 2NT P 3S P, call: P}

translate:
  fr:
    An opening of 2♦ is a weak two in either major. It takes the place of all three weak twos.:
      L'ouverture de 2♦ est un deux faible dans l'une des majeures. Elle remplace les trois deux faibles.
    2♦ may also be a strong balanced hand, which rebids in notrump:
      2♦ peut aussi être une main régulière forte, qui redemande à sans-atout
    The least that the balanced hand has: Le minimum de la main régulière
    The most that it has: Son maximum
    Multi. A weak two in either major{', or a strong balanced hand' if strong_balanced else ''}:
      Multi. Un deux faible en majeure{', ou une main régulière forte' if strong_balanced else ''}
    To play, in a suit that needs no support: Pour les jouer, dans une couleur qui se passe de soutien
    Asks for the major and the strength, with hopes of game:
      Demande la majeure et la force, avec espoir de manche
    Four cards or more in each major. Pass or correct:
      Au moins quatre cartes dans chaque majeure. Passe ou corrige
    Three cards or more in each major, and no invitation. Pass or correct:
      Au moins trois cartes dans chaque majeure, sans proposer la manche. Passe ou corrige
    Pass with spades. With hearts I can play higher: Passe avec les piques. À cœur, je peux jouer plus haut
    Pass with hearts, or else bid on: Passe avec les cœurs, sinon reparle
    Penalty: Punitif
    Game in your major, to make or as a sacrifice. Pass or correct:
      La manche dans ta majeure, en attaque ou en défense. Passe ou corrige
    To play: Pour les jouer
    Competes in your major. Pass or correct: Compétitif dans ta majeure. Passe ou corrige
    Nothing to add: Rien à ajouter
    Balanced, {hcp} HCP: Main régulière, {hcp} points H
    Balanced and strong, with more spades than hearts: Main régulière forte, avec plus de piques que de cœurs
    A weak two in {strain}: Un deux faible à {strain}
    A weak two in {M}: Un deux faible à {M}
    To play, with strength or with many trumps: Pour les jouer, avec du jeu ou beaucoup d'atouts
    Adds to the preempt. Not an invitation: Prolonge le barrage, sans proposer la manche
    No game: Pas de manche
    A good weak two in {M}: Un beau deux faible à {M}
    A minimum weak two in {M}: Un deux faible minimum à {M}
    Leaves the rest to partner: Laisse la suite au partenaire
    # Titles of sections
    Multi 2♦: 2♦ Multi
    Responding to the Multi: Réponses au Multi
    They bid while the major is unknown: Ils interviennent avant que la majeure soit connue
    The Multi is strong and balanced: Le Multi est fort et régulier
    Showing the major after the Multi: Montrer la majeure après le Multi
    Opener has corrected to the other major: L'ouvreur a corrigé dans l'autre majeure
    Answering 2NT after the Multi: Réponses à 2SA après le Multi
    They overcall 2NT after the Multi: Ils interviennent sur 2SA après le Multi
    Placing the contract after the Multi: Conclure après le Multi
    The weak Multi has spoken: Le Multi faible a tout dit
