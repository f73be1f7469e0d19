# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Responsive doubles
game: bridge
kind: convention
says: When they raise over partner's takeout double or overcall, a double asks partner to choose a suit.
needs: [takeout_double]

define:
  offered(y): not they.named(y) and partner.length(y).min >= 4
  high_cards: hcp + partner.hcp.low
  suit_appeal(x): length(x) + 1 if x in majors and 4+ x else length(x)
  better(y, s): suit_appeal(y) >= suit_appeal(s)

sections:
  - title: Responsive double after a takeout double
    after: (bid:x) takeout_double (2C..3S:x)
    when: hcp >= 3 * level
    priority: 1
    rules:
      - call: X
        when: x in minors and 4+ hearts and spades == hearts
        says: Responsive, with both majors
        tags: [responsive_double]
        artificial: true
        forcing: round
      - call: X
        when: >-
          x in majors and clubs >= 4 and diamonds >= 4 and longest_length <= 5 and hcp >= 8
          and all(length(M) <= 3 for M in majors) and not (guard(x) and at_least(NT) >= game_total(NT))
        says: Responsive, with both minors
        tags: [responsive_double]
        artificial: true
        forcing: round

  - title: Responsive double after an overcall
    after: (1x) overcall:y (2C..3S:x)
    priority: 1
    rules:
      - call: X
        when: >-
          hcp >= 2 * level + 4 and length(y) <= 2 and length(x) + length(y) <= 4
          and all(4 <= length(s) <= 5 for s in suits if s != x and s != y)
        says: Responsive, with both unbid suits
        tags: [responsive_double]
        artificial: true
        forcing: round

  # If they bid again, the suits are known and partner competes as usual.
  - title: Answering a responsive double
    after: responsive_double (P|XX)
    priority: 1
    rules:
      - call: game M
        for: {M: majors}
        when: length(M) >= (4 if offered(M) else 7) and at_least(M) >= game_total(M)
        says: To play
        agrees: M
      - call: 3NT
        when: >-
          their_suits_guarded and at_least(NT) >= game_total(NT)
          and not any(offered(M) and length(M) >= 4 for M in majors)
        says: To play
      - call: jump M
        for: {M: majors}
        up_to: 3S
        when: offered(M) and 4+ M and expected(M) >= game_total(M) - 1
        says: Invites game in {M}
        tags: [invitation]
        agrees: M
      - call: cheapest y
        for: {y: me.first_suit}
        when: 5+ y, not any(offered(s) and length(s) >= (4 if 6+ y else 3) for s in suits)
        says: Long {y}, and no fit
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: offered(y) and all(better(y, s) for s in suits if offered(s))
        says: The better of partner's suits
        tags: [responsive_choice]

  - title: Partner has chosen a suit
    after: responsive_choice:y (P|X)
    priority: 1
    rules:
      - call: game y
        when: high_cards >= game_total(y) - 2 and (y in majors or not their_suits_guarded)
        says: To play
        agrees: y
      - call: 3NT
        when: y in minors and high_cards >= game_total(NT) and their_suits_guarded
        says: To play
      - call: 3y
        when: y in majors and high_cards >= game_total(y) - 4
        says: Invites game in {y}
        tags: [invitation]
        agrees: y
      - call: P
        says: No game

examples:
  - {hand: K842.QJ85.73.Q72, auction: 1D X 2D, call: X}
  - {hand: 842.73.KJ85.AJ72, auction: 1S X 2S, call: X}
  - {hand: KJ842.73.85.AQ72, auction: 1D 1H 2D, call: X}
  - {hand: AJ53.K92.62.KJ85, auction: 1D X 2D X P, call: 2S}
  - {hand: AQJ3.AK92.6.AK85, auction: 1D X 2D X P, call: 4H}
  - {hand: 6.AK92.Q63.AQ853, auction: 1S X 2S X XX, call: 3C}

translate:
  fr:
    When they raise over partner's takeout double or overcall, a double asks partner to choose a suit.:
      Sur leur soutien, après un contre d'appel ou une intervention, contre demande de choisir une couleur.
    Responsive, with both majors: Contre de réponse, avec les deux majeures
    Responsive, with both minors: Contre de réponse, avec les deux mineures
    Responsive, with both unbid suits: Contre de réponse, avec les deux couleurs restantes
    To play: Pour les jouer
    Long {y}, and no fit: Longue à {y}, sans fit
    The better of partner's suits: La meilleure des couleurs du partenaire
    Invites game in {M}: Proposition de manche à {M}
    Invites game in {y}: Proposition de manche à {y}
    No game: Pas de manche
    # Titles of sections
    Responsive double after a takeout double: Contre de réponse après un contre d'appel
    Responsive double after an overcall: Contre de réponse après une intervention
    Answering a responsive double: Après le contre de réponse
    Partner has chosen a suit: Le partenaire a choisi une couleur
