# yaml-language-server: $schema=../sheet.schema.json
# The law of total tricks: with a fit, bid for as many tricks as we have trumps.
sections:
  - title: Competing to the level of the fit
    if: partner.acted and not ours and not game_forced and not partner.just(penalty) and not me.said(signoff)
    for: {x: [S, H, D, C]}
    when: (we.named(x) or partners(x)) and has_fit(x)
    rules:
      - call: game x
        when: x in majors and game_values(x)
        says: To play, with eight {x} between us
        agrees: x
      - call: cheapest x
        up_to: 3S
        when: >-
          partners(x) and (worth_competing(call) or fit(x) >= call.level + 6 and gain(call) >= 0)
          and not game_values(NT)
        says: Competes, with a trump for each trick or other extra values
        agrees: x

examples:
  - {hand: AQJ862.K4.K73.74, auction: 1S 2H 2S 3H, call: 3S}
  - {hand: AQJ86.K42.K73.74, auction: 1S 2H 2S 3H, call: P}
