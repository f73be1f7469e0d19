# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Defence to the Multi
game: bridge
kind: convention
says: Over their Multi 2♦, a double is 13-15 balanced or very strong. A later double is for takeout.
include: [parts/multi_advances.yaml]

define:
  multi_hand: 5+ hearts or 5+ spades or 15+ hcp
  overcalling(x): >-
    5+ x, longest(x) or x in majors and spades <= 5 and hearts <= 5 and longest_length == 6,
    2+ honours(x) and 3+ hcp(x) or 6+ x and 1+ honours(x)
  overcalling_at(c): overcalling(c.strain) and (c.level == 2 or 6+ length(c.strain) or 15+ hcp)
  solid_enough(x): 6+ x and suit_quality(x) >= 9

  # The last to speak may borrow from partner, and each level costs two points.
  late_entry(c): 2 * c.level + (6 if balancing else 8)

sections:
  - title: Over their Multi
    after:
      - (2D showing artificial and weak and multi_hand)
      - (2D showing artificial and weak and multi_hand) P (P)
    priority: 1
    rules:
      - call: 4M
        for: {M: [S, H]}
        when: solid_enough(M) and playing_tricks >= 8.5 and 12-18 hcp
        says: Strong, with long {M}
        agrees: M
      - call: 3NT
        when: >-
          15-21 hcp, stopper(H), stopper(S), playing_tricks >= 8,
          any(6+ m and top_honours(m) == 3 for m in minors)
        says: To play, with a long minor and both majors stopped
        tags: [signoff]
      - call: X
        when: 19+ hcp or 13-15 hcp and balanced and spades <= 4 and hearts <= 4
        says: Balanced with 13-15 HCP, or any very strong hand
        tags: [multi_double]
        alert: true
      - call: 2NT
        when: 16-18 hcp, balanced or semi_balanced and all(length(M) <= 4 and stopper(M) for M in majors)
        says: Fairly balanced, {hcp} HCP
        tags: [notrump]
      - call: 3M
        for: {M: [S, H]}
        when: solid_enough(M) and 16+ hcp
        says: Strong, with long {M}
        tags: [invitation]
      - call: cheapest x
        for: {x: [S, H, D, C]}
        when: >-
          overcalling_at(call) or 5+ x and longest(x) and 16+ hcp,
          10+ hcp, own_points >= 8 + 2 * call.level
        says: An overcall, with five or more {x}
        tags: [overcall]
      - call: P
        says: Nothing to say yet. A takeout double waits until their major is known

  # Their suit is unknown, so there is no cue-bid, and a new suit must force.
  - title: Partner has overcalled the Multi
    after: (2D showing artificial and weak and multi_hand) overcall:y
    replaces: calls
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 3S
        when: 5+ x and longest(x) and doubler_lack <= 2 and not major_fit and (x in majors or not balanced)
        says: Five or more {x}, and forcing
        forcing: round

  # Their last bid is taken for their suit, even if it was only pass or correct.
  - title: They have bid a major after the Multi
    after:
      - (2D showing artificial and weak and multi_hand) P (2H..3S)
      - (2D showing artificial and weak and multi_hand) P (2H..3S) P (P|2S..3S)
      - (2D showing artificial and weak and multi_hand) P (2H..3S) P (2S..3S) P (P)
    if: strain in majors and they.hcp.low < 20
    priority: 1
    rules:
      - call: 2NT
        when: >-
          semi_balanced, 15-18 hcp or balancing and 14 hcp, stopper(strain),
          all(length(M) <= (4 if 3+ length(strain) else 3) for M in majors if M != strain)
        says: Fairly balanced, {hcp} HCP, with {strain} stopped
        tags: [notrump]
      - call: 3NT
        when: semi_balanced, hcp >= (19 if level == 2 else 16), hcp <= 22, 3+ length(strain), stopper(strain)
        says: To play, with {strain} stopped
      - call: 4M
        for: {M: majors}
        when: M != strain and solid_enough(M) and playing_tricks >= 8.5 and 12-18 hcp
        says: Strong, with long {M}
        agrees: M
      - call: cheapest M
        for: {M: majors}
        when: M != strain and overcalling_at(call) and 9-18 hcp and own_points >= late_entry(call)
        says: An overcall, with five or more {M}
        tags: [overcall]
      - call: X
        when: >-
          19+ hcp
          or length(strain) <= 2 and all(3+ s for s in suits if s != strain)
          and hcp >= late_entry(last_bid) - (1 if length(strain) <= 1 else 0)
        says: Takeout of {strain}, or any very strong hand
        tags: [multi_takeout, takeout, takeout_double]
      - call: cheapest m
        for: {m: [D, C]}
        when: overcalling_at(call) and 9+ hcp and own_points >= late_entry(call)
        says: An overcall, with five or more {m}
        tags: [overcall]
      - call: P
        says: No suit to bid, and not the hand for a double

examples:
  - {hand: KJ8.Q96.AQ73.Q74, auction: 2D, call: X, opponents: [sayc, multi_2d]}
  - {hand: AKQJ8.A6.KQ73.K4, auction: 2D, call: X, opponents: [sayc, multi_2d]}
  - {hand: AQ8.KJ6.AQ73.J74, auction: 2D, call: 2NT, opponents: [sayc, multi_2d]}
  - {hand: AQJ83.96.KQ73.74, auction: 2D, call: 2S, opponents: [sayc, multi_2d]}
  - {hand: KJ83.6.AQ73.K874, auction: 2D, call: P, opponents: [sayc, multi_2d]}
  - {hand: KJ83.6.AQ73.K874, auction: 2D P 2H P P, call: X, opponents: [sayc, multi_2d]}
  - {hand: KJ83.6.AQ73.K874, auction: 2D P 2H, call: X, opponents: [sayc, multi_2d]}
  - {hand: KJ83.6.AQ73.K874, auction: 2D P 2H P 2S, call: P, opponents: [sayc, multi_2d]}
  - {hand: Q9642.73.862.J85, auction: 2D P 2H X P, call: 2S, opponents: [sayc, multi_2d]}
  - {hand: AQ964.73.K62.AJ5, auction: 2D P 2H X P, call: 4S, opponents: [sayc, multi_2d]}
  - {hand: 3.AK.AQ98764.AQ8, auction: 2D 2S P, call: 3D, opponents: [sayc, multi_2d]}
  - {hand: Q9642.73.862.J85, auction: 2D X XX, call: 2S, opponents: [sayc, multi_2d]}
  - {hand: AQ4.K73.K62.J985, auction: 2D X 2H, call: 3NT, opponents: [sayc, multi_2d]}
  - {hand: KJ8.Q96.AQ73.Q74, auction: 2D X 2H 2S P, call: P, opponents: [sayc, multi_2d]}
  - {hand: AKQJ8.A6.KQ73.J4, auction: 2D X 2H P P, call: 2S, opponents: [sayc, multi_2d]}

translate:
  fr:
    Over their Multi 2♦, a double is 13-15 balanced or very strong. A later double is for takeout.:
      Sur leur 2♦ Multi, contre montre 13-15 réguliers ou une main très forte. Un contre différé est d'appel.
    Strong, with long {M}: Main forte, avec une longue à {M}
    To play, with a long minor and both majors stopped:
      Pour les jouer, avec une longue mineure et les majeures arrêtées
    Balanced with 13-15 HCP, or any very strong hand:
      Main régulière de 13-15 points H, ou toute main très forte
    Fairly balanced, {hcp} HCP: Main assez régulière, {hcp} points H
    An overcall, with five or more {x}: Intervention, au moins cinq cartes à {x}
    An overcall, with five or more {M}: Intervention, au moins cinq cartes à {M}
    An overcall, with five or more {m}: Intervention, au moins cinq cartes à {m}
    Nothing to say yet. A takeout double waits until their major is known:
      Rien à dire pour l'instant. Le contre d'appel attend que leur majeure soit connue
    Fairly balanced, {hcp} HCP, with {strain} stopped:
      Main assez régulière, {hcp} points H, avec l'arrêt à {strain}
    To play, with {strain} stopped: Pour les jouer, avec l'arrêt à {strain}
    Takeout of {strain}, or any very strong hand: Contre d'appel sur {strain}, ou toute main très forte
    No suit to bid, and not the hand for a double: Ni couleur à nommer, ni main pour contrer
    To play, with six or more {M}: Pour les jouer, avec au moins six cartes à {M}
    Five or more {x}, and forcing: Au moins cinq cartes à {x}, forcing
    Penalty: Punitif
    Five or more {M}, and the values for game: Au moins cinq cartes à {M}, et de quoi jouer la manche
    To play: Pour les jouer
    Five or more {M}, without the values for game: Au moins cinq cartes à {M}, sans de quoi jouer la manche
    Five or more {m}, without the values for game: Au moins cinq cartes à {m}, sans de quoi jouer la manche
    Invites 3NT: Propose 3SA
    Long diamonds: Long à carreau
    A forced choice of suit, perhaps with no points: Choix forcé d'une couleur, peut-être sans un point
    Nothing to say: Rien à dire
    A minimum, with three or more {M}: Minimum, avec au moins trois cartes à {M}
    A minimum, without three {M}: Minimum, sans trois cartes à {M}
    The balanced minimum: La main régulière minimum
    Very strong, to play: Main très forte, pour les jouer
    Very strong, with support for {M}: Main très forte, avec un soutien à {M}
    Very strong, with five or more {M}: Main très forte, avec au moins cinq cartes à {M}
    Very strong, with five or more {m}: Main très forte, avec au moins cinq cartes à {m}
    Very strong, for takeout of {strain}: Main très forte, contre d'appel sur {strain}
    Long, strong trumps, playing for a penalty: Des atouts longs et solides, pour la pénalité
    To play, with their suit stopped: Pour les jouer, avec l'arrêt dans leur couleur
    The values for game, asking for a stopper: De quoi jouer la manche, demande l'arrêt
    Four or more spades, inviting game: Au moins quatre cartes à pique, proposition de manche
    Their suit stopped, inviting game: L'arrêt dans leur couleur, proposition de manche
    Four or more {y}, and enough to compete: Au moins quatre cartes à {y}, et de quoi lutter
    No stopper, and length in {y}: Pas d'arrêt, de la longueur à {y}
    # Titles of sections
    Over their Multi: Sur leur Multi
    Partner has overcalled the Multi: Le partenaire est intervenu sur le Multi
    They have bid a major after the Multi: Ils ont nommé une majeure après le Multi
    Partner has doubled the Multi: Le partenaire a contré le Multi
    The doubler of the Multi hears a forcing major: Le contreur du Multi entend une majeure forcing
    The doubler of the Multi speaks again: Le contreur du Multi reparle
    Partner has doubled their major for takeout: Le partenaire a contré d'appel leur majeure
    Answering the cue-bid against the Multi: Réponses au cue-bid contre le Multi
