# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Landy
game: bridge
kind: convention
says: Over their 1NT, 2♣ shows both majors and 2NT both minors. The other calls keep their meanings.
replaces: [cappelletti]
include: [parts/over_their_notrump.yaml, parts/both_majors.yaml]

sections:
  - title: Landy
    after: [(1NT), (1NT) P (P)]
    priority: 1
    rules:
      - call: 2C
        when: sound_entry, two_suiter(H, S), hcp <= 15 or 5-5 in majors     # a stronger five-four doubles
        says: Landy, both majors, at least five-four
        tags: [landy, suits_known]
        artificial: true
      - call: X
        when: 15+ hcp, semi_balanced or 17+ hcp
        says: Penalty, with {hcp} HCP
        tags: [penalty]
      - call: 2NT
        when: minor_two_suiter
        says: Both minors, at least five-five
        tags: [suits_known]
        artificial: true
        forcing: round
      - call: 3C
        when: three_level_suit(C), hcp <= 15
        says: Six or more clubs
        tags: [suits_known]

examples:
  - {hand: QJ52.KJ83.AJT.K7, auction: 1NT, call: X}
  - {hand: KQ962.AJ85.72.J5, auction: 1NT, call: 2C}
  - {hand: KJ962.QT85.72.J5, auction: 1NT, call: P}
  - {hand: KJ962.QT85.72.J5, auction: 1NT P P, call: 2C}
  - {hand: KQ962.AJ85.72.95, auction: P P P 1NT, call: 2C}
  - {hand: KQJ962.85.A72.K5, auction: 1NT, call: 2S}
  - {hand: 85.72.A72.KQJ962, auction: 1NT, call: 3C}
  - {hand: 7.82.KQ962.AJ854, auction: 1NT, call: 2NT}
  - {hand: J73.83.K954.Q742, auction: 1NT 2C P, call: 2S}
  - {hand: J73.Q83.K954.742, auction: 1NT 2C P, call: 2D}
  - {hand: J73.Q83.K954.742, auction: 1NT 2C X, call: 2D}
  - {hand: J73.Q83.K954.742, auction: 1NT 2C 2D, call: X}
  - {hand: 7.83.9542.QJT742, auction: 1NT 2C P, call: P}
  - {hand: 7.83.KQJ742.9542, auction: 1NT 2C P, call: 3D}
  - {hand: K873.Q3.A954.J42, auction: 1NT 2C P, call: 3S}
  - {hand: K873.K3.A9542.A4, auction: 1NT 2C P, call: 4S}
  - {hand: K8732.Q3.9542.J4, auction: 1NT 2C 3C, call: 3S}
  - {hand: KQ962.AJ85.72.J5, auction: 1NT 2C P 2D P, call: 2S}
  - {hand: KQ96.AJ852.72.J5, auction: 1NT 2C P 2D X, call: 2H}
  - {hand: J73.Q83.K954.742, auction: 1NT 2C P 2D P 2S P, call: P}
  - {hand: J732.Q83.K954.74, auction: 1NT 2NT P, call: 3D}

translate:
  fr:
    Over their 1NT, 2♣ shows both majors and 2NT both minors. The other calls keep their meanings.:
      Sur leur 1SA, 2♣ montre les deux majeures et 2SA les deux mineures. Le reste ne change pas.
    Landy, both majors, at least five-four: Landy, les deux majeures, au moins 5-4
    Penalty, with {hcp} HCP: Punitif, avec {hcp} points H
    Both minors, at least five-five: Les deux mineures, au moins 5-5
    Six or more clubs: Au moins six cartes à trèfle
    # Titles of sections
    Landy: Landy
