# yaml-language-server: $schema=../sheet.schema.json
# The law of total tricks: with a fit, bid for as many tricks as we have trumps, unless defending pays better.
sections:
  - title: Competing to the level of the fit
    if: partner.acted and not ours and not game_forced and not partner.just(penalty) and not me.said(signoff)
    for: {x: [S, H, D, C]}
    when: (we.named(x) or partners(x)) and has_fit(x)
    rules:
      - call: game x
        when: >-
          (call.jump <= 1 or hcp >= me.hcp.low + 2) and game_values(x)
          and (x in majors or partners(x) and not (legal(3NT) and their_suits_guarded))
        says: To play, with strength or with many trumps
        agrees: x
      - call: cheapest x
        up_to: 3S
        when: >-
          partners(x) and (worth_competing(call) or fit(x) >= call.level + 6 and gain_by(call) >= 0)
          and not game_values(NT)
        says: A fit in {x}, and enough to compete
        agrees: x
      - call: cheapest x
        up_to: 5S
        when: >-
          call.level >= 4 and call != game(x) and partners(x) and not told_all
          and worth_competing(call) and not worth_doubling
        says: Bids on, to make or as a sacrifice
        agrees: x

  - title: Our low contract is doubled for a penalty
    after: one_suit:x (X) P (P)
    rules:
      - call: XX
        when: length(x) <= 3 + (longest_length == 4 and second_length == 4)
        says: SOS, asking for another suit
        tags: [sos]
        forcing: round

  - title: Answering an SOS redouble
    after: sos (P)
    rules:
      - call: cheapest y
        for: {y: cheapest_first(suits)}
        when: y != strain and all(length(y) >= length(s) for s in suits if s != strain)
        says: The longest other suit
        tags: [signoff]

examples:
  - {hand: KJ62.K42.A73.Q62, auction: 1C X P P, call: XX}
  - {hand: AQJ862.K4.K73.74, auction: 1S 2H 2S 3H, call: 3S}
  - {hand: AQJ86.K42.K73.74, auction: 1S 2H 2S 3H, call: P}
