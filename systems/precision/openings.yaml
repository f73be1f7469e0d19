# yaml-language-server: $schema=../sheet.schema.json
# Every hand of 16 HCP opens 1♣ or 2NT, so the other openings are limited to 15.
name: Opening bids
include: [terms.yaml]

sections:
  - title: Strong and notrump openings
    after: ""
    rules:
      - call: 2NT
        when: balanced, 22-23 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]
      - call: 1C
        when: 16+ hcp
        says: Any shape, {hcp} HCP
        tags: [strong_club, strong_opening]
        artificial: true
        forcing: round
      - call: 1NT
        when: balanced, 13-15 hcp, not long_major
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening, one_notrump, one_notrump_opening]

  - title: Limited openings
    after: ""
    when: opening
    rules:
      - call: 1M
        for: {M: [S, H]}
        when: 5+ M, length(M) >= max(spades, hearts)
        says: Five or more {M}, {hcp} HCP
        tags: [one_suit, five_card_major]
      - call: 2D
        when: 0-1 diamonds, 3-4 spades, 3-4 hearts, 4-5 clubs
        says: Three-suited with at most one diamond, {hcp} HCP
        tags: [three_suiter]
        pass_or_correct: true        # responder passes with long diamonds
      - call: 2C
        when: 6+ clubs and clubs > diamonds or 5 clubs and (4 spades or 4 hearts)
        says: Six or more clubs, or five and a four-card major, {hcp} HCP
        tags: [limited_two_clubs]
        alert: true
      - call: 1D
        says: Two or more diamonds, {hcp} HCP
        tags: [one_suit, short_diamond]
        alert: true

  - title: No opening
    after: ""
    rules:
      - call: P
        says: No opening

examples:
  - {hand: AQ32.KJ4.K8.KT97, call: 1C}
  - {hand: AKQ2.AKJ.KQ8.KJ7, call: 1C}
  - {hand: AKQ2.AQJ.K98.K97, call: 2NT}
  - {hand: AQ32.KJ4.Q8.QT97, call: 1NT}
  - {hand: AQ32.KJ4.98.QT97, call: 1D}
  - {hand: K3.J4.AQ98.KT974, call: 1D}
  - {hand: AJ962.KQ4.J83.72, call: 1S}
  - {hand: AQ32.84.K8.KJT97, call: 2C}
  - {hand: A32.84.K8.AQT973, call: 2C}
  - {hand: AQ32.K84.8.KJT97, call: 2D}
  - {hand: 84.KQJ853.Q85.72, call: 2H}
  - {hand: 84.Q85.KQJ853.72, call: P}
  - {hand: KQJ8652.K86.J6.9, call: 3S}
